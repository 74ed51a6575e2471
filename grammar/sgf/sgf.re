/* The tokens of SGF. The text is one game, with any prose around it, and it has been decoded. */
/*!include:re2c "scanner.re" */
#include "notations/sgf/codes.h"
#include "notations/sgf/syntax.h"
#include "notations/sgf/values.h"
#include "sgf_grammar.h"

/*!re2c
    // Beside white space there are byte order marks, no-break spaces and ideographic spaces.
    space = [ \t\r\n\v\f] | "\xEF\xBB\xBF" | "\xC2\xA0" | "\xE3\x80\x80";
    // The Fox server may spell a line break as a program's source would.
    blank = space | "\\" [rn];
    // Only the capitals count: KoMi is KM.
    name  = lower* upper (letter | digit)*;
    text  = ([^\]\\] | "\\" [^])*;
    move  = ";" [BW] "[" letter letter "]";
*/

/*!include:re2c "sgf/boundaries.re" */
/*!include:re2c "sgf/encoding.re" */
/*!include:re2c "sgf/values.re" */

enum { BEFORE_GAME, IN_GAME, AFTER_GAME };

enum { MOVE_LENGTH = sizeof ";B[pd]" - 1, LONGEST_RUN = 128 };

/* Whether the node ends at `cursor`, with no further property. */
static bool ends_node(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker;
    /*!re2c
        [ \r\n]* [;()]  { return true; }
        *               { return false; }
        $               { return false; }
    */
}

/* Makes a leaf of the move that ends at `cursor`, and of each that follows it. A match has a bounded length, so the
 * limit is tested once for each move and not at each byte. A move that is left over starts a token of its own. */
LX_NOINLINE static lx_phrase read_moves(lx_scanner *scanner, const uint8_t *cursor)
{
    ludex_record *record = scanner->record;
    const uint8_t *const text = record->text, *const limit = scanner->limit, *marker;
    const ludex_node first = (ludex_node)record->node_count;
    if (!lx_tree_reserve(record, LONGEST_RUN)) {
        scanner->cursor = limit;
        return LX_NOTHING;
    }
    lx_node *leaf = &record->nodes[first];
    for (ludex_node next = first + 1;; leaf++, next++) {
        uint32_t end = (uint32_t)(cursor - text);
        /* Of B and W, the second has an odd code. */
        uint32_t move = go_move_of(cursor[-5] % 2 ? LUDEX_SECOND : LUDEX_FIRST, sgf_place_of(cursor - 3));
        *leaf = (lx_node){end - MOVE_LENGTH, end, move, SGF_MOVE, next, 0};
        if (next == first + LONGEST_RUN || limit - cursor < MOVE_LENGTH + 2)
            break;
        /*!local:re2c
            re2c:eof = -1;
            re2c:define:YYPEEK = "*cursor";

            [ \r\n]{0,2} move  { continue; }
            *                  { goto run_ends; }
        */
    }
run_ends:
    /* If the last move has other properties beside it, it is read again as a node. */
    leaf -= !ends_node(scanner, text + leaf->end);
    leaf->next = 0;
    record->node_count = (size_t)(leaf - record->nodes) + 1;
    scanner->cursor = text + leaf->end;
    return (lx_phrase){record->nodes[first].start, leaf->end, first, (ludex_node)record->node_count - 1};
}

/* The end of the value in hand, which holds a "[". NULL if it has none. */
static LX_NOINLINE const uint8_t *find_end_past_brackets(lx_scanner *scanner)
{
    const uint8_t *cursor = scanner->token + 1, *const limit = scanner->limit;
    for (size_t open = 0;;) {
        /*!local:re2c
            "["    { open++; continue; }
            "\\]"  { open -= open > 0; continue; }
            "]" {
                if (ends_value(scanner, cursor, &open))
                    return cursor;
                lx_warn_quoting(scanner->record, &sgf_unescaped_bracket, lx_offset(scanner, cursor - 1), lx_offset(scanner, cursor),
                                "is taken for text, since it closes a \"[\" of this value", "within a value, write \"\\]\"");
                continue;
            }
            "\\\\" { continue; }
            *      { continue; }
            $      { return NULL; }
        */
    }
}

/* The leaf is what stands between the brackets. `end` follows the first "]" that has no escape. */
static bool read_value(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase)
{
    if (memchr(scanner->token + 1, '[', (size_t)(end - scanner->token - 1)) && !(end = find_end_past_brackets(scanner)))
        return false;
    lx_token(scanner, end, phrase, SGF_T_VALUE);
    phrase->first = phrase->last = lx_leaf(scanner->record, SGF_VALUE, phrase->start + 1, phrase->end - 1, 0).first;
    return true;
}

static int scan_game(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    for (;; scanner->token = cursor) {
        /*!stags:re2c:game format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:game
            space+                 { continue; }
            ("\\" [rn])+           { sgf_warn_of_spelt_break(scanner, cursor); continue; }
            "("                    { scanner->depth++; return LX_TOKEN(SGF_T_OPEN); }
            ")"                    { scanner->state = --scanner->depth ? IN_GAME : AFTER_GAME; return LX_TOKEN(SGF_T_CLOSE); }
            ";"                    { return LX_TOKEN(SGF_T_SEMICOLON); }
            move / [ \r\n]* [;()]  { *phrase = read_moves(scanner, cursor); return SGF_T_MOVES; }
            name                   { return LX_LEAF(SGF_T_NAME, SGF_NAME, sgf_id_of(scanner->token, cursor)); }
            "[" text "]"           { return read_value(scanner, cursor, phrase) ? SGF_T_VALUE : sgf_refuse_unclosed_value(scanner); }
            "[" text "\\"?         { return sgf_refuse_unclosed_value(scanner); }
            lower+                 { return LX_TOKEN(LX_BAD_TOKEN); }
            *                      { return LX_TOKEN(LX_BAD_TOKEN); }
            $                      { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}

/*!re2c
    // For `ludex grammar` only.
    shown_PROSE = [^]+;
*/

static int prose_token(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase)
{
    lx_token(scanner, lx_trim_blanks(scanner->token, end), phrase, SGF_T_PROSE);
    lx_warn_quoting(scanner->record, &sgf_skipped_text, phrase->start, phrase->end,
                    "stands outside the game, and is passed over", NULL);
    lx_pass_over(scanner->record, phrase->start, phrase->end);
    scanner->cursor = end;
    return SGF_T_PROSE;
}

/* Nodes after the game are no prose: passing over them would lose moves. */
LX_NOINLINE static int scan_after_game(lx_scanner *scanner, lx_phrase *phrase)
{
    scanner->token = lx_skip_blanks(scanner->cursor, scanner->limit);
    if (scanner->token == scanner->limit)
        return lx_token(scanner, scanner->limit, phrase, LX_END_TOKEN);
    const uint8_t *node = find_node(scanner->token, scanner->limit);
    return node ? sgf_refuse_stray_node(scanner, node) : prose_token(scanner, scanner->limit, phrase);
}

LX_NOINLINE static int scan_before_game(lx_scanner *scanner, lx_phrase *phrase)
{
    const uint8_t *game = scanner->record->text + scanner->record->anchor;
    scanner->token = lx_skip_blanks(scanner->cursor, game);
    scanner->cursor = game;
    scanner->state = IN_GAME;
    /* A game that lacks its first "(" is open already. */
    scanner->depth = game < scanner->limit && *game != '(';
    return scanner->token < game ? prose_token(scanner, game, phrase) : scan_game(scanner, phrase);
}

int sgf_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (LX_LIKELY(scanner->state == IN_GAME))
        return scan_game(scanner, phrase);
    return scanner->state == AFTER_GAME ? scan_after_game(scanner, phrase) : scan_before_game(scanner, phrase);
}
