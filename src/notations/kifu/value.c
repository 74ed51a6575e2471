/* A shogi game as JSON. It has the same form in all four notations. */
#include "notations/kifu/kifu.h"

/* Appends the texts of the notes of one kind, from both lists, as a member; or nothing if there are none. */
static void put_note_texts(lx_buffer *out, const char *name, uint32_t kind, kifu_notes first,
                           kifu_notes second)
{
    bool any = false;
    for (ludex_node node; (node = kifu_next_note(&first)) || (node = kifu_next_note(&second));) {
        if (lx_at(first.record, node)->kind != kind)
            continue;
        if (any)
            lx_put_char(out, ',');
        else
            lx_put_format(out, ",\"%s\":[", name);
        lx_put_json(out, lx_text(first.record, node));
        any = true;
    }
    lx_put_bytes(out, "]", any);
}

static void put_play_notes(lx_buffer *out, const ludex_record *record, const kifu_play *play)
{
    const kifu_line *line = &kifu_game_of(record)->lines[play->line];
    kifu_notes notes = kifu_notes_after(record, play), none = {record, 0, 0};
    if (line->depth && play == &kifu_game_of(record)->plays[line->first]) {
        put_note_texts(out, "comments_before", KIFU_COMMENT, kifu_notes_before(record, line), none);
        put_note_texts(out, "bookmarks_before", KIFU_BOOKMARK, kifu_notes_before(record, line), none);
    }
    ludex_node time = kifu_find_note(notes, KIFU_TIME);
    if (time) {
        lx_put(out, ",\"elapsed\":");
        lx_put_decimal(out, lx_at(record, time)->value, 3);
    }
    lx_notes engine = {0};
    kifu_notes rest = notes;
    for (ludex_node node; (node = kifu_next_note(&rest));)
        if (lx_at(record, node)->kind == KIFU_COMMENT)
            kifu_read_evaluation(lx_text(record, node), &engine);
    if (engine.score_kind) {
        lx_put(out, ",\"eval\":");
        lx_put_decimal(out, engine.score, 3);
    }
    if (engine.depth)
        lx_put_format(out, ",\"depth\":%u", (unsigned)engine.depth);
    put_note_texts(out, "comments", KIFU_COMMENT, notes, none);
    put_note_texts(out, "bookmarks", KIFU_BOOKMARK, notes, none);
}

/* Opens the object of a move or of a line's end, and writes all but its variations. */
static void open_play(lx_buffer *out, const ludex_record *record, const kifu_play *play)
{
    const kifu_ending *ending = &kifu_game_of(record)->lines[play->line].ending;
    if (play->move.to) {
        lx_put(out, "{\"usi\":\"");
        kifu_spell_coordinates(out, NULL, play->move, SHOGI_NO_SQUARE);
        lx_put_char(out, '"');
    } else if (ending->reason) {
        lx_put_format(out, "{\"reason\":\"%s\",\"result\":\"%s\"", kifu_reason_name(ending->reason),
                      lx_result_text(ending->result));
    } else {
        lx_put(out, "{\"reason\":null");
    }
    put_play_notes(out, record, play);
}

static bool has_content(const kifu_game *game, const kifu_play *play)
{
    return play->move.to || play->variation || game->lines[play->line].ending.reason;
}

/* Writes a play of the main line with all the variations within it, which are lists of plays. */
static void put_play(lx_buffer *out, const ludex_record *record, const kifu_play *play)
{
    const kifu_game *game = kifu_game_of(record);
    for (;;) {
        open_play(out, record, play);
        if (play->variation) {
            lx_put(out, ",\"variations\":[[");
            play = &game->plays[game->lines[play->variation].first];
            continue;
        }
        /* Close this play, and each around it whose last variation it ends. */
        for (;;) {
            const kifu_line *line = &game->lines[play->line];
            lx_put_char(out, '}');
            if (!line->depth)
                return;
            if (play->move.to && has_content(game, play + 1)) {
                lx_put_char(out, ',');
                play++;
                break;
            }
            lx_put(out, line->sibling ? "],[" : "]]");
            play = &game->plays[line->sibling ? game->lines[line->sibling].first : line->replaced];
            if (line->sibling)
                break;
        }
    }
}

/* Of a repeated name, only the last is written. */
static void put_kifu_tags(lx_buffer *out, ludex_record *record)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    lx_put(out, "{\"tags\":{");
    for (size_t i = 0, written = 0; i < count; i++) {
        size_t later = i + 1;
        while (later < count && !lx_text_equal(tags[i].name, tags[later].name))
            later++;
        if (later < count)
            continue;
        lx_put_bytes(out, ",", written++ > 0);
        lx_put_json(out, tags[i].name);
        lx_put_char(out, ':');
        lx_put_json(out, lx_tag_value(record, &tags[i]));
    }
    lx_put_char(out, '}');
}

void kifu_write_value(ludex_record *record, lx_buffer *out)
{
    const kifu_game *game = kifu_game_of(record);
    const kifu_line *line = game->lines;
    put_kifu_tags(out, record);
    lx_put(out, ",\"start\":\"");
    sfen_put_position(out, &line->start);
    lx_put_format(out, "\",\"result\":\"%s\",\"ply\":%u", lx_result_text(lx_result_of(record)),
                  (unsigned)line->count);
    put_note_texts(out, "comments", KIFU_COMMENT, kifu_notes_of_head(record),
                   kifu_notes_before(record, line));
    put_note_texts(out, "bookmarks", KIFU_BOOKMARK, kifu_notes_of_head(record),
                   kifu_notes_before(record, line));
    lx_put(out, ",\"mainline\":[");
    for (uint32_t i = 0; i < line->count; i++) {
        lx_put_bytes(out, ",", i > 0);
        put_play(out, record, &game->plays[i]);
    }
    lx_put(out, "],\"ending\":");
    if (has_content(game, &game->plays[line->count]))
        put_play(out, record, &game->plays[line->count]);
    else
        lx_put(out, "null");
    lx_put_char(out, '}');
}
