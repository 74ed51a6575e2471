/* The tokens of CSA. Line ends, commas and blanks separate the statements, and are passed over. */
/*!include:re2c "scanner.re" */
#include "notations/csa/csa.h"
#include "csa_grammar.h"

/*!re2c
    blank   = [ \t\x1A] | "\xEF\xBB\xBF" | "　";
    newline = [\r\n];
    gap     = (blank | newline | ",")+;
    rest    = [^\r\n]*;

    // "+" is Black, and "00" is the hand. A move names its piece as it is afterwards.
    side   = [+-];
    square = [1-9] [1-9] | "00";
    piece  = "FU" | "KY" | "KE" | "GI" | "KI" | "KA" | "HI" | "OU" | "TO" | "NY" | "NK" | "NG" | "UM" | "RY";
    move   = side square [1-9] [1-9] piece;
    time   = "T" digit+ ("." digit*)?;

    // A comma within a header's value ends that value only before one of these.
    next_statement = "," ("N" side | "$" [A-Z_+-]+ ":" | "PI" [,1-9] | "P1" (" *" | side) | "P" side square);

    // For `ludex grammar` only.
    shown_moves = move;
    shown_value = rest;
    shown_comment = "'" rest;
*/

/* The scanner's state is the side whose pieces are being placed, unless it is this. */
enum { CSA_AT_VALUE = LUDEX_SECOND + 1 };

LX_INLINE shogi_kind csa_kind_of(const uint8_t *letters)
{
#define CSA_CODE(first, second) [(first) - 'A'][(second) - 'A']
    static const uint8_t kinds[26][26] = {
        CSA_CODE('F', 'U') = SHOGI_PAWN,   CSA_CODE('T', 'O') = SHOGI_TOKIN,
        CSA_CODE('K', 'Y') = SHOGI_LANCE,  CSA_CODE('N', 'Y') = SHOGI_PROMOTED_LANCE,
        CSA_CODE('K', 'E') = SHOGI_KNIGHT, CSA_CODE('N', 'K') = SHOGI_PROMOTED_KNIGHT,
        CSA_CODE('G', 'I') = SHOGI_SILVER, CSA_CODE('N', 'G') = SHOGI_PROMOTED_SILVER,
        CSA_CODE('K', 'A') = SHOGI_BISHOP, CSA_CODE('U', 'M') = SHOGI_HORSE,
        CSA_CODE('H', 'I') = SHOGI_ROOK,   CSA_CODE('R', 'Y') = SHOGI_DRAGON,
        CSA_CODE('K', 'I') = SHOGI_GOLD,   CSA_CODE('O', 'U') = SHOGI_KING,
    };
    return (shogi_kind)kinds[letters[0] - 'A'][letters[1] - 'A'];
}

LX_INLINE ludex_side csa_side_of(uint8_t sign)
{
    return sign == '+' ? LUDEX_FIRST : LUDEX_SECOND;
}

/* The digits 00 give SHOGI_HAND. */
_Static_assert(SHOGI_HAND == 1, "the hand is file 0 and rank 0");

LX_INLINE uint32_t csa_move_of(const uint8_t *text)
{
    return kifu_move_bits((shogi_written){.side = csa_side_of(text[0]) & 1U,
                                          .has_side = true,
                                          .from = kifu_square_of(text + 1),
                                          .to = kifu_square_of(text + 3),
                                          .kind = csa_kind_of(text + 5) & 15U,
                                          .names_result = true});
}

/* Milliseconds, up to the most that a node holds. */
LX_INLINE uint32_t csa_time_of(const uint8_t *digits, const uint8_t *end)
{
    uint64_t time = 0;
    for (; digits < end && *digits != '.' && time <= UINT32_MAX; digits++)
        time = time * 10 + (uint64_t)(*digits - '0') * 1000;
    if (digits < end && *digits == '.')
        time += (uint64_t)lx_thousandths(digits, end);
    return (uint32_t)LX_MIN(time, UINT32_MAX);
}

/* The leaf links to the node that will be made next. */
LX_INLINE void csa_add_to_run(ludex_record *record, const uint8_t *start, const uint8_t *end, uint32_t kind, uint32_t value)
{
    ludex_node node = (ludex_node)record->node_count++;
    record->nodes[node] = (lx_node){(uint32_t)(start - record->text), (uint32_t)(end - record->text), value, kind, node + 1, 0};
}

/* Moves and their times are most of a file, so a run of them is one token. */
static int csa_scan_moves(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    ludex_record *record = scanner->record;
    ludex_node first = (ludex_node)record->node_count;
    const uint8_t *word;
    /*!stags:re2c:moves format = "const uint8_t *@@ = NULL;"; */
    while (lx_tree_reserve(record, 1)) {
        /*!re2c:moves
            [\r\n,]* @word move { csa_add_to_run(record, word, cursor, KIFU_MOVE, csa_move_of(word)); continue; }
            [\r\n,]* @word time { csa_add_to_run(record, word, cursor, KIFU_TIME, csa_time_of(word + 1, cursor)); continue; }
            *                   { break; }
            $                   { break; }
        */
    }
    if (record->out_of_memory)
        return LX_STOP;
    ludex_node last = (ludex_node)record->node_count - 1;
    record->nodes[last].next = 0;
    scanner->cursor = record->text + record->nodes[last].end;
    *phrase = (lx_phrase){record->nodes[first].start, record->nodes[last].end, first, last};
    return CSA_T_MOVES;
}

/* A value is the rest of its line, unless a comma and a statement of the head follow it. */
static int csa_scan_value(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    for (const uint8_t *end = cursor;; end = cursor) {
        /*!re2c
            newline | next_statement { cursor = end; break; }
            *                        { continue; }
            $                        { break; }
        */
    }
    scanner->state = LUDEX_FIRST;
    return kifu_words_token(scanner, cursor, phrase, CSA_T_VALUE, KIFU_VALUE, kifu_skip_blanks(scanner->token, cursor), cursor, 0);
}

bool csa_holds_statement(ludex_text value)
{
    LX_SCAN_TEXT(value);
    for (;;) {
        /*!re2c
            next_statement { return true; }
            *              { continue; }
            $              { return false; }
        */
    }
}

/* Engines' comments are long, and a search is quicker than a rule. */
LX_INLINE const uint8_t *csa_end_of_line(lx_scanner *scanner, const uint8_t *from)
{
    const uint8_t *end = lx_find_line_end(from, scanner->limit);
    scanner->reached_limit |= end == scanner->limit;
    return end;
}

#define CSA_WORDS(token, kind, start, end, value) kifu_words_token(scanner, cursor, phrase, token, kind, start, end, value)
#define CSA_ENDING(reason, outcome) LX_LEAF(CSA_T_ENDING, KIFU_ENDING, kifu_ending_bits(reason, outcome))

int csa_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (scanner->state == CSA_AT_VALUE)
        return csa_scan_value(scanner, phrase);
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *word = cursor;
        /*!re2c
            gap                        { scanner->cursor = cursor; continue; }

            "V" digit+ ("." digit+)*   { return LX_TOKEN(CSA_T_VERSION); }
            "'" "CSA "? "encoding=" rest { return LX_TOKEN(CSA_T_COMMENT); }
            "'*"                       { cursor = csa_end_of_line(scanner, cursor); return CSA_WORDS(CSA_T_COMMENT, KIFU_COMMENT, word + 2, cursor, KIFU_SHOWN); }
            // What KIF has as a line that programs ignore, and as a bookmark.
            "'#" rest                  { return CSA_WORDS(CSA_T_COMMENT, KIFU_ASIDE, word + 2, cursor, 0); }
            "'&" rest                  { return CSA_WORDS(CSA_T_COMMENT, KIFU_BOOKMARK, word + 2, cursor, 0); }
            "'"                        { cursor = csa_end_of_line(scanner, cursor); return CSA_WORDS(CSA_T_COMMENT, KIFU_COMMENT, word + 1, cursor, KIFU_PLAIN); }
            "N" side                   { scanner->state = CSA_AT_VALUE; return LX_LEAF(CSA_T_PLAYER, KIFU_NAME, 0); }
            "$" [^:\r\n]+ ":"          { scanner->state = CSA_AT_VALUE; return CSA_WORDS(CSA_T_KEY, KIFU_NAME, word + 1, cursor - 1, 0); }

            // The usual first position, a row of the board with its cells, and pieces of one side.
            "PI"                       { scanner->state = LUDEX_FIRST; return LX_TOKEN(CSA_T_ARRAY); }
            "P" [1-9]                  { return LX_LEAF(CSA_T_ROW, KIFU_LABEL, word[1] - (uint32_t)'0'); }
            "*"                        { return LX_LEAF(CSA_T_CELL, KIFU_CELL, SHOGI_EMPTY); }
            side piece                 { return LX_LEAF(CSA_T_CELL, KIFU_CELL, shogi_piece_of(csa_side_of(*word), csa_kind_of(word + 1))); }
            "P" side                   { scanner->state = csa_side_of(word[1]); return LX_TOKEN(CSA_T_PIECES); }
            // A piece on a square or in hand. 00AL puts all that are left of the set in hand.
            square piece | "00AL" {
                shogi_piece piece = shogi_piece_of((ludex_side)scanner->state, csa_kind_of(word + 2));
                return LX_LEAF(CSA_T_LOT, KIFU_LOT, kifu_lot_bits(kifu_square_of(word), piece, 1));
            }
            side                       { return LX_LEAF(CSA_T_TURN, KIFU_TURN, csa_side_of(*word)); }

            move                       { return csa_scan_moves(scanner, phrase); }
            time                       { return LX_LEAF(CSA_T_TIME, KIFU_TIME, csa_time_of(word + 1, cursor)); }
            "/"                        { return LX_TOKEN(CSA_T_SLASH); }
            // A malformed move is not read as the side to move.
            side digit                 { return LX_TOKEN(LX_BAD_TOKEN); }

            "%TORYO"                   { return CSA_ENDING(KIFU_RESIGNATION, KIFU_AS_USUAL); }
            "%TSUMI"                   { return CSA_ENDING(KIFU_CHECKMATE, KIFU_AS_USUAL); }
            "%TIME_UP"                 { return CSA_ENDING(KIFU_TIMEOUT, KIFU_AS_USUAL); }
            "%ILLEGAL_MOVE"            { return CSA_ENDING(KIFU_FOUL, KIFU_AS_USUAL); }
            "%+ILLEGAL_ACTION"         { return CSA_ENDING(KIFU_FOUL, KIFU_WHITE_WINS); }
            "%-ILLEGAL_ACTION"         { return CSA_ENDING(KIFU_FOUL, KIFU_BLACK_WINS); }
            "%KACHI"                   { return CSA_ENDING(KIFU_DECLARATION, KIFU_AS_USUAL); }
            "%" "OUTE_"? "SENNICHITE"  { return CSA_ENDING(KIFU_REPETITION, KIFU_AS_USUAL); }
            "%JISHOGI"                 { return CSA_ENDING(KIFU_IMPASSE, KIFU_AS_USUAL); }
            "%MAX_MOVES"               { return CSA_ENDING(KIFU_MOVE_LIMIT, KIFU_AS_USUAL); }
            "%HIKIWAKE"                { return CSA_ENDING(KIFU_DRAW, KIFU_AS_USUAL); }
            "%CHUDAN"                  { return CSA_ENDING(KIFU_INTERRUPTION, KIFU_AS_USUAL); }
            "%FUZUMI"                  { return CSA_ENDING(KIFU_NO_MATE, KIFU_AS_USUAL); }
            "%MATTA"                   { return CSA_ENDING(KIFU_TAKEBACK, KIFU_AS_USUAL); }
            "%ERROR"                   { return CSA_ENDING(KIFU_ERROR, KIFU_AS_USUAL); }

            *                          { return LX_TOKEN(LX_BAD_TOKEN); }
            $                          { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}

/*!include:re2c "csa/lines.re" */
/*!include:re2c "csa/headers.re" */
