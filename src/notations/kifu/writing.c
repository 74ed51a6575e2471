/* Small things that the writers share. */
#include "notations/kifu/kifu.h"

static bool is_kept_note(const ludex_record *record, ludex_node node)
{
    unsigned strip = lx_edit_of(record)->strip;
    if (lx_is_replaced(record, node, LX_COMMENT))
        return false;
    switch (lx_at(record, node)->kind) {
    case KIFU_TIME:
    case KIFU_TOTAL: return !(strip & LX_STRIP_CLOCKS);
    case KIFU_BOOKMARK:
    case KIFU_ASIDE: return !(strip & LX_STRIP_COMMENTS);
    case KIFU_COMMENT:
        return !strip ||
               !(strip & (kifu_read_evaluation(lx_text(record, node), &(lx_notes){0}) ? LX_STRIP_EVALS
                                                                                      : LX_STRIP_COMMENTS));
    default: return false;
    }
}

ludex_node kifu_next_note(lx_remarks *notes)
{
    ludex_node node;
    do
        node = lx_next_remark(notes);
    while (node && !is_kept_note(notes->record, node));
    return node;
}

ludex_node kifu_find_note(lx_remarks notes, uint32_t kind)
{
    ludex_node node;
    do
        node = kifu_next_note(&notes);
    while (node && lx_at(notes.record, node)->kind != kind);
    return node;
}

void kifu_put_value(lx_buffer *out, ludex_text value)
{
    size_t start = out->length;
    lx_put_text(out, value);
    for (size_t i = start; i < out->length; i++)
        if (lx_is_line_end((uint8_t)out->data[i]))
            out->data[i] = ' ';
}

void kifu_drop_last_newline(lx_buffer *out)
{
    out->length -= !out->failed;
}

void kifu_put_unknown_ending(lx_buffer *out, const ludex_record *record, kifu_ending ending, const char *sign)
{
    if (!ending.word)
        return;
    lx_put(out, sign);
    lx_put_utf8(out, lx_text(record, ending.word));
    lx_put_char(out, '\n');
}

void kifu_refuse_pass(const lx_walk *walk, ludex_node move, const char *format)
{
    if (!shogi_unpack(walk->outline->plays[move]).to)
        lx_report_node(walk->record, &lx_cannot_express, move, "%s cannot write a pass", format);
}

bool kifu_drops_variations(ludex_record *record)
{
    return record->outline->has_variations && !(lx_edit_of(record)->strip & LX_STRIP_VARIATIONS);
}
