/* Parsing one text, and what can be asked of its record. */
#include "host.h"

void js_put_diagnostic(const ludex_diagnostic *diagnostic)
{
    host_open_object(NULL);
    host_put_string("severity", diagnostic->severity == LUDEX_ERROR ? "error" : "warning");
    host_put_string("code", diagnostic->code);
    host_put_string("message", diagnostic->message);
    host_put_string("hint", diagnostic->hint);
    host_put_number("line", (double)diagnostic->line);
    host_put_number("column", (double)diagnostic->column);
    host_put_number("offset", (double)diagnostic->offset);
    host_put_number("length", (double)diagnostic->length);
    host_put_string("excerpt", diagnostic->excerpt);
    host_close();
}

ludex_status js_describe_record(ludex_record *record)
{
    host_put_flag("valid", ludex_record_is_valid(record));
    host_put_number("number", (double)ludex_record_number(record));
    host_put_number("line", (double)ludex_record_line(record));
    host_put_number("offset", (double)ludex_record_offset(record));
    host_put_number("textAddress", (uintptr_t)ludex_record_text(record).data);
    host_put_number("textLength", (double)ludex_record_text(record).length);
    bool assumed;
    const char *encoding = ludex_record_encoding(record, &assumed);
    host_put_string("assumedEncoding", assumed ? encoding : NULL);
    host_open_list("diagnostics");
    for (size_t i = 0; i < ludex_record_diagnostic_count(record); i++)
        js_put_diagnostic(ludex_record_diagnostic(record, i));
    host_close();
    return LUDEX_OK;
}

/* An invalid record is an answer too. */
FOR_HOST ludex_status js_parse(ludex_parser *parser, const char *text, size_t length)
{
    ludex_record *record;
    ludex_status status = ludex_parse(parser, text, length, &record);
    host_put_number("record", (uintptr_t)record);
    host_put_flag("valid", status == LUDEX_OK);
    return record ? LUDEX_OK : status;
}

FOR_HOST ludex_status js_write(ludex_record *record, ludex_form form)
{
    ludex_text text;
    ludex_status status = ludex_write(record, form, &text);
    host_put_text("text", text.data, text.length);
    return status;
}

FOR_HOST ludex_status js_apply(ludex_record *move, const ludex_record *position, ludex_squares squares)
{
    ludex_text text = {"", 0};
    ludex_status status = ludex_pmn_apply(move, position, squares, &text);
    host_put_text("text", text.data, text.length);
    return status;
}

FOR_HOST ludex_status js_legal_moves(ludex_record *record)
{
    ludex_text moves;
    ludex_status status = ludex_legal_moves(record, &moves);
    host_put_text("text", moves.data, moves.length);
    return status;
}

FOR_HOST ludex_status js_count(const ludex_record *record)
{
    ludex_counts counts = {0};
    ludex_status status = ludex_game_counts(record, &counts);
    host_put_number("moves", counts.moves);
    host_put_number("ply", (double)counts.ply);
    host_put_number("positions", (double)counts.positions);
    return status;
}

/* A node's span, in bytes from the start of the record's text. */
FOR_HOST ptrdiff_t js_node_offset(const ludex_record *record, ludex_node node)
{
    return ludex_node_text(record, node).data - ludex_record_text(record).data;
}

FOR_HOST size_t js_node_length(const ludex_record *record, ludex_node node)
{
    return ludex_node_text(record, node).length;
}

static void put_optional(const char *key, bool present, double number)
{
    if (present)
        host_put_number(key, number);
    else
        host_put_string(key, NULL);
}

void js_put_move(const ludex_move *move)
{
    host_put_number("ply", (double)move->ply);
    host_put_number("number", move->number);
    host_put_number("depth", move->depth);
    host_put_string("side", move->side == LUDEX_FIRST ? "first" : "second");
    host_put_text("san", move->san.data, move->san.length);
    host_put_text("uci", move->uci.data, move->uci.length);
    host_put_text("fen", move->fen.data, move->fen.length);
    host_put_text("comment", move->comment.data, move->comment.length);
    host_open_list("nags");
    for (size_t i = 0; i < move->nag_count; i++)
        host_put_number(NULL, move->nags[i]);
    host_close();
    put_optional("clock", move->has_clock, move->clock);
    put_optional("eval", move->has_eval, move->eval);
    put_optional("mate", move->has_mate, move->mate);
}

static ludex_status put_move(void *record, const ludex_move *move)
{
    host_open_object(NULL);
    js_put_move(move);
    host_put_number("offset", move->node ? (double)js_node_offset(record, move->node) : 0);
    host_put_number("length", (double)js_node_length(record, move->node));
    host_close();
    return LUDEX_OK;
}

FOR_HOST ludex_status js_walk(ludex_record *record, bool variations)
{
    unsigned flags = LUDEX_WALK_POSITIONS | (variations ? LUDEX_WALK_VARIATIONS : 0);
    host_open_list("moves");
    ludex_status status = ludex_game_walk(record, flags, put_move, record);
    host_close();
    return status;
}
