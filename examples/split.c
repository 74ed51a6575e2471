/* Writes the valid games of a PGN file into a file for each value of a column, and lists those files.
 *
 *     split games.pgn 'by-opening/{ECO}.pgn'
 */
#include <inttypes.h>
#include <stdio.h>

#include "ludex.h"

static ludex_status add_games(ludex_splitter *splitter, const char *path)
{
    ludex_parser *parser;
    ludex_reader *reader = NULL;
    ludex_record *game;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("pgn"), NULL);
    if (status == LUDEX_OK)
        status = ludex_reader_open_file(&reader, path, NULL);
    while (status == LUDEX_OK && (status = ludex_reader_next(reader, parser, &game)) == LUDEX_OK) {
        if (ludex_record_is_valid(game))
            status = ludex_splitter_add(splitter, game, path, NULL);
        else
            (void)fprintf(stderr, "left out: %s\n", ludex_record_error(game)->message);
    }
    ludex_reader_close(reader);
    ludex_parser_free(parser);
    return status == LUDEX_END ? LUDEX_OK : status;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fputs("usage: split FILE TEMPLATE\n", stderr);
        return 2;
    }
    ludex_splitter *splitter;
    ludex_status status = ludex_splitter_new(&splitter, NULL);
    if (status == LUDEX_OK)
        status = ludex_splitter_begin(splitter, argv[2], 0);
    if (status == LUDEX_OK)
        status = ludex_splitter_protect(splitter, argv[1]);
    if (status == LUDEX_OK)
        status = add_games(splitter, argv[1]);
    if (status == LUDEX_OK)
        status = ludex_splitter_finish(splitter);

    const char *path, *words = ludex_splitter_error(splitter);
    uint64_t games;
    for (size_t i = 0; status == LUDEX_OK && (path = ludex_splitter_file(splitter, i, &games)); i++)
        printf("%s %" PRIu64 "\n", path, games);
    if (status != LUDEX_OK)
        (void)fprintf(stderr, "%s\n", *words ? words : ludex_status_text(status));
    ludex_splitter_free(splitter);
    return status != LUDEX_OK;
}
