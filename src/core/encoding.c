/* Finding an encoding by its name, and asking the caller's hook about its characters. */
#include "core/encoding.h"

#include "author/text.h"
#include "core/parser.h"

/* In the tables, beside characters and LX_NO_CHARACTER. */
enum { NOT_YET_ASKED = 0, NEEDS_MORE_BYTES = LX_NO_CHARACTER + 1 };

/* Files that bear one of these labels use the larger set, as web browsers also assume. */
static const struct {
    const char *name, *labels;
} aliases[] = {
    {"UTF-8", "utf-8|utf8|utf_8|utf-8-sig|cp65001"},
    {"CP1252", "cp1252|windows-1252"},
    {"CP932", "shift_jis|shift-jis|shiftjis|sjis|x-sjis|ms_kanji|ms932|windows-31j"},
    {"GB18030", "gb2312|gb-2312|gb_2312-80|gbk|x-gbk|euc-cn|euc_cn|cp936"},
    {"CP949", "euc-kr|euc_kr|euckr|ks_c_5601-1987|uhc"},
    {"BIG5", "big5|big-5|cn-big5"},
    {"EUC-JP", "euc_jp|eucjp"},
    {"KOI8-R", "koi8_r|koi8r"},
    {"ISO-8859-1", "latin1|latin-1|latin_1"},
};

static ludex_text usual_name(ludex_text name)
{
    for (size_t i = 0; i < LX_COUNT(aliases); i++)
        if (lx_find_choice(aliases[i].labels, name) >= 0)
            return lx_text_of(aliases[i].name);
    return name;
}

/* A name may come from the input, and iconv gives other characters a meaning of their own. */
static bool is_plain_name(ludex_text name)
{
    for (size_t i = 0; i < name.length; i++) {
        char letter = (char)(name.data[i] | 0x20);
        if ((letter < 'a' || letter > 'z') && !(name.data[i] && strchr("0123456789-_", name.data[i])))
            return false;
    }
    return name.length && name.length <= LX_LONGEST_ENCODING_NAME;
}

static uint32_t ask_hook(const lx_encoding *encoding, const uint8_t *bytes, size_t length)
{
    uint32_t character = 0;
    ludex_status status = encoding->record->parser->encodings.decode(encoding->converter, (const char *)bytes,
                                                                     length, &character);
    if (status == LUDEX_END)
        return NEEDS_MORE_BYTES;
    return status == LUDEX_OK && character && character < LX_NO_CHARACTER ? character : LX_NO_CHARACTER;
}

/* This also rules out encodings with states, which give Escape or "+" a meaning. */
static bool keeps_ascii(const lx_encoding *encoding)
{
    for (uint8_t byte = '\t'; byte < 0x7F; byte++)
        if ((byte >= ' ' || byte == 0x1B || byte <= '\r') && ask_hook(encoding, &byte, 1) != byte)
            return false;
    return true;
}

static bool open_converter(lx_encoding *encoding)
{
    const ludex_encodings *hook = &encoding->record->parser->encodings;
    encoding->converter = hook->open ? hook->open(hook->context, encoding->name) : NULL;
    if (encoding->converter && !keeps_ascii(encoding)) {
        hook->close(encoding->converter);
        encoding->converter = NULL;
    }
    return encoding->converter;
}

/* Only those that exist are kept, so an input that names countless others takes no memory. */
lx_encoding *lx_find_encoding(ludex_record *record, ludex_text name)
{
    ludex_parser *parser = record->parser;
    name = usual_name(name);
    if (!is_plain_name(name))
        return NULL;
    for (lx_encoding *known = parser->known_encodings; known; known = known->next)
        if (lx_text_equal_folded(lx_text_of(known->name), name))
            return known;

    lx_encoding found = {.kind = LX_HOOKED, .record = record, .next = parser->known_encodings};
    memcpy(found.name, name.data, name.length);
    if (lx_text_equal(name, LX_TEXT("UTF-8")))
        found.kind = LX_UTF8;
    else if (lx_text_equal(name, LX_TEXT("CP1252")))
        found.kind = LX_CP1252;
    else if (!open_converter(&found))
        return NULL;
    lx_encoding *kept = lx_keep(record, 1, sizeof found);
    if (kept)
        parser->known_encodings = memcpy(kept, &found, sizeof found);
    else if (found.converter)
        parser->encodings.close(found.converter);
    return kept;
}

void lx_close_encodings(ludex_parser *parser)
{
    for (const lx_encoding *known = parser->known_encodings; known; known = known->next)
        if (known->converter)
            parser->encodings.close(known->converter);
}

ludex_status ludex_parser_use_encodings(ludex_parser *parser, const ludex_encodings *encodings)
{
    if (parser && !encodings)
        return LUDEX_OK;
    if (!parser || parser->encodings.open || encodings->size < sizeof *encodings || !encodings->open ||
        !encodings->decode || !encodings->close)
        return LUDEX_BAD_ARGUMENT;
    parser->encodings = *encodings;
    return LUDEX_OK;
}

/* What the first `length` bytes are. Those before the last are known to need more. */
static uint32_t look_up(lx_encoding *encoding, const uint8_t *at, size_t length)
{
    uint32_t **row = &encoding->pairs[*at - LX_HIGH_BYTES];
    if (length == 2 && !*row)
        *row = lx_keep(encoding->record, UINT8_MAX + 1, sizeof **row);
    if (length > 2 || (length == 2 && !*row))
        return ask_hook(encoding, at, length);
    uint32_t *known = length == 1 ? &encoding->singles[*at - LX_HIGH_BYTES] : &(*row)[at[1]];
    if (*known == NOT_YET_ASKED)
        *known = ask_hook(encoding, at, length);
    return *known;
}

size_t lx_decode_in(lx_encoding *encoding, const uint8_t *at, const uint8_t *end, uint32_t *character)
{
    *character = *at;
    if (*at < 0x80)
        return 1;
    if (encoding->kind != LX_HOOKED) {
        size_t length = lx_decode(at, encoding->kind == LX_UTF8 ? end : at + 1, character);
        if (encoding->kind == LX_UTF8 && length == 1)
            *character = LX_NO_CHARACTER;
        return length;
    }
    for (size_t length = 1; length <= LX_LONGEST_CHARACTER && length <= (size_t)(end - at); length++)
        if ((*character = look_up(encoding, at, length)) != NEEDS_MORE_BYTES)
            return *character == LX_NO_CHARACTER ? 1 : length;
    *character = LX_NO_CHARACTER;
    return 1;
}

bool lx_has_ascii_second_bytes(lx_encoding *encoding)
{
    for (unsigned first = 0x80; first <= UINT8_MAX; first++) {
        const uint8_t pair[] = {(uint8_t)first, 'a'};
        uint32_t character;
        if (lx_decode_in(encoding, pair, pair + 2, &character) == 2)
            return true;
    }
    return false;
}

static size_t encode_in_cp1252(uint32_t character, char *space)
{
    for (unsigned value = 0x80; value <= UINT8_MAX; value++) {
        uint8_t byte = (uint8_t)value;
        uint32_t meant;
        lx_decode(&byte, &byte + 1, &meant);
        *space = (char)byte;
        if (meant == character)
            return 1;
    }
    return 0;
}

size_t lx_encode_in(lx_encoding *encoding, uint32_t character, char *space)
{
    if (character < 0x80 || encoding->kind == LX_UTF8)
        return lx_encode(character, space);
    if (encoding->kind == LX_CP1252)
        return encode_in_cp1252(character, space);
    const ludex_encodings *hook = &encoding->record->parser->encodings;
    size_t length = hook->encode ? hook->encode(encoding->converter, character, space) : 0;
    /* A converter may put a look-alike in its place, such as "\" for the yen sign. */
    return length && (uint8_t)*space >= 0x80 ? length : 0;
}
