/* The forms of an SFEN: canonical text, value, explanation and picture. */
#include "notations/sfen/sfen.h"

/* Stores both hands in SFEN's order and returns how many items that is. Each piece gets its holder's case. */
static size_t list_shogi_hands(const feen_position *position, ludex_hand_item *items)
{
    size_t listed = 0;
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++) {
        uint32_t counts[SHOGI_KINDS] = {0};
        const hand_stock *hand = &position->hands[holder];
        for (size_t i = 0; i < hand->count; i++)
            counts[sfen_kind(pnn_lot_piece(hand->lots[i]))] += pnn_lot_count(hand->lots[i]);
        for (shogi_kind kind = SHOGI_ROOK; kind >= SHOGI_PAWN; kind--) {
            char letter = shogi_letter(shogi_piece_of(holder, kind));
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
    ludex_hand_item items[2 * SHOGI_KING];
    size_t count = list_shogi_hands(position, items);
    for (size_t i = 0; i < count; i++) {
        if (items[i].count > 1)
            lx_put_number(out, items[i].count);
        lx_put_char(out, items[i].piece.letter);
    }
    if (!count)
        lx_put_char(out, '-');
}

void sfen_put_position(lx_buffer *out, const shogi_position *played)
{
    sfen_position position;
    sfen_set_position(&position, played);
    sfen_put(out, &position.feen);
    lx_put_char(out, ' ');
    lx_put_number(out, played->number);
}

void sfen_write_canonical(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    sfen_load(&position, record);
    LX_FOR_CHILDREN (comment, record, record->root) {
        if (lx_at(record, comment)->kind != SFEN_COMMENT)
            break;
        lx_put_utf8(out, lx_trim(lx_text(record, comment)));
        lx_put_char(out, '\n');
    }
    sfen_put(out, &position.feen);
    ludex_node number = lx_child_of_kind(record, record->root, SFEN_NUMBER);
    if (number)
        lx_put_format(out, " %u", (unsigned)lx_at(record, number)->value);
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
    ludex_hand_item items[2 * SHOGI_KING];
    size_t count = list_shogi_hands(&position.feen, items);
    lx_put_format(out, "]],\"turn\":\"%s\",\"hands\":{",
                  position.feen.turn == LUDEX_FIRST ? "black" : "white");
    for (size_t i = 0; i < count; i++)
        lx_put_format(out, "%s\"%c\":%u", i ? "," : "", items[i].piece.letter, (unsigned)items[i].count);

    ludex_node number = lx_child_of_kind(record, record->root, SFEN_NUMBER);
    if (number)
        lx_put_format(out, "},\"move_number\":%u}", (unsigned)lx_at(record, number)->value);
    else
        lx_put(out, "},\"move_number\":null}");
}

const lx_option sfen_pieces_option = {
    {"pieces", "kanji|latin", "the lettering of the pieces in a picture", false}, NULL};

void sfen_choose_look(board_view *view, const ludex_record *record, board_look usual)
{
    board_look chosen = lx_choice(record, &sfen_pieces_option) ? BOARD_SHOGI : BOARD_KANJI;
    view->look = lx_is_set(record, &sfen_pieces_option) ? chosen : usual;
    view->flipped = lx_flag(record, &board_flip_option);
}

bool sfen_view(board_view *view, const sfen_position *position, ludex_record *record)
{
    ludex_hand_item *held = lx_take(record, 2 * (size_t)SHOGI_KING, sizeof *held);
    if (!held || !feen_view(view, &position->feen, record))
        return false;
    view->held = held;
    view->held_count = list_shogi_hands(&position->feen, held);
    view->players[LUDEX_FIRST] = shogi_side_name(LUDEX_FIRST);
    view->players[LUDEX_SECOND] = shogi_side_name(LUDEX_SECOND);
    view->look = BOARD_SHOGI;
    view->shogi_labels = view->has_hands = true;
    return true;
}

void sfen_write_explanation(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    board_view view;
    sfen_load(&position, record);
    if (!sfen_view(&view, &position, record))
        return;
    lx_put_format(out, "A shogi position with %s to move", shogi_side_name(view.turn));
    ludex_node number = lx_child_of_kind(record, record->root, SFEN_NUMBER);
    if (number)
        lx_put_format(out, ", at move %u", (unsigned)lx_at(record, number)->value);
    lx_put(out,
           ".\nBlack (sente) has the upper-case pieces and plays up the board; White (gote) plays down.\n\n");
    board_put_diagram(out, &view);
    if (!view.held_count)
        lx_put(out, "\n\nNeither player holds a piece in hand.");
    for (shogi_kind kind = SHOGI_ROOK; kind >= SHOGI_PAWN; kind--)
        lx_put_format(out, "%s%c %s", kind < SHOGI_ROOK ? ", " : "\n", shogi_letter((shogi_piece)kind),
                      shogi_stocks[kind].name);
    lx_put(out, ", K king.\n+ marks a promoted piece, and a dot is an empty square.");
}

void sfen_write_svg(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    board_view view;
    sfen_load(&position, record);
    if (!sfen_view(&view, &position, record))
        return;
    sfen_choose_look(&view, record, BOARD_SHOGI);
    board_put_svg(out, &view);
}
