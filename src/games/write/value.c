/* A game as JSON. A variation is a list of steps, and hangs on the step that it replaces. The main line lists
 * only its moves: a setup hangs on the move before it, and the ending is a member of the game. */
#include "author/map.h"
#include "games/game.h"

/* ---- Remarks ---- */

static void put_buffer_as_json(ludex_record *record, lx_buffer *out, const lx_buffer *text)
{
    record->out_of_memory |= text->failed;
    lx_put_json(out, (ludex_text){text->length ? text->data : "", text->length});
}

static void start_list_item(lx_buffer *out, const char *name, bool *started)
{
    lx_put_char(out, ',');
    if (!*started) {
        lx_put_char(out, '"');
        lx_put(out, name);
        lx_put(out, "\":[");
    }
    *started = true;
}

typedef struct remark_list {
    const char *name;
    lx_part part;
    bool verbatim, started;
    lx_notes *notes; /* Takes the clock and the evaluation out of comments, unless it is NULL. */
    ludex_side side;
} remark_list;

/* Leaves the list open. Returns whether there were remarks of other parts. */
static bool add_remarks(ludex_record *record, lx_buffer *out, remark_list *list, lx_remarks remarks)
{
    bool has_others = false;
    lx_buffer *words = &record->scratch;
    for (ludex_node remark; (remark = lx_next_remark(&remarks));) {
        if (lx_part_of(record, remark) != list->part) {
            has_others = true;
        } else if (list->part == LX_GLYPH) {
            start_list_item(out, list->name, &list->started);
            lx_put_number(out, lx_at(record, remark)->value);
        } else if (list->verbatim) {
            start_list_item(out, list->name, &list->started);
            lx_put_json(out, lx_text(record, remark));
        } else {
            lx_buffer_clear(words);
            games_read_comment(record, remark, list->side, list->notes, words);
            if (!words->length && !words->failed)
                continue;
            start_list_item(out, list->name, &list->started);
            put_buffer_as_json(record, out, words);
        }
    }
    return has_others;
}

void lx_put_remarks(ludex_record *record, lx_buffer *out, const char *name, lx_part part, bool verbatim,
                    lx_remarks first, lx_remarks more)
{
    remark_list list = {.name = name, .part = part, .verbatim = verbatim};
    add_remarks(record, out, &list, first);
    add_remarks(record, out, &list, more);
    lx_put_bytes(out, "]", list.started);
}

static void put_thousandths(lx_buffer *out, const char *key, int64_t number)
{
    lx_put(out, key);
    lx_put_decimal(out, number, GAMES_DECIMALS);
}

void lx_put_notes(lx_buffer *out, const lx_notes *notes)
{
    if (notes->has_clock)
        put_thousandths(out, ",\"clock\":", notes->clock);
    if (notes->has_elapsed)
        put_thousandths(out, ",\"elapsed\":", notes->elapsed);
    if (notes->score_kind != LX_NO_SCORE)
        put_thousandths(out, notes->score_kind == LX_MATE ? ",\"mate\":" : ",\"eval\":", notes->score);
    if (notes->depth)
        put_thousandths(out, ",\"depth\":", (int64_t)notes->depth * GAMES_UNIT);
}

/* ---- The usual members ---- */

static void put_layout(ludex_record *record, const char *name, ludex_node first, ludex_node more,
                       const lx_notes *notes, lx_buffer *out)
{
    if (games_forms_of(record)->put_layout)
        games_forms_of(record)->put_layout(record, name, first, more, notes, out);
}

static void put_move_remarks(ludex_record *record, lx_buffer *out, ludex_node move, ludex_side side)
{
    const lx_remarks remarks = lx_remarks_after(record, move);
    if (!remarks.next || lx_part_of(record, remarks.next) == LX_MOVE)
        return;
    lx_notes notes = {0};
    remark_list comments = {.name = "comments", .part = LX_COMMENT, .notes = &notes, .side = side};
    bool may_have_glyphs = add_remarks(record, out, &comments, remarks);
    lx_put_bytes(out, "]", comments.started);
    if (may_have_glyphs)
        lx_put_remarks(record, out, "nags", LX_GLYPH, false, remarks, lx_remarks_from(record, 0));
    /* The time that a move took stays in the words of its comment. */
    notes.has_elapsed = false;
    lx_put_notes(out, &notes);
    put_layout(record, "written", remarks.next, 0, &notes, out);
}

/* A move that the rules have spelt needs no escapes, so it is written in place. */
static void put_spellings(lx_walk *walk, ludex_node move, lx_buffer *out)
{
    lx_buffer *other = &walk->record->scratch;
    lx_buffer_clear(other);
    lx_put(out, "\"san\":");
    if (walk->line->lost) {
        lx_walk_play(walk, move, other, NULL);
        put_buffer_as_json(walk->record, out, other);
        return;
    }
    lx_put_char(out, '"');
    lx_walk_play(walk, move, out, other);
    walk->record->out_of_memory |= other->failed;
    lx_put(out, "\",\"uci\":\"");
    lx_put_bytes(out, other->data, other->length);
    lx_put_char(out, '"');
}

static void put_usual_step(lx_walk *walk, ludex_node step, lx_buffer *out)
{
    ludex_record *record = walk->record;
    const lx_line *line = walk->line;
    ludex_side side = line->turn.side;
    if (lx_part_of(record, step) == LX_MOVE) {
        put_spellings(walk, step, out);
    } else {
        lx_put(out, "\"setup\":");
        lx_put_json(out, walk->game->read_tag ? walk->game->read_tag(record, step) : lx_text(record, step));
    }
    put_move_remarks(record, out, step, side);
    if (line->depth && line->leads) {
        lx_remarks before = lx_remarks_from(record, line->first), none = lx_remarks_from(record, 0);
        lx_put_remarks(record, out, "comments_before", LX_COMMENT, false, before, none);
        lx_put_remarks(record, out, "nags_before", LX_GLYPH, false, before, none);
        put_layout(record, "written_before", line->first, 0, NULL, out);
    }
}

static void put_usual_members(ludex_record *record, lx_value_place place, lx_buffer *out)
{
    lx_remarks head = lx_remarks_of_head(record), first = lx_remarks_from(record, record->outline->first);
    if (place != LX_BEFORE_MOVES)
        return;
    lx_put_remarks(record, out, "comments", LX_COMMENT, false, head, first);
    lx_put_remarks(record, out, "nags", LX_GLYPH, false, head, first);
    put_layout(record, "written", head.next, first.next, NULL, out);
}

/* ---- Lines ---- */

/* Where the main line's JSON has got to. In a variation there are only the first and IN_MOVES. */
typedef enum value_section {
    AT_START,
    IN_MOVES,
    IN_NODES_BEFORE,
    IN_NODES_AFTER,
    IN_ENDING,
    SECTIONS
} value_section;

/* By section: what leads to a move or to a setup, and what ends the list of moves. */
static const char *const before_move[SECTIONS] = {",\"mainline\":[{", "},{", "}],\"mainline\":[{", "}]},{"};
static const char *const before_setup[SECTIONS] = {",\"nodes_before\":[{", ",\"nodes_after\":[{", "},{",
                                                   "},{"};
static const char *const after_moves[SECTIONS] = {",\"mainline\":[]", "}]", "}],\"mainline\":[]", "}]}]",
                                                  "}"};

/* A line's tally holds its section, and whether its latest step has an open list of variations. */
enum { SECTION, LISTS_VARIATIONS };

static void close_variations(lx_line *line, lx_buffer *out)
{
    if (line->tally[LISTS_VARIATIONS])
        lx_put_char(out, ']');
    line->tally[LISTS_VARIATIONS] = false;
}

static void open_step(lx_line *line, lx_part part, lx_buffer *out)
{
    value_section section = (value_section)line->tally[SECTION], next = IN_MOVES;
    close_variations(line, out);
    if (line->depth) {
        lx_put(out, section == AT_START ? "{" : "},{");
    } else if (part == LX_MOVE) {
        lx_put(out, before_move[section]);
    } else if (part == LX_SETUP) {
        lx_put(out, before_setup[section]);
        next = section == AT_START || section == IN_NODES_BEFORE ? IN_NODES_BEFORE : IN_NODES_AFTER;
    } else {
        lx_put(out, after_moves[section]);
        lx_put(out, ",\"ending\":{");
        next = IN_ENDING;
    }
    line->tally[SECTION] = next;
}

static void put_step(lx_walk *walk, const lx_forms *forms, ludex_node step, lx_part part, lx_buffer *out)
{
    lx_line *line = walk->line;
    /* A variation is never empty, so its ending is told even if there is nothing to tell. */
    bool is_needed = (step && line->forks) || (line->depth && line->tally[SECTION] == AT_START);
    if (part == LX_ENDING && !(forms->tells_ending && (is_needed || forms->tells_ending(walk))))
        return;
    open_step(line, part, out);
    (forms->put_step ? forms->put_step : put_usual_step)(walk, step, out);
}

static bool enter_variation(lx_walk *walk, ludex_node variation, lx_buffer *out)
{
    ludex_node first = lx_at(walk->record, variation)->child;
    lx_line *outer = walk->line;
    /* The remarks of a nested variation that holds no move have been told with those around it. */
    if (!walk->outline->order && (!outer->step || !lx_find_item(walk->record, first, LX_MOVE)))
        return true;
    lx_put(out, outer->tally[LISTS_VARIATIONS]      ? ",["
                : out->data[out->length - 1] == '{' ? "\"variations\":[["
                                                    : ",\"variations\":[[");
    outer->tally[LISTS_VARIATIONS] = true;
    if (!lx_walk_enter(walk, first))
        return false;
    walk->line->tally[SECTION] = AT_START;
    walk->line->tally[LISTS_VARIATIONS] = false;
    return true;
}

static void close_line(lx_walk *walk, const lx_forms *forms, lx_buffer *out)
{
    lx_line *line = walk->line;
    if (!line->ending)
        put_step(walk, forms, 0, LX_ENDING, out);
    close_variations(line, out);
    lx_put(out, line->depth ? "}]" : after_moves[line->tally[SECTION]]);
    if (!line->depth && forms->tells_ending && line->tally[SECTION] != IN_ENDING)
        lx_put(out, ",\"ending\":null");
}

static void put_lines(lx_walk *walk, const lx_forms *forms, lx_buffer *out)
{
    if (forms->skips_first_step && forms->skips_first_step(walk->record))
        lx_walk_next(walk);
    do {
        for (ludex_node item; (item = lx_walk_next(walk)) && !out->failed;) {
            lx_part part = lx_part_of(walk->record, item);
            if (item == walk->line->step)
                put_step(walk, forms, item, part, out);
            else if (part == LX_VARIATION && !enter_variation(walk, item, out))
                return;
        }
        close_line(walk, forms, out);
    } while (lx_walk_leave(walk));
}

/* ---- The game ---- */

/* For each tag, the one whose value stands in its place: itself, the last of its name, or none. */
static lx_tag **move_repeats_forward(ludex_record *record, lx_tag *tags, size_t count)
{
    lx_tag **shown = (lx_tag **)lx_take_zeroed(record, count, sizeof(lx_tag *));
    const ludex_allocator in_record = lx_record_allocator(record);
    lx_map firsts = {0};
    for (size_t i = 0, *first;
         shown && i < count && (first = lx_map_number(&firsts, &in_record, tags[i].name)); i++) {
        *first = *first ? *first : i + 1;
        shown[*first - 1] = &tags[i];
    }
    return shown;
}

static void put_tags(ludex_record *record, const lx_forms *forms, lx_buffer *out)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    lx_tag **shown = forms->tag_keeps_first_place ? move_repeats_forward(record, tags, count) : NULL;
    lx_put(out, "{\"tags\":{");
    for (size_t i = 0, written = 0; i < count; i++) {
        lx_tag *tag = shown ? shown[i] : &tags[i];
        if (!tag || tag->replaced)
            continue;
        lx_put_bytes(out, ",", written++ > 0);
        lx_put_json(out, tag->name);
        lx_put_char(out, ':');
        lx_put_json(out, lx_tag_value(record, tag));
    }
    lx_put_char(out, '}');
}

/* An object has a name only once, so a game that repeats one lists all its tags as well. */
static void put_all_tags(ludex_record *record, lx_buffer *out)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    bool repeats = false, started = false;
    for (size_t i = 0; i < count; i++)
        repeats |= tags[i].replaced;
    for (size_t i = 0; repeats && i < count; i++) {
        start_list_item(out, "all_tags", &started);
        lx_put_char(out, '[');
        lx_put_json(out, tags[i].name);
        lx_put_char(out, ',');
        lx_put_json(out, lx_tag_value(record, &tags[i]));
        lx_put_char(out, ']');
    }
    lx_put_bytes(out, "]", started);
}

static void put_counts(ludex_record *record, const lx_forms *forms, lx_buffer *out)
{
    uint64_t ply = lx_ply(record);
    lx_put(out, ",\"result\":\"");
    lx_put(out, lx_result_text(lx_result_of(record)));
    lx_put(out, "\",\"ply\":");
    lx_put_number(out, ply);
    if (forms->counts_ply_only)
        return;
    put_thousandths(out, ",\"moves\":", (int64_t)ply * GAMES_UNIT / 2);
    lx_put(out, ",\"positions\":");
    lx_put_number(out, ply + 1);
}

void lx_write_game_value(ludex_record *record, lx_buffer *out)
{
    const lx_forms *forms = games_forms_of(record);
    void (*put_members)(ludex_record *, lx_value_place, lx_buffer *) =
        forms->put_members ? forms->put_members : put_usual_members;
    lx_walk walk;
    /* Playing a move would take the setups after it out of the walk. */
    if (!lx_walk_begin(&walk, record,
                       LX_WITH_VARIATIONS | (record->notation->game->set_up ? LX_NO_POSITIONS : 0)))
        return;
    put_tags(record, forms, out);
    if (!forms->tag_keeps_first_place)
        put_all_tags(record, out);
    put_members(record, LX_AFTER_TAGS, out);
    put_counts(record, forms, out);
    put_members(record, LX_BEFORE_MOVES, out);
    put_lines(&walk, forms, out);
    if (walk.game->variations == LX_NESTED) {
        ludex_node after =
            walk.outline->line == record->root ? walk.line->ending : lx_at(record, walk.outline->line)->next;
        lx_put_remarks(record, out, "comments_after", LX_COMMENT, false, (lx_remarks){record, after, 0, true},
                       lx_remarks_from(record, 0));
        put_layout(record, "written_after", after, 0, NULL, out);
    }
    lx_put_char(out, '}');
}
