/* The tokens of what comes before the moves in KIF and KI2. */
/*!include:re2c "scanner.re" */
/*!include:re2c "kif/japanese.re" */
#include "notations/kif/kif.h"
#include "kifhead_grammar.h"

/*!re2c
    // A name has any characters but ":" and "：", which is EF BC 9A. It does not start with "|".
    name_part = [^:\r\n\xEF] | "\xEF" [\x80-\xBB\xBD-\xBF] | "\xEF\xBC" [\x80-\x99\x9B-\xBF];
    name      = [^|:\r\n\xEF] name_part* | "\xEF" [\x80-\xBB\xBD-\xBF] name_part* | "\xEF\xBC" [\x80-\x99\x9B-\xBF] name_part*;
    hand      = "の" ("持駒" | "持ち駒" | "手駒") colon;
    wide      = "\xEF\xBC" [\x90-\x99];  // A digit of full width.
    count     = numeral | numeral? "十" numeral? | [1-9] digit?;

    // For `ludex grammar` only.
    shown_name  = [^#*&|:\r\n] [^:\r\n]* colon;
    shown_value = rest;
*/

enum { KIFHEAD_AT_LINE, KIFHEAD_AT_VALUE, KIFHEAD_AT_HANDICAP, KIFHEAD_IN_ROW, KIFHEAD_IN_BLACK_HAND, KIFHEAD_IN_WHITE_HAND };

#define KIFHEAD_WORDS(token, kind, start, end) kifu_words_token(scanner, cursor, phrase, token, kind, start, end, 0)

/* A name may have blanks in it, so those before it are passed over first. */
static void kifhead_skip_blanks(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        (blank | newline)+ { scanner->cursor = cursor; return; }
        * { return; }
        $ { return; }
    */
}

static int kifhead_scan_line(lx_scanner *scanner, lx_phrase *phrase)
{
    kifhead_skip_blanks(scanner);
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *at;
        /*!stags:re2c:line format = "const uint8_t *@@ = NULL;"; */
        /*!re2c:line
            // The head ends before these, and before anything that it does not know.
            play rest { break; }

            "#KI" [F2] " version=" rest { return LX_TOKEN(KIFHEAD_T_VERSION); }
            "#" rest                    { return KIF_NOTE(KIFHEAD_T_NOTE, KIFU_ASIDE); }
            "*" rest                    { return KIF_NOTE(KIFHEAD_T_NOTE, KIFU_COMMENT); }
            "&" rest                    { return KIF_NOTE(KIFHEAD_T_NOTE, KIFU_BOOKMARK); }
            "手数-" [^#\r\n]*           { return LX_TOKEN(KIFHEAD_T_HEADING); }

            // A diagram: the numbers of the files, its border, the start of a row, the hands and the turn.
            "９" (blank* figure){8}     { return LX_TOKEN(KIFHEAD_T_FILES); }
            wide+ (blank+ wide+){2,}    { return kif_refuse_board(scanner, cursor); }
            "+" "-"+ "+"                { return LX_TOKEN(KIFHEAD_T_BORDER); }
            "|"                         { scanner->state = KIFHEAD_IN_ROW; return LX_TOKEN(KIFHEAD_T_BAR); }
            black hand                  { scanner->state = KIFHEAD_IN_BLACK_HAND; return LX_TOKEN(KIFHEAD_T_HAND); }
            white hand                  { scanner->state = KIFHEAD_IN_WHITE_HAND; return LX_TOKEN(KIFHEAD_T_HAND); }
            black "番"                  { return LX_LEAF(KIFHEAD_T_TURN, KIFU_TURN, LUDEX_FIRST); }
            white "番"                  { return LX_LEAF(KIFHEAD_T_TURN, KIFU_TURN, LUDEX_SECOND); }
            // The board is shown upside down.
            "盤面反転" | "盤面回転"     { return KIFHEAD_WORDS(KIFHEAD_T_NOTE, KIFU_ASIDE, scanner->token, cursor); }
            // The number of moves before the diagram.
            "手数" ("＝" | "=") blank* @at digit rest {
                return LX_LEAF(KIFHEAD_T_PLAYED, KIFU_PLAYED, kif_read_count(at, cursor));
            }

            // Headers. 手合割 names the handicap.
            "手合割" blank* @at colon {
                scanner->state = KIFHEAD_AT_HANDICAP;
                return KIFHEAD_WORDS(KIFHEAD_T_NAME, KIFU_NAME, scanner->token, at);
            }
            name @at colon {
                scanner->state = KIFHEAD_AT_VALUE;
                return KIFHEAD_WORDS(KIFHEAD_T_NAME, KIFU_NAME, scanner->token, at);
            }

            * { break; }
            $ { break; }
        */
    }
    return lx_token(scanner, scanner->token, phrase, LX_END_TOKEN);
}

/* A value is the rest of its line, and may be empty. Only a handicap's name can have a "#" comment after it. */
static int kifhead_scan_value(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    bool handicap = scanner->state == KIFHEAD_AT_HANDICAP;
    for (const uint8_t *end = cursor;; end = cursor) {
        /*!re2c
            [^#\r\n]+ { continue; }
            "#"       { if (!handicap) continue; cursor = end; break; }
            newline   { cursor = end; break; }
            $         { break; }
        */
    }
    scanner->state = KIFHEAD_AT_LINE;
    return KIFHEAD_WORDS(KIFHEAD_T_VALUE, handicap ? KIFU_HANDICAP : KIFU_VALUE, kifu_skip_blanks(scanner->token, cursor), cursor);
}

static int kifhead_scan_row(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *at;
        /*!stags:re2c:row format = "const uint8_t *@@ = NULL;"; */
        /*!re2c:row
            blank+          { scanner->cursor = cursor; continue; }
            "・"            { return LX_LEAF(KIFHEAD_T_CELL, KIFU_CELL, SHOGI_EMPTY); }
            "^"? @at piece  { return LX_LEAF(KIFHEAD_T_CELL, KIFU_CELL, shogi_piece_of(LUDEX_FIRST, kif_read_kind(at, cursor))); }
            [vV] @at piece  { return LX_LEAF(KIFHEAD_T_CELL, KIFU_CELL, shogi_piece_of(LUDEX_SECOND, kif_read_kind(at, cursor))); }
            "|" blank* @at numeral {
                scanner->state = KIFHEAD_AT_LINE;
                return LX_LEAF(KIFHEAD_T_LABEL, KIFU_LABEL, kif_read_count(at, cursor));
            }
            "|"             { scanner->state = KIFHEAD_AT_LINE; return LX_TOKEN(KIFHEAD_T_BAR); }
            *               { return LX_TOKEN(LX_BAD_TOKEN); }
            $               { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}

static int kifhead_scan_hand(lx_scanner *scanner, lx_phrase *phrase)
{
    ludex_side side = scanner->state == KIFHEAD_IN_BLACK_HAND ? LUDEX_FIRST : LUDEX_SECOND;
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *at;
        /*!stags:re2c:hand format = "const uint8_t *@@ = NULL;"; */
        /*!re2c:hand
            blank+ | "、"  { scanner->cursor = cursor; continue; }
            "なし"         { return LX_TOKEN(KIFHEAD_T_NOTHING); }
            holdable @at count? {
                shogi_piece piece = shogi_piece_of(side, kif_read_kind(scanner->token, at));
                unsigned count = at < cursor ? kif_read_count(at, cursor) : 1;
                return LX_LEAF(KIFHEAD_T_HELD, KIFU_LOT, kifu_lot_bits(SHOGI_HAND, piece, count));
            }
            "残り" ("全部" | "全て" | "すべて")? {
                return LX_LEAF(KIFHEAD_T_HELD, KIFU_LOT, kifu_lot_bits(SHOGI_HAND, shogi_piece_of(side, SHOGI_NO_KIND), 0));
            }
            newline | "#"  { break; }
            *              { return LX_TOKEN(LX_BAD_TOKEN); }
            $              { break; }
        */
    }
    scanner->state = KIFHEAD_AT_LINE;
    return kifhead_scan_line(scanner, phrase);
}

int kifhead_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    switch (scanner->state) {
    case KIFHEAD_AT_LINE: return kifhead_scan_line(scanner, phrase);
    case KIFHEAD_AT_VALUE:
    case KIFHEAD_AT_HANDICAP: return kifhead_scan_value(scanner, phrase);
    case KIFHEAD_IN_ROW: return kifhead_scan_row(scanner, phrase);
    default: return kifhead_scan_hand(scanner, phrase);
    }
}

int kif_scan_head(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    lx_scanner inner = *scanner;
    ludex_node head = lx_drive(&kifhead_grammar, &inner);
    scanner->state = KIF_IN_MOVES;
    lx_token(scanner, inner.cursor, phrase, token);
    phrase->first = phrase->last = head;
    /* A text with nothing but blanks is no game. */
    if (head && lx_skip_blanks(scanner->token, scanner->limit) == scanner->limit)
        return lx_token(scanner, scanner->limit, phrase, LX_END_TOKEN);
    return head ? token : LX_STOP;
}

bool kif_is_name(ludex_text name)
{
    LX_SCAN_TEXT(name);
    /*!local:re2c
        (blank | [#*&] | play | "手数" ("-" | "=" | "＝")) rest     { return false; }
        "変化" | (black | white) "の" ("持駒" | "持ち駒" | "手駒")  { return false; }
        name { return cursor == limit; }
        *    { return false; }
        $    { return false; }
    */
}
