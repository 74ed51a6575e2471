/* The tokens of KI2. The first is the whole head, which has its own grammar in ../kifhead. */
/*!include:re2c "scanner.re" */
/*!include:re2c "kif/japanese.re" */
#include "notations/ki2/ki2.h"
#include "ki2_grammar.h"

int ki2_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (scanner->state == KIF_AT_HEAD)
        return kif_scan_head(scanner, phrase, KI2_T_HEAD);
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *word = cursor;
        /*!re2c
            (blank | newline)+ { scanner->cursor = cursor; continue; }

            move     { return LX_LEAF(KI2_T_MOVE, KIFU_MOVE, kif_read_move(word, cursor)); }
            ending   { return LX_LEAF(KI2_T_ENDING, KIFU_ENDING, kif_read_ending(word, cursor)); }
            summary  { return LX_LEAF(KI2_T_SUMMARY, KIFU_SUMMARY, kif_read_summary(word, cursor)); }
            branch   { return LX_LEAF(KI2_T_BRANCH, KIFU_BRANCH, kif_read_branch(word, cursor)); }

            // A comment, a bookmark, and a line that other programs ignore.
            "*" rest { return KIF_NOTE(KI2_T_NOTE, KIFU_COMMENT); }
            "&" rest { return KIF_NOTE(KI2_T_NOTE, KIFU_BOOKMARK); }
            "#" rest { return KIF_NOTE(KI2_T_NOTE, KIFU_ASIDE); }

            *        { return LX_TOKEN(LX_BAD_TOKEN); }
            $        { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}
