/* The forms of an SFEN: canonical text, value, explanation and picture. */
#include "notations/sfen/sfen.h"

static const lx_node *sfen_field(const ludex_record *record, uint32_t kind)
{
    ludex_node field = lx_child_of_kind(record, record->root, kind);
    return field ? lx_at(record, field) : NULL;
}

void sfen_load(sfen_position *position, const ludex_record *record)
{
    memset(position, 0, sizeof *position);
    feen_position *feen = &position->feen;
    feen->cells = position->cells;
    feen->cell_count = LX_COUNT(position->cells);
    feen->ranks = position->ranks;
    feen->rank_count = SFEN_SIZE;
    board_fill_ranks(feen->ranks, SFEN_SIZE, SFEN_SIZE);

    pnn_piece *cell = feen->cells;
    LX_FOR_CHILDREN (rank, record, lx_child_of_kind(record, record->root, SFEN_BOARD))
        cell = feen_load_rank(cell, record, rank);
    LX_FOR_CHILDREN (item, record, lx_child_of_kind(record, record->root, SFEN_HANDS)) {
        pnn_lot lot = lx_at(record, item)->value;
        hand_stock_add(&feen->hands[pnn_side(pnn_lot_piece(lot))], pnn_lot_piece(lot), pnn_lot_count(lot));
    }
    feen->turn = (ludex_side)lx_at(record, lx_child_of_kind(record, record->root, SFEN_SIDE))->value;
}

/* Stores both hands in SFEN's order and returns how many items that is. Each piece gets its holder's case. */
static size_t list_shogi_hands(const feen_position *position, ludex_hand_item *items)
{
    size_t listed = 0;
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++) {
        uint32_t counts[SFEN_LETTER_COUNT + 1] = {0};
        const hand_stock *hand = &position->hands[holder];
        for (size_t i = 0; i < hand->count; i++)
            counts[sfen_kind(pnn_lot_piece(hand->lots[i]))] += pnn_lot_count(hand->lots[i]);
        for (size_t kind = 0; kind < SFEN_LETTER_COUNT; kind++) {
            char letter = (char)(SFEN_LETTERS[kind] + (holder == LUDEX_FIRST ? 0 : 'a' - 'A'));
            if (counts[kind])
                items[listed++] = (ludex_hand_item){board_piece(letter, false), holder, counts[kind]};
        }
    }
    return listed;
}

void sfen_put(lx_buffer *out, const feen_position *position)
{
    feen_put_placement(out, position);
    lx_put(out, position->turn == LUDEX_FIRST ? " b " : " w ");
    ludex_hand_item items[2 * SFEN_LETTER_COUNT];
    size_t count = list_shogi_hands(position, items);
    for (size_t i = 0; i < count; i++) {
        if (items[i].count > 1)
            lx_put_number(out, items[i].count);
        lx_put_char(out, items[i].piece.letter);
    }
    if (!count)
        lx_put_char(out, '-');
}

void sfen_write_canonical(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    sfen_load(&position, record);
    sfen_put(out, &position.feen);
    const lx_node *number = sfen_field(record, SFEN_NUMBER);
    if (number)
        lx_put_format(out, " %u", (unsigned)number->value);
}

void sfen_write_value(ludex_record *record, lx_buffer *out)
{
    const char *before = "{\"board\":[[";
    LX_FOR_CHILDREN (rank, record, lx_child_of_kind(record, record->root, SFEN_BOARD)) {
        lx_put(out, before);
        pnn_put_lots(out, record, rank, false);
        before = "],[";
    }

    sfen_position position;
    sfen_load(&position, record);
    ludex_hand_item items[2 * SFEN_LETTER_COUNT];
    size_t count = list_shogi_hands(&position.feen, items);
    lx_put_format(out, "]],\"turn\":\"%s\",\"hands\":{",
                  position.feen.turn == LUDEX_FIRST ? "black" : "white");
    for (size_t i = 0; i < count; i++)
        lx_put_format(out, "%s\"%c\":%u", i ? "," : "", items[i].piece.letter, (unsigned)items[i].count);

    const lx_node *number = sfen_field(record, SFEN_NUMBER);
    if (number)
        lx_put_format(out, "},\"move_number\":%u}", (unsigned)number->value);
    else
        lx_put(out, "},\"move_number\":null}");
}

static bool view_shogi(board_view *view, sfen_position *position, ludex_record *record)
{
    sfen_load(position, record);
    ludex_hand_item *held = lx_take(record, 2 * (size_t)SFEN_LETTER_COUNT, sizeof *held);
    if (!held || !feen_view(view, &position->feen, record))
        return false;
    view->held = held;
    view->held_count = list_shogi_hands(&position->feen, held);
    view->players[LUDEX_FIRST] = sfen_player(LUDEX_FIRST);
    view->players[LUDEX_SECOND] = sfen_player(LUDEX_SECOND);
    view->look = BOARD_SHOGI;
    view->shogi_labels = true;
    return true;
}

void sfen_write_explanation(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    board_view view;
    if (!view_shogi(&view, &position, record))
        return;
    lx_put_format(out, "A shogi position with %s to move", sfen_player(view.turn));
    const lx_node *number = sfen_field(record, SFEN_NUMBER);
    if (number)
        lx_put_format(out, ", at move %u", (unsigned)number->value);
    lx_put(out,
           ".\nBlack (sente) has the upper-case pieces and plays up the board; White (gote) plays down.\n\n");
    board_put_diagram(out, &view);
    if (!view.held_count)
        lx_put(out, "\n\nNeither player holds a piece in hand.");
    for (size_t kind = 0; kind < SFEN_LETTER_COUNT; kind++)
        lx_put_format(out, "%s%c %s", kind ? ", " : "\n", SFEN_LETTERS[kind], sfen_kind_name(kind));
    lx_put(out, ".\n+ marks a promoted piece, and a dot is an empty square.");
}

void sfen_write_svg(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    board_view view;
    if (view_shogi(&view, &position, record))
        board_put_svg(out, &view);
}
