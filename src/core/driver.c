#include "author/driver.h"

#include "author/codes.h"
#include "core/parser.h"
#include "core/trace.h"

static void report_mistake(ludex_record *record, const lx_mistake *mistake, uint32_t end)
{
    uint32_t start = mistake->phrase.start;
    const char *found = mistake->token == LX_END_TOKEN ? "end" : lx_quote(record, start, end);
    lx_report_span(record, &lx_syntax_error_code, start, end, "unexpected %s; expected %s", found,
                   mistake->expected);
}

void lx_widen_mistake(ludex_record *record, const lx_mistake *mistake, uint32_t end)
{
    lx_withdraw_error(record);
    report_mistake(record, mistake, end);
}

LX_COLD static void refuse(const lx_grammar *grammar, lx_scanner *scanner, size_t first_token,
                           lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    if (record->out_of_memory || record->muted || mistake->token == LX_STOP)
        return;
    if (mistake->token == LX_BAD_TOKEN)
        mistake->phrase.end = lx_end_of_bad_token(scanner, mistake->phrase);
    size_t taken = record->tokens.length;
    mistake->previous = taken > first_token ? (uint8_t)record->tokens.data[taken - 1] : LX_END_TOKEN;
    mistake->expected = lx_expected_tokens(record, grammar, first_token);
    report_mistake(record, mistake, mistake->phrase.end);
    if (grammar->advise && record->latest)
        grammar->advise(scanner, mistake);
}

ludex_node lx_drive(const lx_grammar *grammar, lx_scanner *scanner)
{
    ludex_record *record = scanner->record;
    ludex_node outer_root = record->root;
    size_t outer_tokens = record->tokens.length;
    record->root = 0;
    lx_mistake mistake;
    bool accepted = LX_UNLIKELY(record->trace) ? lx_run_traced(grammar, scanner, &mistake)
                                               : grammar->engine->run(scanner, grammar->scan, &mistake);
    record->out_of_memory |= record->tokens.failed;
    if (!accepted)
        refuse(grammar, scanner, outer_tokens, &mistake);
    else if (!record->root && !record->out_of_memory)
        lx_report_span(record, &lx_syntax_error_code, 0, 0, "the notation's grammar did not call lx_root");
    ludex_node root = accepted && !record->out_of_memory ? record->root : 0;
    record->root = outer_root;
    record->tokens.length = outer_tokens;
    return root;
}

ludex_node lx_parse_span(ludex_record *record, const lx_grammar *grammar, uint32_t start, uint32_t end)
{
    lx_scanner scanner = lx_scanner_over(record, start, end);
    return lx_drive(grammar, &scanner);
}

int lx_trim_token(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    phrase->end = lx_offset(scanner, lx_trim_blanks(scanner->token, scanner->cursor));
    if (phrase->first)
        scanner->record->nodes[phrase->first].end = phrase->end;
    return token;
}

bool lx_read_inner(lx_scanner *scanner, lx_phrase *phrase, const lx_grammar *grammar)
{
    uint32_t end = phrase->start < phrase->end ? phrase->end : lx_offset(scanner, scanner->limit);
    lx_scanner inner = lx_scanner_over(scanner->record, phrase->start, end);
    ludex_node root = lx_drive(grammar, &inner);
    lx_token(scanner, inner.cursor, phrase, LX_END_TOKEN);
    phrase->first = phrase->last = root;
    return root;
}

ludex_node lx_parse_text(ludex_record *record)
{
    const ludex_notation *notation = record->notation;
    return notation->parse ? notation->parse(record)
                           : lx_parse_span(record, notation->grammar, 0, record->length);
}

bool lx_nest(lx_scanner *scanner, const uint8_t *end)
{
    if (++scanner->depth <= LX_MAX_DEPTH)
        return true;
    lx_report_span(scanner->record, &lx_nesting_too_deep, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "nesting is limited to 1,000 levels");
    return false;
}
