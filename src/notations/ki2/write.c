/* Writing any shogi game as KI2. */
#include "notations/ki2/ki2.h"

void ki2_spell(lx_buffer *out, const shogi_position *position, shogi_move move, shogi_square last)
{
    shogi_written written = shogi_describe(position, move);
    if (move.to == last)
        written.to = SHOGI_NO_SQUARE;
    /* 同 is padded only before a single character. */
    bool longer = written.place || written.motion || written.promotes || written.declines || written.from ||
                  (written.kind > SHOGI_TOKIN && written.kind < SHOGI_HORSE);
    kif_put_written(out, written, !longer);
}

static bool has_words(kifu_notes notes)
{
    return kifu_find_note(notes, KIFU_COMMENT) || kifu_find_note(notes, KIFU_BOOKMARK) ||
           kifu_find_note(notes, KIFU_ASIDE);
}

static void put_ki2_line(lx_buffer *out, kifu_cursor *cursor, bool handicap)
{
    enum { MOVES_IN_ROW = 6, MOVE_COLUMNS = 12 };
    unsigned in_row = 0;
    for (size_t start = 0; kifu_next_move(cursor);) {
        if (in_row)
            kifu_pad(out, start, MOVE_COLUMNS);
        start = out->length;
        ki2_spell(out, &cursor->position, cursor->play->move, cursor->last);
        kifu_notes notes = kifu_notes_after(cursor->record, cursor->play);
        in_row = has_words(notes) ? 0 : (in_row + 1) % MOVES_IN_ROW;
        lx_put_bytes(out, "\n", !in_row);
        kif_put_notes(out, notes);
    }
    lx_put_bytes(out, "\n", in_row > 0);
    kifu_ending ending = kifu_ending_at(cursor);
    const char *word = kif_ending_word(ending, cursor->position.turn);
    /* A まで line that is kept as it was written may not say what the ending before it does. */
    if (word && ending.words && ending.words != cursor->play->node)
        lx_put_format(out, "%s%s\n", cursor->position.turn == LUDEX_FIRST ? "▲" : "△", word);
    kif_put_summary(out, cursor, ending, handicap);
    kif_put_notes(out, kifu_notes_of_ending(cursor));
}

void ki2_write(ludex_record *record, lx_buffer *out)
{
    kif_put_game(out, record, &ki2_charset, "", put_ki2_line);
}
