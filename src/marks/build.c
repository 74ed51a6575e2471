/* From the value of a notation that is no game back to its text. Each rule takes the alternative that fits
 * the value. */
#include "marks/marks.h"

/* A symbol that is yet to be written. For the rest of a list, it is the list's item and the next element. */
typedef struct build_task {
    uint16_t symbol;
    bool in_list, is_first;
    ludex_node value; /* 0 where there is none. */
} build_task;

typedef struct marks_builder {
    marks_typesetter type;
    lx_buffer tasks;
    const char *const *keys;
} marks_builder;

static void push_task(marks_builder *builder, build_task task)
{
    lx_put_bytes(&builder->tasks, &task, sizeof task);
}

static bool spells_words(const marks_builder *builder, const lx_alternative *alternative, ludex_text text)
{
    const lx_marks *marks = builder->type.marks;
    for (const uint16_t *token = alternative->symbols; *token; token++) {
        const lx_spelling *spelling = marks->spellings;
        if (marks->symbols[*token].shape != LX_PUNCTUATION)
            continue;
        while (spelling->token != *token)
            spelling++;
        if (!lx_text_starts_with(text, spelling->sample))
            return false;
        text = (ludex_text){text.data + strlen(spelling->sample), text.length - strlen(spelling->sample)};
    }
    return !text.length;
}

static bool fits_value(const marks_builder *builder, const lx_alternative *alternative, ludex_node value)
{
    ludex_record *json = builder->type.record;
    const lx_marks *marks = builder->type.marks;
    lx_shape shape = marks->symbols[alternative->symbol].shape;
    if (shape == LX_WORDS_SHAPE)
        return spells_words(builder, alternative, lx_json_text(json, value));
    uint32_t given = 0;
    for (const uint16_t *each = alternative->symbols; *each; each++) {
        if (!marks_has_value(marks, *each))
            continue;
        bool is_given = shape == LX_OBJECT_SHAPE ? lx_json_member(json, value, builder->keys[*each])
                                                 : lx_at(json, value)->kind != LX_JSON_NULL;
        if (!is_given && !marks->symbols[*each].is_optional)
            return false;
        given += is_given;
    }
    if (shape == LX_OBJECT_SHAPE)
        return given == lx_count_children(json, value);
    return shape == LX_SILENT || given || lx_at(json, value)->kind == LX_JSON_NULL;
}

static void expand_rule(marks_builder *builder, build_task task)
{
    ludex_record *json = builder->type.record;
    const lx_marks *marks = builder->type.marks;
    lx_shape shape = marks->symbols[task.symbol].shape;
    if (shape == LX_OBJECT_SHAPE && !lx_json_expect(json, task.value, LX_JSON_OBJECT))
        return;
    const lx_alternative *each = marks->alternatives;
    while (each->symbol &&
           (each->symbol != task.symbol || !(task.is_first ? each->is_first : each->is_later) ||
            !fits_value(builder, each, task.value)))
        each++;
    if (!each->symbol) {
        lx_report_node(json, &lx_invalid_value, task.value, "this fits no form of %s",
                       builder->keys[task.symbol]);
        return;
    }
    const uint16_t *last = each->symbols;
    while (*last)
        last++;
    while (last-- > each->symbols) {
        ludex_node value =
            shape == LX_OBJECT_SHAPE ? lx_json_member(json, task.value, builder->keys[*last]) : task.value;
        bool is_absent = !marks_has_value(marks, *last) ||
                         (shape != LX_OBJECT_SHAPE && lx_at(json, value)->kind == LX_JSON_NULL);
        push_task(builder, (build_task){*last, false, true, is_absent ? 0 : value});
    }
}

static void build_token(marks_builder *builder, build_task task)
{
    ludex_record *json = builder->type.record;
    const lx_marks *marks = builder->type.marks;
    uint32_t kind = lx_at(json, task.value)->kind;
    if (!marks_has_value(marks, task.symbol))
        marks_add_sample(&builder->type, task.symbol);
    else if (kind < LX_JSON_STRING ||
             !marks_add_valued(&builder->type, task.symbol, lx_json_text(json, task.value)))
        lx_report_node(json, &lx_invalid_value, task.value, "%s is not one %s",
                       lx_excerpt(json, lx_text(json, task.value)), builder->keys[task.symbol]);
}

static void run_task(marks_builder *builder, build_task task)
{
    ludex_record *json = builder->type.record;
    const lx_symbol *symbol = &builder->type.marks->symbols[task.symbol];
    builder->type.origin = task.value ? task.value : builder->type.origin;
    if (task.in_list && lx_at(json, task.value)->next)
        push_task(builder, (build_task){task.symbol, true, false, lx_at(json, task.value)->next});
    if (task.symbol <= builder->type.marks->token_count) {
        build_token(builder, task);
    } else if (!task.value && symbol->is_optional) {
        return;
    } else if (symbol->shape != LX_LIST_SHAPE) {
        expand_rule(builder, task);
    } else if (lx_at(json, lx_json_expect(json, task.value, LX_JSON_ARRAY))->child) {
        push_task(builder, (build_task){symbol->item, true, true, lx_at(json, task.value)->child});
    }
}

void lx_build_marked(ludex_record *json, ludex_node value, lx_buffer *out)
{
    const ludex_notation *notation = lx_json_target(json);
    marks_builder builder = {.keys = notation->kinds};
    marks_begin_text(&builder.type, json, notation->marks);
    builder.tasks.allocator = &builder.type.in_record;
    push_task(&builder, (build_task){notation->marks->top, false, true, value});
    /* A rule that passes its own value on to itself would never end. */
    for (size_t left = json->node_count * LX_MAX_DEPTH;
         builder.tasks.length && !lx_error(json) && !json->out_of_memory; left--) {
        build_task task;
        builder.tasks.length -= sizeof task;
        memcpy(&task, builder.tasks.data + builder.tasks.length, sizeof task);
        if (left)
            run_task(&builder, task);
        else
            lx_report_node(json, &lx_invalid_value, value, "no text has this value");
    }
    marks_finish_text(&builder.type, out);
}
