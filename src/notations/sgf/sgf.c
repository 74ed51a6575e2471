/* The descriptor of SGF. */
#include "board/board.h"
#include "notations/sgf/game.h"

const ludex_notation sgf_notation = {
    SGF_FROM_MARKS,
    .kinds = (const char *const[]){SGF_KINDS(LX_KIND_NAME)},
    .parse = sgf_parse,
    .validate = sgf_validate,
    .write_canonical = sgf_write_canonical,
    .write_value = lx_write_game_value,
    .write_explanation = lx_write_game_explanation,
    .write_svg = lx_write_game_picture,
    .build = sgf_build,
    .options = (const lx_option *const[]){&lx_syntax_only_option, &lx_at_option, &board_flip_option, NULL},
    .record_noun = "game",
    .sniff = sgf_sniff,
    /* The later ones close a game that was cut short in a tree, in a value, or in variations. */
    .separators = (const char *const[]){"", ")\n", "])\n", "]))))))))))))))))\n", NULL},
    .framing = &sgf_framing,
    .game = &sgf_interface,
    .charset = &sgf_charset,
};
