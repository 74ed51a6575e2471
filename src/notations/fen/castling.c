/* The castling field: the rights that it grants, and whether it shows that the game is Chess960. */
#include "notations/fen/codes.h"
#include "notations/fen/fen.h"
#include "notations/fen/syntax.h"

/* Whether a colour has its pawns at home, and behind them its pieces with the king between the rooks. */
static bool has_starting_array(const chess_position *position, chess_color color)
{
    static const uint8_t full_set[7] = {
        [CHESS_KNIGHT] = 2, [CHESS_BISHOP] = 2, [CHESS_ROOK] = 2, [CHESS_QUEEN] = 1, [CHESS_KING] = 1};
    chess_squares pawns = CHESS_RANK(color == CHESS_WHITE ? 1 : 6);
    if (position->by_color[color] != (pawns | chess_home_rank(color)) ||
        chess_pieces(position, color, CHESS_PAWN) != pawns)
        return false;

    uint8_t found[7] = {0};
    for (unsigned file = 0; file < 8; file++) {
        chess_role role = position->roles[chess_square(file, 7 * color)];
        if (role == CHESS_KING && found[CHESS_ROOK] != 1)
            return false;
        found[role]++;
    }
    return memcmp(found, full_set, sizeof found) == 0;
}

bool fen_names_files(const ludex_record *record, ludex_node castling)
{
    LX_FOR_CHILDREN (right, record, castling)
        if ((lx_at(record, right)->value | 0x20) <= 'h')
            return true;
    return false;
}

/* Rights that are written as files show Chess960, and so does a shuffled starting array with all four. */
static bool shows_chess960(const ludex_record *record, ludex_node castling, const chess_position *position)
{
    if (fen_names_files(record, castling))
        return true;

    if (!lx_text_equal(lx_text(record, castling), LX_TEXT("KQkq")) ||
        !has_starting_array(position, CHESS_WHITE) || !has_starting_array(position, CHESS_BLACK))
        return false;
    chess_position usual;
    chess_start(&usual, (chess_rules){0});
    return memcmp(position->roles, usual.roles, sizeof usual.roles) != 0;
}

/* In X-FEN, K and Q name the outermost rook on that side of the king. */
static bool grant_right(chess_position *position, unsigned letter)
{
    chess_color color = fen_color_of(letter);
    letter |= 0x20;
    if (letter <= 'h')
        return chess_grant_castling(position, color, letter - 'a');

    chess_squares king = chess_pieces(position, color, CHESS_KING);
    chess_squares rooks = chess_pieces(position, color, CHESS_ROOK) & chess_home_rank(color) &
                          (letter == 'q' ? king - 1 : ~(king - 1));
    return rooks &&
           chess_grant_castling(position, color,
                                chess_file_of(letter == 'q' ? chess_first(rooks) : chess_last(rooks)));
}

void fen_read_castling(ludex_record *record, ludex_node castling, chess_position *position,
                       bool may_be_chess960)
{
    if (may_be_chess960 && shows_chess960(record, castling, position))
        position->rules.chess960 = true;

    char dropped[5] = "";
    size_t count = 0;
    LX_FOR_CHILDREN (right, record, castling)
        if (!grant_right(position, lx_at(record, right)->value) && count < 4)
            dropped[count++] = (char)lx_at(record, right)->value;
    if (count)
        lx_report_node(record, &fen_impossible_castling, castling,
                       "the position rules out the castling %s %s", count == 1 ? "right" : "rights", dropped);
}
