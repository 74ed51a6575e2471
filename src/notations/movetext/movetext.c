/* The descriptor of movetext: the moves of one game, without tags. */
#include "notations/movetext/framing.h"
#include "notations/pgn/game.h"
#include "notations/pgn/letters.h"
#include "notations/pgn/lexemes.h"

/* A lone number or "N" is valid movetext, but nobody means it so; "1. e4" and "e4 e5" are nothing else. */
static lx_likeness sniff_movetext(ludex_text head)
{
    enum { LEXEMES_TRIED = 32 };
    const uint8_t *text = (const uint8_t *)head.data;
    lx_scanner lexer = pgn_lexer_over(text, text + head.length);
    pgn_lexeme lexeme = {.type = LX_END_TOKEN};
    bool possible = false;
    if (pgn_sniff(head) == LX_CERTAIN)
        return LX_UNLIKE;
    /* Shogi has the command "position" too, but other moves. */
    int command = movetext_read_command(&lexer);
    if (command) {
        pgn_lex(&lexer, &lexeme);
        return command == PGN_T_POSITION || lexeme.type == PGN_T_MOVE ? LX_CERTAIN : LX_TRY;
    }
    for (int i = 0; i < LEXEMES_TRIED; i++) {
        bool after_number = lexeme.type == PGN_T_NUMBER && lexer.cursor[-1] == '.';
        bool after_first_move = i == 1 && lexeme.type == PGN_T_MOVE;
        pgn_lex(&lexer, &lexeme);
        bool spaced = lexer.token > text && lexer.token[-1] == ' ';
        if (lexeme.type == PGN_T_MOVE && (after_number ? i == 1 || spaced : after_first_move && spaced))
            return LX_CERTAIN;
        if (lexeme.type == PGN_T_TAG)
            break;
        possible |= lexeme.type == PGN_T_MOVE || lexeme.type == PGN_T_RESULT || lexeme.type == PGN_T_BRACE;
    }
    return possible ? LX_TRY : LX_UNLIKE;
}

const ludex_notation movetext_notation = {
    .name = "movetext",
    .summary = "the moves of one chess game, in SAN or UCI",
    .example = "1. e4 e5 2. Nf3 Nc6",
    .kinds = (const char *const[]){PGN_KIND_NAMES},
    .parse = pgn_parse,
    .validate = pgn_validate,
    .write_canonical = pgn_write_line,
    .write_value = lx_write_game_value,
    .write_explanation = lx_write_game_explanation,
    .write_svg = lx_write_game_picture,
    .build = pgn_build_movetext,
    .options = (const lx_option *const[]){PGN_OPTIONS, &movetext_per_line_option, NULL},
    .extensions = "san|uci",
    .sniff = sniff_movetext,
    .separators = (const char *const[]){"", "} *\n\n", NULL},
    .framing = &movetext_framing,
    .game = &pgn_bare_interface,
};

ludex_status ludex_movetext_count(const char *text, size_t length, ludex_counts *counts)
{
    ludex_parser *parser;
    ludex_record *record;
    *counts = (ludex_counts){0, 0, 0};
    ludex_status status = ludex_parser_new(&parser, &movetext_notation, NULL);
    if (status == LUDEX_OK)
        status = ludex_parser_set(parser, lx_syntax_only_option.about.name, NULL);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, text, length, &record);
    if (status == LUDEX_OK)
        status = ludex_game_counts(record, counts);
    ludex_parser_free(parser);
    return status;
}
