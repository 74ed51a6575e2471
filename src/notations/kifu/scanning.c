/* Small things that the scanners share. */
#include "notations/kifu/tree.h"

#define KIFU_WIDE_BLANK "\xE3\x80\x80"

const uint8_t *kifu_skip_blanks(const uint8_t *at, const uint8_t *end)
{
    while (lx_text_starts_with(lx_text_between(at = lx_skip_blanks(at, end), end), KIFU_WIDE_BLANK))
        at += strlen(KIFU_WIDE_BLANK);
    return at;
}

const uint8_t *kifu_trim_blanks(const uint8_t *start, const uint8_t *end)
{
    while (lx_text_ends_with(lx_text_between(start, end = lx_trim_blanks(start, end)), KIFU_WIDE_BLANK))
        end -= strlen(KIFU_WIDE_BLANK);
    return end;
}

int kifu_trim_end(lx_scanner *scanner, const lx_phrase *phrase, int token)
{
    const uint8_t *text = scanner->record->text;
    lx_node *leaf = phrase->first ? &scanner->record->nodes[phrase->first] : NULL;
    if (leaf)
        leaf->end = lx_offset(scanner, kifu_trim_blanks(text + leaf->start, text + leaf->end));
    return token;
}

int kifu_trim_both(lx_scanner *scanner, const lx_phrase *phrase, int token)
{
    const uint8_t *text = scanner->record->text;
    lx_node *leaf = phrase->first ? &scanner->record->nodes[phrase->first] : NULL;
    if (leaf)
        leaf->start = lx_offset(scanner, kifu_skip_blanks(text + leaf->start, text + leaf->end));
    return kifu_trim_end(scanner, phrase, token);
}

void kifu_widen_mistake(lx_scanner *scanner, const lx_mistake *mistake)
{
    /* A token may be a run of many lines, of which the first is enough. */
    const uint8_t *text = scanner->record->text;
    const uint8_t *end = lx_find_line_end(text + mistake->phrase.start, text + mistake->phrase.end);
    while (end < scanner->limit && !lx_is_ascii_blank(*end) && *end != ',')
        end++;
    if (mistake->token != LX_END_TOKEN)
        lx_widen_mistake(scanner->record, mistake, lx_offset(scanner, end));
}
