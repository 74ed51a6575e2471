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

static lx_result result_of_outcome(const lx_walk *walk, kifu_outcome outcome)
{
    ludex_side mover = kifu_position(walk)->turn;
    switch (outcome) {
    case KIFU_CHECKER_LOSES:
        return lx_win_for(shogi_in_check(kifu_position(walk), mover) ? mover : shogi_opponent(mover));
    case KIFU_SOMEONE_LEFT:
        return lx_text_starts_with(lx_find_tag(walk->record, LX_TEXT("Event")), "Shogi Quest")
                   ? lx_win_for(shogi_opponent(mover))
                   : LX_UNFINISHED;
    case KIFU_MOVER_WINS: return lx_win_for(mover);
    case KIFU_MOVER_LOSES: return lx_win_for(shogi_opponent(mover));
    case KIFU_BLACK_WINS: return LX_FIRST_WINS;
    case KIFU_WHITE_WINS: return LX_SECOND_WINS;
    case KIFU_DRAWN: return LX_DRAW;
    default: return LX_UNFINISHED;
    }
}

static bool ends_in_foul(const lx_walk *walk)
{
    return walk->line->move && walk->outline->plays[walk->line->move] & SHOGI_FOUL;
}

/* Finds the result that the reason alone implies. Returns why the position does not fit it, or NULL. */
static const char *judge_reason(const lx_walk *walk, kifu_reason reason, lx_result *usual)
{
    const shogi_position *last = kifu_position(walk);
    lx_history history;
    *usual = result_of_outcome(walk, kifu_reasons[reason].usual);
    switch (reason) {
    case KIFU_FOUL: *usual = ends_in_foul(walk) ? lx_win_for(last->turn) : *usual; return NULL;
    case KIFU_CHECKMATE:
        return shogi_is_checkmate(last) || shogi_can_only_interpose(last)
                   ? NULL
                   : "the last position is no checkmate";
    case KIFU_DECLARATION:
        return shogi_may_declare(last) ? NULL
                                       : "the side to move has not entered with the pieces that it needs";
    case KIFU_REPETITION:
        return walk->line->depth ||
                       (lx_find_history(walk->record, &history) && shogi_ends_in_repetition(&history, usual))
                   ? NULL
                   : "the last position has not occurred four times";
    default: return NULL;
    }
}

/* What a line says of its end. */
typedef struct ending_claims {
    ludex_node node, summary_node;
    kifu_verdict summary; /* A まで line, or a server's comment after the last move. */
} ending_claims;

static ending_claims find_claims(const lx_walk *walk)
{
    const ludex_record *record = walk->record;
    const lx_line *line = walk->line;
    ending_claims claims = {.node = kifu_written_ending(walk)};
    LX_FOR_ITEMS (node, record, claims.node ? claims.node : line->move ? line->move : line->first) {
        if (lx_at(record, node)->kind == KIFU_SUMMARY)
            claims.summary = kifu_value_of(record, node).verdict;
        else if (lx_at(record, node)->kind == KIFU_COMMENT)
            claims.summary = kifu_read_summary(lx_text(record, node));
        if (claims.summary.reason) {
            claims.summary_node = node;
            break;
        }
    }
    return claims;
}

/* How much of the text before the last "の勝ち" is the name of that player: all of it, or nothing. */
static size_t length_of_winner(ludex_record *record, ludex_text text, const char *role)
{
    static const char wins[] = "の勝ち";
    ludex_text name = lx_find_tag(record, lx_text_of(role));
    while (text.length && !lx_text_ends_with(text, wins))
        text.length--;
    size_t length = name.length + strlen(wins);
    return length <= text.length &&
                   lx_text_equal((ludex_text){text.data + text.length - length, name.length}, name)
               ? name.length
               : 0;
}

/* A まで line may name the winner by side or by name. */
static lx_result find_named_result(const lx_walk *walk, ending_claims claims)
{
    ludex_text words = lx_text(walk->record, claims.summary.says_more ? claims.summary_node : 0);
    size_t black = words.length ? length_of_winner(walk->record, words, "Black") : 0,
           white = words.length ? length_of_winner(walk->record, words, "White") : 0;
    return black != white ? lx_win_for(black > white ? LUDEX_FIRST : LUDEX_SECOND)
                          : result_of_outcome(walk, (kifu_outcome)claims.summary.outcome);
}

static kifu_ending work_out_ending(const lx_walk *walk, ending_claims claims, bool warns)
{
    ludex_record *record = walk->record;
    ludex_side mover = kifu_position(walk)->turn;
    kifu_verdict verdict = claims.node ? kifu_value_of(record, claims.node).verdict : claims.summary;
    if (!verdict.reason)
        return (kifu_ending){0};
    kifu_ending ending = {.reason = (kifu_reason)verdict.reason,
                          .result = result_of_outcome(walk, (kifu_outcome)verdict.outcome),
                          .from_comment = lx_at(record, claims.summary_node)->kind == KIFU_COMMENT,
                          .words = claims.summary.says_more ? claims.summary_node : 0};
    ending.word = claims.node && kifu_is_unknown_ending(record, claims.node) ? claims.node : 0;
    if (claims.node == claims.summary_node && claims.node)
        ending.result = find_named_result(walk, claims);
    /* A まで line names only the winner of a game that was resigned. */
    if (ending.reason == KIFU_UNEXPLAINED && !ending.from_comment &&
        ending.result == lx_win_for(shogi_opponent(mover)))
        ending.reason = KIFU_RESIGNATION;
    lx_result usual, named = find_named_result(walk, claims);
    const char *lack = judge_reason(walk, ending.reason, &usual);
    if (warns && lack && claims.node)
        lx_report_node(record, &kifu_ending_mismatch, claims.node, "the ending is %s, but %s",
                       kifu_reason_name(ending.reason), lack);
    if (!ending.result)
        ending.result = ending.from_comment && named ? named : usual ? usual : named;
    if (warns && named && named != ending.result)
        lx_report_node(record, &kifu_ending_mismatch, claims.summary_node,
                       "this gives the result %s, but the ending gives %s, which counts",
                       lx_result_text(named), lx_result_text(ending.result));
    ending.is_usual = ending.result == usual;
    return ending;
}

/* The count may go on from the moves before a diagram, and may leave out a foul. */
static void check_count(const lx_replay *replay, ending_claims claims)
{
    const lx_walk *walk = &replay->walk;
    int64_t stated = claims.summary.count, counted = (int64_t)walk->line->ply;
    if (claims.summary.has_count && stated != kifu_position(walk)->number - 1 &&
        stated != counted + replay->numbering && stated != counted - ends_in_foul(walk))
        lx_check_stated_length(walk->record, claims.summary_node, stated, counted);
}

/* Of several endings the first counts. */
static void check_written_ending(const lx_walk *walk, ludex_node node, bool counts, kifu_ending first)
{
    ludex_record *record = walk->record;
    if (kifu_is_unknown_ending(record, node))
        lx_report_node(record, &kifu_unknown_ending, node, "%s is no known ending, and tells no result",
                       lx_quote_node(record, node));
    if (counts)
        return;
    lx_pass_over(record, lx_at(record, node)->start, lx_at(record, node)->end);
    lx_result result = work_out_ending(walk, (ending_claims){.node = node}, false).result;
    if (result && result != first.result)
        lx_report_node(record, &kifu_ending_mismatch, node,
                       "this gives the result %s, but the first ending gives %s, which counts",
                       lx_result_text(result), lx_result_text(first.result));
}

void kifu_check_ending(lx_replay *replay)
{
    const lx_walk *walk = &replay->walk;
    const lx_line *line = walk->line;
    ludex_record *record = walk->record;
    ending_claims claims = find_claims(walk);
    kifu_ending ending = work_out_ending(walk, claims, true);
    check_count(replay, claims);
    if (!line->depth) {
        kifu_facts_of(record)->ending = ending;
        kifu_facts_of(record)->ends_in_foul = ends_in_foul(walk);
    }
    LX_FOR_ITEMS (node, record, claims.node)
        if (lx_at(record, node)->kind == KIFU_ENDING)
            check_written_ending(walk, node, node == claims.node, ending);
    if (line->ending && line->forks && ends_in_foul(walk))
        lx_report_misplaced(record, lx_at(record, lx_find_item(record, line->ending, LX_VARIATION))->child,
                            (int64_t)line->ply + replay->numbering);
}

kifu_ending kifu_ending_at(const lx_walk *walk)
{
    const lx_edit *edit = lx_edit_of(walk->record);
    const lx_line *line = walk->line;
    const shogi_position *last = kifu_position(walk);
    kifu_ending ending = {0};
    /* A line that stops before an item has been cut short. */
    if (line->ending || !line->next)
        ending = line->depth || lx_is_rearranged(walk->record)
                     ? work_out_ending(walk, find_claims(walk), false)
                     : kifu_facts_of(walk->record)->ending;
    ending.from_comment &= !(edit->strip & LX_STRIP_COMMENTS);
    if (line->depth || !edit->changes_result || edit->result == ending.result)
        return ending;
    if (edit->result == LX_UNFINISHED || edit->result == LX_BOTH_LOSE)
        return (kifu_ending){0};
    if (edit->result == LX_DRAW)
        return (kifu_ending){.reason = KIFU_DRAW, .result = LX_DRAW, .is_usual = true};
    bool mate = edit->result != lx_win_for(last->turn) && shogi_is_checkmate(last);
    return (kifu_ending){
        .reason = mate ? KIFU_CHECKMATE : KIFU_UNEXPLAINED, .result = edit->result, .is_usual = mate};
}

lx_result kifu_result(ludex_record *record)
{
    const kifu_facts *facts = kifu_facts_of(record);
    const shogi_position *last = lx_last_position(record);
    if (facts->ending.reason)
        return facts->ending.result;
    if (facts->ends_in_foul)
        return lx_win_for(last->turn);
    return shogi_is_checkmate(last) ? lx_win_for(shogi_opponent(last->turn)) : LX_UNFINISHED;
}
