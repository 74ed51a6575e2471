/* Where records begin and end, by the roles of their lines. They are told apart before they are decoded, so
 * one file may mix encodings. */
#include "author/framing.h"

/* A game ends at `end`, and what follows it starts at `next`. */
typedef struct record_boundary {
    const uint8_t *end, *next;
} record_boundary;

/* Damage leaves NULs in place of line ends too, so a NUL ends a line. */
static lx_line_role read_whole_line(const uint8_t **at, const uint8_t *limit, lx_line_reader *read_line)
{
    const uint8_t *line = *at;
    lx_line_role role = read_line(at, limit);
    const uint8_t *zero = memchr(line, 0, (size_t)(*at - line));
    if (LX_LIKELY(!zero))
        return role;
    *at = line;
    return read_line(at, zero);
}

/* A record takes the blanks before its first line, unless something else stands on that line. */
static const uint8_t *start_of_record(const uint8_t *text, const uint8_t *line)
{
    while (line > text && lx_is_ascii_blank(line[-1]) && !lx_is_line_end(line[-1]))
        line--;
    return line;
}

/* Whether an empty line stands above the one that starts here. */
static bool follows_empty_line(const uint8_t *text, const uint8_t *line)
{
    size_t line_ends = 0;
    for (; line > text && lx_is_ascii_blank(line[-1]); line--)
        line_ends += line[-1] == '\n' || (line[-1] == '\r' && *line != '\n');
    return line_ends > 1;
}

/* What the lines of a game have been so far. */
typedef struct game_lines {
    bool has_version, has_header, has_play, is_damaged;
    uint32_t singles;
    const uint8_t *leading; /* The start of the latest lines, if they would go with a header after them. */
} game_lines;

/* Where the next game starts, if this line shows that one does; or NULL. */
static const uint8_t *take_line(game_lines *game, const uint8_t *line, lx_line_role role, bool counts_repeats)
{
    uint32_t single = role >= LX_SINGLE_LINE && counts_repeats ? UINT32_C(1) << (role - LX_SINGLE_LINE) : 0;
    bool is_header = role == LX_HEADER_LINE || role >= LX_SINGLE_LINE;
    if ((is_header && game->has_play) || single & game->singles)
        return game->leading ? game->leading : line;
    if (role == LX_VERSION_LINE ? game->has_version || game->has_play || game->has_header || game->is_damaged
                                : single && game->is_damaged && !game->has_header)
        return line;
    game->singles |= single;
    game->has_version |= role == LX_VERSION_LINE;
    game->has_header |= is_header;
    game->has_play |= role == LX_PLAY_LINE;
    if (role != LX_LEADING_LINE)
        game->leading = NULL;
    else if (!game->leading)
        game->leading = line;
    return NULL;
}

/* The same for NUL bytes at `at`, after `line` or NULL. Damage in the first line after an empty one has most
 * likely hit the next game. */
static const uint8_t *take_damage(game_lines *game, const uint8_t *text, const uint8_t *at,
                                  const uint8_t *line, bool from_start)
{
    bool within_line = at > text && !lx_is_line_end(at[-1]) && line;
    line = game->leading ? game->leading : within_line ? line : at;
    game->is_damaged |= from_start;
    game->leading = NULL;
    return game->has_play && follows_empty_line(text, line) ? line : NULL;
}

static const uint8_t *skip_zeros(const uint8_t *at, const uint8_t *limit)
{
    while (at < limit && !*at)
        at++;
    return at;
}

/* The first boundary after `text`, which starts a line; or NULLs. Unless `limit` is the end of the input, a
 * line that reaches it may be cut short and tells nothing. Repeats count only from a game's start. */
static record_boundary find_boundary(const uint8_t *text, const uint8_t *limit, bool final, bool from_start,
                                     lx_line_reader *read_line)
{
    game_lines game = {0};
    const uint8_t *next = NULL;
    for (const uint8_t *at = text, *line = NULL; at < limit && !next;) {
        if (lx_is_ascii_blank(*at)) {
            at++;
        } else if (!*at) {
            next = take_damage(&game, text, at, line, from_start);
            line = NULL;
            at = skip_zeros(at, limit);
        } else {
            line = at;
            lx_line_role role = read_whole_line(&at, limit, read_line);
            if (at == limit && !final)
                break;
            if (role == LX_SEPARATOR_LINE)
                return (record_boundary){line, at};
            next = take_line(&game, line, role, from_start);
            line = role == LX_PLAY_LINE ? at : line;
        }
    }
    next = next ? start_of_record(text, next) : NULL;
    return (record_boundary){next, next};
}

size_t lx_read_by_roles(ludex_record *record, const lx_window *window, lx_line_reader *read_line)
{
    const uint8_t *text = record->text, *limit = text + record->length;
    record_boundary boundary = find_boundary(text, limit, lx_is_final(window), true, read_line);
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
        at = find_boundary(at, limit, false, false, read_line).next;
    while (at && (at < text + from || !(lx_is_line_end(at[-1]) || lx_is_line_end(*at))));
    return at ? LX_MIN((size_t)(at - text), to) : to;
}
