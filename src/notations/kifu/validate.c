/* The words for a move that the shared replay finds at fault. */
#include "notations/kifu/codes.h"
#include "notations/kifu/kifu.h"

const char *const kifu_kind_names[] = {SFEN_KIND_NAMES, KIFU_KINDS(LX_KIND_NAME)};

void kifu_refuse_move(ludex_record *record, const lx_code *code, lx_node leaf, const shogi_position *before,
                      lx_play foul, shogi_fault fault)
{
    shogi_written written = (kifu_value){.bits = leaf.value}.move;
    shogi_move move = shogi_unpack(foul);
    if (!foul)
        shogi_resolve(before, written, &move);
    const lx_code *error = fault == SHOGI_AMBIGUOUS ? &lx_ambiguous_move : &lx_illegal_move;
    const char *text =
        lx_excerpt(record, lx_text_between(record->text + leaf.start, record->text + leaf.end));
    lx_buffer *reason = &record->scratch;
    lx_buffer_clear(reason);
    shogi_put_refusal(reason, before, written, move, fault);
    record->out_of_memory |= reason->failed;
    lx_report_span(record, code ? code : error, leaf.start, leaf.end, "move %u, %s: %.*s",
                   (unsigned)before->number, text, (int)reason->length, reason->failed ? "" : reason->data);
    if (fault == SHOGI_AMBIGUOUS)
        lx_hint(record, "say which with 上, 引 or 寄, or with 左, 右 or 直");
}

/* A foul counts as a move if it ends its line. */
static bool judge_fault(lx_replay *replay, ludex_node node, unsigned fault)
{
    ludex_record *record = replay->walk.record;
    if (fault == SHOGI_PASSES) {
        lx_report_node(record, &kifu_pass, node,
                       "this is a pass, which the rules do not allow; it counts as a move");
        return true;
    }
    lx_play foul = record->outline->plays[node];
    shogi_position before = *kifu_position(&replay->walk);
    if (foul) {
        shogi_undo(&before, shogi_unpack(foul));
        before.turn = replay->walk.line->turn.side;
    }
    const lx_node *number = lx_at(record, node - 1);
    bool follows_gap = fault == SHOGI_OUT_OF_TURN && number->kind == KIFU_NUMBER &&
                       number->value != (int64_t)replay->walk.line->ply + 1 + replay->numbering;
    bool counts = foul && !follows_gap && !lx_find_item(record, lx_next_item(record, node), LX_MOVE);
    kifu_refuse_move(record, counts ? &kifu_illegal_last_move : NULL, *lx_at(record, node), &before, foul,
                     (shogi_fault)fault);
    if (counts)
        lx_hint(record, "no move follows, so this is taken for a foul that lost the game");
    else if (follows_gap)
        lx_hint(record, "its number is wrong too, so a line before it seems to be lost");
    return counts;
}

const lx_checks kifu_checks = {.judge_fault = judge_fault, .end_line = kifu_check_ending};

void kifu_validate(ludex_record *record, const kifu_style *style)
{
    static const lx_limit most = {&kifu_too_many_headers, 1000, "a game is limited to 1,000 headers"};
    kifu_facts *facts = record->analysis = lx_take_zeroed(record, 1, sizeof *facts);
    size_t count;
    const lx_tag *tags = lx_tags(record, &count);
    if (!facts || (count > most.most && !lx_check_limit(record, tags[most.most].node - 1, count, &most)))
        return;
    facts->style = style;
    record->outline->spell = style->spell;
    lx_check_zeros(record);
    lx_check_tags(record);
    lx_validate_game(record);
}
