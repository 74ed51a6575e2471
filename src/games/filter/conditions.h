/* A filter's conditions. Each has a function that reads its option, and one that tests a game. */
#ifndef LUDEX_GAMES_CONDITIONS_H
#define LUDEX_GAMES_CONDITIONS_H

#include "core/setting.h"
#include "games/filter/comparison.h"
#include "games/game.h"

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
    bool negated;

    ludex_text tag, text; /* Within the value, or static. */
    games_scale scale;
    lx_span span;  /* In thousandths, days or codes. */
    unsigned bits; /* A bit for each lx_result, or the lx_ending bits. */
    games_target *targets;
    games_pattern pattern;
} games_condition;

/* Fills in a zeroed condition, or refuses the value. */
typedef ludex_status games_condition_reader(const lx_given *setting, games_condition *condition);

/* tag_conditions.c */
games_condition_reader games_on_tag, games_on_player, games_on_white, games_on_black, games_on_rating,
    games_on_result, games_on_date, games_on_ply;
/* play_conditions.c */
games_condition_reader games_on_ending, games_on_underpromotion, games_on_material;
/* position_condition.c */
games_condition_reader games_on_position;

#endif
