/* The main line as a whole: its moves as text, its positions and its history. */
#include "games/game.h"

const lx_option lx_syntax_only_option = {{"syntax-only", NULL, "do not play the moves", false}, NULL};

bool lx_needs_rules(ludex_record *record)
{
    const lx_game *game = record->notation->game;
    if (record->outline->checked)
        return true;
    const char *lack =
        game->checks && game->checks->unplayed ? game->checks->unplayed : "the rules of its game";
    if (lx_flag(record, &lx_syntax_only_option))
        lack = "the moves to be played, but they were read for syntax only";
    lx_report_span(record, &lx_cannot_express, record->anchor, record->anchor, "this needs %s", lack);
    return false;
}

void lx_put_main_line(ludex_record *record, bool coordinates, lx_buffer *out)
{
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, 0))
        return;
    /* Moves that are not played have no coordinates. */
    for (ludex_node move; !(coordinates && walk.line->lost) && lx_walk_next_move(&walk, &move);) {
        lx_put_bytes(out, " ", walk.line->ply > 0);
        lx_walk_play(&walk, move, coordinates ? NULL : out, coordinates ? out : NULL);
    }
}

const void *lx_last_position(ludex_record *record)
{
    return record->outline->checked ? record->outline->last : NULL;
}

static bool play_history(ludex_record *record, lx_play *plays, lx_history *history)
{
    lx_walk walk;
    size_t size = record->notation->game->rules->position_size;
    void *start = lx_take(record, 1, size);
    if (!start || !lx_walk_begin(&walk, record, LX_TRY_UNCHECKED) || walk.line->lost)
        return false;
    *history = (lx_history){memcpy(start, walk.line->position, size), walk.line->position, plays, 0};
    /* The history is that of the game as it was read, wherever an edit cuts it. */
    walk.max_ply = UINT64_MAX;
    for (ludex_node move; lx_walk_next_move(&walk, &move);)
        plays[history->count++] = (lx_play)lx_walk_play(&walk, move, NULL, NULL).identity;
    return !walk.line->lost;
}

bool lx_find_history(ludex_record *record, lx_history *history)
{
    const lx_outline *outline = record->outline;
    lx_play *plays = lx_take(record, record->node_count, sizeof *plays);
    if (!plays || !outline->checked)
        return plays && play_history(record, plays, history);
    *history = (lx_history){outline->start, outline->last, plays, 0};
    LX_FOR_ITEMS (item, record, outline->first)
        if (lx_part_of(record, item) == LX_MOVE)
            plays[history->count++] = outline->plays[item];
    return true;
}

unsigned games_find_endings(ludex_record *record, unsigned wanted)
{
    const lx_rules *rules = record->notation->game->rules;
    lx_history history;
    return rules && rules->find_endings && lx_find_history(record, &history)
               ? rules->find_endings(&history, wanted & rules->endings) & wanted
               : 0;
}

const char *games_ending_name(unsigned endings)
{
    static const char *const names[] = {"checkmate", "stalemate", "insufficient", "repetition", "fifty"};
    for (size_t i = 0; i < LX_COUNT(names); i++)
        if (endings >> i & 1)
            return names[i];
    return NULL;
}

static bool put_position_line(lx_walk *walk, lx_buffer *out, lx_position_writer *write, ludex_node move)
{
    ludex_record *record = walk->record;
    lx_put_bytes(out, "\n", out->length > 0);
    const char *refusal = write(record, out, walk->line->position, move ? walk->outline->plays[move] : 0);
    if (refusal)
        lx_report_node(record, &lx_cannot_express, move ? move : record->root, "%s", refusal);
    return !refusal;
}

void lx_put_positions(ludex_record *record, lx_buffer *out, lx_position_writer *write, bool each, bool last)
{
    lx_walk walk;
    if (!lx_needs_rules(record) || !lx_walk_begin(&walk, record, 0))
        return;
    for (ludex_node move; each && lx_walk_next_move(&walk, &move); lx_walk_play(&walk, move, NULL, NULL))
        if (!put_position_line(&walk, out, write, move))
            return;
    walk.line->position = walk.outline->last;
    if (last)
        put_position_line(&walk, out, write, 0);
}

void *games_read_position(ludex_record *record, const lx_game *game, ludex_text text)
{
    /* Reading may reset the record, and with it the record's memory. */
    void *position = lx_keep(record, 1, game->rules->position_size);
    if (!position)
        return NULL;
    lx_record_reset(record, (const uint8_t *)text.data, text.length);
    return game->positions->read(record, position) && !record->out_of_memory ? position : NULL;
}
