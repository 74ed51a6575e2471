/* Gives a syntax error the code of its kind of mistake, and a hint with the right spelling. */
#include "notations/piles/codes.h"
#include "notations/piles/syntax.h"

typedef struct piles_fault {
    ludex_record *record;
    int token, previous;
    uint32_t start, end;
    uint8_t byte;               /* The first at fault; 0 at the end of the text. */
    const char *before, *after; /* The nearest word or number on each side, or else an example. */
    bool in_branch, in_exclusion;
} piles_fault;

#define PILES_ADVISE(fault, code, ...) \
    (lx_recode((fault)->record, &(code)), lx_hint((fault)->record, __VA_ARGS__))

static bool piles_is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static bool piles_is_letter(uint8_t byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

static bool piles_is_in_word(uint8_t byte)
{
    return piles_is_digit(byte) || piles_is_letter(byte);
}

static bool piles_is_among(uint8_t byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

/* The word that starts at an offset, once any of the bytes in `skipped` have been passed over. */
static ludex_text piles_word_from(const ludex_record *record, uint32_t start, const char *skipped)
{
    while (start < record->length && piles_is_among(record->text[start], skipped))
        start++;
    uint32_t end = start;
    while (end < record->length && piles_is_in_word(record->text[end]))
        end++;
    return lx_text_between(record->text + start, record->text + end);
}

static ludex_text piles_word_before(const ludex_record *record, uint32_t end)
{
    while (end && piles_is_among(record->text[end - 1], " \t-,.(!"))
        end--;
    uint32_t start = end;
    while (start && piles_is_in_word(record->text[start - 1]))
        start--;
    return lx_text_between(record->text + start, record->text + end);
}

static const char *piles_word_or(ludex_record *record, ludex_text word, const char *otherwise)
{
    return word.length ? lx_excerpt(record, word) : otherwise;
}

static const char *piles_number_or(const char *word, const char *otherwise)
{
    return strspn(word, "0123456789") == strlen(word) ? word : otherwise;
}

/* ---- The list forms ---- */

static void piles_advise_on_lists(const piles_fault *fault, bool square)
{
    const char *whole = square ? "[[1,2],[3,4]]" : "(1,2),(3,4)";
    bool closed = fault->previous == (square ? PILES_T_CLOSE_SQUARE : PILES_T_CLOSE);
    if (fault->byte == '-' && fault->previous == PILES_T_NUMBER)
        PILES_ADVISE(fault, piles_invalid_list,
                     "a list has commas, %s%s,%s%s; a chain has no brackets, %s-%s", square ? "[[" : "(",
                     fault->before, fault->after, square ? "]]" : ")", fault->before, fault->after);
    else if (fault->byte == '.' && fault->previous == PILES_T_NUMBER)
        PILES_ADVISE(fault, piles_invalid_list, "piece numbers are whole, and commas part them: %s,%s",
                     fault->before, fault->after);
    else if (fault->byte == ':' || piles_is_letter(fault->byte))
        PILES_ADVISE(fault, piles_invalid_list,
                     "lists hold plain numbers; ranges and keywords go without brackets: 1:3,ring2");
    else if (closed && fault->token == (square ? PILES_T_OPEN_SQUARE : PILES_T_OPEN))
        PILES_ADVISE(fault, piles_invalid_list, "put a comma between the lists: %s", whole);
    else if (fault->token == PILES_T_NUMBER && fault->previous == PILES_T_NUMBER)
        PILES_ADVISE(fault, piles_invalid_list, "put a comma between the numbers: %s,%s", fault->before,
                     fault->after);
    else if (fault->token == PILES_T_NUMBER)
        PILES_ADVISE(fault, piles_invalid_list, "every group needs its own brackets: %s%s%s",
                     square ? "[[" : "(",
                     lx_excerpt(fault->record, lx_text_between(fault->record->text + fault->start,
                                                               fault->record->text + fault->end)),
                     square ? "]]" : ")");
    else if (fault->token == LX_END_TOKEN && fault->previous != PILES_T_COMMA)
        PILES_ADVISE(fault, *(square ? &piles_invalid_list : &piles_unmatched_parenthesis),
                     "close every list on the line that opens it: %s", whole);
    else
        PILES_ADVISE(fault, piles_invalid_list, "each group is a list of one or more piece numbers: %s",
                     whole);
}

/* ---- Exclusions ---- */

static void piles_advise_on_exclusion(const piles_fault *fault)
{
    const char *number = piles_number_or(fault->after, "5"), *earlier = piles_number_or(fault->before, "1");
    bool at_mark = fault->token == PILES_T_DASH || fault->token == PILES_T_BANG;
    if (fault->token == PILES_T_ALL)
        PILES_ADVISE(fault, piles_invalid_exclusion,
                     "all is a group of its own: write all, or ALL-%s to leave a piece out", earlier);
    else if (fault->byte == ' ' || fault->byte == '\t')
        PILES_ADVISE(fault, piles_invalid_exclusion, "an exclusion has no blanks: ALL-%s", number);
    else if (fault->byte == ':')
        PILES_ADVISE(fault, piles_invalid_exclusion,
                     "an exclusion takes no range; list each piece, as in ALL-2-3-4");
    else if (at_mark && fault->in_exclusion && fault->previous == PILES_T_NUMBER)
        PILES_ADVISE(fault, piles_invalid_exclusion, "keep to one mark: !%s!%s or ALL-%s-%s", earlier, number,
                     earlier, number);
    else if (fault->token == PILES_T_BANG)
        PILES_ADVISE(fault, piles_invalid_exclusion, "an exclusion is a group of its own: !%s or ALL-%s",
                     number, number);
    else
        PILES_ADVISE(fault, piles_invalid_exclusion,
                     "an exclusion lists plain piece numbers: ALL-1-7 or !1!7");
}

/* ---- Chains ---- */

static bool piles_awaits_group(const piles_fault *fault)
{
    return fault->previous == LX_END_TOKEN || fault->previous == PILES_T_SEPARATOR;
}

static bool piles_awaits_item(const piles_fault *fault)
{
    return fault->previous == PILES_T_DASH || fault->previous == PILES_T_BRANCH;
}

static void piles_advise_on_word(const piles_fault *fault)
{
    ludex_record *record = fault->record;
    uint32_t end = fault->start;
    while (end < fault->end && piles_is_letter(record->text[end]))
        end++;
    ludex_text word = lx_text_between(record->text + fault->start, record->text + end);
    const char *number =
        piles_number_or(piles_word_or(record, piles_word_from(record, end, " \t_"), "1"), "1");
    lx_recode(record, &piles_unknown_keyword);
    piles_suggest_keyword(record, word, number);
}

static void piles_advise_on_range(const piles_fault *fault)
{
    const uint8_t *text = fault->record->text;
    uint32_t start = fault->start;
    while (start && piles_is_digit(text[start - 1]))
        start--;
    if (start && text[start - 1] == ':')
        PILES_ADVISE(fault, piles_invalid_range,
                     "a range has just two ends, as in 1:3; bond more to it with -, as in 1:3-7");
    else if (fault->previous == PILES_T_KEYWORD || piles_is_letter((uint8_t)*fault->after))
        PILES_ADVISE(fault, piles_invalid_range,
                     "only piece numbers make a range; bond keywords one by one: R1-R2-R3");
    else
        PILES_ADVISE(fault, piles_invalid_range,
                     "a range is two piece numbers around a colon, without blanks: %s:%s", fault->before,
                     piles_word_or(fault->record, piles_word_from(fault->record, fault->end, " \t"), "9"));
}

static void piles_advise_on_hint(const piles_fault *fault)
{
    if (fault->token != PILES_T_HINT)
        PILES_ADVISE(fault, piles_invalid_hint,
                     "a side hint is one of N E S W, I R O L or 0 to 5 in brackets, without blanks: 1[E]-2");
    else if (fault->previous == PILES_T_HINT)
        PILES_ADVISE(fault, piles_invalid_hint,
                     "a step takes one hint; give each neighbour its own: 1[E](-2)[S]-5");
    else
        PILES_ADVISE(fault, piles_invalid_hint, "a hint follows the item whose side it names: 1[E]-2");
}

static void piles_advise_on_branch(const piles_fault *fault)
{
    if (piles_awaits_group(fault))
        PILES_ADVISE(
            fault, piles_invalid_branch,
            "a branch follows an item, 1(-2), and lists cannot be mixed with chains: 1-2,3-4 or (1,2),(3,4)");
    else
        PILES_ADVISE(fault, piles_invalid_branch, "a branch opens with its bond inside: %s(-%s)",
                     fault->before, fault->after);
}

/* A group or a branch ends too early, or a branch is closed that was never opened. */
static void piles_advise_on_ending(const piles_fault *fault)
{
    if (piles_awaits_item(fault))
        PILES_ADVISE(fault, piles_dangling_bond,
                     "a bond needs an item on each side; add one or remove the -");
    else if (fault->token == PILES_T_CLOSE)
        PILES_ADVISE(fault, piles_unmatched_parenthesis, "no branch is open here; one is written 1(-2)-3");
    else if (fault->in_branch)
        PILES_ADVISE(fault, piles_unmatched_parenthesis, "close the branch before its group ends: (-%s)",
                     fault->before);
    else if (fault->token == PILES_T_SEPARATOR && fault->previous == PILES_T_SEPARATOR && fault->byte == '.')
        PILES_ADVISE(fault, piles_empty_group, "write %s:%s for a range, or %s,%s for two groups",
                     fault->before, fault->after, fault->before, fault->after);
    else
        PILES_ADVISE(fault, piles_empty_group,
                     "one comma stands between two groups, as in 1-2,3-4; remove the extra one");
}

static void piles_advise_on_stray_character(const piles_fault *fault)
{
    if (piles_is_among(fault->byte, ";|/"))
        lx_hint(fault->record, "a comma parts groups: %s,%s", fault->before, fault->after);
    else if (piles_is_among(fault->byte, "+_&=~"))
        lx_hint(fault->record, "a bond is a hyphen: %s-%s", fault->before, fault->after);
    else if (piles_is_among(fault->byte, "\"'`"))
        lx_hint(fault->record, "write the groups without quotes");
    else if (fault->byte == '#')
        lx_hint(fault->record, "PILES has no comments; remove the # and what follows");
}

static void piles_advise_on_chain(const piles_fault *fault)
{
    if (fault->token == PILES_T_NUMBER || fault->token == PILES_T_KEYWORD) {
        if (piles_word_before(fault->record, fault->start).length)
            PILES_ADVISE(fault, piles_missing_bond, "write %s-%s to fuse them, or %s,%s for two groups",
                         fault->before, fault->after, fault->before, fault->after);
        else
            PILES_ADVISE(fault, piles_missing_bond, "a bond leads to the next item: write -%s", fault->after);
    } else if (piles_is_letter(fault->byte))
        piles_advise_on_word(fault);
    else if (fault->byte == ':')
        piles_advise_on_range(fault);
    else if (fault->byte == '[' || fault->byte == ']')
        piles_advise_on_hint(fault);
    else if (fault->byte == '(')
        piles_advise_on_branch(fault);
    else if (fault->byte == '@')
        PILES_ADVISE(fault, piles_invalid_closure,
                     "a closure is @ and a piece number, straight after an item: 1-2-3@1");
    else if (fault->token == PILES_T_DASH)
        PILES_ADVISE(fault, piles_dangling_bond, "a bond is a single hyphen: %s-%s", fault->before,
                     fault->after);
    else if (fault->token == LX_BAD_TOKEN)
        piles_advise_on_stray_character(fault);
    else
        piles_advise_on_ending(fault);
}

/* The advice goes by how a token is spelt, wherever it stands. */
static int piles_spelt_like(int token)
{
    switch (token) {
    case PILES_T_EXCLUDED: return PILES_T_NUMBER;
    case PILES_T_FIRST_DASH:
    case PILES_T_NEXT_DASH: return PILES_T_DASH;
    case PILES_T_NEXT_BANG: return PILES_T_BANG;
    default: return token;
    }
}

void piles_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    uint32_t start = mistake->phrase.start, end = mistake->phrase.end;
    /* A misplaced number is quoted together with the numbers that are joined to it. */
    if (mistake->token == PILES_T_NUMBER || mistake->token == PILES_T_DASH) {
        end = lx_offset(scanner, piles_end_of_numbers(scanner));
        lx_withdraw_error(record);
        lx_widen_mistake(record, mistake, end);
    }
    piles_fault fault = {
        .record = record,
        .token = piles_spelt_like(mistake->token),
        .previous = piles_spelt_like(mistake->previous),
        .start = start,
        .end = end,
        .byte = start < record->length ? record->text[start] : 0,
        .before = piles_word_or(record, piles_word_before(record, start), "1"),
        .after = piles_word_or(record, piles_word_from(record, start, " \t-,.:(!;|/+_&=~"), "2"),
        .in_branch = scanner->depth > 0,
        .in_exclusion = scanner->state == PILES_IN_EXCLUSION ||
                        (mistake->previous >= PILES_T_FIRST_DASH && mistake->previous <= PILES_T_NEXT_BANG),
    };
    if (scanner->state == PILES_IN_ROUND_LISTS || scanner->state == PILES_IN_SQUARE_LISTS)
        piles_advise_on_lists(&fault, scanner->state == PILES_IN_SQUARE_LISTS);
    else if (fault.in_exclusion || fault.token == PILES_T_BANG)
        piles_advise_on_exclusion(&fault);
    else
        piles_advise_on_chain(&fault);
}
