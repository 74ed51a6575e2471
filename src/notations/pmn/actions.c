/* Actions as values: decoded from a record, written as JSON, compared and hashed. */
#include "notations/pmn/pmn.h"

/* The letters of JSON's short escapes, and the bytes that they stand for. */
static const char pmn_escape_letters[] = "\"\\bfnrt/", pmn_escaped_bytes[] = "\"\\\b\f\n\r\t/";

const pmn_move *pmn_decode(ludex_record *record)
{
    if (record->analysis)
        return record->analysis;
    /* The extra item leaves room for the count. */
    pmn_move *move = lx_take(record, lx_count_children(record, record->root) + 1, sizeof(ludex_action));
    if (!move)
        return NULL;
    move->count = 0;
    LX_FOR_CHILDREN (action, record, record->root) {
        ludex_text fields[PMN_FIELDS] = {0}, *next = fields;
        LX_FOR_CHILDREN (field, record, action)
            *next++ =
                lx_at(record, field)->kind == PMN_NULL ? (ludex_text){NULL, 0} : lx_json_text(record, field);
        move->actions[move->count++] = (ludex_action){fields[PMN_SOURCE], fields[PMN_DESTINATION],
                                                      fields[PMN_PIECE], fields[PMN_CAPTURED]};
    }
    record->analysis = record->out_of_memory ? NULL : move;
    return record->analysis;
}

ludex_status ludex_pmn_actions(ludex_record *record, const ludex_action **actions, size_t *count)
{
    *actions = NULL;
    *count = 0;
    if (!lx_record_holds(record, &pmn_notation))
        return LUDEX_BAD_ARGUMENT;
    const pmn_move *move = pmn_decode(record);
    if (!move)
        return LUDEX_NO_MEMORY;
    *actions = move->actions;
    *count = move->count;
    return LUDEX_OK;
}

/* Unlike lx_put_json this mends no encoding, so that a caller's bad bytes reach the scanner as they are. */
static void put_pmn_string(lx_buffer *out, ludex_text text)
{
    lx_put_char(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        char byte = text.data[i];
        const char *escaped = NULL;
        if ((uint8_t)byte >= ' ' && byte != '"' && byte != '\\')
            lx_put_char(out, byte);
        else if (byte && (escaped = strchr(pmn_escaped_bytes, byte)))
            lx_put_bytes(out, (char[]){'\\', pmn_escape_letters[escaped - pmn_escaped_bytes]}, 2);
        else
            lx_put_format(out, "\\u%04x", (unsigned)byte);
    }
    lx_put_char(out, '"');
}

void pmn_put_actions(lx_buffer *out, const ludex_action *actions, size_t count, bool listed)
{
    lx_put_repeated(out, '[', listed);
    for (size_t i = 0; i < count; i++) {
        lx_put_repeated(out, ',', i > 0);
        for (pmn_field field = PMN_SOURCE; field < PMN_FIELDS; field++) {
            ludex_text text = pmn_field_of(&actions[i], field);
            lx_put_char(out, field == PMN_SOURCE ? '[' : ',');
            if (text.data)
                put_pmn_string(out, text);
            else
                lx_put(out, "null");
        }
        lx_put_char(out, ']');
    }
    lx_put_repeated(out, ']', listed);
}

static void put_built_move(lx_buffer *out, const void *actions, size_t count)
{
    pmn_put_actions(out, actions, count, count != 1);
}

ludex_status ludex_pmn_build(ludex_parser *parser, const ludex_action *actions, size_t count,
                             ludex_record **record)
{
    return lx_parse_built(parser, &pmn_notation, put_built_move, actions, count, record);
}

bool ludex_action_equal(const ludex_action *a, const ludex_action *b)
{
    if (!a || !b)
        return a == b;
    for (pmn_field field = PMN_SOURCE; field < PMN_FIELDS; field++) {
        ludex_text left = pmn_field_of(a, field), right = pmn_field_of(b, field);
        if (left.data && right.data ? !lx_text_equal(left, right) : left.data != right.data)
            return false;
    }
    return true;
}

uint64_t ludex_action_hash(const ludex_action *action)
{
    lx_digest digest = lx_new_digest();
    for (pmn_field field = PMN_SOURCE; action && field < PMN_FIELDS; field++) {
        ludex_text text = pmn_field_of(action, field);
        lx_absorb_text(&digest, text.data ? text : LX_TEXT(""));
    }
    return lx_squeeze(&digest);
}
