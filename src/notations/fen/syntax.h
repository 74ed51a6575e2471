/* The tree of a FEN or EPD line, for its scanner, grammar, validator and writers. */
#ifndef LUDEX_NOTATIONS_FEN_SYNTAX_H
#define LUDEX_NOTATIONS_FEN_SYNTAX_H

#include "fen_grammar.h"
#include "rules/chess/chess.h"

/* The value of a piece or a right is its letter. That of the other leaves is the number, colour or square
 * that they name, and a count of checks has White's in its lowest byte and Black's in the next. */

/* This is low enough that no game of the largest size can make a counter overflow. */
enum { FEN_LARGEST_COUNTER = 999999999 };

LX_INLINE uint32_t fen_counter(const uint8_t *start, const uint8_t *end)
{
    return (uint32_t)lx_read_number(start, end, FEN_LARGEST_COUNTER + 1);
}

/* From a text such as 2+3. */
LX_INLINE uint32_t fen_checks(const uint8_t *text)
{
    return (uint32_t)((text[0] - '0') | (text[2] - '0') << 8);
}

/* The value of the castling node says whether the en passant field follows, since its "-" makes no node. */
enum { FEN_EN_PASSANT_FOLLOWS = 1 };

LX_INLINE lx_phrase fen_note_en_passant(ludex_record *record, lx_phrase castling, lx_phrase fields)
{
    if (castling.first)
        record->nodes[castling.first].value = FEN_EN_PASSANT_FOLLOWS;
    return fields;
}

extern const lx_framing fen_framing;

LX_COLD int fen_refuse_open_string(lx_scanner *scanner, const uint8_t *end);
void fen_advise(lx_scanner *scanner, const lx_mistake *mistake);
/* The end of the comment that starts at the cursor, or the cursor itself if none does. */
const uint8_t *fen_skip_comment_line(const uint8_t *cursor, const uint8_t *limit);
/* An operand as a move, or 0 if it is not spelt as a move. */
chess_written fen_read_move(ludex_text operand);

/* The validator leaves a chess_position as the record's analysis, for the writers. */
void fen_validate(ludex_record *record);
extern const lx_option fen_syntax_only_option;
/* Grants the rights of a castling node, and warns of those that the board rules out. */
void fen_read_castling(ludex_record *record, ludex_node castling, chess_position *position,
                       bool may_be_chess960);
/* Whether a castling node has a right that is written as a file. */
bool fen_names_files(const ludex_record *record, ludex_node castling);
/* Warns of illegal moves in this operation and those after it. */
void fen_check_operations(ludex_record *record, ludex_node operation, const chess_position *position);

lx_writer fen_write_value, fen_write_explanation, fen_write_svg;
lx_builder fen_build;
/* The style in which to write the record's position. */
unsigned fen_style_of(const ludex_record *record);

#endif
