/* The descriptor of KIF. */
#include "notations/kif/kif.h"

static ludex_node parse_kif(ludex_record *record)
{
    return lx_parse_span(record, &kif_grammar, 0, record->length);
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
    .name = "kif",
    .summary = "a shogi game, with a numbered move on each line",
    .example = "1 ７六歩(77) 2 ３四歩(33) 3 投了",
    .parse = parse_kif,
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
