/* What is said about a step: its comments, glyphs, bookmarks and times. */
#include "games/game.h"

lx_remarks lx_remarks_of_head(const ludex_record *record)
{
    ludex_node head = lx_at(record, record->root)->child;
    return lx_remarks_from(record, lx_part_of(record, head) == LX_HEAD ? lx_at(record, head)->child : 0);
}

ludex_node lx_next_remark(lx_remarks *remarks)
{
    const ludex_record *record = remarks->record;
    for (;;) {
        ludex_node *cursor = remarks->inner ? &remarks->inner : &remarks->next, item = *cursor;
        lx_part part = item ? lx_part_of(record, item) : LX_MOVE;
        if (part > LX_ENDING || (part == LX_ENDING && !remarks->ended))
            return 0;
        *cursor = lx_next_item(record, item);
        if (part != LX_VARIATION)
            return item;
        ludex_node first = lx_at(record, item)->child;
        if (!record->outline->order && !remarks->inner && !lx_find_item(record, first, LX_MOVE))
            remarks->inner = first;
    }
}

void games_read_comment(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                        lx_buffer *words)
{
    const lx_game *game = record->notation->game;
    if (game->read_comment) {
        game->read_comment(record, comment, side, notes, words);
        return;
    }
    ludex_text text = lx_trim(lx_text(record, comment));
    lx_put_bytes(words, " ", words->length && text.length);
    lx_put_utf8(words, text);
}

void lx_read_notes(ludex_record *record, ludex_node move, ludex_side side, lx_notes *notes)
{
    if (record->notation->game->read_notes)
        record->notation->game->read_notes(record, move, side, notes);
    lx_remarks remarks = lx_remarks_after(record, move);
    for (ludex_node remark; (remark = lx_next_remark(&remarks));) {
        lx_part part = lx_part_of(record, remark);
        if (part == LX_COMMENT) {
            games_read_comment(record, remark, side, notes, notes->comment);
        } else if (part == LX_GLYPH && notes->nags && lx_at(record, remark)->value <= UINT8_MAX) {
            lx_put_char(notes->nags, (char)lx_at(record, remark)->value);
        } else if (part == LX_TIME && !notes->has_elapsed) {
            notes->has_elapsed = true;
            notes->elapsed = lx_at(record, remark)->value;
        }
    }
}
