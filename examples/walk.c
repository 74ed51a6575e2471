/* walk GAME: lists the moves of a chess game, variations included, with the position after each. */
#include <stdio.h>
#include <string.h>

#include "ludex.h"

static ludex_status show_move(void *context, const ludex_move *move)
{
    (void)context;
    printf("%*s%-7s %-5s %s", (int)move->depth * 2, "", move->san.data, move->uci.data, move->fen.data);
    if (move->has_clock)
        printf(" (%g s left)", move->clock);
    if (move->comment.length)
        printf(" {%s}", move->comment.data);
    putchar('\n');
    return LUDEX_OK;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: walk '1. e4 e5 (1... c5) 2. Nf3 *'\n", stderr);
        return 2;
    }
    ludex_parser *parser;
    ludex_record *game = NULL;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("pgn"), NULL);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, argv[1], strlen(argv[1]), &game);
    if (status == LUDEX_OK)
        status = ludex_game_walk(game, LUDEX_WALK_POSITIONS | LUDEX_WALK_VARIATIONS, show_move, NULL);

    if (status == LUDEX_OK) {
        puts(ludex_game_result(game));
    } else {
        const ludex_diagnostic *error = game ? ludex_record_error(game) : NULL;
        (void)fprintf(stderr, "%s\n", error ? error->message : ludex_status_text(status));
    }
    ludex_parser_free(parser);
    return status != LUDEX_OK;
}
