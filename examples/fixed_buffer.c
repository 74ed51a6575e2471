/* fixed_buffer NOTATION TEXT...: writes each TEXT's value as JSON, without ever calling malloc. */
#include <stdalign.h>
#include <stdio.h>
#include <string.h>

#include "ludex.h"

typedef struct pool {
    alignas(max_align_t) char bytes[64 * 1024];
    size_t used;
} pool;

/* Never reuses a block. That is enough, as a parser keeps its memory from one record to the next. */
static void *resize_in_pool(void *context, void *block, size_t old_size, size_t new_size)
{
    pool *memory = context;
    if (new_size == 0 || new_size > sizeof memory->bytes - memory->used)
        return NULL;
    char *fresh = memory->bytes + memory->used;
    memory->used += (new_size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (block)
        memcpy(fresh, block, old_size < new_size ? old_size : new_size);
    return fresh;
}

static ludex_status show(ludex_parser *parser, const char *text)
{
    ludex_record *record;
    ludex_text json;
    ludex_status verdict = ludex_parse(parser, text, strlen(text), &record);
    if (!record)
        return verdict;
    ludex_status status =
        ludex_write(record, verdict == LUDEX_OK ? LUDEX_FORM_VALUE : LUDEX_FORM_DIAGNOSTICS, &json);
    if (status == LUDEX_OK)
        puts(json.data);
    return status;
}

int main(int argc, char **argv)
{
    /* Left to itself, stdio would allocate a buffer. */
    static char output[BUFSIZ];
    setbuf(stdout, output);

    static pool memory;
    ludex_allocator allocator = {resize_in_pool, &memory};
    ludex_parser *parser;
    ludex_status status =
        ludex_parser_new(&parser, argc > 1 ? ludex_notation_find(argv[1]) : NULL, &allocator);
    for (int i = 2; i < argc && status == LUDEX_OK; i++)
        status = show(parser, argv[i]);
    ludex_parser_free(parser);

    printf("%s, %zu bytes used\n", ludex_status_text(status), memory.used);
    return status != LUDEX_OK;
}
