/* What is shogi's own in the JSON value of a game, and in its explanation. */
#include "notations/kifu/kifu.h"

static bool is_time(const lx_node *note)
{
    return note->kind == KIFU_TIME || note->kind == KIFU_TOTAL;
}

/* Whether these notes are more than comments for readers, followed by bookmarks. */
static bool are_mixed(lx_remarks notes, bool *after_bookmark)
{
    for (ludex_node node; (node = kifu_next_note(&notes));) {
        const lx_node *note = lx_at(notes.record, node);
        if (note->kind == KIFU_ASIDE ||
            (note->kind == KIFU_COMMENT && (note->value == KIFU_PLAIN || *after_bookmark)))
            return true;
        *after_bookmark |= note->kind == KIFU_BOOKMARK;
    }
    return false;
}

/* The comments and the bookmarks. Mixed notes are also listed in their order, each by its sign. */
static void put_words(ludex_record *record, lx_buffer *out, const char *const names[3], lx_remarks first,
                      lx_remarks more)
{
    bool after_bookmark = false;
    lx_put_remarks(record, out, names[0], LX_COMMENT, true, first, more);
    lx_put_remarks(record, out, names[1], LX_BOOKMARK, true, first, more);
    if (!are_mixed(first, &after_bookmark) && !are_mixed(more, &after_bookmark))
        return;
    lx_put_format(out, ",\"%s\":", names[2]);
    char separator = '[';
    for (ludex_node node; (node = kifu_next_note(&first)) || (node = kifu_next_note(&more));) {
        const lx_node *note = lx_at(record, node);
        if (is_time(note))
            continue;
        lx_put_char(out, separator);
        separator = ',';
        if (note->kind != KIFU_ASIDE) {
            lx_put(out, note->kind == KIFU_BOOKMARK ? "\"&\""
                        : note->value == KIFU_PLAIN ? "\"'\""
                                                    : "\"*\"");
            continue;
        }
        lx_buffer *line = &record->scratch;
        lx_buffer_clear(line);
        lx_put_char(line, '#');
        lx_put_text(line, lx_text(record, node));
        record->out_of_memory |= line->failed;
        lx_put_json(out, (ludex_text){line->data, line->length});
    }
    lx_put_char(out, ']');
}

const char *const kifu_note_names[2][3] = {{"comments", "bookmarks", "notes"},
                                           {"comments_before", "bookmarks_before", "notes_before"}};

static void put_text_member(const ludex_record *record, lx_buffer *out, const char *name, ludex_node node)
{
    if (!node)
        return;
    lx_put_format(out, ",\"%s\":", name);
    lx_put_json(out, lx_trim(lx_text(record, node)));
}

static void put_members(ludex_record *record, lx_value_place place, lx_buffer *out)
{
    if (place == LX_AFTER_TAGS) {
        lx_put(out, ",\"start\":\"");
        sfen_put_position(out, record->outline->start);
        lx_put_char(out, '"');
        return;
    }
    lx_remarks head = lx_remarks_of_head(record), first = lx_remarks_from(record, record->outline->first);
    put_words(record, out, kifu_note_names[false], head, first);
}

static void put_step_notes(const lx_walk *walk, ludex_node step, lx_buffer *out)
{
    ludex_record *record = walk->record;
    const lx_line *line = walk->line;
    lx_remarks after = lx_remarks_after(record, step), none = lx_remarks_from(record, 0);
    if (line->depth && line->step == step && (line->leads || !step))
        put_words(record, out, kifu_note_names[true], lx_remarks_from(record, line->first), none);
    lx_notes notes = {.comment = &record->scratch};
    lx_buffer_clear(notes.comment);
    lx_read_notes(record, step, LUDEX_FIRST, &notes);
    lx_put_notes(out, &notes);
    if (!after.next)
        return;
    ludex_node total = kifu_find_note(after, KIFU_TOTAL);
    if (total) {
        lx_put(out, ",\"total\":");
        lx_put_decimal(out, lx_at(record, total)->value, 3);
    }
    put_words(record, out, kifu_note_names[false], after, none);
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
        put_text_member(walk->record, out, "word", ending.word);
        put_text_member(walk->record, out, "summary", ending.words);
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
