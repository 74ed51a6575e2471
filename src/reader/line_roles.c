/* Where records begin and end, by the roles of their lines. They are told apart before they are decoded, so
 * one file may mix encodings. */
#include "author/framing.h"

/* A game ends at `end`, and what follows it starts at `next`. */
typedef struct record_boundary {
    const uint8_t *end, *next;
} record_boundary;

/* The first boundary after `text`, which starts a line; or NULLs. Unless `limit` is the end of the input, a
 * line that reaches it may be cut short and tells nothing. */
static record_boundary find_boundary(const uint8_t *text, const uint8_t *limit, bool final,
                                     lx_line_reader *read_line)
{
    const uint8_t *leading_note = NULL;
    bool has_header = false, has_play = false;
    for (const uint8_t *at = text; at < limit;) {
        if (lx_is_ascii_blank(*at)) {
            at++;
            continue;
        }
        const uint8_t *line = at;
        lx_line_role role = read_line(&at, limit);
        if (at == limit && !final)
            break;
        if (role == LX_SEPARATOR_LINE)
            return (record_boundary){line, at};
        if ((role == LX_HEADER_LINE && has_play) || (role == LX_VERSION_LINE && (has_play || has_header))) {
            line = lx_start_of_line(text, leading_note && role == LX_HEADER_LINE ? leading_note : line);
            return (record_boundary){line, line};
        }
        has_header |= role == LX_HEADER_LINE;
        has_play |= role == LX_PLAY_LINE;
        leading_note = role != LX_LEADING_LINE ? NULL : leading_note ? leading_note : line;
    }
    return (record_boundary){NULL, NULL};
}

size_t lx_read_by_roles(ludex_record *record, const lx_window *window, lx_line_reader *read_line)
{
    const uint8_t *text = record->text, *limit = text + record->length;
    record_boundary boundary = find_boundary(text, limit, lx_is_final(window), read_line);
    if (!boundary.end && !lx_is_final(window))
        return 0;
    const uint8_t *end = boundary.end ? boundary.end : limit;
    while (end > text && lx_is_ascii_blank(end[-1]))
        end--;
    record->length = (uint32_t)(end - text);
    if (record->length)
        lx_parse_record(record);
    return (size_t)((boundary.next ? boundary.next : limit) - text);
}

/* The start of the nearest line before `at` that bears on where the next game begins. */
static const uint8_t *find_deciding_line(const uint8_t *text, const uint8_t *at, lx_line_reader *read_line)
{
    for (at = lx_start_of_line(text, at); at > text;) {
        const uint8_t *end = at - 1, *first = at = lx_start_of_line(text, end);
        while (first < end && lx_is_ascii_blank(*first))
            first++;
        if (first < end && read_line(&first, end) >= LX_HEADER_LINE)
            break;
    }
    return at;
}

size_t lx_cut_by_roles(const uint8_t *text, size_t length, size_t from, size_t to, lx_line_reader *read_line)
{
    if (from >= to)
        return to;
    const uint8_t *limit = text + LX_MIN(length, to + LX_CUT_AHEAD);
    const uint8_t *earliest = text + from - LX_MIN(from, LX_CUT_BEHIND);
    const uint8_t *at = find_deciding_line(earliest, text + from - 1, read_line);
    /* The first line in view may have lost its start. */
    if (at == earliest && from >= LX_CUT_BEHIND)
        at = text + lx_find_line_start(text, length, (size_t)(at - text) + 1, to);
    do
        at = find_boundary(at, limit, false, read_line).next;
    while (at && at < text + from);
    return at ? LX_MIN((size_t)(at - text), to) : to;
}
