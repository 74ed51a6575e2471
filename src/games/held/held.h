/* The game that a program holds: its record, its steps, and what is needed to write them. */
#ifndef LUDEX_GAMES_HELD_H
#define LUDEX_GAMES_HELD_H

#include "core/parser.h"
#include "games/edit/editor.h"
#include "games/held/overlay.h"

struct ludex_game {
    ludex_allocator allocator;
    ludex_parser *parser;
    ludex_parser *proofreader; /* Reads back what is written. */
    const char *start_values[LX_MOST_START_OPTIONS];
    lx_buffer text;  /* The record's. */
    games_tree tree; /* It has a record once the game is read. */
    games_overlay overlay;
    ludex_editor editor;
    uint32_t end; /* The last step of the main line, if `knows_end`. */
    bool knows_end, is_changed, knows_result;
    lx_result result;
    lx_buffer texts[GAMES_MOVE_TEXTS];
    const char *advice;
    bool has_failed;
    ludex_diagnostic error;
    lx_buffer error_texts;
};

/* ---- game.c ---- */

/* Whether the game has been read. It also forgets the last error. */
bool games_is_ready(ludex_game *game);
/* The same, and whether it has this node. */
bool games_find_step(ludex_game *game, ludex_game_node node, uint32_t *step);
ludex_game_node games_node_of(const ludex_game *game, uint32_t step);
/* The main line's last step, which may be an ending. */
uint32_t games_last_step(ludex_game *game);

/* Makes the record's error, or else its first warning, the game's error, and takes the reports away. */
ludex_status games_fail(ludex_game *game, ludex_record *record);
/* The same for a new report on a text of the caller's. */
LX_PRINTF(4)
ludex_status games_refuse(ludex_game *game, const lx_code *code, ludex_text text, const char *format, ...);
/* Ends a call that may have reported to the game's record, or run out of its memory. */
ludex_status games_conclude(ludex_game *game);

/* ---- nodes.c ---- */

/* Appends the comment and the glyphs that the record has for a step, and fills in the other notes. */
void games_read_step_notes(const games_tree *tree, uint32_t step, ludex_side side, lx_notes *notes);

/* ---- writing.c ---- */

/* Writes the plan as the editor changes it, to the output of the game's record. A NULL plan writes the record
 * as it was read. */
ludex_status games_write_plan(ludex_game *game, const games_plan *plan, const ludex_editor *editor,
                              lx_writer *write, ludex_text *text);
/* Writes its canonical text and reads that. With LUDEX_INVALID, *record is NULL and the game has no error. */
ludex_status games_read_back(ludex_game *game, const games_plan *plan, const ludex_editor *editor,
                             ludex_record **record);

#endif
