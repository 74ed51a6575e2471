/* The public filter: its options, testing a game, and admitting games in their order. */
#include "core/record.h"
#include "games/filter/conditions.h"
#include "games/filter/identity.h"

struct ludex_filter {
    ludex_allocator allocator;
    games_condition *conditions;
    lx_arena kept;
    lx_buffer error;
    unsigned any, invert, variations;
    unsigned unique, unique_moves, unique_by; /* The last has games_trait bits. */
    uint64_t sample;                          /* In billionths. */
    uint64_t seed, limit;
    /* Only ludex_filter_admit touches these. */
    uint64_t admitted;
    games_seen seen;
};

_Static_assert(sizeof(games_key) == sizeof((ludex_verdict){0}.key), "a verdict carries a key");

enum {
    GAMES_VARIATIONS,
    GAMES_ANY,
    GAMES_INVERT,
    GAMES_SAMPLE,
    GAMES_SEED,
    GAMES_UNIQUE,
    GAMES_UNIQUE_MOVES,
    GAMES_UNIQUE_BY,
    GAMES_LIMIT,
    GAMES_FIRST_CONDITION
};

static const struct games_filter_option {
    ludex_option about;
    games_condition_reader *read;
} games_filter_options[] = {
    [GAMES_VARIATIONS] = {{"variations", NULL, "conditions on the play look at every line", false}, NULL},
    [GAMES_ANY] = {{"any", NULL, "one condition that holds is enough", false}, NULL},
    [GAMES_INVERT] = {{"invert", NULL, "take the games that the conditions and the sample leave out", false},
                      NULL},
    [GAMES_SAMPLE] = {{"sample", "FRACTION", "take each game with this chance, such as 0.1", false}, NULL},
    [GAMES_SEED] = {{"seed", "N", "choose another sample; the default is 0", false}, NULL},
    [GAMES_UNIQUE] = {{"unique", NULL,
                       "drop a game with the players, date, start and moves of an earlier one", false},
                      NULL},
    [GAMES_UNIQUE_MOVES] = {{"unique-moves", NULL, "drop a game with the start and moves of an earlier one",
                             false},
                            NULL},
    [GAMES_UNIQUE_BY] =
        {{"unique-by", "LIST",
          "drop a game that has these of an earlier one: moves,players,surnames,date,year,result", false},
         NULL},
    [GAMES_LIMIT] = {{"limit", "N", "stop after N games", false}, NULL},
    {{"player", "TEXT", "either player's name contains TEXT", false}, games_on_player},
    {{"white", "TEXT", "White's name contains TEXT", false}, games_on_white},
    {{"black", "TEXT", "Black's name contains TEXT", false}, games_on_black},
    {{"rating", "RANGE", "both ratings lie in RANGE: 2000.., ..1200 or 1500..1800", false}, games_on_rating},
    {{"result", "RESULTS", "the result is one of these: 1-0,0-1,1/2-1/2,*,0-0", false}, games_on_result},
    {{"date", "RANGE", "the date lies in RANGE: 2024, 2024.05.01.. or 1990..1999", false}, games_on_date},
    {{"ply", "RANGE", "the number of half-moves lies in RANGE", false}, games_on_ply},
    {{"tag", "TEST",
      "a tag passes TEST: ECO=B20..B99, Opening~gambit, WhiteElo>=2500, Round=1..3; != and !~ negate", false},
     games_on_tag},
    {{"reaches", "FEN", "the main line reaches this position, which may also be given by its moves", false},
     games_on_position},
    {{"material", "PATTERN",
      "the main line passes through this material: KRP*vKR; * is any number, + at least one", false},
     games_on_material},
    {{"ends", "LIST", "the last position is one of these: checkmate,stalemate,insufficient,repetition,fifty",
      false},
     games_on_ending},
    {{"underpromotion", NULL, "the main line promotes to less than a queen", false}, games_on_underpromotion},
};

const ludex_option *ludex_filter_option(size_t index)
{
    /* The conditions are listed first, as they apply first. */
    size_t count = LX_COUNT(games_filter_options);
    return index < count ? &games_filter_options[(index + GAMES_FIRST_CONDITION) % count].about : NULL;
}

ludex_status ludex_filter_new(ludex_filter **filter, const ludex_allocator *allocator)
{
    ludex_allocator chosen = lx_allocator_or_default(allocator);
    ludex_filter *made = *filter = lx_allocate(&chosen, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->allocator = chosen;
    made->error.allocator = &made->allocator;
    made->limit = UINT64_MAX;
    made->sample = GAMES_WHOLE_SAMPLE;
    return LUDEX_OK;
}

void ludex_filter_free(ludex_filter *filter)
{
    if (!filter)
        return;
    ludex_allocator allocator = filter->allocator;
    games_forget_all(&filter->seen, &allocator);
    lx_arena_free(&filter->kept, &allocator);
    lx_buffer_free(&filter->error);
    lx_release(&allocator, filter, sizeof *filter);
}

/* ---- Options ---- */

static ludex_status games_add_condition(ludex_filter *filter, lx_given *setting, games_condition_reader *read)
{
    games_condition *condition = lx_arena_take(&filter->kept, &filter->allocator, sizeof *condition);
    if (!condition || lx_keep_value(setting) != LUDEX_OK)
        return LUDEX_NO_MEMORY;
    *condition = (games_condition){.name = setting->option->name,
                                   .in_variations = &filter->variations,
                                   .value = setting->option->argument ? setting->value : LX_TEXT("")};
    ludex_status status = read(setting, condition);
    if (status != LUDEX_OK || !condition->passes)
        return status;
    /* Playing the moves costs the most, so the other conditions come first. */
    games_condition **link = &filter->conditions;
    while (*link && !(*link)->suits)
        link = &(*link)->next;
    condition->next = *link;
    *link = condition;
    return LUDEX_OK;
}

static ludex_status games_apply_filter_setting(ludex_filter *filter, lx_given *setting)
{
    const struct games_filter_option *option = (const struct games_filter_option *)setting->option;
    switch (option - games_filter_options) {
    case GAMES_VARIATIONS: return lx_read_choice(setting, &filter->variations);
    case GAMES_ANY: return lx_read_choice(setting, &filter->any);
    case GAMES_INVERT: return lx_read_choice(setting, &filter->invert);
    case GAMES_SAMPLE:
        return games_read_fraction(setting->value, &filter->sample)
                   ? LUDEX_OK
                   : lx_refuse_value(setting, "a fraction from 0 to 1, such as 0.1");
    case GAMES_SEED: return lx_read_count(setting, &filter->seed);
    case GAMES_UNIQUE: return lx_read_choice(setting, &filter->unique);
    case GAMES_UNIQUE_MOVES: return lx_read_choice(setting, &filter->unique_moves);
    case GAMES_UNIQUE_BY: return lx_read_choices(setting, GAMES_TRAIT_NAMES, &filter->unique_by);
    case GAMES_LIMIT: return lx_read_count(setting, &filter->limit);
    default: return games_add_condition(filter, setting, option->read);
    }
}

ludex_status ludex_filter_set(ludex_filter *filter, const char *name, const char *value)
{
    if (!filter || !name)
        return LUDEX_BAD_ARGUMENT;
    lx_given setting = {.error = &filter->error, .kept = &filter->kept};
    ludex_status status = lx_begin_setting(&setting, ludex_filter_option, name, value);
    if (status == LUDEX_OK)
        status = games_apply_filter_setting(filter, &setting);
    return lx_end_setting(&filter->error, status);
}

static bool games_suits(const games_condition *condition, const lx_game *game)
{
    if (condition->applies)
        return condition->applies(game, condition);
    return !condition->suits || (game->rules && condition->suits(game->rules, condition));
}

ludex_status ludex_filter_check(ludex_filter *filter, const ludex_notation *notation)
{
    if (!filter || !ludex_notation_has_games(notation))
        return LUDEX_BAD_ARGUMENT;
    const games_condition *unfit = filter->conditions;
    while (unfit && games_suits(unfit, notation->game))
        unfit = unfit->next;
    return lx_end_check(&filter->error, unfit ? unfit->name : NULL, unfit ? unfit->value : LX_TEXT(""),
                        notation);
}

const char *ludex_filter_needs_rules(const ludex_filter *filter)
{
    const games_condition *condition = filter ? filter->conditions : NULL;
    while (condition && !condition->suits)
        condition = condition->next;
    return condition ? condition->name : NULL;
}

const char *ludex_filter_error(const ludex_filter *filter)
{
    return filter && filter->error.length ? filter->error.data : "";
}

/* ---- Testing ---- */

static bool games_meets_conditions(const ludex_filter *filter, ludex_record *record)
{
    if (filter->sample < GAMES_WHOLE_SAMPLE &&
        games_draw_lot(record, filter->seed) % GAMES_WHOLE_SAMPLE >= filter->sample)
        return false;
    for (const games_condition *each = filter->conditions; each; each = each->next) {
        bool holds = games_suits(each, record->notation->game) && each->passes(record, each) != each->negated;
        if (holds == filter->any)
            return holds;
    }
    return !filter->any || !filter->conditions;
}

/* The games_trait bits by which games repeat each other. */
static unsigned games_traits_of(const ludex_filter *filter)
{
    if (filter->unique_moves)
        return filter->unique_by | GAMES_MOVES;
    return filter->unique_by | (filter->unique ? GAMES_MOVES | GAMES_PLAYERS | GAMES_DATE : 0);
}

ludex_status ludex_filter_test(const ludex_filter *filter, ludex_record *record, ludex_verdict *verdict)
{
    *verdict = (ludex_verdict){0};
    if (!filter || !games_holds(record))
        return LUDEX_BAD_ARGUMENT;
    bool matches = games_meets_conditions(filter, record) != filter->invert;
    if (matches && games_traits_of(filter)) {
        games_key key = games_key_of(record, games_traits_of(filter));
        memcpy(verdict->key, &key, sizeof key);
    }
    verdict->matches = matches && !record->out_of_memory;
    return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

ludex_status ludex_filter_admit(ludex_filter *filter, const ludex_verdict *verdict, bool *admitted)
{
    games_key key;
    *admitted = false;
    if (!filter || !verdict)
        return LUDEX_BAD_ARGUMENT;
    memcpy(&key, verdict->key, sizeof key);
    *admitted = verdict->matches && filter->admitted < filter->limit;
    if (*admitted && key.halves[0] &&
        games_remember(&filter->seen, &filter->allocator, key, admitted) != LUDEX_OK)
        return LUDEX_NO_MEMORY;
    filter->admitted += *admitted;
    return filter->admitted < filter->limit ? LUDEX_OK : LUDEX_END;
}
