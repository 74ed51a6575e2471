/* A record is a line, together with any lines of comment above it. */
#include "author/framing.h"
#include "author/search.h"

size_t lx_read_commented_line(ludex_record *record, const lx_window *window, lx_comment_reader *read_comment)
{
    const uint8_t *limit = record->text + record->length,
                  *start = lx_skip_comments(record->text, limit, read_comment);
    const uint8_t *end = lx_find_line_end(start, limit);
    if (end == limit && !lx_is_final(window))
        return 0;
    size_t consumed = (size_t)(end - record->text);
    record->anchor = (uint32_t)(start - record->text);
    if (start < limit) {
        lx_parse_up_to(record, end);
        if (record->bytes.start)
            record->anchor =
                (uint32_t)(lx_skip_comments(record->text, record->text + record->length, read_comment) -
                           record->text);
    } else {
        record->length = 0;
        record->advice = "the comments after the last record belong to none";
    }
    return consumed;
}

const uint8_t *lx_skip_comments(const uint8_t *at, const uint8_t *limit, lx_comment_reader *read_comment)
{
    for (const uint8_t *end; (end = read_comment(at, limit)) > at;)
        at = lx_skip_blanks(end, limit);
    return at;
}

/* It is safe to cut after a line that is neither empty nor a comment. */
size_t lx_cut_commented_lines(const uint8_t *text, size_t length, size_t from, size_t to,
                              lx_comment_reader *read_comment)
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
        if (whole && start < end && read_comment(start, end) == start)
            break;
    }
    return LX_MIN(from, to);
}

const uint8_t *lx_read_hash_comment(const uint8_t *at, const uint8_t *limit)
{
    return at < limit && *at == '#' ? lx_find(at, limit, '\n', '\r', 0, 0) : at;
}

static size_t read_after_hashes(ludex_record *record, const lx_window *window)
{
    return lx_read_commented_line(record, window, lx_read_hash_comment);
}

static size_t cut_before_hashes(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return lx_cut_commented_lines(text, length, from, to, lx_read_hash_comment);
}

const lx_framing lx_commented_lines = {read_after_hashes, cut_before_hashes, lx_find_line_start};
