/* Writing any shogi game as USI: its first position and its main line. */
#include "notations/usi/usi.h"

/* An engine would refuse these words, so only a game that came with one keeps it. */
static const char *usi_ending_word(const lx_walk *walk)
{
    static const char *const words[KIFU_REASONS] = {
        [KIFU_RESIGNATION] = "resign",  [KIFU_DECLARATION] = "win", [KIFU_TIMEOUT] = "timeout",
        [KIFU_REPETITION] = "rep_draw", [KIFU_DRAW] = "draw",       [KIFU_INTERRUPTION] = "break",
    };
    return walk->record->notation == &usi_notation ? words[kifu_ending_at(walk).reason] : NULL;
}

void usi_write(ludex_record *record, lx_buffer *out)
{
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, 0))
        return;
    /* An engine would refuse these lines too. */
    lx_remarks notes = lx_remarks_of_head(record);
    for (ludex_node note; record->notation == &usi_notation && (note = kifu_next_note(&notes));) {
        if (lx_at(record, note)->kind != KIFU_ASIDE)
            continue;
        lx_put_char(out, '#');
        lx_put_utf8(out, lx_text(record, note));
        lx_put_char(out, '\n');
    }
    const shogi_position *position = kifu_position(&walk);
    shogi_position even;
    shogi_set_start(&even);
    if (shogi_is_same(position, &even) && position->number == 1) {
        lx_put(out, "position startpos");
    } else {
        lx_put(out, "position sfen ");
        sfen_put_position(out, position);
    }
    for (ludex_node node; lx_walk_next_move(&walk, &node); lx_walk_play(&walk, node, NULL, out)) {
        shogi_move move = shogi_unpack(walk.outline->plays[node]);
        if (move.from == SHOGI_HAND && shogi_side_of(move.piece) != position->turn)
            lx_report_node(record, &lx_cannot_express, node, "USI cannot write a drop out of turn");
        kifu_refuse_pass(&walk, node, "USI");
        lx_put(out, walk.line->ply ? " " : " moves ");
    }
    const char *word = usi_ending_word(&walk);
    if (word)
        lx_put_format(out, "%s %s", walk.line->ply ? "" : " moves", word);
    if (kifu_drops_variations(record))
        record->advice = "USI holds only the main line, so variations and results are dropped";
    else if (!word && kifu_ending_at(&walk).result)
        record->advice = "USI has no place for a result, so it is dropped";
}
