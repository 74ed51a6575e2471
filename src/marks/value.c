/* The writers of a notation that is no game: its value, its canonical text and its explanation. */
#include "marks/marks.h"

/* JSON has no plus sign and no leading zeros. */
static void put_number(lx_buffer *out, ludex_text text)
{
    text = lx_trim(text);
    const char *at = text.data, *end = at + text.length;
    lx_put_bytes(out, "-", *at == '-');
    at += *at == '-' || *at == '+';
    while (end - at > 1 && *at == '0' && at[1] != '.')
        at++;
    lx_put_bytes(out, "0", *at == '.');
    lx_put_bytes(out, at, (size_t)(end - at) - (end[-1] == '.'));
}

/* A token, or a rule of punctuation alone. */
static void put_plain_value(ludex_record *record, ludex_node node, lx_buffer *out)
{
    const lx_marks *marks = record->notation->marks;
    const lx_node *at = lx_at(record, node);
    const lx_spelling *spelling = at->child ? NULL : marks_spelling_at(record, node);
    lx_buffer *text = &record->scratch;
    lx_buffer_clear(text);
    if (spelling)
        marks_put_value(record, node, text);
    LX_FOR_CHILDREN (leaf, record, node)
        if (marks->symbols[lx_at(record, leaf)->kind].shape == LX_PUNCTUATION)
            marks_put_text(record, leaf, text);
    record->out_of_memory |= text->failed;
    ludex_text value = {text->length ? text->data : "", text->length};
    if (spelling && spelling->means)
        lx_put(out, spelling->means);
    else if (spelling && spelling->is_number && value.length)
        put_number(out, value);
    else
        lx_put_json(out, value);
}

static bool holds_value(const ludex_record *record, ludex_node node)
{
    LX_FOR_CHILDREN (child, record, node)
        if (marks_has_value(record->notation->marks, lx_at(record, child)->kind))
            return true;
    return false;
}

/* A comma unless the value comes first, and its key if it is a member. */
static void introduce_value(const ludex_record *record, const lx_visit *visit, lx_buffer *out)
{
    uint32_t outer = visit->depth ? lx_at(record, visit->parents[visit->depth - 1])->kind : 0;
    lx_shape shape = record->notation->marks->symbols[outer].shape;
    if ((shape == LX_OBJECT_SHAPE || shape == LX_LIST_SHAPE) && !out->failed &&
        !strchr("[{", out->data[out->length - 1]))
        lx_put_char(out, ',');
    if (shape == LX_OBJECT_SHAPE)
        lx_put_format(out, "\"%s\":", record->notation->kinds[lx_at(record, visit->node)->kind]);
}

void lx_write_marked_value(ludex_record *record, lx_buffer *out)
{
    LX_FOR_VISITS (visit, record, record->root) {
        lx_shape shape = record->notation->marks->symbols[lx_at(record, visit.node)->kind].shape;
        if (visit.leaving) {
            lx_put(out, shape == LX_OBJECT_SHAPE ? "}" : shape == LX_LIST_SHAPE ? "]" : "");
            continue;
        }
        if (shape >= LX_TOKEN_SHAPE)
            introduce_value(record, &visit, out);
        if (shape == LX_TOKEN_SHAPE || shape == LX_WORDS_SHAPE)
            put_plain_value(record, visit.node, out);
        else if (shape == LX_SINGLE_SHAPE && !holds_value(record, visit.node))
            lx_put(out, "null");
        else if (shape > LX_SINGLE_SHAPE)
            lx_put_char(out, shape == LX_OBJECT_SHAPE ? '{' : '[');
        visit.leaving = shape < LX_SINGLE_SHAPE;
    }
}

void lx_write_marked_text(ludex_record *record, lx_buffer *out)
{
    marks_typesetter type;
    marks_begin_text(&type, record, record->notation->marks);
    marks_add_leaves(&type, record->root, false);
    marks_finish_text(&type, out);
}

void lx_write_marked_explanation(ludex_record *record, lx_buffer *out)
{
    const lx_marks *marks = record->notation->marks;
    lx_put_format(out, "This is %s.", record->notation->summary);
    LX_FOR_VISITS (visit, record, record->root) {
        lx_shape shape = marks->symbols[lx_at(record, visit.node)->kind].shape;
        if (visit.leaving || (shape != LX_TOKEN_SHAPE && shape != LX_WORDS_SHAPE))
            continue;
        /* A rule that only passes a value on is there to name it, unless it is a list's item. */
        uint32_t outer = lx_at(record, visit.parents[visit.depth - 1])->kind;
        bool is_named = outer && marks->symbols[outer].shape == LX_SINGLE_SHAPE &&
                        marks->symbols[lx_at(record, visit.parents[visit.depth - 2])->kind].item != outer;
        lx_put_format(
            out, "\n  %s: ", record->notation->kinds[is_named ? outer : lx_at(record, visit.node)->kind]);
        lx_put_shown(out, lx_text(record, visit.node));
    }
}
