/* From the bytes of one KIF, KI2 or CSA game to its tree. Each game is UTF-8 or Shift_JIS by itself. */
#include "notations/kifu/codes.h"
#include "notations/kifu/kifu.h"

/* Whether the text is UTF-8 with a little damage. Shift_JIS seldom has three bytes that pass for UTF-8. */
static bool is_mostly_utf8(ludex_text text)
{
    enum { DECISIVE_LEAD = 16 };
    size_t sound = 0, damaged = 0;
    for (const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length; at < end;) {
        uint32_t character;
        size_t length = lx_decode(at, end, &character);
        sound += length >= 3;
        damaged += length == 1 && *at >= 0x80;
        at += length;
        if (sound > damaged + DECISIVE_LEAD || damaged > sound + DECISIVE_LEAD)
            break;
    }
    return sound > damaged;
}

static bool decode_kifu(ludex_record *record)
{
    ludex_text text = lx_text_between(record->text, record->text + record->length);
    size_t sound = lx_encoding_is_settled(record) ? text.length : lx_utf8_length(text);
    if (sound == text.length)
        return true;
    lx_encoding *encoding =
        lx_find_encoding(record, is_mostly_utf8(text) ? LX_TEXT("UTF-8") : LX_TEXT("CP932"));
    if (encoding)
        lx_decode_record(record, encoding);
    else
        lx_report_span(record, &kifu_missing_encoding, (uint32_t)sound, (uint32_t)sound + 1,
                       "the text is not UTF-8, and this program cannot decode Shift_JIS");
    return encoding && !record->out_of_memory;
}

ludex_node kifu_parse(ludex_record *record, const lx_grammar *grammar)
{
    ludex_node root = decode_kifu(record) ? lx_parse_span(record, grammar, 0, record->length) : 0;
    if (!root)
        kifu_title_messages(record);
    return root;
}
