/* The keyword that a misspelt word was meant to be. */
#include "notations/piles/syntax.h"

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

void piles_suggest_keyword(ludex_record *record, ludex_text word, const char *number)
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
    for (size_t i = 0; i < LX_COUNT(spellings); i++) {
        ludex_text typed = lx_text_of(spellings[i].typed);
        bool long_enough = typed.length > 1 && word.length > 2;
        if (long_enough ? piles_is_near(word, typed) : lx_text_equal_folded(word, typed)) {
            lx_hint(record, "did you mean %s%s?", spellings[i].meant, spellings[i].numbered ? number : "");
            return;
        }
    }
    lx_hint(record,
            "the keywords are all, boundary, inner, center, ring1, R1 and C1, with any number for the 1");
}
