/* Setting up and comparing positions, and the names of their parts. */
#include "rules/shogi/shogi.h"

const lx_stock shogi_stocks[SHOGI_KINDS] = {
    [SHOGI_NO_KIND] = {"piece", 0},
    [SHOGI_PAWN] = {"pawn", 18},
    [SHOGI_LANCE] = {"lance", 4},
    [SHOGI_KNIGHT] = {"knight", 4},
    [SHOGI_SILVER] = {"silver general", 4},
    [SHOGI_GOLD] = {"gold general", 4},
    [SHOGI_BISHOP] = {"bishop", 2},
    [SHOGI_ROOK] = {"rook", 2},
    [SHOGI_KING] = {"king", 2},
    [SHOGI_TOKIN] = {"promoted pawn", 0},
    [SHOGI_PROMOTED_LANCE] = {"promoted lance", 0},
    [SHOGI_PROMOTED_KNIGHT] = {"promoted knight", 0},
    [SHOGI_PROMOTED_SILVER] = {"promoted silver", 0},
    [SHOGI_HORSE] = {"horse", 0},
    [SHOGI_DRAGON] = {"dragon", 0},
};

char shogi_letter(shogi_piece piece)
{
    char letter = SHOGI_LETTERS[shogi_unpromoted(shogi_kind_of(piece)) - SHOGI_PAWN];
    return (char)(shogi_side_of(piece) == LUDEX_FIRST ? letter : letter - 'A' + 'a');
}

const char *shogi_side_name(ludex_side side)
{
    return side == LUDEX_FIRST ? "Black" : "White";
}

void shogi_put_square(lx_buffer *out, shogi_square square)
{
    lx_put_char(out, (char)('0' + shogi_file(square)));
    lx_put_char(out, (char)('a' - 1 + shogi_rank(square)));
}

void shogi_clear(shogi_position *position)
{
    *position = (shogi_position){.may_be_checked = {true, true}, .turn = LUDEX_FIRST, .number = 1};
    memset(position->board, SHOGI_WALL, sizeof position->board);
    for (unsigned file = 1; file <= SHOGI_SIZE; file++)
        memset(&position->board[shogi_square_at(file, 1)], SHOGI_EMPTY, SHOGI_SIZE);
}

void shogi_place(shogi_position *position, shogi_square square, shogi_piece piece)
{
    for (ludex_side side = LUDEX_FIRST; side <= LUDEX_SECOND; side++)
        if (position->kings[side] == square)
            position->kings[side] = SHOGI_NO_SQUARE;
    position->board[square] = piece;
    if (shogi_kind_of(piece) == SHOGI_KING)
        position->kings[shogi_side_of(piece)] = square;
}

/* Places a piece of Black's, and White's opposite it. */
static void place_pair(shogi_position *position, unsigned file, unsigned rank, shogi_kind kind)
{
    shogi_place(position, shogi_square_at(file, rank), shogi_piece_of(LUDEX_FIRST, kind));
    shogi_place(position, shogi_square_at(SHOGI_SIZE + 1 - file, SHOGI_SIZE + 1 - rank),
                shogi_piece_of(LUDEX_SECOND, kind));
}

void shogi_set_start(shogi_position *position)
{
    static const shogi_kind back_rank[] = {SHOGI_LANCE, SHOGI_KNIGHT, SHOGI_SILVER, SHOGI_GOLD, SHOGI_KING,
                                           SHOGI_GOLD,  SHOGI_SILVER, SHOGI_KNIGHT, SHOGI_LANCE};
    shogi_clear(position);
    for (unsigned file = 1; file <= SHOGI_SIZE; file++) {
        place_pair(position, file, 9, back_rank[file - 1]);
        place_pair(position, file, 7, SHOGI_PAWN);
    }
    place_pair(position, 8, 8, SHOGI_BISHOP);
    place_pair(position, 2, 8, SHOGI_ROOK);
}

bool shogi_is_same(const shogi_position *a, const shogi_position *b)
{
    return a->turn == b->turn && memcmp(a->board, b->board, sizeof a->board) == 0 &&
           memcmp(a->hands, b->hands, sizeof a->hands) == 0;
}

void shogi_count_pieces(const shogi_position *position, unsigned counts[SHOGI_KINDS])
{
    for (shogi_kind kind = SHOGI_NO_KIND; kind < SHOGI_KINDS; kind++)
        counts[kind] = kind < SHOGI_KING ? position->hands[0][kind] + position->hands[1][kind] : 0;
    for (unsigned i = 0; i < SHOGI_SQUARES; i++)
        counts[shogi_unpromoted(shogi_kind_of(position->board[shogi_nth_square(i)]))]++;
}

static bool put_board_flaw(lx_buffer *out, const shogi_position *position)
{
    bool pawn_on_file[2][SHOGI_SIZE + 1] = {{false}};
    for (unsigned i = 0; i < SHOGI_SQUARES; i++) {
        shogi_square square = shogi_nth_square(i);
        shogi_piece piece = position->board[square];
        ludex_side side = shogi_side_of(piece);
        shogi_kind kind = shogi_kind_of(piece);
        if (shogi_is_stuck(piece, square)) {
            lx_put_format(out, "%s's %s on ", shogi_side_name(side), shogi_stocks[kind].name);
            shogi_put_square(out, square);
            lx_put(out, " could never move");
            return true;
        }
        if (kind == SHOGI_KING && position->kings[side] != square) {
            lx_put_format(out, "%s has a second king", shogi_side_name(side));
            return true;
        }
        if (kind == SHOGI_PAWN && pawn_on_file[side][shogi_file(square)]) {
            lx_put_format(out, "%s has two unpromoted pawns on file %u", shogi_side_name(side),
                          shogi_file(square));
            return true;
        }
        pawn_on_file[side][shogi_file(square)] |= kind == SHOGI_PAWN;
    }
    return false;
}

bool shogi_put_flaw(lx_buffer *out, const shogi_position *position)
{
    if (put_board_flaw(out, position))
        return true;
    unsigned counts[SHOGI_KINDS];
    shogi_count_pieces(position, counts);
    for (shogi_kind kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        if (counts[kind] > shogi_stocks[kind].in_set) {
            lx_put_format(out, "there are %u %ss, and a shogi set has %u", counts[kind],
                          shogi_stocks[kind].name, (unsigned)shogi_stocks[kind].in_set);
            return true;
        }
    }
    ludex_side waiting = shogi_opponent(position->turn);
    if (!shogi_in_check(position, waiting))
        return false;
    lx_put_format(out, "%s is in check, but it is %s's move", shogi_side_name(waiting),
                  shogi_side_name(position->turn));
    return true;
}
