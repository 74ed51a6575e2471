/* How writers go through a game's lines and notes, with any edit applied. */
#include "notations/kifu/kifu.h"

/* ---- Notes ---- */

kifu_notes kifu_notes_of_head(const ludex_record *record)
{
    return (kifu_notes){record, lx_at(record, kifu_game_of(record)->head)->child, 0};
}

kifu_notes kifu_notes_before(const ludex_record *record, const kifu_line *line)
{
    return (kifu_notes){record, lx_at(record, line->node)->child,
                        kifu_game_of(record)->plays[line->first].node};
}

kifu_notes kifu_notes_after(const ludex_record *record, const kifu_play *play)
{
    return (kifu_notes){record, play->node ? lx_at(record, play->node)->next : 0,
                        play->move.to ? play[1].node : 0};
}

static bool is_kept_note(const ludex_record *record, ludex_node node)
{
    unsigned strip = lx_edit_of(record)->strip;
    switch (lx_at(record, node)->kind) {
    case KIFU_TIME:
    case KIFU_TOTAL: return !(strip & LX_STRIP_CLOCKS);
    case KIFU_BOOKMARK:
    case KIFU_ASIDE: return !(strip & LX_STRIP_COMMENTS);
    case KIFU_COMMENT:
        return !strip ||
               !(strip & (kifu_read_evaluation(lx_text(record, node), &(lx_notes){0}) ? LX_STRIP_EVALS
                                                                                      : LX_STRIP_COMMENTS));
    default: return false;
    }
}

ludex_node kifu_next_note(kifu_notes *notes)
{
    while (notes->next != notes->end) {
        ludex_node node = notes->next;
        notes->next = lx_at(notes->record, node)->next;
        if (is_kept_note(notes->record, node))
            return node;
    }
    return 0;
}

ludex_node kifu_find_note(kifu_notes notes, uint32_t kind)
{
    ludex_node node;
    do
        node = kifu_next_note(&notes);
    while (node && lx_at(notes.record, node)->kind != kind);
    return node;
}

/* ---- Lines ---- */

/* A variation that is yet to be written. */
struct kifu_pending {
    uint32_t line;
    uint64_t spent[2];
};

static void start_kifu_line(kifu_cursor *cursor, const kifu_line *line)
{
    cursor->line = line;
    cursor->play = NULL;
    cursor->position = line->start;
    cursor->last = line->last;
    cursor->ply = line->ply;
}

void kifu_begin(kifu_cursor *cursor, ludex_record *record)
{
    *cursor = (kifu_cursor){.record = record};
    start_kifu_line(cursor, kifu_game_of(record)->lines);
}

void kifu_with_variations(kifu_cursor *cursor)
{
    ludex_record *record = cursor->record;
    if (!(lx_edit_of(record)->strip & LX_STRIP_VARIATIONS))
        cursor->pending = lx_take(record, kifu_game_of(record)->line_count, sizeof *cursor->pending);
}

/* The next line that replaces the current play, or 0. */
static uint32_t alternative_line(const kifu_cursor *cursor)
{
    if (!cursor->pending || cursor->ply >= lx_edit_of(cursor->record)->max_ply)
        return 0;
    return cursor->line->depth && cursor->ply == cursor->line->ply ? cursor->line->sibling
                                                                   : cursor->play->variation;
}

bool kifu_has_alternative(const kifu_cursor *cursor)
{
    return alternative_line(cursor);
}

bool kifu_next_move(kifu_cursor *cursor)
{
    const ludex_record *record = cursor->record;
    if (cursor->play) {
        ludex_node time = kifu_find_note(kifu_notes_after(record, cursor->play), KIFU_TIME);
        cursor->spent[cursor->position.turn] += time ? lx_at(record, time)->value : 0;
        shogi_play(&cursor->position, cursor->play->move);
        cursor->last = cursor->play++->move.to;
        cursor->ply++;
    } else {
        cursor->play = &kifu_game_of(record)->plays[cursor->line->first];
    }
    uint32_t alternative = alternative_line(cursor);
    if (alternative)
        cursor->pending[cursor->pending_count++] =
            (struct kifu_pending){alternative, {cursor->spent[0], cursor->spent[1]}};
    return cursor->play->move.to && cursor->ply < lx_edit_of(record)->max_ply;
}

bool kifu_next_line(kifu_cursor *cursor)
{
    if (!cursor->pending_count)
        return false;
    const struct kifu_pending *pending = &cursor->pending[--cursor->pending_count];
    memcpy(cursor->spent, pending->spent, sizeof cursor->spent);
    start_kifu_line(cursor, &kifu_game_of(cursor->record)->lines[pending->line]);
    return true;
}

kifu_ending kifu_ending_at(const kifu_cursor *cursor)
{
    const lx_edit *edit = lx_edit_of(cursor->record);
    kifu_ending ending = cursor->play->move.to ? (kifu_ending){0} : cursor->line->ending;
    ending.from_comment &= !(edit->strip & LX_STRIP_COMMENTS);
    if (cursor->line->depth || !edit->changes_result || edit->result == ending.result)
        return ending;
    if (edit->result == LX_UNFINISHED || edit->result == LX_BOTH_LOSE)
        return (kifu_ending){0};
    if (edit->result == LX_DRAW)
        return (kifu_ending){.reason = KIFU_DRAW, .result = LX_DRAW, .is_usual = true};
    bool mate = edit->result != kifu_win_for(cursor->position.turn) && shogi_is_checkmate(&cursor->position);
    return (kifu_ending){
        .reason = mate ? KIFU_CHECKMATE : KIFU_UNEXPLAINED, .result = edit->result, .is_usual = mate};
}

kifu_notes kifu_notes_of_ending(const kifu_cursor *cursor)
{
    return cursor->play->move.to ? (kifu_notes){cursor->record, 0, 0}
                                 : kifu_notes_after(cursor->record, cursor->play);
}
