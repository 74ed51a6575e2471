/* For tools/benchmark: plays each line of a file as a game, move by move, and prints the seconds of CPU time.
 */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "ludex.h"

static ludex_status play_line(const char *moves)
{
    ludex_game *game;
    ludex_status status = ludex_game_new(&game, ludex_notation_find("pgn"), NULL);
    status = status == LUDEX_OK ? ludex_game_read(game, "", 0) : status;
    ludex_game_node node = ludex_game_root(game);
    for (size_t length; status == LUDEX_OK && (length = strcspn(moves, " \n")); moves += length + 1)
        status = ludex_game_play(game, node, moves, length, &node);
    ludex_game_free(game);
    return status;
}

int main(int argc, char **argv)
{
    static char line[1 << 16];
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file)
        return 2;
    ludex_status status = LUDEX_OK;
    clock_t start = clock();
    while (status == LUDEX_OK && fgets(line, sizeof line, file))
        status = play_line(line);
    printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    return fclose(file) != 0 || status != LUDEX_OK;
}
