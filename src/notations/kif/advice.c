/* The words of syntax errors in KIF and KI2. */
#include "notations/kif/kif.h"
#include "notations/kifu/codes.h"

void kif_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    const uint8_t *at = record->text + mistake->phrase.start;
    ludex_text line =
        lx_text_between(lx_start_of_line(record->text, at), lx_find_line_end(at, scanner->limit));
    kifu_widen_mistake(scanner, mistake);
    if (kif_is_garbled(lx_text_between(record->text, scanner->limit), line)) {
        lx_recode(record, &kifu_garbled_text);
        lx_reword(record, "the Japanese text is garbled: it was probably saved again in a wrong encoding");
        lx_hint(record, "if it is damaged UTF-8, or in another encoding than Shift_JIS, name that with the "
                        "option `encoding`");
        return;
    }
    kif_marks marks = kif_find_marks(line);
    if (record->notation == &kif_notation ? marks.ki2 : marks.kif)
        lx_hint(record, "this line looks like %s", marks.ki2 ? "KI2" : "KIF");
}

int kif_refuse_board(lx_scanner *scanner, const uint8_t *end)
{
    lx_report_span(scanner->record, &kifu_invalid_setup, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "this board does not have the files 9 to 1");
    lx_hint(scanner->record,
            "only the usual board of 9 by 9 is read, not that of a variant such as minishogi");
    return LX_STOP;
}
