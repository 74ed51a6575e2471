/* The words for spellings that are tolerated, and hints for those that are not. */
#include "notations/pgn/codes.h"
#include "notations/pgn/scanner.h"

static const struct {
    const lx_code *code;
    const char *what, *hint;
} quirks[] = {
    [PGN_QUIRK_UCI] = {&pgn_uci_move, "is read as a move in UCI",
                       "PGN has SAN, and so has the canonical text"},
    [PGN_QUIRK_UCI_NULL] = {&pgn_null_move, "is read as a null move", NULL},
    [PGN_QUIRK_NULL] = {&pgn_null_move, "is read as a null move", NULL},
    [PGN_QUIRK_LONG] = {&pgn_long_algebraic, "is read as long algebraic notation",
                        "SAN reads e4, exd5 and Nf3"},
    [PGN_QUIRK_PIECE] = {&pgn_piece_spelling, "does not name its piece as SAN does",
                         "pieces are K, Q, R, B and N, and a pawn has no letter"},
    [PGN_QUIRK_CAPTURE_SIGN] = {&pgn_capture_spelling, "is read as a capture", "write x"},
    [PGN_QUIRK_SHORT_CAPTURE] = {&pgn_short_capture, "is read as a pawn's capture",
                                 "write its file and target, as in exd5"},
    [PGN_QUIRK_PROMOTION] = {&pgn_promotion_spelling, "is read as a promotion", "write it as in e8=Q"},
    [PGN_QUIRK_EN_PASSANT] = {&pgn_en_passant_suffix, "marks en passant, which SAN does not", NULL},
    [PGN_QUIRK_CASTLING] = {&pgn_castling_spelling, "is read as castling",
                            "write O-O or O-O-O, with the letter O"},
    [PGN_QUIRK_NUMBER] = {&pgn_number_spelling, "has an ellipsis for its dots", "write three full stops"},
    [PGN_QUIRK_RESULT] = {&pgn_result_spelling, "is read as a result", "write 1-0, 0-1 or 1/2-1/2"},
    [PGN_QUIRK_MARKUP] = {&pgn_markup, "is taken for Markdown, and passed over", NULL},
    [PGN_QUIRK_TAG_NAME] = {&pgn_tag_name, "has an odd name",
                            "names are letters, digits and _, and FEN is upper case"},
    [PGN_QUIRK_TAG_FORM] = {&pgn_damaged_tag, "is read as a tag", "a tag reads [Name \"value\"]"},
    [PGN_QUIRK_CURLY] = {&pgn_curly_quotes, "has curly quotes", "write \""},
    [PGN_QUIRK_UNESCAPED] = {&pgn_unescaped_value, "holds a bare quote or backslash", "write \\\" and \\\\"},
};

static void warn_of_spelling(ludex_record *record, pgn_quirk quirk, uint32_t start, uint32_t end)
{
    lx_warn_quoting(record, quirks[quirk].code, start, end, quirks[quirk].what, quirks[quirk].hint);
}

/* Of such moves, only those in UCI name a rank to start from but no piece. */
void pgn_warn_of_uci(ludex_record *record, ludex_node first, ludex_node last)
{
    for (const lx_node *node = lx_at(record, first); node <= lx_at(record, last); node++)
        if (node->kind == PGN_MOVE && !chess_move_role(node->value) && node->value & CHESS_ANY_FROM_RANK)
            warn_of_spelling(record, PGN_QUIRK_UCI, node->start, node->end);
}

void pgn_warn_of_quirk(pgn_scanner *scanner, const pgn_lexeme *lexeme)
{
    ludex_record *record = scanner->base.record;
    uint32_t start = lx_offset(&scanner->base, scanner->base.token),
             end = lx_offset(&scanner->base, scanner->base.cursor);
    if (lexeme->quirk != PGN_QUIRK_GLYPH) {
        warn_of_spelling(record, lexeme->quirk, start, end);
        return;
    }
    /* The text is quoted only once the report is known to be kept. */
    lx_report_span(record, &pgn_glyph_symbol, start, end, "a glyph is spelt as a symbol");
    if (record->latest)
        lx_reword(record, "%s is read as a glyph", lx_quote(record, start, end));
    lx_hint(record, "write $%u", (unsigned)lexeme->value);
}

bool pgn_report_zeros(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base;
    const uint8_t *zero = memchr(base->token, 0, (size_t)(base->cursor - base->token));
    if (zero)
        lx_report_zeros(base->record, zero);
    return zero;
}

static void warn_of_quoted_tag(lx_scanner *base)
{
    for (const uint8_t *at = base->token; (at = lx_find_line_end(at, base->cursor)) < base->cursor;) {
        if (pgn_is_tag_line(base, ++at)) {
            uint32_t tag = lx_offset(base, lx_skip_blanks(at, base->cursor));
            lx_report_span(base->record, &pgn_quoted_tag, tag, tag + 1,
                           "this tag is within a comment, and is read as its text");
            return;
        }
    }
}

/* A comment that has lost its "}" runs on into the next, so a move comes just before a second "{". */
static void warn_of_lost_brace(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base;
    const uint8_t *inner = lx_find(base->token + 1, base->cursor, '{', '{', '{', '{');
    lx_scanner lexer = pgn_lexer_over(base->token + 1, inner);
    pgn_lexeme lexeme;
    bool numbered = false, ends_in_move = false;
    if (inner == base->cursor)
        return;
    for (pgn_lex(&lexer, &lexeme); lexeme.type != LX_END_TOKEN; pgn_lex(&lexer, &lexeme)) {
        if (lexeme.type == PGN_T_LINE_COMMENT || lexeme.type == PGN_T_ESCAPE)
            lexer.cursor = lexer.token + 1;
        numbered |= lexeme.type == PGN_T_NUMBER && lexer.cursor[-1] == '.';
        if (lexeme.type != PGN_T_GLYPH && lexeme.type != PGN_T_CLOSE)
            ends_in_move = lexeme.type == PGN_T_MOVE;
    }
    if (!ends_in_move)
        return;
    lx_report_span(base->record, &pgn_lost_brace, lx_offset(base, inner), lx_offset(base, inner) + 1,
                   "a comment starts within a comment, so the move before it is not played");
    lx_hint(base->record, "look for a missing } before that move");
    if (numbered)
        scanner->number = (lx_number){lx_offset(base, inner), PGN_NUMBER_NEEDED};
}

bool pgn_inspect_comment(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base;
    if (lx_find(base->token + 1, base->cursor, '\0', '{', '"', '"') == base->cursor)
        return true;
    if (pgn_report_zeros(scanner))
        return false;
    if (*base->token == '{') {
        warn_of_quoted_tag(base);
        warn_of_lost_brace(scanner);
    }
    return true;
}

static bool ends_in_square(ludex_text word)
{
    const char *end = word.data + word.length;
    return word.length >= 3 && end[-2] >= 'a' && end[-2] <= 'h' && end[-1] >= '1' && end[-1] <= '8';
}

static const char *hint_for_word(const pgn_scanner *scanner, ludex_text word)
{
    if (scanner->facts->marker)
        return "the result ends the game; only comments may follow it";
    switch (*word.data) {
    case '}': return "no comment is open here, and comments do not nest";
    case 'N':
        if (word.length == 1)
            return "a piece's letter and its square are one word, as in Nf3";
        break;
    case '$': return "a glyph is $0 to $255";
    case '[':
        return scanner->bare ? "text with tags is pgn, not movetext"
                             : "a tag reads [Name \"value\"]; other text belongs in {braces}";
    default: break;
    }
    if (*word.data >= '1' && *word.data <= '8' && word.length >= 4 && word.length <= 5 &&
        word.data[3] >= '1' && word.data[3] <= '8')
        return "numeric notation is not read; 5254 is e2e4";
    if (scanner->base.cursor == scanner->base.limit && scanner->window->edge == LX_EDGE_END && !scanner->bare)
        return "the input ends here, so it may have been cut short";
    if (ends_in_square(word) && word.length <= 5 && *word.data >= 'A' && *word.data <= 'Z' &&
        !strchr("KQRBNP", *word.data))
        return "pieces have their English letters: K, Q, R, B and N";
    return word.length > 3 && !memchr(word.data, '-', word.length) && word.data[word.length - 1] >= 'a'
               ? "prose belongs in {braces}"
               : NULL;
}

/* A misplaced N or e.p. needs no warning of its spelling, nobody should be told to end a variation with a
 * result, and the tags have ended only because this is none. */
static void restate_mistake(const lx_scanner *base, lx_mistake mistake)
{
    ludex_record *record = base->record;
    lx_withdraw_error(record);
    if ((mistake.token == PGN_T_NOVELTY || mistake.token == PGN_T_EN_PASSANT) && record->report_count &&
        record->reports[record->report_count - 1].start == mistake.phrase.start)
        record->report_count--;
    if (base->depth)
        mistake.expected = "a move, a comment, a glyph, \"(\" or \")\"";
    else if (mistake.previous == PGN_T_PLAY)
        mistake.expected = "a tag, a move, a comment, a glyph, \"(\", a result or the end";
    lx_widen_mistake(record, &mistake, mistake.phrase.end);
}

void pgn_advise(lx_scanner *base, const lx_mistake *mistake)
{
    const pgn_scanner *scanner = (pgn_scanner *)base;
    ludex_record *record = base->record;
    restate_mistake(base, *mistake);
    if (mistake->token == LX_END_TOKEN) {
        lx_withdraw_error(record);
        lx_report_span(record, &pgn_unclosed_variation, scanner->outermost_open, scanner->outermost_open + 1,
                       "this variation is never closed");
        lx_hint(record, "end it with )");
    } else if (mistake->token == PGN_T_CLOSE) {
        lx_hint(record, "no variation is open here");
    } else if (record->latest) {
        record->latest->hint = hint_for_word(scanner, lx_text_between(record->text + mistake->phrase.start,
                                                                      record->text + mistake->phrase.end));
    }
}
