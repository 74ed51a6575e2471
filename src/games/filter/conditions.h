/* A filter's conditions. Each has a function that reads its option, and one that tests a game. */
#ifndef LUDEX_GAMES_CONDITIONS_H
#define LUDEX_GAMES_CONDITIONS_H

#include "core/setting.h"
#include "games/filter/comparison.h"
#include "games/table/rows.h"

/* What the bounds of a range are, and so how a tag's value is read. */
typedef enum games_scale { GAMES_NUMBERS, GAMES_DATES, GAMES_CODES, GAMES_TIME_CONTROLS } games_scale;

/* A position to look for, as the rules of one game read it. */
typedef struct games_target {
    struct games_target *next;
    const lx_rules *rules;
    max_align_t position[];
} games_target;

typedef struct games_condition {
    struct games_condition *next;
    const char *name; /* Of its option. */
    ludex_text value; /* Of its option. */
    bool (*passes)(ludex_record *record, const struct games_condition *condition);
    /* Only for a condition on the play: whether it means something under these rules. */
    bool (*suits)(const lx_rules *rules, const struct games_condition *condition);
    /* For another condition, or NULL: whether games of this kind can have what it tests. */
    bool (*applies)(const lx_game *game, const struct games_condition *condition);
    bool negated;
    const unsigned *in_variations; /* The filter's flag, which may be set after the condition. */

    /* What a test of a tag reads: the column that every notation has under this name, if there is one. */
    games_column column;
    bool is_raw; /* It was written as tag:NAME. */

    ludex_text tag, text; /* Within the value, or static. */
    games_scale scale;
    lx_span span;  /* In thousandths, days or codes. */
    unsigned bits; /* A bit for each lx_result, or the lx_ending bits. */
    games_target *targets;
    games_pattern pattern;
} games_condition;

/* Fills in a zeroed condition, or refuses the value. */
typedef ludex_status games_condition_reader(const lx_given *setting, games_condition *condition);

/* tested_value.c: what `tag` names, be it a column or a tag. */
ludex_status games_choose_tested(const lx_given *setting, games_condition *condition, ludex_text name);
/* Its text as a table shows it. A number is in thousandths. */
lx_cell games_tested_cell(ludex_record *record, const games_condition *condition, bool *is_number);
bool games_has_ratings(const lx_game *game, const games_condition *condition);
/* tag_conditions.c */
games_condition_reader games_on_tag, games_on_player, games_on_white, games_on_black, games_on_rating,
    games_on_result, games_on_date, games_on_ply;
/* play_conditions.c */

/* Tells whether a position will do. `move` is zeroed for the first, and after a setup. */
typedef bool games_position_test(ludex_record *record, const games_condition *condition, const void *position,
                                 const lx_move *move);
/* Whether any will do, of the main line or of every line. */
bool games_passes_through(ludex_record *record, const games_condition *condition, games_position_test *test);

games_condition_reader games_on_ending, games_on_underpromotion, games_on_material;
/* position_condition.c */
games_condition_reader games_on_position;

#endif
