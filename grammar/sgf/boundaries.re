/* Where games start and end. These rules read the input's bytes, because a game's encoding is known only
 * once its extent is. A game runs to the ")" that closes it, and then over any prose up to the next game.
 * If it was cut short, it ends where the first node of another game shows. */

/* What a "(" or a ";" seems to start, from the least to the most like a game. */
typedef enum node_sort { NO_NODE, MOVE_NODE, SOME_NODE, PLAYERS_NODE, ROOT_NODE } node_sort;

/* A problem that lies deeper follows many that were cut short, so the tree around them will never close. */
enum { LOOK_AHEAD = 4096, DEEPEST_PROBLEM = LX_MAX_DEPTH };

/*!re2c
    player_name = "P" lower* [BW] lower*;
*/

static node_sort classify_properties(lx_scanner *scanner, node_sort found)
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

/* Skips the first "(" or ";" of a game. True if it is a "(" with a ";" after it, which is skipped too. */
static bool skip_tree_start(lx_scanner *scanner)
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

static node_sort classify(lx_scanner *outer, const uint8_t *at)
{
    lx_scanner ahead = {.cursor = at, .limit = at + LX_MIN(outer->limit - at, LOOK_AHEAD)};
    node_sort found = ROOT_NODE;
    if (!starts_with_event(&ahead))
        found = classify_properties(&ahead, skip_tree_start(&ahead) ? SOME_NODE : NO_NODE);
    outer->reached_limit |= ahead.reached_limit && ahead.limit == outer->limit;
    return found;
}

/* Whether a "(;" is first on its line, and its node has stones and no move. Quoted ones have escapes. */
static bool starts_problem(lx_scanner *outer, const uint8_t *at)
{
    if (!lx_is_line_end(at[-1]) && at[-1])
        return false;
    lx_scanner *scanner = &(lx_scanner){.cursor = at, .limit = at + LX_MIN(outer->limit - at, LOOK_AHEAD)};
    bool has_stones = false, is_open = skip_tree_start(scanner);
    LX_SCANNER_LOCALS;
    while (is_open) {
        /*!local:re2c
            blank+                         { continue; }
            [BW] blank* "["                { has_stones = is_open = false; continue; }
            "A" [BW] plain_value+          { has_stones = true; continue; }
            ([AC-VX-Z] | upper upper+) (blank* "[" text "]")+  { continue; }
            *                              { break; }
            $                              { break; }
        */
    }
    outer->reached_limit |= scanner->reached_limit && scanner->limit == outer->limit;
    return has_stones;
}

/* Takes a "]" of a value in which that many "[" are open. One that closes such a "[" is text, unless syntax follows. */
static bool ends_value(lx_scanner *scanner, const uint8_t *after, size_t *open)
{
    if (!*open || sgf_what_follows(scanner, after) != SGF_TEXT_FOLLOWS)
        return true;
    --*open;
    return false;
}

bool sgf_starts_root(const uint8_t *at, const uint8_t *end)
{
    lx_scanner ahead = {.cursor = at, .limit = at + LX_MIN(end - at, LOOK_AHEAD)};
    return skip_tree_start(&ahead) && classify_properties(&ahead, SOME_NODE) == ROOT_NODE;
}

bool sgf_starts_game(const uint8_t *at, const uint8_t *end, bool any_tree)
{
    return classify(&(lx_scanner){.limit = end}, at) >= (any_tree ? MOVE_NODE : PLAYERS_NODE);
}

/* ---- Skipping a game ---- */

typedef struct extent_search {
    lx_scanner *scanner;
    bool in_pieces;
    const lx_encoding *encoding;
    bool damaged; /* Its brackets are wrong, so a tree that starts with a move is likely a part of it. */
    bool saw_end; /* The prose holds what could be the end of a game. */
    const uint8_t *problem; /* The first subtree that could be a problem of its own. */
} extent_search;

/* Stops at the start of a game, at a NUL, or at the limit. */
static void skip_prose(extent_search *search)
{
    lx_scanner *scanner = search->scanner;
    LX_SCANNER_LOCALS;
    for (;; scanner->cursor = cursor) {
        /*!local:re2c
            bracketed = "[" [^[\]();\x00]*;

            "\x00"                             { return; }
            [^(;[\]\x00]+ | bracketed "]"?         { continue; }
            "]"                                { search->damaged = true; continue; }
            bracketed? "]" (blank | ")")* ")"  { search->saw_end = true; continue; }
            "(" {
                if (classify(scanner, cursor - 1) > (search->damaged ? MOVE_NODE : NO_NODE))
                    return;
                continue;
            }
            ";" {
                node_sort found = classify(scanner, cursor - 1);
                if (found == ROOT_NODE)
                    return;
                search->damaged |= found != NO_NODE;
                continue;
            }
            $                                  { return; }
        */
    }
}

/* From after a "[". False if another game or the limit comes before the "]". */
static bool skip_value(const extent_search *search)
{
    lx_scanner *scanner = search->scanner;
    LX_SCANNER_LOCALS;
    for (size_t open = 0;; scanner->cursor = cursor) {
        /*!re2c
            [^[\]\\(\x80-\xFF]+ | "\\" "\\"?  { continue; }
            "["                                { open++; continue; }
            "\\]"                              { open -= open > 0; continue; }
            "]" {
                scanner->cursor = cursor;
                if (ends_value(scanner, cursor, &open))
                    return true;
                continue;
            }
            "(" {
                if (classify(scanner, cursor - 1) >= PLAYERS_NODE || starts_problem(scanner, cursor - 1))
                    return false;
                continue;
            }
            [\x80-\xFF] {
                if (search->in_pieces)
                    cursor = sgf_read_piece(scanner, search->encoding, cursor - 1).end;
                continue;
            }
            $                                  { return false; }
        */
    }
}

/* A subtree may name players only if the root does not. Otherwise such a tree is another game. */
bool sgf_root_names_players(ludex_text game)
{
    LX_SCAN_TEXT(game);
    skip_tree_start(scanner);
    for (cursor = scanner->cursor;;) {
        /*!re2c
            player_name blank* "["     { return true; }
            blank | name | "[" text "]" { continue; }
            *                          { return false; }
            $                          { return false; }
        */
    }
}

/* For speed: skips whole properties up to the next parenthesis or backslash. It starts and ends outside a value. */
static const uint8_t *skip_plain_properties(lx_scanner *scanner, const uint8_t *start)
{
    enum { MOST_INNER_BRACKETS = 16 };
    const uint8_t *at = lx_find(start, scanner->limit, '(', ')', '\\', '\\');
    for (int tried = 0;; tried++, at--) {
        while (at > start && at[-1] != ']')
            at--;
        if (at == start || tried == MOST_INNER_BRACKETS || sgf_what_follows(scanner, at) != SGF_TEXT_FOLLOWS)
            return at;
    }
}

/* From the start of a game. False if another game or the limit comes before its last ")". */
static bool skip_tree(extent_search *search)
{
    lx_scanner *scanner = search->scanner;
    const uint8_t *const start = scanner->cursor++;
    node_sort other_game = NO_NODE; /* The sort that starts another game, once that matters. */
    LX_SCANNER_LOCALS;
    for (size_t depth = 1;; scanner->cursor = cursor) {
        scanner->cursor = cursor = search->in_pieces ? cursor : skip_plain_properties(scanner, cursor);
        /*!re2c
            [^[()]+ { continue; }
            "[" {
                scanner->cursor = cursor;
                if (!skip_value(search))
                    return false;
                cursor = scanner->cursor;
                continue;
            }
            "(" {
                node_sort found = classify(scanner, cursor - 1);
                if (found == PLAYERS_NODE && !other_game)
                    other_game = sgf_root_names_players(lx_text_between(start, cursor)) ? PLAYERS_NODE : ROOT_NODE;
                if (found == ROOT_NODE || (found && found == other_game))
                    return false;
                if (found == SOME_NODE && starts_problem(scanner, cursor - 1)) {
                    search->problem = search->problem ? search->problem : cursor - 1;
                    if (depth > DEEPEST_PROBLEM)
                        return false;
                }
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

sgf_extent sgf_find_extent(lx_scanner *scanner, bool in_pieces, const lx_encoding *encoding, bool paused)
{
    extent_search search = {.scanner = scanner, .in_pieces = in_pieces, .encoding = encoding};
    skip_prose(&search);
    /* A run of NULs is a record of its own, with whatever it has left of a game. */
    while (scanner->cursor < scanner->limit && !*scanner->cursor) {
        search.damaged = search.saw_end = true;
        scanner->cursor++;
        skip_prose(&search);
    }
    const uint8_t *game = scanner->cursor;
    if (game == scanner->limit || search.saw_end)
        return (sgf_extent){NULL, game};

    search.damaged = false;
    if (!skip_tree(&search))
        return (sgf_extent){game, search.problem ? search.problem : scanner->cursor};
    if (!(paused && lx_skip_blanks(scanner->cursor, scanner->limit) == scanner->limit))
        skip_prose(&search);
    return (sgf_extent){game, scanner->cursor};
}
