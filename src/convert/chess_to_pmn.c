/* A chess move as PMN. */
#include "convert/convert.h"

#if LUDEX_WITH_PGN && LUDEX_WITH_PMN

#include "convert/chess.h"
#include "notations/pmn/pmn.h"

enum { FROM_HAND = 64 };

typedef struct chess_action {
    unsigned from, to;
    chess_role piece, gained;
} chess_action;

/* An action removes what stands on its destination, so neither piece may land on the other. If the two swap
 * squares, as they can in Chess960, each action stays in place and only names the square's new piece. */
static size_t castling_actions(chess_move move, chess_action actions[2])
{
    chess_action king = {chess_move_from(move), chess_castled_king(move), CHESS_KING, CHESS_NO_ROLE};
    chess_action rook = {chess_move_to(move), chess_castled_rook(move), CHESS_ROOK, CHESS_NO_ROLE};
    if (king.from == king.to || rook.from == rook.to) {
        actions[0] = king.from == king.to ? rook : king;
        return 1;
    }
    bool rook_first = king.to == rook.from;
    if (rook_first && rook.to == king.from) {
        rook.from = rook.to;
        king.from = king.to;
    }
    actions[0] = rook_first ? rook : king;
    actions[1] = rook_first ? king : rook;
    return 2;
}

static size_t actions_of(const chess_position *position, chess_move move, chess_action actions[2])
{
    if (chess_move_kind_of(move) == CHESS_MOVE_CASTLE)
        return castling_actions(move, actions);

    unsigned victim = chess_move_victim(move);
    chess_role piece = chess_move_promotion(move) ? chess_move_promotion(move) : chess_move_role(move);
    actions[0] = (chess_action){chess_move_from(move), victim, piece, CHESS_NO_ROLE};
    if (chess_move_kind_of(move) == CHESS_MOVE_DROP)
        actions[0].from = FROM_HAND;
    if (chess_move_captures(move) && position->rules.variant == CHESS_CRAZYHOUSE)
        actions[0].gained = chess_contains(position->promoted, victim) ? CHESS_PAWN : position->roles[victim];
    if (victim == chess_move_to(move))
        return 1;

    /* En passant is two actions: the pawn takes sideways, and then steps forward. */
    actions[1] = (chess_action){victim, chess_move_to(move), CHESS_PAWN, CHESS_NO_ROLE};
    return 2;
}

/* The text of an action's fields, which a ludex_action points into. */
typedef struct action_text {
    char from[2], to[2], piece, gained;
} action_text;

static ludex_action spell_action(action_text *text, chess_color color, const chess_action *action)
{
    chess_spell_square(text->from, action->from);
    chess_spell_square(text->to, action->to);
    text->piece = fen_letter(color, action->piece);
    text->gained = fen_letter(color, action->gained);
    return (ludex_action){{action->from == FROM_HAND ? NULL : text->from, 2},
                          {text->to, 2},
                          {&text->piece, 1},
                          {action->gained ? &text->gained : NULL, 1}};
}

const char *convert_chess_to_pmn(LX_UNUSED ludex_record *record, lx_buffer *out, const void *board,
                                 lx_play move)
{
    const chess_position *position = board;
    if (chess_move_kind_of(move) == CHESS_MOVE_NULL)
        return "PMN has no null move";
    if (chess_move_captures(move) && position->rules.variant == CHESS_ATOMIC)
        return "PMN cannot express an explosion: every action leaves a piece on its destination";

    chess_action actions[2];
    action_text texts[2];
    ludex_action spelt[2];
    size_t count = actions_of(position, move, actions);
    for (size_t i = 0; i < count; i++)
        spelt[i] = spell_action(&texts[i], position->turn, &actions[i]);
    pmn_put_actions(out, spelt, count, count > 1);
    return NULL;
}

#endif
