/* Reading the tree of a JSON value. */
#include "ludex_author.h"

static const char *const kind_words[] = {
    [LX_JSON_OBJECT] = "an object", [LX_JSON_ARRAY] = "an array",        [LX_JSON_STRING] = "a string",
    [LX_JSON_NUMBER] = "a number",  [LX_JSON_BOOLEAN] = "true or false", [LX_JSON_NULL] = "null",
};

ludex_node lx_json_expect(ludex_record *json, ludex_node node, lx_json_kind kind)
{
    uint32_t found = lx_at(json, node)->kind;
    if (node && found != kind)
        lx_report_node(json, &lx_invalid_value, node, "expected %s, but found %s", kind_words[kind],
                       kind_words[found]);
    return found == kind ? node : 0;
}

/* Of a repeated name the last counts, as in most readers of JSON. */
ludex_node lx_json_member(ludex_record *json, ludex_node object, const char *name)
{
    ludex_node value = 0;
    LX_FOR_CHILDREN (member, json, lx_json_expect(json, object, LX_JSON_OBJECT)) {
        ludex_node key = lx_at(json, member)->child;
        if (lx_text_equal(lx_json_text(json, key), lx_text_of(name)))
            value = lx_at(json, key)->next;
    }
    return value;
}

ludex_node lx_json_find(ludex_record *json, ludex_node object, const char *name, lx_json_kind kind)
{
    ludex_node value = lx_json_member(json, object, name);
    return lx_at(json, value)->kind == LX_JSON_NULL ? 0 : lx_json_expect(json, value, kind);
}

ludex_node lx_json_need(ludex_record *json, ludex_node object, const char *name, lx_json_kind kind)
{
    ludex_node value = lx_json_member(json, object, name);
    if (object && !value)
        lx_report_node(json, &lx_invalid_value, object, "this object lacks \"%s\", which is %s", name,
                       kind_words[kind]);
    return lx_json_expect(json, value, kind);
}

ludex_text lx_json_line(ludex_record *json, ludex_node node)
{
    ludex_text text = lx_json_text(json, node);
    if (memchr(text.data, '\n', text.length) || memchr(text.data, '\r', text.length))
        lx_report_node(json, &lx_invalid_value, node, "this string must not have a line end");
    return text;
}

unsigned lx_json_choice(ludex_record *json, ludex_node node, const char *choices)
{
    int index = node ? lx_find_choice(choices, lx_json_text(json, node)) : 0;
    if (index < 0)
        lx_report_node(json, &lx_invalid_value, node, "expected one of %s", choices);
    return (unsigned)LX_MAX(index, 0);
}
