/* What a program needs to hold a game of chess: the hooks of author/holding.h. */
#include "notations/pgn/letters.h"
#include "notations/pgn/lexemes.h"
#include "notations/pgn/remarks.h"

static lx_play play(ludex_record *record, const void *before, void *after)
{
    lx_scanner lexer = pgn_lexer_over(record->text, record->text + record->length);
    const pgn_letters *letters = pgn_facts_of(record)->letters;
    pgn_lexeme lexeme;
    pgn_lex(&lexer, &lexeme);
    if (letters)
        pgn_lex_in_letters(&lexer, letters, &lexeme);
    if (lexeme.type != PGN_T_MOVE || lx_skip_blanks(lexer.cursor, lexer.limit) < lexer.limit)
        return 0;
    lx_play move;
    chess_table.apply(after, lexeme.value, &move);
    if (!move)
        pgn_refuse_move(record, 0, record->length, lexeme.value, before);
    else if (lexeme.value & CHESS_PASS)
        lx_report_span(record, &lx_illegal_move, 0, record->length, "a null move is no move of chess");
    return move;
}

static void put_merged_comment(ludex_record *record, ludex_node comment, lx_buffer *out)
{
    pgn_put_words(
        out, pgn_strip_comment(record, pgn_comment_text(record, comment), LX_STRIP_CLOCKS | LX_STRIP_EVALS));
}

/* A result alone is no game. The start itself comes from the parser's options. */
static void put_start(LX_UNUSED ludex_record *record, LX_UNUSED const char *const *values, lx_buffer *out)
{
    lx_put(out, ",\"tags\":{\"Result\":\"*\"}");
}

/* The writer puts braces around a comment wherever they can hold it. */
const lx_holding pgn_holding = {.play = play,
                                .put_start = put_start,
                                .put_merged_comment = put_merged_comment,
                                .input_spelling = &pgn_letters_option,
                                .comment_sign = ";",
                                .writes_plays = true};
