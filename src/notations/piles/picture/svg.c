/* A picture of a puzzle and its groups. Nothing of the input's text enters it, only numbers. */
#include "notations/piles/order.h"
#include "notations/piles/picture/picture.h"

enum {
    PILES_MOST_DRAWN = 10000,
    PILES_MOST_LAID_OUT = 500,
    PILES_MOST_PAIRS_DRAWN = 5000,
    PILES_MOST_COLOURED = 20000
};
enum { PILES_MARGIN = 14, PILES_LEGEND_WIDTH = 250, PILES_LEGEND_LINE = 22, PILES_LEGEND_TEXT = 14 };

/* ---- Groups ---- */

/* One path element, to which every piece of the group adds. */
static void piles_put_group_path(const piles_picture *picture, const char *attributes,
                                 void (*put)(const piles_picture *, uint32_t))
{
    lx_put_format(picture->out, "<path %s d=\"M0 0", attributes);
    for (size_t i = 0; i < picture->parts.run_count; i++) {
        piles_run run = piles_run_of_key(picture->parts.runs[i]);
        for (uint32_t piece = run.first; piece <= run.last; piece++)
            put(picture, piece);
    }
    lx_put(picture->out, "\"/>\n");
}

/* Hues a golden angle apart never repeat, and keep successive groups distinct. */
static void piles_put_colour(lx_buffer *out, size_t group, double level, double strength)
{
    lx_put_char(out, '#');
    for (int channel = 0; channel < 3; channel++) {
        double wave = piles_on_circle(strength, 0.58 + (double)group * 0.381966 + 1 - channel / 3.0).x;
        lx_put_format(out, "%02x", (unsigned)(level + wave));
    }
}

/* Opens an element whose children are filled with the group's light colour and outlined in its dark one. */
static void piles_open_group(const piles_picture *picture, const char *role, size_t index)
{
    lx_put_format(picture->out, "<g class=\"%s\" fill=\"", role);
    piles_put_colour(picture->out, index, 184, 70);
    lx_put(picture->out, "\" stroke=\"");
    piles_put_colour(picture->out, index, 72, 64);
    lx_put(picture->out, "\">\n");
}

static void piles_draw_fill(const piles_picture *picture, size_t index)
{
    piles_open_group(picture, "group", index);
    if (picture->puzzle->cut == PILES_LISTED) {
        piles_put_group_path(picture, "fill=\"none\" stroke-width=\"9\" stroke-linecap=\"butt\"",
                             piles_put_fused_pairs);
        piles_put_group_path(picture, "stroke-width=\"3\"", piles_put_piece);
    } else {
        /* Slightly transparent, so that a piece of two groups shows both. */
        piles_put_group_path(picture, "fill-opacity=\"0.75\" stroke=\"none\"", piles_put_piece);
    }
    lx_put(picture->out, "</g>\n");
}

static void piles_draw_outline(const piles_picture *picture, size_t index)
{
    if (picture->puzzle->cut == PILES_LISTED)
        return;
    piles_open_group(picture, "outline", index);
    piles_put_group_path(picture, "fill=\"none\" stroke-width=\"3\"", piles_put_free_edges);
    lx_put(picture->out, "</g>\n");
}

/* The group's canonical text, cut short after a whole number. */
static void piles_put_caption(const piles_picture *picture, size_t index)
{
    lx_buffer *out = picture->out;
    lx_put_format(out, "%zu: ", index + 1);
    size_t start = out->length;
    piles_put_group(out, picture->groups, &picture->groups->items[index]);
    if (out->length - start > PILES_LEGEND_TEXT) {
        for (out->length = start + PILES_LEGEND_TEXT;
             out->length > start && out->data[out->length - 1] != '-';)
            out->length--;
        lx_put(out, "\xE2\x80\xA6");
    }
    if (picture->parts.count > 1)
        lx_put_format(out, "<tspan fill=\"#c1121f\" dx=\"6\">%u parts</tspan>", picture->parts.count);
}

static void piles_draw_notes(const piles_picture *picture, size_t index)
{
    lx_buffer *out = picture->out;
    if (picture->parts.count > 1) {
        lx_put(out, "<path class=\"apart\" fill=\"none\" stroke=\"#c1121f\" stroke-width=\"2\" "
                    "stroke-dasharray=\"5 5\" d=\"");
        piles_put_links(picture);
        lx_put(out, "\"/>\n");
    }
    size_t row = index / picture->legend_columns, column = index % picture->legend_columns;
    piles_point corner = {picture->least.x + (double)(column * PILES_LEGEND_WIDTH),
                          picture->most.y + (double)(row * PILES_LEGEND_LINE) + PILES_MARGIN};
    piles_open_group(picture, "legend", index);
    piles_put_point(out, "<path d=\"M", corner);
    piles_put_point(out, "h14v14h-14Z\"/><text transform=\"translate(", corner);
    lx_put(out, ")\" x=\"20\" y=\"12\" fill=\"#222\" stroke=\"none\">Group ");
    piles_put_caption(picture, index);
    lx_put(out, "</text>\n</g>\n");
}

static void piles_draw_groups(piles_picture *picture, void (*draw)(const piles_picture *, size_t))
{
    for (size_t i = 0; i < picture->groups->count; i++) {
        piles_find_parts(&picture->parts, picture->groups, &picture->groups->items[i]);
        draw(picture, i);
    }
}

/* ---- The puzzle ---- */

static void piles_draw_pieces(const piles_picture *picture)
{
    const piles_puzzle *puzzle = picture->puzzle;
    lx_buffer *out = picture->out;
    lx_put(out, "<path class=\"pieces\" fill=\"none\" stroke=\"#a8a59e\" d=\"M0 0");
    for (size_t i = 0; i < puzzle->pair_count; i++) {
        piles_run pair = piles_run_of_key(puzzle->pairs[i]);
        piles_put_line(out, picture->middles[pair.first], picture->middles[pair.last]);
    }
    lx_put(out, "\"/>\n<path class=\"pieces\" fill=\"#f6f4ef\" stroke=\"#a8a59e\" d=\"");
    for (uint32_t piece = 1; piece <= puzzle->pieces; piece++)
        piles_put_piece(picture, piece);
    lx_put(out, "\"/>\n");
}

static void piles_draw_numbers(const piles_picture *picture)
{
    lx_put(picture->out, "<g class=\"numbers\" text-anchor=\"middle\" fill=\"#222\">\n");
    for (uint32_t piece = 1; piece <= picture->puzzle->pieces; piece++) {
        lx_put(picture->out, "<text x=\"");
        piles_put_length(picture->out, picture->middles[piece].x);
        lx_put(picture->out, "\" y=\"");
        piles_put_length(picture->out, picture->middles[piece].y + 4.5);
        lx_put_format(picture->out, "\">%u</text>\n", piece);
    }
    lx_put(picture->out, "</g>\n");
}

static void piles_open_picture(piles_picture *picture)
{
    piles_point least = picture->middles[1], most = least;
    for (uint32_t piece = 2; piece <= picture->puzzle->pieces; piece++) {
        piles_point middle = picture->middles[piece];
        least = (piles_point){LX_MIN(least.x, middle.x), LX_MIN(least.y, middle.y)};
        most = (piles_point){LX_MAX(most.x, middle.x), LX_MAX(most.y, middle.y)};
    }
    double reach = PILES_PITCH * (picture->puzzle->cut == PILES_CONCENTRIC ? 0.65 : 0.58);
    picture->least = least = (piles_point){least.x - reach, least.y - reach};
    picture->most = most = (piles_point){most.x + reach, most.y + reach};

    uint32_t width = (uint32_t)(most.x - least.x) + 1;
    width = picture->groups->count ? LX_MAX(width, PILES_LEGEND_WIDTH) : width;
    picture->legend_columns = LX_MAX(width / PILES_LEGEND_WIDTH, 1);
    size_t rows = (picture->groups->count + picture->legend_columns - 1) / picture->legend_columns;
    size_t height =
        (size_t)(most.y - least.y) + 1 + rows * PILES_LEGEND_LINE + (rows ? 3U : 2U) * PILES_MARGIN;
    width += 2 * PILES_MARGIN;
    lx_put_format(
        picture->out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%zu\" viewBox=\"0 0 %u %zu\" "
        "font-family=\"sans-serif\" font-size=\"13\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
        "<title>A puzzle of %u pieces</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
        width, height, width, height, picture->puzzle->pieces);
    piles_put_point(picture->out, "<g transform=\"translate(",
                    (piles_point){PILES_MARGIN - least.x, PILES_MARGIN - least.y});
    lx_put(picture->out, ")\">\n");
}

/* Why the record cannot be drawn, or NULL. */
static const char *piles_why_not_drawable(const piles_puzzle *puzzle, const piles_groups *groups)
{
    if (!puzzle)
        return "groups can only be drawn on a puzzle";
    if (puzzle->cut == PILES_LISTED &&
        (puzzle->pieces > PILES_MOST_LAID_OUT || puzzle->pair_count > PILES_MOST_PAIRS_DRAWN))
        return "the picture of an adjacency list is limited to 500 pieces and 5,000 pairs";
    if (puzzle->pieces > PILES_MOST_DRAWN)
        return "a picture is limited to 10,000 pieces";
    size_t coloured = 0;
    for (size_t i = 0; i < groups->count; i++)
        coloured += groups->items[i].size;
    return coloured > PILES_MOST_COLOURED ? "the groups of a picture are limited to 20,000 pieces in all"
                                          : NULL;
}

static bool piles_find_middles(ludex_record *record, piles_picture *picture)
{
    const piles_puzzle *puzzle = picture->puzzle;
    picture->middles = lx_take(record, puzzle->pieces + 1, sizeof *picture->middles);
    if (!picture->middles)
        return false;
    if (puzzle->cut == PILES_LISTED)
        return piles_lay_out(record, puzzle, picture->middles);
    for (uint32_t piece = 1; piece <= puzzle->pieces; piece++)
        picture->middles[piece] = piles_shape_of(puzzle, piece).middle;
    return true;
}

void piles_write_svg(ludex_record *record, lx_buffer *out)
{
    piles_picture picture = {
        .out = out, .puzzle = piles_puzzle_of(record), .groups = piles_groups_of(record)};
    if (!picture.groups)
        return;
    const char *reason = piles_why_not_drawable(picture.puzzle, picture.groups);
    if (reason) {
        lx_report_span(record, &lx_cannot_express, 0, record->length, "%s", reason);
        if (!picture.puzzle)
            lx_hint(record, "name one, as with the option `puzzle=rect:3x4`");
        return;
    }
    if (!piles_find_middles(record, &picture) || !piles_parts_init(&picture.parts, record, picture.groups))
        return;
    piles_open_picture(&picture);
    piles_draw_pieces(&picture);
    piles_draw_groups(&picture, piles_draw_fill);
    piles_draw_groups(&picture, piles_draw_outline);
    piles_draw_groups(&picture, piles_draw_notes);
    piles_draw_numbers(&picture);
    lx_put(out, "</g>\n</svg>");
}
