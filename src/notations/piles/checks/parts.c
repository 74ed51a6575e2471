/* Splitting a group into the parts that are connected through shared sides. */
#include "notations/piles/groups.h"
#include "notations/piles/order.h"

bool piles_parts_init(piles_parts *parts, ludex_record *record, const piles_groups *groups)
{
    size_t runs = 0, size = 0;
    for (size_t i = 0; i < groups->count; i++) {
        runs = LX_MAX(runs, groups->items[i].run_count);
        size = LX_MAX(size, groups->items[i].size);
    }
    *parts = (piles_parts){
        .puzzle = piles_puzzle_of(record),
        .runs = lx_take(record, runs, sizeof *parts->runs),
        .first_members = lx_take(record, runs, sizeof *parts->first_members),
        .leaders = lx_take(record, size, sizeof *parts->leaders),
    };
    return parts->runs && parts->first_members && parts->leaders;
}

uint32_t piles_member_of(const piles_parts *parts, uint32_t piece)
{
    size_t index = piles_run_reaching(parts->runs, parts->run_count, piece);
    if (index == parts->run_count || piles_run_of_key(parts->runs[index]).first > piece)
        return PILES_NO_MEMBER;
    return parts->first_members[index] + piece - piles_run_of_key(parts->runs[index]).first;
}

static void piles_join_piece(piles_parts *parts, uint32_t member, uint32_t piece)
{
    uint32_t other = piles_member_of(parts, piece);
    if (other != PILES_NO_MEMBER && piles_unite(parts->leaders, member, other))
        parts->count--;
}

static void piles_join_by_formula(piles_parts *parts, uint32_t member, uint32_t piece)
{
    uint32_t neighbours[PILES_MOST_NEIGHBOURS];
    size_t count = piles_neighbours(parts->puzzle, piece, PILES_ANY_SIDE, neighbours);
    for (size_t i = 0; i < count; i++)
        if (neighbours[i] > piece)
            piles_join_piece(parts, member, neighbours[i]);
}

/* The piece's neighbours and the group's runs skip ahead of each other, so that a piece with very many
 * neighbours costs little in a small group. */
static void piles_join_by_list(piles_parts *parts, uint32_t member, uint32_t piece)
{
    const piles_puzzle *puzzle = parts->puzzle;
    for (uint32_t from = piece + 1;;) {
        size_t index = piles_count_below(puzzle->pairs, puzzle->pair_count, piles_key(piece, from));
        if (index == puzzle->pair_count || piles_run_of_key(puzzle->pairs[index]).first != piece)
            return;
        uint32_t neighbour = piles_run_of_key(puzzle->pairs[index]).last;
        piles_join_piece(parts, member, neighbour);
        index = piles_run_reaching(parts->runs, parts->run_count, neighbour + 1);
        if (index == parts->run_count)
            return;
        from = LX_MAX(neighbour + 1, piles_run_of_key(parts->runs[index]).first);
    }
}

static void piles_index_members(piles_parts *parts, const piles_run *runs, const piles_group *group)
{
    for (size_t i = 0; i < group->run_count; i++)
        parts->runs[i] = piles_key(piles_ascending(runs[i]).first, piles_ascending(runs[i]).last);
    parts->run_count = piles_sort_runs(parts->runs, group->run_count);
    parts->size = 0;
    for (size_t i = 0; i < parts->run_count; i++) {
        parts->first_members[i] = parts->size;
        parts->size += piles_run_size(piles_run_of_key(parts->runs[i]));
    }
}

void piles_find_parts(piles_parts *parts, const piles_groups *groups, const piles_group *group)
{
    piles_index_members(parts, piles_runs_of(groups, group), group);
    parts->count = parts->size;
    for (uint32_t member = 0; member < parts->size; member++)
        parts->leaders[member] = member;

    uint32_t member = 0;
    for (size_t i = 0; i < parts->run_count; i++) {
        piles_run run = piles_run_of_key(parts->runs[i]);
        for (uint32_t piece = run.first; piece <= run.last && parts->count > 1; piece++, member++) {
            if (parts->puzzle->cut == PILES_LISTED)
                piles_join_by_list(parts, member, piece);
            else
                piles_join_by_formula(parts, member, piece);
        }
    }
    /* A leader is less than its followers, so one pass points them all at the least. */
    for (member = 0; member < parts->size; member++)
        parts->leaders[member] = parts->leaders[parts->leaders[member]];
}
