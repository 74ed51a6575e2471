/* Canonical text and the JSON value. */
#include "notations/piles/groups.h"
#include "notations/piles/words/wording.h"

static void piles_put_each_piece(lx_buffer *out, const piles_groups *groups, const piles_group *group,
                                 char separator)
{
    const piles_run *runs = piles_runs_of(groups, group);
    for (size_t i = 0; i < group->run_count; i++) {
        for (uint32_t step = 0; step < piles_run_size(runs[i]); step++) {
            if (i || step)
                lx_put_char(out, separator);
            lx_put_number(out, piles_piece_of_run(runs[i], step));
        }
    }
}

void piles_put_group(lx_buffer *out, const piles_groups *groups, const piles_group *group)
{
    if (piles_is_one_range(groups, group))
        piles_put_spelling(out, (piles_item){PILES_RANGE, *piles_runs_of(groups, group)});
    else
        piles_put_each_piece(out, groups, group, '-');
}

static void piles_put_unresolved(lx_buffer *out, const piles_item_list *list)
{
    if (list->excludes)
        lx_put(out, "ALL");
    for (size_t i = 0; i < list->count; i++) {
        if (i || list->excludes)
            lx_put_char(out, '-');
        piles_put_spelling(out, list->items[i]);
    }
}

void piles_write_canonical(ludex_record *record, lx_buffer *out)
{
    const piles_groups *groups = piles_groups_of(record);
    piles_item_list list;
    if (!groups || (!groups->resolved && !piles_item_list_init(&list, record)))
        return;
    for (size_t i = 0; i < groups->count; i++) {
        const piles_group *group = &groups->items[i];
        if (i)
            lx_put_char(out, ',');
        if (group->size) {
            piles_put_group(out, groups, group);
        } else {
            piles_list_items(&list, record, group->node);
            piles_put_unresolved(out, &list);
        }
    }
}

void piles_write_value(ludex_record *record, lx_buffer *out)
{
    const piles_groups *groups = piles_groups_of(record);
    if (!groups || !groups->resolved) {
        record->advice = "\"groups\" is null, since a keyword or an exclusion depends on the puzzle; name "
                         "that, as with the option `puzzle=hex:3`";
        lx_put(out, "{\"groups\":null}");
        return;
    }
    lx_put(out, "{\"groups\":[");
    for (size_t i = 0; i < groups->count; i++) {
        lx_put(out, i ? ",[" : "[");
        piles_put_each_piece(out, groups, &groups->items[i], ',');
        lx_put_char(out, ']');
    }
    lx_put(out, "]}");
}
