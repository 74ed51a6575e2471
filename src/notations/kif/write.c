/* Writing any shogi game as KIF. */
#include "notations/kif/kif.h"

/* Ends the line of a move or an ending, whose text began at `start`, and adds its notes. */
static void end_kif_line(lx_buffer *out, size_t start, const kifu_cursor *cursor, kifu_notes notes)
{
    enum { MOVE_COLUMNS = 13 };
    const ludex_record *record = cursor->record;
    ludex_node time = kifu_find_note(notes, KIFU_TIME), total = kifu_find_note(notes, KIFU_TOTAL);
    if (time) {
        uint64_t taken = lx_at(record, time)->value;
        unsigned long long seconds =
            (total ? lx_at(record, total)->value : cursor->spent[cursor->position.turn] + taken) / 1000;
        kifu_pad(out, start, MOVE_COLUMNS);
        lx_put_format(out, "(%2u:%02u/%02llu:%02llu:%02llu)", (unsigned)(taken / 60000),
                      (unsigned)(taken / 1000 % 60), seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    lx_put(out, kifu_has_alternative(cursor) ? "+\n" : "\n");
    kif_put_notes(out, notes);
}

static size_t put_kif_number(lx_buffer *out, const kifu_cursor *cursor)
{
    lx_put_format(out, "%4u ", (unsigned)cursor->ply + 1);
    return out->length;
}

static void put_kif_line(lx_buffer *out, kifu_cursor *cursor, bool handicap)
{
    while (kifu_next_move(cursor)) {
        size_t start = put_kif_number(out, cursor);
        kif_spell(out, &cursor->position, cursor->play->move, cursor->last);
        end_kif_line(out, start, cursor, kifu_notes_after(cursor->record, cursor->play));
    }
    kifu_ending ending = kifu_ending_at(cursor);
    const char *word = kif_ending_word(ending, cursor->position.turn);
    if (word) {
        size_t start = put_kif_number(out, cursor);
        lx_put(out, word);
        end_kif_line(out, start, cursor, kifu_notes_of_ending(cursor));
    }
    kif_put_summary(out, cursor, ending, handicap);
    if (!word)
        kif_put_notes(out, kifu_notes_of_ending(cursor));
}

void kif_write(ludex_record *record, lx_buffer *out)
{
    kif_put_game(out, record, &kif_charset, "手数----指手---------消費時間--\n", put_kif_line);
}
