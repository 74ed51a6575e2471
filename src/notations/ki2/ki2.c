/* The descriptor of KI2. */
#include "notations/ki2/ki2.h"

static ludex_node parse_ki2(ludex_record *record)
{
    return lx_parse_span(record, &ki2_grammar, 0, record->length);
}

static void validate_ki2(ludex_record *record)
{
    static const kifu_style style = {ki2_spell, "#KI2 version=2.0", false, ki2_scan, KIF_IN_MOVES};
    kifu_validate(record, &style);
}

static lx_likeness sniff_ki2(ludex_text head)
{
    kif_marks marks = kif_find_marks(head);
    return marks.ki2 && !marks.kif ? LX_CERTAIN : LX_UNLIKE;
}

const lx_charset ki2_charset = KIF_CHARSET("KI2", "ki2");

const ludex_notation ki2_notation = {
    .name = "ki2",
    .summary = "a shogi game, as newspapers print it",
    .example = "▲７六歩 △３四歩 ▲２二角成 △同　銀",
    .parse = parse_ki2,
    .validate = validate_ki2,
    .write_canonical = ki2_write,
    .extensions = "ki2u",
    .borrowed_extensions = "kif|kifu",
    .sniff = sniff_ki2,
    .framing = &kif_framing,
    .separators = (const char *const[]){"\n", "#KI2 version=2.0\n", NULL},
    .full_width = true,
    .charset = &ki2_charset,
    .game = &kifu_interface,
    KIFU_DESCRIPTOR,
};
