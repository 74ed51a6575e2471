#include "core/setting.h"

#include "core/record.h"

ludex_status lx_give_value(lx_given *setting, const ludex_option *option, const char *value)
{
    setting->option = option;
    setting->value = lx_text_of(value ? value : "true");
    if (value || !option->argument)
        return LUDEX_OK;
    lx_put_format(setting->error, "%s takes %s", option->name, option->argument);
    return LUDEX_INVALID;
}

ludex_status lx_begin_setting(lx_given *setting, const ludex_option *(*option_at)(size_t index),
                              const char *name, const char *value)
{
    lx_buffer *error = setting->error;
    lx_buffer_clear(error);
    for (size_t i = 0; option_at(i); i++)
        if (strcmp(option_at(i)->name, name) == 0)
            return lx_give_value(setting, option_at(i), value);
    lx_put(error, "there is no option \"");
    lx_put_shown(error, lx_text_of(name));
    for (size_t i = 0; option_at(i); i++)
        lx_put_format(error, "%s%s", i ? ", " : "\"; there are: ", option_at(i)->name);
    return LUDEX_UNSUPPORTED;
}

ludex_status lx_refuse_value(const lx_given *setting, const char *wanted)
{
    lx_put_format(setting->error, "%s takes %s, not \"", setting->option->name, wanted);
    lx_put_shown(setting->error, setting->value);
    lx_put_char(setting->error, '"');
    return LUDEX_INVALID;
}

ludex_status lx_read_choice(const lx_given *setting, unsigned *choice)
{
    const char *choices = setting->option->argument ? setting->option->argument : "false|true";
    int index = lx_find_choice(choices, setting->value);
    if (index < 0)
        return lx_refuse_value(setting, choices);
    *choice = (unsigned)index;
    return LUDEX_OK;
}

ludex_status lx_read_choices(const lx_given *setting, const char *choices, unsigned *bits)
{
    unsigned listed = 0;
    for (ludex_text list = setting->value, item; lx_take_item(&list, &item);) {
        int index = lx_find_choice(choices, item);
        if (index < 0) {
            lx_put_format(setting->error, "%s takes some of %s, separated by commas, not \"",
                          setting->option->name, choices);
            lx_put_shown(setting->error, item);
            lx_put_char(setting->error, '"');
            return LUDEX_INVALID;
        }
        listed |= 1U << index;
    }
    *bits |= listed;
    return LUDEX_OK;
}

ludex_status lx_read_count(const lx_given *setting, uint64_t *count)
{
    enum { THOUSAND = 1000 };
    int64_t number;
    if (!lx_read_decimal(setting->value, &number) || number < 0 || number % THOUSAND)
        return lx_refuse_value(setting, "a whole number from 0");
    *count = (uint64_t)number / THOUSAND;
    return LUDEX_OK;
}

ludex_status lx_keep_value(lx_given *setting)
{
    lx_buffer utf8 = {.allocator = setting->error->allocator};
    ludex_text *value = &setting->value;
    char *copy = NULL;
    lx_put_utf8(&utf8, *value);
    if (lx_buffer_finish(&utf8, value) == LUDEX_OK &&
        (copy = lx_arena_take(setting->kept, utf8.allocator, value->length + 1)))
        value->data = memcpy(copy, value->data, value->length + 1);
    lx_buffer_free(&utf8);
    return copy ? LUDEX_OK : LUDEX_NO_MEMORY;
}

ludex_status lx_end_check(lx_buffer *error, const char *unfit, ludex_text value,
                          const ludex_notation *notation)
{
    lx_buffer_clear(error);
    if (unfit) {
        lx_put_format(error, "%s%s", unfit, value.length ? " \"" : "");
        lx_put_shown(error, value);
        lx_put_format(error, "%s does not apply to %s", value.length ? "\"" : "", notation->name);
        if (notation->game && !notation->game->rules)
            lx_put(error, ", which has no rules");
    }
    return lx_end_setting(error, unfit ? LUDEX_UNSUPPORTED : LUDEX_OK);
}

const char *lx_find_control(ludex_text text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.data[i] < ' ')
            return text.data + i;
    return NULL;
}

bool lx_take_item(ludex_text *list, ludex_text *item)
{
    if (!list->data)
        return false;
    const char *comma = memchr(list->data, ',', list->length);
    size_t length = comma ? (size_t)(comma - list->data) : list->length;
    *item = lx_trim((ludex_text){list->data, length});
    *list = comma ? (ludex_text){comma + 1, list->length - length - 1} : (ludex_text){NULL, 0};
    return true;
}

ludex_status lx_end_setting(lx_buffer *error, ludex_status status)
{
    ludex_text message;
    if (status != LUDEX_OK && status != LUDEX_NO_MEMORY && lx_buffer_finish(error, &message) != LUDEX_OK)
        status = LUDEX_NO_MEMORY;
    if (status == LUDEX_OK || status == LUDEX_NO_MEMORY)
        lx_buffer_clear(error);
    return status;
}
