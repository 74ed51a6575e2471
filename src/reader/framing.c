#include "author/framing.h"

#include "author/notation.h"
#include "author/text.h"
#include "core/vector.h"

void lx_parse_up_to(ludex_record *record, const uint8_t *end)
{
    record->length = (uint32_t)(lx_trim_blanks(record->text, end) - record->text);
    lx_parse_record(record);
}

static size_t read_line(ludex_record *record, const lx_window *window)
{
    const uint8_t *limit = record->text + record->length;
    const uint8_t *end = lx_find_line_end(record->text, limit);
    if (end == limit && !lx_is_final(window))
        return 0;
    size_t consumed = (size_t)(end - record->text);
    lx_parse_up_to(record, end);
    return consumed;
}

size_t lx_find_line_start(const uint8_t *text, size_t length, size_t from, size_t to)
{
    if (from >= to)
        return to;
    size_t start = (size_t)(lx_find_line_end(text + from - 1, text + to - 1) - text) + 1;
    if (start < to && start < length && text[start - 1] == '\r' && text[start] == '\n')
        start++;
    return start;
}

const lx_framing lx_lines = {read_line, lx_find_line_start, lx_find_line_start};

/* How much of a line, and of the text before it, decides whether a record starts there. */
enum { LINE_SEEN = 1 << 11, PREVIOUS_SEEN = 1 << 16 };

static bool starts_at(const uint8_t *text, size_t length, size_t offset, lx_starts_record *starts_record)
{
    const uint8_t *at = text + offset, *end = lx_find_line_end(at, at + LX_MIN(length - offset, LINE_SEEN));
    const uint8_t *first = lx_skip_blanks(at, end);
    if (first == end)
        return false;
    const uint8_t *earliest = at - LX_MIN(offset, PREVIOUS_SEEN),
                  *previous_end = lx_trim_blanks(earliest, at);
    const uint8_t *previous = previous_end;
    while (previous > earliest && !lx_is_line_end(previous[-1]))
        previous--;
    return starts_record(&(lx_line_start){
        .line = lx_text_between(first, lx_trim_blanks(first, end)),
        .previous = lx_text_between(lx_skip_blanks(previous, previous_end), previous_end),
        .indented = *at == ' ' || *at == '\t',
        .after_empty_line = lx_count_line_ends(previous_end, at, false) > 1,
    });
}

size_t lx_find_record_start(const uint8_t *text, size_t length, size_t from, size_t to,
                            lx_starts_record *starts_record)
{
    size_t start = lx_find_line_start(text, length, from, to);
    while (start < to && !starts_at(text, length, start, starts_record))
        start = lx_find_line_start(text, length, start + 1, to);
    return start;
}

size_t lx_read_to_cut(ludex_record *record, const lx_window *window)
{
    const uint8_t *limit = record->text + record->length;
    size_t cut = record->notation->framing->cut(record->text, record->length, 1, record->length);
    bool saw_whole_line =
        record->length - cut >= LINE_SEEN || lx_find_line_end(record->text + cut, limit) < limit;
    if (!saw_whole_line && !lx_is_final(window))
        return 0;
    lx_parse_up_to(record, record->text + cut);
    return cut;
}
