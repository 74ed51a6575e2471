/* What the rules of grammar/conditions/conditions.re read. */
#ifndef LUDEX_GAMES_COMPARISON_H
#define LUDEX_GAMES_COMPARISON_H

#include "ludex_author.h"

typedef struct games_comparison {
    ludex_text name, value;
    enum {
        GAMES_MATCHES, /* The value may be a range. */
        GAMES_EQUALS,
        GAMES_CONTAINS,
        GAMES_BELOW,
        GAMES_AT_MOST,
        GAMES_ABOVE,
        GAMES_AT_LEAST
    } sign;
    bool negated;
} games_comparison;

bool games_read_comparison(ludex_text text, games_comparison *comparison);
/* Splits LOW..HIGH. Without "..", it returns false and both ends are the whole text. */
bool games_split_range(ludex_text text, ludex_text *from, ludex_text *to);
/* Whether the value after "=" was surely meant as a range, a list or a pattern, as in B90-B99 and >2000. */
bool games_is_no_plain_value(ludex_text text, bool of_rating);
/* Reads a code such as B90 as a number that sorts as codes do. A subcode, as in B90a, is passed over. */
bool games_read_code(ludex_text text, int64_t *number);
/* The seconds of a time control's first period, in thousandths: 600 for 600+5, and 7200 for 40/7200. */
bool games_read_time_control(ludex_text text, int64_t *thousandths);

enum { GAMES_WHOLE_SAMPLE = 1000000000 };

/* Reads a number from 0 to 1, of which GAMES_WHOLE_SAMPLE stands for 1. */
bool games_read_fraction(ludex_text text, uint64_t *fraction);

enum { GAMES_LETTERS = 26, GAMES_ANY_NUMBER = UINT8_MAX };

/* How few and how many pieces of each letter, from A to Z, the two sides of a pattern have. */
typedef struct games_pattern {
    uint8_t least[2][GAMES_LETTERS], most[2][GAMES_LETTERS];
} games_pattern;

/* Reads a pattern such as KRP*vKR into a zeroed one. Returns NULL, or the place of a fault. */
const char *games_read_pattern(ludex_text text, games_pattern *pattern);

/* Whether a tag of PGN could have this name. */
bool games_is_tag_name(ludex_text name);

#endif
