/* From mentions to groups, without expanding a range. The ends of all mentions cut the number line into
 * stretches, each wholly inside or outside any mention. Each group claims its stretches in turn, which
 * shows its own repeats, its stray closures and what it shares with earlier groups. */
#include "notations/piles/groups.h"

#include "notations/piles/codes.h"
#include "notations/piles/mentions.h"
#include "notations/piles/order.h"
#include "notations/piles/wording.h"

enum { PILES_SHARES_NAMED = 8, PILES_CUT_BATCH = 4096 };

/* The groups that claimed a stretch, by number from 1; 0 for none. */
typedef struct piles_claim {
    uint32_t first, latest;
} piles_claim;

/* What one group has in common with earlier ones. */
typedef struct piles_shares {
    struct piles_share {
        piles_run run;
        uint32_t group;
    } named[PILES_SHARES_NAMED];
    size_t count;
    uint32_t unnamed; /* Pieces. */
    ludex_node node;
} piles_shares;

typedef struct piles_resolver {
    ludex_record *record;
    piles_groups *groups;
    piles_mentions mentions;
    uint64_t *cuts; /* Stretch i runs from cuts[i] up to cuts[i + 1]. */
    size_t cut_count;
    piles_claim *claims;
    uint32_t *leaders;    /* By group number, when merging. */
    piles_shares *shares; /* Of the group being claimed. */
} piles_resolver;

static piles_run piles_stretch(const piles_resolver *resolver, size_t index)
{
    return (piles_run){(uint32_t)resolver->cuts[index], (uint32_t)resolver->cuts[index + 1] - 1};
}

static bool piles_cut_stretches(piles_resolver *resolver)
{
    const piles_mentions *mentions = &resolver->mentions;
    uint64_t *cuts = resolver->cuts = lx_take(resolver->record, 2 * mentions->count, sizeof *cuts);
    if (!cuts)
        return false;
    size_t count = 0;
    bool may_shrink = true;
    for (size_t i = 0; i < mentions->count; i++) {
        piles_run run = piles_ascending(mentions->items[i].run);
        cuts[count++] = run.first;
        cuts[count++] = (uint64_t)run.last + 1;
        /* Only short numbers make a record dense with mentions, and they repeat. Dropping the repeats
         * early leaves most of the array untouched. */
        if (count >= PILES_CUT_BATCH && may_shrink) {
            count = piles_sort_unique(cuts, count);
            may_shrink = count < PILES_CUT_BATCH / 2;
        }
    }
    resolver->cut_count = piles_sort_unique(cuts, count);
    resolver->claims = lx_take_zeroed(resolver->record, resolver->cut_count, sizeof *resolver->claims);
    return resolver->claims;
}

/* The group's runs must have room after them. */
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

/* ---- Overlaps ---- */

static void piles_note_share(piles_shares *shares, piles_run run, uint32_t group, ludex_node node)
{
    struct piles_share *next = shares->named + shares->count;
    if (!shares->count)
        shares->node = node;
    if (shares->count && next[-1].group == group && next[-1].run.last + 1 == run.first) {
        next[-1].run.last = run.last;
    } else if (shares->count < PILES_SHARES_NAMED) {
        *next = (struct piles_share){run, group};
        shares->count++;
    } else {
        shares->unnamed += piles_run_size(run);
    }
}

/* "pieces 2 and 6 with group 1", for the shares from `first` on that are with one group. Returns their end.
 */
static size_t piles_put_share(lx_buffer *out, const piles_shares *shares, size_t first)
{
    const struct piles_share *named = shares->named;
    size_t end = first + 1;
    while (end < shares->count && named[end].group == named[first].group)
        end++;
    lx_put(out, end - first > 1 || piles_run_size(named[first].run) > 1 ? "pieces " : "piece ");
    for (size_t i = first; i < end; i++) {
        lx_put_list_separator(out, i - first, end - first);
        piles_put_numbers(out, named[i].run);
    }
    lx_put(out, " with group ");
    lx_put_number(out, named[first].group);
    return end;
}

static void piles_report_shares(ludex_record *record, const piles_shares *shares, size_t group)
{
    lx_buffer *out = piles_begin_message(record);
    lx_put(out, "group ");
    lx_put_number(out, group);
    for (size_t i = 0; i < shares->count; i = piles_put_share(out, shares, i))
        lx_put(out, i ? ", and " : " shares ");
    if (shares->unnamed)
        lx_put_format(out, ", and %u more with earlier groups", shares->unnamed);
    piles_report_message_at(record, &piles_overlapping_groups, shares->node);
    lx_hint(record, "the option `merge` unites groups that share a piece");
}

/* ---- Written groups ---- */

/* Adds to the last group those pieces of a mention that it does not have yet. */
static void piles_claim_mention(piles_resolver *resolver, const piles_mention *mention)
{
    piles_groups *groups = resolver->groups;
    uint32_t number = (uint32_t)groups->count;
    bool descends = mention->run.first > mention->run.last;
    size_t index =
        piles_count_below(resolver->cuts, resolver->cut_count, (uint64_t)mention->run.first + 1) - 1;
    for (uint32_t left = piles_run_size(mention->run); left; index = descends ? index - 1 : index + 1) {
        piles_run run = piles_stretch(resolver, index);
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
            piles_note_share(resolver->shares, run, claim->first, mention->node);
    }
}

/* Claims the mentions from *next on that lie within the group's node. */
static bool piles_claim_group(piles_resolver *resolver, piles_group *group, size_t *next)
{
    ludex_record *record = resolver->record;
    piles_mentions *mentions = &resolver->mentions;
    resolver->shares->count = resolver->shares->unnamed = 0;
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
        if (resolver->shares->count)
            piles_report_shares(record, resolver->shares, groups->count);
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

/* The leading written group of the one that claimed a stretch, or NULL. */
static piles_group *piles_merged_owner(piles_resolver *resolver, size_t stretch)
{
    uint32_t number = resolver->claims[stretch].first;
    return number ? &resolver->groups->items[piles_leader(resolver->leaders, number) - 1] : NULL;
}

static void piles_report_dropped(ludex_record *record, ludex_node group, uint32_t piece)
{
    lx_report_node(record, &piles_dropped_group, group,
                   "piece %u is fused with no other, so merging drops its group", piece);
}

/* The stretches are in ascending order, so the pieces and the groups come out sorted. */
static bool piles_merge(piles_resolver *resolver)
{
    ludex_record *record = resolver->record;
    piles_groups *groups = resolver->groups;
    piles_group *merged = lx_take(record, LX_MIN(groups->count, resolver->cut_count), sizeof *merged);
    groups->merged_with = lx_take_zeroed(record, record->root, sizeof *groups->merged_with);
    if (!merged || !groups->merged_with)
        return false;
    piles_link_merged(resolver);

    /* Each leader gets room for a run per stretch: first_run counts them, then becomes their place. */
    piles_group *owner;
    for (size_t i = 0; i < resolver->cut_count; i++)
        if ((owner = piles_merged_owner(resolver, i)))
            owner->first_run++;
    uint32_t place = 0;
    for (size_t i = 0; i < groups->count; i++) {
        place += groups->items[i].first_run;
        groups->items[i].first_run = place - groups->items[i].first_run;
    }
    for (size_t i = 0; i < resolver->cut_count; i++)
        if ((owner = piles_merged_owner(resolver, i)))
            piles_append_run(groups->runs, owner, piles_stretch(resolver, i));

    size_t count = 0;
    for (size_t i = 0; i < resolver->cut_count; i++) {
        owner = piles_merged_owner(resolver, i);
        if (!owner || piles_runs_of(groups, owner)->first != resolver->cuts[i])
            continue;
        if (owner->size > 1)
            merged[count++] = *owner;
        else
            piles_report_dropped(record, owner->node, (uint32_t)resolver->cuts[i]);
    }
    groups->items = merged;
    groups->count = count;
    return true;
}

piles_groups *piles_groups_of(ludex_record *record)
{
    if (record->analysis)
        return record->analysis;
    piles_shares shares;
    piles_resolver resolver;
    resolver.record = record;
    resolver.shares = &shares;
    const piles_mentions *mentions = &resolver.mentions;
    if (!piles_gather_mentions(record, &resolver.mentions) || !piles_cut_stretches(&resolver))
        return NULL;

    /* A mention gives at most a run per piece, and at most one per stretch. */
    uint64_t most_runs = LX_MIN((uint64_t)mentions->pieces + mentions->closures,
                                (uint64_t)mentions->count * resolver.cut_count);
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
