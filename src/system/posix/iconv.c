/* The system's iconv as a ludex_encodings. */
#include "ludex.h"

#ifdef LUDEX_WITHOUT_ICONV

const ludex_encodings *ludex_iconv(void)
{
    return NULL;
}

#else

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct iconv_pair {
    iconv_t decoder, encoder; /* Some systems can read encodings that they cannot write. */
    bool is_chinese;
} iconv_pair;

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

static void close_pair(void *converter)
{
    iconv_pair *pair = converter;
    if (is_open(pair->decoder))
        iconv_close(pair->decoder);
    if (is_open(pair->encoder))
        iconv_close(pair->encoder);
    free(pair);
}

static void *open_pair(void *context, const char *name)
{
    iconv_pair *pair = malloc(sizeof *pair);
    (void)context;
    if (!pair)
        return NULL;
    *pair =
        (iconv_pair){iconv_open("UTF-8", name), iconv_open(name, "UTF-8"), strcasecmp(name, "GB18030") == 0};
    if (is_open(pair->decoder))
        return pair;
    close_pair(pair);
    return NULL;
}

typedef struct conversion {
    char *in, *out;
    size_t in_left, out_left;
} conversion;

/* Converts up to the end, or up to bytes that it cannot convert. */
static bool convert_all(iconv_t converter, conversion *work)
{
    iconv(converter, &work->in, &work->in_left, &work->out, &work->out_left);
    /* This gives a letter that was held back in case an accent would follow. */
    iconv(converter, NULL, NULL, &work->out, &work->out_left);
    return !work->in_left;
}

/* False if there is no room. */
static bool substitute(conversion *work, size_t skipped, const char *text)
{
    size_t length = strlen(text);
    if (length > work->out_left)
        return false;
    memcpy(work->out, text, length);
    *work = (conversion){work->in + skipped, work->out + length, work->in_left - skipped,
                         work->out_left - length};
    return true;
}

/* A pair of bytes that is no character goes as one, lest its second byte be taken for the first of the next.
 */
static size_t length_of_damage(iconv_t decoder, const conversion *work)
{
    char space[8];
    conversion first = {work->in, space, 1, sizeof space};
    bool is_incomplete =
        iconv(decoder, &first.in, &first.in_left, &first.out, &first.out_left) && errno == EINVAL;
    return is_incomplete && work->in_left > 1 && work->in[1] & 0x80 ? 2 : 1;
}

static size_t decode_text(void *converter, const char *bytes, size_t length, char *space)
{
    const iconv_pair *pair = converter;
    conversion work = {(char *)bytes, space, length, 4 * length};
    for (bool has_room = true; has_room && !convert_all(pair->decoder, &work);) {
        /* GBK as Windows writes it has the euro sign at 0x80, which GB18030 lacks. */
        if (pair->is_chinese && *work.in == '\x80')
            has_room = substitute(&work, 1, "\xE2\x82\xAC");
        else
            has_room = substitute(&work, length_of_damage(pair->decoder, &work), "\xEF\xBF\xBD");
    }
    return (size_t)(work.out - space);
}

static size_t encode_text(void *converter, const char *text, size_t length, char *space)
{
    const iconv_pair *pair = converter;
    conversion work = {(char *)text, space, length, 4 * length};
    while (work.in_left && !(is_open(pair->encoder) && convert_all(pair->encoder, &work))) {
        size_t skipped = 1;
        while (skipped < work.in_left && (work.in[skipped] & 0xC0) == 0x80)
            skipped++;
        /* Without an encoder, ASCII is still itself. */
        if (!substitute(&work, skipped,
                        (const char[]){(char)(skipped == 1 && *work.in ? *work.in : '?'), '\0'}))
            break;
    }
    return (size_t)(work.out - space);
}

const ludex_encodings *ludex_iconv(void)
{
    static const ludex_encodings hook = {
        .size = sizeof hook,
        .open = open_pair,
        .close = close_pair,
        .decode_text = decode_text,
        .encode_text = encode_text,
    };
    return &hook;
}

#endif
