/* Laying out a position as a picture: the second player's hand, the layers, the first player's hand,
 * and who is to move. */
#include "board/layers.h"
#include "board/shapes.h"

enum {
    PICTURE_MARGIN = 28, /* Around a layer; the labels stand in it. */
    PICTURE_LINE = 24,
    PICTURE_NARROWEST = 5 * BOARD_CELL + 2 * PICTURE_MARGIN,
    PICTURE_ROW_WIDTH = 1600, /* Layers that would pass it start a new row. */
    PICTURE_DIGIT_WIDTH = 9
};

const lx_option board_flip_option = {{"flip", NULL, "draw the board from the second player's side", false},
                                     NULL};

/* The layout runs twice: without `out` to learn the size, and then to draw. */
typedef struct board_picture {
    lx_buffer *out;
    const board_view *view;
    board_shape shape;
    unsigned width, y; /* Everything above `y` has been laid out. */
} board_picture;

static void draw_words(const board_picture *picture, unsigned x, unsigned y, const char *anchor,
                       const char *words, const char *more)
{
    if (!picture->out || !*words)
        return;
    lx_put_format(picture->out, "<text x=\"%u\" y=\"%u\"", x, y);
    if (anchor)
        lx_put_format(picture->out, " text-anchor=\"%s\"", anchor);
    lx_put_char(picture->out, '>');
    lx_put_xml(picture->out, lx_text_of(words));
    lx_put_xml(picture->out, lx_text_of(more));
    lx_put(picture->out, "</text>\n");
}

/* How far the cell of that index, among `count`, is drawn from the left or from the top. */
static unsigned distance_of(const board_picture *picture, unsigned index, unsigned count)
{
    return (picture->view->flipped ? count - 1 - index : index) * BOARD_CELL;
}

/* Draws all the cells as one path; or, on a chessboard, only the dark ones, such as a1. */
static void draw_cells(const board_picture *picture, const board_layer *layer, unsigned x, unsigned y,
                       bool dark)
{
    const char *paint = "fill=\"#e9c98b\" stroke=\"#6b5634\" stroke-width=\"1\"";
    if (picture->view->look == BOARD_CHESS)
        paint = dark ? "fill=\"#b58863\"" : "fill=\"#f0d9b5\"";
    lx_put_format(picture->out, "<path %s d=\"", paint);
    for (unsigned rank = 0; rank < layer->rank_count; rank++)
        for (unsigned file = 0; file < layer->ranks[rank].width; file++)
            if (!dark || (layer->rank_count - rank + file) % 2)
                lx_put_format(picture->out, "M%u %uh%dv%dh-%dz", x + distance_of(picture, file, layer->width),
                              y + distance_of(picture, rank, layer->rank_count), BOARD_CELL, BOARD_CELL,
                              BOARD_CELL);
    lx_put(picture->out, "\"/>\n");
}

/* The last move lies under the pieces, and the other marks over them. */
static void draw_marks(const board_picture *picture, const board_layer *layer, unsigned x, unsigned y,
                       bool under)
{
    static const char *const paints[] = {[BOARD_GREEN] = "#15781b",
                                         [BOARD_RED] = "#b02020",
                                         [BOARD_YELLOW] = "#e68f00",
                                         [BOARD_BLUE] = "#003088",
                                         [BOARD_LAST_MOVE] = "#cdd26a"};
    static const char square[] = "m-24 -24h48v48h-48z"; /* A cell, around its centre. */
    const board_view *view = picture->view;
    for (size_t i = 0; layer->width && i < view->mark_count; i++) {
        const board_mark *mark = &view->marks[i];
        const char *paint = paints[mark->color];
        if (under != (mark->color == BOARD_LAST_MOVE))
            continue;
        unsigned x1 = x + distance_of(picture, mark->from % layer->width, layer->width) + BOARD_CELL / 2;
        unsigned y1 = y + distance_of(picture, mark->from / layer->width, layer->rank_count) + BOARD_CELL / 2;
        unsigned x2 = x + distance_of(picture, mark->to % layer->width, layer->width) + BOARD_CELL / 2;
        unsigned y2 = y + distance_of(picture, mark->to / layer->width, layer->rank_count) + BOARD_CELL / 2;
        if (under)
            lx_put_format(picture->out, "<path fill=\"%s\" opacity=\".75\" d=\"M%u %u%sM%u %u%s\"/>\n", paint,
                          x1, y1, square, x2, y2, square);
        else if (mark->from == mark->to)
            lx_put_format(picture->out,
                          "<circle cx=\"%u\" cy=\"%u\" r=\"%d\" fill=\"none\" stroke=\"%s\" "
                          "stroke-width=\"4\" opacity=\".7\"/>\n",
                          x1, y1, BOARD_CELL / 2 - 2, paint);
        else
            lx_put_format(picture->out,
                          "<marker id=\"head%zu\" orient=\"auto\" overflow=\"visible\"><path fill=\"%s\" "
                          "d=\"M-1.5 -1.7l2.8 1.7l-2.8 1.7z\"/></marker>\n"
                          "<path stroke=\"%s\" stroke-width=\"8\" opacity=\".7\" "
                          "marker-end=\"url(#head%zu)\" d=\"M%u %uL%u %u\"/>\n",
                          i, paint, paint, i, x1, y1, x2, y2);
    }
}

static void draw_piece(const board_picture *picture, ludex_piece piece, unsigned x, unsigned y)
{
    /* A wedge shows its side only by where it points. */
    if (picture->view->flipped && (picture->view->look == BOARD_SHOGI || picture->view->look == BOARD_KANJI))
        piece.side = piece.side == LUDEX_FIRST ? LUDEX_SECOND : LUDEX_FIRST;
    board_put_shape(picture->out, picture->view->look, &piece, x, y);
}

/* Tells a program where the centre of each file and rank is, so that it can take clicks. */
static void name_cells(const board_picture *picture, const board_layer *layer, unsigned x, unsigned y)
{
    lx_put_format(picture->out, "<g data-cell=\"%d\" data-files=\"", BOARD_CELL);
    for (unsigned file = 0; file < layer->width; file++) {
        board_label label = board_file_label(&picture->shape, layer, file);
        lx_put_format(picture->out, "%s%s:%u", file ? " " : "", label.text,
                      x + distance_of(picture, file, layer->width) + BOARD_CELL / 2);
    }
    lx_put(picture->out, "\" data-ranks=\"");
    for (unsigned rank = 0; rank < layer->rank_count; rank++) {
        board_label label = board_rank_label(&picture->shape, layer, rank);
        lx_put_format(picture->out, "%s%s:%u", rank ? " " : "", label.text,
                      y + distance_of(picture, rank, layer->rank_count) + BOARD_CELL / 2);
    }
    lx_put(picture->out, "\"/>\n");
}

/* x and y are the corner of the first cell. */
static void draw_layer(const board_picture *picture, const board_layer *layer, unsigned x, unsigned y)
{
    board_label label = board_layer_label(&picture->shape, layer);
    draw_words(picture, x, y - 8, "start", label.text, "");
    draw_cells(picture, layer, x, y, false);
    if (picture->view->look == BOARD_CHESS)
        draw_cells(picture, layer, x, y, true);

    draw_marks(picture, layer, x, y, true);

    const ludex_piece *cell = layer->cells;
    for (unsigned rank = 0; rank < layer->rank_count; rank++) {
        unsigned top = y + distance_of(picture, rank, layer->rank_count);
        label = board_rank_label(&picture->shape, layer, rank);
        draw_words(picture, x - PICTURE_MARGIN / 2, top + BOARD_CELL / 2 + 5, NULL, label.text, "");
        for (unsigned file = 0; file < layer->ranks[rank].width; file++, cell++)
            if (cell->letter)
                draw_piece(picture, *cell, x + distance_of(picture, file, layer->width), top);
    }
    for (unsigned file = 0; file < layer->width; file++) {
        label = board_file_label(&picture->shape, layer, file);
        draw_words(picture, x + distance_of(picture, file, layer->width) + BOARD_CELL / 2,
                   y + layer->rank_count * BOARD_CELL + 18, NULL, label.text, "");
    }
    draw_marks(picture, layer, x, y, false);
    if (picture->shape.dimensions == 2)
        name_cells(picture, layer, x, y);
}

static void lay_out_layers(board_picture *picture)
{
    unsigned x = 0, top = picture->y;
    for (board_layer layer = {0}; board_next_layer(picture->view, &layer);) {
        unsigned width = layer.width * BOARD_CELL + 2 * PICTURE_MARGIN;
        if (x && (layer.ranks->gap > 2 || x + width > PICTURE_ROW_WIDTH)) {
            x = 0;
            top = picture->y;
        }
        if (picture->out)
            draw_layer(picture, &layer, x + PICTURE_MARGIN, top + PICTURE_MARGIN);
        x += width;
        picture->width = LX_MAX(picture->width, x);
        picture->y = LX_MAX(picture->y, top + layer.rank_count * BOARD_CELL + 2 * PICTURE_MARGIN);
    }
}

static void lay_out_hand(board_picture *picture, ludex_side holder)
{
    const board_view *view = picture->view;
    if (!view->held_count && !view->has_hands)
        return;
    unsigned heading = picture->y += PICTURE_LINE, x = 0;
    for (const ludex_hand_item *item = view->held; item < view->held + view->held_count; item++) {
        if (item->holder != holder)
            continue;
        char count[LX_NUMBER_ROOM + 1] = "";
        if (item->count > 1)
            lx_digits(count, item->count);
        unsigned width = BOARD_CELL + (unsigned)strlen(count) * PICTURE_DIGIT_WIDTH;
        if (!x || x + width > picture->width - PICTURE_MARGIN) {
            x = PICTURE_MARGIN;
            picture->y += BOARD_CELL + 4;
        }
        if (picture->out)
            draw_piece(picture, item->piece, x, picture->y - BOARD_CELL);
        if (picture->out && holder == view->turn)
            lx_put_format(picture->out, "<g data-held=\"%c\" data-x=\"%u\" data-y=\"%u\"/>\n",
                          item->piece.letter & ~0x20, x + BOARD_CELL / 2, picture->y - BOARD_CELL / 2);
        draw_words(picture, x + BOARD_CELL - 4, picture->y - 5, "start", count, "");
        x += width;
    }
    picture->y += !x && view->has_hands ? BOARD_CELL + 4 : 0;
    draw_words(picture, PICTURE_MARGIN, heading, "start", view->players[holder],
               x ? " holds" : " holds nothing");
}

static void lay_out_picture(board_picture *picture)
{
    picture->y = 0;
    lay_out_hand(picture, picture->view->flipped ? LUDEX_FIRST : LUDEX_SECOND);
    lay_out_layers(picture);
    lay_out_hand(picture, picture->view->flipped ? LUDEX_SECOND : LUDEX_FIRST);
    picture->y += PICTURE_LINE;
    draw_words(picture, PICTURE_MARGIN, picture->y, "start", picture->view->players[picture->view->turn],
               " to move");
    picture->y += PICTURE_LINE / 2;
}

void board_put_svg(lx_buffer *out, const board_view *view)
{
    board_picture picture = {NULL, view, board_shape_of(view), PICTURE_NARROWEST, 0};
    /* The layers settle the width, at which the hands wrap. */
    lay_out_layers(&picture);
    lay_out_picture(&picture);

    lx_put_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" "
        "role=\"img\" font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\" fill=\"#444\" "
        "stroke-width=\"1.5\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<title>",
        picture.width, picture.y, picture.width, picture.y);
    lx_put_xml(out, view->title);
    lx_put(out, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    picture.out = out;
    lay_out_picture(&picture);
    lx_put(out, "</svg>");
}
