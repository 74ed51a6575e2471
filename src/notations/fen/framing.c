/* A position is a line, together with any lines of comment above it. */
#include "notations/fen/syntax.h"

static size_t read_position(ludex_record *record, const lx_window *window)
{
    return lx_read_commented_line(record, window, fen_skip_comment_line);
}

static size_t find_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return lx_cut_commented_lines(text, length, from, to, fen_skip_comment_line);
}

const lx_framing fen_framing = {read_position, find_cut, lx_find_line_start};
