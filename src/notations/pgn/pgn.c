/* The descriptor of PGN. */
#include "notations/pgn/game.h"
#include "notations/pgn/letters.h"

const lx_option pgn_scores_option = {
    {"scores", "mover|white", "whose side an engine's bare score is from", false}, NULL};
const ludex_notation pgn_notation = {
    PGN_FROM_MARKS,
    .parse = pgn_parse,
    .validate = pgn_validate,
    .write_canonical = pgn_write_export,
    .write_value = lx_write_game_value,
    .write_explanation = lx_write_game_explanation,
    .write_svg = lx_write_game_picture,
    .build = pgn_build,
    .options = (const lx_option *const[]){PGN_OPTIONS, NULL},
    .record_noun = "game",
    .sniff = pgn_sniff,
    .separators = (const char *const[]){"", "*\n\n", "} *\n\n", ") *\n\n", "[Event \"?\"]\n\n*\n\n", NULL},
    .framing = &(const lx_framing){pgn_read, pgn_find_cut, pgn_find_resumption},
    .game = &pgn_interface,
};
