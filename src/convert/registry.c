/* The conversions of this build, in the order that the help shows. */
#include "convert/convert.h"

#if LUDEX_WITH_FEN
#include "notations/fen/fen.h"
#endif
#if LUDEX_WITH_PGN
#include "notations/pgn/game.h"
#endif
#if LUDEX_WITH_FEEN
#include "notations/pnn/dialect.h"
#endif
#if LUDEX_WITH_KIF
#include "notations/kif/kif.h"
#endif
#if LUDEX_WITH_KI2
#include "notations/ki2/ki2.h"
#endif
#if LUDEX_WITH_CSA
#include "notations/csa/csa.h"
#endif
#if LUDEX_WITH_USI
#include "notations/usi/usi.h"
#endif

const lx_option convert_every_option = {{"every", NULL, "write every position, not only the last", false},
                                        NULL};

#define OPTIONS(...) ((const lx_option *const[]){__VA_ARGS__, NULL})
#define CONVERSION(from, to, summary, write, options) {{from, to, summary, false}, write, options},
/* The same for a conversion that writes a line for each move, which may be none. */
#define PER_MOVE(from, to, write) {{from, to, "the main line, a line per move", true}, write, NULL},

/* Keeps its entry only if the macro LUDEX_WITH_... that comes first is 1. */
#define IF_BUILT(is_built, ...) KEEP_IF(is_built, __VA_ARGS__)
#define KEEP_IF(is_built, ...) KEEP_IF_##is_built(__VA_ARGS__)
#define KEEP_IF_0(...)
#define KEEP_IF_1(...) __VA_ARGS__

/* clang-format off */
#define FROM_SHOGI_GAME(from)                                                                             \
    IF_BUILT(LUDEX_WITH_KIF, CONVERSION(from, "kif", "the whole game", kif_write, NULL))                  \
    IF_BUILT(LUDEX_WITH_KI2, CONVERSION(from, "ki2", "the game without its times", ki2_write, NULL))      \
    IF_BUILT(LUDEX_WITH_CSA, CONVERSION(from, "csa", "the game without its variations", csa_write, NULL)) \
    IF_BUILT(LUDEX_WITH_USI,                                                                              \
             CONVERSION(from, "usi", "the first position and the main line", usi_write, NULL))            \
    IF_BUILT(LUDEX_WITH_PMN, PER_MOVE(from, "pmn", convert_kifu_to_pmn))                                  \
    CONVERSION(from, "sfen", "the last position", convert_kifu_to_sfen, OPTIONS(&convert_every_option))   \
    CONVERSION(from, "feen", "the last position, without its move number", convert_kifu_to_feen,          \
               OPTIONS(&convert_every_option, &pnn_dialect_option))

#define FROM_CHESS_GAME(from)                                                                     \
    CONVERSION(from, "san", "the main line's moves, a line per game", convert_pgn_to_san, NULL)   \
    CONVERSION(from, "uci", "the main line's moves, a line per game", convert_pgn_to_uci, NULL)   \
    IF_BUILT(LUDEX_WITH_PMN, PER_MOVE(from, "pmn", convert_pgn_to_pmn))                           \
    CONVERSION(from, "fen", "the last position", convert_pgn_to_fen,                              \
               OPTIONS(&convert_every_option, &fen_en_passant_option))                            \
    CONVERSION(from, "epd", "the last position, without counters", convert_pgn_to_epd,            \
               OPTIONS(&convert_every_option, &fen_en_passant_option))                            \
    IF_BUILT(LUDEX_WITH_FEEN,                                                                     \
             CONVERSION(from, "feen", "the last position, without counters", convert_pgn_to_feen, \
                        OPTIONS(&convert_every_option, &pnn_dialect_option)))                     \
    CONVERSION(from, "pgn", "the export format", pgn_write_export, NULL)

static const lx_conversion built_in[] = {
#if LUDEX_WITH_FEN && LUDEX_WITH_FEEN
    CONVERSION("fen", "feen", "the position without its counters; the 2025 dialect also loses its rights",
               convert_fen_to_feen, OPTIONS(&pnn_dialect_option))
    CONVERSION("feen", "fen", "a chess position, with the counters 0 1",
               convert_feen_to_fen, OPTIONS(&fen_variant_option, &fen_en_passant_option))
#endif
#if LUDEX_WITH_FEN
    CONVERSION("fen", "epd", "the position and its operations, without counters", fen_write_epd, NULL)
#endif
    IF_BUILT(LUDEX_WITH_PGN, FROM_CHESS_GAME("pgn"))
#if LUDEX_WITH_MOVETEXT
    CONVERSION("pgn", "movetext", "all but the tags, a line per game", pgn_write_line, NULL)
    FROM_CHESS_GAME("movetext")
#endif
#if LUDEX_WITH_SFEN
    CONVERSION("sfen", "feen", "the position without its move number",
               convert_sfen_to_feen, OPTIONS(&pnn_dialect_option))
    CONVERSION("feen", "sfen", "a shogi position, with the move number 1", convert_feen_to_sfen, NULL)
#endif
    IF_BUILT(LUDEX_WITH_KIF, FROM_SHOGI_GAME("kif"))
    IF_BUILT(LUDEX_WITH_KI2, FROM_SHOGI_GAME("ki2"))
    IF_BUILT(LUDEX_WITH_CSA, FROM_SHOGI_GAME("csa"))
    IF_BUILT(LUDEX_WITH_USI, FROM_SHOGI_GAME("usi"))
#if LUDEX_WITH_SGF
    CONVERSION("sgf", "feen", "the last position, without captures",
               convert_sgf_to_feen, OPTIONS(&convert_every_option, &pnn_dialect_option))
#endif
    CONVERSION(NULL, NULL, NULL, NULL, NULL)
};
/* clang-format on */

/* The conversions above come first, and then those that each notation brings in its descriptor. */
const ludex_conversion *ludex_conversion_at(size_t index)
{
    const lx_conversion *conversion = built_in;
    for (size_t next = 0;; next++) {
        for (; conversion && conversion->write; conversion++)
            if (index-- == 0)
                return &conversion->about;
        const ludex_notation *notation = ludex_notation_at(next);
        if (!notation)
            return NULL;
        conversion = notation->conversions;
    }
}
