/* A table's columns and the cells of its rows, from which both text and Arrow batches are made. */
#ifndef LUDEX_GAMES_TABLE_H
#define LUDEX_GAMES_TABLE_H

#include "games/replay.h"
#include "games/settings.h"
#include "notations/pgn/notes.h"

typedef enum games_type { GAMES_TEXT, GAMES_WHOLE, GAMES_DECIMAL } games_type;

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
    /* The rest change with each move. */
    GAMES_PLY,
    GAMES_MOVE_NUMBER,
    GAMES_SIDE,
    GAMES_SAN,
    GAMES_UCI,
    GAMES_FEN,
    GAMES_CLOCK,
    GAMES_EVAL,
    GAMES_MATE,
    GAMES_COMMENT
} games_field;

#define GAMES_FIELD_BIT(field) (UINT32_C(1) << (field))

typedef struct games_column {
    ludex_text name; /* Also that of the tag, if it is one. Needs no quoting in any format. */
    games_field field;
    games_type type;
} games_column;

/* In the order of the options' choices. */
typedef enum games_unit { GAMES_PER_GAME, GAMES_PER_PLY } games_unit;
typedef enum games_format { GAMES_CSV, GAMES_TSV, GAMES_JSON_LINES } games_format;

typedef struct games_layout {
    unsigned per, format, verbatim;
    ludex_text chosen; /* The list of columns as given; NULL data for the usual ones. */
    /* Worked out from those. */
    games_column *columns;
    size_t column_count;
    uint32_t fields; /* A bit for each that is in use. */
    ludex_text header;
} games_layout;

struct ludex_table {
    ludex_allocator allocator;
    games_layout layout;
    lx_arena kept; /* All that the layout points to. */
    lx_buffer error;
};

/* columns.c: sets the layout's columns from `per` and `chosen`, or says in `error` why it cannot. */
ludex_status games_choose_columns(games_layout *layout, lx_arena *kept, lx_buffer *error);

/* lines.c: the header takes a byte more than each name. */
size_t games_spell_header(const games_layout *layout, char *space);

/* rows.c */

typedef struct games_cell {
    bool known;
    int64_t number;  /* A decimal is in thousandths. */
    ludex_text text; /* UTF-8, and never empty. */
} games_cell;

/* One game's rows, one at a time. Its memory is the record's, which is marked if that runs out. */
typedef struct games_rows {
    const games_layout *layout;
    ludex_record *record;
    games_cell *cells; /* The row in hand, by column. */
    uint64_t count;
    games_replay replay;
    char san[CHESS_MOVE_TEXT_SIZE], uci[CHESS_MOVE_TEXT_SIZE], fen[FEN_ROOM];
} games_rows;

ludex_status games_rows_begin(games_rows *rows, const games_layout *layout, ludex_record *record,
                              const char *file);
/* LUDEX_END after the last. */
ludex_status games_rows_next(games_rows *rows);

#endif
