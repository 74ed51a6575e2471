/* Writing any shogi game as KIF. */
#include "notations/kif/kif.h"

/* Ends the line of a move or an ending, whose text began at `start`, and adds its notes. The line's tally is
 * the time that each side has taken. */
static void end_kif_line(lx_buffer *out, size_t start, const lx_walk *walk, ludex_node step)
{
    enum { MOVE_COLUMNS = 13 };
    const ludex_record *record = walk->record;
    lx_remarks notes = lx_remarks_after(record, step);
    ludex_node time = kifu_find_note(notes, KIFU_TIME), total = kifu_find_note(notes, KIFU_TOTAL);
    if (time) {
        uint64_t taken = lx_at(record, time)->value;
        uint64_t spent = walk->line->tally[kifu_position(walk)->turn] += taken;
        unsigned long long seconds = (total ? lx_at(record, total)->value : spent) / 1000;
        lx_pad(out, start, MOVE_COLUMNS);
        lx_put_format(out, "(%2u:%02u/%02llu:%02llu:%02llu)", (unsigned)(taken / 60000),
                      (unsigned)(taken / 1000 % 60), seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    lx_put(out, step && lx_has_alternative(walk->line) ? "+\n" : "\n");
    kif_put_notes(out, notes);
}

static size_t put_kif_number(lx_buffer *out, const lx_walk *walk)
{
    lx_put_format(out, "%4u ", (unsigned)walk->line->ply + 1);
    return out->length;
}

static void put_kif_line(lx_buffer *out, lx_walk *walk, bool handicap)
{
    for (ludex_node move; lx_walk_next_move(walk, &move); lx_walk_play(walk, move, NULL, NULL)) {
        size_t start = put_kif_number(out, walk);
        kif_spell(walk->record, kifu_position(walk), walk->outline->plays[move], out);
        end_kif_line(out, start, walk, move);
    }
    kifu_ending ending = kifu_ending_at(walk);
    const char *word = kif_ending_word(ending, kifu_position(walk)->turn);
    if (word || ending.word) {
        size_t start = put_kif_number(out, walk);
        lx_put_utf8(out, ending.word ? lx_text(walk->record, ending.word) : lx_text_of(word));
        end_kif_line(out, start, walk, walk->line->ending);
    }
    kif_put_summary(out, walk, ending, handicap);
    if (!word && !ending.word)
        kif_put_notes(out, lx_remarks_after(walk->record, walk->line->ending));
}

void kif_write(ludex_record *record, lx_buffer *out)
{
    kif_put_game(out, record, &kif_charset, "手数----指手---------消費時間--\n", put_kif_line);
}
