/* From the JSON value of a game back to text. A move's spelling depends on the position, so this makes a tree
 * from the JSON, plays it, and has the notation's own writer write it. */
#include "notations/kifu/kifu.h"

/* The draft's text from `offset` on came from this node of the JSON. */
typedef struct kifu_origin {
    uint32_t offset;
    ludex_node node;
} kifu_origin;

/* A variation that is yet to be added, and the number of its first move. */
typedef struct kifu_branch {
    ludex_node node;
    uint32_t number;
} kifu_branch;

typedef struct kifu_draft {
    ludex_record *json;
    ludex_record *game;
    lx_buffer text, origins, branches;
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

static void queue_variation(kifu_draft *draft, ludex_node variation, uint32_t number)
{
    if (variation)
        lx_put_bytes(&draft->branches, &(kifu_branch){variation, number}, sizeof(kifu_branch));
}

/* A move or an ending, with its notes. Its variations come after the line. */
static void draft_play(kifu_draft *draft, lx_phrase *line, ludex_node play, uint32_t number, bool may_end)
{
    ludex_record *json = draft->json;
    draft_texts(draft, line, play, "comments_before", KIFU_COMMENT);
    draft_texts(draft, line, play, "bookmarks_before", KIFU_BOOKMARK);
    bool ends = may_end && lx_json_member(json, play, "reason");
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
    queue_variation(draft, lx_at(json, lx_json_find(json, play, "variations", LX_JSON_ARRAY))->child, number);
}

/* In the order of KIF, which the validator expects: the latest variation first. */
static void draft_variations(kifu_draft *draft, lx_phrase *game)
{
    ludex_record *json = draft->json;
    while (draft->branches.length && !lx_error(json)) {
        kifu_branch branch;
        draft->branches.length -= sizeof branch;
        memcpy(&branch, draft->branches.data + draft->branches.length, sizeof branch);
        queue_variation(draft, lx_at(json, branch.node)->next, branch.number);
        lx_phrase line = LX_NOTHING, start = draft_leaf(draft, 0, KIFU_BRANCH, branch.number);
        LX_FOR_CHILDREN (play, json, lx_json_expect(json, branch.node, LX_JSON_ARRAY))
            draft_play(draft, &line, play, branch.number++, !lx_at(json, play)->next);
        append_phrase(draft, &start, lx_wrap(draft->game, KIFU_LINE, line));
        append_phrase(draft, game, lx_wrap(draft->game, KIFU_VARIATION, start));
    }
}

/* Points the draft's record at the text so far. False without memory. */
static bool attach_draft_text(kifu_draft *draft)
{
    lx_put_char(&draft->text, '\n');
    draft->game->text = (const uint8_t *)draft->text.data;
    draft->game->length = (uint32_t)draft->text.length;
    draft->game->out_of_memory |= draft->text.failed || draft->origins.failed || draft->branches.failed;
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
        ludex_node name = lx_at(json, member)->child, text = lx_at(json, name)->next;
        bool is_handicap = lx_text_equal(lx_json_text(json, name), LX_TEXT("手合割"));
        if (lx_at(json, text)->kind != LX_JSON_NUMBER)
            lx_json_expect(json, text, LX_JSON_STRING);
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
    ludex_record *json = draft->json;
    lx_phrase game = draft_head(draft, value), line = LX_NOTHING;
    draft_texts(draft, &line, value, "comments", KIFU_COMMENT);
    draft_texts(draft, &line, value, "bookmarks", KIFU_BOOKMARK);
    uint32_t number = 1;
    LX_FOR_CHILDREN (play, json, lx_json_need(json, value, "mainline", LX_JSON_ARRAY))
        draft_play(draft, &line, play, number++, false);
    ludex_node ending = lx_json_find(json, value, "ending", LX_JSON_OBJECT);
    /* The reason is null where an ending only holds variations, but it must be there. */
    if (ending &&
        (lx_json_member(json, ending, "reason") || lx_json_need(json, ending, "reason", LX_JSON_STRING)))
        draft_play(draft, &line, ending, number, true);
    append_phrase(draft, &game, lx_wrap(draft->game, KIFU_LINE, line));
    draft_variations(draft, &game);
    lx_root(draft->game, KIFU_GAME, game);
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
    if (attach_draft_text(draft) && !lx_error(json) && !lx_error(game))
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
    kifu_draft draft = {.json = json, .text = empty, .origins = empty, .branches = empty};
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
    lx_buffer_free(&draft.branches);
}
