/* The one rule for a record's encoding: a byte order mark or the option, else valid UTF-8, else what the
 * record declares, else the notation's default. */
#include "author/codes.h"
#include "author/text.h"
#include "core/parser.h"
#include "core/text/encoding.h"
#include "core/vector.h"

static const lx_charset *charset_of(const ludex_record *record)
{
    static const lx_charset mixed = {0};
    return record->notation->charset ? record->notation->charset : &mixed;
}

static lx_encoding *find_utf8(ludex_record *record)
{
    return lx_find_encoding(record, LX_TEXT("UTF-8"));
}

bool lx_encoding_is_given(const ludex_record *record)
{
    return record->parser->mark || record->parser->encoding;
}

static bool find_declaration(const ludex_record *record, ludex_text bytes, ludex_text *name)
{
    return charset_of(record)->find_declaration && charset_of(record)->find_declaration(bytes, name);
}

lx_encoding *lx_known_encoding(ludex_record *record, ludex_text bytes)
{
    ludex_text name;
    lx_encoding *encoding = record->parser->mark ? find_utf8(record) : record->parser->encoding;
    if (encoding || lx_utf8_length(bytes) == bytes.length)
        return encoding ? encoding : find_utf8(record);
    encoding = find_declaration(record, bytes, &name) ? lx_find_encoding(record, name) : NULL;
    return encoding && encoding->kind != LX_UTF8 ? encoding : NULL;
}

bool lx_declaration_is_untrue(ludex_record *record, ludex_text *name)
{
    ludex_text text = ludex_record_text(record);
    if (!record->encoding || lx_is_ascii(record->text, record->length, record->vectors) ||
        !find_declaration(record, text, name))
        return false;
    const lx_encoding *declared = lx_find_encoding(record, *name);
    return declared && declared != lx_find_encoding(record, lx_text_of(record->encoding));
}

static bool holds_utf8(ludex_text bytes)
{
    uint32_t character;
    for (const uint8_t *at = (const uint8_t *)bytes.data, *end = at + bytes.length; at < end; at++)
        if (lx_decode(at, end, &character) > 1)
            return true;
    return false;
}

static void report_first_stray_byte(ludex_record *record, const lx_code *code, const char *encoding)
{
    uint32_t start = (uint32_t)lx_utf8_length(ludex_record_text(record));
    lx_report_span(record, code, start, start + 1, "the text is not UTF-8, and this program cannot decode %s",
                   encoding);
}

/* NULL if the text is to stay as it is. */
static lx_encoding *assume_encoding(ludex_record *record, ludex_text bytes)
{
    const lx_charset *charset = charset_of(record);
    bool damaged = charset->often_damaged && holds_utf8(bytes);
    record->encoding = damaged ? "UTF-8" : charset->usual ? charset->usual : "Windows-1252";
    record->encoding_is_assumed = !charset->usual_extensions;
    if (!charset->usual)
        return NULL;
    ludex_text name;
    lx_encoding *encoding = lx_find_encoding(record, lx_text_of(record->encoding));
    if (!encoding)
        report_first_stray_byte(record, &lx_missing_encoding, record->encoding);
    else if (!record->parser->encodings.open && find_declaration(record, bytes, &name) &&
             !lx_find_encoding(record, name))
        lx_report_span(record, &lx_doubtful_encoding, 0, 0, "this program cannot decode %s",
                       lx_excerpt(record, name));
    return encoding;
}

void lx_adopt_decoded(ludex_record *record)
{
    const lx_buffer *decoded = &record->decoded;
    record->out_of_memory |= decoded->failed || decoded->length > UINT32_MAX;
    record->bytes = (lx_input_bytes){record->text, record->length, record->anchor};
    record->text = (const uint8_t *)(decoded->length ? decoded->data : "");
    record->length = record->out_of_memory ? 0 : (uint32_t)decoded->length;
    record->anchor = 0;
}

void lx_warn_of_damage(ludex_record *record)
{
    uint32_t fault = (uint32_t)lx_find_replacement(ludex_record_text(record));
    if (fault == record->length)
        return;
    lx_report_span(record, &lx_doubtful_encoding, fault, fault + 3,
                   "this byte is no character in %s, and is read as U+FFFD", record->encoding);
    lx_hint(record, "the text is damaged, or is in another encoding");
}

static LX_NOINLINE bool decode_beyond_ascii(ludex_record *record)
{
    ludex_text bytes = ludex_record_text(record);
    lx_encoding *known = lx_known_encoding(record, bytes);
    if (known)
        record->encoding = known->name;
    /* UTF-8 that was not given has been checked already. */
    if (known && known->kind == LX_UTF8 &&
        (!lx_encoding_is_given(record) || lx_utf8_length(bytes) == bytes.length))
        return false;
    lx_encoding *encoding = known ? known : assume_encoding(record, bytes);
    if (!encoding)
        return false;
    if (charset_of(record)->unescape) {
        lx_buffer_clear(&record->spare);
        charset_of(record)->unescape(&record->spare, bytes, known);
        record->out_of_memory |= lx_buffer_finish(&record->spare, &bytes) != LUDEX_OK;
    }
    lx_buffer_clear(&record->decoded);
    lx_put_decoded(&record->decoded, encoding, bytes);
    lx_adopt_decoded(record);
    lx_warn_of_damage(record);
    return true;
}

bool lx_decode_record(ludex_record *record)
{
    const ludex_parser *parser = record->parser;
    if (record->encoding)
        return false;
    if (!lx_is_ascii(record->text, record->length, record->vectors))
        return decode_beyond_ascii(record);
    record->encoding = parser->mark ? "UTF-8" : parser->encoding ? parser->encoding->name : "ASCII";
    return false;
}

const char *ludex_record_encoding(const ludex_record *record, bool *assumed)
{
    *assumed = record && record->encoding_is_assumed;
    if (!record)
        return NULL;
    return record->encoding ? record->encoding : "ASCII";
}
