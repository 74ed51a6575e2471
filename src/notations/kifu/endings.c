/* How a line ends, and who won. */
#include "notations/kifu/codes.h"
#include "notations/kifu/kifu.h"

static const struct {
    const char *name;
    kifu_outcome usual;
} kifu_reasons[KIFU_REASONS] = {
    [KIFU_NO_ENDING] = {"", KIFU_AS_USUAL},
    [KIFU_UNEXPLAINED] = {"other", KIFU_AS_USUAL},
    [KIFU_RESIGNATION] = {"resignation", KIFU_MOVER_LOSES},
    [KIFU_CHECKMATE] = {"checkmate", KIFU_MOVER_LOSES},
    [KIFU_TIMEOUT] = {"timeout", KIFU_MOVER_LOSES},
    [KIFU_FOUL] = {"foul", KIFU_MOVER_LOSES},
    [KIFU_DEFAULT] = {"default", KIFU_MOVER_LOSES},
    [KIFU_DECLARATION] = {"declaration", KIFU_MOVER_WINS},
    [KIFU_TRY] = {"try", KIFU_MOVER_LOSES},
    [KIFU_REPETITION] = {"repetition", KIFU_DRAWN},
    [KIFU_IMPASSE] = {"impasse", KIFU_DRAWN},
    [KIFU_MOVE_LIMIT] = {"move limit", KIFU_DRAWN},
    [KIFU_DRAW] = {"draw", KIFU_DRAWN},
    [KIFU_INTERRUPTION] = {"interruption", KIFU_AS_USUAL},
    [KIFU_SEALED_MOVE] = {"sealed move", KIFU_AS_USUAL},
    [KIFU_NO_MATE] = {"no mate", KIFU_AS_USUAL},
    [KIFU_TAKEBACK] = {"takeback", KIFU_AS_USUAL},
    [KIFU_ERROR] = {"error", KIFU_AS_USUAL},
};

const char *kifu_reason_name(kifu_reason reason)
{
    return kifu_reasons[reason].name;
}

kifu_reason kifu_reason_named(ludex_text name)
{
    kifu_reason reason = KIFU_REASONS - 1;
    while (reason && !lx_text_equal(name, lx_text_of(kifu_reasons[reason].name)))
        reason--;
    return reason;
}

static lx_result result_of_outcome(kifu_outcome outcome, ludex_side mover)
{
    switch (outcome) {
    case KIFU_MOVER_WINS: return kifu_win_for(mover);
    case KIFU_MOVER_LOSES: return kifu_win_for(shogi_opponent(mover));
    case KIFU_BLACK_WINS: return LX_FIRST_WINS;
    case KIFU_WHITE_WINS: return LX_SECOND_WINS;
    case KIFU_DRAWN: return LX_DRAW;
    default: return LX_UNFINISHED;
    }
}

bool kifu_ends_in_repetition(const kifu_game *game, lx_result *result)
{
    shogi_repetition repetition;
    shogi_begin_repetition(&repetition, &game->last);
    for (uint32_t ply = game->lines[0].count; ply--;) {
        if (shogi_step_back(&repetition, game->plays[ply].move)) {
            const bool *checked = repetition.always_checked;
            *result =
                checked[0] == checked[1] ? LX_DRAW : kifu_win_for(checked[0] ? LUDEX_SECOND : LUDEX_FIRST);
            return true;
        }
    }
    return false;
}

/* Finds the result that the reason alone implies. Returns why the position does not fit it, or NULL. */
static const char *judge_reason(const kifu_game *game, const kifu_line *line, const shogi_position *last,
                                kifu_reason reason, lx_result *usual)
{
    *usual = result_of_outcome(kifu_reasons[reason].usual, last->turn);
    switch (reason) {
    case KIFU_FOUL: *usual = line->ends_in_foul ? kifu_win_for(last->turn) : *usual; return NULL;
    case KIFU_CHECKMATE:
        return shogi_is_checkmate(last) || shogi_can_only_interpose(last)
                   ? NULL
                   : "the last position is no checkmate";
    case KIFU_DECLARATION:
        return shogi_may_declare(last) ? NULL
                                       : "the side to move has not entered with the pieces that it needs";
    case KIFU_REPETITION:
        return line->depth || kifu_ends_in_repetition(game, usual)
                   ? NULL
                   : "the last position has not occurred four times";
    default: return NULL;
    }
}

/* What a まで line says after the ending, or a server's comment after the last move. */
static kifu_verdict find_summary(const ludex_record *record, const kifu_line *line, const kifu_play *end,
                                 ludex_node *found)
{
    ludex_node node = end->node;
    if (!node)
        node = line->count ? end[-1].node : lx_at(record, line->node)->child;
    for (; node; node = lx_at(record, node)->next) {
        kifu_verdict verdict = {0};
        if (lx_at(record, node)->kind == KIFU_SUMMARY)
            verdict = kifu_value_of(record, node).verdict;
        else if (lx_at(record, node)->kind == KIFU_COMMENT)
            verdict = kifu_read_summary(lx_text(record, node));
        if (verdict.reason) {
            *found = node;
            return verdict;
        }
    }
    return (kifu_verdict){0};
}

void kifu_work_out_ending(ludex_record *record, kifu_game *game, kifu_line *line, const shogi_position *last)
{
    const kifu_play *end = &game->plays[line->first + line->count];
    ludex_node summary_node = 0;
    kifu_verdict summary = find_summary(record, line, end, &summary_node);
    kifu_verdict verdict = end->node ? kifu_value_of(record, end->node).verdict : summary;
    if (!verdict.reason)
        return;
    kifu_ending ending = {.reason = (kifu_reason)verdict.reason,
                          .result = result_of_outcome((kifu_outcome)verdict.outcome, last->turn),
                          .from_comment = summary_node && lx_at(record, summary_node)->kind == KIFU_COMMENT,
                          .words = summary.says_more ? summary_node : 0};
    /* A まで line names only the winner of a game that was resigned. */
    if (ending.reason == KIFU_UNEXPLAINED && !ending.from_comment &&
        ending.result == kifu_win_for(shogi_opponent(last->turn)))
        ending.reason = KIFU_RESIGNATION;

    lx_result usual, named = result_of_outcome((kifu_outcome)summary.outcome, last->turn);
    const char *lack = judge_reason(game, line, last, ending.reason, &usual);
    if (lack && end->node)
        lx_report_node(record, &kifu_ending_mismatch, end->node, "the ending is %s, but %s",
                       kifu_reason_name(ending.reason), lack);
    if (!ending.result)
        ending.result = ending.from_comment && named ? named : usual ? usual : named;
    if (named && named != ending.result) {
        lx_report_node(record, &kifu_ending_mismatch, summary_node,
                       "this gives the result %s, but the ending gives %s, which counts",
                       lx_result_text(named), lx_result_text(ending.result));
    }
    ending.is_usual = ending.result == usual;
    line->ending = ending;
}

lx_result kifu_result(const ludex_record *record)
{
    const kifu_game *game = kifu_game_of(record);
    if (game->lines[0].ending.reason)
        return game->lines[0].ending.result;
    if (game->lines[0].ends_in_foul)
        return kifu_win_for(game->last.turn);
    return shogi_is_checkmate(&game->last) ? kifu_win_for(shogi_opponent(game->last.turn)) : LX_UNFINISHED;
}
