#include "board/shapes.h"

#define SHAPE_LIGHT "#fffdf7"
#define SHAPE_DARK "#2b2926"
#define SHAPE_MARKED "#b3261e"

/* The figures are paths and not characters, because fonts differ and some show a pawn as an emoji. */
static const struct chess_figure {
    char letter;
    const char *outline, *detail;
} chess_figures[] = {
    {'k', "M22.5 5h3v3.5H29v3h-3.5v6c7-6 17 0 12 8L33 32l2 8H13l2-8-4.5-6.5c-5-8 5-14 12-8v-6H19v-3h3.5z",
     "M16 32h16M24 20v12"},
    {'q',
     "M13 40l2-8-6-14a2.2 2.2 0 1 1 1.5-.7L17 25l-1-11a2.2 2.2 0 1 1 1.6-.4L21.5 24l1.7-12"
     "a2.2 2.2 0 1 1 1.6 0l1.7 12 3.9-10.4A2.2 2.2 0 1 1 32 14l-1 11 6.5-7.7A2.2 2.2 0 1 1 39 18l-6 14 2 8z",
     "M16 32h16"},
    {'r', "M12 40v-4l4-4V19l-3-3V9h5v4h3.5V9h5v4H30V9h5v7l-3 3v13l4 4v4z", "M17 19h14M17 32h14"},
    {'b',
     "M24 6a2.5 2.5 0 0 0-1.3 4.6C17 15 14 21 19 28l-1 5-6 3v4h24v-4l-6-3-1-5c5-7 2-13-3.7-17.4"
     "A2.5 2.5 0 0 0 24 6z",
     "M20 28h8M19 33h10M24 17v7M21 20h6"},
    {'n', "M15 40c0-8 8-10 9-17-3 2-5 2-8 5-2 2-7 0-6-4l7-10 1-6 4 4c11 0 15 11 15 28z",
     "M18 18l1-1M26 16c5 3 7 10 7 19"},
    {'p', "M24 10a5 5 0 0 0-3.2 8.8L18 22h3c0 6-3 9-6 13v5h18v-5c-3-4-6-7-6-13h3l-2.8-3.2A5 5 0 0 0 24 10z",
     "M17 35h14"},
};

static const struct chess_figure *find_chess_figure(char letter)
{
    for (size_t i = 0; i < LX_COUNT(chess_figures); i++)
        if (chess_figures[i].letter == (letter | 0x20))
            return &chess_figures[i];
    return NULL;
}

static void put_chess_figure(lx_buffer *out, const struct chess_figure *figure, const ludex_piece *piece)
{
    bool first = piece->side == LUDEX_FIRST;
    lx_put_format(out, "<path d=\"%s\" fill=\"%s\" stroke=\"" SHAPE_DARK "\"/>", figure->outline,
                  first ? SHAPE_LIGHT : SHAPE_DARK);
    lx_put_format(out, "<path d=\"%s\" fill=\"none\" stroke=\"%s\"/>", figure->detail,
                  first ? SHAPE_DARK : SHAPE_LIGHT);
    if (!piece->token[1])
        return;
    lx_put(out, "<text x=\"2\" y=\"11\" font-size=\"11\" text-anchor=\"start\" fill=\"" SHAPE_MARKED "\">");
    for (const char *mark = piece->token; *mark; mark++)
        if (*mark != piece->letter)
            lx_put_xml(out, (ludex_text){mark, 1});
    lx_put(out, "</text>");
}

static void put_lettering(lx_buffer *out, const ludex_piece *piece, const char *colour)
{
    static const unsigned sizes[sizeof piece->token] = {0, 21, 17, 14, 11};
    ludex_text token = lx_text_of(piece->token);
    unsigned size = sizes[token.length];
    lx_put_format(out, "<text x=\"24\" y=\"%u\" font-size=\"%u\" fill=\"%s\">", 24 + size / 3, size, colour);
    lx_put_xml(out, token);
    lx_put(out, "</text>");
}

/* NULL unless the piece is one of shogi's. */
static const char *find_kanji(const ludex_piece *piece)
{
    static const char letters[] = "plnsgbrk";
    static const char *const kanji[][2] = {{"歩", "と"}, {"香", "杏"}, {"桂", "圭"}, {"銀", "全"},
                                           {"金", NULL}, {"角", "馬"}, {"飛", "龍"}, {"玉", NULL}};
    const char *found = strchr(letters, piece->letter | 0x20);
    return found ? kanji[found - letters][piece->state == LUDEX_ENHANCED] : NULL;
}

static void put_wedge(lx_buffer *out, const ludex_piece *piece, const char *kanji)
{
    const char *colour = piece->state == LUDEX_ENHANCED ? SHAPE_MARKED : SHAPE_DARK;
    lx_put_format(out, "<path d=\"%s\" fill=\"#fbeecb\" stroke=\"" SHAPE_DARK "\"/>",
                  piece->side == LUDEX_FIRST ? "M24 4l13 6 5 33H6l5-33z" : "M24 44l13-6 5-33H6l5 33z");
    if (kanji)
        lx_put_format(out, "<text x=\"24\" y=\"35\" font-size=\"24\" xml:lang=\"ja\" fill=\"%s\"%s>%s</text>",
                      colour, piece->side == LUDEX_FIRST ? "" : " transform=\"rotate(180 24 24)\"", kanji);
    else
        put_lettering(out, piece, colour);
}

static void put_disc(lx_buffer *out, const ludex_piece *piece, bool is_light)
{
    lx_put_format(out, "<circle cx=\"24\" cy=\"24\" r=\"19\" fill=\"%s\" stroke=\"" SHAPE_DARK "\"/>",
                  is_light ? SHAPE_LIGHT : SHAPE_DARK);
    put_lettering(out, piece, is_light ? SHAPE_DARK : SHAPE_LIGHT);
}

void board_put_shape(lx_buffer *out, board_look look, const ludex_piece *piece, unsigned x, unsigned y)
{
    const struct chess_figure *figure = look == BOARD_CHESS ? find_chess_figure(piece->letter) : NULL;
    lx_put_format(out, "<g transform=\"translate(%u %u)\" font-weight=\"bold\">", x, y);
    if (figure)
        put_chess_figure(out, figure, piece);
    else if (look == BOARD_SHOGI || look == BOARD_KANJI)
        put_wedge(out, piece, look == BOARD_KANJI ? find_kanji(piece) : NULL);
    else
        put_disc(out, piece, (piece->side == LUDEX_FIRST) != (look == BOARD_STONES));
    lx_put(out, "</g>\n");
}
