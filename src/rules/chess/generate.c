/* Which moves are possible, and which of those are legal. */
#include "rules/chess/internal.h"

bool chess_is_unsafe(const chess_position *position, chess_color color, unsigned square,
                     chess_squares occupied)
{
    chess_color them = chess_opponent(color);
    chess_squares enemies = position->by_color[them] & occupied;
    /* To take a king next to one's own would blow up both. */
    if (position->rules.variant == CHESS_ATOMIC &&
        (chess_reach[CHESS_KING][square] & chess_pieces(position, them, CHESS_KING)))
        return false;
    return chess_is_attacked(position, square, them, enemies, occupied);
}

bool chess_in_check(const chess_position *position, chess_color color)
{
    chess_squares kings = position->by_role[CHESS_KING], king = kings & position->by_color[color];
    if (!king || position->rules.variant == CHESS_ANTICHESS ||
        (position->rules.variant == CHESS_ATOMIC && king == kings))
        return false;
    return chess_is_unsafe(position, color, chess_first(king), chess_occupied(position));
}

/* The squares along a line through `from`, as far as the nearest piece each way. */
static chess_squares chess_slide(chess_squares line, unsigned from, chess_squares occupied)
{
    chess_squares above = line & occupied & ~UINT64_C(1) << from,
                  below = line & occupied & (CHESS_BIT(from) - 1);
    return line & (2 * (above & -above) - CHESS_BIT(chess_last(below | 1)));
}

static chess_squares chess_pawn_targets(const chess_position *position, unsigned from)
{
    chess_color them = chess_opponent(position->turn);
    chess_squares empty = position->by_role[CHESS_NO_ROLE], prey = position->by_color[them], steps;
    if (chess_en_passant(position) != CHESS_NO_EN_PASSANT)
        prey |= CHESS_BIT(chess_en_passant(position));
    if (position->turn == CHESS_WHITE) {
        steps = CHESS_BIT(from) << 8 & empty;
        /* Only the horde has pawns that start below the second rank. */
        steps |= (steps & (CHESS_RANK(1) | CHESS_RANK(2))) << 8 & empty;
    } else {
        steps = CHESS_BIT(from) >> 8 & empty;
        steps |= (steps & CHESS_RANK(5)) >> 8 & empty;
    }
    return steps | (chess_reach[CHESS_REACH_PAWN_ATTACK + them][from] & prey);
}

chess_squares chess_targets(const chess_position *position, unsigned from)
{
    chess_role role = position->roles[from];
    if (role == CHESS_PAWN)
        return chess_pawn_targets(position, from);

    chess_squares targets = chess_reach[role][from] & ~position->by_color[position->turn];
    if (role == CHESS_KNIGHT || role == CHESS_KING)
        return targets;

    chess_squares in_sight = 0;
    for (unsigned line = 0; line < 4; line++)
        in_sight |= chess_slide(chess_lines[from][line], from, chess_occupied(position));
    return targets & in_sight;
}

chess_move chess_move_between(const chess_position *position, unsigned from, unsigned to)
{
    chess_role role = position->roles[from];
    chess_move move = CHESS_ROLE(role) | CHESS_FROM(from) | to;
    if (position->roles[to])
        return move | CHESS_CAPTURE;
    if (role == CHESS_PAWN && chess_file_of(from) != chess_file_of(to))
        return move | CHESS_CAPTURE | CHESS_KIND(CHESS_MOVE_EN_PASSANT);
    return move;
}

chess_squares chess_drop_targets(const chess_position *position, chess_role role)
{
    if (!position->pockets[position->turn][role])
        return 0;
    return position->by_role[CHESS_NO_ROLE] & (role == CHESS_PAWN ? ~CHESS_BACK_RANKS : CHESS_EVERYWHERE);
}

chess_move chess_castling_move(const chess_position *position, unsigned rook)
{
    unsigned king = chess_first(chess_pieces(position, chess_color_at(position, rook), CHESS_KING));
    return CHESS_KIND(CHESS_MOVE_CASTLE) | CHESS_ROLE(CHESS_KING) | CHESS_FROM(king) | rook;
}

chess_squares chess_castling_blockers(const chess_position *position, chess_move move)
{
    unsigned king = chess_move_from(move), rook = chess_move_to(move);
    unsigned king_end = chess_castled_king(move), rook_end = chess_castled_rook(move);
    chess_squares needed = chess_between(king, king_end) | CHESS_BIT(king_end) |
                           chess_between(rook, rook_end) | CHESS_BIT(rook_end);
    return needed & chess_occupied(position) & ~(CHESS_BIT(king) | CHESS_BIT(rook));
}

chess_squares chess_castling_dangers(const chess_position *position, chess_move move)
{
    unsigned king = chess_move_from(move), end = chess_castled_king(move);
    chess_color color = chess_color_at(position, king);
    chess_squares occupied = chess_occupied(position) ^ CHESS_BIT(king), dangers = 0;
    for (chess_squares way = CHESS_BIT(king) | chess_between(king, end); way; way = chess_rest(way))
        if (chess_is_unsafe(position, color, chess_first(way), occupied))
            dangers |= CHESS_BIT(chess_first(way));

    /* In Chess960 the rook may have been shielding the king's last square. */
    occupied = (occupied ^ CHESS_BIT(chess_move_to(move))) | CHESS_BIT(chess_castled_rook(move));
    return chess_is_unsafe(position, color, end, occupied) ? dangers | CHESS_BIT(end) : dangers;
}

bool chess_can_castle_with(const chess_position *position, unsigned rook)
{
    if (!chess_contains(chess_castling_rooks(position, chess_color_at(position, rook)), rook))
        return false;
    chess_move move = chess_castling_move(position, rook);
    return !chess_castling_blockers(position, move) && !chess_castling_dangers(position, move) &&
           !chess_variant_ending(position);
}

static bool chess_can_capture(const chess_position *position)
{
    chess_squares theirs = position->by_color[chess_opponent(position->turn)];
    for (chess_squares ours = position->by_color[position->turn]; ours; ours = chess_rest(ours)) {
        unsigned from = chess_first(ours);
        chess_squares prey = position->roles[from] == CHESS_PAWN ? ~CHESS_FILE(chess_file_of(from)) : theirs;
        if (chess_targets(position, from) & prey)
            return true;
    }
    return false;
}

/* For the variants whose rules look at the whole board after the move. */
static chess_breach chess_breach_once_played(const chess_position *position, chess_move move)
{
    chess_position after = *position;
    chess_play_general(&after, move);
    if (!chess_pieces(&after, position->turn, CHESS_KING))
        return CHESS_BREACH_SELF_EXPLOSION;
    if (chess_in_check(&after, position->turn))
        return CHESS_BREACH_SELF_CHECK;
    if (position->rules.variant == CHESS_RACING_KINGS && chess_in_check(&after, after.turn))
        return CHESS_BREACH_GIVES_CHECK;
    return CHESS_NO_BREACH;
}

static bool chess_exposes_king(const chess_position *position, chess_move move)
{
    chess_squares target = CHESS_BIT(chess_move_to(move));
    chess_squares king =
        chess_move_role(move) == CHESS_KING ? target : chess_pieces(position, position->turn, CHESS_KING);
    if (!king)
        return false;

    chess_color them = chess_opponent(position->turn);
    chess_squares left =
        chess_occupied(position) & ~(CHESS_BIT(chess_move_from(move)) | CHESS_BIT(chess_move_victim(move)));
    return chess_is_attacked(position, chess_first(king), them, position->by_color[them] & left,
                             left | target);
}

chess_breach chess_breach_of(const chess_position *position, chess_move move)
{
    if (position->rules.variant != CHESS_STANDARD && chess_variant_ending(position))
        return CHESS_BREACH_GAME_OVER;
    if (chess_move_kind_of(move) == CHESS_MOVE_NULL)
        return chess_in_check(position, position->turn) ? CHESS_BREACH_SELF_CHECK : CHESS_NO_BREACH;

    switch (position->rules.variant) {
    case CHESS_ANTICHESS:
        return !chess_move_captures(move) && chess_can_capture(position) ? CHESS_BREACH_CAPTURE_IS_FORCED
                                                                         : CHESS_NO_BREACH;
    case CHESS_ATOMIC:
    case CHESS_RACING_KINGS: return chess_breach_once_played(position, move);
    default: return chess_exposes_king(position, move) ? CHESS_BREACH_SELF_CHECK : CHESS_NO_BREACH;
    }
}

bool chess_can_take_en_passant(const chess_position *position)
{
    unsigned to = chess_en_passant(position);
    if (to == CHESS_NO_EN_PASSANT)
        return false;
    chess_squares pawns = chess_reach[CHESS_REACH_PAWN_ATTACK + position->turn][to] &
                          chess_pieces(position, position->turn, CHESS_PAWN);
    for (; pawns; pawns = chess_rest(pawns))
        if (!chess_breach_of(position, chess_move_between(position, chess_first(pawns), to)))
            return true;
    return false;
}

/* A list that is being filled. The search ends once it has `wanted` moves. */
typedef struct {
    chess_move *moves;
    size_t count, wanted;
} chess_move_list;

static void chess_list_if_legal(const chess_position *position, chess_move move, chess_move_list *list)
{
    if (chess_breach_of(position, move))
        return;
    if (!chess_must_promote(move)) {
        list->moves[list->count++] = move;
        return;
    }
    for (chess_role role = CHESS_KNIGHT; role <= chess_highest_promotion(position); role++)
        list->moves[list->count++] = move | CHESS_PROMOTION(role);
}

static void chess_list_pieces(const chess_position *position, chess_squares pieces, chess_move_list *list)
{
    for (; pieces && list->count < list->wanted; pieces = chess_rest(pieces)) {
        unsigned from = chess_first(pieces);
        for (chess_squares to = chess_targets(position, from); to && list->count < list->wanted;
             to = chess_rest(to))
            chess_list_if_legal(position, chess_move_between(position, from, chess_first(to)), list);
    }
}

static void chess_list_moves(const chess_position *position, chess_move_list *list)
{
    /* The king comes first, because moving it is the likeliest way out of a check. */
    chess_squares ours = position->by_color[position->turn], kings = position->by_role[CHESS_KING];
    chess_list_pieces(position, ours & kings, list);
    chess_list_pieces(position, ours & ~kings, list);
    if (list->count >= list->wanted)
        return;

    for (chess_squares rook = chess_castling_rooks(position, position->turn); rook; rook = chess_rest(rook))
        if (chess_can_castle_with(position, chess_first(rook)))
            list->moves[list->count++] = chess_castling_move(position, chess_first(rook));
    for (chess_role role = CHESS_PAWN; role < CHESS_KING; role++)
        for (chess_squares to = chess_drop_targets(position, role); to; to = chess_rest(to))
            chess_list_if_legal(position, chess_drop_move(role, chess_first(to)), list);
}

size_t chess_legal_moves(const chess_position *position, chess_move moves[CHESS_MAX_MOVES])
{
    chess_move_list list = {.wanted = CHESS_MAX_MOVES};
    list.moves = moves;
    chess_list_moves(position, &list);
    return list.count;
}

/* Out of check, a pawn that is on no line with its king cannot be pinned. */
static bool chess_has_free_pawn(const chess_position *position)
{
    if (position->rules.variant != CHESS_STANDARD || chess_in_check(position, position->turn))
        return false;
    unsigned king = chess_first(chess_pieces(position, position->turn, CHESS_KING));
    chess_squares pawns =
        chess_pieces(position, position->turn, CHESS_PAWN) & ~chess_reach[CHESS_QUEEN][king];
    return (position->turn == CHESS_WHITE ? pawns << 8 : pawns >> 8) & position->by_role[CHESS_NO_ROLE];
}

bool chess_has_legal_move(const chess_position *position)
{
    if (chess_has_free_pawn(position))
        return true;
    chess_move moves[CHESS_MAX_MOVES];
    chess_move_list list = {.moves = moves, .wanted = 1};
    chess_list_moves(position, &list);
    return list.count > 0;
}
