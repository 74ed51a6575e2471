/* The reverse of parsing. A builder's own record is a JSON value. To validate it is to let the notation write
 * it as text, and to parse and validate that text in a second record, the target. */
#include "core/parser.h"
#include "json_grammar.h"

/* Where a part of the built text came from. It runs up to the next one. */
typedef struct origin {
    uint32_t start;
    ludex_node node;
    bool needs_leaf; /* The text up to `end` must lie in a leaf of this kind, which is not found yet. */
    uint32_t end, kind;
} origin;

/* The JSON record's analysis, in the order of the built text. */
typedef struct origin_list {
    origin *items;
    size_t count, capacity;
} origin_list;

static void add_origin(ludex_record *json, origin added)
{
    origin_list *list = json->analysis;
    if (list->count == list->capacity) {
        origin *items = lx_double(json, list->items, list->count, sizeof *items);
        if (!items)
            return;
        *list = (origin_list){items, list->count, 2 * list->count};
    }
    list->items[list->count++] = added;
}

const ludex_notation *lx_json_target(const ludex_record *json)
{
    return json->parser->target->notation;
}

void lx_json_mark(ludex_record *json, ludex_node node, lx_buffer *out)
{
    if (node)
        add_origin(json, (origin){.start = (uint32_t)out->length, .node = node});
}

void lx_json_put_leaf(ludex_record *json, ludex_node node, uint32_t kind, lx_buffer *out)
{
    if (!node)
        return;
    ludex_text text = lx_json_text(json, node);
    add_origin(json,
               (origin){(uint32_t)out->length, node, true, (uint32_t)(out->length + text.length), kind});
    lx_put_text(out, text);
}

void lx_json_put_rank(ludex_record *json, ludex_node rank, uint32_t piece_kind, uint64_t promoted,
                      lx_buffer *out)
{
    uint32_t empties = 0;
    lx_json_mark(json, rank, out);
    LX_FOR_CHILDREN (cell, json, lx_json_expect(json, rank, LX_JSON_ARRAY)) {
        if (lx_at(json, cell)->kind != LX_JSON_NULL) {
            lx_json_put_leaf(json, lx_json_expect(json, cell, LX_JSON_STRING), piece_kind, out);
            lx_put_repeated(out, '~', promoted & 1);
            empties = 0;
        } else if (lx_at(json, lx_at(json, cell)->next)->kind == LX_JSON_NULL) {
            empties++;
        } else {
            lx_put_number(out, empties + 1);
        }
        promoted >>= 1;
    }
}

/* The number of origins that start before an offset. */
static size_t count_before(const origin_list *list, uint32_t offset)
{
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->items[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Each leaf answers for one origin at most, so that two strings cannot join into one token. */
static void check_leaves(ludex_record *json, const ludex_record *target)
{
    origin_list *list = json->analysis;
    origin *end = list->items + list->count;
    for (ludex_node node = 1; node < target->node_count; node++) {
        const lx_node *leaf = lx_at(target, node);
        origin *each = list->items + count_before(list, leaf->start);
        for (; !leaf->child && each < end && each->start <= leaf->end; each++) {
            /* An empty string needs a leaf that has begun before it, with a quote or the like. */
            bool holds = each->end <= leaf->end && each->end > leaf->start;
            if (each->needs_leaf && each->kind == leaf->kind && holds) {
                each->needs_leaf = false;
                break;
            }
        }
    }
    for (const origin *each = list->items; each < end && !lx_error(json); each++)
        if (each->needs_leaf)
            lx_report_node(json, &lx_invalid_value, each->node, "%s is not one %s",
                           lx_excerpt(json, lx_text(json, each->node)), target->notation->kinds[each->kind]);
}

/* The innermost value that holds all the text at fault. */
static const lx_node *find_culprit(const ludex_record *json, const lx_report *report)
{
    const origin_list *list = json->analysis;
    size_t index = count_before(list, report->start + 1) - 1;
    uint32_t end = lx_at(json, list->items[LX_MAX(count_before(list, report->end), index + 1) - 1].node)->end;
    while (index && lx_at(json, list->items[index].node)->end < end)
        index--;
    return lx_at(json, list->items[index].node);
}

static void copy_reports(ludex_record *json, const ludex_record *target)
{
    for (size_t i = 0; i < target->report_count; i++) {
        lx_report report = target->reports[i];
        const lx_node *culprit = find_culprit(json, &report);
        report.start = culprit->start;
        report.end = culprit->end;
        lx_add_report(json, report);
    }
}

/* A whole line from `ludex parse` has the value as one of its members. */
static ludex_node find_value(ludex_record *json)
{
    ludex_node whole = lx_at(json, json->root)->child;
    ludex_node value = lx_at(json, whole)->kind == LX_JSON_OBJECT ? lx_json_member(json, whole, "value") : 0;
    if (!value || !(lx_count_children(json, whole) == 1 || lx_json_member(json, whole, "ok") ||
                    lx_json_member(json, whole, "notation")))
        return whole;
    if (lx_at(json, value)->kind == LX_JSON_NULL)
        lx_report_node(json, &lx_invalid_value, value, "there is no value, because the record was invalid");
    return value;
}

static void read_built_text(ludex_record *json, ludex_record *target, ludex_text text)
{
    lx_record_reset(target, (const uint8_t *)text.data, text.length);
    /* The text counts as decoded, whatever encoding it may name. */
    target->encoding = "UTF-8";
    target->root = lx_parse_text(target);
    if (lx_conclude(target, false) == LUDEX_OK && !lx_error(target))
        check_leaves(json, target);
    if (!lx_error(json) && !target->out_of_memory) {
        lx_buffer_clear(&target->output);
        if (!lx_error(target))
            target->notation->write_canonical(target, &target->output);
        target->out_of_memory |= target->output.failed;
        copy_reports(json, target);
    }
    json->out_of_memory |= target->out_of_memory;
}

static void build_target(ludex_record *json)
{
    ludex_parser *parser = json->parser;
    ludex_node value = find_value(json);
    origin whole = {.node = value};
    origin_list list = {&whole, 1, 1};
    json->analysis = &list;
    lx_buffer_clear(&parser->built);
    if (!lx_error(json))
        parser->target->notation->build(json, value, &parser->built);
    ludex_text text;
    json->out_of_memory |= lx_buffer_finish(&parser->built, &text) != LUDEX_OK || text.length > INT32_MAX;
    if (!lx_error(json) && !json->out_of_memory)
        read_built_text(json, parser->target, text);
    json->analysis = NULL;
}

static void write_built_canonical(ludex_record *json, lx_buffer *out)
{
    lx_put_bytes(out, json->parser->target->output.data, json->parser->target->output.length);
}

/* A value goes on over several lines only as a pretty-printer lays it out. */
static bool starts_value(const lx_line_start *start)
{
    bool closes = *start->line.data == ']' || *start->line.data == '}';
    bool is_open = start->previous.length && strchr(",:[{", start->previous.data[start->previous.length - 1]);
    return !closes && !(start->indented && is_open);
}

static size_t find_value_start(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return lx_find_record_start(text, length, from, to, starts_value);
}

/* When the input pauses after a whole value, that need not wait for the next line. */
static size_t read_value(ludex_record *record, const lx_window *window)
{
    size_t length = record->length, consumed = lx_read_to_cut(record, window);
    if (consumed || !window->paused || !lx_is_line_end(record->text[length - 1]))
        return consumed;
    lx_parse_up_to(record, record->text + length);
    return record->root ? length : 0;
}

static const ludex_notation json_notation = {
    .name = "json",
    .kinds =
        (const char *const[]){"text", "object", "member", "array", "string", "number", "boolean", "null"},
    JSON_FROM_MARKS,
    .validate = build_target,
    .write_canonical = write_built_canonical,
    .framing = &(const lx_framing){.read = read_value, .cut = find_value_start, .resume = find_value_start},
};

ludex_status ludex_parser_new_builder(ludex_parser **parser, const ludex_notation *notation,
                                      const ludex_allocator *allocator)
{
    *parser = NULL;
    if (!notation || !notation->build)
        return notation ? LUDEX_UNSUPPORTED : LUDEX_BAD_ARGUMENT;
    return lx_parser_new(parser, &json_notation, notation, allocator);
}
