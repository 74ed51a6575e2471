/* From what a record says of a move to the move itself, and back. */
#include "rules/shogi/ways.h"

/* Like pieces that reach one square. At most one can come along each of the eight lines. */
typedef struct shogi_candidates {
    shogi_square squares[8];
    unsigned count;
} shogi_candidates;

static shogi_candidates find_candidates(const shogi_position *position, shogi_piece piece, shogi_square to)
{
    shogi_candidates candidates = {{0}, 0};
    for (unsigned square = 0; square < SHOGI_CELLS; square++)
        if (position->board[square] == piece && shogi_reaches(position, (shogi_square)square, to))
            candidates.squares[candidates.count++] = (shogi_square)square;
    return candidates;
}

static shogi_motion_word motion_of(ludex_side side, shogi_square from, shogi_square to)
{
    if (shogi_rank(from) == shogi_rank(to))
        return SHOGI_SIDEWAYS;
    return shogi_rank_for(side, to) < shogi_rank_for(side, from) ? SHOGI_FORWARD : SHOGI_BACK;
}

/* Where `square` lies as seen from `other`, by their files alone. */
static shogi_place_word place_beside(ludex_side side, shogi_square square, shogi_square other)
{
    if (shogi_file(square) == shogi_file(other))
        return SHOGI_ANY_PLACE;
    return (shogi_file(square) > shogi_file(other)) == (side == LUDEX_FIRST) ? SHOGI_LEFT : SHOGI_RIGHT;
}

/* Two dragons or horses are compared with each other, and any other piece with its destination. */
static shogi_place_word place_of(const shogi_candidates *candidates, shogi_piece piece, shogi_square from,
                                 shogi_square to)
{
    ludex_side side = shogi_side_of(piece);
    if (shogi_kind_of(piece) >= SHOGI_HORSE && candidates->count == 2)
        return place_beside(side, from, candidates->squares[candidates->squares[0] == from]);
    bool straight = shogi_file(from) == shogi_file(to) && motion_of(side, from, to) == SHOGI_FORWARD;
    return straight ? SHOGI_STRAIGHT : place_beside(side, from, to);
}

static shogi_candidates keep_described(const shogi_candidates *candidates, shogi_piece piece, shogi_square to,
                                       shogi_written written)
{
    shogi_candidates kept = {{0}, 0};
    for (unsigned i = 0; i < candidates->count; i++) {
        shogi_square from = candidates->squares[i];
        shogi_motion_word motion = motion_of(shogi_side_of(piece), from, to);
        /* Older records write 直 of a dragon or a horse too. */
        bool placed = written.place == SHOGI_STRAIGHT
                          ? shogi_file(from) == shogi_file(to) && motion == SHOGI_FORWARD
                          : !written.place || written.place == place_of(candidates, piece, from, to);
        if (placed && (!written.motion || written.motion == motion))
            kept.squares[kept.count++] = from;
    }
    return kept;
}

static bool is_legal_from(const shogi_position *position, shogi_move move, shogi_square from)
{
    shogi_position after = *position;
    move.from = from;
    return shogi_try(&after, move) == SHOGI_LEGAL;
}

/* Finds the origin of a move that has none written. Some writers leave out the words that only a pinned
 * piece would call for, so a legal reading is preferred. */
LX_NOINLINE static shogi_fault find_origin(const shogi_position *position, shogi_written written,
                                           shogi_move *move)
{
    shogi_candidates all = find_candidates(position, move->piece, move->to);
    shogi_candidates described = keep_described(&all, move->piece, move->to, written);
    bool droppable = !written.place && !written.motion && !written.promotes && !written.declines &&
                     written.kind < SHOGI_KING && position->hands[shogi_side_of(move->piece)][written.kind];
    if (!described.count) {
        move->from = droppable ? SHOGI_HAND : SHOGI_NO_SQUARE;
        return droppable ? SHOGI_LEGAL : SHOGI_NONE_REACHES;
    }
    move->from = described.squares[0];
    if (described.count == 1 && !droppable)
        return SHOGI_LEGAL;
    if (move->captured && (shogi_side_of(move->captured) == shogi_side_of(move->piece) ||
                           shogi_kind_of(move->captured) == SHOGI_KING))
        return SHOGI_LEGAL; /* The caller refuses the destination. */

    unsigned legal = 0;
    for (unsigned i = 0; i < described.count; i++) {
        if (is_legal_from(position, *move, described.squares[i])) {
            move->from = described.squares[i];
            legal++;
        }
    }
    if (!legal && droppable && !move->captured && is_legal_from(position, *move, SHOGI_HAND))
        move->from = SHOGI_HAND;
    else if (legal != 1 && described.count > 1)
        return SHOGI_AMBIGUOUS;
    return SHOGI_LEGAL;
}

static shogi_fault resolve_drop(const shogi_position *position, shogi_move move)
{
    shogi_kind kind = shogi_kind_of(move.piece);
    if (kind >= SHOGI_KING || !position->hands[shogi_side_of(move.piece)][kind])
        return SHOGI_NOT_HELD;
    if (move.promotes)
        return SHOGI_UNPROMOTABLE;
    return move.captured ? SHOGI_OCCUPIED : SHOGI_LEGAL;
}

shogi_fault shogi_resolve(const shogi_position *position, shogi_written written, shogi_move *move)
{
    ludex_side side = written.has_side ? (ludex_side)written.side : position->turn;
    shogi_square to = written.to ? (shogi_square)written.to : position->last;
    *move = (shogi_move){(shogi_square)written.from, to, shogi_piece_of(side, (shogi_kind)written.kind),
                         position->board[to], written.promotes};
    if (!to)
        return SHOGI_NO_LAST_MOVE;
    if (!move->from) {
        shogi_fault fault = find_origin(position, written, move);
        if (fault)
            return fault;
    }
    if (move->from == SHOGI_HAND)
        return resolve_drop(position, *move);

    shogi_piece piece = position->board[move->from];
    shogi_kind kind = shogi_kind_of(piece);
    if (!piece)
        return SHOGI_EMPTY_ORIGIN;
    move->promotes |= written.names_result && written.kind == kind + SHOGI_PROMOTION;
    bool named = !written.kind || written.kind == kind || (written.names_result && move->promotes);
    if (!named || (written.has_side && shogi_side_of(piece) != side))
        return SHOGI_OTHER_PIECE;
    move->piece = piece;
    if (move->promotes && !shogi_is_promotable(kind))
        return SHOGI_UNPROMOTABLE;
    if (move->captured && shogi_side_of(move->captured) == shogi_side_of(piece))
        return SHOGI_OCCUPIED;
    return shogi_kind_of(move->captured) == SHOGI_KING ? SHOGI_TAKES_KING : SHOGI_LEGAL;
}

/* The motion if that is enough, or else the place, or else both. */
static void add_words(shogi_written *written, const shogi_candidates *candidates, shogi_move move)
{
    shogi_motion_word motion = motion_of(shogi_side_of(move.piece), move.from, move.to);
    written->motion = motion & 3U;
    if (keep_described(candidates, move.piece, move.to, *written).count == 1)
        return;
    written->motion = SHOGI_ANY_MOTION;
    written->place = place_of(candidates, move.piece, move.from, move.to) & 3U;
    if (keep_described(candidates, move.piece, move.to, *written).count != 1)
        written->motion = motion & 3U;
}

shogi_written shogi_describe(const shogi_position *position, shogi_move move)
{
    shogi_written written = {.to = move.to,
                             .kind = shogi_kind_of(move.piece) & 15U,
                             .side = shogi_side_of(move.piece) & 1U,
                             .has_side = true,
                             .promotes = move.promotes,
                             .declines = !move.promotes && shogi_may_promote(move)};
    if (!move.to) {
        written.passes = true;
        return written;
    }
    shogi_candidates candidates = find_candidates(position, move.piece, move.to);
    if (move.from == SHOGI_HAND) {
        written.from = candidates.count ? SHOGI_HAND : SHOGI_NO_SQUARE;
        return written;
    }
    if (candidates.count > 1)
        add_words(&written, &candidates, move);
    shogi_move meant;
    if (shogi_resolve(position, written, &meant) || meant.from != move.from) {
        written.from = move.from;
        written.place = written.motion = 0;
    }
    return written;
}
