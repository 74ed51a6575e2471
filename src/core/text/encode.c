/* What is written of a record, into the output's encoding; and whether that may replace the record. */
#include "author/codes.h"
#include "author/text.h"
#include "core/parser.h"
#include "core/text/encoding.h"

/* A builder's JSON is the record that its caller sees, and so knows where the output goes. */
static ludex_record *outer_record(const ludex_record *record)
{
    return &record->parser->record;
}

static bool find_own_declaration(const ludex_record *record, ludex_text text, ludex_text *name)
{
    const lx_charset *charset = record->notation->charset;
    return charset && charset->find_declaration(text, name);
}

static lx_encoding *own_encoding(ludex_record *record)
{
    ludex_text name;
    if (record->encoding && strcmp(record->encoding, "ASCII") != 0)
        return lx_find_encoding(record, lx_text_of(record->encoding));
    return find_own_declaration(record, ludex_record_text(record), &name) ? lx_find_encoding(record, name)
                                                                          : NULL;
}

ludex_status ludex_record_set_output(ludex_record *record, const char *encoding, bool in_place)
{
    if (!record)
        return LUDEX_BAD_ARGUMENT;
    lx_encoding *own = in_place ? own_encoding(record) : NULL;
    record->in_place = in_place;
    record->output_encoding = own || !encoding ? own : lx_find_encoding(record, lx_text_of(encoding));
    if (record->out_of_memory)
        return LUDEX_NO_MEMORY;
    return encoding && !record->output_encoding && !record->parser->output_encoding ? LUDEX_UNSUPPORTED
                                                                                    : LUDEX_OK;
}

/* NULL if nothing has asked for one. */
static const lx_encoding *wanted_encoding(const ludex_record *record)
{
    const lx_encoding *named = record->parser->output_encoding;
    return named ? named : outer_record(record)->output_encoding;
}

const char *lx_output_encoding(const ludex_record *record)
{
    const lx_encoding *encoding = wanted_encoding(record);
    if (!encoding || encoding->kind == LX_UTF8)
        return NULL;
    return record->parser->output_encoding ? record->parser->output_encoding_name : encoding->name;
}

/* ---- Declarations ---- */

static ludex_text name_to_declare(const ludex_record *record)
{
    return lx_text_of(lx_output_encoding(record) ? lx_output_encoding(record) : "UTF-8");
}

bool lx_put_declaration(lx_buffer *out, ludex_record *record, const lx_charset *charset)
{
    ludex_text name = name_to_declare(record);
    if (record->in_place && !record->parser->output_encoding &&
        !find_own_declaration(record, ludex_record_text(record), &name))
        return false;
    lx_put(out, charset->before_name);
    lx_put_utf8(out, name);
    lx_put(out, charset->after_name);
    return true;
}

bool lx_copy_is_recoded(ludex_record *record)
{
    const lx_encoding *wanted = wanted_encoding(record);
    ludex_text name;
    if (!wanted)
        return record->parser->encoding || record->parser->mark == LX_UTF16_MARK;
    return wanted != own_encoding(record) || record->encoding_is_assumed ||
           lx_declaration_is_untrue(record, &name);
}

/* Whether the copy would be misread without a declaration. */
static bool needs_declaration(ludex_record *record)
{
    const lx_charset *charset = record->notation->charset;
    const uint8_t *end = record->text + record->length;
    return charset && lx_output_encoding(record) && lx_skip_ascii(record->text, end) < end &&
           wanted_encoding(record) != lx_find_encoding(record, lx_text_of(charset->usual));
}

void lx_put_redeclared(lx_buffer *out, ludex_record *record)
{
    ludex_text rest = ludex_record_text(record), name = rest;
    const char *end = rest.data + rest.length;
    bool declares = false;
    for (; find_own_declaration(record, rest, &name); declares = true) {
        lx_put_utf8(out, (ludex_text){rest.data, (size_t)(name.data - rest.data)});
        lx_put_text(out, name_to_declare(record));
        rest = (ludex_text){name.data + name.length, (size_t)(end - name.data) - name.length};
    }
    if (!declares && needs_declaration(record)) {
        lx_put_utf8(out, (ludex_text){rest.data, (size_t)(name.data - rest.data)});
        lx_put_declaration(out, record, record->notation->charset);
        rest = (ludex_text){name.data, (size_t)(end - name.data)};
    }
    lx_put_utf8(out, rest);
}

/* ---- Encoding ---- */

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
    lx_report_span(record, record->in_place ? &lx_cannot_rewrite : &lx_cannot_express, found ? start : 0,
                   found ? start + length : 0, "%s has no character \"%s\" (U+%04X)",
                   lx_output_encoding(record),
                   lx_excerpt(record, (ludex_text){bytes, lx_encode(missing, bytes)}), (unsigned)missing);
    if (record->in_place)
        lx_hint(record, "the option `output-encoding=utf-8` rewrites the file as UTF-8");
    else if (!record->parser->output_encoding)
        lx_hint(record, "the file's extension sets its encoding; .kifu and .ki2u are UTF-8");
}

static ludex_text text_in(ludex_record *record, lx_buffer *buffer)
{
    ludex_text text;
    record->out_of_memory |= lx_buffer_finish(buffer, &text) != LUDEX_OK;
    return text;
}

static ludex_text encode_into(ludex_record *record, lx_buffer *buffer, const lx_encoding *encoding,
                              ludex_text text)
{
    lx_buffer_clear(buffer);
    lx_put_encoded(buffer, encoding, text);
    return text_in(record, buffer);
}

/* A converter puts "?" or a look-alike, such as "\" for the yen sign, in the place of a character that it
 * lacks. So the result is read back, and a character that has become ASCII is missing. Leaves the text in
 * record->spare, with those characters as escapes of JSON, and returns the first of them, or 0. */
static uint32_t escape_missing(ludex_record *record, ludex_text text, ludex_text read_back)
{
    const uint8_t *back = (const uint8_t *)read_back.data, *back_end = back + read_back.length;
    uint32_t first = 0;
    lx_buffer_clear(&record->spare);
    for (const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length; at < end;) {
        uint32_t character, became = 0;
        size_t length = lx_decode(at, end, &character);
        back += back < back_end ? lx_decode(back, back_end, &became) : 0;
        if (character >= 0x80 && became < 0x80) {
            first = first ? first : character;
            put_json_escape(&record->spare, character);
        } else {
            lx_put_bytes(&record->spare, at, length);
        }
        at += length;
    }
    return first;
}

void lx_encode_output(ludex_record *record, bool json)
{
    const lx_encoding *encoding = wanted_encoding(record);
    lx_buffer *out = &record->output;
    if (out->failed || !out->length)
        return;
    ludex_text text = {lx_take_string(record, (ludex_text){out->data, out->length}), out->length};
    if (record->out_of_memory)
        return;
    lx_buffer_clear(&record->scratch);
    lx_put_decoded(&record->scratch, encoding, encode_into(record, out, encoding, text));
    ludex_text read_back = text_in(record, &record->scratch);
    uint32_t missing = lx_text_equal(text, read_back) ? 0 : escape_missing(record, text, read_back);
    if (missing && json)
        encode_into(record, out, encoding, text_in(record, &record->spare));
    else if (missing)
        report_missing_character(record, missing);
}

/* ---- Rewriting in place ---- */

void lx_pass_over(ludex_record *record, uint32_t start, uint32_t end)
{
    if (!record->passed_over.end) {
        record->passed_over.start = start;
        record->passed_over.end = end;
    }
}

/* If the encoding is not the assumed one, such a backslash may be half of a character, and escaping it would
 * change the text. */
static bool may_hide_backslash(ludex_text bytes)
{
    for (size_t i = 1; i < bytes.length; i++)
        if (bytes.data[i] == '\\' && (uint8_t)bytes.data[i - 1] >= 0x80)
            return true;
    return false;
}

static bool bytes_come_back(ludex_record *record)
{
    const lx_encoding *own = own_encoding(record);
    if (!own || own->kind == LX_UTF8)
        return !record->bytes.start;
    lx_buffer_clear(&record->scratch);
    lx_put_utf8(&record->scratch, ludex_record_text(record));
    ludex_text bytes = ludex_record_bytes(record);
    return lx_text_equal(encode_into(record, &record->spare, own, text_in(record, &record->scratch)),
                         bytes) &&
           !(record->encoding_is_assumed && !own->has_pairs && may_hide_backslash(bytes));
}

void lx_check_rewriting(ludex_record *record)
{
    uint32_t start = record->passed_over.start, end = record->passed_over.end;
    if (end)
        lx_report_span(record, &lx_cannot_rewrite, start, end, "canonical text has no place for %s",
                       lx_quote(record, start, end));
    bool was_decoded = record->bytes.start || record->parser->mark == LX_UTF16_MARK;
    start = was_decoded ? (uint32_t)lx_find_replacement(ludex_record_text(record)) : record->length;
    if (start < record->length)
        lx_report_span(record, &lx_cannot_rewrite, start, start + 3,
                       "these bytes are no character, and would be replaced");
    if (lx_error(record) || record->parser->output_encoding)
        return;
    ludex_text name;
    if (lx_declaration_is_untrue(record, &name))
        lx_report_span(record, &lx_cannot_rewrite, record->anchor, record->anchor,
                       "the record declares %s, but is read as %s", lx_excerpt(record, name),
                       record->encoding);
    else if (!bytes_come_back(record))
        lx_report_span(record, &lx_cannot_rewrite, record->anchor, record->anchor,
                       "the text is read as %s, and would not keep its bytes if it were written so",
                       record->encoding);
    else
        return;
    lx_hint(record,
            "the option `encoding` names the one to read, and the option `output-encoding` the one to write");
}
