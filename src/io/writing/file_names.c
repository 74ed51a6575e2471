#include "io/writing/file_names.h"

#include <string.h>

static void append(io_path *path, char character)
{
    /* A byte is kept free for the "_" before a reserved name. */
    path->too_long |= path->length + 2 > sizeof path->text;
    if (!path->too_long)
        path->text[path->length++] = character;
}

/* Windows takes these for devices: in any case, with any extension, and with blanks before that. */
static bool is_reserved(const char *name, size_t length)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    char stem[sizeof "conout$"] = "";
    const char *dot = memchr(name, '.', length);
    for (length = dot ? (size_t)(dot - name) : length; length && name[length - 1] == ' ';)
        length--;
    if (length >= sizeof stem)
        return false;
    for (size_t i = 0; i < length; i++)
        stem[i] = io_lower_case(name[i]);
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (strcmp(stem, devices[i]) == 0)
            return true;
    const char *port = stem + strlen("com");
    bool is_digit = length == 4 && *port >= '0' && *port <= '9';
    bool is_superscript = length == 5 && port[0] == '\xC2' && port[1] && strchr("\xB9\xB2\xB3", port[1]);
    return (is_digit || is_superscript) && (memcmp(stem, "com", 3) == 0 || memcmp(stem, "lpt", 3) == 0);
}

static void mend_last_name(io_path *path)
{
    char *name = path->text + path->name_start;
    size_t length = path->length - path->name_start;
    /* Windows would drop these. */
    if (name[length - 1] == '.' || name[length - 1] == ' ')
        name[length - 1] = '_';
    if (is_reserved(name, length)) {
        memmove(name + 1, name, length);
        *name = '_';
        path->length++;
    }
}

void io_put_in_path(io_path *path, char character)
{
    bool ends_name = !character || strchr(SYS_SEPARATORS, character);
    if (ends_name && path->has_value && !path->too_long)
        mend_last_name(path);
    append(path, character);
    if (ends_name) {
        path->name_start = path->length;
        path->has_value = false;
    }
}

void io_put_value(io_path *path, const char *value, size_t room)
{
    /* "~" marks a second file of one name, and the short names that Windows gives to other files. */
    static const char unsafe[] = "/\\:*?\"<>|~\x7F";
    path->has_value = true;
    value = *value ? value : "unknown";
    for (size_t i = 0; value[i]; i++) {
        bool within_character = (value[i] & 0xC0) == 0x80;
        if (i > 0 && i >= room && (!within_character || i >= room + 3))
            break;
        bool hides_or_is_flag = i == 0 && (*value == '.' || *value == '-');
        bool is_safe = (uint8_t)value[i] >= ' ' && !strchr(unsafe, value[i]) && !hides_or_is_flag;
        append(path, (char)(is_safe ? value[i] : '_'));
    }
}
