/* What is wrong with a PMN text, and how to mend it. */
#include "notations/pmn/syntax.h"

#include "notations/pmn/codes.h"

#define PMN_FOUR_FIELDS "an action has four fields: source, destination, piece and captured piece"

int pmn_refuse_empty(lx_scanner *scanner, const uint8_t *end)
{
    lx_report_span(scanner->record, &pmn_empty_field, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "the string is empty; expected at least one character");
    lx_hint(scanner->record, "write null for no source or no captured piece");
    return LX_STOP;
}

static const char *advice_on_word(ludex_text word)
{
    if (lx_find_choice("null|nil|none|undefined|false", word) >= 0)
        return "an absent source or captured piece is written null";
    switch (*word.data) {
    case '\'': return "JSON strings take double quotes";
    case '{': return "an action is an array, not an object, as in [\"e2\",\"e4\",\"P\",null]";
    case '/':
    case '#': return "JSON has no comments";
    default: break;
    }
    uint8_t first = (uint8_t)*word.data;
    bool plain = (first >= '0' && first <= '9') || ((first | 0x20) >= 'a' && (first | 0x20) <= 'z');
    return plain ? "labels and pieces are strings, as in [\"e2\",\"e4\",\"P\",null]" : NULL;
}

static const char *pmn_advice(const lx_scanner *scanner, const lx_mistake *mistake)
{
    int token = mistake->token, previous = mistake->previous;
    const uint8_t *text = scanner->record->text;
    bool after_field = previous == PMN_T_TEXT || previous == PMN_T_NULL;
    unsigned depth_before = scanner->depth - (token == PMN_T_OPEN) + (token == PMN_T_CLOSE);
    if (previous == PMN_T_CLOSE && depth_before == 0)
        return "each move has its own line, and nothing follows it there";
    switch (token) {
    case LX_BAD_TOKEN:
        return advice_on_word(lx_text_between(text + mistake->phrase.start, text + mistake->phrase.end));
    case PMN_T_NULL:
        return previous == PMN_T_COMMA ? "only an action's source and captured piece may be null" : NULL;
    case PMN_T_COMMA: return after_field ? PMN_FOUR_FIELDS : NULL;
    case PMN_T_OPEN: return depth_before == 2 ? "nesting is limited to two levels: a list of actions" : NULL;
    case PMN_T_CLOSE:
        if (previous == PMN_T_COMMA)
            return "JSON has no comma after the last member";
        return after_field ? PMN_FOUR_FIELDS : "a move has at least one action, and an action four fields";
    default: return NULL;
    }
}

void pmn_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    const char *advice = pmn_advice(scanner, mistake);
    if (advice)
        lx_hint(scanner->record, "%s", advice);
}
