#include "reader/chunk.h"

#include "author/diagnostics.h"
#include "author/text.h"
#include "core/vector.h"

enum {
    DEFAULT_CHUNK_SIZE = 256 << 10, /* With its look-ahead, it stays in a core's own cache. */
    LARGEST_CHUNK_SIZE = 1 << 28,
    FIRST_SEARCH = 16 << 10, /* Most records are shorter, so a cut is found without reading more. */
    MOST_KEPT = 2 << 20
};

typedef struct chunk_result {
    const char *title, *advice, *encoding;
    bool encoding_is_assumed;
    const uint8_t *text;
    lx_input_bytes bytes;
    uint32_t length, anchor, report_count;
    size_t output_length;
} chunk_result;

size_t lx_chunk_size(const ludex_job *job)
{
    return job->piece_size ? LX_MIN(job->piece_size, LARGEST_CHUNK_SIZE) : DEFAULT_CHUNK_SIZE;
}

void lx_chunk_init(lx_chunk *chunk, const ludex_allocator *allocator)
{
    lx_buffer empty = {.allocator = allocator};
    *chunk = (lx_chunk){.results = empty, .reports = empty, .outputs = empty};
}

void lx_chunk_free(lx_chunk *chunk)
{
    const ludex_allocator *allocator = chunk->results.allocator;
    lx_release(allocator, chunk->bytes, chunk->capacity);
    lx_arena_free(&chunk->strings, allocator);
    lx_buffer_free(&chunk->results);
    lx_buffer_free(&chunk->reports);
    lx_buffer_free(&chunk->outputs);
}

/* *cut stays 0 if there is none between `from` and `to`. */
static ludex_status search_for_cut(lx_input *input, const lx_framing *framing, size_t from, size_t to,
                                   size_t *cut)
{
    ludex_status status = lx_input_fill_some(input, 0, to + LX_CUT_AHEAD);
    if (status != LUDEX_OK)
        return status;
    size_t length = lx_input_length(input), margin = input->edge >= LX_EDGE_CUT ? 0 : LX_CUT_AHEAD;
    to = LX_MIN(to, length - LX_MIN(length, margin));
    size_t found = from < to ? framing->cut(input->cursor, length, from, to) : to;
    *cut = found < to ? found : 0;
    return LUDEX_OK;
}

/* Gives the chunk its bytes, by copying them or the bytes after them, whichever are fewer. */
static const uint8_t *take_bytes(lx_chunk *chunk, lx_input *input, size_t length)
{
    const uint8_t *bytes = input->cursor;
    size_t rest = lx_input_length(input) - length;
    if (!input->buffer) {
        input->cursor += length;
        return bytes;
    }
    uint8_t *spare = lx_grow(input->allocator, chunk->bytes, &chunk->capacity, LX_MIN(length, rest) + 1, 1);
    if (!spare)
        return NULL;
    chunk->bytes = spare;
    if (length <= rest) {
        input->cursor += length;
        return memcpy(spare, bytes, length);
    }
    size_t spare_capacity = chunk->capacity;
    chunk->bytes = input->buffer;
    chunk->capacity = input->capacity;
    input->cursor = input->buffer = memcpy(spare, bytes + length, rest);
    input->limit = spare + rest;
    input->capacity = spare_capacity;
    return bytes;
}

ludex_status lx_chunk_take(lx_chunk *chunk, lx_input *input, const lx_framing *framing, size_t size,
                           bool *taken)
{
    size_t length = 0;
    ludex_status status = search_for_cut(input, framing, size, size + FIRST_SEARCH, &length);
    if (status == LUDEX_OK && !length && !input->paused)
        status = search_for_cut(input, framing, size + FIRST_SEARCH, LX_LONGEST_CHUNK(size), &length);
    if (!length)
        return status;

    lx_place_advance(&input->place, input->cursor);
    uint64_t offset = lx_input_offset(input);
    const uint8_t *bytes = take_bytes(chunk, input, length);
    if (!bytes)
        return LUDEX_NO_MEMORY;
    chunk->reader = (ludex_reader){.input = lx_input_over(bytes, length, LX_EDGE_CUT, input->place.vectors),
                                   .midway = true};
    lx_input *own = &chunk->reader.input;
    own->limit_offset += offset;
    own->unit_kind = input->unit_kind;
    own->has_utf8_mark = input->has_utf8_mark;
    own->at_line_start = input->at_line_start;
    own->place = input->place;
    own->place.at = bytes;
    /* The chunk's lines are counted by its thread, not here. */
    input->place = (lx_place){input->cursor, own->place.line, 1, false, own->place.vectors};
    input->at_line_start = *taken = true;
    return LUDEX_OK;
}

static const void *keep_bytes(lx_chunk *chunk, const void *bytes, size_t size)
{
    char *copy = size ? lx_arena_take(&chunk->strings, chunk->results.allocator, size) : NULL;
    chunk->string_bytes += size;
    chunk->reports.failed |= size && !copy;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

static const char *keep_string(lx_chunk *chunk, const char *string)
{
    return keep_bytes(chunk, string, string ? strlen(string) + 1 : 0);
}

static ludex_status keep_result(lx_chunk *chunk, const ludex_record *record, ludex_text output)
{
    for (size_t i = 0; i < record->report_count; i++) {
        lx_report report = record->reports[i];
        if (!report.quotes) {
            report.message = keep_string(chunk, report.message);
            report.hint = keep_string(chunk, report.hint);
        }
        lx_put_bytes(&chunk->reports, &report, sizeof report);
    }
    chunk_result result = {keep_string(chunk, record->title),
                           record->advice,
                           record->encoding,
                           record->encoding_is_assumed,
                           record->bytes.start ? keep_bytes(chunk, record->text, record->length)
                                               : record->text,
                           record->bytes,
                           record->length,
                           record->anchor,
                           (uint32_t)record->report_count,
                           output.length};
    lx_put_text(&chunk->outputs, output);
    if (!chunk->reports.failed && !chunk->outputs.failed)
        lx_put_bytes(&chunk->results, &result, sizeof result);
    chunk->overflowed =
        chunk->results.length + chunk->reports.length + chunk->outputs.length + chunk->string_bytes >
        MOST_KEPT;
    return chunk->results.failed || chunk->reports.failed || chunk->outputs.failed ? LUDEX_NO_MEMORY
                                                                                   : LUDEX_OK;
}

void lx_chunk_work(lx_chunk *chunk, ludex_parser *parser, const ludex_job *job, unsigned thread)
{
    lx_input *input = &chunk->reader.input;
    lx_place start = input->place;
    lx_buffer_clear(&chunk->results);
    lx_buffer_clear(&chunk->reports);
    lx_buffer_clear(&chunk->outputs);
    lx_arena_reset(&chunk->strings, chunk->results.allocator);
    chunk->string_bytes = 0;
    chunk->overflowed = false;
    chunk->status = LUDEX_OK;
    bool half_a_line_end = input->place.after_carriage_return && *input->cursor == '\n';
    chunk->line_ends =
        lx_count_line_ends(input->cursor + half_a_line_end, input->limit, input->place.vectors);

    while (chunk->status == LUDEX_OK && !chunk->overflowed) {
        ludex_record *record;
        ludex_text output;
        ludex_status read = ludex_reader_next(&chunk->reader, parser, &record);
        if (read != LUDEX_OK) {
            chunk->status = read == LUDEX_END ? LUDEX_OK : read;
            break;
        }
        if ((chunk->status = lx_work(job, thread, record, &output)) == LUDEX_OK)
            chunk->status = keep_result(chunk, record, output);
    }
    /* The records are located again as they are delivered, when the lines before the chunk are known. */
    input->place = start;
}

static ludex_status deliver_results(lx_chunk *chunk, ludex_record *record, const ludex_job *job)
{
    lx_input *input = &chunk->reader.input;
    const chunk_result *results = (const void *)chunk->results.data;
    const lx_report *report = (const void *)chunk->reports.data;
    const char *output = chunk->outputs.data;
    ludex_status status = LUDEX_OK;
    for (size_t i = 0; i < chunk->results.length / sizeof *results && status == LUDEX_OK; i++) {
        const chunk_result *result = &results[i];
        lx_record_reset(record, result->text, result->length);
        record->bytes = result->bytes;
        record->anchor = result->anchor;
        record->title = result->title;
        record->advice = result->advice;
        record->encoding = result->encoding;
        record->encoding_is_assumed = result->encoding_is_assumed;
        record->number = ++chunk->reader.records;
        record->file = chunk->reader.file;
        lx_input_locate(input, record);
        for (uint32_t j = 0; j < result->report_count; j++)
            if (!lx_add_report(record, *report++))
                return LUDEX_NO_MEMORY;
        if (job->deliver)
            status = job->deliver(job->context, record, (ludex_text){output, result->output_length});
        output += result->output_length;
    }
    return status;
}

ludex_status lx_chunk_deliver(lx_chunk *chunk, ludex_parser *parser, const ludex_job *job, unsigned thread)
{
    parser->mark = lx_mark_of(&chunk->reader.input);
    ludex_status status = deliver_results(chunk, &parser->record, job);
    if (status != LUDEX_OK || chunk->status != LUDEX_OK)
        return status != LUDEX_OK ? status : chunk->status;
    while (chunk->overflowed && status == LUDEX_OK) {
        ludex_record *record;
        if ((status = ludex_reader_next(&chunk->reader, parser, &record)) == LUDEX_END)
            return LUDEX_OK;
        if (status == LUDEX_OK)
            status = lx_work_and_deliver(job, thread, record);
    }
    return status;
}
