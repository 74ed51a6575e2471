/* threads FILE: writes the last position of each game in a PGN file, which may be compressed.
 * Four threads play the games, and the lines still come out in order. It needs ludex-io. */
#include <inttypes.h>
#include <stdio.h>

#include "ludex.h"

/* On several threads at once, each with its own parser. */
static ludex_status convert(void *context, unsigned thread, ludex_record *game, ludex_text *output)
{
    (void)context;
    (void)thread;
    ludex_status status = ludex_write(game, LUDEX_FORM_CONVERTED, output);
    return status == LUDEX_INVALID ? LUDEX_OK : status; /* A bad game must not stop the job. */
}

/* One game at a time and in order, so it needs no lock. */
static ludex_status print(void *context, ludex_record *game, ludex_text output)
{
    (void)context;
    const ludex_diagnostic *error = ludex_record_error(game);
    if (error)
        printf("%" PRIu64 ": line %" PRIu64 ": %s\n", ludex_record_number(game), error->line, error->message);
    else
        printf("%" PRIu64 ": %.*s\n", ludex_record_number(game), (int)output.length, output.data);
    return LUDEX_OK;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: threads FILE\n", stderr);
        return 2;
    }
    ludex_reader *reader;
    if (ludex_reader_open_file(&reader, argv[1], NULL) != LUDEX_OK) {
        perror(argv[1]);
        return 2;
    }
    ludex_job job = {.size = sizeof job, .threads = 4, .work = convert, .deliver = print};
    ludex_parser *parser;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("pgn"), NULL);
    if (status == LUDEX_OK)
        status = ludex_parser_set(parser, "to", "fen");
    if (status == LUDEX_OK)
        status = ludex_reader_run(reader, parser, &job);

    if (status != LUDEX_OK) {
        const char *reason = ludex_reader_error(reader);
        (void)fprintf(stderr, "%s: %s\n", argv[1], *reason ? reason : ludex_status_text(status));
    }
    ludex_parser_free(parser);
    ludex_reader_close(reader);
    return status == LUDEX_OK ? 0 : 2;
}
