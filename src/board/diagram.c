/* A board in text. */
#include "board/layers.h"

/* Writes at given columns, so that no line ends in blanks. */
typedef struct diagram_pen {
    lx_buffer *out;
    size_t column;
    size_t margin, pitch; /* The column of the first file's letters, and the distance to the next. */
} diagram_pen;

static void pen_write(diagram_pen *pen, size_t column, const char *text)
{
    if (!*text)
        return;
    lx_put_repeated(pen->out, ' ', column - pen->column);
    lx_put(pen->out, text);
    pen->column = column + strlen(text);
}

static void pen_new_line(diagram_pen *pen)
{
    lx_put_char(pen->out, '\n');
    pen->column = 0;
}

static size_t sign_width(const ludex_piece *piece)
{
    return piece->letter && piece->token[0] != piece->letter;
}

/* Letters line up under one another, with room for the widest sign, marks and label of any layer. */
static diagram_pen pen_for(lx_buffer *out, const board_view *view, const board_shape *shape)
{
    size_t sign = 0, rest = 1, rank_label = 0;
    for (board_layer layer = {0}; board_next_layer(view, &layer);) {
        for (const ludex_piece *cell = layer.cells; cell < layer.cells + layer.cell_count; cell++) {
            sign = LX_MAX(sign, sign_width(cell));
            rest = LX_MAX(rest, strlen(cell->token) - sign_width(cell));
        }
        for (unsigned file = 0; file < layer.width; file++) {
            board_label label = board_file_label(shape, &layer, file);
            rest = LX_MAX(rest, strlen(label.text));
        }
        for (unsigned rank = 0; rank < layer.rank_count; rank++) {
            board_label label = board_rank_label(shape, &layer, rank);
            rank_label = LX_MAX(rank_label, strlen(label.text));
        }
    }
    return (diagram_pen){out, 0, rank_label + 2 + sign, sign + rest + 1};
}

static void put_diagram_layer(diagram_pen *pen, const board_shape *shape, const board_layer *layer)
{
    const ludex_piece *cell = layer->cells;
    for (unsigned rank = 0; rank < layer->rank_count; rank++) {
        if (rank)
            pen_new_line(pen);
        board_label label = board_rank_label(shape, layer, rank);
        pen_write(pen, 0, label.text);
        for (unsigned file = 0; file < layer->ranks[rank].width; file++, cell++)
            pen_write(pen, pen->margin + file * pen->pitch - sign_width(cell),
                      cell->letter ? cell->token : ".");
    }
    for (unsigned file = 0; file < layer->width; file++) {
        board_label label = board_file_label(shape, layer, file);
        if (file == 0 && *label.text)
            pen_new_line(pen);
        pen_write(pen, pen->margin + file * pen->pitch, label.text);
    }
}

static void put_diagram_hand(lx_buffer *out, const board_view *view, ludex_side holder)
{
    size_t count = 0, written = 0;
    for (size_t i = 0; i < view->held_count; i++)
        count += view->held[i].holder == holder;
    lx_put_format(out, "\n%s holds %s", view->players[holder], count ? "" : "nothing");
    for (size_t i = 0; i < view->held_count; i++) {
        if (view->held[i].holder != holder)
            continue;
        lx_put_list_separator(out, written++, count);
        lx_put_format(out, "%u %s", (unsigned)view->held[i].count, view->held[i].piece.token);
    }
    lx_put_char(out, '.');
}

void board_put_diagram(lx_buffer *out, const board_view *view)
{
    board_shape shape = board_shape_of(view);
    diagram_pen pen = pen_for(out, view, &shape);
    for (board_layer layer = {0}; board_next_layer(view, &layer);) {
        for (unsigned i = 0; i < layer.ranks->gap; i++)
            pen_new_line(&pen);
        board_label label = board_layer_label(&shape, &layer);
        if (*label.text) {
            lx_put(out, label.text);
            pen_new_line(&pen);
        }
        put_diagram_layer(&pen, &shape, &layer);
    }
    if (view->held_count) {
        lx_put_char(out, '\n');
        put_diagram_hand(out, view, LUDEX_FIRST);
        put_diagram_hand(out, view, LUDEX_SECOND);
    }
}
