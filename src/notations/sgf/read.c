/* From the input to a game's tree: its extent, then its encoding, then its grammar. */
#include "notations/sgf/codes.h"
#include "notations/sgf/game.h"

/* A game is found as if it were UTF-8. If it is not, its encoding may hide a bracket, so it is found again.
 * False if the game's end is not in view. */
static bool frame(ludex_record *record, const lx_window *window, sgf_extent *extent)
{
    lx_scanner scanner = lx_scanner_over(record, 0, record->length);
    *extent = sgf_find_extent(&scanner, false, NULL, window->paused);
    if (scanner.reached_limit && !lx_is_final(window))
        return false;
    ludex_text bytes = lx_text_between(record->text, extent->end);
    if (lx_skip_ascii(record->text, extent->end) == extent->end)
        return true;
    const lx_encoding *encoding = lx_known_encoding(record, bytes);
    if (encoding && !lx_has_pairs(encoding))
        return true;
    if (sgf_find_piece(&scanner, encoding, record->text, extent->end) < extent->end) {
        scanner = lx_scanner_over(record, 0, record->length);
        *extent = sgf_find_extent(&scanner, true, encoding, window->paused);
    }
    return !scanner.reached_limit || lx_is_final(window);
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

int sgf_begin_game(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    if (phrase->start < scanner->record->anchor) {
        scanner->state = SGF_IN_BEFORE;
        return lx_token(scanner, scanner->token + 1, phrase, SGF_T_LEADING);
    }
    scanner->depth = token == SGF_T_LOST_OPEN;
    return token;
}

static void warn_of_untrue_charset(ludex_record *record)
{
    ludex_text name;
    if (record->bytes.start || lx_encoding_is_given(record) || !lx_declaration_is_untrue(record, &name))
        return;
    uint32_t character,
        start = (uint32_t)(lx_skip_ascii(record->text, record->text + record->length) - record->text);
    uint32_t end =
        start + (uint32_t)lx_decode(record->text + start, record->text + record->length, &character);
    lx_report_span(record, &sgf_untrue_charset, start, end, "CA names %s, but the game is read as UTF-8",
                   lx_excerpt(record, name));
}

static ludex_node parse_extent(ludex_record *record, sgf_extent extent)
{
    record->length = (uint32_t)(lx_trim_blanks(record->text, extent.end) - record->text);
    record->anchor = extent.game ? (uint32_t)(extent.game - record->text) : 0;
    if (!lx_check_zeros(record))
        return 0;
    if (!extent.game) {
        report_no_game(record);
        return 0;
    }
    warn_of_untrue_charset(record);
    return lx_parse_span(record, &sgf_grammar, 0, record->length);
}

static size_t read_game(ludex_record *record, const lx_window *window)
{
    sgf_extent extent;
    if (!frame(record, window, &extent))
        return 0;
    size_t consumed = (size_t)(extent.end - record->text);
    const uint8_t *end = extent.end;
    /* The last byte of a character may look like a no-break space. */
    while (end > record->text && (end[-1] == ' ' || (end[-1] >= '\t' && end[-1] <= '\r')))
        end--;
    record->length = (uint32_t)(end - record->text);
    record->anchor = extent.game ? (uint32_t)(extent.game - record->text) : 0;
    bool starts_at_once = extent.game == record->text;
    if (!lx_decode_record(record))
        record->root = parse_extent(record, extent);
    else if (starts_at_once)
        record->root = parse_extent(record, (sgf_extent){record->text, record->text + record->length});
    else
        record->root = sgf_parse(record); /* Decoding has moved the game's start. */
    return consumed;
}

ludex_node sgf_parse(ludex_record *record)
{
    lx_scanner scanner = lx_scanner_over(record, 0, record->length);
    sgf_extent extent = sgf_find_extent(&scanner, false, NULL, false);
    bool is_alone = !extent.game || extent.end == record->text + record->length;
    if (!is_alone && !*extent.end) {
        lx_report_zeros(record, extent.end);
        return 0;
    }
    /* The first game may have a fault of its own, which then comes first. */
    ludex_node root = parse_extent(record, extent);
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
