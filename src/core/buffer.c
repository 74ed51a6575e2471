#include "author/buffer.h"

#include "core/memory.h"

#include <stdarg.h>
#include <stdio.h>

char *lx_buffer_grow(lx_buffer *out, size_t room)
{
    char *data = out->failed || room > SIZE_MAX / 4
                     ? NULL
                     : lx_grow(out->allocator, out->data, &out->capacity, out->length + room + 1, 1);
    if (!data) {
        out->failed = true;
        return NULL;
    }
    out->data = data;
    return data + out->length;
}

void lx_buffer_free(lx_buffer *out)
{
    lx_release(out->allocator, out->data, out->capacity);
    *out = (lx_buffer){.allocator = out->allocator};
}

ludex_status lx_buffer_finish(lx_buffer *out, ludex_text *text)
{
    char *end = lx_reserve(out, 1);
    if (!end || out->failed) {
        *text = (ludex_text){"", 0};
        return LUDEX_NO_MEMORY;
    }
    *end = '\0';
    *text = (ludex_text){out->data, out->length};
    return LUDEX_OK;
}

char *lx_digits(char *space, uint64_t number)
{
    if (number < 100) {
        *space = (char)('0' + (unsigned)number / 10);
        space += number >= 10;
        *space = (char)('0' + (unsigned)number % 10);
        return space + 1;
    }
    char *end = space + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > space; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

void lx_put_number(lx_buffer *out, uint64_t number)
{
    char *space = lx_reserve(out, LX_NUMBER_ROOM);
    if (space)
        lx_commit(out, lx_digits(space, number));
}

void lx_put_decimal(lx_buffer *out, int64_t number, unsigned decimals)
{
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    uint64_t unit = 1;
    while (decimals--)
        unit *= 10;
    if (number < 0)
        lx_put_char(out, '-');
    lx_put_number(out, size / unit);
    if (size % unit)
        lx_put_char(out, '.');
    for (size %= unit; size; size %= unit) {
        unit /= 10;
        lx_put_char(out, (char)('0' + size / unit));
    }
}

void lx_put_repeated(lx_buffer *out, char character, size_t count)
{
    char *space = lx_reserve(out, count);
    if (space) {
        memset(space, character, count);
        out->length += count;
    }
}

void lx_put_format(lx_buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *space = length > 0 ? lx_reserve(out, (size_t)length + 1) : NULL;
    if (!space)
        return;
    va_start(arguments, format);
    out->length += (size_t)vsnprintf(space, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void lx_put_list_separator(lx_buffer *out, size_t index, size_t count)
{
    if (index == 0)
        return;
    if (index + 1 < count)
        lx_put(out, ", ");
    else
        lx_put(out, count == 2 ? " and " : ", and ");
}
