/* A position of a game as a picture. */
#include "games/game.h"

static const void *prepare_at(ludex_record *record)
{
    int64_t *ply = lx_keep(record, 1, sizeof *ply);
    if (ply && (!games_read_whole(ludex_record_text(record), ply) || *ply < 0))
        lx_report_span(record, &lx_invalid_option, 0, record->length, "this is no whole number from 0");
    return ply;
}

const lx_option lx_at_option = {
    {"at", "PLY", "draw the position after this many half-moves, not the last", false}, prepare_at};

void lx_write_game_picture(ludex_record *record, lx_buffer *out)
{
    const int64_t *ply = lx_prepared(record, &lx_at_option);
    lx_walk walk;
    if (!lx_needs_rules(record) || !lx_walk_begin(&walk, record, 0))
        return;
    const lx_line *line = walk.line;
    for (ludex_node move; !(ply && line->ply == (uint64_t)*ply) && lx_walk_next_move(&walk, &move);)
        lx_walk_play(&walk, move, NULL, NULL);
    if (ply && line->ply < (uint64_t)*ply)
        lx_report_span(record, &lx_cannot_express, record->anchor, record->anchor,
                       "the game ends at ply %lu, before the one to draw", (unsigned long)line->ply);
    else
        walk.game->positions->put_picture(record, line->position,
                                          line->move ? walk.outline->plays[line->move] : 0,
                                          line->move ? line->move : line->step, out);
}
