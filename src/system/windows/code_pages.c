/* Windows has no iconv, so its own code pages stand behind ludex_iconv. A converter is a code page's number.
 */
#include <limits.h>
#include <stdlib.h>

#include "ludex.h"
#include "system/windows/handles.h"

enum { GBK = 936, GB18030 = 54936, ISO_8859 = 28590 };

static UINT code_page_named(const char *name)
{
    static const struct {
        const char *start;
        UINT base;
    } names[] = {{"cp", 0},
                 {"windows-", 0},
                 {"ibm", 0},
                 {"iso-8859-", ISO_8859},
                 {"iso8859-", ISO_8859},
                 {"gb18030", GB18030},
                 {"gbk", GBK},
                 {"big5", 950},
                 {"euc-jp", 20932},
                 {"koi8-r", 20866},
                 {"koi8-u", 21866},
                 {"macintosh", 10000}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        size_t length = strlen(names[i].start);
        char *end;
        if (_strnicmp(name, names[i].start, length) != 0)
            continue;
        UINT page = names[i].base + (UINT)strtoul(name + length, &end, 10);
        return *end ? 0 : page;
    }
    return 0;
}

static void *open_code_page(void *context, const char *name)
{
    UINT page = code_page_named(name);
    page = page == GB18030 && !IsValidCodePage(page) ? GBK : page;
    UINT *converter = page && IsValidCodePage(page) ? malloc(sizeof page) : NULL;
    (void)context;
    if (converter)
        *converter = page;
    return converter;
}

/* Windows converts by way of UTF-16. Without memory for that, all is unknown characters. */
static size_t convert_text(UINT from, UINT to, const char *bytes, size_t length, char *space)
{
    wchar_t *units = length <= INT_MAX / 4 ? malloc(length * sizeof *units) : NULL;
    int count =
        units ? MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, bytes, (int)length, units, (int)length) : 0;
    if (units && !count) {
        /* Windows marks bytes that are no character by a default character, which differs by code page. */
        CPINFOEXW about = {0};
        GetCPInfoExW(from, 0, &about);
        count = MultiByteToWideChar(from, 0, bytes, (int)length, units, (int)length);
        for (int i = 0; i < count; i++)
            units[i] = units[i] == about.UnicodeDefaultChar ? 0xFFFD : units[i];
    }
    DWORD flags = to == CP_UTF8 || to == GB18030 ? 0 : WC_NO_BEST_FIT_CHARS;
    size_t written =
        count ? (size_t)WideCharToMultiByte(to, flags, units, count, space, 4 * (int)length, NULL, NULL) : 0;
    free(units);
    if (written)
        return written;
    static const char stand_ins[2][3] = {{'?', '?', '?'}, {'\xEF', '\xBF', '\xBD'}};
    memcpy(space, stand_ins[to == CP_UTF8], sizeof *stand_ins);
    return sizeof *stand_ins;
}

static size_t decode_text(void *converter, const char *bytes, size_t length, char *space)
{
    return convert_text(*(UINT *)converter, CP_UTF8, bytes, length, space);
}

static size_t encode_text(void *converter, const char *text, size_t length, char *space)
{
    return convert_text(CP_UTF8, *(UINT *)converter, text, length, space);
}

const ludex_encodings *ludex_iconv(void)
{
    static const ludex_encodings hook = {.size = sizeof hook,
                                         .open = open_code_page,
                                         .close = free,
                                         .decode_text = decode_text,
                                         .encode_text = encode_text};
    return &hook;
}
