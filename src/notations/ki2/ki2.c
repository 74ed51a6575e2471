/* The descriptor of KI2. */
#include "notations/ki2/ki2.h"

static void validate_ki2(ludex_record *record)
{
    static const kifu_style style = {ki2_spell, "#KI2 version=2.0", false, ki2_scan, KI2_IN_MOVES};
    kifu_validate(record, &style);
}

static lx_likeness sniff_ki2(ludex_text head)
{
    kif_marks marks = kif_find_marks(head);
    return marks.ki2 && !marks.kif ? LX_CERTAIN : LX_UNLIKE;
}

const lx_charset ki2_charset = KIF_CHARSET("KI2", "ki2");

const ludex_notation ki2_notation = {
    KI2_FROM_MARKS,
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
