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

/* A leaf whose text is that of a JSON value. */
static lx_phrase draft_leaf(kifu_draft *draft, ludex_node node, uint32_t kind, uint32_t value)
{
    ludex_text text = lx_json_line(draft->json, node);
    kifu_origin origin = {(uint32_t)draft->text.length, node};
    lx_put_bytes(&draft->origins, &origin, sizeof origin);
    lx_put_text(&draft->text, text);
    lx_put_char(&draft->text, '\n');
    return lx_leaf(draft->game, kind, origin.offset, origin.offset + (uint32_t)text.length, value);
}

static void append_phrase(kifu_draft *draft, lx_phrase *list, lx_phrase more)
{
    *list = lx_join(draft->game, *list, more);
}

static void draft_texts(kifu_draft *draft, lx_phrase *list, ludex_node owner, const char *name, uint32_t kind)
{
    LX_FOR_CHILDREN (node, draft->json, lx_json_find(draft->json, owner, name, LX_JSON_ARRAY))
        append_phrase(draft, list,
                      draft_leaf(draft, lx_json_expect(draft->json, node, LX_JSON_STRING), kind, 0));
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
    return draft_leaf(draft, name, KIFU_ENDING, kifu_ending_bits(reason, outcomes[result]));
}

/* A move or an ending, with its notes. */
static void draft_step(lx_building *building, ludex_node play, lx_part part)
{
    kifu_draft *draft = (kifu_draft *)building;
    ludex_record *json = draft->json;
    lx_phrase *line = &draft->line;
    draft_texts(draft, line, play, "comments_before", KIFU_COMMENT);
    draft_texts(draft, line, play, "bookmarks_before", KIFU_BOOKMARK);
    /* The reason is null where an ending only holds variations, but it must be there. */
    bool has_reason = lx_json_member(json, play, "reason");
    if (part == LX_ENDING && !has_reason)
        lx_json_need(json, play, "reason", LX_JSON_STRING);
    bool ends = part == LX_ENDING || (part == LX_OTHER && has_reason && !lx_at(json, play)->next);
    append_phrase(draft, line,
                  ends ? draft_ending(draft, play)
                       : draft_move(draft, lx_json_need(json, play, "usi", LX_JSON_STRING)));
    ludex_node elapsed = lx_json_find(json, play, "elapsed", LX_JSON_NUMBER);
    int64_t milliseconds;
    if (elapsed && lx_read_decimal(lx_text(json, elapsed), &milliseconds) && milliseconds >= 0 &&
        milliseconds <= UINT32_MAX)
        append_phrase(draft, line, draft_leaf(draft, elapsed, KIFU_TIME, (uint32_t)milliseconds));
    else if (elapsed)
        lx_report_node(json, &lx_invalid_value, elapsed, "expected a number of seconds, from 0 to 4,294,967");
    draft_texts(draft, line, play, "comments", KIFU_COMMENT);
    draft_texts(draft, line, play, "bookmarks", KIFU_BOOKMARK);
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
    LX_FOR_CHILDREN (member, json, lx_json_find(json, value, "tags", LX_JSON_OBJECT)) {
        ludex_node name = lx_at(json, member)->child, text = lx_json_tag_value(json, member);
        bool is_handicap = lx_text_equal(lx_json_text(json, name), LX_TEXT("手合割"));
        append_phrase(draft, &items, draft_leaf(draft, name, KIFU_NAME, 0));
        append_phrase(draft, &items, draft_leaf(draft, text, is_handicap ? KIFU_HANDICAP : KIFU_VALUE, 0));
    }
    lx_phrase head = lx_wrap(draft->game, KIFU_HEAD, items);
    if (head.first && !start)
        draft->game->nodes[head.first].value = KIFU_MAY_NAME_START;
    return head;
}

static void draft_game(kifu_draft *draft, ludex_node value)
{
    draft->lines = draft_head(draft, value);
    draft_texts(draft, &draft->line, value, "comments", KIFU_COMMENT);
    draft_texts(draft, &draft->line, value, "bookmarks", KIFU_BOOKMARK);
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
