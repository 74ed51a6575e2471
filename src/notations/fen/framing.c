/* A position is a line, together with any lines of comment above it. */
#include "notations/fen/syntax.h"

static size_t read_position(ludex_record *record, const lx_window *window)
{
    const uint8_t *limit = record->text + record->length, *start = fen_skip_comments(record->text, limit);
    const uint8_t *end = lx_find_line_end(start, limit);
    if (end == limit && !lx_is_final(window))
        return 0;
    size_t consumed = (size_t)(end - record->text);
    record->anchor = (uint32_t)(start - record->text);
    if (start < limit) {
        lx_parse_up_to(record, end);
        if (record->bytes.start)
            record->anchor =
                (uint32_t)(fen_skip_comments(record->text, record->text + record->length) - record->text);
    } else {
        record->length = 0;
        record->advice = "the comments after the last position belong to no record";
    }
    return consumed;
}

const uint8_t *fen_skip_comments(const uint8_t *at, const uint8_t *limit)
{
    for (const uint8_t *end; (end = fen_skip_comment_line(at, limit)) > at;)
        at = lx_skip_blanks(end, limit);
    return at;
}

/* It is safe to cut after a line that is neither empty nor a comment. */
static size_t find_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    enum { LONGEST_LINE_TRIED = 4096 };
    for (; (from = lx_find_line_start(text, length, from, to)) < to; from++) {
        const uint8_t *floor = text + from - LX_MIN(from, LONGEST_LINE_TRIED), *end = text + from - 1;
        end -= end > floor && end[0] == '\n' && end[-1] == '\r';
        const uint8_t *start = end;
        while (start > floor && !lx_is_line_end(start[-1]))
            start--;
        bool whole = start > floor || floor == text;
        start = lx_skip_blanks(start, end);
        if (whole && start < end && fen_skip_comment_line(start, end) == start)
            break;
    }
    return LX_MIN(from, to);
}

const lx_framing fen_framing = {read_position, find_cut, lx_find_line_start};
