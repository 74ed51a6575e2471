/* A game's first position, from whatever its head says: a name, rows, single pieces or an SFEN. */
#include "notations/kifu/codes.h"
#include "notations/kifu/kifu.h"

typedef struct kifu_setup {
    ludex_record *record;
    shogi_position *position;
    ludex_node first; /* The first row, lot or SFEN: where a flaw of the position is reported. */
    ludex_node last_row;
    unsigned rows;
    bool has_array; /* The usual position was named, by PI or startpos. */
} kifu_setup;

static bool refuse_setup(const kifu_setup *setup, ludex_node node, const char *message)
{
    lx_report_node(setup->record, &kifu_invalid_setup, node, "%s", message);
    return false;
}

static bool set_up_array(kifu_setup *setup, ludex_node array)
{
    if (setup->has_array || setup->first)
        return refuse_setup(setup, array, "the first position is given twice");
    setup->has_array = true;
    shogi_set_start(setup->position);
    LX_FOR_CHILDREN (node, setup->record, array) {
        kifu_lot lot = kifu_value_of(setup->record, node).lot;
        if (!lot.piece || shogi_kind_of(setup->position->board[lot.square]) != shogi_kind_of(lot.piece))
            return refuse_setup(setup, node, "there is no such piece to take away");
        shogi_place(setup->position, lot.square, SHOGI_EMPTY);
    }
    return true;
}

static uint32_t squares_in_row(const lx_node *child)
{
    return child->kind == KIFU_CELL;
}

static bool set_up_row(kifu_setup *setup, ludex_node row)
{
    ludex_record *record = setup->record;
    ludex_node label = lx_child_of_kind(record, row, KIFU_LABEL);
    unsigned rank = ++setup->rows, file = SHOGI_SIZE, width = lx_rank_width(record, row, squares_in_row);
    setup->last_row = row;
    if (rank > SHOGI_SIZE)
        return refuse_setup(setup, row, "the board has more than nine rows");
    if (label && lx_at(record, label)->value != rank) {
        lx_report_node(record, &kifu_invalid_setup, label, "expected row %u of the board here", rank);
        return false;
    }
    if (width != SHOGI_SIZE) {
        lx_report_node(record, &kifu_invalid_setup, row, "row %u has %u squares; expected 9", rank, width);
        return false;
    }
    LX_FOR_CHILDREN (cell, record, row)
        if (lx_at(record, cell)->kind == KIFU_CELL)
            shogi_place(setup->position, shogi_square_at(file--, rank),
                        (shogi_piece)lx_at(record, cell)->value);
    return true;
}

static void give_the_rest(shogi_position *position, ludex_side side)
{
    unsigned counts[SHOGI_KINDS];
    shogi_count_pieces(position, counts);
    for (shogi_kind kind = SHOGI_PAWN; kind < SHOGI_KING; kind++)
        if (counts[kind] < shogi_stocks[kind].in_set)
            position->hands[side][kind] += (uint16_t)(shogi_stocks[kind].in_set - counts[kind]);
}

static bool set_up_lot(kifu_setup *setup, ludex_node node)
{
    shogi_position *position = setup->position;
    kifu_lot lot = kifu_value_of(setup->record, node).lot;
    shogi_kind kind = shogi_kind_of(lot.piece);
    if (lot.square != SHOGI_HAND) {
        if (position->board[lot.square] && position->board[lot.square] != lot.piece)
            return refuse_setup(setup, node, "another piece is already on that square");
        shogi_place(position, lot.square, lot.piece);
    } else if (kind >= SHOGI_KING) {
        return refuse_setup(setup, node, "neither a king nor a promoted piece can be in hand");
    } else if (!kind) {
        give_the_rest(position, shogi_side_of(lot.piece));
    } else if ((position->hands[shogi_side_of(lot.piece)][kind] += lot.count) > SHOGI_MOST_HELD) {
        return refuse_setup(setup, node, "a hand is limited to 99 pieces of a kind");
    }
    return true;
}

static bool set_up_item(kifu_setup *setup, ludex_node node)
{
    const lx_node *item = lx_at(setup->record, node);
    switch (item->kind) {
    case KIFU_ARRAY: return set_up_array(setup, node);
    case KIFU_ROW:
    case KIFU_LOT:
    case SFEN_POSITION: setup->first = setup->first ? setup->first : node; break;
    default: return true;
    }
    if (item->kind == SFEN_POSITION)
        return sfen_read_position(setup->record, node, setup->position);
    return item->kind == KIFU_ROW ? set_up_row(setup, node) : set_up_lot(setup, node);
}

/* KIF and KI2 start from a handicap, or from the even game, unless they have a diagram. */
static bool set_up_by_name(ludex_record *record, ludex_node head, shogi_position *start)
{
    ludex_node name = lx_child_of_kind(record, head, KIFU_HANDICAP);
    bool is_known = kifu_set_handicap(record, name ? lx_text(record, name) : LX_TEXT(""), start);
    if (!is_known)
        lx_report_node(record, &kifu_unknown_handicap, name,
                       "%s is no known handicap, and no diagram shows the first position",
                       lx_quote_node(record, name));
    return is_known;
}

/* A diagram need not say whose move it is, when the first move shows that. */
static ludex_side first_mover(const ludex_record *record, ludex_node head, const shogi_position *start)
{
    ludex_node move = lx_child_of_kind(record, lx_at(record, head)->next, KIFU_MOVE);
    shogi_written written = move ? kifu_value_of(record, move).move : (shogi_written){0};
    if (written.has_side)
        return (ludex_side)written.side;
    return written.from > SHOGI_HAND ? shogi_side_of(start->board[written.from]) : LUDEX_FIRST;
}

static void warn_of_flaw(ludex_record *record, ludex_node node, const shogi_position *start)
{
    lx_buffer *flaw = &record->scratch;
    lx_buffer_clear(flaw);
    if (shogi_put_flaw(flaw, start) && !flaw->failed)
        lx_report_node(record, &kifu_unreachable_position, node, "no game reaches the first position: %.*s",
                       (int)flaw->length, flaw->data);
    record->out_of_memory |= flaw->failed;
}

bool kifu_set_up(ludex_record *record, void *position)
{
    ludex_node head = lx_at(record, record->root)->child;
    shogi_position *start = position;
    kifu_setup setup = {.record = record, .position = start};
    bool named =
        lx_at(record, head)->value == KIFU_MAY_NAME_START && !lx_child_of_kind(record, head, KIFU_ROW);
    shogi_clear(start);
    if (named && !set_up_by_name(record, head, start))
        return false;
    ludex_node turn = 0;
    LX_FOR_CHILDREN (node, record, head) {
        if (!set_up_item(&setup, node))
            return false;
        if (lx_at(record, node)->kind == KIFU_TURN)
            turn = node;
        else if (lx_at(record, node)->kind == KIFU_PLAYED)
            start->number = lx_at(record, node)->value + 1;
    }
    if (!named && !setup.has_array && !setup.first)
        return refuse_setup(&setup, turn, "the first position is missing; PI stands for the usual one");
    if (setup.rows && setup.rows < SHOGI_SIZE)
        return refuse_setup(&setup, setup.last_row, "the board ends here, before its ninth row");

    if (turn)
        start->turn = (ludex_side)lx_at(record, turn)->value;
    else if (setup.rows)
        start->turn = first_mover(record, head, start);
    if (setup.first)
        warn_of_flaw(record, setup.first, start);
    return true;
}
