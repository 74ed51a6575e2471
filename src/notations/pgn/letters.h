/* The piece letters of other languages. A move is put into English and then read by the usual rules. */
#ifndef LUDEX_NOTATIONS_PGN_LETTERS_H
#define LUDEX_NOTATIONS_PGN_LETTERS_H

#include "notations/pgn/lexemes.h"

/* By chess_role, from the pawn on. */
typedef struct pgn_letters {
    ludex_text of_piece[CHESS_KING];
} pgn_letters;

/* Their prepared values are pgn_letters. */
extern const lx_option pgn_letters_option, pgn_output_letters_option;

/* Reads the lexeme at scanner->token again, in case it is a move in these letters. */
void pgn_lex_in_letters(lx_scanner *scanner, const pgn_letters *letters, pgn_lexeme *lexeme);
/* Appends a move in SAN with the output letters. */
lx_speller pgn_spell_in_letters;

/* If the game with an error is valid in some language, gives that error a hint which names it. */
void pgn_suggest_letters(ludex_record *record);

#endif
