/* From the matches of the scanner's rules to tokens and leaves. */
#include "marks/codes.h"
#include "marks/marks.h"

int marks_next_token(const lx_marks *marks, lx_scanner *scanner)
{
    for (;;) {
        unsigned index = marks->match(scanner);
        if (index <= LX_SPELLS_NOTHING)
            return index == LX_SPELLS_END ? LX_END_TOKEN : LX_BAD_TOKEN;
        if (marks->spellings[index].token)
            return marks->spellings[index].token;
    }
}

bool marks_take(marks_trial *trial, int token)
{
    while (token >= 0 && trial->top + 2 < trial->capacity) {
        int step = trial->engine->step(trial->states, &trial->top, token);
        if (step < 0)
            return step != LX_REFUSED;
    }
    return false;
}

static bool is_in_range(lx_scanner *scanner, const lx_spelling *spelling)
{
    enum { THOUSAND = 1000 };
    int64_t number;
    ludex_text text = marks_unquote(spelling, lx_text_between(scanner->token, scanner->cursor));
    if (lx_read_decimal(text, &number) && number >= spelling->low && number <= spelling->high)
        return true;
    lx_report_span(scanner->record, &marks_out_of_range, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, scanner->cursor), "%s is no number from %lld to %lld",
                   lx_excerpt(scanner->record, text), (long long)(spelling->low / THOUSAND),
                   (long long)(spelling->high / THOUSAND));
    return false;
}

/* A match that stays on its line, and within the text in view, cannot reach across a record's start. */
LX_INLINE bool may_cross_start(const lx_scanner *scanner, const lx_spelling *spelling)
{
    if (scanner->reached_limit)
        return true;
    const uint8_t *last = scanner->cursor - 1;
    return (spelling->token || *last > ' ') && last > scanner->token &&
           lx_find_line_end(scanner->token, last) < last;
}

int lx_scan_marked(lx_scanner *scanner, lx_phrase *phrase)
{
    const lx_marks *marks = scanner->record->notation->marks;
    marks_reader *reader = scanner->state == MARKS_FRAMING ? (marks_reader *)scanner : NULL;
    for (;;) {
        unsigned index = marks->match(scanner);
        const lx_spelling *spelling = &marks->spellings[index];
        if (reader && index != LX_SPELLS_END && may_cross_start(scanner, spelling) &&
            marks_stop_at_start(reader))
            continue;
        if (!spelling->token && index > LX_SPELLS_NOTHING) {
            if ((*scanner->token > ' ' || scanner->cursor - scanner->token > 1) &&
                lx_skip_blanks(scanner->token, scanner->cursor) < scanner->cursor)
                lx_pass_over(scanner->record, lx_offset(scanner, scanner->token),
                             lx_offset(scanner, scanner->cursor));
            continue;
        }
        int token = index == LX_SPELLS_NOTHING ? LX_BAD_TOKEN : spelling->token;
        if (reader) {
            reader->previous = reader->token;
            reader->token = token;
        }
        if (reader && token > 0 && marks_begins_next(reader))
            return lx_token(scanner, scanner->token, phrase, LX_END_TOKEN);
        if (token <= 0)
            return lx_token(scanner, scanner->cursor, phrase, token);
        if (spelling->is_number && !is_in_range(scanner, spelling))
            return lx_token(scanner, scanner->cursor, phrase, LX_STOP);
        return lx_leaf_token(scanner, scanner->cursor, phrase, token, (uint32_t)token, 0);
    }
}

void lx_advise_marked(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    const lx_marks *marks = record->notation->marks;
    ludex_text rest = lx_text_between(record->text + mistake->phrase.start, scanner->limit);
    for (const lx_spelling *each = marks->spellings;
         mistake->token == LX_BAD_TOKEN && each < marks->spellings + marks->spelling_count; each++) {
        if (*each->open && *each->close && lx_text_starts_with(rest, each->open)) {
            lx_hint(record, "%s must end with %s", marks->grammar->token_names[each->token], each->close);
            return;
        }
    }
}

void lx_validate_marked(ludex_record *record)
{
    if (record->notation->game) {
        marks_validate_game(record);
        return;
    }
    LX_FOR_VISITS (visit, record, record->node_count > LX_MAX_DEPTH ? record->root : 0) {
        const lx_node *at = lx_at(record, visit.node);
        if (visit.depth > LX_MAX_DEPTH && at->child) {
            lx_report_span(record, &lx_nesting_too_deep, at->start, at->start + 1,
                           "nesting is limited to 1,000 levels");
            return;
        }
    }
}
