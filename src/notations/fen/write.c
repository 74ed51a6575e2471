/* A position as FEN. */
#include "notations/fen/fen.h"

/* Each piece gives one character, and so does the last square of each run of empty squares. The loop visits
 * only those squares, and needs no branch: the character is a base for the square's role, plus the distance
 * from the square visited before. That distance is 1 for a piece, and the length of the run otherwise. */
LX_INLINE char *fen_spell_board(char *space, const chess_position *position, chess_squares promoted)
{
    static const char bases[] = {'0', 'P' - 1, 'N' - 1, 'B' - 1, 'R' - 1, 'Q' - 1, 'K' - 1};
    chess_squares occupied = chess_flip(~position->by_role[CHESS_NO_ROLE]);
    chess_squares black = chess_flip(position->by_color[CHESS_BLACK]);
    size_t passed = 0;

    /* The text is filled with slashes first, and the loop skips one at the end of each rank. */
    memset(space, '/', 2 * 64);
    for (chess_squares left = occupied | occupied >> 1 | CHESS_FILE(7); left; left = chess_rest(left)) {
        size_t cell = chess_first(left);
        size_t lower_case = (size_t)(black >> cell & 1) << 5;
        space[cell / 8] = (char)((size_t)bases[position->roles[fen_mirror((unsigned)cell)]] + cell + 1 -
                                 passed + lower_case);
        space++;
        passed = cell + 1;
        if (LX_UNLIKELY(promoted >> cell & 1)) {
            space[cell / 8] = '~';
            space++;
        }
    }
    return space + 7;
}

static char *fen_spell_pockets(char *space, const chess_position *position)
{
    *space++ = '[';
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        for (chess_role role = CHESS_QUEEN; role >= CHESS_PAWN; role--) {
            memset(space, fen_letter(color, role), position->pockets[color][role]);
            space += position->pockets[color][role];
        }
    }
    *space++ = ']';
    return space;
}

/* X-FEN names a rook's file only if another rook stands further out. */
static char fen_right_letter(const chess_position *position, chess_color color, unsigned rook, unsigned style)
{
    bool queenside = CHESS_BIT(rook) < chess_pieces(position, color, CHESS_KING);
    chess_squares outside = chess_home_rank(color) & (queenside ? CHESS_BIT(rook) - 1 : ~UINT64_C(1) << rook);
    if ((style & FEN_SHREDDER) || (outside & chess_pieces(position, color, CHESS_ROOK)))
        return (char)((color == CHESS_WHITE ? 'A' : 'a') + chess_file_of(rook));
    return fen_letter(color, queenside ? CHESS_QUEEN : CHESS_KING);
}

char *fen_spell_castling(char *space, const chess_position *position, unsigned style)
{
    char *end = space;
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        for (chess_squares rooks = chess_castling_rooks(position, color); rooks;
             rooks ^= CHESS_BIT(chess_last(rooks)))
            *end++ = fen_right_letter(position, color, chess_last(rooks), style);
    if (end == space)
        *end++ = '-';
    return end;
}

unsigned fen_en_passant_shown(const chess_position *position, unsigned style)
{
    unsigned square = chess_en_passant(position);
    if (square == CHESS_NO_EN_PASSANT || (style & FEN_EVERY_EN_PASSANT) ||
        chess_can_take_en_passant(position))
        return square;
    return CHESS_NO_EN_PASSANT;
}

char *fen_spell(char *space, const chess_position *position, unsigned style)
{
    /* With a constant, the usual loop has no test for a promoted piece. */
    space = position->promoted ? fen_spell_board(space, position, chess_flip(position->promoted))
                               : fen_spell_board(space, position, 0);
    if (position->rules.variant == CHESS_CRAZYHOUSE)
        space = fen_spell_pockets(space, position);
    *space++ = ' ';
    *space++ = "wb"[position->turn];
    *space++ = ' ';
    space = fen_spell_castling(space, position, style);
    *space++ = ' ';

    unsigned passed = fen_en_passant_shown(position, style);
    if (passed == CHESS_NO_EN_PASSANT)
        *space++ = '-';
    else
        space = chess_spell_square(space, passed);

    if (position->rules.variant == CHESS_THREE_CHECK) {
        *space++ = ' ';
        *space++ = (char)('0' + position->checks_left[CHESS_WHITE]);
        *space++ = '+';
        *space++ = (char)('0' + position->checks_left[CHESS_BLACK]);
    }
    if (style & FEN_NO_COUNTERS)
        return space;
    *space++ = ' ';
    space = lx_digits(space, position->halfmove_clock);
    *space++ = ' ';
    return lx_digits(space, position->move_number);
}
