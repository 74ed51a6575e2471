/* Plays every line of a game by the rules, and hangs each variation on the move that it replaces. */
#include "notations/kifu/codes.h"
#include "notations/kifu/kifu.h"

const char *const kifu_kind_names[] = {SFEN_KINDS(LX_KIND_NAME) KIFU_KINDS(LX_KIND_NAME)};

typedef struct kifu_replay {
    ludex_record *record;
    kifu_game *game;
    shogi_position position; /* At the end of the latest line. */
    uint32_t play_count;
    int64_t numbering; /* What the record adds to the usual move numbers. */
    bool has_numbers, misnumbered;
} kifu_replay;

/* Moves count from 1, or go on from those before the diagram. */
static void check_kifu_number(kifu_replay *replay, ludex_node node, uint32_t ply)
{
    int64_t written = lx_at(replay->record, node)->value, expected = ply + 1 + replay->numbering;
    if (!replay->has_numbers && !ply) {
        replay->numbering = written - 1;
        expected = written == 1 ? 1 : replay->game->lines[0].start.number;
    }
    replay->has_numbers = true;
    if (written == expected || replay->misnumbered)
        return;
    replay->misnumbered = true;
    lx_report_node(replay->record, &kifu_move_number, node, "this is move %lld, not %lld",
                   (long long)expected, (long long)written);
}

/* `counted` is the time that the move or ending before this one has, or 0. Some programs write a time twice.
 */
static void check_kifu_time(ludex_record *record, ludex_node node, bool after_play, ludex_node counted)
{
    if (!after_play)
        lx_report_node(record, &kifu_stray_time, node, "this time follows no move, and is passed over");
    else if (counted && lx_at(record, counted)->value != lx_at(record, node)->value)
        lx_report_node(record, &kifu_stray_time, node, "the move already has a time, which counts");
    else
        return;
    lx_pass_over(record, lx_at(record, node)->start, lx_at(record, node)->end);
}

static bool is_last_move(const ludex_record *record, ludex_node node)
{
    do
        node = lx_at(record, node)->next;
    while (node && lx_at(record, node)->kind != KIFU_MOVE);
    return !node;
}

/* Returns true if the move counts anyway, because it is a foul that ends its line. */
LX_COLD static bool report_fault(kifu_replay *replay, const kifu_line *line, const kifu_play *play,
                                 shogi_fault fault)
{
    ludex_record *record = replay->record;
    const kifu_play *first = &replay->game->plays[line->first];
    shogi_position before = line->start;
    for (const kifu_play *earlier = first; earlier < play; earlier++)
        shogi_play(&before, earlier->move);

    bool counts = fault <= SHOGI_PAWN_DROP_MATE && is_last_move(record, play->node);
    const lx_code *error = fault == SHOGI_AMBIGUOUS ? &kifu_ambiguous_move : &kifu_illegal_move;
    const char *text = lx_excerpt(record, lx_text(record, play->node));
    lx_buffer *reason = &record->scratch;
    lx_buffer_clear(reason);
    shogi_put_refusal(reason, &before, kifu_value_of(record, play->node).move, play->move, fault);
    record->out_of_memory |= reason->failed;
    lx_report_node(record, counts ? &kifu_illegal_last_move : error, play->node, "move %u, %s: %.*s",
                   (unsigned)before.number, text, (int)reason->length, reason->failed ? "" : reason->data);
    if (counts)
        lx_hint(record, "no move follows, so this is taken for a foul that lost the game");
    else if (fault == SHOGI_AMBIGUOUS)
        lx_hint(record, "say which with 上, 引 or 寄, or with 左, 右 or 直");
    return counts;
}

static bool play_kifu_line(kifu_replay *replay, kifu_line *line)
{
    ludex_record *record = replay->record;
    uint32_t index = (uint32_t)(line - replay->game->lines);
    kifu_play *first = &replay->game->plays[replay->play_count], *play = first;
    shogi_square last = line->last;
    ludex_node ending = 0, time = 0;
    line->first = replay->play_count;
    line->start = replay->position;
    LX_FOR_CHILDREN (node, record, line->node) {
        uint32_t kind = lx_at(record, node)->kind;
        if (kind == KIFU_MOVE) {
            *play = (kifu_play){.node = node, .line = index};
            shogi_fault fault =
                shogi_resolve(&replay->position, kifu_value_of(record, node).move, last, &play->move);
            fault = fault ? fault : shogi_try(&replay->position, play->move);
            if (LX_UNLIKELY(fault) && !(line->ends_in_foul = report_fault(replay, line, play, fault)))
                return false;
            last = play++->move.to;
            time = 0;
        } else if (kind == KIFU_TIME) {
            check_kifu_time(record, node, play > first || ending, time);
            time = time ? time : node;
        } else if (kind == KIFU_NUMBER) {
            check_kifu_number(replay, node, line->ply + (uint32_t)(play - first));
        } else if (kind == KIFU_ENDING || kind == KIFU_SUMMARY) {
            if (ending && kind == KIFU_ENDING)
                lx_pass_over(record, lx_at(record, node)->start, lx_at(record, node)->end);
            ending = ending ? ending : node;
            time = 0;
        }
    }
    *play = (kifu_play){.node = ending, .line = index};
    line->count = (uint32_t)(play - first);
    replay->play_count += line->count + 1;
    if (!index)
        replay->game->last = replay->position;
    kifu_work_out_ending(record, replay->game, line, &replay->position);
    return true;
}

/* Takes moves back along the latest line, and along those that it branches from, until `ply` remain. Returns
 * the line that has the move after them. */
static kifu_line *go_back(kifu_replay *replay, uint32_t ply)
{
    kifu_game *game = replay->game;
    kifu_line *line = &game->lines[game->line_count - 1];
    for (uint32_t at = line->ply + line->count; at > ply; at--) {
        while (at == line->ply)
            line = &game->lines[game->plays[line->replaced].line];
        shogi_undo(&replay->position, game->plays[line->first + at - 1 - line->ply].move);
    }
    /* A foul may have been out of turn. */
    ludex_side first = game->lines[0].start.turn;
    replay->position.turn = ply % 2 ? shogi_opponent(first) : first;
    return line;
}

static bool play_variation(kifu_replay *replay, ludex_node branch)
{
    ludex_record *record = replay->record;
    kifu_game *game = replay->game;
    const kifu_line *latest = &game->lines[game->line_count - 1];
    int64_t ply = (int64_t)lx_at(record, branch)->value - 1 - replay->numbering;
    uint32_t reach = latest->ply + latest->count;
    if (ply < 0 || ply + latest->ends_in_foul > reach) {
        lx_report_node(record, &kifu_misplaced_variation, branch,
                       "there is no move %u to replace: the line before this one ends at move %lld",
                       (unsigned)lx_at(record, branch)->value, (long long)reach + replay->numbering);
        return false;
    }
    kifu_line *outer = go_back(replay, (uint32_t)ply), *line = &game->lines[game->line_count];
    *line = (kifu_line){.node = lx_at(record, branch)->next, .ply = (uint32_t)ply};
    if (outer->depth && line->ply == outer->ply) {
        outer->sibling = game->line_count;
        line->replaced = outer->replaced;
        line->depth = outer->depth;
    } else {
        line->replaced = outer->first + line->ply - outer->ply;
        line->depth = outer->depth + 1;
        game->plays[line->replaced].variation = game->line_count;
    }
    line->last = line->ply == outer->ply ? outer->last : game->plays[line->replaced - 1].move.to;
    game->line_count++;
    static const lx_limit deepest = {&lx_nesting_too_deep, LX_MAX_DEPTH,
                                     "nesting is limited to 1,000 levels"};
    return lx_check_limit(record, branch, line->depth, &deepest) && play_kifu_line(replay, line);
}

static void play_kifu(ludex_record *record, kifu_game *game)
{
    kifu_replay replay = {.record = record, .game = game};
    ludex_node main_line = lx_at(record, game->head)->next;
    game->lines[game->line_count++] = (kifu_line){.node = main_line};
    bool sound = kifu_set_up(record, game->head, &replay.position) && play_kifu_line(&replay, game->lines);
    for (ludex_node node = lx_at(record, main_line)->next; sound && node; node = lx_at(record, node)->next)
        sound = play_variation(&replay, lx_at(record, node)->child);
}

void kifu_validate(ludex_record *record, const kifu_style *style)
{
    kifu_game *game = record->analysis = lx_take(record, 1, sizeof *game);
    if (!game)
        return;
    *game = (kifu_game){
        .head = lx_at(record, record->root)->child,
        .plays = lx_take(record, record->node_count, sizeof *game->plays),
        .lines = lx_take(record, lx_count_children(record, record->root), sizeof *game->lines),
        .style = style,
    };
    if (!record->out_of_memory && kifu_check_headers(record, game->head))
        play_kifu(record, game);
    if (record->report_count)
        kifu_title_messages(record);
}
