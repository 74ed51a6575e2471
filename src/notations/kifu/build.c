/* From the JSON value of a game back to text. A move's spelling depends on the position, so this makes a tree
 * from the JSON, plays it, and has the notation's own writer write it. */
#include "notations/kifu/kifu.h"

/* The draft's text from `offset` on came from this node of the JSON. */
typedef struct kifu_origin {
    uint32_t offset;
    ludex_node node;
} kifu_origin;

typedef struct kifu_draft {
    lx_building building;
    ludex_record *json;
    ludex_record *game;
    lx_buffer text, origins;
    lx_phrase lines, branch, line; /* The head and the lines so far; and what the open line has. */
} kifu_draft;

/* A leaf whose text is that of a JSON value, after its first `skipped` bytes. */
static lx_phrase draft_rest(kifu_draft *draft, ludex_node node, size_t skipped, uint32_t kind, uint32_t value)
{
    ludex_text text = lx_json_line(draft->json, node);
    kifu_origin origin = {(uint32_t)draft->text.length, node};
    lx_put_bytes(&draft->origins, &origin, sizeof origin);
    lx_put_text(&draft->text, text);
    lx_put_char(&draft->text, '\n');
    return lx_leaf(draft->game, kind, origin.offset + (uint32_t)skipped,
                   origin.offset + (uint32_t)text.length, value);
}

static lx_phrase draft_leaf(kifu_draft *draft, ludex_node node, uint32_t kind, uint32_t value)
{
    return draft_rest(draft, node, 0, kind, value);
}

static void append_phrase(kifu_draft *draft, lx_phrase *list, lx_phrase more)
{
    *list = lx_join(draft->game, *list, more);
}

/* Drafts the string at *next, if there is one, and moves on to its sibling. */
static void draft_text(kifu_draft *draft, lx_phrase *list, ludex_node *next, uint32_t kind, uint32_t value)
{
    if (*next)
        append_phrase(draft, list,
                      draft_leaf(draft, lx_json_expect(draft->json, *next, LX_JSON_STRING), kind, value));
    *next = lx_at(draft->json, *next)->next;
}

/* The comments and the bookmarks, in the order of the list of notes as far as that goes. */
static lx_phrase draft_notes(kifu_draft *draft, ludex_node owner, const char *const names[3],
                             bool *has_asides)
{
    ludex_record *json = draft->json;
    lx_phrase notes = LX_NOTHING;
    ludex_node comment = lx_at(json, lx_json_find(json, owner, names[0], LX_JSON_ARRAY))->child,
               bookmark = lx_at(json, lx_json_find(json, owner, names[1], LX_JSON_ARRAY))->child;
    LX_FOR_CHILDREN (note, json, lx_json_find(json, owner, names[2], LX_JSON_ARRAY)) {
        if (lx_text_starts_with(lx_json_text(json, lx_json_expect(json, note, LX_JSON_STRING)), "#")) {
            append_phrase(draft, &notes, draft_rest(draft, note, 1, KIFU_ASIDE, 0));
            *has_asides = true;
            continue;
        }
        unsigned sign = lx_json_choice(json, note, "*|'|&");
        if (sign == 2)
            draft_text(draft, &notes, &bookmark, KIFU_BOOKMARK, 0);
        else
            draft_text(draft, &notes, &comment, KIFU_COMMENT, sign ? KIFU_PLAIN : KIFU_SHOWN);
    }
    while (comment)
        draft_text(draft, &notes, &comment, KIFU_COMMENT, KIFU_SHOWN);
    while (bookmark)
        draft_text(draft, &notes, &bookmark, KIFU_BOOKMARK, 0);
    return notes;
}

static lx_phrase draft_time(kifu_draft *draft, ludex_node play, const char *name, uint32_t kind)
{
    ludex_node time = lx_json_find(draft->json, play, name, LX_JSON_NUMBER);
    int64_t milliseconds;
    if (time && lx_read_decimal(lx_text(draft->json, time), &milliseconds) && milliseconds >= 0 &&
        milliseconds <= UINT32_MAX)
        return draft_leaf(draft, time, kind, (uint32_t)milliseconds);
    if (time)
        lx_report_node(draft->json, &lx_invalid_value, time,
                       "expected a number of seconds, from 0 to 4,294,967");
    return LX_NOTHING;
}

static lx_phrase draft_move(kifu_draft *draft, ludex_node usi)
{
    shogi_written move = {0};
    if (usi && !kifu_read_coordinates(lx_json_text(draft->json, usi), &move))
        lx_report_node(draft->json, &lx_invalid_value, usi, "expected a move such as 7g7f, 8h2b+ or P*5e");
    return draft_leaf(draft, usi, KIFU_MOVE, kifu_move_bits(move));
}

static lx_phrase draft_ending(kifu_draft *draft, ludex_node play)
{
    static const kifu_outcome outcomes[] = {KIFU_AS_USUAL, KIFU_BLACK_WINS, KIFU_WHITE_WINS, KIFU_DRAWN};
    ludex_node name = lx_json_find(draft->json, play, "reason", LX_JSON_STRING);
    if (!name)
        return LX_NOTHING;
    kifu_reason reason = kifu_reason_named(lx_json_text(draft->json, name));
    if (!reason)
        lx_report_node(draft->json, &lx_invalid_value, name, "expected a reason such as \"resignation\"");
    unsigned result = lx_json_choice(draft->json, lx_json_find(draft->json, play, "result", LX_JSON_STRING),
                                     "*|1-0|0-1|1/2-1/2");
    ludex_node word =
        reason == KIFU_UNEXPLAINED ? lx_json_find(draft->json, play, "word", LX_JSON_STRING) : 0;
    kifu_value value = {.bits = kifu_ending_bits(reason, outcomes[result])};
    value.verdict.says_more = word != 0;
    return draft_leaf(draft, word ? word : name, KIFU_ENDING, value.bits);
}

/* The words of a まで line, which are kept and not read again. */
static lx_phrase draft_summary(kifu_draft *draft, ludex_node play)
{
    ludex_node words = lx_json_find(draft->json, play, "summary", LX_JSON_STRING);
    if (words && !lx_text_starts_with(lx_json_text(draft->json, words), "まで"))
        lx_report_node(draft->json, &lx_invalid_value, words, "expected a line that starts with まで");
    return words ? draft_leaf(draft, words, KIFU_SUMMARY, kifu_unknown_ending_bits()) : LX_NOTHING;
}

/* A move or an ending, with its notes. */
static void draft_step(lx_building *building, ludex_node play, lx_part part)
{
    kifu_draft *draft = (kifu_draft *)building;
    ludex_record *json = draft->json;
    lx_phrase *line = &draft->line;
    append_phrase(draft, line, draft_notes(draft, play, kifu_note_names[true], &(bool){false}));
    /* The reason is null where an ending only holds variations, but it must be there. */
    bool has_reason = lx_json_member(json, play, "reason");
    if (part == LX_ENDING && !has_reason)
        lx_json_need(json, play, "reason", LX_JSON_STRING);
    bool ends = part == LX_ENDING || (part == LX_OTHER && has_reason && !lx_at(json, play)->next);
    append_phrase(draft, line,
                  ends ? draft_ending(draft, play)
                       : draft_move(draft, lx_json_need(json, play, "usi", LX_JSON_STRING)));
    append_phrase(draft, line, draft_time(draft, play, "elapsed", KIFU_TIME));
    append_phrase(draft, line, draft_time(draft, play, "total", KIFU_TOTAL));
    append_phrase(draft, line, draft_notes(draft, play, kifu_note_names[false], &(bool){false}));
    if (ends)
        append_phrase(draft, line, draft_summary(draft, play));
}

static void open_line(lx_building *building, LX_UNUSED ludex_node variation)
{
    kifu_draft *draft = (kifu_draft *)building;
    draft->branch = draft_leaf(draft, 0, KIFU_BRANCH, building->ply + 1);
}

static void close_line(lx_building *building)
{
    kifu_draft *draft = (kifu_draft *)building;
    lx_phrase line = lx_wrap(draft->game, KIFU_LINE, draft->line);
    if (building->in_variation)
        line = lx_wrap(draft->game, KIFU_VARIATION, lx_join(draft->game, draft->branch, line));
    append_phrase(draft, &draft->lines, line);
    draft->line = LX_NOTHING;
}

/* Points the draft's record at the text so far. False without memory. */
static bool attach_draft_text(kifu_draft *draft)
{
    lx_put_char(&draft->text, '\n');
    draft->game->text = (const uint8_t *)draft->text.data;
    draft->game->length = (uint32_t)draft->text.length;
    draft->game->out_of_memory |= draft->text.failed || draft->origins.failed;
    return !draft->game->out_of_memory;
}

static lx_phrase draft_head(kifu_draft *draft, ludex_node value)
{
    ludex_record *json = draft->json;
    ludex_node start = lx_json_find(json, value, "start", LX_JSON_STRING);
    lx_phrase items = start ? draft_leaf(draft, start, KIFU_VALUE, 0) : LX_NOTHING;
    if (start && attach_draft_text(draft))
        items.first = items.last = lx_parse_span(draft->game, &sfen_grammar, items.start, items.end);
    for (const lx_json_tag *tag = lx_json_tags(json, value); tag->name; tag++) {
        bool is_handicap = lx_text_equal(lx_json_text(json, tag->name), LX_TEXT("手合割"));
        append_phrase(draft, &items, draft_leaf(draft, tag->name, KIFU_NAME, 0));
        append_phrase(draft, &items,
                      draft_leaf(draft, tag->value, is_handicap ? KIFU_HANDICAP : KIFU_VALUE, 0));
    }
    /* The lines that programs ignore belong to the head, and the notes around them keep their order. */
    bool has_asides = false;
    lx_phrase notes = draft_notes(draft, value, kifu_note_names[false], &has_asides);
    append_phrase(draft, has_asides ? &items : &draft->line, notes);
    lx_phrase head = lx_wrap(draft->game, KIFU_HEAD, items);
    if (head.first && !start)
        draft->game->nodes[head.first].value = KIFU_MAY_NAME_START;
    return head;
}

static void draft_game(kifu_draft *draft, ludex_node value)
{
    draft->lines = draft_head(draft, value);
    draft->building = (lx_building){.json = draft->json,
                                    .line_by_line = true,
                                    .has_ending = true,
                                    .put_step = draft_step,
                                    .open_line = open_line,
                                    .close_line = close_line};
    lx_build_lines(&draft->building, value);
    lx_root(draft->game, KIFU_GAME, draft->lines);
}

/* Gives the draft's error again, at the place in the JSON that it came from. */
static void pass_on_error(kifu_draft *draft, ludex_node value)
{
    const lx_report *error = lx_error(draft->game);
    for (size_t i = 0; i < draft->origins.length; i += sizeof(kifu_origin)) {
        kifu_origin origin;
        memcpy(&origin, draft->origins.data + i, sizeof origin);
        if (origin.node && origin.offset <= error->start && error->end)
            value = origin.node;
    }
    lx_report_node(draft->json, error->code, value, "%s", error->message);
}

static void write_draft(kifu_draft *draft, ludex_node value, lx_buffer *out)
{
    ludex_record *json = draft->json, *game = draft->game;
    lx_record_reset(game, (const uint8_t *)"", 0);
    draft_game(draft, value);
    if (attach_draft_text(draft) && !lx_error(json) && !lx_error(game) && game->root)
        game->notation->validate(game);
    lx_json_mark(json, value, out);
    if (!game->out_of_memory && !lx_error(json) && !lx_error(game))
        game->notation->write_canonical(game, out);
    if (!game->out_of_memory && !lx_error(json) && lx_error(game))
        pass_on_error(draft, value);
    json->advice = game->advice;
}

void kifu_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    lx_buffer empty = {.allocator = json->allocator};
    kifu_draft draft = {.json = json, .text = empty, .origins = empty};
    ludex_parser *parser;
    /* A parser hands out its record only from a parse, so it is given an empty text. */
    if (ludex_parser_new(&parser, lx_json_target(json), json->allocator) == LUDEX_OK)
        ludex_parse(parser, "", 0, &draft.game);
    if (draft.game)
        write_draft(&draft, value, out);
    json->out_of_memory |= !draft.game || draft.game->out_of_memory;
    ludex_parser_free(parser);
    lx_buffer_free(&draft.text);
    lx_buffer_free(&draft.origins);
}
