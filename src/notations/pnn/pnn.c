#include "notations/pnn/pnn.h"

void pnn_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    if (mistake->token == PNN_T_LETTER && mistake->previous == PNN_T_LETTER)
        lx_hint(record, "a piece is one letter, not a name");
    else if (mistake->token > 0 && mistake->token == mistake->previous)
        lx_hint(record, "a piece takes each kind of modifier once at most");
    else if (mistake->token == PNN_T_SIGN)
        lx_hint(record, "the sign comes before the letter, as in +R");
    else if (mistake->token == PNN_T_FOREIGN)
        lx_hint(record, "the apostrophe comes after the letter, as in R'");
    else if (mistake->token == PNN_T_TERMINAL && mistake->previous != PNN_T_LETTER)
        lx_hint(record, "in the 2026 dialect ^ comes right after the letter, as in K^'");
}

static ludex_node parse_pnn_in(ludex_record *record, pnn_dialect dialect)
{
    lx_scanner scanner = lx_scanner_over(record, 0, record->length);
    scanner.state = dialect == PNN_2026 ? PNN_IN_DIALECT_2026 : PNN_IN_PIECE;
    return lx_drive(&pnn_grammar, &scanner);
}

static bool is_pnn_in(ludex_record *record, pnn_dialect dialect)
{
    return parse_pnn_in(record, dialect);
}

static ludex_node parse_pnn(ludex_record *record)
{
    ludex_node root = parse_pnn_in(record, pnn_dialect_of(record));
    if (!root)
        pnn_hint_at_dialect(record, is_pnn_in);
    return root;
}

static pnn_piece piece_of_record(const ludex_record *record)
{
    return pnn_pack(record->text, record->text + record->length);
}

ludex_status ludex_pnn_piece(const ludex_record *record, ludex_piece *piece)
{
    if (!lx_record_holds(record, &pnn_notation))
        return LUDEX_BAD_ARGUMENT;
    *piece = pnn_unpack(piece_of_record(record));
    return LUDEX_OK;
}

static void write_pnn_canonical(ludex_record *record, lx_buffer *out)
{
    lx_put_text(out, lx_text(record, record->root));
}

static void write_pnn_value(ludex_record *record, lx_buffer *out)
{
    static const char *const states[] = {"normal", "enhanced", "diminished"};
    ludex_piece piece = pnn_unpack(piece_of_record(record));
    lx_put_format(out, "{\"letter\":\"%c\",\"side\":\"%s\",\"state\":\"%s\",\"native\":%s", piece.letter,
                  pnn_side_name(piece.side), states[piece.state], piece.native ? "true" : "false");
    if (pnn_is_2026(record))
        lx_put(out, piece.terminal ? ",\"terminal\":true" : ",\"terminal\":false");
    lx_put_char(out, '}');
}

/* The letter's case follows from "side", where that is given. */
static void build_pnn(ludex_record *json, ludex_node value, lx_buffer *out)
{
    static const char *const signs[] = {"", "+", "-"};
    ludex_node state = lx_json_find(json, value, "state", LX_JSON_STRING);
    lx_put(out, signs[lx_json_choice(json, state, "normal|enhanced|diminished")]);
    size_t letter = out->length;
    lx_json_put_leaf(json, lx_json_need(json, value, "letter", LX_JSON_STRING), PNN_LETTER, out);
    ludex_node side = lx_json_find(json, value, "side", LX_JSON_STRING);
    bool second = lx_json_choice(json, side, "first|second");
    if (side && letter < out->length && pnn_match((ludex_text){out->data + letter, 1}))
        out->data[letter] = (char)(second ? out->data[letter] | 0x20 : out->data[letter] & ~0x20);

    ludex_node terminal = lx_json_find(json, value, "terminal", LX_JSON_BOOLEAN);
    lx_json_mark(json, terminal, out);
    lx_put(out, lx_at(json, terminal)->value ? "^" : "");
    ludex_node native = lx_json_find(json, value, "native", LX_JSON_BOOLEAN);
    lx_put(out, native && !lx_at(json, native)->value ? "'" : "");
}

static void write_pnn_explanation(ludex_record *record, lx_buffer *out)
{
    ludex_piece piece = pnn_unpack(piece_of_record(record));
    lx_put_format(out, "%s is a piece of the kind %c. Its letter is %s case, so it is the %s player's.",
                  piece.token, piece.letter & ~0x20, piece.side == LUDEX_FIRST ? "upper" : "lower",
                  pnn_side_name(piece.side));
    pnn_marks marks = {0};
    pnn_note_marks(&marks, piece_of_record(record));
    pnn_explain_marks(out, &marks);
}

const ludex_notation pnn_notation = {
    PNN_FROM_MARKS,
    .parse = parse_pnn,
    .write_canonical = write_pnn_canonical,
    .write_value = write_pnn_value,
    .write_explanation = write_pnn_explanation,
    .build = build_pnn,
    .options = (const lx_option *const[]){&pnn_dialect_option, NULL},
    .extensions = "epin",
};
