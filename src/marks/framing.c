/* Where records that span lines begin and end. A record ends at the first token that it cannot take, if it is
 * whole and that token can begin one. A line that surely starts a record ends it in any case, so threads can
 * cut there. */
#include "marks/marks.h"

enum { TRIAL_STATES = 64 };

/* Whether the grammar takes up to `most` tokens of a line as the start of a record, and then `next` unless
 * that is -1. */
static bool opens_record(const lx_marks *marks, ludex_text line, size_t most, int next)
{
    unsigned states[TRIAL_STATES] = {0};
    marks_trial trial = {marks->grammar->engine, states, 0, TRIAL_STATES};
    lx_scanner scanner = marks_scanner_over(line);
    for (int token; most-- && (token = marks_next_token(marks, &scanner));)
        if (!marks_take(&trial, token))
            return false;
    return next < 0 || marks_take(&trial, next);
}

static int first_token_of(const lx_marks *marks, ludex_text line)
{
    lx_scanner scanner = marks_scanner_over(line);
    return marks_next_token(marks, &scanner);
}

/* The line may be the last of a token such as a comment, after which the record goes on. */
static bool may_close_earlier_token(const lx_marks *marks, ludex_text line)
{
    for (const lx_spelling *each = marks->spellings; each < marks->spellings + marks->spelling_count; each++)
        if (each->token && *each->close && marks_gap(marks, each->token, marks->starts) &&
            lx_text_ends_with(line, each->close))
            return true;
    return false;
}

bool lx_starts_marked(const lx_marks *marks, const lx_line_start *start)
{
    enum { TOKENS_TRIED = 3 };
    ludex_text previous = start->previous;
    if (first_token_of(marks, start->line) != marks->starts || may_close_earlier_token(marks, previous))
        return false;
    int last = LX_END_TOKEN;
    const uint8_t *head = NULL; /* Where the last record that starts on that line does. */
    lx_scanner scanner = marks_scanner_over(previous);
    for (int token; (token = marks_next_token(marks, &scanner)); last = token)
        if (token == marks->starts && (last <= 0 || !marks_gap(marks, (unsigned)last, marks->starts)))
            head = scanner.token;
    if (!last || (last > 0 && marks_gap(marks, (unsigned)last, marks->starts)))
        return false;
    /* A damaged line of a record's head is no end of a record. */
    if (head && !opens_record(marks, lx_text_between(head, scanner.limit), SIZE_MAX, LX_END_TOKEN))
        return false;
    return opens_record(marks, start->line, TOKENS_TRIED, -1);
}

/* The first line that surely starts a record, from `from` up to `to`; or NULL. */
static const uint8_t *find_start(const marks_reader *reader, const uint8_t *from, const uint8_t *to)
{
    const ludex_record *record = reader->base.record;
    const uint8_t *text = record->text, *end = text + record->length;
    if (from <= text || from >= to)
        return NULL;
    const uint8_t *start = text + record->notation->framing->cut(text, record->length, (size_t)(from - text),
                                                                 (size_t)(to - text));
    return start < to && (lx_is_final(reader->window) || lx_find_line_end(start, end) < end) ? start : NULL;
}

bool marks_stop_at_start(marks_reader *reader)
{
    lx_scanner *scanner = &reader->base;
    const uint8_t *start =
        find_start(reader, scanner->token + 1, scanner->reached_limit ? scanner->limit : scanner->cursor);
    if (!start)
        return false;
    scanner->cursor = scanner->token;
    scanner->limit = start;
    scanner->reached_limit = false;
    return true;
}

bool marks_begins_next(const marks_reader *reader)
{
    const ludex_record *record = reader->base.record;
    const lx_marks *marks = record->notation->marks;
    if (reader->token != marks->starts || !reader->previous)
        return false;
    /* After a fault, a token's place in the grammar is not known, so the line alone decides. */
    unsigned previous = (unsigned)reader->previous;
    bool is_sound = reader->previous > 0 && !reader->is_lost;
    if (reader->previous > 0 && !marks_gap(marks, previous, marks->starts) && marks_gap(marks, previous, 0))
        return true;
    if (is_sound && marks_gap(marks, previous, marks->starts))
        return false;
    const uint8_t *line = lx_trim_blanks(record->text, reader->base.token);
    return find_start(reader, line, reader->base.token + 1);
}

/* Reads on from a fault to the next record's start, or through a result that ends its line. Returns where
 * that is. */
static const uint8_t *pass_damage(marks_reader *reader)
{
    lx_scanner *scanner = &reader->base;
    const lx_game *game = scanner->record->notation->game;
    lx_phrase phrase;
    reader->is_lost = true;
    for (;;) {
        const uint8_t *after = scanner->cursor;
        bool ended = game && reader->token > 0 && game->parts[reader->token] == LX_ENDING;
        size_t nodes = scanner->record->node_count;
        int token = lx_scan_marked(scanner, &phrase);
        scanner->record->node_count = nodes;
        if (token == LX_END_TOKEN ||
            (ended && lx_find_line_end(after, scanner->token) < scanner->token && token > 0 &&
             !marks_gap(scanner->record->notation->marks, (unsigned)reader->previous, (unsigned)token)))
            return scanner->token;
    }
}

/* Parses the record's text up to `end` anew, and says whether it is a whole record. */
static bool parse_up_to(ludex_record *record, const uint8_t *end, bool muted)
{
    lx_forget_parse(record);
    record->muted = muted;
    record->root = lx_parse_span(record, record->notation->marks->grammar, 0,
                                 (uint32_t)(lx_trim_blanks(record->text, end) - record->text));
    record->muted = false;
    return record->root;
}

size_t lx_read_marked(ludex_record *record, const lx_window *window)
{
    const lx_marks *marks = record->notation->marks;
    marks_reader reader = {.base = lx_scanner_over(record, 0, record->length), .window = window};
    reader.base.state = MARKS_FRAMING;
    record->muted = true;
    record->root = lx_drive(marks->grammar, &reader.base);
    const uint8_t *end = reader.base.token;
    bool is_empty = !reader.previous && !reader.token,
         is_over = record->root || !reader.token || reader.base.cursor == end;
    if (!is_over && reader.previous > 0 && reader.token > 0 && marks_gap(marks, 0, (unsigned)reader.token))
        is_over = parse_up_to(record, end, true);
    record->muted = true;
    if (!is_over)
        end = pass_damage(&reader);
    record->muted = false;

    /* On a slow pipe, a game that has its result is not kept waiting for what might follow it. */
    bool looks_whole = window->paused && record->root && record->notation->game && reader.previous > 0 &&
                       record->notation->game->parts[reader.previous] == LX_ENDING &&
                       lx_is_line_end(reader.base.limit[-1]);
    bool sees_end = reader.base.limit == record->text + record->length && reader.base.reached_limit;
    if (record->out_of_memory || (sees_end && !lx_is_final(window) && !looks_whole))
        return 0;
    if (!record->root && !is_empty)
        parse_up_to(record, end, false);
    record->length = is_empty ? 0 : (uint32_t)(lx_trim_blanks(record->text, end) - record->text);
    record->root = is_empty ? 0 : record->root;
    return (size_t)(end - record->text);
}
