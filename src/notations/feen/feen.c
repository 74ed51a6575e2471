/* The descriptor of FEEN, its value and canonical text, and its public functions. */
#include "notations/feen/feen.h"

#include "board/board.h"
#include "notations/feen/labels.h"
#include "notations/feen/syntax.h"
#include "notations/hand/stock.h"

static void validate_feen(ludex_record *record)
{
    if (!record->root)
        hand_validate(record, record->fragment, pnn_dialect_of(record));
    else if (!feen_validate(record, pnn_dialect_of(record)))
        pnn_hint_at_dialect(record, feen_validate);
}

/* Only the hand can be written in more than one way. */
static void write_feen_canonical(ludex_record *record, lx_buffer *out)
{
    ludex_node hand = feen_hand(record, record->root);
    hand_stock stocks[2];
    hand_stocks_load(stocks, record, hand);
    lx_put_bytes(out, record->text, lx_at(record, hand)->start);
    hand_stocks_put(out, stocks);
    lx_put_text(out, lx_text_between(record->text + lx_at(record, hand)->end, record->text + record->length));
}

static void write_feen_value(ludex_record *record, lx_buffer *out)
{
    ludex_node root = record->root;
    lx_put(out, "{\"board\":");
    feen_walk walk = feen_first_rank(record, root);
    for (; walk.rank; feen_next_rank(record, &walk)) {
        lx_put_repeated(out, ']', feen_slashes_before(&walk));
        lx_put(out, walk.entered ? "," : "");
        lx_put_repeated(out, '[', walk.dimensions - walk.entered);
        pnn_put_lots(out, record, walk.rank, false);
    }
    lx_put_repeated(out, ']', walk.dimensions);

    lx_put(out, ",\"hand\":");
    hand_put_pieces(out, record, feen_hand(record, root), LUDEX_FIRST, LUDEX_SECOND);
    lx_put_char(out, ',');
    hand_put_holders(out, record, feen_hand(record, root));
    lx_put(out, ",\"styles\":{\"first\":");
    lx_put_json(out, lx_text(record, feen_style(record, root, LUDEX_FIRST)));
    lx_put(out, ",\"second\":");
    lx_put_json(out, lx_text(record, feen_style(record, root, LUDEX_SECOND)));
    lx_put_format(out, "},\"turn\":\"%s\"}", pnn_side_name(feen_turn(record, root)));
}

const ludex_notation feen_notation = {
    FEEN_FROM_MARKS,
    .parse = feen_parse,
    .validate = validate_feen,
    .write_canonical = write_feen_canonical,
    .write_value = write_feen_value,
    .write_explanation = feen_write_explanation,
    .write_svg = feen_write_svg,
    .build = feen_build,
    .options = (const lx_option *const[]){&pnn_dialect_option, &board_flip_option, NULL},
};

size_t ludex_feen_dimensions(const ludex_record *record)
{
    return lx_record_holds(record, &feen_notation) ? feen_first_rank(record, record->root).dimensions : 0;
}

size_t ludex_feen_extent(const ludex_record *record, const size_t *path, size_t depth)
{
    if (depth >= ludex_feen_dimensions(record) || (depth && !path))
        return 0;
    ludex_node group = feen_board(record, record->root);
    for (size_t i = 0; i < depth; i++) {
        if (path[i] >= feen_size(record, group))
            return 0;
        group = feen_member(record, group, path[i]);
    }
    return feen_size(record, group);
}

size_t ludex_feen_cells(const ludex_record *record, ludex_piece *cells, size_t capacity)
{
    size_t count = 0;
    if (!lx_record_holds(record, &feen_notation))
        return 0;
    for (feen_walk walk = feen_first_rank(record, record->root); walk.rank; feen_next_rank(record, &walk))
        count = pnn_expand_lots(record, walk.rank, cells, capacity, count);
    return count;
}

static pnn_piece piece_at_index(const ludex_record *record, size_t index)
{
    for (feen_walk walk = feen_first_rank(record, record->root); walk.rank; feen_next_rank(record, &walk)) {
        LX_FOR_CHILDREN (leaf, record, walk.rank) {
            pnn_lot lot = lx_at(record, leaf)->value;
            if (index < pnn_lot_count(lot))
                return pnn_lot_piece(lot);
            index -= pnn_lot_count(lot);
        }
    }
    return PNN_NO_PIECE;
}

ludex_status ludex_feen_cell(const ludex_record *record, ludex_squares squares, const char *label,
                             size_t length, ludex_piece *cell)
{
    if (!lx_record_holds(record, &feen_notation) || !feen_knows_squares(squares) || !label)
        return LUDEX_BAD_ARGUMENT;
    size_t index;
    if (feen_find_cell(record, squares, (ludex_text){label, length}, &index) != FEEN_FOUND)
        return LUDEX_INVALID;
    *cell = pnn_unpack(piece_at_index(record, index));
    return LUDEX_OK;
}

ludex_status ludex_feen_turn(const ludex_record *record, ludex_side *side)
{
    if (!lx_record_holds(record, &feen_notation))
        return LUDEX_BAD_ARGUMENT;
    *side = feen_turn(record, record->root);
    return LUDEX_OK;
}

ludex_status ludex_feen_style(const ludex_record *record, ludex_side side, ludex_text *style)
{
    if (!lx_record_holds(record, &feen_notation) || (unsigned)side > LUDEX_SECOND)
        return LUDEX_BAD_ARGUMENT;
    *style = lx_text(record, feen_style(record, record->root, side));
    return LUDEX_OK;
}
