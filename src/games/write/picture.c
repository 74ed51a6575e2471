/* A position of a game as a picture. */
#include "core/parser.h"
#include "games/held/steps.h"

/* A number of half-moves; or else the moves themselves. */
typedef struct wanted_position {
    int64_t ply;
    ludex_text moves;
} wanted_position;

static const void *prepare_at(ludex_record *record)
{
    wanted_position *wanted = lx_keep(record, 1, sizeof *wanted);
    ludex_text text = ludex_record_text(record);
    if (wanted && lx_trim(text).length && !lx_read_decimal(text, &wanted->ply))
        wanted->moves = text;
    else if (wanted && (!games_read_whole(text, &wanted->ply) || wanted->ply < 0))
        lx_report_span(record, &lx_invalid_option, 0, record->length,
                       "this is no whole number from 0, nor moves");
    return wanted;
}

const lx_option lx_at_option = {
    {"at", "PLY", "draw the position after this many half-moves, or after these moves, not the last", false},
    prepare_at};

void games_draw_path(const games_tree *tree, lx_buffer *out)
{
    ludex_record *record = tree->record;
    const games_step *step = &tree->steps[tree->path.steps[tree->path.depth]];
    ludex_node node = tree->path.depth ? games_step_node(record, step->source) : 0;
    for (ludex_node item = record->outline->first;
         !tree->path.depth && games_is_trailing(record, item, LX_OTHER); item = lx_next_item(record, item))
        node = lx_part_of(record, item) == LX_SETUP ? item : node;
    record->notation->game->positions->put_picture(record, tree->path.position, step->play, node, out);
}

static void draw_after_moves(ludex_record *record, ludex_text moves, lx_buffer *out)
{
    games_tree tree;
    uint32_t step;
    ludex_status status = games_load_tree(&tree, record, *record->allocator, UINT64_MAX)
                              ? games_follow(&tree, moves, &step)
                              : LUDEX_NO_MEMORY;
    const lx_report *error = status == LUDEX_INVALID ? lx_error(&tree.mover->record) : NULL;
    if (error)
        lx_report_span(record, error->code, record->anchor, record->anchor, "%s", error->message);
    else if (status == LUDEX_OK && games_go_to(&tree, step))
        games_draw_path(&tree, out);
    else
        record->out_of_memory = true;
    games_free_tree(&tree);
}

static void draw_after_ply(ludex_record *record, const int64_t *ply, lx_buffer *out)
{
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, 0))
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

void lx_write_game_picture(ludex_record *record, lx_buffer *out)
{
    const wanted_position *wanted = lx_prepared(record, &lx_at_option);
    if (!lx_needs_rules(record))
        return;
    if (wanted && wanted->moves.data)
        draw_after_moves(record, wanted->moves, out);
    else
        draw_after_ply(record, wanted ? &wanted->ply : NULL, out);
}
