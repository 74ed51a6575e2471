/* What is shogi's own in the JSON value of a game, and in its explanation. */
#include "notations/kifu/kifu.h"

static void put_members(ludex_record *record, lx_value_place place, lx_buffer *out)
{
    if (place == LX_AFTER_TAGS) {
        lx_put(out, ",\"start\":\"");
        sfen_put_position(out, record->outline->start);
        lx_put_char(out, '"');
        return;
    }
    lx_remarks head = lx_remarks_of_head(record), first = lx_remarks_from(record, record->outline->first);
    lx_put_remarks(record, out, "comments", LX_COMMENT, true, head, first);
    lx_put_remarks(record, out, "bookmarks", LX_BOOKMARK, true, head, first);
}

static void put_step_notes(const lx_walk *walk, ludex_node step, lx_buffer *out)
{
    ludex_record *record = walk->record;
    const lx_line *line = walk->line;
    lx_remarks after = lx_remarks_after(record, step), none = lx_remarks_from(record, 0);
    if (line->depth && line->step == step && (line->leads || !step)) {
        lx_remarks before = lx_remarks_from(record, line->first);
        lx_put_remarks(record, out, "comments_before", LX_COMMENT, true, before, none);
        lx_put_remarks(record, out, "bookmarks_before", LX_BOOKMARK, true, before, none);
    }
    lx_notes notes = {.comment = &record->scratch};
    lx_buffer_clear(notes.comment);
    lx_read_notes(record, step, LUDEX_FIRST, &notes);
    lx_put_notes(out, &notes);
    if (!after.next)
        return;
    lx_put_remarks(record, out, "comments", LX_COMMENT, true, after, none);
    lx_put_remarks(record, out, "bookmarks", LX_BOOKMARK, true, after, none);
}

static void put_step(lx_walk *walk, ludex_node step, lx_buffer *out)
{
    if (lx_part_of(walk->record, step) == LX_MOVE) {
        lx_put(out, "\"usi\":\"");
        lx_walk_play(walk, step, NULL, out);
        lx_put_char(out, '"');
    } else {
        kifu_ending ending = kifu_ending_at(walk);
        if (ending.reason)
            lx_put_format(out, "\"reason\":\"%s\",\"result\":\"%s\"", kifu_reason_name(ending.reason),
                          lx_result_text(ending.result));
        else
            lx_put(out, "\"reason\":null");
    }
    put_step_notes(walk, step, out);
}

static bool tells_ending(const lx_walk *walk)
{
    return kifu_ending_at(walk).reason;
}

static void explain_players(lx_buffer *out, ludex_record *record)
{
    static const char *const roles[] = {"Black", "White", "Event", "Site", "Date"};
    const kifu_handicap *handicap = kifu_handicap_of(record->outline->start);
    lx_put(out, "A game of shogi");
    if (!handicap)
        lx_put(out, " from a set position");
    else if (*handicap->removed)
        lx_put_format(out, " in which White gives the %s handicap", handicap->english);
    for (size_t i = 0; i < LX_COUNT(roles); i++) {
        ludex_text value = lx_find_tag(record, lx_text_of(roles[i]));
        if (value.length) {
            lx_put_format(out, "; %s: ", roles[i]);
            lx_put_shown(out, value);
        }
    }
    lx_put(out, ".\n");
}

static void introduce(ludex_record *record, lx_buffer *out)
{
    const kifu_facts *facts = kifu_facts_of(record);
    unsigned moves = (unsigned)lx_ply(record), variations = lx_count_children(record, record->root) - 2;
    lx_result result = lx_result_of(record);
    explain_players(out, record);
    lx_put_format(out, "It has %u move%s", moves, moves == 1 ? "" : "s");
    if (variations)
        lx_put_format(out, ", and %u variation%s", variations, variations == 1 ? "" : "s");
    if (result == LX_FIRST_WINS || result == LX_SECOND_WINS)
        lx_put_format(out, ". %s wins",
                      shogi_side_name(result == LX_FIRST_WINS ? LUDEX_FIRST : LUDEX_SECOND));
    else
        lx_put(out, result == LX_DRAW ? ". It is drawn" : ". It has no result");
    kifu_reason reason = facts->ending.reason;
    if (!reason && result)
        reason = facts->ends_in_foul ? KIFU_FOUL : KIFU_CHECKMATE;
    if (reason > KIFU_UNEXPLAINED && reason != KIFU_DRAW)
        lx_put_format(out, " (%s)", kifu_reason_name(reason));
    lx_put_char(out, '.');
}

const lx_forms kifu_forms = {
    .put_members = put_members,
    .put_step = put_step,
    .tells_ending = tells_ending,
    .counts_ply_only = true,
    .introduce = introduce,
    .after_number = {"  ", "  "},
    .move_width = 15,
};
