/* Writing any shogi game as KI2. */
#include "notations/ki2/ki2.h"

void ki2_spell(LX_UNUSED const ludex_record *record, const void *before, lx_play play, lx_buffer *out)
{
    const shogi_position *position = before;
    shogi_move move = shogi_unpack(play);
    shogi_written written = shogi_describe(position, move);
    if (move.to == position->last)
        written.to = SHOGI_NO_SQUARE;
    /* 同 is padded only before a single character. */
    bool longer = written.place || written.motion || written.promotes || written.declines || written.from ||
                  (written.kind > SHOGI_TOKIN && written.kind < SHOGI_HORSE);
    kif_put_written(out, written, !longer);
}

static bool has_words(lx_remarks notes)
{
    return kifu_find_note(notes, KIFU_COMMENT) || kifu_find_note(notes, KIFU_BOOKMARK) ||
           kifu_find_note(notes, KIFU_ASIDE);
}

static void put_ki2_line(lx_buffer *out, lx_walk *walk, bool handicap)
{
    enum { MOVES_IN_ROW = 6, MOVE_COLUMNS = 12 };
    unsigned in_row = 0;
    size_t start = 0;
    for (ludex_node move; lx_walk_next_move(walk, &move); lx_walk_play(walk, move, NULL, NULL)) {
        if (in_row)
            lx_pad(out, start, MOVE_COLUMNS);
        start = out->length;
        ki2_spell(walk->record, kifu_position(walk), walk->outline->plays[move], out);
        lx_remarks notes = lx_remarks_after(walk->record, move);
        in_row = has_words(notes) ? 0 : (in_row + 1) % MOVES_IN_ROW;
        lx_put_bytes(out, "\n", !in_row);
        kif_put_notes(out, notes);
    }
    lx_put_bytes(out, "\n", in_row > 0);
    kifu_ending ending = kifu_ending_at(walk);
    const char *word = kif_ending_word(ending, kifu_position(walk)->turn);
    /* A まで line that is kept as it was written may not say what the ending before it does. */
    if (word && ending.words && ending.words != kifu_written_ending(walk))
        lx_put_format(out, "%s%s\n", kifu_position(walk)->turn == LUDEX_FIRST ? "▲" : "△", word);
    kifu_put_unknown_ending(out, walk->record, ending, "*");
    kif_put_summary(out, walk, ending, handicap);
    kif_put_notes(out, lx_remarks_after(walk->record, walk->line->ending));
}

void ki2_write(ludex_record *record, lx_buffer *out)
{
    kif_put_game(out, record, &ki2_charset, "", put_ki2_line);
}
