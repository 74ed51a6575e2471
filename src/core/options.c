#include "author/options.h"

#include "author/diagnostics.h"
#include "author/text.h"
#include "core/hints.h"
#include "core/parser.h"
#include "core/setting.h"
#include "core/text/encoding.h"

#define LARGEST_MAX_RECORD_SIZE ((uint64_t)1 << 31)

static const lx_setting *find_setting(const ludex_record *record, const lx_option *option)
{
    const lx_setting *setting = record->parser->settings;
    while (setting && setting->option != option)
        setting = setting->next;
    return setting;
}

bool lx_is_set(const ludex_record *record, const lx_option *option)
{
    return find_setting(record, option);
}

unsigned lx_choice(const ludex_record *record, const lx_option *option)
{
    const lx_setting *setting = find_setting(record, option);
    return setting ? setting->choice : 0;
}

bool lx_flag(const ludex_record *record, const lx_option *option)
{
    return lx_choice(record, option);
}

const void *lx_prepared(const ludex_record *record, const lx_option *option)
{
    const lx_setting *setting = find_setting(record, option);
    return setting ? setting->prepared : NULL;
}

size_t lx_max_record_size(const ludex_record *record)
{
    return record->parser->max_record_size;
}

static const char *shown(ludex_parser *parser, const char *text)
{
    return lx_excerpt(&parser->record, lx_text_of(text));
}

static ludex_status set_strict(ludex_parser *parser, const lx_given *given)
{
    unsigned strict = parser->record.strict;
    ludex_status status = lx_read_choice(given, &strict);
    parser->record.strict = strict;
    return status;
}

static ludex_status set_max_record_size(ludex_parser *parser, const lx_given *given)
{
    const char *value = given->value.data;
    const uint8_t *digits = (const uint8_t *)value;
    size_t count = strspn(value, "0123456789");
    uint64_t size = lx_read_number(digits, digits + count, LARGEST_MAX_RECORD_SIZE + 1);
    int unit = lx_find_choice("|K|M|G|B|KiB|MiB|GiB", lx_text_of(value + count));
    size = unit < 0 ? 0 : size << 10 * (unit % 4);
    if (size == 0 || size > LARGEST_MAX_RECORD_SIZE)
        return lx_refuse_value(given, "a size from 1 to 2G, such as 200M");
    parser->max_record_size = (size_t)size;
    return LUDEX_OK;
}

const lx_conversion *lx_find_conversion(const ludex_notation *from, const char *to)
{
    const ludex_conversion *conversion;
    for (size_t i = 0; (conversion = ludex_conversion_at(i)); i++)
        if (strcmp(conversion->from, from->name) == 0 && lx_find_choice(conversion->to, lx_text_of(to)) == 0)
            break;
    return (const lx_conversion *)conversion;
}

static ludex_status set_conversion(ludex_parser *parser, const lx_given *given)
{
    const char *value = given->value.data;
    const char *from = parser->record.notation->name, *separator = ", only to ";
    const lx_conversion *found = lx_find_conversion(parser->record.notation, value);
    const ludex_conversion *conversion;
    if (found) {
        parser->conversion = found;
        return LUDEX_OK;
    }
    lx_put_format(&parser->error, "%s cannot be converted to \"%s\"", from, shown(parser, value));
    for (size_t i = 0; (conversion = ludex_conversion_at(i)); i++) {
        if (strcmp(conversion->from, from) == 0) {
            lx_put_format(&parser->error, "%s%s", separator, conversion->to);
            separator = ", ";
        }
    }
    return LUDEX_INVALID;
}

static ludex_status set_encoding(ludex_parser *parser, const lx_given *given)
{
    const char *value = given->value.data;
    bool of_output = strcmp(given->option->name, "output-encoding") == 0;
    ludex_record *record = &parser->record;
    lx_encoding *encoding = lx_find_encoding(record, lx_text_of(value));
    if (!encoding && lx_find_choice("utf-16|utf16|utf-16le|utf-16be", lx_text_of(value)) >= 0) {
        lx_put(&parser->error, of_output ? "UTF-16 cannot be written; convert the output with iconv"
                                         : "UTF-16 needs no option: it is told by its byte order mark");
    } else if (!encoding) {
        lx_put_format(
            &parser->error,
            "there is no encoding \"%s\" here that writes ASCII as ASCII, as cp1251 and shift_jis do",
            shown(parser, value));
    } else if (of_output) {
        char *name = encoding->kind == LX_UTF8 ? NULL : lx_keep(record, strlen(value) + 1, 1);
        if (record->out_of_memory)
            return LUDEX_NO_MEMORY;
        parser->output_encoding = encoding;
        parser->output_encoding_name = name ? memcpy(name, value, strlen(value) + 1) : NULL;
    } else {
        parser->encoding = encoding;
    }
    return encoding ? LUDEX_OK : LUDEX_INVALID;
}

static ludex_status prepare_setting(ludex_parser *parser, lx_setting *setting)
{
    ludex_record *record = &parser->record;
    size_t length = strlen(setting->value);
    if (length > LARGEST_MAX_RECORD_SIZE)
        return LUDEX_NO_MEMORY;
    lx_record_reset(record, (const uint8_t *)setting->value, length);
    setting->prepared = setting->option->prepare(record);
    lx_hint_at_common_mistakes(record, false);
    const lx_report *error = lx_error(record);
    if (record->out_of_memory || !error)
        return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;

    lx_place place = {.at = record->text, .line = 1, .column = 1};
    lx_place_advance(&place, record->text + error->start);
    lx_put(&parser->error, setting->option->about.name);
    if (place.line > 1)
        lx_put_format(&parser->error, ", line %zu", (size_t)place.line);
    if (error->start)
        lx_put_format(&parser->error, ", column %zu", (size_t)place.column);
    lx_put_format(&parser->error, ": %s%s%s", error->message, error->hint ? "; " : "",
                  error->hint ? error->hint : "");
    return LUDEX_INVALID;
}

static ludex_status make_setting(ludex_parser *parser, const lx_option *option, const char *value,
                                 lx_setting **made)
{
    size_t length = value ? strlen(value) : 0;
    lx_setting *setting = *made = lx_keep(&parser->record, 1, sizeof *setting + length + 1);
    if (!setting)
        return LUDEX_NO_MEMORY;
    setting->option = option;
    setting->value = value ? memcpy(setting + 1, value, length + 1) : NULL;

    lx_given given = {.error = &parser->error};
    ludex_status status = lx_give_value(&given, &option->about, value);
    if (status == LUDEX_OK)
        status = option->prepare && value ? prepare_setting(parser, setting)
                                          : lx_read_choice(&given, &setting->choice);
    return status;
}

void lx_free_setting(const ludex_parser *parser, const lx_setting *setting)
{
    lx_arena kept = setting->kept;
    lx_arena_free(&kept, &parser->allocator);
}

static ludex_status set_declared(ludex_parser *parser, const lx_option *option, const char *value)
{
    /* Meanwhile, lx_keep gives the setting's own memory. */
    lx_arena of_parser = parser->kept;
    void *cache = parser->cache;
    lx_setting *setting;
    parser->kept = (lx_arena){0};
    ludex_status status = make_setting(parser, option, value, &setting);
    lx_arena of_setting = parser->kept;
    parser->kept = of_parser;
    parser->cache = cache;
    if (status != LUDEX_OK) {
        lx_arena_free(&of_setting, &parser->allocator);
        return status;
    }

    lx_setting **link = &parser->settings;
    while (*link && (*link)->option != option)
        link = &(*link)->next;
    setting->kept = of_setting;
    setting->next = *link ? (*link)->next : NULL;
    if (*link)
        lx_free_setting(parser, *link);
    *link = setting;
    return LUDEX_OK;
}

static const lx_option *find_option(const lx_option *const *options, const char *name)
{
    for (; options && *options; options++)
        if (strcmp((*options)->about.name, name) == 0)
            return *options;
    return NULL;
}

/* Those that every parser has. */
static const struct {
    ludex_option about;
    ludex_status (*set)(ludex_parser *parser, const lx_given *given);
} common_options[] = {
    {{.name = "strict"}, set_strict},
    {{.name = "max-record-size", .argument = "a size"}, set_max_record_size},
    {{.name = "encoding", .argument = "the name of an encoding"}, set_encoding},
    {{.name = "output-encoding", .argument = "the name of an encoding"}, set_encoding},
    {{.name = "to", .argument = "the name of a notation"}, set_conversion},
};

static ludex_status set_option(ludex_parser *parser, const char *name, const char *value)
{
    for (size_t i = 0; i < LX_COUNT(common_options); i++) {
        lx_given given = {.error = &parser->error};
        if (strcmp(name, common_options[i].about.name) == 0)
            return lx_give_value(&given, &common_options[i].about, value) == LUDEX_OK
                       ? common_options[i].set(parser, &given)
                       : LUDEX_INVALID;
    }
    const lx_conversion *conversion = parser->conversion;
    const ludex_notation *notation = (parser->target ? parser->target : &parser->record)->notation;
    const lx_option *option = find_option(notation->options, name);
    if (!option && conversion)
        option = find_option(conversion->options, name);
    if (option)
        return set_declared(parser, option, value);
    lx_put_format(&parser->error, "%s%s%s has no option \"%s\"", notation->name, conversion ? " to " : "",
                  conversion ? conversion->about.to : "", shown(parser, name));
    return LUDEX_UNSUPPORTED;
}

ludex_status ludex_parser_set(ludex_parser *parser, const char *name, const char *value)
{
    if (!parser || !name)
        return LUDEX_BAD_ARGUMENT;
    lx_buffer_clear(&parser->error);
    lx_record_reset(&parser->record, (const uint8_t *)"", 0);
    ludex_status status = set_option(parser, name, value);
    if (status != LUDEX_OK && parser->record.out_of_memory)
        status = LUDEX_NO_MEMORY;
    return lx_end_setting(&parser->error, status);
}

const char *ludex_parser_error(const ludex_parser *parser)
{
    return parser && parser->error.length ? parser->error.data : "";
}
