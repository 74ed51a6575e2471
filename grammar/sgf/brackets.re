/* A value that holds a "[" may go on past a "]" that has no escape. */

#include "notations/sgf/codes.h"

/* The end of the value in hand, which holds a "[". NULL if it has none. */
static LX_NOINLINE const uint8_t *find_end_past_brackets(lx_scanner *scanner)
{
    const uint8_t *cursor = scanner->token + 1, *const limit = scanner->limit;
    for (size_t open = 0;;) {
        /*!local:re2c
            "["    { open++; continue; }
            "\\]"  { open -= open > 0; continue; }
            "]" {
                if (ends_value(scanner, cursor, &open))
                    return cursor;
                lx_warn_quoting(scanner->record, &sgf_unescaped_bracket, lx_offset(scanner, cursor - 1), lx_offset(scanner, cursor),
                                "is taken for text, since it closes a \"[\" of this value", "within a value, write \"\\]\"");
                continue;
            }
            "\\\\" { continue; }
            *      { continue; }
            $      { return NULL; }
        */
    }
}

static int mend_brackets(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    const uint8_t *end = find_end_past_brackets(scanner);
    if (!end)
        return sgf_refuse_unclosed_value(scanner);
    lx_token(scanner, end, phrase, token);
    lx_give_leaf(scanner, phrase, SGF_VALUE, scanner->token + 1, end - 1, 0);
    return token;
}
