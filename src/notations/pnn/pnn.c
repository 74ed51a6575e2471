#include "notations/pnn/pnn.h"

#include "pnn_grammar.h"

const lx_option pnn_dialect_option = {{"dialect", "2025|2026", "which year's rules to follow", false}, NULL};

void pnn_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    if (mistake->token == PNN_T_LETTER && mistake->previous == PNN_T_LETTER)
        lx_hint(scanner->record, "a piece is one letter");
}

static ludex_node parse_pnn(ludex_record *record)
{
    return lx_parse_span(record, &pnn_grammar, 0, record->length);
}

static ludex_piece piece_of(const ludex_record *record)
{
    ludex_piece piece = {.native = true};
    memcpy(piece.token, record->text, record->length);
    LX_FOR_CHILDREN (part, record, record->root) {
        char mark = *lx_text(record, part).data;
        switch (lx_at(record, part)->kind) {
        case PNN_SIGN: piece.state = mark == '+' ? LUDEX_ENHANCED : LUDEX_DIMINISHED; break;
        case PNN_TERMINAL: piece.terminal = true; break;
        case PNN_FOREIGN: piece.native = false; break;
        default: piece.letter = mark;
        }
    }
    piece.side = piece.letter >= 'a' ? LUDEX_SECOND : LUDEX_FIRST;
    return piece;
}

ludex_status ludex_pnn_piece(const ludex_record *record, ludex_piece *piece)
{
    if (!lx_record_holds(record, &pnn_notation))
        return LUDEX_BAD_ARGUMENT;
    *piece = piece_of(record);
    return LUDEX_OK;
}

static const char *const state_names[] = {"normal", "enhanced", "diminished"};

static void write_pnn_canonical(ludex_record *record, lx_buffer *out)
{
    lx_put_text(out, lx_text(record, record->root));
}

static void write_pnn_value(ludex_record *record, lx_buffer *out)
{
    ludex_piece piece = piece_of(record);
    lx_put_format(out, "{\"letter\":\"%c\",\"side\":\"%s\",\"state\":\"%s\",\"native\":%s", piece.letter,
                  piece.side == LUDEX_FIRST ? "first" : "second", state_names[piece.state],
                  piece.native ? "true" : "false");
    if (pnn_is_2026(record))
        lx_put(out, piece.terminal ? ",\"terminal\":true" : ",\"terminal\":false");
    lx_put_char(out, '}');
}

static void write_pnn_explanation(ludex_record *record, lx_buffer *out)
{
    ludex_piece piece = piece_of(record);
    lx_put_format(out, "The %s player's piece %c, in its %s state.",
                  piece.side == LUDEX_FIRST ? "first" : "second", piece.letter, state_names[piece.state]);
}

const ludex_notation pnn_notation = {
    .name = "pnn",
    .summary = "one piece of any game",
    .example = "+R'",
    .kinds = (const char *const[]){PNN_KINDS(LX_KIND_NAME)},
    .parse = parse_pnn,
    .write_canonical = write_pnn_canonical,
    .write_value = write_pnn_value,
    .write_explanation = write_pnn_explanation,
    .options = (const lx_option *const[]){&pnn_dialect_option, NULL},
};
