/* From the JSON value of a FEN back to text. The member "fen" follows from the others. */
#include "notations/fen/syntax.h"

/* The item of an array at that index, or 0. */
static ludex_node item_at(const ludex_record *json, ludex_node array, unsigned index)
{
    ludex_node item = lx_at(json, array)->child;
    for (; item && index; index--)
        item = lx_at(json, item)->next;
    return item;
}

/* The squares that "promoted" lists, from a8 to h1. */
static uint64_t find_promoted_cells(ludex_record *json, ludex_node value, ludex_node board)
{
    uint64_t cells = 0;
    LX_FOR_CHILDREN (square, json, lx_json_find(json, value, "promoted", LX_JSON_ARRAY)) {
        ludex_text name = lx_json_text(json, lx_json_expect(json, square, LX_JSON_STRING));
        unsigned file = name.length == 2 ? (unsigned)(name.data[0] - 'a') : 8;
        unsigned row = name.length == 2 ? (unsigned)('8' - name.data[1]) : 8;
        if (file >= 8 || row >= 8)
            lx_report_node(json, &lx_invalid_value, square, "expected a square, such as \"e4\"");
        else if (lx_at(json, item_at(json, item_at(json, board, row), file))->kind == LX_JSON_NULL)
            lx_report_node(json, &lx_invalid_value, square,
                           "this square is empty, so nothing on it is promoted");
        else
            cells |= UINT64_C(1) << (8 * row + file);
    }
    return cells;
}

static void build_fen_board(ludex_record *json, ludex_node value, lx_buffer *out)
{
    ludex_node board = lx_json_need(json, value, "board", LX_JSON_ARRAY);
    uint64_t promoted = find_promoted_cells(json, value, board);
    lx_json_mark(json, board, out);
    LX_FOR_CHILDREN (rank, json, board) {
        lx_json_put_rank(json, rank, FEN_PIECE, promoted & 0xFF, out);
        lx_put(out, lx_at(json, rank)->next ? "/" : "");
        promoted >>= 8;
    }
}

/* Appends a string that may only hold these characters, so that it stays within its field. */
static bool put_letters(ludex_record *json, ludex_node node, const char *allowed, lx_buffer *out)
{
    ludex_text text = lx_json_text(json, node);
    lx_json_mark(json, node, out);
    lx_put_text(out, text);
    if (strspn(lx_take_string(json, text), allowed) < text.length)
        lx_report_node(json, &lx_invalid_value, node, "expected only characters of %s", allowed);
    return text.length;
}

/* The operand of the last operation that has this opcode, or 0. */
static ludex_node find_operand(ludex_record *json, ludex_node operations, const char *opcode)
{
    ludex_node operand = 0;
    LX_FOR_CHILDREN (operation, json, operations)
        if (lx_text_equal(lx_json_text(json, lx_json_member(json, operation, "opcode")), lx_text_of(opcode)))
            operand = lx_at(json, lx_json_member(json, operation, "operands"))->child;
    return operand;
}

/* A position with operations is EPD, which has no counters. They are written there only if one differs from
 * what the operations hmvc and fmvn imply. */
static void build_fen_counters(ludex_record *json, ludex_node value, ludex_node operations, lx_buffer *out)
{
    static const struct {
        const char *member, *opcode, *usual;
    } counters[] = {{"halfmove_clock", "hmvc", "0"}, {"move_number", "fmvn", "1"}};
    ludex_node numbers[LX_COUNT(counters)];
    bool needed = !lx_at(json, operations)->child;
    for (size_t i = 0; i < LX_COUNT(counters); i++) {
        ludex_node given = lx_json_find(json, value, counters[i].member, LX_JSON_NUMBER);
        ludex_node operand = find_operand(json, operations, counters[i].opcode);
        ludex_text implied = operand ? lx_json_text(json, operand) : lx_text_of(counters[i].usual);
        needed |= given && !lx_text_equal(lx_text(json, given), implied);
        numbers[i] = given ? given : operand;
    }
    for (size_t i = 0; needed && i < LX_COUNT(counters); i++) {
        lx_put_format(out, " %s", numbers[i] ? "" : counters[i].usual);
        lx_json_put_leaf(json, numbers[i], FEN_NUMBER, out);
    }
}

/* An operand is a string in EPD if it must be, or if its operation is one of those that take text. */
static void put_operand(ludex_record *json, ludex_node operand, bool is_text, lx_buffer *out)
{
    ludex_text text = lx_json_text(json, lx_json_expect(json, operand, LX_JSON_STRING));
    bool quoted = is_text || !text.length;
    for (size_t i = 0; i < text.length; i++)
        quoted |= (uint8_t)text.data[i] <= ' ' || text.data[i] == ';' || text.data[i] == '"';
    lx_put_char(out, ' ');
    lx_json_mark(json, operand, out);
    if (quoted)
        lx_put_quoted(out, text);
    else
        lx_put_text(out, text);
}

static void build_fen_operations(ludex_record *json, ludex_node operations, lx_buffer *out)
{
    LX_FOR_CHILDREN (operation, json, operations) {
        ludex_node opcode = lx_json_need(json, operation, "opcode", LX_JSON_STRING);
        if (!lx_json_text(json, opcode).length) {
            /* Without a semicolon before it, free text could be read as something else. */
            lx_put(out, operation == lx_at(json, operations)->child ? "; " : " ");
            ludex_node operands = lx_json_need(json, operation, "operands", LX_JSON_ARRAY);
            if (operands && lx_count_children(json, operands) != 1)
                lx_report_node(json, &lx_invalid_value, operands,
                               "free text, whose opcode is \"\", has one operand");
            lx_json_put_leaf(json, lx_at(json, operands)->child, FEN_TEXT, out);
            lx_put_char(out, ';');
            continue;
        }
        bool is_text =
            lx_find_choice("id|eco|nic|c0|c1|c2|c3|c4|c5|c6|c7|c8|c9", lx_json_text(json, opcode)) >= 0;
        lx_put_char(out, ' ');
        lx_json_put_leaf(json, opcode, FEN_OPCODE, out);
        LX_FOR_CHILDREN (operand, json, lx_json_find(json, operation, "operands", LX_JSON_ARRAY))
            put_operand(json, operand, is_text, out);
        lx_put_char(out, ';');
    }
}

void fen_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    build_fen_board(json, value, out);
    ludex_node pockets = lx_json_find(json, value, "pockets", LX_JSON_OBJECT);
    if (pockets) {
        lx_put_char(out, '[');
        put_letters(json, lx_json_find(json, pockets, "white", LX_JSON_STRING), "PNBRQ", out);
        put_letters(json, lx_json_find(json, pockets, "black", LX_JSON_STRING), "pnbrq", out);
        lx_put_char(out, ']');
    }
    ludex_node turn = lx_json_need(json, value, "turn", LX_JSON_STRING);
    lx_put(out, lx_json_choice(json, turn, "white|black") ? " b " : " w ");
    bool castles =
        put_letters(json, lx_json_find(json, value, "castling", LX_JSON_STRING), "KQkqABCDEFGHabcdefgh", out);
    lx_put(out, castles ? " " : "- ");
    ludex_node passed = lx_json_find(json, value, "en_passant", LX_JSON_STRING);
    lx_json_put_leaf(json, passed, FEN_EN_PASSANT, out);
    lx_put(out, passed ? "" : "-");

    ludex_node checks = lx_json_find(json, value, "checks_left", LX_JSON_OBJECT);
    for (int side = 0; checks && side < 2; side++) {
        lx_put_char(out, side ? '+' : ' ');
        put_letters(json, lx_json_need(json, checks, side ? "black" : "white", LX_JSON_NUMBER), "0123", out);
    }
    ludex_node operations = lx_json_find(json, value, "operations", LX_JSON_ARRAY);
    build_fen_counters(json, value, operations, out);
    build_fen_operations(json, operations, out);
}
