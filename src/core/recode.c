/* A record's text into UTF-8, and what is written of it out of UTF-8. */
#include "author/codes.h"
#include "author/text.h"
#include "core/encoding.h"
#include "core/parser.h"

enum { SMALLEST_VIEW = 64 };

bool lx_encoding_is_settled(const ludex_record *record)
{
    return record->parser->encoding || record->bytes.start;
}

const char *lx_output_encoding(const ludex_record *record)
{
    return record->parser->output_encoding_name;
}

static size_t encode_or_replace(uint32_t character, char *space)
{
    return lx_encode(character == LX_NO_CHARACTER ? LX_REPLACEMENT_CHARACTER : character, space);
}

/* Appends the characters that start before `stop`, and returns where the next one starts. It lowers *fault to
 * the offset in `out` of any byte that is no character. */
static const uint8_t *put_decoded(lx_buffer *out, lx_encoding *encoding, const uint8_t *at,
                                  const uint8_t *stop, const uint8_t *end, size_t *fault)
{
    char *space = lx_reserve(out, at < stop ? LX_LONGEST_CHARACTER * (size_t)(stop - at) : 0);
    while (space && at < stop) {
        uint32_t character = *at;
        at += character < 0x80 ? 1 : lx_decode_in(encoding, at, end, &character);
        if (character == LX_NO_CHARACTER)
            *fault = LX_MIN(*fault, (size_t)(space - out->data));
        space += encode_or_replace(character, space);
    }
    if (space)
        lx_commit(out, space);
    return at;
}

/* A place in the input, with the same place in its UTF-8. */
typedef struct twin_cursor {
    lx_encoding *encoding;
    const uint8_t *at, *end;
    size_t decoded;
} twin_cursor;

static void advance_twins(twin_cursor *cursor, size_t decoded)
{
    while (cursor->decoded < decoded) {
        uint32_t character = *cursor->at;
        char bytes[LX_LONGEST_CHARACTER];
        cursor->at +=
            character < 0x80 ? 1 : lx_decode_in(cursor->encoding, cursor->at, cursor->end, &character);
        cursor->decoded += character < 0x80 ? 1 : encode_or_replace(character, bytes);
    }
}

static void warn_of_stray_byte(ludex_record *record, const lx_encoding *encoding, size_t fault)
{
    if (fault >= record->length)
        return;
    lx_report_span(record, &lx_doubtful_encoding, (uint32_t)fault, (uint32_t)fault + 3,
                   "this byte is no character in %s, and is read as U+FFFD", encoding->name);
    lx_hint(record, "the text is damaged, or is in another encoding");
}

void lx_adopt_decoded(ludex_record *record)
{
    const lx_buffer *decoded = &record->decoded;
    record->out_of_memory |= decoded->failed || decoded->length > UINT32_MAX;
    record->bytes = (lx_input_bytes){.start = record->text, .length = record->length};
    record->text = (const uint8_t *)(decoded->length ? decoded->data : "");
    record->length = record->out_of_memory ? 0 : (uint32_t)decoded->length;
}

void lx_decode_record(ludex_record *record, lx_encoding *encoding)
{
    const uint8_t *end = record->text + record->length;
    size_t fault = SIZE_MAX;
    lx_buffer_clear(&record->decoded);
    put_decoded(&record->decoded, encoding, record->text, end, end, &fault);
    lx_adopt_decoded(record);
    warn_of_stray_byte(record, encoding, fault);
}

static bool notation_decodes(const ludex_record *record, lx_encoding *encoding)
{
    return record->notation->escapes_bytes && lx_has_ascii_second_bytes(encoding);
}

ludex_node lx_parse_decoded(ludex_record *record, lx_encoding *encoding)
{
    if (notation_decodes(record, encoding))
        record->pending_encoding = encoding->name;
    else
        lx_decode_record(record, encoding);
    ludex_node root = record->notation->parse(record);
    record->pending_encoding = NULL;
    return root;
}

/* Finds the record, which was framed in UTF-8, in the input. Returns the bytes consumed there. */
static size_t trace_back(ludex_record *record, twin_cursor cursor, size_t consumed)
{
    const uint8_t *start = cursor.at;
    advance_twins(&cursor, record->anchor);
    record->bytes.start = start;
    record->bytes.anchor = (uint32_t)(cursor.at - start);
    advance_twins(&cursor, record->length);
    record->bytes.length = (uint32_t)(cursor.at - start);
    advance_twins(&cursor, consumed);
    record->parser->last_decoded_length = (size_t)(cursor.at - start);
    return (size_t)(cursor.at - start);
}

/* The window may hold thousands of records, so only as much is decoded as this one is likely to need. */
size_t lx_read_decoded(ludex_record *record, const lx_window *window, lx_encoding *encoding,
                       size_t (*read)(ludex_record *record, const lx_window *window))
{
    if (notation_decodes(record, encoding)) {
        record->pending_encoding = encoding->name;
        size_t consumed = read(record, window);
        record->pending_encoding = NULL;
        return consumed;
    }
    const uint8_t *start = record->text, *at = start, *end = start + record->length, *last = end;
    /* The last character in view may not be whole yet. No encoding has a byte below "0" inside one. */
    while (!lx_is_final(window) && last > start && end - last < LX_LONGEST_CHARACTER && last[-1] >= '0')
        last--;
    size_t fault = SIZE_MAX;
    lx_buffer_clear(&record->decoded);
    for (size_t view = 2 * record->parser->last_decoded_length + SMALLEST_VIEW;; view *= 2) {
        at = put_decoded(&record->decoded, encoding, at, start + LX_MIN(view, (size_t)(last - start)), end,
                         &fault);
        lx_record_reset(record, start, 0);
        lx_adopt_decoded(record);
        lx_window part = *window;
        part.edge = at < last ? LX_EDGE_MORE : window->edge;
        size_t consumed =
            (size_t)(lx_skip_blanks(record->text, record->text + record->length) - record->text);
        if (consumed)
            record->length = 0;
        else if (record->length)
            consumed = read(record, &part);
        if (consumed) {
            warn_of_stray_byte(record, encoding, fault);
            return trace_back(record, (twin_cursor){encoding, start, end, 0}, consumed);
        }
        if (at >= last || record->out_of_memory)
            return 0;
    }
}

static void put_json_escape(lx_buffer *out, uint32_t character)
{
    if (character > 0xFFFF) {
        lx_put_format(out, "\\u%04x", 0xD800U + ((unsigned)(character - 0x10000) >> 10));
        character = 0xDC00 + (character & 0x3FF);
    }
    lx_put_format(out, "\\u%04x", (unsigned)character);
}

static void report_missing_character(ludex_record *record, uint32_t missing)
{
    uint32_t start = 0, length = 0, character = 0;
    for (; start < record->length; start += length) {
        length = (uint32_t)lx_decode(record->text + start, record->text + record->length, &character);
        if (character == missing)
            break;
    }
    bool found = start < record->length;
    char bytes[LX_LONGEST_CHARACTER];
    lx_report_span(record, &lx_cannot_express, found ? start : 0, found ? start + length : 0,
                   "%s has no character \"%s\" (U+%04X)", lx_output_encoding(record),
                   lx_excerpt(record, (ludex_text){bytes, lx_encode(missing, bytes)}), (unsigned)missing);
}

void lx_encode_output(ludex_record *record, bool json)
{
    lx_buffer utf8 = record->output, *out = &record->output;
    if (utf8.failed || !utf8.length)
        return;
    *out = record->scratch;
    record->scratch = utf8;
    lx_buffer_clear(out);
    const uint8_t *at = (const uint8_t *)utf8.data, *end = at + utf8.length;
    while (at < end) {
        uint32_t character;
        char bytes[LX_LONGEST_CHARACTER];
        at += lx_decode(at, end, &character);
        size_t length = lx_encode_in(record->parser->output_encoding, character, bytes);
        if (length) {
            lx_put_bytes(out, bytes, length);
        } else if (json) {
            put_json_escape(out, character);
        } else {
            report_missing_character(record, character);
            return;
        }
    }
}
