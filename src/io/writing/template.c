#include "io/writing/template.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Together the values leave room in a file's name, which has 255 bytes on most systems. */
enum { BYTES_FOR_VALUES = 180 };

static ludex_status refuse(const io_template *template, const char *fault, const char *why, char *error)
{
    size_t place = 1;
    for (const char *at = template->text; at < fault; at++)
        place += (*at & 0xC0) != 0x80;
    (void)snprintf(error, IO_WORDS_ROOM, "at character %zu, %s", place, why);
    return LUDEX_INVALID;
}

/* Where this {NAME} first stands in the template. */
static const char *first_use(const char *text, const char *field)
{
    size_t length = strcspn(field, "}") + 1;
    while (strncmp(text, field, length) != 0)
        text++;
    return text;
}

static bool is_number(const char *field)
{
    return strncmp(field, "{n}", strlen("{n}")) == 0;
}

static bool is_new_column(const char *text, const char *field)
{
    return !is_number(field) && first_use(text, field) == field;
}

/* Adds the name to the list, and has the table take the list so far, so that a fault has a place. */
static ludex_status add_column(io_template *template, char *columns, const char *name, char *error)
{
    size_t used = strlen(columns);
    char *added = columns + used + (used > 0);
    (void)snprintf(columns + used, SYS_PATH_ROOM - used, "%s%.*s", used ? "," : "", (int)strcspn(name, "}"),
                   name);
    if (strpbrk(added, ", \t") || strcmp(added, "default") == 0)
        return refuse(template, name, "braces hold the name of one column", error);
    ludex_status status = ludex_table_set(template->table, "columns", columns);
    return status == LUDEX_INVALID ? refuse(template, name, ludex_table_error(template->table), error)
                                   : status;
}

static ludex_status read_fields(io_template *template, const ludex_allocator *allocator, char *error)
{
    char columns[SYS_PATH_ROOM] = "";
    ludex_status status = LUDEX_OK;
    for (const char *at = template->text; status == LUDEX_OK && (at = strpbrk(at, "{}"));) {
        const char *closing = at + 1 + strcspn(at + 1, "{}");
        if (*at == '}' || *closing != '}')
            return refuse(template, at, "a brace has no partner", error);
        template->field_count++;
        template->numbered |= is_number(at);
        if (is_new_column(template->text, at) && !template->table)
            status = ludex_table_new(&template->table, allocator);
        if (is_new_column(template->text, at) && status == LUDEX_OK)
            status = add_column(template, columns, at + 1, error);
        at = closing + 1;
    }
    return status;
}

ludex_status io_read_template(io_template *template, const char *text, const ludex_allocator *allocator,
                              char error[IO_WORDS_ROOM])
{
    size_t length = strlen(text);
    *template = (io_template){0};
    (void)snprintf(template->text, sizeof template->text, "%s", text);
    if (length >= sizeof template->text)
        return refuse(template, template->text + sizeof template->text - 1, "the path is too long", error);
    ludex_status status = read_fields(template, allocator, error);
    if (status == LUDEX_OK && !template->field_count) {
        (void)snprintf(error, IO_WORDS_ROOM, "a template needs {n} or a column in braces, such as {ECO}.pgn");
        return LUDEX_INVALID;
    }
    if (status == LUDEX_OK && strchr(SYS_SEPARATORS, text[length - 1]))
        return refuse(template, template->text + length - 1, "a file's name must follow the folder's", error);
    return status;
}

/* The values end in NUL, and come in the order in which their columns are first named. */
static const char *value_for(const char *text, const char *field, ludex_text values)
{
    const char *first = first_use(text, field), *value = values.data, *end = value + values.length;
    for (const char *at = text; value < end && (at = strchr(at, '{')) < first; at++)
        value += is_new_column(text, at) ? strlen(value) + 1 : 0;
    return value < end ? value : "";
}

static void put_number(io_path *path, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, number);
    io_put_value(path, digits, sizeof digits);
}

void io_fill_template(const io_template *template, ludex_text values, uint64_t number, size_t copy,
                      io_path *path)
{
    const char *text = template->text, *last_field = strrchr(text, '{');
    *path = (io_path){0};
    for (const char *at = text; *at; at++) {
        if (*at != '{') {
            io_put_in_path(path, *at);
            continue;
        }
        if (is_number(at))
            put_number(path, number);
        else
            io_put_value(path, value_for(text, at, values), BYTES_FOR_VALUES / template->field_count);
        if (at == last_field && copy > 1) {
            io_put_in_path(path, '~');
            put_number(path, copy);
        }
        at = strchr(at, '}');
    }
    io_put_in_path(path, '\0');
}
