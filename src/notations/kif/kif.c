/* The descriptor of KIF. */
#include "notations/kif/kif.h"

lx_phrase kif_head(ludex_record *record, lx_phrase items)
{
    lx_phrase head = lx_wrap(record, KIFU_HEAD, items);
    if (head.first)
        record->nodes[head.first].value = KIFU_MAY_NAME_START;
    return head;
}

static void validate_kif(ludex_record *record)
{
    static const kifu_style style = {kif_spell, "#KIF version=2.0", false, kif_scan, KIF_IN_MOVES};
    kifu_validate(record, &style);
}

static size_t read_kif(ludex_record *record, const lx_window *window)
{
    return lx_read_by_roles(record, window, kif_read_line);
}

static size_t find_kif_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return lx_cut_by_roles(text, length, from, to, kif_read_line);
}

const lx_framing kif_framing = {read_kif, find_kif_cut, find_kif_cut};

static lx_likeness sniff_kif(ludex_text head)
{
    kif_marks marks = kif_find_marks(head);
    return marks.kif || (marks.head && !marks.ki2) ? LX_CERTAIN : LX_UNLIKE;
}

const lx_charset kif_charset = KIF_CHARSET("KIF", "kif|bod");

const ludex_notation kif_notation = {
    KIF_FROM_MARKS,
    .validate = validate_kif,
    .write_canonical = kif_write,
    .extensions = "kifu|bod",
    .sniff = sniff_kif,
    .framing = &kif_framing,
    .separators = (const char *const[]){"\n", "#KIF version=2.0\n", NULL},
    .full_width = true,
    .charset = &kif_charset,
    .game = &kifu_interface,
    KIFU_DESCRIPTOR,
};
