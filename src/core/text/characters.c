#include "author/text.h"

#include <stdio.h>

#include "core/record.h"

/* Bytes 0x80 to 0x9F. The five that CP1252 leaves undefined keep their Latin-1 meaning. */
static const uint16_t cp1252_specials[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
};

static int fold_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool lx_text_equal_folded(ludex_text a, ludex_text b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (fold_case(a.data[i]) != fold_case(b.data[i]))
            return false;
    return true;
}

static size_t decode_utf8(const uint8_t *at, const uint8_t *end, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*at < 0xC2 || *at > 0xF4)
        return 0;
    size_t length = 2U + (*at >= 0xE0) + (*at >= 0xF0);
    if ((size_t)(end - at) < length)
        return 0;
    uint32_t value = *at & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (at[i] & 0x3FU);
    }
    *character = value;
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < least[length] || value > 0x10FFFF || surrogate ? 0 : length;
}

size_t lx_decode(const uint8_t *at, const uint8_t *end, uint32_t *character)
{
    size_t length = decode_utf8(at, end, character);
    if (length)
        return length;
    *character = *at >= 0x80 && *at < 0xA0 ? cp1252_specials[*at - 0x80] : *at;
    return 1;
}

size_t lx_utf8_length(ludex_text text)
{
    const uint8_t *bytes = (const uint8_t *)text.data;
    size_t valid = 0;
    for (size_t length = 1; length && valid < text.length; valid += length) {
        uint32_t character;
        if (bytes[valid] >= 0x80)
            length = decode_utf8(bytes + valid, bytes + text.length, &character);
        else
            length = (size_t)(lx_skip_ascii(bytes + valid, bytes + text.length) - bytes) - valid;
    }
    return valid;
}

size_t lx_encode(uint32_t character, char *space)
{
    if (character < 0x80) {
        *space = (char)character;
        return 1;
    }
    size_t length = 2U + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        space[i] = (char)(0x80 | (character & 0x3F));
    space[0] = (char)((0xF00U >> length | character) & 0xFF);
    return length;
}

bool lx_is_blank(uint32_t character)
{
    if (character <= ' ')
        return character == ' ' || (character >= '\t' && character <= '\r') || character == 0x1A;
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
           character == 0xFEFF;
}

const uint8_t *lx_skip_blanks(const uint8_t *at, const uint8_t *end)
{
    while (at < end && (*at <= ' ' || *at >= 0x80)) {
        uint32_t character = *at;
        size_t length = character < 0x80 ? 1 : lx_decode(at, end, &character);
        if (!lx_is_blank(character))
            break;
        at += length;
    }
    return at;
}

/* The start of the character that ends at `end`. */
static const uint8_t *last_character(const uint8_t *start, const uint8_t *end)
{
    uint32_t character;
    for (ptrdiff_t length = 2; length <= 4 && length <= end - start; length++)
        if (decode_utf8(end - length, end, &character) == (size_t)length)
            return end - length;
    return end - 1;
}

const uint8_t *lx_trim_blanks(const uint8_t *start, const uint8_t *end)
{
    while (end > start && end[-1] == '\n')
        end--;
    while (end > start && LX_UNLIKELY(end[-1] <= ' ' || end[-1] >= 0x80)) {
        const uint8_t *last = end - 1;
        uint32_t character = *last;
        if (character >= 0x80) {
            last = last_character(start, end);
            lx_decode(last, end, &character);
        }
        if (!lx_is_blank(character))
            break;
        end = last;
    }
    return end;
}

/* Controls, and the invisible characters that reorder or break a line. */
static bool steers_terminal(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x200B && character <= 0x200F) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFEFF;
}

static size_t terminal_columns(uint32_t character)
{
    static const uint32_t wide[][2] = {{0x1100, 0x115F},   {0x2E80, 0xA4CF},  {0xAC00, 0xD7A3},
                                       {0xF900, 0xFAFF},   {0xFF01, 0xFF60},  {0xFFE0, 0xFFE6},
                                       {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFF}};
    if (character >= 0x300 && character <= 0x36F)
        return 0;
    for (size_t i = 0; i < LX_COUNT(wide) && character >= wide[i][0]; i++)
        if (character <= wide[i][1])
            return 2;
    return 1;
}

size_t lx_show(uint32_t character, char *space, size_t *columns)
{
    if (character == '\t')
        character = ' ';
    if (steers_terminal(character)) {
        *columns = (size_t)snprintf(space, LX_SHOWN_ROOM, "<U+%04X>", (unsigned)character & 0xFFFFU);
        return *columns;
    }
    *columns = terminal_columns(character);
    return lx_encode(character, space);
}

/* Copies runs of ASCII that `plain` accepts, and lets `other` write each character between them. */
LX_INLINE void put_translated(lx_buffer *out, ludex_text text, bool (*plain)(uint8_t),
                              void (*other)(lx_buffer *, uint32_t))
{
    if (!text.length)
        return;
    const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length;
    while (at < end) {
        const uint8_t *run = at;
        while (at < end && plain(*at))
            at++;
        lx_put_text(out, lx_text_between(run, at));
        if (at < end) {
            uint32_t character;
            at += lx_decode(at, end, &character);
            other(out, character);
        }
    }
}

static bool is_ascii(uint8_t byte)
{
    return byte < 0x80;
}

static void put_character(lx_buffer *out, uint32_t character)
{
    char bytes[4];
    lx_put_bytes(out, bytes, lx_encode(character, bytes));
}

void lx_put_utf8(lx_buffer *out, ludex_text text)
{
    put_translated(out, text, is_ascii, put_character);
}

static bool is_printable(uint8_t byte)
{
    return byte >= ' ' && byte < 0x7F;
}

static void put_shown_character(lx_buffer *out, uint32_t character)
{
    char bytes[LX_SHOWN_ROOM];
    size_t columns;
    lx_put_bytes(out, bytes, lx_show(character, bytes, &columns));
}

void lx_put_shown(lx_buffer *out, ludex_text text)
{
    put_translated(out, text, is_printable, put_shown_character);
}

static bool is_plain_json(uint8_t byte)
{
    return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\';
}

static void put_json_character(lx_buffer *out, uint32_t character)
{
    switch (character) {
    case '"': lx_put(out, "\\\""); break;
    case '\\': lx_put(out, "\\\\"); break;
    case '\b': lx_put(out, "\\b"); break;
    case '\f': lx_put(out, "\\f"); break;
    case '\n': lx_put(out, "\\n"); break;
    case '\r': lx_put(out, "\\r"); break;
    case '\t': lx_put(out, "\\t"); break;
    default:
        if (character < ' ')
            lx_put_format(out, "\\u%04x", (unsigned)character);
        else
            put_character(out, character);
    }
}

void lx_put_json(lx_buffer *out, ludex_text text)
{
    lx_put_char(out, '"');
    put_translated(out, text, is_plain_json, put_json_character);
    lx_put_char(out, '"');
}

static bool is_plain_xml(uint8_t byte)
{
    return is_printable(byte) && !strchr("<>&\"'", byte);
}

static void put_xml_character(lx_buffer *out, uint32_t character)
{
    /* XML has no way to write controls, U+FFFE or U+FFFF, not even as a reference. */
    if (character < ' ' || character == 0xFFFE || character == 0xFFFF)
        character = LX_REPLACEMENT_CHARACTER;
    lx_put_format(out, "&#%u;", (unsigned)character);
}

void lx_put_xml(lx_buffer *out, ludex_text text)
{
    put_translated(out, text, is_plain_xml, put_xml_character);
}

void lx_put_quoted(lx_buffer *out, ludex_text text)
{
    lx_put_char(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        lx_put_repeated(out, '\\', text.data[i] == '"' || text.data[i] == '\\');
        lx_put_char(out, text.data[i]);
    }
    lx_put_char(out, '"');
}

void lx_put_narrow(lx_buffer *out, ludex_text text)
{
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E, WIDE_BLANK = 0x3000 };
    for (const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length; at < end;) {
        uint32_t character;
        char bytes[LX_LONGEST_CHARACTER];
        at += lx_decode(at, end, &character);
        if (character >= FIRST_WIDE && character <= LAST_WIDE)
            character -= FIRST_WIDE - '!';
        lx_put_bytes(out, bytes, lx_encode(character == WIDE_BLANK ? ' ' : character, bytes));
    }
}
