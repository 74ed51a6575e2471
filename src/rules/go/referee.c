/* Where the rulesets differ: suicide, and the repetition of a position. */
#include "rules/go/go.h"

/* A record that names no ruleset gets the rules of most games. Ing's rules have a ko rule of
 * their own, which needs judgement, so only the simple ko is checked. A lone suicide leaves the board as it
 * was, which Tromp and Taylor forbid as a repetition. */
const go_ruleset go_rulesets[] = {
    [GO_UNKNOWN_RULES] = {"usual", GO_NO_SUPERKO, false},
    [GO_JAPANESE] = {"Japanese", GO_NO_SUPERKO, false},
    [GO_KOREAN] = {"Korean", GO_NO_SUPERKO, false},
    [GO_CHINESE] = {"Chinese", GO_POSITIONAL, false},
    [GO_AGA] = {"AGA", GO_SITUATIONAL, false},
    [GO_NEW_ZEALAND] = {"New Zealand", GO_SITUATIONAL, true},
    [GO_ING] = {"Ing", GO_NO_SUPERKO, true},
    [GO_TROMP_TAYLOR] = {"Tromp-Taylor", GO_POSITIONAL, true},
    [GO_KATAGO] = {"stated", GO_NO_SUPERKO, false},
    {"stated", GO_NO_SUPERKO, true},
    {"stated", GO_POSITIONAL, false},
    {"stated", GO_POSITIONAL, true},
    {"stated", GO_SITUATIONAL, false},
    {"stated", GO_SITUATIONAL, true},
};

static unsigned bucket_bits_for(size_t positions)
{
    unsigned bits = 1;
    while ((size_t)1 << bits < positions)
        bits++;
    return bits;
}

size_t go_referee_size(const go_ruleset *rules, size_t positions)
{
    if (!rules->superko)
        return 0;
    return (positions + 1) * sizeof(go_past_position) + (sizeof(uint32_t) << bucket_bits_for(positions));
}

go_referee go_new_referee(const go_ruleset *rules, size_t positions, void *space)
{
    if (!rules->superko)
        return (go_referee){.rules = rules};
    go_past_position *past = space;
    return (go_referee){rules, past, (uint32_t *)(past + positions + 1), 0, bucket_bits_for(positions)};
}

/* The table's address takes part, so that a file cannot be made to fill one bucket. */
static uint32_t *bucket_of(const go_referee *referee, uint64_t key)
{
    uint64_t mixed = (key ^ (uintptr_t)referee->buckets) * UINT64_C(0x9E3779B97F4A7C15);
    return &referee->buckets[mixed >> (64 - referee->bucket_bits)];
}

static uint64_t key_of(const go_referee *referee, uint64_t hash, ludex_side turn)
{
    return referee->rules->superko == GO_SITUATIONAL && turn == LUDEX_SECOND ? ~hash : hash;
}

static bool has_occurred(const go_referee *referee, uint64_t key)
{
    uint32_t index = *bucket_of(referee, key);
    while (index && referee->past[index].key != key)
        index = referee->past[index].older;
    return index;
}

static void remember(go_referee *referee, uint64_t key)
{
    if (has_occurred(referee, key))
        return;
    uint32_t *bucket = bucket_of(referee, key);
    referee->past[++referee->count] = (go_past_position){key, *bucket};
    *bucket = referee->count;
}

static void take_back(go_referee *referee, uint32_t count)
{
    for (; referee->count > count; referee->count--) {
        const go_past_position *newest = &referee->past[referee->count];
        *bucket_of(referee, newest->key) = newest->older;
    }
}

go_fault go_play_with_superko(go_position *position, ludex_side side, go_point point)
{
    go_referee *referee = position->referee;
    take_back(referee, position->past_count);
    if (position->has_previous)
        remember(referee, position->previous);
    position->past_count = referee->count;
    position->has_previous = true;
    position->previous = key_of(referee, position->hash, side);
    go_fault fault = go_play(position, side, point);
    bool is_allowed = !fault || (fault == GO_SUICIDE && referee->rules->allows_suicide);
    uint64_t key = key_of(referee, position->hash, position->turn);
    return is_allowed && point != GO_PASS && (key == position->previous || has_occurred(referee, key))
               ? GO_SUPERKO
               : fault;
}
