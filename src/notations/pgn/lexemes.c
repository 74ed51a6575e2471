/* A token of pgn.re, with its value and its quirk. */
#include "notations/pgn/lexemes.h"

/* A move is handed over together with its check mark. */
static void take_check_mark(lx_scanner *scanner)
{
    const uint8_t *start = scanner->token, *end = scanner->cursor;
    if (pgn_scan(scanner, NULL) != PGN_T_CHECK)
        scanner->cursor = end;
    scanner->token = start;
}

void pgn_lex_in(lx_scanner *scanner, unsigned state, pgn_lexeme *lexeme)
{
    scanner->state = state;
    scanner->note = 0;
    lexeme->type = lexeme->token = pgn_scan(scanner, NULL);
    lexeme->value = (uint32_t)scanner->note;
    lexeme->quirk = (uint8_t)(scanner->note >> 32);
    lexeme->form = PGN_NO_TAG;
    switch (lexeme->token) {
    case PGN_T_CAPTURE:
    case PGN_T_MOVE:
        lexeme->type = PGN_T_MOVE;
        take_check_mark(scanner);
        break;
    case PGN_T_DIGITS: lexeme->type = PGN_T_NUMBER; break;
    case PGN_T_NOVELTY: lexeme->type = PGN_T_GLYPH; break;
    case PGN_T_TAG:
    case PGN_T_FIRST_TAG:
    case PGN_T_UNQUOTED_TAG:
        lexeme->type = PGN_T_TAG;
        scanner->token = lx_skip_blanks(scanner->token, scanner->cursor);
        pgn_split_tag(scanner, lexeme);
        break;
    case PGN_T_ESCAPE:
    case PGN_T_FIRST_ESCAPE:
    case PGN_T_BARE_ESCAPE:
    case PGN_T_LINE_COMMENT:
        lexeme->type = lexeme->token == PGN_T_LINE_COMMENT ? PGN_T_LINE_COMMENT : PGN_T_ESCAPE;
        scanner->token = lx_skip_blanks(scanner->token, scanner->cursor);
        scanner->cursor = lx_trim_blanks(scanner->token, scanner->cursor);
        break;
    default: break;
    }
}
