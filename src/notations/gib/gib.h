/* GIB: a game of Go as Tygem saves it. It is read as the game of SGF that it converts to. */
#ifndef LUDEX_NOTATIONS_GIB_H
#define LUDEX_NOTATIONS_GIB_H

#include "notations/sgf/game.h"

/* The value of a handicap is its number of stones, and that of a move its go_move_of. */
#define GIB_KINDS(X)    \
    X(GIB_GAME, "game") \
    X(GIB_HEAD, "head") \
    X(GIB_NAME, "name") \
    X(GIB_VALUE, "value") X(GIB_LINE, "line") X(GIB_HANDICAP, "handicap") X(GIB_MOVE, "move")

enum { GIB_KINDS(LX_KIND_CONSTANT) };

extern const lx_grammar gib_grammar;
extern const lx_game gib_interface;

/* grammar/gib/gib.re. What is not found is "". */
lx_scan gib_scan;
ludex_text gib_find_pair(ludex_text pairs, const char *key);
ludex_text gib_find_short_item(ludex_text items, char key);
bool gib_read_three_numbers(ludex_text text, uint32_t numbers[3]);

/* tags.c */
/* The node of a field's value, or 0. */
ludex_node gib_find_field(const ludex_record *record, const char *name);
/* A pair of GAMEINFOMAIN, or else the item of GAMETAG that repeats it. */
bool gib_read_fact(const ludex_record *record, const char *key, char short_key, int64_t *number);
/* What RE would hold for that code, or NULL if it is not known. */
const char *gib_result_of(int64_t code);
void gib_list_tags(ludex_record *record);

/* game.c */
uint32_t gib_handicap_of(const ludex_record *record);
/* Where the stone with this index stands. */
go_place gib_handicap_place(const ludex_record *record, uint32_t index);
void gib_validate(ludex_record *record);

/* write.c */
lx_writer gib_write_sgf, gib_write_value, gib_refuse_writing;

#endif
