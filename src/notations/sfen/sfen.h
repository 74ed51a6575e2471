/* SFEN: a shogi position, as engines write it. Black moves first and has the upper-case pieces. The value of
 * a piece, empties or held node is a pnn_lot: a count and a piece, as in FEEN. */
#ifndef LUDEX_NOTATIONS_SFEN_H
#define LUDEX_NOTATIONS_SFEN_H

#include "notations/feen/position.h"
#include "rules/shogi/shogi.h"
#include "sfen_grammar.h"

enum { SFEN_LAST_MOVE_NUMBER = 999999999 };

void sfen_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* The value of a piece on the board: a letter, perhaps after a "+". */
LX_INLINE pnn_lot sfen_piece_lot(const uint8_t *start, const uint8_t *end)
{
    return pnn_lot_of(1, pnn_piece_of((char)end[-1], *start == '+' ? LUDEX_ENHANCED : LUDEX_NORMAL));
}

LX_INLINE pnn_lot sfen_empties_lot(uint8_t digit)
{
    return pnn_lot_of(digit - (unsigned)'0', PNN_NO_PIECE);
}

/* The value of pieces in hand: a letter, perhaps after a count. */
LX_INLINE pnn_lot sfen_held_lot(const uint8_t *start, const uint8_t *letter)
{
    uint32_t count = start < letter ? (uint32_t)lx_read_number(start, letter, UINT8_MAX) : 1;
    return pnn_lot_of(count, pnn_piece_of((char)*letter, LUDEX_NORMAL));
}

LX_INLINE uint32_t sfen_move_number(const uint8_t *start, const uint8_t *end)
{
    return (uint32_t)lx_read_number(start, end, SFEN_LAST_MOVE_NUMBER + 1);
}

/* The piece's letter, in upper case. */
LX_INLINE char sfen_letter(pnn_piece piece)
{
    return (char)('A' - 1 + (piece >> PNN_LETTER_SHIFT));
}

/* The kind that the piece has unpromoted, or SHOGI_NO_KIND if shogi has no such letter. */
LX_INLINE shogi_kind sfen_kind(pnn_piece piece)
{
    return shogi_kind_of_letter(sfen_letter(piece));
}

LX_INLINE shogi_piece sfen_shogi_piece(pnn_piece piece)
{
    bool promoted = (piece & PNN_SIGN_MASK) == PNN_PLUS_BITS;
    return (shogi_piece)(shogi_piece_of(pnn_side(piece), sfen_kind(piece)) + promoted * SHOGI_PROMOTION);
}

/* ---- validate.c ---- */

void sfen_validate(ludex_record *record);
/* Two of its checks, for the tree of any SFEN. */
bool sfen_check_shape(ludex_record *record, ludex_node root);
bool sfen_check_number(ludex_record *record, ludex_node root);

/* The rules of shogi that a position can break, for the tree of an SFEN or a FEEN with only shogi pieces on
 * nine ranks of nine. Zero a census, give it the board, and then each node that has pieces in hand. */
typedef struct sfen_census {
    uint32_t pieces[SHOGI_KINDS], kings[2], pawns_on_file[2][SHOGI_SIZE];
} sfen_census;

void sfen_count_board(sfen_census *census, ludex_record *record, ludex_node board);
void sfen_count_held(sfen_census *census, ludex_record *record, ludex_node hands);

/* ---- position.c ---- */

/* A position with room for its own board. It has no styles, and must not be copied. */
typedef struct sfen_position {
    feen_position feen;
    pnn_piece cells[SHOGI_SQUARES];
    board_rank ranks[SHOGI_SIZE];
} sfen_position;

/* These fill it from a valid record of sfen, and from a position of the rules. */
void sfen_load(sfen_position *position, const ludex_record *record);
void sfen_set_position(sfen_position *position, const shogi_position *played);
/* Reads the tree of an SFEN that need not be a position of a real game. False after reporting. */
bool sfen_read_position(ludex_record *record, ludex_node root, shogi_position *position);

/* ---- write.c ---- */

/* Writes the board, the side to move and the hands as canonical text. */
void sfen_put(lx_buffer *out, const feen_position *position);
/* The same for a position of the rules, with its move number. */
void sfen_put_position(lx_buffer *out, const shogi_position *played);

/* Fills in a view for a diagram or a picture. False when the record's memory runs out. */
bool sfen_view(board_view *view, const sfen_position *position, ludex_record *record);
extern const lx_option sfen_pieces_option;
/* Applies the options "pieces" and "flip". */
void sfen_choose_look(board_view *view, const ludex_record *record, board_look usual);

lx_writer sfen_write_canonical, sfen_write_value, sfen_write_explanation, sfen_write_svg;

/* ---- build.c ---- */

lx_builder sfen_build;

#endif
