/* From mentions to groups, without expanding a range. The ends of all mentions divide the piece numbers into
 * segments, each wholly inside or outside any mention. Each group claims its segments in turn, which
 * shows its own repeats, its stray closures and what it shares with earlier groups. */
#include "notations/piles/groups.h"

#include "notations/piles/codes.h"
#include "notations/piles/mentions.h"
#include "notations/piles/order.h"

enum { PILES_SORT_BATCH = 4096 };

/* The groups that claimed a segment, by number from 1; 0 for none. */
typedef struct piles_claim {
    uint32_t first, latest;
} piles_claim;

typedef struct piles_resolver {
    ludex_record *record;
    piles_groups *groups;
    piles_mentions mentions;
    uint64_t *starts; /* Segment i runs from starts[i] up to starts[i + 1]. */
    size_t start_count;
    piles_claim *claims;
    uint32_t *leaders;        /* By group number, when merging. */
    piles_overlaps *overlaps; /* Of the group being claimed. */
} piles_resolver;

static piles_run piles_segment(const piles_resolver *resolver, size_t index)
{
    return (piles_run){(uint32_t)resolver->starts[index], (uint32_t)resolver->starts[index + 1] - 1};
}

static bool piles_find_segments(piles_resolver *resolver)
{
    const piles_mentions *mentions = &resolver->mentions;
    uint64_t *starts = resolver->starts = lx_take(resolver->record, 2 * mentions->count, sizeof *starts);
    if (!starts)
        return false;
    size_t count = 0;
    bool may_shrink = true;
    for (size_t i = 0; i < mentions->count; i++) {
        piles_run run = piles_ascending(mentions->items[i].run);
        starts[count++] = run.first;
        starts[count++] = (uint64_t)run.last + 1;
        /* Only short numbers make a record dense with mentions, and they repeat. Dropping the repeats
         * early leaves most of the array untouched. */
        if (count >= PILES_SORT_BATCH && may_shrink) {
            count = piles_sort_unique(starts, count);
            may_shrink = count < PILES_SORT_BATCH / 2;
        }
    }
    resolver->start_count = piles_sort_unique(starts, count);
    resolver->claims = lx_take_zeroed(resolver->record, resolver->start_count, sizeof *resolver->claims);
    return resolver->claims;
}

/* Extends the group's last run if it can. There must be room for another. */
static void piles_append_run(piles_run *runs, piles_group *group, piles_run run)
{
    piles_run *next = runs + group->first_run + group->run_count;
    group->size += piles_run_size(run);
    if (group->run_count && next[-1].first <= next[-1].last && run.first <= run.last &&
        next[-1].last + 1 == run.first) {
        next[-1].last = run.last;
    } else {
        *next = run;
        group->run_count++;
    }
}

/* ---- Written groups ---- */

/* Adds to the last group those pieces of a mention that it does not have yet. */
static void piles_claim_mention(piles_resolver *resolver, const piles_mention *mention)
{
    piles_groups *groups = resolver->groups;
    uint32_t number = (uint32_t)groups->count;
    bool descends = mention->run.first > mention->run.last;
    size_t index =
        piles_count_below(resolver->starts, resolver->start_count, (uint64_t)mention->run.first + 1) - 1;
    for (uint32_t left = piles_run_size(mention->run); left; index = descends ? index - 1 : index + 1) {
        piles_run run = piles_segment(resolver, index);
        piles_claim *claim = &resolver->claims[index];
        left -= piles_run_size(run);
        if (claim->latest == number)
            continue;
        claim->latest = number;
        piles_append_run(groups->runs, &groups->items[number - 1],
                         descends ? (piles_run){run.last, run.first} : run);
        if (!claim->first)
            claim->first = number;
        else if (resolver->leaders)
            piles_unite(resolver->leaders, claim->first, number);
        else
            piles_note_overlap(resolver->overlaps, run, claim->first, mention->node);
    }
}

/* Claims the mentions from *next on that lie within the group's node. */
static bool piles_claim_group(piles_resolver *resolver, piles_group *group, size_t *next)
{
    ludex_record *record = resolver->record;
    piles_mentions *mentions = &resolver->mentions;
    resolver->overlaps->count = resolver->overlaps->unnamed = 0;
    for (; *next < mentions->count && mentions->items[*next].node < group->node; ++*next) {
        const piles_mention *mention = &mentions->items[*next];
        uint32_t size = group->size;
        piles_claim_mention(resolver, mention);
        if (lx_at(record, mention->node)->kind != PILES_CLOSURE || group->size == size)
            continue;
        if (!piles_count_pieces(record, mentions, mention->node, 1))
            return false;
        lx_report_node(record, &piles_stray_closure, mention->node,
                       "the closure reaches piece %u, which is not otherwise in group %zu",
                       mention->run.first, resolver->groups->count);
        lx_hint(record, "the number after @ is a piece, not a label; it joins the group");
    }
    return true;
}

static bool piles_claim_groups(piles_resolver *resolver, bool merging)
{
    ludex_record *record = resolver->record;
    piles_groups *groups = resolver->groups;
    size_t next = 0;
    uint32_t run_count = 0;
    LX_FOR_CHILDREN (node, record, record->root) {
        piles_group *group = &groups->items[groups->count++];
        *group = (piles_group){.first_run = run_count, .node = node};
        if (merging)
            resolver->leaders[groups->count] = (uint32_t)groups->count;
        if (!piles_claim_group(resolver, group, &next))
            return false;
        if (resolver->overlaps->count)
            piles_report_overlaps(record, resolver->overlaps, groups->count);
        groups->resolved &= group->size > 0;
        run_count += group->run_count;
    }
    return true;
}

/* ---- Merged groups ---- */

/* Links the written groups of each merged one, and empties them to be filled again. */
static void piles_link_merged(piles_resolver *resolver)
{
    piles_groups *groups = resolver->groups;
    for (size_t i = groups->count; i--;) {
        ludex_node node = groups->items[i].node;
        ludex_node first = groups->items[piles_leader(resolver->leaders, (uint32_t)i + 1) - 1].node;
        if (first != node) {
            groups->merged_with[node] = groups->merged_with[first];
            groups->merged_with[first] = node;
        }
        groups->items[i] = (piles_group){.node = node};
    }
}

/* The merged group that holds a segment, or NULL. It is kept in the place of its first written group. */
static piles_group *piles_merged_owner(piles_resolver *resolver, size_t segment)
{
    uint32_t number = resolver->claims[segment].first;
    return number ? &resolver->groups->items[piles_leader(resolver->leaders, number) - 1] : NULL;
}

static void piles_report_dropped(ludex_record *record, ludex_node group, uint32_t piece)
{
    lx_report_node(record, &piles_dropped_group, group,
                   "piece %u is fused with no other, so merging drops its group", piece);
}

/* The segments are in ascending order, so the pieces and the groups come out sorted. */
static bool piles_merge(piles_resolver *resolver)
{
    ludex_record *record = resolver->record;
    piles_groups *groups = resolver->groups;
    piles_group *merged = lx_take(record, LX_MIN(groups->count, resolver->start_count), sizeof *merged);
    groups->merged_with = lx_take_zeroed(record, record->root, sizeof *groups->merged_with);
    if (!merged || !groups->merged_with)
        return false;
    piles_link_merged(resolver);

    /* Each merged group gets room for a run per segment. first_run counts them before it gets their place. */
    piles_group *owner;
    for (size_t i = 0; i < resolver->start_count; i++)
        if ((owner = piles_merged_owner(resolver, i)))
            owner->first_run++;
    uint32_t place = 0;
    for (size_t i = 0; i < groups->count; i++) {
        place += groups->items[i].first_run;
        groups->items[i].first_run = place - groups->items[i].first_run;
    }
    for (size_t i = 0; i < resolver->start_count; i++)
        if ((owner = piles_merged_owner(resolver, i)))
            piles_append_run(groups->runs, owner, piles_segment(resolver, i));

    size_t count = 0;
    for (size_t i = 0; i < resolver->start_count; i++) {
        owner = piles_merged_owner(resolver, i);
        if (!owner || piles_runs_of(groups, owner)->first != resolver->starts[i])
            continue;
        if (owner->size > 1)
            merged[count++] = *owner;
        else
            piles_report_dropped(record, owner->node, (uint32_t)resolver->starts[i]);
    }
    groups->items = merged;
    groups->count = count;
    return true;
}

piles_groups *piles_groups_of(ludex_record *record)
{
    if (record->analysis)
        return record->analysis;
    piles_overlaps overlaps;
    piles_resolver resolver = {.record = record, .overlaps = &overlaps};
    const piles_mentions *mentions = &resolver.mentions;
    if (!piles_gather_mentions(record, &resolver.mentions) || !piles_find_segments(&resolver))
        return NULL;

    /* A mention gives at most a run per piece, and at most one per segment. */
    uint64_t most_runs = LX_MIN((uint64_t)mentions->pieces + mentions->closures,
                                (uint64_t)mentions->count * resolver.start_count);
    bool merging = lx_flag(record, &piles_merge_option);
    piles_groups *groups = resolver.groups = lx_take(record, 1, sizeof *groups);
    if (!groups)
        return NULL;
    *groups = (piles_groups){
        .items = lx_take(record, mentions->group_count, sizeof *groups->items),
        .runs = lx_take(record, (size_t)most_runs, sizeof *groups->runs),
        .resolved = true,
    };
    resolver.leaders = merging ? lx_take(record, mentions->group_count + 1, sizeof *resolver.leaders) : NULL;
    if (!groups->items || !groups->runs || (merging && !resolver.leaders) ||
        !piles_claim_groups(&resolver, merging) || (merging && groups->resolved && !piles_merge(&resolver)))
        return NULL;
    return record->analysis = groups;
}
