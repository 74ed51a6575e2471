/* Saying why a move cannot be made. */
#include "rules/shogi/ways.h"

static const char *name_of_shogi_piece(shogi_piece piece)
{
    return shogi_stocks[shogi_kind_of(piece)].name;
}

/* As in "White's pawn on 3c". */
static void put_piece_on(lx_buffer *out, const shogi_position *position, shogi_square square)
{
    shogi_piece piece = position->board[square];
    lx_put_format(out, "%s's %s on ", shogi_side_name(shogi_side_of(piece)), name_of_shogi_piece(piece));
    shogi_put_square(out, square);
}

static void put_out_of_reach(lx_buffer *out, const shogi_position *position, shogi_move move)
{
    if (shogi_has_way(move.piece, move.from, move.to)) {
        put_piece_on(out, position, shogi_first_obstacle(position, move.from, move.to));
        lx_put(out, " is in the way");
        return;
    }
    lx_put_format(out, "the %s on ", name_of_shogi_piece(move.piece));
    shogi_put_square(out, move.from);
    lx_put(out, " cannot reach ");
    shogi_put_square(out, move.to);
}

static void put_none_reaches(lx_buffer *out, shogi_written written, shogi_move move)
{
    static const char *const places[] = {"", " from the left", " from the right", " straight ahead"};
    static const char *const motions[] = {"", " by moving forward", " by moving back", " by moving sideways"};
    lx_put_format(out, "no %s of %s's can reach ", name_of_shogi_piece(move.piece),
                  shogi_side_name(shogi_side_of(move.piece)));
    shogi_put_square(out, move.to);
    lx_put_format(out, "%s%s", places[written.place], motions[written.motion]);
}

void shogi_put_refusal(lx_buffer *out, const shogi_position *position, shogi_written written, shogi_move move,
                       shogi_fault fault)
{
    const char *piece = name_of_shogi_piece(move.piece), *mover = shogi_side_name(shogi_side_of(move.piece));
    if (shogi_is_checkmate(position)) {
        lx_put_format(out, "the game is over: %s is checkmated", shogi_side_name(position->turn));
        return;
    }
    switch (fault) {
    case SHOGI_PASSES:
    case SHOGI_LEGAL: break;
    case SHOGI_OUT_OF_TURN:
        lx_put_format(out, "it is %s's move, and the %s is %s's", shogi_side_name(position->turn), piece,
                      mover);
        break;
    case SHOGI_OUT_OF_REACH: put_out_of_reach(out, position, move); break;
    case SHOGI_OUTSIDE_ZONE:
        lx_put(out, "a piece is promoted only on a move into, within or out of the far three ranks");
        break;
    case SHOGI_STUCK:
        lx_put_format(out, "a %s on ", piece);
        shogi_put_square(out, move.to);
        lx_put(out,
               move.from == SHOGI_HAND ? " could never move" : " could never move, so it must be promoted");
        break;
    case SHOGI_TWO_PAWNS:
        lx_put_format(out, "%s already has an unpromoted pawn on file %u", mover, shogi_file(move.to));
        break;
    case SHOGI_KING_IN_CHECK:
        lx_put_format(out, "the king would %sbe in check",
                      shogi_in_check(position, position->turn) ? "still " : "");
        break;
    case SHOGI_PAWN_DROP_MATE: lx_put(out, "a pawn may not be dropped to give checkmate"); break;
    case SHOGI_NO_LAST_MOVE: lx_put(out, "no move came before, so there is no same square"); break;
    case SHOGI_EMPTY_ORIGIN:
        lx_put(out, "there is no piece on ");
        shogi_put_square(out, move.from);
        break;
    case SHOGI_OTHER_PIECE:
        put_piece_on(out, position, move.from);
        lx_put_format(out, " is not a %s of %s's", piece, mover);
        break;
    case SHOGI_NOT_HELD: lx_put_format(out, "%s has no %s in hand", mover, piece); break;
    case SHOGI_OCCUPIED:
        put_piece_on(out, position, move.to);
        lx_put(out, move.from == SHOGI_HAND ? " is in the way of the drop"
                                            : " cannot be captured by its own side");
        break;
    case SHOGI_TAKES_KING: lx_put(out, "a king cannot be captured"); break;
    case SHOGI_UNPROMOTABLE:
        lx_put_format(out, "a %s%s cannot be promoted", move.from == SHOGI_HAND ? "dropped " : "", piece);
        break;
    case SHOGI_NONE_REACHES: put_none_reaches(out, written, move); break;
    case SHOGI_AMBIGUOUS:
        lx_put_format(out, "more than one %s can reach ", piece);
        shogi_put_square(out, move.to);
        break;
    }
}
