/* A game's main line as moves or positions in other notations. */
#include "convert/convert.h"

#if LUDEX_WITH_PGN

#include "convert/chess.h"
#include "notations/pgn/game.h"

void convert_pgn_to_san(ludex_record *record, lx_buffer *out)
{
    lx_put_main_line(record, false, out);
}

void convert_pgn_to_uci(ludex_record *record, lx_buffer *out)
{
    if (lx_needs_rules(record))
        lx_put_main_line(record, true, out);
}

static const char *put_fen(ludex_record *record, lx_buffer *out, const void *position, LX_UNUSED lx_play next)
{
    fen_write(out, position, lx_choice(record, &fen_en_passant_option));
    return NULL;
}

void convert_pgn_to_fen(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, put_fen, lx_flag(record, &convert_every_option), true);
}

static const char *put_epd(ludex_record *record, lx_buffer *out, const void *position, LX_UNUSED lx_play next)
{
    fen_write(out, position, lx_choice(record, &fen_en_passant_option) | FEN_NO_COUNTERS);
    return NULL;
}

void convert_pgn_to_epd(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, put_epd, lx_flag(record, &convert_every_option), true);
}

#if LUDEX_WITH_PMN
void convert_pgn_to_pmn(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, convert_chess_to_pmn, true, false);
}
#endif

#if LUDEX_WITH_FEEN
void convert_pgn_to_feen(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, convert_chess_to_feen, lx_flag(record, &convert_every_option), true);
}
#endif

#endif
