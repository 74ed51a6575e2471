/* Playing a move on a FEEN position. No game's rules are checked. */
#include "convert/convert.h"

#if LUDEX_WITH_PMN && LUDEX_WITH_FEEN

#include "core/parser.h"
#include "notations/feen/labels.h"
#include "notations/feen/position.h"
#include "notations/pmn/codes.h"
#include "notations/pmn/pmn.h"

typedef struct pmn_play {
    ludex_record *move;
    const ludex_record *before;
    ludex_squares squares;
    feen_position position;

    const ludex_action *action;
    ludex_node action_node;
    size_t action_number;
} pmn_play;

/* Returns false, for the caller to pass on. */
LX_COLD static bool refuse_field(const pmn_play *play, const lx_code *code, pmn_field field,
                                 const char *reason)
{
    static const char *const names[PMN_FIELDS] = {"source", "destination", "piece", "captured piece"};
    ludex_node node = lx_at(play->move, play->action_node)->child;
    for (pmn_field earlier = PMN_SOURCE; earlier < field; earlier++)
        node = lx_at(play->move, node)->next;
    lx_report_node(play->move, code, node, "action %zu: the %s \"%s\" %s", play->action_number, names[field],
                   lx_excerpt(play->move, pmn_field_of(play->action, field)), reason);
    return false;
}

static const char *label_advice(const pmn_play *play, ludex_text text)
{
    static const char *const cell_forms[] = {
        "on this board a label is a file, as in a", "on this board a label is a file and a rank, as in a1",
        "on this board a label is a file, a rank and a layer, as in a1A"};
    size_t dimensions = ludex_feen_dimensions(play->before);
    feen_label_form form = feen_scan_label(text).form;
    if (play->squares == LUDEX_SQUARES_INDEX)
        return "with the option `squares=index` a label counts the cells from 0, in written order";
    if (play->squares == LUDEX_SQUARES_SHOGI)
        return "with the option `squares=shogi` a label is a file and a rank of a flat board, as in 27 or 2g";
    if (dimensions > LX_COUNT(cell_forms))
        return "beyond three dimensions cells have only numbers: use the option `squares=index`";
    if (form == FEEN_LABEL_NUMBER)
        return "choose how to read a number: the option `squares=shogi` for file and rank, or the option "
               "`squares=index`";
    return form == FEEN_LABEL_USI ? "the option `squares=shogi` reads such labels"
                                  : cell_forms[dimensions - 1];
}

static bool read_cell_field(const pmn_play *play, pmn_field field, size_t *index)
{
    ludex_text label = pmn_field_of(play->action, field);
    switch (feen_find_cell(play->before, play->squares, label, index)) {
    case FEEN_FOUND: return true;
    case FEEN_OFF_THE_BOARD: return refuse_field(play, &pmn_no_such_cell, field, "is off the board");
    default:
        refuse_field(play, &pmn_invalid_label, field, "is not a label of a cell");
        lx_hint(play->move, "%s", label_advice(play, label));
        return false;
    }
}

static bool read_piece_field(const pmn_play *play, pmn_field field, pnn_piece *piece)
{
    *piece = pnn_match(pmn_field_of(play->action, field));
    return (*piece != PNN_NO_PIECE && !(*piece & PNN_TERMINAL_BIT)) ||
           refuse_field(play, &pmn_not_a_piece, field,
                        "is not PNN of 2025; expected a piece such as P, +r or K'");
}

static bool take_capture(pmn_play *play, pnn_piece captured)
{
    ludex_side mover = play->position.turn;
    if (pnn_side(captured) != mover) {
        refuse_field(play, &pmn_wrong_capture_case, PMN_CAPTURED, "does not have the mover's case");
        ludex_piece turned = pnn_unpack(captured ^ PNN_SECOND_BIT);
        lx_hint(play->move, "write it as it enters the %s player's hand: %s", pnn_side_name(mover),
                turned.token);
        return false;
    }
    hand_stock *hands = play->position.hands;
    if (hand_stock_total(&hands[LUDEX_FIRST]) + hand_stock_total(&hands[LUDEX_SECOND]) == HAND_MOST_PIECES)
        return refuse_field(play, &pmn_result_too_large, PMN_CAPTURED,
                            "passes the limit of 65,535 pieces in hand");
    hand_stock_add(&hands[mover], captured, 1);
    return true;
}

static bool play_action(pmn_play *play)
{
    size_t source = 0, destination = 0;
    pnn_piece *cells = play->position.cells, piece, captured = PNN_NO_PIECE;
    bool drop = !play->action->source.data;
    if ((!drop && !read_cell_field(play, PMN_SOURCE, &source)) ||
        !read_cell_field(play, PMN_DESTINATION, &destination) || !read_piece_field(play, PMN_PIECE, &piece) ||
        (play->action->captured.data && !read_piece_field(play, PMN_CAPTURED, &captured)))
        return false;

    ludex_side mover = play->position.turn;
    if (!drop && cells[source] == PNN_NO_PIECE)
        return refuse_field(play, &pmn_empty_source, PMN_SOURCE, "is an empty cell");
    if (!drop)
        cells[source] = PNN_NO_PIECE;
    else if (!hand_stock_take(&play->position.hands[mover], piece))
        return refuse_field(play, &pmn_not_in_hand, PMN_PIECE,
                            mover == LUDEX_FIRST ? "is not in the hand of the first player, who is to move"
                                                 : "is not in the hand of the second player, who is to move");
    cells[destination] = piece;
    return captured == PNN_NO_PIECE || take_capture(play, captured);
}

static void play_move(pmn_play *play, lx_buffer *out)
{
    const pmn_move *move = pmn_decode(play->move);
    if (!move || !feen_load(&play->position, play->before, play->move))
        return;
    LX_FOR_CHILDREN (node, play->move, play->move->root) {
        play->action_node = node;
        play->action = &move->actions[play->action_number++];
        if (!play_action(play))
            return;
    }
    play->position.turn = play->position.turn == LUDEX_FIRST ? LUDEX_SECOND : LUDEX_FIRST;
    feen_put(out, &play->position);
    if (out->length > FEEN_MOST_BYTES)
        lx_report_node(play->move, &pmn_result_too_large, play->move->root,
                       "the position after this move passes the limit of 4,096 bytes");
}

ludex_status ludex_pmn_apply(ludex_record *move, const ludex_record *position, ludex_squares squares,
                             ludex_text *result)
{
    *result = LX_TEXT("");
    if (!lx_record_holds(move, &pmn_notation) || !lx_record_holds(position, &feen_notation) ||
        !feen_knows_squares(squares))
        return LUDEX_BAD_ARGUMENT;
    if (pnn_is_2026(position))
        return LUDEX_UNSUPPORTED;
    /* A fresh buffer, because the position's text may be the last result. */
    lx_buffer out = {.allocator = move->allocator};
    play_move(&(pmn_play){.move = move, .before = position, .squares = squares}, &out);
    lx_buffer_free(&move->output);
    move->output = out;
    return lx_finish_output(move, result);
}

#endif
