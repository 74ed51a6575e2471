/* embed NOTATION FILE: counts a file's records, and says what is wrong with the invalid ones.
 * It reads through stdio, so it needs libludex or the amalgamation and nothing else. */
#include <inttypes.h>
#include <stdio.h>

#include "ludex.h"

static ludex_status read_stream(void *stream, char *buffer, size_t capacity, size_t *length)
{
    *length = fread(buffer, 1, capacity, stream);
    return ferror(stream) ? LUDEX_IO_ERROR : LUDEX_OK;
}

static ludex_status count_records(ludex_reader *reader, ludex_parser *parser, const char *path)
{
    uint64_t records = 0, invalid = 0;
    ludex_record *record;
    ludex_status status;
    while ((status = ludex_reader_next(reader, parser, &record)) == LUDEX_OK) {
        records++;
        invalid += !ludex_record_is_valid(record);
        const ludex_diagnostic *error = ludex_record_error(record);
        if (error)
            (void)fprintf(stderr, "%s:%" PRIu64 ":%" PRIu64 ": %s\n", path, error->line, error->column,
                          error->message);
    }
    if (status != LUDEX_END)
        return status;
    printf("%" PRIu64 " records, %" PRIu64 " invalid\n", records, invalid);
    return invalid ? LUDEX_INVALID : LUDEX_OK;
}

int main(int argc, char **argv)
{
    const ludex_notation *notation = argc == 3 ? ludex_notation_find(argv[1]) : NULL;
    if (!notation) {
        (void)fputs("usage: embed NOTATION FILE\nnotations:", stderr);
        for (size_t i = 0; (notation = ludex_notation_at(i)); i++)
            (void)fprintf(stderr, " %s", ludex_notation_name(notation));
        (void)fputs("\n", stderr);
        return 2;
    }
    FILE *stream = fopen(argv[2], "rb");
    if (!stream) {
        perror(argv[2]);
        return 2;
    }

    ludex_source source = {.size = sizeof source, .context = stream, .read = read_stream};
    ludex_parser *parser;
    ludex_reader *reader = NULL;
    ludex_status status = ludex_parser_new(&parser, notation, NULL);
    if (status == LUDEX_OK)
        status = ludex_reader_open_source(&reader, &source, NULL);
    if (status == LUDEX_OK)
        status = count_records(reader, parser, argv[2]);
    ludex_reader_close(reader);
    ludex_parser_free(parser);
    (void)fclose(stream);

    if (status == LUDEX_OK || status == LUDEX_INVALID)
        return status == LUDEX_INVALID;
    (void)fprintf(stderr, "%s: %s\n", argv[2], ludex_status_text(status));
    return 2;
}
