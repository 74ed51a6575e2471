/* The descriptor and the public functions. */
#include "notations/piles/piles.h"

#include "notations/piles/groups.h"
#include "notations/piles/syntax.h"

const lx_option piles_merge_option = {
    {"merge", NULL, "unite groups that share a piece, and drop those of one piece", false},
    NULL,
};

static ludex_node piles_parse(ludex_record *record)
{
    piles_scanner scanner = {.base = lx_scanner_over(record, 0, record->length)};
    return lx_drive(&piles_grammar, &scanner.base);
}

static const ludex_group *piles_expand(ludex_record *record, const piles_groups *groups)
{
    size_t total = 0;
    for (size_t i = 0; i < groups->count; i++)
        total += groups->items[i].size;
    ludex_group *expanded = lx_take(record, groups->count, sizeof *expanded);
    uint32_t *pieces = lx_take(record, total, sizeof *pieces);
    if (!expanded || !pieces)
        return NULL;
    for (size_t i = 0; i < groups->count; i++) {
        const piles_group *group = &groups->items[i];
        const piles_run *run = piles_runs_of(groups, group), *end = run + group->run_count;
        expanded[i] = (ludex_group){pieces, group->size};
        for (; run < end; run++)
            for (uint32_t step = 0; step < piles_run_size(*run); step++)
                *pieces++ = piles_piece_of_run(*run, step);
    }
    return expanded;
}

ludex_status ludex_piles_groups(ludex_record *record, const ludex_group **groups, size_t *count)
{
    *groups = NULL;
    *count = 0;
    if (!lx_record_holds(record, &piles_notation))
        return LUDEX_BAD_ARGUMENT;
    piles_groups *found = piles_groups_of(record);
    if (found && !found->resolved)
        return LUDEX_UNSUPPORTED;
    if (found && !found->expanded)
        found->expanded = piles_expand(record, found);
    if (!found || !found->expanded)
        return LUDEX_NO_MEMORY;
    *groups = found->expanded;
    *count = found->count;
    return LUDEX_OK;
}

/* Writes the form [[1,2],[3,4]], because it can show an empty group for the grammar to refuse. The scanner
 * stops at the first piece past the limit, so nothing after that needs writing. */
static void piles_write_lists(lx_buffer *out, const void *values, size_t count)
{
    const ludex_group *groups = values;
    size_t room = PILES_MOST_MENTIONS + 1;
    lx_put_char(out, '[');
    for (size_t i = 0; i < count && room; i++) {
        lx_put(out, i ? ",[" : "[");
        for (size_t j = 0; j < groups[i].count && room; j++, room--) {
            if (j)
                lx_put_char(out, ',');
            lx_put_number(out, groups[i].pieces[j]);
        }
        lx_put_char(out, ']');
    }
    lx_put_char(out, ']');
}

ludex_status ludex_piles_build(ludex_parser *parser, const ludex_group *groups, size_t count,
                               ludex_record **record)
{
    *record = NULL;
    for (size_t i = 0; groups && i < count; i++)
        if (groups[i].count && !groups[i].pieces)
            return LUDEX_BAD_ARGUMENT;
    return lx_parse_built(parser, &piles_notation, piles_write_lists, groups, count, record);
}

/* The groups may also be given without their object. */
static void piles_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    bool bare = lx_at(json, value)->kind == LX_JSON_ARRAY;
    ludex_node groups = bare ? value : lx_json_need(json, value, "groups", LX_JSON_ARRAY);
    if (!bare && lx_at(json, lx_json_member(json, value, "groups"))->kind == LX_JSON_NULL)
        lx_hint(json, "keywords and exclusions have a value only when they are parsed with a puzzle");
    lx_put_char(out, '[');
    LX_FOR_CHILDREN (group, json, groups) {
        lx_json_mark(json, group, out);
        lx_put_char(out, '[');
        LX_FOR_CHILDREN (piece, json, lx_json_expect(json, group, LX_JSON_ARRAY)) {
            lx_json_put_leaf(json, lx_json_expect(json, piece, LX_JSON_NUMBER), PILES_PIECE, out);
            lx_put(out, lx_at(json, piece)->next ? "," : "");
        }
        lx_put(out, lx_at(json, group)->next ? "]," : "]");
    }
    lx_put_char(out, ']');
}

const ludex_notation piles_notation = {
    PILES_FROM_MARKS,
    .parse = piles_parse,
    .validate = piles_validate,
    .write_canonical = piles_write_canonical,
    .write_value = piles_write_value,
    .write_explanation = piles_write_explanation,
    .write_svg = piles_write_svg,
    .build = piles_build,
    .options = (const lx_option *const[]){&piles_puzzle_option, &piles_merge_option, NULL},
};
