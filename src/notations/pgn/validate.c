/* The words for a move that the shared replay finds at fault. */
#include "notations/pgn/codes.h"
#include "notations/pgn/letters.h"

void pgn_refuse_move(ludex_record *record, uint32_t start, uint32_t end, chess_written written,
                     const chess_position *position)
{
    char reason[CHESS_REASON_SIZE];
    chess_refusal refusal = chess_explain_refusal(position, written, reason);
    lx_report_span(record, refusal == CHESS_AMBIGUOUS ? &lx_ambiguous_move : &lx_illegal_move, start, end,
                   "%u%s %s: %s", (unsigned)position->move_number,
                   position->turn == CHESS_WHITE ? "." : "...",
                   lx_excerpt(record, lx_text_between(record->text + start, record->text + end)), reason);
}

static void warn_of_marks(ludex_record *record, ludex_node node)
{
    chess_written written = lx_at(record, node)->value;
    chess_move move = record->outline->plays[node];
    const char *text = lx_excerpt(record, lx_text(record, node));
    if (chess_is_lower_case_bishop(written, move)) {
        lx_report_node(record, &pgn_piece_spelling, node, "\"%s\" is read as a bishop's move", text);
        lx_hint(record, "write B");
    }
    if (chess_capture_mark_is_wrong(written, move))
        lx_report_node(record, &pgn_capture_mark, node, "\"%s\" %s", text,
                       chess_move_captures(move) ? "captures, but has no x"
                                                 : "has an x, but captures nothing");
}

static bool judge_fault(lx_replay *replay, ludex_node move, unsigned fault)
{
    const lx_node *at = lx_at(replay->walk.record, move);
    if (fault == CHESS_MISSPELT)
        warn_of_marks(replay->walk.record, move);
    else
        pgn_refuse_move(replay->walk.record, at->start, at->end, at->value, replay->walk.line->position);
    return fault == CHESS_MISSPELT;
}

const lx_checks pgn_checks = {.judge_fault = judge_fault, .weigh_number = pgn_weigh_number};

void pgn_validate(ludex_record *record)
{
    record->outline->spell = lx_is_set(record, &pgn_output_letters_option) ? pgn_spell_in_letters : NULL;
    pgn_check_marker(record);
    lx_validate_game(record);
    if (record->outline->checked && !record->out_of_memory)
        pgn_check_claims(record);
    if (lx_error(record))
        pgn_suggest_letters(record);
}
