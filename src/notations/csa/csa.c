/* The descriptor of CSA. */
#include "notations/csa/csa.h"

static void validate_csa(ludex_record *record)
{
    static const kifu_style style = {csa_spell, "/", true, csa_scan, CSA_IN_STATEMENT};
    kifu_validate(record, &style);
}

static size_t read_csa(ludex_record *record, const lx_window *window)
{
    return lx_read_by_roles(record, window, csa_read_line);
}

static size_t find_csa_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return lx_cut_by_roles(text, length, from, to, csa_read_line);
}

const lx_charset csa_charset = {.usual = "Shift_JIS",
                                .find_declaration = csa_find_encoding,
                                .before_name = "'CSA encoding=",
                                .after_name = "\n"};

const ludex_notation csa_notation = {
    CSA_FROM_MARKS,
    .validate = validate_csa,
    .write_canonical = csa_write,
    .sniff = csa_sniff,
    .framing = &(const lx_framing){read_csa, find_csa_cut, find_csa_cut},
    .separators = (const char *const[]){"/\n", NULL},
    .charset = &csa_charset,
    .game = &kifu_interface,
    .variations_need = "kif",
    KIFU_DESCRIPTOR,
};
