#include "rules/chess/table.h"

#include "rules/chess/apply.h"

static lx_turn turn_of(const void *board)
{
    const chess_position *position = board;
    return (lx_turn){(ludex_side)position->turn, position->move_number};
}

static unsigned apply(void *restrict position, uint32_t written, lx_play *play)
{
    chess_move move = *play = chess_apply(position, written);
    if (!move)
        return CHESS_REFUSED;
    return chess_capture_mark_is_wrong(written, move) || chess_is_lower_case_bishop(written, move)
               ? CHESS_MISSPELT
               : 0;
}

/* Apart from `make`, so that a walk without texts does not pay for their registers. */
static LX_NOINLINE void make_and_write(chess_position *position, chess_move move, const lx_move *told)
{
    char *uci = told->coordinates ? lx_reserve(told->coordinates, CHESS_MOVE_TEXT_SIZE) : NULL;
    if (uci)
        lx_commit(told->coordinates, uci + chess_write_uci(position->rules, move, uci));
    char *san = told->text ? lx_reserve(told->text, CHESS_MOVE_TEXT_SIZE) : NULL;
    if (san)
        lx_commit(told->text, san + chess_play_san(position, move, san));
    else
        chess_play(position, move);
}

static void make(void *position, lx_play move, lx_move *told)
{
    if (move & (CHESS_CAPTURE | CHESS_PROMOTION(7) | CHESS_KIND(7)))
        told->underpromotion = chess_move_promotion(move) && chess_move_promotion(move) != CHESS_QUEEN;
    else
        told->keeps_material = true;
    if (told->text || told->coordinates)
        make_and_write(position, move, told);
    else
        chess_play(position, move);
}

static size_t legal(const void *position, lx_play *all)
{
    return chess_legal_moves(position, all);
}

static void put_key(const void *board, lx_buffer *out)
{
    const chess_position *position = board;
    const chess_squares *role = position->by_role;
    /* The pieces take a bitboard for each bit of their role's number. */
    uint64_t words[] = {
        role[CHESS_PAWN] | role[CHESS_BISHOP] | role[CHESS_QUEEN],
        role[CHESS_KNIGHT] | role[CHESS_BISHOP] | role[CHESS_KING],
        role[CHESS_ROOK] | role[CHESS_QUEEN] | role[CHESS_KING], position->by_color[CHESS_WHITE],
        /* No rook castles from the middle ranks, which leaves room for the rest. */
        chess_castling_rooks(position, CHESS_WHITE) | chess_castling_rooks(position, CHESS_BLACK) |
            (uint64_t)position->turn << 8 | (uint64_t)position->rules.variant << 16 |
            (uint64_t)(chess_can_take_en_passant(position) ? chess_en_passant(position) : CHESS_NO_EN_PASSANT)
                << 24};
    lx_put_bytes(out, words, sizeof words);
    if (position->rules.variant == CHESS_THREE_CHECK)
        lx_put_bytes(out, position->checks_left, sizeof position->checks_left);
    if (position->rules.variant == CHESS_CRAZYHOUSE) {
        lx_put_bytes(out, position->pockets, sizeof position->pockets);
        lx_put_bytes(out, &position->promoted, sizeof position->promoted);
    }
}

/* A FEN names no variant, so pockets and checks are compared only if it gives them. */
static bool is_at(const void *board, const void *read)
{
    const chess_position *position = board, *target = read;
    if (position->by_color[CHESS_WHITE] != target->by_color[CHESS_WHITE] ||
        position->by_color[CHESS_BLACK] != target->by_color[CHESS_BLACK])
        return false;
    chess_position wanted = *target;
    wanted.rules = position->rules;
    /* Otherwise only kings on the e-file and rooks in the corners castle. */
    if (!position->rules.chess960)
        wanted.unmoved &= ((target->by_role[CHESS_KING] & 0x1000000000000010U) |
                           (target->by_role[CHESS_ROOK] & 0x8100000000000081U));
    if (target->rules.variant != CHESS_CRAZYHOUSE) {
        wanted.promoted = position->promoted;
        memcpy(wanted.pockets, position->pockets, sizeof wanted.pockets);
    }
    if (target->rules.variant != CHESS_THREE_CHECK)
        memcpy(wanted.checks_left, position->checks_left, sizeof wanted.checks_left);
    return chess_same_position(position, &wanted);
}

/* In some variants a pawn can arrive at home. */
static uint16_t at_home(const void *board)
{
    const chess_position *position = board;
    if (position->rules.variant != CHESS_STANDARD)
        return UINT16_MAX;
    return (uint16_t)((chess_pieces(position, CHESS_WHITE, CHESS_PAWN) >> 8 & 0xFF) |
                      (chess_pieces(position, CHESS_BLACK, CHESS_PAWN) >> 40 & 0xFF00));
}

static void count_material(const void *position, lx_material *material)
{
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        for (chess_role role = CHESS_PAWN; role <= CHESS_KING; role++)
            for (chess_squares pieces = chess_pieces(position, color, role); pieces;
                 pieces = chess_rest(pieces))
                material->counts[color][role - CHESS_PAWN]++;
}

/* In Crazyhouse a capture or a pawn's move can be undone. */
static size_t reach(const void *board)
{
    const chess_position *position = board;
    return position->rules.variant == CHESS_CRAZYHOUSE ? SIZE_MAX : position->halfmove_clock;
}

const lx_rules chess_table = {
    .position_size = sizeof(chess_position),
    .turn = turn_of,
    .apply = apply,
    .make = make,
    .put_key = put_key,
    .most_moves = CHESS_MAX_MOVES,
    .legal = legal,
    .describe = chess_describe,
    .outcome = chess_forced_result,
    .endings = LX_CHECKMATE | LX_STALEMATE | LX_INSUFFICIENT | LX_REPETITION | LX_FIFTY,
    .find_endings = chess_find_endings,
    .reach = reach,
    .play_run = chess_play_run,
    .is_at = is_at,
    .at_home = at_home,
    .piece_letters = "PNBRQK",
    .count_material = count_material,
    .underpromotions = true,
};
