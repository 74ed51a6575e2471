/* Playing through a main line, also one that was read for syntax only: then as far as it is legal. */
#ifndef LUDEX_GAMES_REPLAY_H
#define LUDEX_GAMES_REPLAY_H

#include "notations/pgn/game.h"

typedef struct games_replay {
    const ludex_record *record;
    ludex_node node; /* Of the move in hand. */
    ludex_node next;
    chess_move move; /* 0 once the game cannot be followed. */
    bool lost;       /* The start or a move was refused, so `position` is not the game's. */
    chess_position position;
} games_replay;

/* Reports nothing. */
void games_replay_begin(games_replay *replay, ludex_record *record);
/* Takes the next move in hand, without playing it. False after the last. */
bool games_replay_next(games_replay *replay);
void games_replay_play(games_replay *replay);

/* Whether the position occurs in the main line, at its start or after any move. */
bool games_reaches(ludex_record *record, const chess_position *target);

#endif
