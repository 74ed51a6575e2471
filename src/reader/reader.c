#include "reader/reader.h"

#include "author/text.h"
#include "core/text/encoding.h"

enum {
    /* A framing may need to see this far past a record to know that it has ended. */
    LOOKAHEAD = 2 * LX_CUT_AHEAD,
    SKIP_CONTEXT = 4 << 10,
    LONGEST_BLANK = 3
};

static ludex_status read_memory(void *context, char *buffer, size_t capacity, size_t *length)
{
    ludex_reader *reader = context;
    *length = LX_MIN(capacity, reader->memory.length - reader->memory_used);
    memcpy(buffer, reader->memory.data + reader->memory_used, *length);
    reader->memory_used += *length;
    return LUDEX_OK;
}

static ludex_status seek_memory(void *context, uint64_t offset)
{
    ludex_reader *reader = context;
    reader->memory_used = (size_t)LX_MIN(offset, reader->memory.length);
    return LUDEX_OK;
}

ludex_source lx_memory_source(ludex_reader *reader)
{
    return (ludex_source){
        .size = sizeof(ludex_source), .context = reader, .read = read_memory, .seek = seek_memory};
}

bool lx_has_safe_cuts(ludex_parser *parser)
{
    const lx_framing *framing = lx_framing_of(parser->record.notation);
    return framing->cut && (framing == &lx_lines || !parser->encoding || !parser->encoding->has_pairs);
}

static ludex_reader *new_reader(const ludex_allocator *allocator)
{
    ludex_allocator chosen = lx_allocator_or_default(allocator);
    ludex_reader *reader = lx_allocate(&chosen, sizeof *reader);
    if (reader)
        reader->allocator = chosen;
    return reader;
}

ludex_status ludex_reader_open(ludex_reader **reader, const char *text, size_t length,
                               const ludex_allocator *allocator)
{
    *reader = NULL;
    if (!text && length)
        return LUDEX_BAD_ARGUMENT;
    ludex_reader *made = new_reader(allocator);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->memory = (ludex_text){text ? text : "", length};
    ludex_source source = lx_memory_source(made);
    made->input = lx_input_from(&source, &made->allocator);
    const uint8_t *bytes = (const uint8_t *)made->memory.data;
    if (lx_units_of(bytes, length) == LX_BYTES)
        made->input = lx_input_over(bytes, length, LX_EDGE_END, made->input.place.vectors);
    *reader = made;
    return LUDEX_OK;
}

ludex_status ludex_reader_open_source(ludex_reader **reader, const ludex_source *source,
                                      const ludex_allocator *allocator)
{
    *reader = NULL;
    if (!source || source->size != sizeof *source)
        return LUDEX_BAD_ARGUMENT;
    ludex_reader *made = source->read ? new_reader(allocator) : NULL;
    if (!made) {
        if (source->close)
            source->close(source->context);
        return source->read ? LUDEX_NO_MEMORY : LUDEX_BAD_ARGUMENT;
    }
    made->input = lx_input_from(source, &made->allocator);
    *reader = made;
    return LUDEX_OK;
}

void ludex_reader_close(ludex_reader *reader)
{
    if (!reader)
        return;
    if (reader->input.source.close)
        reader->input.source.close(reader->input.source.context);
    ludex_allocator allocator = reader->allocator;
    lx_input_free(&reader->input);
    lx_release(&allocator, reader, sizeof *reader);
}

ludex_status lx_reader_result(ludex_reader *reader, ludex_status status)
{
    if (status == LUDEX_OK || status == LUDEX_END || status == LUDEX_AGAIN)
        return status;
    const ludex_source *source = &reader->input.source;
    bool from_source = status != LUDEX_NO_MEMORY && source->error;
    const char *words = from_source ? source->error(source->context) : NULL;
    reader->error = words && *words ? words : ludex_status_text(status);
    return status;
}

const char *ludex_reader_error(const ludex_reader *reader)
{
    return reader && reader->error ? reader->error : "";
}

const char *ludex_reader_omission(const ludex_reader *reader)
{
    return reader && reader->omission ? reader->omission : "";
}

const char *ludex_reader_mark(const ludex_reader *reader)
{
    if (!reader || reader->input.unit_kind <= LX_BYTES)
        return reader && reader->input.has_utf8_mark ? "UTF-8" : NULL;
    return reader->input.unit_kind == LX_UTF16_LITTLE ? "UTF-16LE" : "UTF-16BE";
}

const char *ludex_reader_assumed_encoding(const ludex_reader *reader)
{
    return reader ? reader->assumed_encoding : NULL;
}

void ludex_reader_keep_oversized(ludex_reader *reader, void (*keep)(void *context, ludex_text part),
                                 void *context)
{
    if (reader) {
        reader->keep_oversized = keep;
        reader->keep_context = context;
    }
}

/* The option "encoding", unless it is UTF-8 or a byte order mark overrules it. */
static const lx_encoding *named_encoding(const lx_input *input, const ludex_record *record)
{
    const lx_encoding *named = record->parser->encoding;
    return named && named->kind != LX_UTF8 && input->unit_kind <= LX_BYTES && !input->has_utf8_mark ? named
                                                                                                    : NULL;
}

/* In a named encoding, what looks like a no-break space may be a letter. */
static size_t count_blanks(const lx_input *input, const lx_encoding *encoding)
{
    const uint8_t *at = input->cursor, *end = lx_skip_blanks(at, input->limit);
    if (!encoding)
        return (size_t)(end - at);
    while (at < end && (*at < 0x80 || *at == 0xEF))
        at += *at < 0x80 ? 1 : strlen("\xEF\xBB\xBF");
    return (size_t)(at - input->cursor);
}

/* Leaves the cursor at a record's first byte, or says why there is none. */
static ludex_status skip_to_record(lx_input *input, const ludex_record *record)
{
    /* A source that ran dry may have left one byte in view, which could begin a mark of UTF-16. */
    ludex_status status = input->unit_kind == LX_NOT_YET_KNOWN ? lx_input_fill(input, 1) : LUDEX_OK;
    if (status != LUDEX_OK)
        return status;
    for (;;) {
        lx_input_note_mark(input);
        lx_input_consume(input, count_blanks(input, named_encoding(input, record)));
        size_t length = lx_input_length(input);
        bool undecided =
            length < LONGEST_BLANK && input->edge == LX_EDGE_MORE && (!length || *input->cursor >= 0x80);
        if (!undecided)
            break;
        if ((status = lx_input_fill(input, length + 1)) != LUDEX_OK)
            return status;
    }
    if (lx_input_length(input))
        return LUDEX_OK;
    return input->edge == LX_EDGE_BLOCKED ? input->failure : LUDEX_END;
}

/* For a source of several files. */
static ludex_status begin_next_file(ludex_reader *reader, const ludex_notation *notation)
{
    lx_input *input = &reader->input, before = *input;
    ludex_status status = before.source.next_file(before.source.context, notation, &reader->file);
    lx_input_free(input);
    *input = lx_input_from(&before.source, &reader->allocator);
    input->idle = before.idle;
    input->idle_context = before.idle_context;
    reader->records = reader->skip_from = 0;
    reader->has_file = status == LUDEX_OK;
    return status;
}

ludex_status ludex_reader_peek_some(ludex_reader *reader, size_t least, size_t most, ludex_text *text)
{
    *text = LX_TEXT("");
    if (!reader)
        return LUDEX_BAD_ARGUMENT;
    lx_input *input = &reader->input;
    if (input->source.next_file && !reader->file)
        begin_next_file(reader, NULL);
    /* By doubling, since the caller may ask for far more than there is. */
    while (input->edge == LX_EDGE_MORE && lx_input_length(input) < most) {
        ludex_status status = lx_input_fill_some(input, least, LX_MIN(most, 2 * lx_input_length(input) + 1));
        bool enough = input->unit_kind != LX_NOT_YET_KNOWN && lx_input_length(input) >= least;
        if (status != LUDEX_OK && !(status == LUDEX_AGAIN && enough))
            return lx_reader_result(reader, status);
        if (input->paused || status == LUDEX_AGAIN)
            break;
    }
    *text = (ludex_text){(const char *)input->cursor, LX_MIN(lx_input_length(input), most)};
    return lx_reader_result(reader, text->length ? LUDEX_OK : input->failure);
}

ludex_status ludex_reader_peek(ludex_reader *reader, size_t length, ludex_text *text)
{
    return ludex_reader_peek_some(reader, length, length, text);
}

static void pass_oversized(ludex_reader *reader, size_t length)
{
    if (reader->keep_oversized && length)
        reader->keep_oversized(reader->keep_context,
                               (ludex_text){(const char *)reader->input.cursor, length});
    lx_input_consume(&reader->input, length);
}

/* Passes over input, in bounded memory, up to where a record likely starts at or after skip_from. */
static ludex_status skip_oversized(ludex_reader *reader, const lx_framing *framing)
{
    lx_input *input = &reader->input;
    for (;;) {
        ludex_status status = lx_input_fill(input, LOOKAHEAD);
        if (status != LUDEX_OK)
            return status;
        size_t length = lx_input_length(input);
        size_t to = input->edge == LX_EDGE_MORE ? length - SKIP_CONTEXT : length;
        size_t found = framing->resume(input->cursor, length, reader->skip_from, to);
        if (found < to || input->edge != LX_EDGE_MORE) {
            pass_oversized(reader, found);
            return LUDEX_OK;
        }
        pass_oversized(reader, to - SKIP_CONTEXT);
        reader->skip_from = SKIP_CONTEXT;
    }
}

static ludex_status finish_oversized(ludex_reader *reader, ludex_record *record)
{
    ludex_status status =
        reader->skip_from ? skip_oversized(reader, lx_framing_of(record->notation)) : LUDEX_OK;
    if (status == LUDEX_AGAIN)
        return status;
    reader->skip_from = 0;
    lx_record_reset(record, (const uint8_t *)"", 0);
    lx_report_too_large(record);
    reader->oversized_place.at = record->text;
    record->origin = &reader->oversized_place;
    record->offset = reader->oversized_offset;
    return record->out_of_memory ? LUDEX_NO_MEMORY : status;
}

/* `length` is the whole record's, or 0 if its end is not in view. */
static ludex_status refuse_oversized(ludex_reader *reader, ludex_record *record, size_t length)
{
    lx_input *input = &reader->input;
    reader->oversized_offset = lx_input_offset(input);
    lx_place_advance(&input->place, input->cursor);
    reader->oversized_place = input->place;
    reader->skip_from = length ? 0 : record->parser->max_record_size;
    pass_oversized(reader, length);
    return finish_oversized(reader, record);
}

/* Parses the record at the cursor, asking for more input until its end is in view. *consumed stays 0
 * if the record runs past the size limit. */
static ludex_status frame_record(lx_input *input, ludex_record *record, bool first, size_t *consumed)
{
    const lx_framing *framing = lx_framing_of(record->notation);
    const lx_encoding *encoding = named_encoding(input, record);
    /* A notation that has escapes within characters finds its records in the bytes. */
    if (encoding && record->notation->charset && record->notation->charset->unescape)
        encoding = NULL;
    record->parser->mark = lx_mark_of(input);
    size_t most = record->parser->max_record_size + LOOKAHEAD;
    for (;;) {
        size_t length = LX_MIN(lx_input_length(input), most);
        lx_window window = {.edge = length == most ? LX_EDGE_BLOCKED : input->edge,
                            .at_line_start = input->at_line_start,
                            .paused = input->paused,
                            .first = first};
        lx_record_reset(record, input->cursor, length);
        *consumed = encoding ? lx_read_decoded(record, &window, encoding) : framing->read(record, &window);
        if (record->out_of_memory)
            return LUDEX_NO_MEMORY;
        if (*consumed || length == most)
            return LUDEX_OK;
        if (input->edge != LX_EDGE_MORE)
            return input->failure == LUDEX_OK ? LUDEX_END : input->failure;
        /* A pause that the framing has not seen yet is reason enough to ask it again. */
        ludex_status status = lx_input_fill_some(input, length + window.paused, LX_MIN(2 * length, most));
        if (status != LUDEX_OK)
            return status;
    }
}

/* A framing that parses as it goes has read the bytes themselves, which is right unless decoding changes
 * them. */
static void decode_parsed(ludex_record *record)
{
    if (!lx_decode_record(record))
        return;
    lx_forget_parse(record);
    lx_warn_of_damage(record);
    lx_parse_record(record);
}

static ludex_status read_record(ludex_reader *reader, ludex_record *record)
{
    lx_input *input = &reader->input;
    bool first = !reader->records && !reader->midway;
    if (reader->skip_from)
        return finish_oversized(reader, record);
    for (;;) {
        size_t consumed = 0;
        ludex_status status = skip_to_record(input, record);
        if (status == LUDEX_OK)
            status = frame_record(input, record, first, &consumed);
        if (status != LUDEX_OK)
            return status;
        if (!consumed || ludex_record_bytes(record).length > record->parser->max_record_size)
            return refuse_oversized(reader, record, consumed);
        if (record->length) {
            decode_parsed(record);
            if ((status = lx_conclude(record, first)) != LUDEX_OK)
                return status;
            if (record->encoding_is_assumed && !reader->assumed_encoding)
                reader->assumed_encoding = record->encoding;
        }
        lx_input_locate(input, record);
        lx_input_consume(input, consumed);
        if (record->length)
            return LUDEX_OK;
        reader->omission = record->advice ? record->advice : reader->omission;
    }
}

static ludex_status read_across_files(ludex_reader *reader, ludex_record *record)
{
    for (;;) {
        ludex_status status = reader->has_file ? LUDEX_OK : begin_next_file(reader, record->notation);
        if (status != LUDEX_OK)
            return status;
        status = read_record(reader, record);
        reader->has_file = status == LUDEX_OK || status == LUDEX_AGAIN;
        if (status != LUDEX_END)
            return status;
    }
}

ludex_status ludex_reader_next(ludex_reader *reader, ludex_parser *parser, ludex_record **record)
{
    *record = NULL;
    if (!reader || !parser)
        return LUDEX_BAD_ARGUMENT;
    if (reader->ranged && !reader->records && !lx_has_safe_cuts(parser)) {
        reader->error = "this notation has no safe cuts in this encoding; convert the file to UTF-8 first";
        return LUDEX_UNSUPPORTED;
    }
    ludex_status status = reader->input.source.next_file ? read_across_files(reader, &parser->record)
                                                         : read_record(reader, &parser->record);
    if (status != LUDEX_OK)
        return lx_reader_result(reader, status);
    parser->record.number = ++reader->records;
    parser->record.file = reader->file;
    *record = &parser->record;
    return LUDEX_OK;
}
