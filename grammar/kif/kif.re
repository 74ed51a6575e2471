/* The tokens of KIF. The first is the whole head, which has its own grammar in ../kifhead. */
/*!include:re2c "scanner.re" */
/*!include:re2c "kif/japanese.re" */
#include "notations/kif/kif.h"
#include "kif_grammar.h"

/*!re2c
    // Minutes and seconds, or hours, minutes and seconds. A fraction is not kept.
    clock = digit+ ":" " "? digit+ (":" " "? digit+)? ("." digit+)?;

    // Kana and kanji, or an English word.
    other_word = ("\xE3" [\x81-\xBF] [\x80-\xBF] | [\xE4-\xE9] [\x80-\xBF]{2})+ | upper lower lower (letter | "-")*;
*/

static uint32_t kif_read_clock(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    uint64_t seconds = 0;
    for (const uint8_t *part = cursor;; part = cursor) {
        /*!local:re2c
            digit+ { seconds = seconds * 60 + lx_read_number(part, cursor, UINT32_MAX); continue; }
            "." digit+ { continue; }
            *      { continue; }
            $      { return (uint32_t)LX_MIN(seconds, UINT32_MAX / 1000) * 1000; }
        */
    }
}

static lx_phrase kif_clock_leaf(lx_scanner *scanner, uint32_t kind, const uint8_t *start, const uint8_t *end)
{
    return start ? lx_leaf(scanner->record, kind, lx_offset(scanner, start), lx_offset(scanner, end),
                           kif_read_clock(start, end))
                 : LX_NOTHING;
}

int kif_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (scanner->state == KIF_AT_HEAD)
        return kif_scan_head(scanner, phrase, KIF_T_HEAD);
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *word = cursor, *time, *time_end, *total, *total_end;
        /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
        /*!re2c
            (blank | newline)+ { scanner->cursor = cursor; continue; }

            digit+   { return LX_LEAF(KIF_T_NUMBER, KIFU_NUMBER, kif_read_count(word, cursor)); }
            move     { return LX_LEAF(KIF_T_MOVE, KIFU_MOVE, kif_read_move(word, cursor)); }
            ending   { return LX_LEAF(KIF_T_ENDING, KIFU_ENDING, kif_read_ending(word, cursor)); }
            // The time that the move took, and perhaps the side's total.
            "(" " "* @time clock @time_end " "* ("/" " "* (@total clock @total_end " "*)?)? ")" {
                LX_TOKEN(KIF_T_TIME);
                *phrase = lx_join(scanner->record, *phrase, kif_clock_leaf(scanner, KIFU_TIME, time, time_end));
                *phrase = lx_join(scanner->record, *phrase, kif_clock_leaf(scanner, KIFU_TOTAL, total, total_end));
                phrase->end = lx_offset(scanner, cursor);
                return KIF_T_TIME;
            }
            "+"      { return LX_TOKEN(KIF_T_FORK); }
            summary  { return LX_LEAF(KIF_T_SUMMARY, KIFU_SUMMARY, kif_read_summary(word, cursor)); }
            branch   { return LX_LEAF(KIF_T_BRANCH, KIFU_BRANCH, kif_read_branch(word, cursor)); }

            other_word {
                if (kif_starts_as_move(word, cursor))
                    return LX_TOKEN(LX_BAD_TOKEN);
                return LX_LEAF(KIF_T_ENDING, KIFU_ENDING, kifu_unknown_ending_bits());
            }

            // A comment, a bookmark, and a line that other programs ignore.
            "*" rest { return KIF_NOTE(KIF_T_NOTE, KIFU_COMMENT); }
            "&" rest { return KIF_NOTE(KIF_T_NOTE, KIFU_BOOKMARK); }
            "#" rest { return KIF_NOTE(KIF_T_NOTE, KIFU_ASIDE); }

            *        { return LX_TOKEN(LX_BAD_TOKEN); }
            $        { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}
