/* Games written one after another, so that they read back as the same games. */
#ifndef LUDEX_IO_COLLECTION_H
#define LUDEX_IO_COLLECTION_H

#include "ludex.h"

/* Zeroed before the first game. */
typedef struct io_collection {
    ludex_edges last_edges;
    const char *line_end;
} io_collection;

enum { IO_GAME_PIECES = 6 };

/* Gives the texts to write for the next game. */
void io_join_game(io_collection *collection, ludex_text game, const ludex_edges *edges,
                  ludex_text pieces[IO_GAME_PIECES]);
/* The edges of any game in canonical text, which is whole and so needs only the notation's separator. */
ludex_edges io_canonical_edges(const ludex_notation *notation);

#endif
