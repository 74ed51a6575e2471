/* The descriptor of hand, its writers and its public functions. */
#include "notations/hand/hand.h"

#include "notations/hand/stock.h"
#include "notations/hand/syntax.h"

static ludex_node parse_hand(ludex_record *record)
{
    return hand_parse(record, 0, record->length);
}

static bool is_hand_in(ludex_record *record, pnn_dialect dialect)
{
    return hand_validate(record, record->root, dialect);
}

static void validate_hand(ludex_record *record)
{
    if (!record->root)
        hand_validate(record, record->fragment, pnn_dialect_of(record));
    else if (!is_hand_in(record, pnn_dialect_of(record)))
        pnn_hint_at_dialect(record, is_hand_in);
}

/* The hand node of a valid record that is a hand or contains one, or 0. */
static ludex_node find_hand(const ludex_record *record)
{
    ludex_node root = ludex_node_root(record);
    /* A notation that contains a hand has its dialects, and starts its kinds with those of a hand. */
    if (!root || !record->notation->options || *record->notation->options != &pnn_dialect_option ||
        strcmp(record->notation->kinds[HAND_HAND], "hand") != 0)
        return 0;
    return lx_at(record, root)->kind == HAND_HAND ? root : lx_child_of_kind(record, root, HAND_HAND);
}

size_t ludex_hand_items(const ludex_record *record, ludex_hand_item *items, size_t capacity)
{
    ludex_node hand = find_hand(record);
    size_t count = 0;
    for (ludex_side holder = LUDEX_FIRST; hand && holder <= LUDEX_SECOND; holder++) {
        LX_FOR_CHILDREN (item, record, hand_half(record, hand, holder)) {
            pnn_lot lot = lx_at(record, item)->value;
            if (count < capacity)
                items[count] = (ludex_hand_item){pnn_unpack(pnn_lot_piece(lot)), holder, pnn_lot_count(lot)};
            count++;
        }
    }
    return count;
}

size_t ludex_hand_pieces(const ludex_record *record, ludex_piece *pieces, size_t capacity)
{
    ludex_node hand = find_hand(record);
    size_t count = 0;
    for (ludex_side holder = LUDEX_FIRST; hand && holder <= LUDEX_SECOND; holder++)
        count = pnn_expand_lots(record, hand_half(record, hand, holder), pieces, capacity, count);
    return count;
}

void hand_put_pieces(lx_buffer *out, const ludex_record *record, ludex_node hand, ludex_side from,
                     ludex_side to)
{
    bool follows = false;
    lx_put_char(out, '[');
    for (ludex_side holder = from; holder <= to; holder++)
        follows = pnn_put_lots(out, record, hand_half(record, hand, holder), follows);
    lx_put_char(out, ']');
}

void hand_put_holders(lx_buffer *out, const ludex_record *record, ludex_node hand)
{
    lx_put(out, "\"held\":{\"first\":");
    hand_put_pieces(out, record, hand, LUDEX_FIRST, LUDEX_FIRST);
    lx_put(out, ",\"second\":");
    hand_put_pieces(out, record, hand, LUDEX_SECOND, LUDEX_SECOND);
    lx_put_char(out, '}');
}

static void write_hand_value(ludex_record *record, lx_buffer *out)
{
    lx_put(out, "{\"pieces\":");
    hand_put_pieces(out, record, record->root, LUDEX_FIRST, LUDEX_SECOND);
    lx_put_char(out, ',');
    hand_put_holders(out, record, record->root);
    lx_put_char(out, '}');
}

static void write_hand_canonical(ludex_record *record, lx_buffer *out)
{
    hand_stock stocks[2];
    hand_stocks_load(stocks, record, record->root);
    hand_stocks_put(out, stocks);
}

static void explain_hand_stock(lx_buffer *out, const hand_stock *stock, ludex_side holder, pnn_marks *marks)
{
    uint32_t total = hand_stock_total(stock);
    lx_put_format(out, "\nThe %s player holds ", pnn_side_name(holder));
    if (total)
        lx_put_format(out, "%u piece%s: ", (unsigned)total, total == 1 ? "" : "s");
    for (size_t i = 0; i < stock->count; i++) {
        pnn_piece piece = pnn_lot_piece(stock->lots[i]);
        lx_put_list_separator(out, i, stock->count);
        lx_put_format(out, "%u ", (unsigned)pnn_lot_count(stock->lots[i]));
        pnn_put(out, piece);
        if (pnn_side(piece) != holder)
            lx_put(out, " (the opponent's)");
        pnn_note_marks(marks, piece);
    }
    lx_put(out, total ? "." : "nothing.");
}

static void write_hand_explanation(ludex_record *record, lx_buffer *out)
{
    hand_stock stocks[2];
    hand_stocks_load(stocks, record, record->root);
    pnn_marks marks = {0};
    lx_put(out, "Pieces held in hand, off the board. Each letter is a kind of piece.");
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++)
        explain_hand_stock(out, &stocks[holder], holder, &marks);
    pnn_explain_marks(out, &marks);
}

const ludex_notation hand_notation = {
    HAND_FROM_MARKS,
    .parse = parse_hand,
    .validate = validate_hand,
    .write_canonical = write_hand_canonical,
    .write_value = write_hand_value,
    .write_explanation = write_hand_explanation,
    .build = hand_build,
    .options = (const lx_option *const[]){&pnn_dialect_option, NULL},
    .extensions = "hands",
};
