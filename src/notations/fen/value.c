/* The JSON value of a FEN. */
#include "notations/fen/fen.h"
#include "notations/fen/syntax.h"

static void fen_put_json_board(lx_buffer *out, const chess_position *position)
{
    for (unsigned cell = 0; cell < 64; cell++) {
        unsigned square = fen_mirror(cell);
        if (cell % 8 == 0)
            lx_put(out, cell ? "],[" : "[[");
        else
            lx_put_char(out, ',');
        if (position->roles[square])
            lx_put_bytes(
                out,
                (char[]){'"', fen_letter(chess_color_at(position, square), position->roles[square]), '"'}, 3);
        else
            lx_put(out, "null");
    }
    lx_put(out, "]]");
}

static void fen_put_json_square(lx_buffer *out, unsigned square)
{
    char name[2];
    chess_spell_square(name, square);
    lx_put_json(out, (ludex_text){name, sizeof name});
}

static void fen_put_json_pocket(lx_buffer *out, const chess_position *position, chess_color color)
{
    lx_put_char(out, '"');
    for (chess_role role = CHESS_QUEEN; role >= CHESS_PAWN; role--)
        lx_put_repeated(out, fen_letter(color, role), position->pockets[color][role]);
    lx_put_char(out, '"');
}

static void fen_put_json_crazyhouse(lx_buffer *out, const chess_position *position)
{
    lx_put(out, ",\"pockets\":{\"white\":");
    fen_put_json_pocket(out, position, CHESS_WHITE);
    lx_put(out, ",\"black\":");
    fen_put_json_pocket(out, position, CHESS_BLACK);
    lx_put(out, "},\"promoted\":[");
    for (chess_squares left = position->promoted; left; left = chess_rest(left)) {
        fen_put_json_square(out, chess_first(left));
        lx_put(out, chess_rest(left) ? "," : "");
    }
    lx_put_char(out, ']');
}

static ludex_text fen_operand_text(ludex_record *record, ludex_node operand)
{
    ludex_text text = lx_text(record, operand);
    return lx_at(record, operand)->kind == FEN_STRING ? lx_take_unquoted(record, text) : text;
}

static void fen_put_json_operations(ludex_record *record, lx_buffer *out)
{
    lx_put(out, ",\"operations\":[");
    ludex_node operation = lx_child_of_kind(record, record->root, FEN_OPERATION);
    for (; operation; operation = lx_at(record, operation)->next) {
        ludex_node word = lx_at(record, operation)->child;
        lx_put(out, "{\"opcode\":");
        bool is_text = lx_at(record, word)->kind == FEN_TEXT;
        lx_put_json(out, is_text ? LX_TEXT("") : lx_text(record, word));
        lx_put(out, ",\"operands\":[");
        if (is_text)
            lx_put_json(out, lx_text(record, word));
        while ((word = lx_at(record, word)->next)) {
            lx_put_json(out, fen_operand_text(record, word));
            lx_put(out, lx_at(record, word)->next ? "," : "");
        }
        lx_put(out, lx_at(record, operation)->next ? "]}," : "]}");
    }
    lx_put_char(out, ']');
}

void fen_write_value(ludex_record *record, lx_buffer *out)
{
    const chess_position *position = record->analysis;
    unsigned style = fen_style_of(record), passed = fen_en_passant_shown(position, style);
    char rights[4];
    size_t right_count = (size_t)(fen_spell_castling(rights, position, style) - rights);

    lx_put(out, "{\"fen\":\"");
    fen_write(out, position, style);
    lx_put(out, "\",\"variant\":");
    lx_put_json(out, lx_text_of(chess_rules_name(position->rules)));
    lx_put(out,
           position->rules.chess960 ? ",\"chess960\":true,\"board\":" : ",\"chess960\":false,\"board\":");
    fen_put_json_board(out, position);
    lx_put(out, position->turn == CHESS_WHITE ? ",\"turn\":\"white\"" : ",\"turn\":\"black\"");
    lx_put(out, ",\"castling\":");
    lx_put_json(out, (ludex_text){rights, rights[0] == '-' ? 0 : right_count});
    lx_put(out, ",\"en_passant\":");
    if (passed == CHESS_NO_EN_PASSANT)
        lx_put(out, "null");
    else
        fen_put_json_square(out, passed);
    lx_put(out, ",\"halfmove_clock\":");
    lx_put_number(out, position->halfmove_clock);
    lx_put(out, ",\"move_number\":");
    lx_put_number(out, position->move_number);

    if (position->rules.variant == CHESS_CRAZYHOUSE)
        fen_put_json_crazyhouse(out, position);
    if (position->rules.variant == CHESS_THREE_CHECK)
        lx_put_format(out, ",\"checks_left\":{\"white\":%d,\"black\":%d}", position->checks_left[CHESS_WHITE],
                      position->checks_left[CHESS_BLACK]);
    fen_put_json_operations(record, out);
    lx_put_char(out, '}');
}
