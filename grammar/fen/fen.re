/* The tokens of FEN and EPD. A "b" is a bishop, a side, a right or a file, so each field has its own rules. */
/*!include:re2c "scanner.re" */
#include "rules/chess/move.h"
#include "fen_grammar.h"
#include "notations/fen/codes.h"
#include "notations/fen/syntax.h"

/*!re2c
    blanks = [ \t]+;
    gap    = ([ \t_] | "%20")+;  // Between fields. A web address has the last two for a space.
    word   = [^\x00-\x20;"]+;
    field  = [^\x00-\x20;"_%]+;
    file   = [a-h];
    rank   = [1-8];
    piece  = [PNBRQKpnbrqk];
    held   = piece \ [Kk];

    comment_line  = ([#%;] | "//") [^\x00\r\n]*;
    shown_comment = comment_line [\r\n]+;  // For `ludex grammar`.

    // Free text runs up to a semicolon. Training data has a result or a score, as in [1.0], "1-0" or | 35 | 0.5.
    score_start = [[|"{(#,] | "//" | "1-0" | "0-1" | "1/2";
    no_opcode   = [^\x00-\x20;A-Za-z] | letter [A-Za-z0-9_]* [^\x00-\x20;"A-Za-z0-9_];
    more_text   = (blanks? [^\x00-\x20;])*;
*/

/* The scanner's state is the field that it is in. Blanks lead from each field to the next. */
enum {
    FEN_AT_START, FEN_AT_RANK, FEN_IN_BOARD, FEN_IN_SIDE, FEN_IN_CASTLING, FEN_IN_EN_PASSANT, FEN_IN_TAIL,
    FEN_IN_OPERATION, FEN_AFTER_OPERATION
};

#define FEN_BYTE(index) (scanner->token[index])
#define FEN_DIGIT(index) (FEN_BYTE(index) - (unsigned)'0')
/* Ends a token, and moves on to another field. */
#define FEN_THEN(field, token) (scanner->state = (field), (token))

const uint8_t *fen_skip_comment_line(const uint8_t *cursor, const uint8_t *limit)
{
    lx_scanner *scanner = &(lx_scanner){.token = cursor};
    LX_UNUSED const uint8_t *marker = cursor;
    /*!re2c
        comment_line { return cursor; }
        *            { return scanner->token; }
        $            { return scanner->token; }
    */
}

/* A pocket may be written like a ninth rank, so the eighth slash opens one if only pieces follow it. The
 * scanner's depth counts the slashes. */
static int fen_scan_board(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    /*!re2c
        piece                    { return LX_LEAF(FEN_T_PIECE, FEN_PIECE, FEN_BYTE(0)); }
        [1-9]                    { return LX_LEAF(FEN_T_EMPTIES, FEN_EMPTIES, FEN_DIGIT(0)); }
        "~"                      { return LX_LEAF(FEN_T_PROMOTED, FEN_PROMOTED, 0); }
        "/" / held* [ \t_%]      { return LX_TOKEN(++scanner->depth == 8 ? FEN_T_POCKET_SLASH : FEN_T_SLASH); }
        "/"                      { scanner->depth++; return FEN_THEN(FEN_AT_RANK, LX_TOKEN(FEN_T_SLASH)); }
        "[-" / "]"               { return LX_TOKEN(FEN_T_OPEN_POCKET); }
        "["                      { return LX_TOKEN(FEN_T_OPEN_POCKET); }
        "]"                      { return LX_TOKEN(FEN_T_CLOSE_POCKET); }
        gap                      { return FEN_THEN(FEN_IN_SIDE, LX_TOKEN(FEN_T_BLANK)); }
        $                        { return LX_TOKEN(LX_END_TOKEN); }
        *                        { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

/* For speed, the squares at the start of a rank are one token. Two digits are left to the rules above. */
static int fen_scan_rank(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    lx_run run = {0};
    for (;;) {
        /*!re2c
            piece     { LX_RUN_LEAF(FEN_T_PIECE, FEN_PIECE, cursor[-1]); continue; }
            [1-9]     { LX_RUN_LEAF(FEN_T_EMPTIES, FEN_EMPTIES, cursor[-1] - (unsigned)'0'); continue; }
            [1-9]{2}  { break; }
            $         { break; }
            *         { break; }
        */
    }
    scanner->state = FEN_IN_BOARD;
    return run.token ? lx_run_token(scanner, &run, phrase) : fen_scan_board(scanner, phrase);
}

/* For speed, whole ranks that a slash follows are one token. A trace shows them square by square. */
static int fen_scan_ranks(lx_scanner *scanner, lx_phrase *phrase)
{
    enum { MOST_RANKS = 7, LONGEST_RANK = 8, NODES_OF_RANK = LONGEST_RANK + 1 };
    ludex_record *record = scanner->record;
    if (record->trace || !lx_tree_reserve(record, (size_t)MOST_RANKS * NODES_OF_RANK))
        return fen_scan_rank(scanner, phrase);
    const uint8_t *const text = record->text, *const limit = scanner->limit, *cursor = scanner->cursor, *marker;
    lx_node *const nodes = record->nodes;
    ludex_node next = (ludex_node)record->node_count, first = 0, last = 0;
    unsigned ranks = 0;
    for (; ranks < MOST_RANKS && limit - cursor > LONGEST_RANK; ranks++) {
        uint32_t start = (uint32_t)(cursor - text);
        /*!local:re2c
            re2c:eof = -1;
            re2c:define:YYPEEK = "*cursor";

            (piece | [1-9]){1,8} "/"  { goto rank; }
            *                         { break; }
        */
    rank:;
        uint32_t end = (uint32_t)(cursor - 1 - text), after_digit = 0, has_two_digits = 0;
        for (uint32_t at = start, cell = next; at < end; at++, cell++) {
            uint32_t is_digit = text[at] <= '9';
            has_two_digits |= is_digit & after_digit;
            after_digit = is_digit;
            nodes[cell] = (lx_node){at, at + 1, text[at] - is_digit * '0', is_digit ? FEN_EMPTIES : FEN_PIECE, cell + 1, 0};
        }
        if (has_two_digits)
            break;
        ludex_node whole = next + (end - start);
        nodes[whole - 1].next = 0;
        nodes[whole] = (lx_node){start, end, 0, FEN_RANK, 0, next};
        *(last ? &nodes[last].next : &first) = whole;
        last = whole;
        next = whole + 1;
    }
    if (!ranks)
        return fen_scan_rank(scanner, phrase);
    record->node_count = next;
    *scanner = (lx_scanner){record, scanner->cursor, text + nodes[last].end + 1, limit, FEN_AT_RANK, ranks, scanner->reached_limit};
    *phrase = (lx_phrase){nodes[first].start, nodes[last].end, first, last};
    return FEN_T_RANK_RUN;
}

static LX_NOINLINE int fen_scan_side(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        "w"      { return LX_LEAF(FEN_T_SIDE, FEN_SIDE, CHESS_WHITE); }
        "b"      { return LX_LEAF(FEN_T_SIDE, FEN_SIDE, CHESS_BLACK); }
        gap      { return FEN_THEN(FEN_IN_CASTLING, LX_TOKEN(FEN_T_BLANK)); }
        $        { return LX_TOKEN(LX_END_TOKEN); }
        field    { return LX_TOKEN(LX_BAD_TOKEN); }
        *        { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

static int fen_scan_tail(lx_scanner *scanner, lx_phrase *phrase);

static LX_NOINLINE int fen_scan_castling(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    /*!re2c
        [KQkqA-Ha-h] { return LX_LEAF(FEN_T_RIGHT, FEN_RIGHT, FEN_BYTE(0)); }
        "-"          { return LX_TOKEN(FEN_T_DASH); }
        gap          { return FEN_THEN(FEN_IN_EN_PASSANT, LX_TOKEN(FEN_T_BLANK)); }
        // The en passant square is left out.
        gap / (digit | lower lower | ";") { return FEN_THEN(FEN_IN_TAIL, fen_scan_tail(scanner, phrase)); }
        ";"          { return FEN_THEN(FEN_AFTER_OPERATION, LX_TOKEN(FEN_T_SEMICOLON)); }
        $            { return LX_TOKEN(LX_END_TOKEN); }
        *            { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

static LX_NOINLINE int fen_scan_en_passant(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    scanner->state = FEN_IN_TAIL;
    /*!re2c
        file rank { return LX_LEAF(FEN_T_SQUARE, FEN_EN_PASSANT, CHESS_TO(FEN_BYTE(0) - 'a', FEN_BYTE(1) - '1')); }
        "-"       { return LX_TOKEN(FEN_T_DASH); }
        $         { return LX_TOKEN(LX_END_TOKEN); }
        field     { return LX_TOKEN(LX_BAD_TOKEN); }
        *         { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

#define FEN_NUMBER_READ() (uint32_t)lx_read_number(scanner->token, cursor, FEN_LARGEST_COUNTER + 1)
#define FEN_CHECKS_AT(white, black) (FEN_DIGIT(white) | FEN_DIGIT(black) << 8)

/* After the four fields come counters, counts of checks and the opcodes of EPD operations. */
static int fen_scan_tail(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!re2c
            digit+                  { return LX_LEAF(FEN_T_NUMBER, FEN_NUMBER, FEN_NUMBER_READ()); }
            digit "+" digit         { return LX_LEAF(FEN_T_CHECKS_LEFT, FEN_CHECKS_LEFT, FEN_CHECKS_AT(0, 2)); }
            "+" digit "+" digit     { return LX_LEAF(FEN_T_CHECKS_GIVEN, FEN_CHECKS_GIVEN, FEN_CHECKS_AT(1, 3)); }
            letter [A-Za-z0-9_]*    { return FEN_THEN(FEN_IN_OPERATION, LX_LEAF(FEN_T_OPCODE, FEN_OPCODE, 0)); }
            ";"                     { return FEN_THEN(FEN_AFTER_OPERATION, LX_TOKEN(FEN_T_SEMICOLON)); }
            score_start more_text   { return LX_LEAF(FEN_T_TEXT, FEN_TEXT, 0); }
            gap                     { scanner->cursor = cursor; continue; }
            $                       { return LX_TOKEN(LX_END_TOKEN); }
            field                   { return LX_TOKEN(LX_BAD_TOKEN); }
            *                       { return LX_TOKEN(LX_BAD_TOKEN); }
        */
    }
}

static int fen_stop_at_open_string(lx_scanner *scanner, const uint8_t *end)
{
    lx_report_span(scanner->record, &fen_unclosed_string, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "the string lacks its closing quote");
    return LX_STOP;
}

/* The operands that follow an opcode, up to a semicolon. */
static LX_NOINLINE int fen_scan_operation(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!re2c
            open_string = ["] ([^"\\\r\n] | "\\" [^\r\n])*;

            digit+          { return LX_LEAF(FEN_T_WORD, FEN_NUMBER, FEN_NUMBER_READ()); }
            word            { return LX_LEAF(FEN_T_WORD, FEN_WORD, 0); }
            open_string ["] { return LX_LEAF(FEN_T_STRING, FEN_STRING, 0); }
            open_string     { return fen_stop_at_open_string(scanner, cursor); }
            ";"             { return FEN_THEN(FEN_AFTER_OPERATION, LX_TOKEN(FEN_T_SEMICOLON)); }
            blanks          { scanner->cursor = cursor; continue; }
            $               { return LX_TOKEN(LX_END_TOKEN); }
            *               { return LX_TOKEN(LX_BAD_TOKEN); }
        */
    }
}

/* After a semicolon comes an opcode, or else free text up to the next semicolon. */
static LX_NOINLINE int fen_scan_after_operation(lx_scanner *scanner, lx_phrase *phrase)
{
    scanner->cursor = lx_skip_blanks(scanner->cursor, scanner->limit);
    LX_SCANNER_LOCALS;
    /*!re2c
        letter [A-Za-z0-9_]*    { return FEN_THEN(FEN_IN_OPERATION, LX_LEAF(FEN_T_OPCODE, FEN_OPCODE, 0)); }
        no_opcode more_text     { return LX_LEAF(FEN_T_TEXT, FEN_TEXT, 0); }
        ";"                     { return LX_TOKEN(FEN_T_SEMICOLON); }
        $                       { return LX_TOKEN(LX_END_TOKEN); }
        *                       { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

static LX_NOINLINE int fen_scan_start(lx_scanner *scanner, lx_phrase *phrase)
{
    const uint8_t *end = fen_skip_comment_line(scanner->token = scanner->cursor, scanner->limit);
    if (end == scanner->token)
        return fen_scan_ranks(scanner, phrase);
    lx_leaf_token(scanner, lx_trim_blanks(scanner->token, end), phrase, FEN_T_COMMENT, FEN_COMMENT, 0);
    scanner->cursor = lx_skip_blanks(end, scanner->limit);
    return FEN_T_COMMENT;
}

int fen_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    switch (scanner->state) {
    case FEN_AT_START: return fen_scan_start(scanner, phrase);
    case FEN_AT_RANK: return fen_scan_rank(scanner, phrase);
    case FEN_IN_BOARD: return fen_scan_board(scanner, phrase);
    case FEN_IN_SIDE: return fen_scan_side(scanner, phrase);
    case FEN_IN_CASTLING: return fen_scan_castling(scanner, phrase);
    case FEN_IN_EN_PASSANT: return fen_scan_en_passant(scanner, phrase);
    case FEN_IN_TAIL: return fen_scan_tail(scanner, phrase);
    case FEN_IN_OPERATION: return fen_scan_operation(scanner, phrase);
    default: return fen_scan_after_operation(scanner, phrase);
    }
}

/* ---- The moves among the operands ---- */

/* The last rank in the text is the target's. A promotion stands after the target, and the rest before it. */
static chess_written fen_decode_move(const uint8_t *at, const uint8_t *end)
{
    chess_written move = 0;
    const uint8_t *target = end - 2;
    while (target[1] < '1' || target[1] > '8')
        target--;
    for (const uint8_t *after = target + 2; after < end; after++)
        move |= *after >= 'A' ? CHESS_PROMOTION(chess_role_of_letter(*after)) : 0;
    for (; at < target; at++) {
        if (*at >= 'a' && *at <= 'h')
            move |= CHESS_FROM_FILE(*at - 'a');
        else if (*at >= '1' && *at <= '8')
            move |= CHESS_FROM_RANK(*at - '1');
        else if (*at >= 'A' && *at <= 'Z')
            move |= CHESS_ROLE(chess_role_of_letter(*at));
        else
            move |= *at == '@' ? CHESS_DROP : *at == 'x' ? CHESS_CAPTURE : 0;
    }
    /* A move without a letter is a pawn's, unless it has two whole squares: UCI names no piece. */
    bool is_pawn = !(move & (CHESS_ROLE(7) | CHESS_ANY_FROM_RANK));
    return move | CHESS_TO(target[0] - 'a', target[1] - '1') | (is_pawn ? CHESS_ROLE(CHESS_PAWN) : 0);
}

chess_written fen_read_move(ludex_text operand)
{
    LX_SCAN_TEXT(operand);
    /*!local:re2c
        marks = [+#!?,]*;

        [PNBRQK]? (file? rank? [x-]? | "@") file rank ("="? [NBRQKnbrqk])? marks
                                       { return cursor == limit ? fen_decode_move(scanner->token, cursor) : 0; }
        [O0] "-" [O0] marks            { return cursor == limit ? CHESS_SHORT_CASTLE : 0; }
        [O0] "-" [O0] "-" [O0] marks   { return cursor == limit ? CHESS_LONG_CASTLE : 0; }
        *                              { return 0; }
        $                              { return 0; }
    */
}
