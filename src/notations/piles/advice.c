/* Gives a syntax error the code of its kind of slip, and a hint with the right spelling. */
#include "notations/piles/codes.h"
#include "notations/piles/scanner.h"
#include "piles_grammar.h"

typedef struct piles_slip {
    ludex_record *record;
    int token, previous;
    uint32_t start, end;
    uint8_t byte;               /* The first at fault; 0 at the end of the text. */
    const char *before, *after; /* The nearest word or number on each side, or one to stand in. */
    bool in_branch;
} piles_slip;

#define PILES_ADVISE(slip, code, ...) \
    (lx_recode((slip)->record, &(code)), lx_hint((slip)->record, __VA_ARGS__))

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

/* The word at an offset, past any of `skipped`. */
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

/* ---- Words ---- */

/* Whether the words differ by one letter added, dropped or changed, or by two swapped. */
static bool piles_is_near(ludex_text word, ludex_text keyword)
{
    while (word.length && keyword.length && (*word.data | 0x20) == *keyword.data) {
        word = (ludex_text){word.data + 1, word.length - 1};
        keyword = (ludex_text){keyword.data + 1, keyword.length - 1};
    }
    while (word.length && keyword.length &&
           (word.data[word.length - 1] | 0x20) == keyword.data[keyword.length - 1]) {
        word.length--;
        keyword.length--;
    }
    if (word.length == 2 && keyword.length == 2)
        return (word.data[0] | 0x20) == keyword.data[1] && (word.data[1] | 0x20) == keyword.data[0];
    return word.length <= 1 && keyword.length <= 1;
}

static void piles_advise_on_word(const piles_slip *slip)
{
    static const struct {
        const char *typed, *meant;
        bool numbered;
    } spellings[] = {
        {"r", "R", true},
        {"c", "C", true},
        {"ring", "ring", true},
        {"row", "row", true},
        {"col", "col", true},
        {"column", "col", true},
        {"all", "all", false},
        {"center", "center", false},
        {"middle", "center", false},
        {"inner", "inner", false},
        {"interior", "inner", false},
        {"boundary", "boundary", false},
        {"border", "border", false},
        {"edge", "edge", false},
        {"outer", "boundary", false},
    };
    ludex_record *record = slip->record;
    uint32_t end = slip->start;
    while (end < slip->end && piles_is_letter(record->text[end]))
        end++;
    ludex_text word = lx_text_between(record->text + slip->start, record->text + end);
    const char *number =
        piles_number_or(piles_word_or(record, piles_word_from(record, end, " \t_"), "1"), "1");
    for (size_t i = 0; i < LX_COUNT(spellings); i++) {
        ludex_text typed = lx_text_of(spellings[i].typed);
        if (typed.length > 1 && word.length > 2 ? piles_is_near(word, typed)
                                                : lx_text_equal_folded(word, typed)) {
            PILES_ADVISE(slip, piles_unknown_keyword, "did you mean %s%s?", spellings[i].meant,
                         spellings[i].numbered ? number : "");
            return;
        }
    }
    PILES_ADVISE(
        slip, piles_unknown_keyword,
        "the keywords are all, boundary, inner, center, ring1, R1 and C1, with any number for the 1");
}

/* ---- The list forms ---- */

static void piles_advise_on_lists(const piles_slip *slip, bool square)
{
    const char *whole = square ? "[[1,2],[3,4]]" : "(1,2),(3,4)";
    bool closed = slip->previous == (square ? PILES_T_CLOSE_SQUARE : PILES_T_CLOSE);
    if (slip->byte == '-' && slip->previous == PILES_T_NUMBERS)
        PILES_ADVISE(slip, piles_invalid_list, "a list has commas, %s%s,%s%s; a chain has no brackets, %s-%s",
                     square ? "[[" : "(", slip->before, slip->after, square ? "]]" : ")", slip->before,
                     slip->after);
    else if (slip->byte == '.' && slip->previous == PILES_T_NUMBERS)
        PILES_ADVISE(slip, piles_invalid_list, "piece numbers are whole, and commas part them: %s,%s",
                     slip->before, slip->after);
    else if (slip->byte == ':' || piles_is_letter(slip->byte))
        PILES_ADVISE(slip, piles_invalid_list,
                     "lists hold plain numbers; ranges and keywords go without brackets: 1:3,ring2");
    else if (closed && slip->token == (square ? PILES_T_OPEN_SQUARE : PILES_T_OPEN))
        PILES_ADVISE(slip, piles_invalid_list, "put a comma between the lists: %s", whole);
    else if (slip->token == PILES_T_NUMBERS && slip->previous == PILES_T_NUMBERS)
        PILES_ADVISE(slip, piles_invalid_list, "put a comma between the numbers: %s,%s", slip->before,
                     slip->after);
    else if (slip->token == PILES_T_NUMBERS)
        PILES_ADVISE(slip, piles_invalid_list, "every group needs its own brackets: %s%s%s",
                     square ? "[[" : "(",
                     lx_excerpt(slip->record, lx_text_between(slip->record->text + slip->start,
                                                              slip->record->text + slip->end)),
                     square ? "]]" : ")");
    else if (slip->token == LX_END_TOKEN && slip->previous != PILES_T_COMMA)
        PILES_ADVISE(slip, *(square ? &piles_invalid_list : &piles_unmatched_parenthesis),
                     "close every list on the line that opens it: %s", whole);
    else
        PILES_ADVISE(slip, piles_invalid_list, "each group is a list of one or more piece numbers: %s",
                     whole);
}

/* ---- Exclusions ---- */

static void piles_advise_on_exclusion(const piles_slip *slip)
{
    const char *number = piles_number_or(slip->after, "5"), *earlier = piles_number_or(slip->before, "1");
    bool at_mark = slip->token == PILES_T_DASH || slip->token == PILES_T_BANG;
    if (slip->token == PILES_T_ALL)
        PILES_ADVISE(slip, piles_invalid_exclusion,
                     "all is a group of its own: write all, or ALL-%s to leave a piece out", earlier);
    else if (slip->byte == ' ' || slip->byte == '\t')
        PILES_ADVISE(slip, piles_invalid_exclusion, "an exclusion has no blanks: ALL-%s", number);
    else if (slip->byte == ':')
        PILES_ADVISE(slip, piles_invalid_exclusion,
                     "an exclusion takes no range; list each piece, as in ALL-2-3-4");
    else if (at_mark && slip->previous == PILES_T_NUMBER)
        PILES_ADVISE(slip, piles_invalid_exclusion, "keep to one mark: !%s!%s or ALL-%s-%s", earlier, number,
                     earlier, number);
    else if (slip->token == PILES_T_BANG)
        PILES_ADVISE(slip, piles_invalid_exclusion, "an exclusion is a group of its own: !%s or ALL-%s",
                     number, number);
    else
        PILES_ADVISE(slip, piles_invalid_exclusion,
                     "an exclusion lists plain piece numbers: ALL-1-7 or !1!7");
}

/* ---- Chains ---- */

static bool piles_awaits_group(const piles_slip *slip)
{
    return slip->previous == LX_END_TOKEN || slip->previous == PILES_T_COMMA;
}

static bool piles_awaits_item(const piles_slip *slip)
{
    return slip->previous == PILES_T_DASH || slip->previous == PILES_T_BRANCH;
}

static void piles_advise_on_range(const piles_slip *slip)
{
    const uint8_t *text = slip->record->text;
    uint32_t start = slip->start;
    while (start && piles_is_digit(text[start - 1]))
        start--;
    if (start && text[start - 1] == ':')
        PILES_ADVISE(slip, piles_invalid_range,
                     "a range has just two ends, as in 1:3; bond more to it with -, as in 1:3-7");
    else if (slip->previous == PILES_T_KEYWORD || piles_is_letter((uint8_t)*slip->after))
        PILES_ADVISE(slip, piles_invalid_range,
                     "only piece numbers make a range; bond keywords one by one: R1-R2-R3");
    else
        PILES_ADVISE(slip, piles_invalid_range,
                     "a range is two piece numbers around a colon, without blanks: %s:%s", slip->before,
                     piles_word_or(slip->record, piles_word_from(slip->record, slip->end, " \t"), "9"));
}

static void piles_advise_on_hint(const piles_slip *slip)
{
    if (slip->token != PILES_T_HINT)
        PILES_ADVISE(slip, piles_invalid_hint,
                     "a side hint is one of N E S W, I R O L or 0 to 5 in brackets, without blanks: 1[E]-2");
    else if (slip->previous == PILES_T_HINT)
        PILES_ADVISE(slip, piles_invalid_hint,
                     "a step takes one hint; give each neighbour its own: 1[E](-2)[S]-5");
    else
        PILES_ADVISE(slip, piles_invalid_hint, "a hint follows the item whose side it names: 1[E]-2");
}

static void piles_advise_on_opening(const piles_slip *slip)
{
    if (piles_awaits_group(slip))
        PILES_ADVISE(
            slip, piles_invalid_branch,
            "a branch follows an item, 1(-2), and lists cannot be mixed with chains: 1-2,3-4 or (1,2),(3,4)");
    else
        PILES_ADVISE(slip, piles_invalid_branch, "a branch opens with its bond inside: %s(-%s)", slip->before,
                     slip->after);
}

/* The group or the branch ends where it cannot. */
static void piles_advise_on_ending(const piles_slip *slip)
{
    if (piles_awaits_item(slip))
        PILES_ADVISE(slip, piles_dangling_bond, "a bond needs an item on each side; add one or remove the -");
    else if (slip->token == PILES_T_CLOSE)
        PILES_ADVISE(slip, piles_unmatched_parenthesis, "no branch is open here; one is written 1(-2)-3");
    else if (slip->in_branch)
        PILES_ADVISE(slip, piles_unmatched_parenthesis, "close the branch before its group ends: (-%s)",
                     slip->before);
    else if (slip->token == PILES_T_COMMA && slip->previous == PILES_T_COMMA && slip->byte == '.')
        PILES_ADVISE(slip, piles_empty_group, "write %s:%s for a range, or %s,%s for two groups",
                     slip->before, slip->after, slip->before, slip->after);
    else
        PILES_ADVISE(slip, piles_empty_group,
                     "one comma stands between two groups, as in 1-2,3-4; remove the extra one");
}

static void piles_advise_on_stranger(const piles_slip *slip)
{
    if (piles_is_among(slip->byte, ";|/"))
        lx_hint(slip->record, "a comma parts groups: %s,%s", slip->before, slip->after);
    else if (piles_is_among(slip->byte, "+_&=~"))
        lx_hint(slip->record, "a bond is a hyphen: %s-%s", slip->before, slip->after);
    else if (piles_is_among(slip->byte, "\"'`"))
        lx_hint(slip->record, "write the groups without quotes");
    else if (slip->byte == '#')
        lx_hint(slip->record, "PILES has no comments; remove the # and what follows");
}

static void piles_advise_on_chain(const piles_slip *slip)
{
    if (slip->token == PILES_T_PIECES || slip->token == PILES_T_KEYWORD) {
        if (piles_word_before(slip->record, slip->start).length)
            PILES_ADVISE(slip, piles_missing_bond, "write %s-%s to fuse them, or %s,%s for two groups",
                         slip->before, slip->after, slip->before, slip->after);
        else
            PILES_ADVISE(slip, piles_missing_bond, "a bond leads to the next item: write -%s", slip->after);
    } else if (piles_is_letter(slip->byte))
        piles_advise_on_word(slip);
    else if (slip->byte == ':')
        piles_advise_on_range(slip);
    else if (slip->byte == '[' || slip->byte == ']')
        piles_advise_on_hint(slip);
    else if (slip->byte == '(')
        piles_advise_on_opening(slip);
    else if (slip->byte == '@')
        PILES_ADVISE(slip, piles_invalid_closure,
                     "a closure is @ and a piece number, straight after an item: 1-2-3@1");
    else if (slip->token == PILES_T_DASH)
        PILES_ADVISE(slip, piles_dangling_bond, "a bond is a single hyphen: %s-%s", slip->before,
                     slip->after);
    else if (slip->token == LX_BAD_TOKEN)
        piles_advise_on_stranger(slip);
    else
        piles_advise_on_ending(slip);
}

/* A shortcut that is refused is at fault in its first token. */
static int piles_first_token_of(int token)
{
    if (token == PILES_T_PLAIN_GROUPS)
        return PILES_T_NUMBERS;
    return token == PILES_T_BONDED_PIECES ? PILES_T_DASH : token;
}

void piles_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    uint32_t start = mistake->phrase.start;
    piles_slip slip = {
        .record = record,
        .token = piles_first_token_of(mistake->token),
        .previous = mistake->previous,
        .start = start,
        .end = mistake->phrase.end,
        .byte = start < record->length ? record->text[start] : 0,
        .before = piles_word_or(record, piles_word_before(record, start), "1"),
        .after = piles_word_or(record, piles_word_from(record, start, " \t-,.:(!;|/+_&=~"), "2"),
        .in_branch = scanner->depth > 0,
    };
    if (scanner->state >= PILES_IN_ROUND_LISTS)
        piles_advise_on_lists(&slip, scanner->state == PILES_IN_SQUARE_LISTS);
    else if (scanner->state == PILES_IN_EXCLUSION)
        piles_advise_on_exclusion(&slip);
    else
        piles_advise_on_chain(&slip);
}
