/* The words of syntax errors. */
#include "notations/sgf/codes.h"
#include "notations/sgf/syntax.h"

int sgf_refuse_unclosed_value(lx_scanner *scanner)
{
    uint32_t start = lx_offset(scanner, scanner->token);
    lx_report_span(scanner->record, &sgf_unclosed_value, start, start + 1, "this \"[\" has no \"]\"");
    lx_hint(scanner->record,
            "the game is cut short, or a backslash escapes the bracket that should end the value");
    return LX_STOP;
}

int sgf_warn_of_spelt_break(lx_scanner *scanner, const lx_phrase *phrase, int token)
{
    ludex_record *record = scanner->record;
    for (size_t i = 0; i < record->report_count; i++)
        if (record->reports[i].code == &sgf_spelt_line_break)
            return token;
    lx_warn_quoting(record, &sgf_spelt_line_break, phrase->start, phrase->end,
                    "spells out a line break, and is read as one", NULL);
    return token;
}

lx_phrase sgf_pass_over_prose(ludex_record *record, lx_phrase prose)
{
    const uint8_t *text = record->text, *first = lx_skip_blanks(text + prose.start, text + prose.end);
    uint32_t start = (uint32_t)(first - text),
             end = (uint32_t)(lx_trim_blanks(first, text + prose.end) - text);
    if (start < end) {
        lx_warn_quoting(record, &sgf_skipped_text, start, end, "stands outside the game, and is passed over",
                        NULL);
        lx_pass_over(record, start, end);
    }
    return LX_NOTHING;
}

int sgf_refuse_stray_node(lx_scanner *scanner)
{
    uint32_t start = lx_offset(scanner, scanner->token);
    lx_report_span(scanner->record, &sgf_stray_node, start, start + 1,
                   "this node stands after the end of its game");
    lx_hint(scanner->record, "there is a \")\" too many before it, or a \"(\" too few");
    return LX_STOP;
}

/* Whether the next bracket closes, as happens when a value has ended too soon. */
static bool next_bracket_closes(const uint8_t *at, const uint8_t *end)
{
    while (at < end && *at != '[' && *at != ']')
        at++;
    return at < end && *at == ']';
}

void sgf_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    if (mistake->token == LX_END_TOKEN) {
        lx_recode(record, &sgf_unclosed_tree);
        lx_reword(record, "the game ends with %u \"(\" still open", scanner->depth);
        lx_hint(record, "it is cut short, or lacks a \")\"");
    } else if (next_bracket_closes(record->text + mistake->phrase.start, scanner->limit) &&
               (mistake->previous == SGF_T_VALUE || mistake->previous == SGF_T_NAME)) {
        lx_hint(record, "within a value, \"]\" is written \"\\]\"");
    } else if (mistake->previous == SGF_T_OPEN) {
        lx_hint(record, "a tree starts with a node, such as \";B[pd]\"");
    } else if (mistake->token == LX_BAD_TOKEN && record->text[mistake->phrase.start] >= 'a' &&
               record->text[mistake->phrase.start] <= 'z') {
        lx_hint(record, "a property's name is in upper case");
    }
}
