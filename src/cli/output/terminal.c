#include "cli/output/terminal.h"

#include <stdio.h>

#include "author/text.h"
#include "system/system.h"

size_t cli_last_character_length(const char *bytes, size_t length)
{
    size_t last = 1;
    while (last < 4 && last < length && (bytes[length - last] & 0xC0) == 0x80)
        last++;
    return last;
}

size_t cli_read_character(const char *at, const char *end, uint32_t *character)
{
    size_t length = lx_decode((const uint8_t *)at, (const uint8_t *)end, character);
    /* The library reads a stray byte as CP1252, but a terminal may take it for a control. */
    if (length == 1)
        *character = (uint8_t)*at;
    return length;
}

bool cli_is_control(uint32_t character)
{
    bool reorders =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7F && character < 0xA0) || reorders;
}

static bool is_layout(const char *at, const char *end)
{
    return *at == '\t' || *at == '\n' || (*at == '\r' && at + 1 < end && at[1] == '\n');
}

bool cli_write_to_terminal(int descriptor, const char *bytes, size_t length)
{
    const char *plain = bytes, *end = bytes + length;
    for (const char *at = plain, *next; at < end; at = next) {
        uint32_t character;
        char shown[sizeof "<U+FFFFFFFF>"];
        next = at + cli_read_character(at, end, &character);
        if (!cli_is_control(character) || is_layout(at, end))
            continue;
        if (!sys_write(descriptor, plain, (size_t)(at - plain)) ||
            !sys_write(descriptor, shown,
                       (size_t)snprintf(shown, sizeof shown, "<U+%04X>", (unsigned)character)))
            return false;
        plain = next;
    }
    return sys_write(descriptor, plain, (size_t)(end - plain));
}
