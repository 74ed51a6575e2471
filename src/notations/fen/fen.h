/* FEN and EPD, and what notations of whole games need of them: reading, writing and showing a position. */
#ifndef LUDEX_NOTATIONS_FEN_H
#define LUDEX_NOTATIONS_FEN_H

#include "board/board.h"
#include "fen_grammar.h"
#include "rules/chess/chess.h"

/* The prepared value of --variant is a chess_rules. */
extern const lx_option fen_variant_option;
/* The choice of --en-passant is a style for fen_write: 0 or FEN_EVERY_EN_PASSANT. */
extern const lx_option fen_en_passant_option;

/* Finds the rules that a Variant tag names. For an unknown name it returns false and leaves them alone. */
bool fen_rules_named(ludex_text name, chess_rules *rules);

/* Parses and validates a span of the record as the FEN of a game's first position, and leaves no nodes in
 * the tree. If `rules` is NULL, the FEN itself shows the variant. Returns false after reporting an error,
 * or when memory runs out. */
bool fen_read(ludex_record *record, uint32_t start, uint32_t end, const chess_rules *rules,
              chess_position *position);

/* Reports `node` and returns false if the position cannot be played from. */
bool fen_check_setup(ludex_record *record, ludex_node node, const chess_position *position);

/* Styles to combine; 0 is X-FEN with the en passant square only where the capture is legal. */
enum {
    FEN_EVERY_EN_PASSANT = 1, /* After every double step, as in 1994. */
    FEN_SHREDDER = 2,         /* Castling rights as the rooks' files. */
    FEN_NO_COUNTERS = 4
};

enum { FEN_ROOM = 320 };

/* Writes a FEN, without a terminator, and returns its end. It may use all of FEN_ROOM. */
char *fen_spell(char *space, const chess_position *position, unsigned style);

LX_INLINE void fen_write(lx_buffer *out, const chess_position *position, unsigned style)
{
    char *space = lx_reserve(out, FEN_ROOM);
    if (space)
        lx_commit(out, fen_spell(space, position, style));
}

/* Writes a record of fen without its counters. */
lx_writer fen_write_epd;

/* The castling field alone, of four bytes at most. */
char *fen_spell_castling(char *space, const chess_position *position, unsigned style);
/* The square that the en passant field names, or CHESS_NO_EN_PASSANT. */
unsigned fen_en_passant_shown(const chess_position *position, unsigned style);

/* Squares count from a1, and the cells of a written board from a8. This turns either into the other. */
LX_INLINE unsigned fen_mirror(unsigned index)
{
    return index ^ 56;
}

LX_INLINE char fen_letter(chess_color color, chess_role role)
{
    return (char)(chess_role_letter(role) + (color == CHESS_BLACK ? 'a' - 'A' : 0));
}

LX_INLINE chess_color fen_color_of(unsigned letter)
{
    return letter >= 'a' ? CHESS_BLACK : CHESS_WHITE;
}

/* Completes a view, which may bring a title and marks, and hands it to board_put_diagram or board_put_svg. */
void fen_show_board(const chess_position *position, board_view view, lx_buffer *out,
                    void (*put)(lx_buffer *, const board_view *));

#endif
