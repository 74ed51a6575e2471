/* A sentence for each group. */
#include "notations/piles/groups.h"
#include "notations/piles/steps.h"
#include "notations/piles/words/wording.h"

static void piles_explain_size(lx_buffer *out, const piles_group *group)
{
    lx_put(out, " (");
    lx_put_number(out, group->size);
    lx_put(out, " pieces)");
}

/* A merged group has no written text, so the explanation follows its canonical text. */
static void piles_explain_merged(lx_buffer *out, const piles_groups *groups, const piles_group *group)
{
    const piles_run *runs = piles_runs_of(groups, group);
    lx_put(out, "fuse pieces ");
    if (piles_is_one_range(groups, group)) {
        piles_put_numbers(out, *runs);
        piles_explain_size(out, group);
        return;
    }
    for (size_t i = 0, listed = 0; i < group->run_count; i++) {
        for (uint32_t piece = runs[i].first; piece <= runs[i].last; piece++) {
            lx_put_list_separator(out, listed++, group->size);
            lx_put_number(out, piece);
        }
    }
}

static void piles_explain_lone_item(lx_buffer *out, piles_item item)
{
    if (item.kind == PILES_CENTER)
        lx_put(out, "center piece");
    else
        piles_put_phrase(out, item);
    if (item.kind == PILES_PIECE)
        lx_put(out, " alone");
}

static void piles_explain_items(lx_buffer *out, const piles_item_list *list, const piles_group *group)
{
    bool keywords = false, ranges = false;
    for (size_t i = 0; i < list->count; i++) {
        keywords |= piles_needs_puzzle(list->items[i].kind);
        ranges |= list->items[i].kind == PILES_RANGE;
    }
    if (list->count == 1 && !ranges && !list->excludes) {
        piles_explain_lone_item(out, list->items[0]);
        return;
    }
    if (list->excludes)
        lx_put(out, "all pieces except ");
    else
        lx_put(out, keywords ? "fuse " : "fuse pieces ");
    for (size_t i = 0; i < list->count; i++) {
        lx_put_list_separator(out, i, list->count);
        if (keywords)
            piles_put_phrase(out, list->items[i]);
        else
            piles_put_numbers(out, list->items[i].run);
    }
    if (ranges && !keywords)
        piles_explain_size(out, group);
}

static void piles_explain_steps(lx_buffer *out, const ludex_record *record, ludex_node group)
{
    piles_walk walk;
    piles_walk_group(&walk, record, group);
    for (piles_step step; piles_next_step(&walk, &step);) {
        const lx_node *at = lx_at(record, step.node);
        if (piles_is_item(at->kind))
            continue;
        lx_put(out, "; ");
        if (at->kind == PILES_HINT) {
            piles_put_side(out, at->value);
            lx_put(out, " of ");
        } else {
            lx_put(out, at->kind == PILES_BRANCH ? "branch from " : "ring closure from ");
        }
        piles_put_phrase(out, piles_item_at(record, step.from));
        lx_put(out, at->kind == PILES_HINT ? " toward " : " to ");
        piles_put_phrase(out, piles_item_at(record, step.to));
    }
}

void piles_write_explanation(ludex_record *record, lx_buffer *out)
{
    const piles_groups *groups = piles_groups_of(record);
    piles_item_list list;
    if (!groups || !piles_item_list_init(&list, record))
        return;
    if (groups->count == 0)
        lx_put(out, "No groups.");
    for (size_t i = 0; i < groups->count; i++) {
        const piles_group *group = &groups->items[i];
        lx_put(out, i ? " Group " : "Group ");
        lx_put_number(out, i + 1);
        lx_put(out, ": ");
        if (groups->merged_with) {
            piles_explain_merged(out, groups, group);
        } else {
            piles_list_items(&list, record, group->node);
            piles_explain_items(out, &list, group);
            piles_explain_steps(out, record, group->node);
        }
        lx_put_char(out, '.');
    }
}
