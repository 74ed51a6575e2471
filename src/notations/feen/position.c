#include "notations/feen/position.h"

pnn_piece *feen_load_rank(pnn_piece *cells, const ludex_record *record, ludex_node rank)
{
    LX_FOR_CHILDREN (leaf, record, rank) {
        *cells = pnn_lot_piece(lx_at(record, leaf)->value);
        cells += pnn_lot_count(lx_at(record, leaf)->value);
    }
    return cells;
}

bool feen_load(feen_position *position, const ludex_record *record, ludex_record *owner)
{
    ludex_node root = record->root;
    position->cell_count = position->rank_count = 0;
    for (feen_walk walk = feen_first_rank(record, root); walk.rank; feen_next_rank(record, &walk)) {
        position->rank_count++;
        position->cell_count += feen_size(record, walk.rank);
    }
    pnn_piece *cell = position->cells = lx_take_zeroed(owner, position->cell_count, sizeof *cell);
    board_rank *rank = position->ranks = lx_take(owner, position->rank_count, sizeof *rank);
    if (!cell || !rank)
        return false;

    for (feen_walk walk = feen_first_rank(record, root); walk.rank; feen_next_rank(record, &walk)) {
        *rank++ = (board_rank){(uint8_t)feen_size(record, walk.rank), (uint8_t)feen_slashes_before(&walk)};
        cell = feen_load_rank(cell, record, walk.rank);
    }
    hand_stocks_load(position->hands, record, feen_hand(record, root));
    for (ludex_side side = LUDEX_FIRST; side <= LUDEX_SECOND; side++)
        position->styles[side] = lx_text(record, feen_style(record, root, side));
    position->turn = feen_turn(record, root);
    return true;
}

bool feen_is_rectangle(const feen_position *position, size_t rank_count, size_t width)
{
    for (size_t i = 0; i < position->rank_count; i++)
        if (position->ranks[i].width != width || position->ranks[i].gap > 1)
            return false;
    return position->rank_count == rank_count;
}

bool feen_is_overfull(const feen_position *position)
{
    size_t pieces =
        hand_stock_total(&position->hands[LUDEX_FIRST]) + hand_stock_total(&position->hands[LUDEX_SECOND]);
    for (size_t i = 0; i < position->cell_count; i++)
        pieces += position->cells[i] != PNN_NO_PIECE;
    return pieces > position->cell_count;
}

void feen_put_placement(lx_buffer *out, const feen_position *position)
{
    const pnn_piece *cell = position->cells;
    for (size_t i = 0; i < position->rank_count; i++) {
        lx_put_repeated(out, '/', position->ranks[i].gap);
        for (const pnn_piece *end = cell + position->ranks[i].width; cell < end;) {
            const pnn_piece *start = cell;
            while (cell < end && *cell == PNN_NO_PIECE)
                cell++;
            if (cell > start)
                lx_put_number(out, (uint64_t)(cell - start));
            else
                pnn_put(out, *cell++);
        }
    }
}

void feen_put(lx_buffer *out, const feen_position *position)
{
    feen_put_placement(out, position);
    lx_put_char(out, ' ');
    hand_stocks_put(out, position->hands);
    lx_put_char(out, ' ');
    lx_put_text(out, position->styles[position->turn]);
    lx_put_char(out, '/');
    lx_put_text(out, position->styles[!position->turn]);
}

bool feen_view(board_view *view, const feen_position *position, ludex_record *record)
{
    size_t held_count = position->hands[LUDEX_FIRST].count + position->hands[LUDEX_SECOND].count;
    ludex_piece *cells = lx_take(record, position->cell_count, sizeof *cells);
    ludex_hand_item *held = lx_take(record, held_count, sizeof *held);
    if (!cells || !held)
        return false;
    *view = (board_view){
        .cells = cells,
        .ranks = position->ranks,
        .rank_count = position->rank_count,
        .held = held,
        .held_count = held_count,
        .players = {"The first player", "The second player"},
        .turn = position->turn,
        .title = ludex_record_text(record),
    };
    for (size_t i = 0; i < position->cell_count; i++)
        cells[i] = pnn_unpack(position->cells[i]);
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++) {
        const hand_stock *hand = &position->hands[holder];
        for (size_t i = 0; i < hand->count; i++)
            *held++ = (ludex_hand_item){pnn_unpack(pnn_lot_piece(hand->lots[i])), holder,
                                        pnn_lot_count(hand->lots[i])};
    }
    return true;
}
