/* Where PMN records end. A valid value may span lines and has its last line to itself. Anything else runs
 * up to the next "[" in column one, and is parsed within those bounds, so that its error never depends on
 * the text after it. */
#include "notations/pmn/syntax.h"

/* How much white space a cut looks back over; past that it is no cut. */
enum { PMN_CUT_BEHIND = 4096 };

static size_t find_opening_line(const uint8_t *text, size_t length, size_t from, size_t to)
{
    size_t start = lx_find_line_start(text, length, from, to);
    while (start < to && text[start] != '[')
        start = lx_find_line_start(text, length, start + 1, to);
    return start;
}

/* Within a value, only "[" or "," can stand before a "[". */
static bool may_continue_value(const uint8_t *text, size_t bracket)
{
    for (size_t back = 1; back <= LX_MIN(bracket, PMN_CUT_BEHIND); back++) {
        uint8_t byte = text[bracket - back];
        if (byte != ' ' && byte != '\t' && !lx_is_line_end(byte))
            return byte == '[' || byte == ',';
    }
    return true;
}

static size_t find_pmn_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    size_t start = find_opening_line(text, length, from, to);
    while (start < to && may_continue_value(text, start))
        start = find_opening_line(text, length, start + 1, to);
    return start;
}

static size_t read_bad_value(ludex_record *record, const lx_window *window)
{
    size_t length = record->length, end = find_opening_line(record->text, length, 1, length);
    if (record->out_of_memory || (end == length && !lx_is_final(window)))
        return 0;
    lx_forget_parse(record);
    lx_parse_up_to(record, record->text + end);
    return end;
}

static size_t read_pmn(ludex_record *record, const lx_window *window)
{
    const uint8_t *limit = record->text + record->length;
    lx_scanner scanner = lx_scanner_over(record, 0, record->length);
    scanner.note = PMN_FIRST_VALUE;
    record->muted = true;
    record->root = lx_drive(&pmn_grammar, &scanner);
    record->muted = false;
    if (!record->root)
        return scanner.reached_limit && !lx_is_final(window) ? 0 : read_bad_value(record, window);

    const uint8_t *end = scanner.limit, *line_end = end;
    if (end < limit && !lx_is_line_end(*end))
        line_end = lx_find_line_end(end, limit);
    if (line_end == limit && !lx_is_final(window))
        return 0;
    if (line_end != end && lx_skip_blanks(end, line_end) != line_end)
        return read_bad_value(record, window);
    record->length = (uint32_t)(end - record->text);
    return (size_t)(line_end - record->text);
}

const lx_framing pmn_framing = {read_pmn, find_pmn_cut, find_opening_line};
