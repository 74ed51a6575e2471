#include "board/goban.h"

enum {
    GOBAN_PITCH = 30,
    GOBAN_RADIUS = 14,
    GOBAN_MARGIN = 44, /* From the edge of the wood to the outer lines; the coordinates stand in it. */
    GOBAN_CAPTION = 32,
    GOBAN_NARROWEST = 320
};

static const char goban_wood[] = "#e3b866", goban_ink[] = "#1b1b1b", goban_shell[] = "#fafaf5";

static bool is_corner_line(unsigned line, unsigned count)
{
    unsigned inset = count >= 12 ? 3 : 2;
    return count >= 7 && (line == inset || line == count - 1 - inset);
}

/* Only the larger boards have star points on their sides. */
static bool is_star_point(const go_position *position, unsigned column, unsigned row)
{
    bool corner_column = is_corner_line(column, position->columns),
         corner_row = is_corner_line(row, position->rows);
    bool middle_column = 2 * column + 1 == position->columns, middle_row = 2 * row + 1 == position->rows;
    unsigned shorter = LX_MIN(position->columns, position->rows);
    if (shorter >= 15)
        return (corner_column || middle_column) && (corner_row || middle_row);
    return (corner_column && corner_row) || (shorter >= 5 && middle_column && middle_row);
}

/* ---- Text ---- */

static char diagram_sign(const go_position *position, unsigned column, unsigned row)
{
    switch (position->points[go_point_at(column, row)]) {
    case GO_BLACK: return 'X';
    case GO_WHITE: return 'O';
    default: return is_star_point(position, column, row) ? '+' : '.';
    }
}

void goban_put_diagram(lx_buffer *out, const goban_view *view)
{
    const go_position *position = view->position;
    go_name last_column = go_column_name(position->columns - 1);
    size_t width = strlen(last_column.text);
    for (unsigned row = 0; row < position->rows; row++) {
        lx_put_format(out, "%2u ", position->rows - row);
        for (unsigned column = 0; column < position->columns; column++) {
            go_point point = go_point_at(column, row);
            bool after_last = column && point - 1 == view->last_move;
            lx_put_repeated(out, ' ', width - after_last - (point == view->last_move));
            lx_put(out, point == view->last_move ? "(" : "");
            lx_put_char(out, diagram_sign(position, column, row));
            lx_put(out, point == view->last_move ? ")" : "");
        }
        lx_put_char(out, '\n');
    }
    lx_put(out, "   ");
    for (unsigned column = 0; column < position->columns; column++) {
        go_name name = go_column_name(column);
        lx_put_format(out, " %*s", (int)width, name.text);
    }
}

/* ---- SVG ---- */

typedef struct goban_spot {
    unsigned x, y;
} goban_spot;

static goban_spot spot_of(const goban_view *view, unsigned column, unsigned row)
{
    const go_position *position = view->position;
    return (goban_spot){GOBAN_MARGIN +
                            GOBAN_PITCH * (view->flipped ? position->columns - 1 - column : column),
                        GOBAN_MARGIN + GOBAN_PITCH * (view->flipped ? position->rows - 1 - row : row)};
}

static void draw_disc(lx_buffer *out, goban_spot at, unsigned radius, const char *fill, const char *stroke)
{
    lx_put_format(out, "<circle cx=\"%u\" cy=\"%u\" r=\"%u\" fill=\"%s\" stroke=\"%s\"/>\n", at.x, at.y,
                  radius, fill, stroke);
}

static void draw_grid(lx_buffer *out, const goban_view *view)
{
    const go_position *position = view->position;
    unsigned width = GOBAN_PITCH * (position->columns - 1), height = GOBAN_PITCH * (position->rows - 1);
    lx_put_format(out, "<path stroke=\"%s\" stroke-linecap=\"square\" d=\"", goban_ink);
    for (unsigned column = 0; column < position->columns; column++)
        lx_put_format(out, "M%u %dv%u", GOBAN_MARGIN + GOBAN_PITCH * column, GOBAN_MARGIN, height);
    for (unsigned row = 0; row < position->rows; row++)
        lx_put_format(out, "M%d %uh%u", GOBAN_MARGIN, GOBAN_MARGIN + GOBAN_PITCH * row, width);
    lx_put(out, "\"/>\n");
    for (unsigned far = 0; far < 2; far++) {
        for (unsigned column = 0; column < position->columns; column++) {
            go_name name = go_column_name(column);
            lx_put_format(out, "<text x=\"%u\" y=\"%u\">%s</text>\n", spot_of(view, column, 0).x,
                          far ? height + GOBAN_MARGIN + 32 : GOBAN_MARGIN - 23, name.text);
        }
        for (unsigned row = 0; row < position->rows; row++)
            lx_put_format(out, "<text x=\"%u\" y=\"%u\">%u</text>\n",
                          far ? width + GOBAN_MARGIN + 28 : GOBAN_MARGIN - 28, spot_of(view, 0, row).y + 5,
                          position->rows - row);
    }
}

/* As in a picture of a board of cells, for a program that takes clicks. */
static void name_points(lx_buffer *out, const goban_view *view)
{
    const go_position *position = view->position;
    lx_put_format(out, "<g data-cell=\"%d\" data-files=\"", GOBAN_PITCH);
    for (unsigned column = 0; column < position->columns; column++) {
        go_name name = go_column_name(column);
        lx_put_format(out, "%s%s:%u", column ? " " : "", name.text, spot_of(view, column, 0).x);
    }
    lx_put(out, "\" data-ranks=\"");
    for (unsigned row = 0; row < position->rows; row++)
        lx_put_format(out, "%s%u:%u", row ? " " : "", position->rows - row, spot_of(view, 0, row).y);
    lx_put(out, "\"/>\n");
}

static void draw_mark(lx_buffer *out, goban_spot at, const goban_mark *mark, const char *color)
{
    static const char *const outlines[] = {[GOBAN_CIRCLE] = "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
                                           [GOBAN_CROSS] = "m-6-6l12 12m0-12l-12 12",
                                           [GOBAN_SQUARE] = "m-6-6h12v12h-12z",
                                           [GOBAN_TRIANGLE] = "m0-9l8 14h-16z"};
    if (mark->sign != GOBAN_LABEL) {
        lx_put_format(out, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"2\" d=\"M%u %u%s\"/>\n", color,
                      at.x, at.y, outlines[mark->sign]);
        return;
    }
    lx_put_format(out, "<text x=\"%u\" y=\"%u\" fill=\"%s\" font-weight=\"bold\">", at.x, at.y + 5, color);
    lx_put_xml(out, mark->label);
    lx_put(out, "</text>\n");
}

static void draw_point(lx_buffer *out, const goban_view *view, unsigned column, unsigned row)
{
    go_point point = go_point_at(column, row);
    go_stone stone = view->position->points[point];
    const goban_mark *mark = view->marks ? view->marks[point] : NULL;
    goban_spot at = spot_of(view, column, row);
    if (stone != GO_EMPTY)
        draw_disc(out, at, GOBAN_RADIUS, stone == GO_BLACK ? goban_ink : goban_shell, goban_ink);
    else if (mark)
        draw_disc(out, at, GOBAN_RADIUS - 4, goban_wood, "none");
    else if (is_star_point(view->position, column, row))
        draw_disc(out, at, 3, goban_ink, "none");
    /* The last move is red: its own mark, or else a dot. */
    static const char red[] = "#e0352b";
    const char *contrast = stone == GO_BLACK ? goban_shell : goban_ink;
    if (mark)
        draw_mark(out, at, mark, point == view->last_move ? red : contrast);
    else if (point == view->last_move)
        draw_disc(out, at, 5, red, "none");
}

void goban_put_svg(lx_buffer *out, const goban_view *view)
{
    const go_position *position = view->position;
    unsigned wood_width = GOBAN_PITCH * (position->columns - 1) + 2 * GOBAN_MARGIN;
    unsigned wood_height = GOBAN_PITCH * (position->rows - 1) + 2 * GOBAN_MARGIN;
    unsigned width = LX_MAX(wood_width, GOBAN_NARROWEST), height = wood_height + GOBAN_CAPTION;
    lx_put_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" "
        "role=\"img\" font-family=\"sans-serif\" font-size=\"13\" text-anchor=\"middle\" "
        "fill=\"#4a3a1a\">\n<title>",
        width, height, width, height);
    lx_put_xml(out, view->title);
    lx_put_format(out,
                  "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<rect width=\"%u\" "
                  "height=\"%u\" fill=\"%s\"/>\n",
                  wood_width, wood_height, goban_wood);
    draw_grid(out, view);
    name_points(out, view);
    for (unsigned row = 0; row < position->rows; row++)
        for (unsigned column = 0; column < position->columns; column++)
            draw_point(out, view, column, row);
    lx_put_format(out,
                  "<text x=\"8\" y=\"%u\" text-anchor=\"start\" fill=\"#444\">%s to move. Captures: Black ",
                  wood_height + 21, go_side_name(position->turn));
    lx_put_number(out, position->captures[LUDEX_FIRST]);
    lx_put(out, ", White ");
    lx_put_number(out, position->captures[LUDEX_SECOND]);
    lx_put(out, "</text>\n</svg>");
}
