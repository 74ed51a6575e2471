/* The descriptor of USI. */
#include "notations/usi/usi.h"

static ludex_node parse_usi(ludex_record *record)
{
    return lx_parse_span(record, &usi_grammar, 0, record->length);
}

static void validate_usi(ludex_record *record)
{
    static const kifu_style style = {0};
    kifu_validate(record, &style);
}

const ludex_notation usi_notation = {
    .name = "usi",
    .summary = "a shogi game, as an engine is told it",
    .example = "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e",
    .parse = parse_usi,
    .validate = validate_usi,
    .write_canonical = usi_write,
    .borrowed_extensions = "sfen",
    .sniff = usi_sniff,
    .framing = &lx_commented_lines,
    .game = &kifu_bare_interface,
    .variations_need = "kif",
    KIFU_DESCRIPTOR,
};
