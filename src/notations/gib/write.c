/* A game of GIB as SGF, and its value, which is that game's. */
#include "notations/gib/gib.h"

static void put_root(ludex_record *record, lx_buffer *out)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    for (size_t i = 0; i < count; i++) {
        lx_put_text(out, tags[i].name);
        lx_put_char(out, '[');
        sgf_put_escaped(out, tags[i].value);
        lx_put_char(out, ']');
    }
    for (uint32_t i = 0; i < gib_handicap_of(record); i++) {
        lx_put(out, i ? "" : "AB");
        go_put_place(out, gib_handicap_place(record, i));
    }
}

static void put_moves(ludex_record *record, lx_buffer *out)
{
    enum { MOVES_IN_LINE = 13 };
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, LX_NO_POSITIONS))
        return;
    for (ludex_node move; lx_walk_next_move(&walk, &move); lx_walk_play(&walk, move, out, NULL))
        lx_put(out, walk.line->ply % MOVES_IN_LINE ? ";" : "\n;");
    lx_put_char(out, ')');
}

void gib_write_sgf(ludex_record *record, lx_buffer *out)
{
    lx_put(out, "(;GM[1]FF[4]");
    lx_put_declaration(out, record, &sgf_charset);
    put_root(record, out);
    put_moves(record, out);
    record->advice =
        "SGF gets the players, result, komi, date, place, times and moves; GIB's other fields are dropped";
}

void gib_write_value(ludex_record *record, lx_buffer *out)
{
    lx_buffer text = {.allocator = record->allocator};
    ludex_parser *parser;
    ludex_record *game;
    ludex_text sgf, value;
    lx_put(&text, "(;");
    put_root(record, &text);
    put_moves(record, &text);
    ludex_status status = ludex_parser_new(&parser, &sgf_notation, record->allocator);
    if (status == LUDEX_OK && !record->outline->checked)
        status = ludex_parser_set(parser, lx_syntax_only_option.about.name, NULL);
    if (status == LUDEX_OK && (status = lx_buffer_finish(&text, &sgf)) == LUDEX_OK)
        status = ludex_parse(parser, sgf.data, sgf.length, &game);
    if (status == LUDEX_OK && (status = ludex_write(game, LUDEX_FORM_VALUE, &value)) == LUDEX_OK)
        lx_put_text(out, value);
    record->out_of_memory |= status == LUDEX_NO_MEMORY;
    if (status == LUDEX_INVALID)
        lx_report_span(record, &lx_cannot_express, 0, 0, "SGF cannot hold this game's fields");
    ludex_parser_free(parser);
    lx_buffer_free(&text);
}

void gib_refuse_writing(ludex_record *record, LX_UNUSED lx_buffer *out)
{
    lx_report_span(record, &lx_cannot_express, 0, 0, "GIB is only read, never written");
    lx_hint(record, "convert the game to sgf first");
}
