/* Finding the start of a game without reading the games before it. */
#include "notations/pgn/scanner.h"

/* The start of the next line in [from, to) that is a tag line, or `to`. */
static size_t find_tag_line(const uint8_t *text, size_t length, size_t from, size_t to)
{
    for (; (from = lx_find_line_start(text, length, from, to)) < to; from++) {
        lx_scanner lexer = pgn_lexer_over(text + from, text + LX_MIN(length, from + LX_CUT_AHEAD));
        if (pgn_is_tag_line(&lexer, text + from) && !lexer.reached_limit)
            break;
    }
    return from;
}

static bool ends_in(const uint8_t *start, const uint8_t *end, ludex_text ending)
{
    return (size_t)(end - start) >= ending.length &&
           memcmp(end - ending.length, ending.data, ending.length) == 0;
}

/* True if the line above ends in a result, so that it cannot be one of a game's tags. */
static bool follows_a_result(const uint8_t *text, size_t offset)
{
    const uint8_t *floor = text + offset - LX_MIN(offset, LX_CUT_BEHIND);
    const uint8_t *end = lx_trim_blanks(floor, text + offset), *start = end;
    bool result = false;
    for (pgn_result each = PGN_WHITE_WINS; each <= PGN_UNFINISHED; each++)
        result |= ends_in(floor, end, lx_text_of(pgn_result_text(each)));
    if (!result || ends_in(floor, end, LX_TEXT("**")))
        return false;
    for (; start > floor && !lx_is_line_end(start[-1]); start--)
        if (start[-1] == ';')
            return false;
    if (start == floor && floor != text)
        return false;
    start = lx_skip_blanks(start, end);
    return *start != '[' && *start != '%';
}

size_t pgn_find_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    for (; (from = find_tag_line(text, length, from, to)) < to; from++) {
        if (!follows_a_result(text, from))
            continue;
        /* And if it is within a comment, this is where the comment is given up. */
        lx_scanner lexer = pgn_lexer_over(text + from, text + length);
        const uint8_t *brace = pgn_next_brace(&lexer, text + from);
        if (!brace || *brace == '{')
            break;
        from = LX_MIN((size_t)(brace - text), to - 1);
    }
    return LX_MIN(from, to);
}

size_t pgn_find_resumption(const uint8_t *text, size_t length, size_t from, size_t to)
{
    enum { LOOK_BEHIND = 1024 };
    for (; (from = lx_find_line_start(text, length, from, to)) < to; from++) {
        lx_scanner lexer = pgn_lexer_over(text + from, text + LX_MIN(length, from + LOOK_BEHIND));
        pgn_lexeme first;
        if (lx_is_line_end(text[from]))
            continue;
        pgn_lex(&lexer, &first);
        const uint8_t *floor = text + from - LX_MIN(from, LOOK_BEHIND),
                      *above = lx_trim_blanks(floor, text + from);
        bool after_tag = above > floor && above[-1] == ']';
        if (first.type == PGN_T_TAG && first.form == PGN_WHOLE_TAG &&
            (first.value == PGN_EVENT || !after_tag))
            break;
        if (first.type == PGN_T_NUMBER && first.value & PGN_OPENS_GAME && above > floor &&
            strchr("012*", above[-1]))
            break;
    }
    return LX_MIN(from, to);
}

static bool has_tag_outside_comments(const uint8_t *at, const uint8_t *end)
{
    enum { LONGEST_TRIED = 256 };
    while ((at = lx_find(at, end, '[', '{', ';', ';')) < end) {
        if (*at != '[') {
            at = *at == '{' ? lx_find(at, end, '}', '}', '}', '}') : lx_find_line_end(at, end);
            continue;
        }
        lx_scanner lexer = pgn_lexer_over(at, at + LX_MIN(end - at, LONGEST_TRIED));
        pgn_lexeme tag;
        pgn_lex(&lexer, &tag);
        if (tag.form == PGN_WHOLE_TAG)
            return true;
        at++;
    }
    return false;
}

lx_likeness pgn_sniff(ludex_text head)
{
    const uint8_t *text = (const uint8_t *)head.data;
    lx_scanner lexer = pgn_lexer_over(text, text + head.length);
    pgn_lexeme first;
    pgn_lex(&lexer, &first);
    bool tagged = (first.type == PGN_T_TAG && first.form != PGN_NO_TAG) ||
                  (first.type == PGN_T_NUMBER && has_tag_outside_comments(text, text + head.length)) ||
                  find_tag_line(text, head.length, 1, head.length) < head.length;
    return tagged ? LX_CERTAIN : LX_UNLIKE;
}
