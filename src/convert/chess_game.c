/* A game's main line as moves or positions in other notations. */
#include "convert/convert.h"

#if LUDEX_WITH_PGN

#include "convert/chess.h"
#include "notations/pgn/walk.h"

void convert_pgn_to_san(ludex_record *record, lx_buffer *out)
{
    lx_put_main_line(record, false, out);
}

void convert_pgn_to_uci(ludex_record *record, lx_buffer *out)
{
    if (pgn_needs_rules(record))
        lx_put_main_line(record, true, out);
}

static bool write_step(ludex_record *record, lx_buffer *out, convert_chess_writer *write,
                       const chess_position *position, ludex_node move)
{
    lx_put_bytes(out, "\n", out->length > 0);
    const char *refusal = write(record, out, position, move ? pgn_move_of(record, move) : 0);
    if (refusal) {
        lx_report_node(record, &lx_cannot_express, move ? move : record->root, "%s", refusal);
        pgn_title_messages(record);
    }
    return !refusal;
}

/* If `each` is set, writes a line for the position before every move. `last` adds the last position. */
static void write_steps(ludex_record *record, lx_buffer *out, convert_chess_writer *write, bool each,
                        bool last)
{
    lx_walk walk;
    if (!pgn_needs_rules(record) || !lx_walk_begin(&walk, record, 0))
        return;
    for (ludex_node move; lx_walk_next_move(&walk, &move); lx_walk_play(&walk, move, NULL, NULL))
        if (each && !write_step(record, out, write, walk.line->position, move))
            return;
    if (last)
        write_step(record, out, write, walk.line->position, 0);
}

static const char *put_fen(const ludex_record *record, lx_buffer *out, const chess_position *position,
                           LX_UNUSED chess_move move)
{
    fen_write(out, position, lx_choice(record, &fen_en_passant_option));
    return NULL;
}

void convert_pgn_to_fen(ludex_record *record, lx_buffer *out)
{
    write_steps(record, out, put_fen, lx_flag(record, &convert_every_option), true);
}

static const char *put_epd(const ludex_record *record, lx_buffer *out, const chess_position *position,
                           LX_UNUSED chess_move move)
{
    fen_write(out, position, lx_choice(record, &fen_en_passant_option) | FEN_NO_COUNTERS);
    return NULL;
}

void convert_pgn_to_epd(ludex_record *record, lx_buffer *out)
{
    write_steps(record, out, put_epd, lx_flag(record, &convert_every_option), true);
}

#if LUDEX_WITH_PMN
void convert_pgn_to_pmn(ludex_record *record, lx_buffer *out)
{
    write_steps(record, out, convert_chess_to_pmn, true, false);
}
#endif

#if LUDEX_WITH_FEEN
void convert_pgn_to_feen(ludex_record *record, lx_buffer *out)
{
    write_steps(record, out, convert_chess_to_feen, lx_flag(record, &convert_every_option), true);
}
#endif

#endif
