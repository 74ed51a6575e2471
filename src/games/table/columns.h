/* Which columns a table has, and in which format. */
#ifndef LUDEX_GAMES_COLUMNS_H
#define LUDEX_GAMES_COLUMNS_H

#include "games/game.h"

/* Where a cell comes from. */
typedef enum games_field {
    GAMES_FILE,
    GAMES_OFFSET,
    GAMES_TAG,
    GAMES_RAW_TAG,
    GAMES_WHOLE_TAG,
    GAMES_RATING_TAG,
    GAMES_RESULT,
    GAMES_PLY_COUNT,
    GAMES_MOVE_COUNT,
    GAMES_POSITION_COUNT,
    GAMES_SAN_LINE,
    GAMES_UCI_LINE,
    GAMES_LAST_FEN,
    GAMES_ENDING,
    GAMES_OWN, /* One of the notation's own columns. */
    /* The rest change with each move. */
    GAMES_PLY,
    GAMES_MOVE_NUMBER,
    GAMES_SIDE,
    GAMES_CLOCK,
    GAMES_EVAL,
    GAMES_MATE,
    GAMES_DEPTH,
    GAMES_ELAPSED,
    /* The rest of those are written into buffers. */
    GAMES_SAN,
    GAMES_UCI,
    GAMES_FEN,
    GAMES_FEN_BEFORE,
    GAMES_COMMENT,
    GAMES_NAGS,
    GAMES_LINE,
    GAMES_NAG_BYTES, /* No column: the glyphs as the notation gives them. */
    GAMES_FIELD_COUNT
} games_field;

#define GAMES_FIELD_BIT(field) (UINT32_C(1) << (field))

typedef struct games_column {
    ludex_text name; /* Also that of the tag, if it is one. Needs no quoting in any format. */
    games_field field;
    lx_cell_type type;
} games_column;

/* In the order of the options' choices. */
typedef enum games_unit { GAMES_PER_GAME, GAMES_PER_PLY } games_unit;
typedef enum games_format { GAMES_CSV, GAMES_TSV, GAMES_JSON_LINES } games_format;

typedef struct games_layout {
    unsigned per, variations, format, verbatim;
    ludex_text chosen;   /* The list of columns as given; NULL data for the usual ones. */
    const lx_game *game; /* Whose columns are the usual ones; may be NULL. */
    /* The rest follows from those. */
    games_column *columns;
    size_t column_count;
    uint32_t fields; /* A bit for each that is in use. */
    ludex_text header;
} games_layout;

/* Sets the layout's columns, or says in `error` why it cannot. */
ludex_status games_choose_columns(games_layout *layout, lx_arena *kept, lx_buffer *error);
/* Finds one that every notation has, and gives it its usual spelling. */
bool games_find_shared_column(ludex_text name, games_unit per, games_column *column);
/* The first notation's own column of that name, or NULL. */
const lx_column *games_any_own_column(ludex_text name);
/* The notation's own column of that name, or NULL. */
const lx_column *games_own_column(const lx_game *game, ludex_text name);

#endif
