#include "io/writing/collection.h"

#include <string.h>

static const char *line_end_of(ludex_text text)
{
    const char *newline = memchr(text.data, '\n', text.length);
    return newline && newline > text.data && newline[-1] == '\r' ? "\r\n" : "\n";
}

static ludex_text text_if(bool wanted, const char *string)
{
    return wanted ? (ludex_text){string, strlen(string)} : (ludex_text){"", 0};
}

void io_join_game(io_collection *collection, ludex_text game, const ludex_edges *edges,
                  ludex_text pieces[IO_GAME_PIECES])
{
    const char *separator = collection->last_edges.separators[edges->has_header];
    pieces[0] = text_if(separator, separator);
    bool needs_line_end = pieces[0].length && pieces[0].data[pieces[0].length - 1] != '\n';
    pieces[1] = text_if(needs_line_end, collection->line_end);
    pieces[2] = text_if(needs_line_end && collection->last_edges.paragraph, collection->line_end);
    *collection = (io_collection){*edges, line_end_of(game)};
    pieces[3] = game;
    pieces[4] = text_if(true, collection->line_end);
    pieces[5] = text_if(edges->paragraph, collection->line_end);
}

ludex_edges io_canonical_edges(const ludex_notation *notation)
{
    const char *separator = ludex_notation_separator(notation, 0);
    return (ludex_edges){.separators = {separator, separator}};
}
