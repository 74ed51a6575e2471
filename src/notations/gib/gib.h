/* GIB: a game of Go as Tygem saves it. It is read as the game of SGF that it converts to. */
#ifndef LUDEX_NOTATIONS_GIB_H
#define LUDEX_NOTATIONS_GIB_H

#include "gib_grammar.h"
#include "notations/sgf/game.h"

extern const lx_game gib_interface;

/* scanning.c. The value of a handicap is its number of stones, and that of a move its go_move_of. */
uint32_t gib_number(const uint8_t *start, const uint8_t *limit);
uint32_t gib_move(lx_scanner *scanner, unsigned side, go_place place);
uint32_t gib_handicap(lx_scanner *scanner, uint32_t stones);
/* A field is two leaves: its name and its value. */
int gib_add_value(lx_scanner *scanner, lx_phrase *phrase, int token);
int gib_warn_of_command(lx_scanner *scanner, lx_phrase *phrase, int token);

/* grammar/gib/fields.re. What is not found is "". */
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
