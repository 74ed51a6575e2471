/* The editor, for the parts of the library that write a changed game. */
#ifndef LUDEX_GAMES_EDITOR_H
#define LUDEX_GAMES_EDITOR_H

#include "games/edit/openings.h"
#include "games/game.h"

typedef struct games_tag_change {
    struct games_tag_change *next;
    ludex_text name;
    ludex_text value; /* NULL data drops the tag. */
} games_tag_change;

struct ludex_editor {
    ludex_allocator allocator;
    lx_arena kept;
    lx_buffer error;
    lx_edit edit;
    unsigned fix_results, lines;
    games_openings openings;
    games_tag_change *changes; /* In the order given. */
    /* The main line is not the one that was read, so a stated length or the result is out of date. */
    bool restates_length, loses_result;
};

/* One that changes nothing, and needs no freeing. */
#define GAMES_IDLE_EDITOR ((ludex_editor){.edit = {.max_ply = UINT64_MAX}})

/* Appends the edited game as that writer writes it. */
void games_put_edited(const ludex_editor *editor, ludex_record *record, lx_writer *write, lx_buffer *out);

/* Sets a tag in the record's list, in the place of the first that it replaces; or, for NULL data, drops it.
 */
void games_change_tag(ludex_record *record, ludex_text name, ludex_text value);

/* Whether play depends on the tag with this name or role. */
bool games_is_vital_tag(const lx_game *game, ludex_text name);
/* Whether the notation can write a tag with this name or role. */
bool games_can_write_tag(const lx_game *game, ludex_text name);

/* lines.c: appends each line of the game as an edited game of its own. */
void games_put_lines(const ludex_editor *editor, ludex_record *record, lx_buffer *out);

#endif
