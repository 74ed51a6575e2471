/* The descriptor of USI, and what its rules call. */
#include "notations/usi/usi.h"

uint32_t usi_move_of(const uint8_t *start, const uint8_t *end)
{
    shogi_written move = {0};
    kifu_read_coordinates(lx_text_between(start, end), &move);
    return kifu_move_bits(move);
}

lx_phrase usi_imply_start(ludex_record *record, lx_phrase comments, lx_phrase line)
{
    lx_phrase array = lx_leaf(record, KIFU_ARRAY, line.start, line.start, 0);
    return lx_join(record, lx_wrap(record, KIFU_HEAD, lx_join(record, comments, array)), line);
}

static void validate_usi(ludex_record *record)
{
    static const kifu_style style = {0};
    kifu_validate(record, &style);
}

const ludex_notation usi_notation = {
    USI_FROM_MARKS,
    .validate = validate_usi,
    .write_canonical = usi_write,
    .borrowed_extensions = "sfen",
    .sniff = usi_sniff,
    .framing = &lx_commented_lines,
    .game = &kifu_bare_interface,
    .variations_need = "kif",
    KIFU_DESCRIPTOR,
};
