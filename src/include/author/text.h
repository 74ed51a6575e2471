/* Input bytes as characters. Valid UTF-8 is UTF-8 and any other byte is CP1252, so every input has a
 * reading and all output is UTF-8. */
#ifndef LUDEX_AUTHOR_TEXT_H
#define LUDEX_AUTHOR_TEXT_H

#include "author/buffer.h"

/* The most bytes of one character in any encoding, and the character that stands for bytes that are none. */
enum { LX_LONGEST_CHARACTER = 4, LX_REPLACEMENT_CHARACTER = 0xFFFD };

#define LX_UTF8_BOM "\xEF\xBB\xBF"

#define LX_TEXT(literal) ((ludex_text){(literal), sizeof(literal) - 1})

/* A C string as a text. */
LX_INLINE ludex_text lx_text_of(const char *string)
{
    return (ludex_text){string, strlen(string)};
}

/* The bytes from `start` up to `end`. */
LX_INLINE ludex_text lx_text_between(const uint8_t *start, const uint8_t *end)
{
    return (ludex_text){(const char *)start, (size_t)(end - start)};
}

/* Whether two texts have the same bytes. */
LX_INLINE bool lx_text_equal(ludex_text a, ludex_text b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

/* Whether the text starts with these bytes. */
LX_INLINE bool lx_text_starts_with(ludex_text text, const char *start)
{
    return text.length >= strlen(start) &&
           lx_text_equal((ludex_text){text.data, strlen(start)}, lx_text_of(start));
}

/* Whether it ends with them. */
LX_INLINE bool lx_text_ends_with(ludex_text text, const char *end)
{
    size_t length = strlen(end);
    return text.length >= length &&
           lx_text_equal((ludex_text){text.data + text.length - length, length}, lx_text_of(end));
}

/* Whether a byte is LF or CR. */
LX_INLINE bool lx_is_line_end(uint8_t byte)
{
    return byte == '\n' || byte == '\r';
}

/* The first byte that is not ASCII, or `end`. */
LX_INLINE const uint8_t *lx_skip_ascii(const uint8_t *at, const uint8_t *end)
{
    for (uint64_t word; end - at >= 8; at += 8) {
        memcpy(&word, at, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            break;
    }
    while (at < end && *at < 0x80)
        at++;
    return at;
}

/* Ignores the case of ASCII letters, whatever the locale. */
bool lx_text_equal_folded(ludex_text a, ludex_text b);

/* Reads the character at `at`, which lies before `end`, and returns its length in bytes. */
size_t lx_decode(const uint8_t *at, const uint8_t *end, uint32_t *character);
/* How many of the text's first bytes are valid UTF-8. */
size_t lx_utf8_length(ludex_text text);
/* Writes up to four bytes and returns how many. */
size_t lx_encode(uint32_t character, char *space);

/* White space, line ends, byte order marks and Ctrl-Z: what may surround a record. */
bool lx_is_blank(uint32_t character);
/* The first character from `at` on that is not blank, or `end`. */
const uint8_t *lx_skip_blanks(const uint8_t *at, const uint8_t *end);
/* The end of the text without its last blanks. */
const uint8_t *lx_trim_blanks(const uint8_t *start, const uint8_t *end);

/* The value of a run of digits, or `ceiling` if it is larger. */
LX_INLINE uint64_t lx_read_number(const uint8_t *start, const uint8_t *end, uint64_t ceiling)
{
    uint64_t number = 0;
    for (; start < end; start++) {
        unsigned digit = (unsigned)(*start - '0');
        /* Only a number of 19 digits can overflow with one more. */
        if (LX_UNLIKELY(number >= UINT64_MAX / 10) && number > (UINT64_MAX - digit) / 10)
            return ceiling;
        number = number * 10 + digit;
    }
    return LX_MIN(number, ceiling);
}

/* Appends UTF-8, with ASCII in place of its full-width digits, letters and signs. */
void lx_put_narrow(lx_buffer *out, ludex_text text);
/* Appends input as UTF-8. */
void lx_put_utf8(lx_buffer *out, ludex_text text);
/* For a terminal: control characters are spelt out. */
void lx_put_shown(lx_buffer *out, ludex_text text);
/* In quotes. Only what JSON demands is escaped. */
void lx_put_json(lx_buffer *out, ludex_text text);
/* In quotes, with a backslash before each quote and backslash, as in PGN's tags. */
void lx_put_quoted(lx_buffer *out, ludex_text text);
/* For XML text and attribute values. */
void lx_put_xml(lx_buffer *out, ludex_text text);

#endif
