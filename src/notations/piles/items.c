/* A group's list of items. Its explanation follows that list, and so does its canonical text if it needs a
 * puzzle and has none. */
#include "notations/piles/groups.h"
#include "notations/piles/order.h"

bool piles_item_list_init(piles_item_list *list, ludex_record *record)
{
    size_t room = 0;
    LX_FOR_CHILDREN (group, record, record->root)
        room = LX_MAX(room, group - piles_group_start(record, group));
    *list = (piles_item_list){
        .items = lx_take(record, room, sizeof *list->items),
        .keys = lx_take(record, room, sizeof *list->keys),
        .listed = lx_take(record, room, sizeof *list->listed),
    };
    return list->items && list->keys && list->listed;
}

/* A keyword's key starts with a number that no piece has. */
static uint64_t piles_item_key(piles_item item)
{
    bool keyword = piles_needs_puzzle(item.kind);
    return piles_key(keyword ? (uint32_t)PILES_LARGEST_PIECE + item.kind : item.run.first, item.run.last);
}

static void piles_drop_repeats(piles_item_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        list->keys[i] = piles_item_key(list->items[i]);
    size_t distinct = piles_sort_unique(list->keys, list->count), kept = 0;
    memset(list->listed, 0, distinct * sizeof *list->listed);
    for (size_t i = 0; i < list->count; i++) {
        bool *listed = &list->listed[piles_count_below(list->keys, distinct, piles_item_key(list->items[i]))];
        if (!*listed)
            list->items[kept++] = list->items[i];
        *listed = true;
    }
    list->count = kept;
}

void piles_list_items(piles_item_list *list, const ludex_record *record, ludex_node group)
{
    ludex_node start = piles_group_start(record, group);
    list->count = 0;
    list->excludes = lx_at(record, start)->kind == PILES_EXCLUDED;
    for (ludex_node node = start; node < group; node++)
        if (lx_at(record, node)->kind < PILES_EXCLUSION || lx_at(record, node)->kind == PILES_EXCLUDED)
            list->items[list->count++] = piles_item_at(record, node);
    for (ludex_node node = start; node < group; node++)
        if (lx_at(record, node)->kind == PILES_CLOSURE)
            list->items[list->count++] = piles_item_at(record, node);
    piles_drop_repeats(list);
}
