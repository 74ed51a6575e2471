/* The text of a game that is made from marks: from its tree with any edit applied, or from its JSON value. */
#include "marks/marks.h"

/* Adds a part in the first form that can hold its values. */
static bool add_part(marks_typesetter *type, lx_part part, bool closes, const ludex_text *values,
                     size_t count)
{
    size_t length = type->pieces.length;
    for (const lx_part_form *form = type->marks->forms; form->tokens; form++) {
        bool fits = form->part == part && form->closes == closes;
        size_t used = 0;
        for (const uint16_t *token = form->tokens; fits && *token; token++) {
            if (used < count && marks_has_value(type->marks, *token))
                fits = marks_add_valued(type, *token, values[used++]);
            else
                marks_add_sample(type, *token);
        }
        if (fits)
            return true;
        type->pieces.length = length;
    }
    return false;
}

static bool add_result(marks_typesetter *type, lx_result result)
{
    ludex_text text = lx_text_of(lx_result_text(result));
    return add_part(type, LX_ENDING, false, &text, 1) || result == LX_UNFINISHED;
}

static bool add_glyph(marks_typesetter *type, ludex_text number)
{
    static const char *const signs[] = {"!", "?", "!!", "??", "!?", "?!"};
    int sign = lx_find_choice("1|2|3|4|5|6", number);
    return add_part(type, LX_GLYPH, false, &number, 1) ||
           (sign >= 0 && add_part(type, LX_GLYPH, false, (ludex_text[]){lx_text_of(signs[sign])}, 1));
}

/* For the move after that many, if it is the first side's and the notation has numbers. */
static void add_number(marks_typesetter *type, uint64_t ply)
{
    const lx_marks *marks = type->marks;
    lx_buffer *text = &type->record->scratch;
    for (const lx_spelling *each = marks->spellings;
         ply % 2 == 0 && each < marks->spellings + marks->spelling_count; each++) {
        if (each->numbering) {
            lx_buffer_clear(text);
            lx_put_format(text, "%u%s", (unsigned)(ply / 2 + 1), each->numbering);
            marks_add_scanned(type, (ludex_text){text->data, text->length});
            return;
        }
    }
}

static bool add_move(marks_typesetter *type, ludex_text text)
{
    bool is_token = marks_find_form(type->marks, LX_MOVE, false);
    return text.length &&
           (is_token ? add_part(type, LX_MOVE, false, &text, 1) : marks_add_scanned(type, text));
}

/* ---- From a tree ---- */

typedef struct game_writer {
    marks_typesetter type;
    const lx_edit *edit;
    bool has_tags, has_result;
} game_writer;

static void add_tag(game_writer *writer, ludex_text name, ludex_text value)
{
    ludex_record *record = writer->type.record;
    if (!add_part(&writer->type, LX_TAG, false, (ludex_text[]){name, value}, 2))
        lx_report_span(record, &lx_cannot_express, 0, 0, "%s cannot hold the tag %s with this value",
                       record->notation->name, lx_excerpt(record, name));
}

static void add_tags(game_writer *writer)
{
    ludex_record *record = writer->type.record;
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    for (size_t i = 0; i < count && !writer->has_tags; i++)
        add_tag(writer, tags[i].name, lx_tag_value(record, &tags[i]));
    if (writer->edit->changes_result && count && !writer->has_tags)
        add_tag(writer, LX_TEXT("Result"), lx_text_of(lx_result_text(writer->edit->result)));
    writer->has_tags = true;
}

static void add_ending(game_writer *writer)
{
    ludex_record *record = writer->type.record;
    bool is_stated = marks_find_form(writer->type.marks, LX_ENDING, false) || writer->edit->chooses_result;
    if (is_stated && !add_result(&writer->type, lx_result_of(record)) && writer->edit->changes_result &&
        !marks_find_form(writer->type.marks, LX_TAG, false))
        lx_report_span(record, &lx_cannot_express, 0, 0, "%s cannot hold this result",
                       record->notation->name);
    writer->has_result = true;
}

static void add_new_node(marks_typesetter *type, ludex_node node, lx_part part)
{
    ludex_record *record = type->record;
    char digits[LX_NUMBER_ROOM];
    ludex_text text = lx_text(record, node),
               number = {digits, (size_t)(lx_digits(digits, lx_at(record, node)->value) - digits)};
    if (!(part == LX_MOVE    ? add_move(type, text)
          : part == LX_GLYPH ? add_glyph(type, number)
                             : add_part(type, part, false, &text, part != LX_VARIATION)))
        lx_report_span(record, &lx_cannot_express, 0, 0, "%s cannot hold %s here", record->notation->name,
                       lx_excerpt(record, part == LX_GLYPH ? number : text));
}

/* In a game that was rearranged, numbers and brackets are written anew. */
static bool is_left_out(const game_writer *writer, ludex_node item, lx_part part)
{
    const ludex_record *record = writer->type.record;
    if (part == LX_OTHER)
        return lx_is_rearranged(record) && !marks_has_value(writer->type.marks, lx_at(record, item)->kind);
    return (part == LX_COMMENT && writer->edit->strip & LX_STRIP_COMMENTS) ||
           (part == LX_GLYPH && writer->edit->strip & LX_STRIP_GLYPHS) ||
           (part < LX_BOOKMARK && lx_is_replaced(record, item, part));
}

static void add_item(game_writer *writer, lx_walk *walk, ludex_node item)
{
    ludex_record *record = walk->record;
    lx_part part = lx_part_of(record, item);
    if (part == LX_MOVE && lx_is_rearranged(record))
        add_number(&writer->type, walk->line->ply);
    if (lx_is_added(record, item))
        add_new_node(&writer->type, item, part);
    if (part == LX_TAG) {
        add_tags(writer);
        lx_walk_next(walk);
    } else if (part == LX_VARIATION) {
        lx_walk_enter(walk, lx_at(record, item)->child);
    } else if (part == LX_ENDING && writer->edit->changes_result && !walk->line->depth) {
        add_ending(writer);
    } else if (!lx_is_added(record, item) && !is_left_out(writer, item, part)) {
        marks_add_leaves(&writer->type, item, part == LX_OTHER);
        writer->has_result |= part == LX_ENDING;
    }
    if (part == LX_MOVE)
        lx_pass_turn(walk->line, walk->line->turn);
}

/* A move's number goes with the move that an edit has cut off. */
static void end_cut_line(marks_typesetter *type, const lx_line *line)
{
    for (size_t count; (count = marks_piece_count(type)) && marks_piece_at(type, count - 1)->is_loose &&
                       type->marks->symbols[marks_piece_at(type, count - 1)->token].shape == LX_SILENT;)
        type->pieces.length -= sizeof(marks_piece);
    if (line->depth)
        add_part(type, LX_VARIATION, true, NULL, 0);
}

void lx_write_marked_game(ludex_record *record, lx_buffer *out)
{
    game_writer writer = {.edit = lx_edit_of(record)};
    lx_walk walk;
    marks_begin_text(&writer.type, record, record->notation->marks);
    if (!lx_walk_begin(&walk, record, LX_WITH_VARIATIONS | LX_NO_POSITIONS))
        return;
    if (!lx_find_item(record, walk.line->first, LX_TAG))
        add_tags(&writer);
    do {
        for (ludex_node item; (item = lx_walk_next(&walk));)
            add_item(&writer, &walk, item);
        if (walk.line->next || (walk.line->depth && lx_is_rearranged(record)))
            end_cut_line(&writer.type, walk.line);
    } while (lx_walk_leave(&walk));
    add_tags(&writer);
    /* Without its result, a game could run into the next. */
    if (!writer.has_result && (writer.edit->changes_result || writer.type.marks->starts))
        add_ending(&writer);
    if (record->outline->edit && !marks_mend(&writer.type) && !record->out_of_memory)
        lx_report_span(record, &lx_cannot_express, 0, 0, "what the edit leaves is no record of %s",
                       record->notation->name);
    marks_finish_text(&writer.type, out);
}

/* ---- From JSON ---- */

typedef struct game_builder {
    lx_building building;
    marks_typesetter type;
    uint32_t setups; /* Of the main line so far. They are steps, but no moves. */
} game_builder;

static void refuse_value(marks_typesetter *type, ludex_node node, const char *part)
{
    ludex_record *json = type->record;
    if (node)
        lx_report_node(json, &lx_invalid_value, node, "%s is not one %s of %s",
                       lx_excerpt(json, lx_text(json, node)), part, lx_json_target(json)->name);
}

static void build_part(marks_typesetter *type, ludex_node node, lx_part part, const char *name)
{
    ludex_text text = lx_json_text(type->record, type->origin = node);
    if (node && !(part == LX_GLYPH ? add_glyph(type, text) : add_part(type, part, false, &text, 1)))
        refuse_value(type, node, name);
}

static void build_remarks(marks_typesetter *type, ludex_node owner, const char *glyphs, const char *comments)
{
    ludex_record *json = type->record;
    LX_FOR_CHILDREN (glyph, json, lx_json_find(json, owner, glyphs, LX_JSON_ARRAY))
        build_part(type, lx_json_expect(json, glyph, LX_JSON_NUMBER), LX_GLYPH, "glyph");
    LX_FOR_CHILDREN (comment, json, lx_json_find(json, owner, comments, LX_JSON_ARRAY))
        build_part(type, lx_json_expect(json, comment, LX_JSON_STRING), LX_COMMENT, "comment");
}

static void build_step(lx_building *building, ludex_node step, lx_part part)
{
    game_builder *builder = (game_builder *)building;
    marks_typesetter *type = &builder->type;
    ludex_record *json = building->json;
    ludex_node setup = part == LX_MOVE ? 0 : lx_json_find(json, step, "setup", LX_JSON_STRING);
    build_remarks(type, step, "nags_before", "comments_before");
    if (setup) {
        build_part(type, setup, LX_SETUP, "setup");
        builder->setups += !building->in_variation;
    } else {
        ludex_node move = type->origin = lx_json_need(json, step, "san", LX_JSON_STRING);
        add_number(type, building->ply - builder->setups);
        if (!add_move(type, lx_json_text(json, move)))
            refuse_value(type, move, "move");
    }
    build_remarks(type, step, "nags", "comments");
}

static void open_variation(lx_building *building, ludex_node variation)
{
    marks_typesetter *type = &((game_builder *)building)->type;
    type->origin = variation;
    if (!add_part(type, LX_VARIATION, false, NULL, 0))
        refuse_value(type, variation, "variation");
}

static void close_line(lx_building *building)
{
    if (building->in_variation)
        add_part(&((game_builder *)building)->type, LX_VARIATION, true, NULL, 0);
}

void lx_build_marked_game(ludex_record *json, ludex_node value, lx_buffer *out)
{
    game_builder builder = {.building = {.json = json,
                                         .has_setups = true,
                                         .put_step = build_step,
                                         .open_line = open_variation,
                                         .close_line = close_line}};
    marks_typesetter *type = &builder.type;
    marks_begin_text(type, json, lx_json_target(json)->marks);
    for (const lx_json_tag *tag = lx_json_tags(json, value); tag->name; tag++) {
        ludex_text texts[] = {lx_json_text(json, tag->name), lx_json_text(json, tag->value)};
        type->origin = tag->value;
        if (!add_part(type, LX_TAG, false, texts, 2))
            lx_report_span(json, &lx_invalid_value, lx_at(json, tag->name)->start,
                           lx_at(json, tag->value)->end, "the tag %s cannot be written in %s with this value",
                           lx_excerpt(json, texts[0]), lx_json_target(json)->name);
    }
    build_remarks(type, value, "nags", "comments");
    lx_build_lines(&builder.building, value);
    ludex_node result = type->origin = lx_json_find(json, value, "result", LX_JSON_STRING);
    lx_result meant = (lx_result)lx_json_choice(json, result, "*|1-0|0-1|1/2-1/2|0-0");
    if (marks_find_form(type->marks, LX_ENDING, false) && !add_result(type, meant))
        refuse_value(type, result, "result");
    build_remarks(type, value, "nags_after", "comments_after");
    /* What cannot be mended is refused when the text is parsed. */
    marks_mend(type);
    marks_finish_text(type, out);
}
