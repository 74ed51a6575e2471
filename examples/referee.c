/* referee NOTATION: reads a move on each line, refuses illegal ones, and at the end writes the game. */
#include <stdio.h>
#include <string.h>

#include "ludex.h"

/* Reads moves until the game or the input ends. */
static ludex_status referee(ludex_game *game)
{
    const char *ending = NULL, *turn;
    ludex_status status = LUDEX_OK;
    for (char line[256]; status == LUDEX_OK && !ending && fgets(line, sizeof line, stdin);) {
        ludex_game_node node;
        status = ludex_game_play(game, ludex_game_end(game), line, strcspn(line, "\r\n"), &node);
        if (status == LUDEX_INVALID) {
            printf("refused: %s\n", ludex_game_error(game)->message);
            status = LUDEX_OK;
        } else if (status == LUDEX_OK && (status = ludex_game_ending(game, node, &ending)) == LUDEX_OK &&
                   (status = ludex_game_turn(game, node, &turn)) == LUDEX_OK) {
            printf(ending ? "%s\n" : "%s to move\n", ending ? ending : turn);
        }
        (void)fflush(stdout);
    }
    return status;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: referee pgn|kif|sgf < moves\n", stderr);
        return 2;
    }
    ludex_game *game;
    ludex_text text;
    ludex_status status = ludex_game_new(&game, ludex_notation_find(argv[1]), NULL);
    if (status == LUDEX_OK && (status = ludex_game_read(game, "", 0)) == LUDEX_OK &&
        (status = referee(game)) == LUDEX_OK && (status = ludex_game_write(game, NULL, &text)) == LUDEX_OK)
        puts(text.data);
    else
        (void)fprintf(stderr, "%s\n",
                      ludex_game_error(game) ? ludex_game_error(game)->message : ludex_status_text(status));
    ludex_game_free(game);
    return status != LUDEX_OK;
}
