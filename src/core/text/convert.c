/* A whole text into UTF-8 or out of it: by the caller's hook, or for the encodings that need none. */
#include "author/text.h"
#include "core/text/encoding.h"

#define REPLACEMENT "\xEF\xBF\xBD"

/* Reads a character, or gives U+FFFD for the bytes that are none. Returns the bytes that it took. */
static size_t decode_character(const lx_encoding *encoding, const uint8_t *at, const uint8_t *end,
                               uint32_t *character)
{
    size_t length = 1;
    if (encoding->kind == LX_HOOKED) {
        ludex_status status;
        while ((status = encoding->hook->decode(encoding->decoder, (const char *)at, length, character)) ==
                   LUDEX_END &&
               length < LX_LONGEST_CHARACTER && at + length < end)
            length++;
        if (status == LUDEX_OK)
            return length;
        length = 1;
    } else if (encoding->kind != LX_UTF8) {
        return lx_decode(at, at + 1, character);
    } else if ((length = lx_decode(at, end, character)) > 1) {
        return length;
    } else {
        /* What is left of one damaged character is replaced as one. */
        while (at + length < end && (at[length] & 0xC0) == 0x80)
            length++;
    }
    *character = LX_REPLACEMENT_CHARACTER;
    return length;
}

void lx_put_decoded(lx_buffer *out, const lx_encoding *encoding, ludex_text bytes)
{
    char *space = bytes.length ? lx_reserve(out, LX_LONGEST_CHARACTER * bytes.length) : NULL;
    if (!space)
        return;
    if (encoding->kind == LX_HOOKED && encoding->hook->decode_text) {
        out->length += encoding->hook->decode_text(encoding->decoder, bytes.data, bytes.length, space);
        return;
    }
    for (const uint8_t *at = (const uint8_t *)bytes.data, *end = at + bytes.length; at < end;) {
        uint32_t character;
        size_t plain = encoding->kind == LX_UTF8     ? lx_utf8_length(lx_text_between(at, end))
                       : encoding->kind != LX_HOOKED ? (size_t)(lx_skip_ascii(at, end) - at)
                                                     : 0;
        if (plain) {
            memcpy(space, at, plain);
            space += plain;
            at += plain;
        } else {
            at += decode_character(encoding, at, end, &character);
            space += lx_encode(character, space);
        }
    }
    lx_commit(out, space);
}

/* Returns the bytes written, or 0 if the encoding lacks the character. */
static size_t encode_character(const lx_encoding *encoding, uint32_t character, char *space)
{
    if (character < 0x80 || encoding->kind == LX_UTF8)
        return lx_encode(character, space);
    if (encoding->kind == LX_HOOKED)
        return encoding->encoder && encoding->hook->encode
                   ? encoding->hook->encode(encoding->encoder, character, space)
                   : 0;
    for (unsigned value = encoding->kind == LX_LATIN1 ? 0xA0 : 0x80; value <= UINT8_MAX; value++) {
        uint8_t byte = (uint8_t)value;
        uint32_t meant;
        lx_decode(&byte, &byte + 1, &meant);
        *space = (char)byte;
        if (meant == character)
            return 1;
    }
    return 0;
}

void lx_put_encoded(lx_buffer *out, const lx_encoding *encoding, ludex_text text)
{
    char *space = text.length ? lx_reserve(out, LX_LONGEST_CHARACTER * text.length) : NULL;
    if (!space)
        return;
    if (encoding->encoder && encoding->hook->encode_text) {
        out->length += encoding->hook->encode_text(encoding->encoder, text.data, text.length, space);
        return;
    }
    for (const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length; at < end;) {
        uint32_t character;
        at += lx_decode(at, end, &character);
        size_t length = encode_character(encoding, character, space);
        space += length ? length : lx_encode('?', space);
    }
    lx_commit(out, space);
}

size_t lx_find_replacement(ludex_text text)
{
    for (size_t at = 0; at < text.length; at++) {
        const char *found = memchr(text.data + at, REPLACEMENT[0], text.length - at);
        if (!found)
            break;
        at = (size_t)(found - text.data);
        if (lx_text_starts_with((ludex_text){found, text.length - at}, REPLACEMENT))
            return at;
    }
    return text.length;
}
