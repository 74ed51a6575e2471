/* The descriptor of PMN and its writers. */
#include "notations/pmn/pmn.h"

#include "ludex_author.h"
#include "notations/pmn/syntax.h"

static const void *prepare_pmn_dialect(ludex_record *record)
{
    if (!lx_text_equal(ludex_record_text(record), LX_TEXT("2025"))) {
        lx_report_span(record, &lx_invalid_option, 0, record->length, "pmn has one dialect, 2025");
        lx_hint(record, "the later notations of that name are other languages, which ludex does not read");
    }
    return NULL;
}

static const lx_option pmn_dialect_option = {{"dialect", "2025", "the one dialect that pmn has", false},
                                             prepare_pmn_dialect};

/* One or two brackets, and then a field. A PGN tag has a name there, and a list of numbers a digit. */
static lx_likeness sniff_pmn(ludex_text head)
{
    const uint8_t *end = (const uint8_t *)head.data + head.length;
    const uint8_t *at = lx_skip_blanks((const uint8_t *)head.data, end);
    int brackets = 0;
    for (; brackets < 2 && at < end && *at == '['; brackets++)
        at = lx_skip_blanks(at + 1, end);
    bool field = end - at > 4 && (*at == '"' || memcmp(at, "null", 4) == 0);
    return brackets && field ? LX_CERTAIN : LX_TRY;
}

static void write_pmn_canonical(ludex_record *record, lx_buffer *out)
{
    const pmn_move *move = pmn_decode(record);
    const lx_node *root = lx_at(record, record->root);
    if (move)
        pmn_put_actions(out, move->actions, move->count, lx_at(record, root->child)->start != root->start);
}

static void write_pmn_value(ludex_record *record, lx_buffer *out)
{
    const pmn_move *move = pmn_decode(record);
    if (!move)
        return;
    lx_put(out, "{\"actions\":");
    pmn_put_actions(out, move->actions, move->count, true);
    lx_put_char(out, '}');
}

/* A move is JSON already, so it is copied token by token. It may also be given without its object. */
static void build_pmn(ludex_record *json, ludex_node value, lx_buffer *out)
{
    bool bare = lx_at(json, value)->kind == LX_JSON_ARRAY;
    ludex_node move = bare ? value : lx_json_need(json, value, "actions", LX_JSON_ARRAY);
    ludex_node first = lx_at(json, move)->child;
    if (!bare && lx_at(json, first)->kind == LX_JSON_ARRAY && !lx_at(json, first)->next)
        move = first;
    LX_FOR_VISITS (visit, json, move) {
        const lx_node *at = lx_at(json, visit.node);
        lx_json_mark(json, visit.node, out);
        if (at->kind == LX_JSON_ARRAY) {
            lx_put_char(out, visit.leaving ? ']' : '[');
        } else {
            lx_put_text(out, lx_text(json, visit.node));
            visit.leaving = true;
        }
        lx_put_repeated(out, ',', visit.leaving && visit.depth && at->next);
    }
}

static void put_phrase_with(lx_buffer *out, const char *words, ludex_text field)
{
    lx_put(out, words);
    lx_put_shown(out, field);
}

static void explain_action(lx_buffer *out, const ludex_action *action)
{
    if (!action->source.data) {
        put_phrase_with(out, "The mover takes ", action->piece);
        put_phrase_with(out, " from their hand and puts it on ", action->destination);
    } else if (lx_text_equal(action->source, action->destination)) {
        put_phrase_with(out, "The piece on ", action->source);
        put_phrase_with(out, " stays there and becomes ", action->piece);
    } else {
        put_phrase_with(out, "The piece on ", action->source);
        put_phrase_with(out, " moves to ", action->destination);
        put_phrase_with(out, " and stands there as ", action->piece);
    }
    if (action->captured.data)
        put_phrase_with(out, ". A captured piece enters the mover's hand as ", action->captured);
    lx_put_char(out, '.');
}

static void write_pmn_explanation(ludex_record *record, lx_buffer *out)
{
    const pmn_move *move = pmn_decode(record);
    if (!move)
        return;
    if (move->count > 1)
        lx_put_format(out, "One move, made of %zu actions in this order:", move->count);
    for (size_t i = 0; i < move->count; i++) {
        if (move->count > 1)
            lx_put_format(out, "\n%zu. ", i + 1);
        explain_action(out, &move->actions[i]);
    }
}

const ludex_notation pmn_notation = {
    PMN_FROM_MARKS,
    .write_canonical = write_pmn_canonical,
    .write_value = write_pmn_value,
    .write_explanation = write_pmn_explanation,
    .build = build_pmn,
    .options = (const lx_option *const[]){&pmn_dialect_option, NULL},
    .sniff = sniff_pmn,
    .framing = &pmn_framing,
};
