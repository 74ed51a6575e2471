#include "author/diagnostics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "author/tree.h"
#include "core/record.h"

enum { WARNINGS_KEPT = 1000, QUOTED_CHARACTERS = 36 };

static const char *format_message(ludex_record *record, const char *format, va_list arguments)
{
    if (!strchr(format, '%'))
        return format;
    char message[LX_MESSAGE_ROOM];
    size_t length = (size_t)vsnprintf(message, sizeof message, format, arguments);
    if (length >= sizeof message) {
        for (length = sizeof message - 4; (message[length] & 0xC0) == 0x80;)
            length--;
        memset(message + length, '.', 3);
        length += 3;
    }
    return lx_take_string(record, (ludex_text){message, length});
}

static LX_NOINLINE bool grow_reports(ludex_record *record)
{
    if (!record->view)
        record->view = lx_allocate(record->allocator, sizeof *record->view);
    lx_report *reports = record->view ? lx_grow(record->allocator, record->reports, &record->report_capacity,
                                                record->report_count + 1, sizeof *reports)
                                      : NULL;
    record->reports = reports ? reports : record->reports;
    record->out_of_memory |= !reports;
    return reports;
}

LX_INLINE bool has_room_for_report(ludex_record *record)
{
    return record->report_count < record->report_capacity || grow_reports(record);
}

bool lx_add_report(ludex_record *record, lx_report report)
{
    if (!has_room_for_report(record))
        return false;
    record->reports[record->report_count++] = report;
    if (report.code->severity == LUDEX_ERROR)
        record->error_number = record->report_count;
    return true;
}

/* Past the limit each code still gets one report, which counts the others. */
static bool count_as_repeat(ludex_record *record, const lx_code *code)
{
    for (size_t i = record->report_count; i >= WARNINGS_KEPT; i--) {
        if (strcmp(record->reports[i - 1].code->name, code->name) == 0) {
            record->reports[i - 1].repeats++;
            return true;
        }
    }
    return false;
}

static void report_formatted(ludex_record *record, lx_report report, const char *format, va_list arguments)
{
    record->latest = NULL;
    if (record->muted)
        return;
    if (report.code->severity == LUDEX_WARNING) {
        if (count_as_repeat(record, report.code))
            return;
    } else if (lx_error(record)) {
        if (lx_error(record)->start <= report.start)
            return;
        lx_withdraw_error(record);
    }
    report.message = format_message(record, format, arguments);
    if (lx_add_report(record, report))
        record->latest = &record->reports[record->report_count - 1];
}

void lx_report_span(ludex_record *record, const lx_code *code, uint32_t start, uint32_t end,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_formatted(record, (lx_report){.code = code, .start = start, .end = end}, format, arguments);
    va_end(arguments);
}

void lx_report_node(ludex_record *record, const lx_code *code, ludex_node node, const char *format, ...)
{
    lx_report report = {.code = code, .start = lx_at(record, node)->start, .end = lx_at(record, node)->end};
    va_list arguments;
    va_start(arguments, format);
    report_formatted(record, report, format, arguments);
    va_end(arguments);
}

static LX_NOINLINE bool makes_room_for_warning(ludex_record *record, const lx_code *code)
{
    return !count_as_repeat(record, code) && has_room_for_report(record);
}

void lx_warn_quoting(ludex_record *record, const lx_code *code, uint32_t start, uint32_t end,
                     const char *words, const char *hint)
{
    record->latest = NULL;
    if (!record->muted && (LX_LIKELY(record->report_count < LX_MIN(record->report_capacity, WARNINGS_KEPT)) ||
                           makes_room_for_warning(record, code)))
        record->reports[record->report_count++] = (lx_report){code, words, hint, start, end, 0, true};
}

void lx_hint(ludex_record *record, const char *format, ...)
{
    if (!record->latest)
        return;
    va_list arguments;
    va_start(arguments, format);
    record->latest->hint = format_message(record, format, arguments);
    va_end(arguments);
}

void lx_reword(ludex_record *record, const char *format, ...)
{
    if (!record->latest)
        return;
    va_list arguments;
    va_start(arguments, format);
    record->latest->message = format_message(record, format, arguments);
    va_end(arguments);
}

void lx_recode(ludex_record *record, const lx_code *code)
{
    if (record->latest)
        record->latest->code = code;
}

void lx_withdraw_error(ludex_record *record)
{
    lx_report *error = lx_error(record);
    if (!error || record->muted)
        return;
    memmove(error, error + 1, (record->report_count - record->error_number) * sizeof *error);
    record->report_count--;
    record->error_number = 0;
    record->latest = NULL;
}

static void shorten(ludex_text text, const char *quote, char shown[LX_QUOTE_ROOM])
{
    _Static_assert((QUOTED_CHARACTERS + 1) * LX_SHOWN_ROOM <= LX_QUOTE_ROOM, "with the quotes and the dots");
    size_t length = *quote != '\0', used = 0;
    *shown = *quote;
    for (int i = 0; i < QUOTED_CHARACTERS && used < text.length; i++) {
        const uint8_t *bytes = (const uint8_t *)text.data;
        if (bytes[used] >= ' ' && bytes[used] <= '~') {
            shown[length++] = text.data[used++];
            continue;
        }
        uint32_t character;
        size_t columns;
        used += lx_decode(bytes + used, bytes + text.length, &character);
        length += lx_show(character, shown + length, &columns);
    }
    size_t dots = used < text.length ? 3 : 0;
    memset(shown + length, '.', dots);
    memcpy(shown + length + dots, quote, strlen(quote) + 1);
}

const char *lx_excerpt(ludex_record *record, ludex_text text)
{
    char shown[LX_QUOTE_ROOM];
    shorten(text, "", shown);
    return lx_take_string(record, lx_text_of(shown));
}

void lx_spell_quote(const ludex_record *record, uint32_t start, uint32_t end, char room[LX_QUOTE_ROOM])
{
    ludex_text text = lx_text_between(record->text + start, record->text + end);
    shorten(text, memchr(text.data, '"', text.length) ? "'" : "\"", room);
}

const char *lx_quote(ludex_record *record, uint32_t start, uint32_t end)
{
    char shown[LX_QUOTE_ROOM];
    lx_spell_quote(record, start, end, shown);
    return lx_take_string(record, lx_text_of(shown));
}

const char *lx_quote_node(ludex_record *record, ludex_node node)
{
    return lx_quote(record, lx_at(record, node)->start, lx_at(record, node)->end);
}

/* By insertion: it is stable, allocates nothing, and reports are few and nearly in order. */
void lx_sort_reports(ludex_record *record)
{
    lx_report *reports = record->reports;
    for (size_t i = 1; i < record->report_count; i++) {
        if (reports[i - 1].start <= reports[i].start)
            continue;
        lx_report report = reports[i];
        size_t place = i;
        for (; place && reports[place - 1].start > report.start; place--)
            reports[place] = reports[place - 1];
        reports[place] = report;
    }
    for (size_t i = 0; record->error_number && i < record->report_count; i++)
        if (reports[i].code->severity == LUDEX_ERROR)
            record->error_number = i + 1;
    record->latest = NULL;
}
