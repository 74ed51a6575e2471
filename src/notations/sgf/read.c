/* From the input to a game's tree: its extent, then its encoding, then its grammar. */
#include "notations/sgf/codes.h"
#include "notations/sgf/encoding.h"
#include "notations/sgf/game.h"

/* False if the game's end is not in view. */
static bool find_extent(ludex_record *record, const lx_window *window, const sgf_charset *charset,
                        sgf_extent *extent)
{
    lx_scanner scanner = lx_scanner_over(record, 0, record->length);
    *extent = sgf_find_extent(&scanner, charset->hides_syntax ? charset->encoding : NULL, window->paused);
    return !scanner.reached_limit || lx_is_final(window);
}

/* Unless the user named the encoding, it is chosen from the game as a plain reading frames it. If it can hide
 * a bracket, the game is framed again. False if the game's end is not in view. */
static bool frame(ludex_record *record, const lx_window *window, sgf_extent *extent, sgf_charset *charset)
{
    const char *named = record->pending_encoding;
    *charset = (sgf_charset){.name = "UTF-8"};
    if (named)
        *charset = (sgf_charset){
            .encoding = lx_find_encoding(record, lx_text_of(named)), .name = named, .hides_syntax = true};
    if (!find_extent(record, window, charset, extent))
        return false;
    if (!extent->game || lx_encoding_is_settled(record))
        return true;
    const uint8_t *end = lx_trim_blanks(extent->game, extent->end);
    if (lx_skip_ascii(record->text, end) == end)
        return true;
    *charset = sgf_choose_charset(record, lx_text_between(record->text, end));
    return !charset->hides_syntax || find_extent(record, window, charset, extent);
}

static void report_no_game(ludex_record *record)
{
    uint32_t end = 0;
    while (end < record->length && !lx_is_line_end(record->text[end]))
        end++;
    lx_report_span(record, &sgf_no_game, 0, end, "%s",
                   record->length ? "there is text, but no game starts in it" : "there is no game");
    lx_hint(record, "a game starts with \"(;\"");
    record->title = "";
}

static ludex_node parse_extent(ludex_record *record, sgf_extent extent, const sgf_charset *charset)
{
    record->length = (uint32_t)(lx_trim_blanks(record->text, extent.end) - record->text);
    if (!extent.game) {
        report_no_game(record);
        return 0;
    }
    record->anchor = (uint32_t)(extent.game - record->text);
    sgf_decode(record, charset);
    ludex_node root = record->out_of_memory ? 0 : lx_parse_span(record, &sgf_grammar, 0, record->length);
    if (!root)
        sgf_title_messages(record);
    return root;
}

static size_t read_game(ludex_record *record, const lx_window *window)
{
    sgf_extent extent;
    sgf_charset charset;
    if (!frame(record, window, &extent, &charset))
        return 0;
    size_t consumed = (size_t)(extent.end - record->text);
    record->root = parse_extent(record, extent, &charset);
    return consumed;
}

ludex_node sgf_parse(ludex_record *record)
{
    sgf_extent extent;
    sgf_charset charset;
    frame(record, &(lx_window){.edge = LX_EDGE_END}, &extent, &charset);
    bool is_alone = !extent.game || extent.end == record->text + record->length;
    /* The first game may have a fault of its own, which then comes first. */
    ludex_node root = parse_extent(record, extent, &charset);
    if (is_alone)
        return root;
    lx_report_span(record, &sgf_several_games, record->length, record->length,
                   "a second game follows, but the text must be one");
    lx_hint(record, "several games are read from a file or a stream");
    return root;
}

/* ---- Finding a game without reading those before it ---- */

static size_t find_parenthesis(const uint8_t *text, size_t from, size_t to)
{
    const uint8_t *found = from < to ? memchr(text + from, '(', to - from) : NULL;
    return found ? (size_t)(found - text) : to;
}

/* Prose before the first game belongs to that game, so a cut must come after the "])" that ends one. */
static bool follows_a_game(const uint8_t *text, size_t offset)
{
    const uint8_t *floor = text + offset - LX_MIN(offset, LX_CUT_AHEAD),
                  *at = lx_trim_blanks(floor, text + offset);
    if (at == floor || at[-1] != ')')
        return false;
    while (at > floor && (at[-1] == ')' || at[-1] == ' ' || at[-1] == '\t' || lx_is_line_end(at[-1])))
        at--;
    return at > floor && at[-1] == ']';
}

/* Only at the start of a line, from which a thread can count columns. */
static size_t find_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    while ((from = find_parenthesis(text, from, to)) < to &&
           !(lx_is_line_end(text[from - 1]) && sgf_starts_root(text + from, text + length) &&
             follows_a_game(text, from)))
        from++;
    return from;
}

static size_t find_likely_start(const uint8_t *text, size_t length, size_t from, size_t to)
{
    while ((from = find_parenthesis(text, from, to)) < to &&
           !sgf_starts_game(text + from, text + length, false))
        from++;
    return from;
}

const lx_framing sgf_framing = {read_game, find_cut, find_likely_start};

/* Other notations may hold "(;" in a comment, so after prose only a sure start counts. */
lx_likeness sgf_sniff(ludex_text head)
{
    const uint8_t *text = (const uint8_t *)head.data, *end = text + head.length;
    const uint8_t *first = lx_skip_blanks(text, end);
    if (first < end && (*first == '(' || *first == ';') && sgf_starts_game(first, end, *first == '('))
        return LX_CERTAIN;
    return find_likely_start(text, head.length, 0, head.length) < head.length ? LX_TRY : LX_UNLIKE;
}
