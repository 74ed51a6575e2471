/* Where games start and end. These rules read the input's bytes, because a game's encoding is known only
 * once its extent is. A game runs to the ")" that closes it, and then over any prose up to the next game.
 * If it was cut short, it ends where the first node of another game shows. */

/* What a "(" or a ";" seems to start, from the least to the most like a game. */
typedef enum opening { NO_NODE, MOVE_NODE, SOME_NODE, PLAYERS_NODE, ROOT_NODE } opening;

enum { LOOK_AHEAD = 4096 };

/*!re2c
    // A game that is quoted in a comment has backslashes. Without ";", no rule looks into the next game.
    plain_value = blank* "[" [^[\]\\;]* "]";
    root_name   = "G" lower* "M" lower* | "F" lower* "F" lower* | "S" lower* "Z" lower*;
    player_name = "P" lower* [BW] lower*;
*/

static opening classify_properties(lx_scanner *scanner, opening found)
{
    LX_SCANNER_LOCALS;
    for (;;) {
        /*!re2c
            blank+                                          { continue; }
            [BW] lower* (plain_value+ | blank* "[")         { return found == PLAYERS_NODE ? found : MOVE_NODE; }
            root_name blank* "[" digit+ (":" digit+)? "]"   { return ROOT_NODE; }
            player_name plain_value+                        { found = PLAYERS_NODE; continue; }
            name plain_value+                               { found = LX_MAX(found, SOME_NODE); continue; }
            name blank* "["                                 { return LX_MAX(found, SOME_NODE); }
            *                                               { return found; }
            $                                               { return found; }
        */
    }
}

/* Passes over "(" and ";", and tells whether both were there. */
static bool skip_opening(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        "(" blank* ";"  { scanner->cursor = cursor; return true; }
        *               { scanner->cursor = cursor; return false; }
        $               { return false; }
    */
}

/* The Nihon Ki-in's games have no root property, and start with their event. */
static bool starts_with_event(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        "(" blank* "TE["                { return true; }
        // An escaped bracket shows that the game is only quoted in a comment.
        "(" blank* "TE[" [^\](]* "\\]"  { return false; }
        *                               { return false; }
        $                               { return false; }
    */
}

static opening classify(lx_scanner *outer, const uint8_t *at)
{
    lx_scanner ahead = {.cursor = at, .limit = at + LX_MIN(outer->limit - at, LOOK_AHEAD)};
    opening found = ROOT_NODE;
    if (!starts_with_event(&ahead))
        found = classify_properties(&ahead, skip_opening(&ahead) ? SOME_NODE : NO_NODE);
    outer->reached_limit |= ahead.reached_limit && ahead.limit == outer->limit;
    return found;
}

bool sgf_starts_root(const uint8_t *at, const uint8_t *end)
{
    lx_scanner ahead = {.cursor = at, .limit = at + LX_MIN(end - at, LOOK_AHEAD)};
    return skip_opening(&ahead) && classify_properties(&ahead, SOME_NODE) == ROOT_NODE;
}

bool sgf_starts_game(const uint8_t *at, const uint8_t *end, bool any_tree)
{
    return classify(&(lx_scanner){.limit = end}, at) >= (any_tree ? MOVE_NODE : PLAYERS_NODE);
}

/* The first ";" in prose that has a property after it, or NULL. */
static const uint8_t *find_node(const uint8_t *at, const uint8_t *end)
{
    for (; (at = memchr(at, ';', (size_t)(end - at))); at++)
        if (classify(&(lx_scanner){.limit = end}, at))
            return at;
    return NULL;
}

/* ---- Second bytes ---- */

sgf_sequel sgf_sequel_at(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker;
    /*!local:re2c
        marks = (blank | [;()])*;

        marks name blank* "["               { return SGF_SYNTAX_FOLLOWS; }
        blank* "["                          { return SGF_END_MAY_FOLLOW; }
        marks ")" [ \t]* [\r\n] marks       { return cursor == limit ? SGF_SYNTAX_FOLLOWS : SGF_END_MAY_FOLLOW; }
        (blank | [;()])+                    { return cursor == limit ? SGF_SYNTAX_FOLLOWS : SGF_TEXT_FOLLOWS; }
        *                                   { return SGF_TEXT_FOLLOWS; }
        $                                   { return SGF_SYNTAX_FOLLOWS; }
    */
}

/* ---- Passing over a game ---- */

typedef struct passage {
    lx_scanner *scanner;
    lx_encoding *double_byte;
    bool damaged; /* Its brackets are wrong, so a tree that starts with a move is likely a part of it. */
    bool saw_end; /* The prose holds what could be the end of a game. */
} passage;

/* Stops at the start of a game, or at the limit. */
static void pass_prose(passage *pass)
{
    lx_scanner *scanner = pass->scanner;
    LX_SCANNER_LOCALS;
    for (;; scanner->cursor = cursor) {
        /*!local:re2c
            aside = "[" [^[\]();]*;

            [^(;[\]]+ | aside "]"?           { continue; }
            "]"                              { pass->damaged = true; continue; }
            aside? "]" (blank | ")")* ")"    { pass->saw_end = true; continue; }
            "(" {
                if (classify(scanner, cursor - 1) > (pass->damaged ? MOVE_NODE : NO_NODE))
                    return;
                continue;
            }
            ";" {
                opening found = classify(scanner, cursor - 1);
                if (found == ROOT_NODE)
                    return;
                pass->damaged |= found != NO_NODE;
                continue;
            }
            $                           { return; }
        */
    }
}

/* From after a "[". False if another game or the limit comes before the "]". */
static bool pass_value(const passage *pass)
{
    lx_scanner *scanner = pass->scanner;
    LX_SCANNER_LOCALS;
    for (uint32_t character;; scanner->cursor = cursor) {
        /*!re2c
            [^\]\\(\x80-\xFF]+ | "\\" [\]\\]?  { continue; }
            "]"                                { scanner->cursor = cursor; return true; }
            "(" {
                if (classify(scanner, cursor - 1) >= PLAYERS_NODE)
                    return false;
                continue;
            }
            [\x80-\xFF] {
                if (pass->double_byte)
                    cursor = sgf_read_character(scanner, pass->double_byte, cursor - 1, &character);
                continue;
            }
            $                                  { return false; }
        */
    }
}

/* Subtrees may name players of their own, but not if the root has. Then such a tree is another game. */
static bool root_names_players(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    skip_opening(scanner);
    for (cursor = scanner->cursor;;) {
        /*!re2c
            player_name blank* "["     { return true; }
            blank | name | "[" text "]" { continue; }
            *                          { return false; }
            $                          { return false; }
        */
    }
}

/* From outside a value, to the last "]" before anything that matters, which is outside a value again. */
static const uint8_t *skip_plain_properties(const uint8_t *start, const uint8_t *end)
{
    const uint8_t *at = lx_find(start, end, '(', ')', '\\', '\\');
    while (at > start && at[-1] != ']')
        at--;
    return at;
}

/* From the start of a game. False if another game or the limit comes before its last ")". */
static bool pass_tree(passage *pass)
{
    lx_scanner *scanner = pass->scanner;
    const uint8_t *const start = scanner->cursor++;
    opening other_game = NO_NODE;
    LX_SCANNER_LOCALS;
    for (size_t depth = 1;; scanner->cursor = cursor) {
        scanner->cursor = cursor = pass->double_byte ? cursor : skip_plain_properties(cursor, limit);
        /*!re2c
            [^[()]+ { continue; }
            "[" {
                scanner->cursor = cursor;
                if (!pass_value(pass))
                    return false;
                cursor = scanner->cursor;
                continue;
            }
            "(" {
                opening found = classify(scanner, cursor - 1);
                if (found == PLAYERS_NODE && !other_game)
                    other_game = root_names_players(start, cursor) ? PLAYERS_NODE : ROOT_NODE;
                if (found == ROOT_NODE || (found && found == other_game))
                    return false;
                depth++;
                continue;
            }
            ")" {
                scanner->cursor = cursor;
                if (--depth == 0)
                    return true;
                continue;
            }
            $ { return false; }
        */
    }
}

sgf_extent sgf_find_extent(lx_scanner *scanner, lx_encoding *double_byte, bool paused)
{
    passage pass = {scanner, double_byte, false, false};
    pass_prose(&pass);
    const uint8_t *game = scanner->cursor;
    if (game == scanner->limit || pass.saw_end)
        return (sgf_extent){NULL, game};
    pass.damaged = false;
    if (pass_tree(&pass) && !(paused && lx_skip_blanks(scanner->cursor, scanner->limit) == scanner->limit))
        pass_prose(&pass);
    return (sgf_extent){game, scanner->cursor};
}

/* ---- What a game says of its encoding, wherever that stands ---- */

ludex_text sgf_find_charset(ludex_text game)
{
    const uint8_t *const first = (const uint8_t *)game.data, *const end = first + game.length;
    for (const uint8_t *at = first; (at = memchr(at, 'C', (size_t)(end - at))); at++) {
        LX_SCAN_TEXT(lx_text_between(at, end));
        const uint8_t *label;
        /*!stags:re2c:charset format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:charset
            "C" lower* "A" lower* blank* "[" @label [A-Za-z0-9_ -]+ "]" {
                if (at == first || at[-1] < 'A' || at[-1] > 'Z')
                    return lx_trim(lx_text_between(label, cursor - 1));
                continue;
            }
            *  { continue; }
            $  { continue; }
        */
    }
    return LX_TEXT("");
}
