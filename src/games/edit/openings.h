/* A table of openings by position, read from Lichess's TSV or from a file of games with their names as tags.
 */
#ifndef LUDEX_GAMES_OPENINGS_H
#define LUDEX_GAMES_OPENINGS_H

#include "author/map.h"
#include "core/setting.h"

enum { GAMES_OPENING_TAGS = 4 };

/* "ECO", "Opening", "Variation" and "SubVariation". */
extern const char *const games_opening_tags[GAMES_OPENING_TAGS];

typedef struct games_opening {
    lx_text_entry entry;                   /* Its key is the position's. */
    ludex_text values[GAMES_OPENING_TAGS]; /* Empty for a tag that it lacks. */
} games_opening;

/* Whether the table has a position with just these pieces at home, or else with fewer of them. */
typedef enum games_prospect { GAMES_NEVER, GAMES_LATER, GAMES_NOW } games_prospect;

typedef struct games_openings {
    const lx_rules *rules;
    lx_map by_position;
    uint8_t *prospects; /* A games_prospect for each value of the rules' `at_home`. */
} games_openings;

/* Reads the setting's value, into its `kept` memory, or refuses it with the place of the fault. */
ludex_status games_read_openings(const lx_given *setting, games_openings *openings);
void games_free_openings(games_openings *openings, const ludex_allocator *allocator);
/* The opening of the last position of the main line that the table knows, or NULL. */
const games_opening *games_find_opening(const games_openings *openings, ludex_record *record);

#endif
