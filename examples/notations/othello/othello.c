/* The rules of Othello. A square is file + 8 * rank, and a play is its square plus 1, since none may be 0. */
#include "ludex_author.h"

enum { SIZE = 8, SQUARES = SIZE * SIZE };
enum { OCCUPIED = 1, TURNS_NOTHING, GAME_OVER };

typedef struct othello_position {
    char discs[SQUARES]; /* 'X' for Black, 'o' for White, or 0. */
    ludex_side turn;
    uint32_t number;
} othello_position;

static char disc_of(unsigned side)
{
    return side == LUDEX_FIRST ? 'X' : 'o';
}

/* Turns the discs that a disc of this side on that square encloses, and returns their number. */
static unsigned turn_discs(char *discs, unsigned side, unsigned square)
{
    unsigned turned = 0;
    for (int direction = 0; direction < 9; direction++) {
        int files = direction % 3 - 1, ranks = direction / 3 - 1;
        int file = (int)square % SIZE + files, rank = (int)square / SIZE + ranks, length = 0;
        for (; file >= 0 && file < SIZE && rank >= 0 && rank < SIZE; file += files, rank += ranks, length++) {
            char disc = discs[file + SIZE * rank];
            if (disc == disc_of(side ^ 1))
                continue;
            for (; disc && length; length--, turned++)
                discs[(int)square + length * (files + SIZE * ranks)] = disc;
            break;
        }
    }
    return turned;
}

static size_t list_moves(const othello_position *position, unsigned side, lx_play *all)
{
    size_t count = 0;
    for (unsigned square = 0; square < SQUARES; square++) {
        othello_position trial = *position;
        if (!trial.discs[square] && turn_discs(trial.discs, side, square))
            all[count++] = square + 1;
    }
    return count;
}

static bool can_move(const othello_position *position, unsigned side)
{
    lx_play all[SQUARES];
    return list_moves(position, side, all);
}

static size_t legal(const void *position, lx_play *all)
{
    return list_moves(position, ((const othello_position *)position)->turn, all);
}

static lx_turn turn_of(const void *board)
{
    const othello_position *position = board;
    return (lx_turn){position->turn, position->number};
}

static void make(void *board, lx_play play, lx_move *told)
{
    othello_position *position = board;
    const char name[] = {(char)('a' + (play - 1) % SIZE), (char)('1' + (play - 1) / SIZE), '\0'};
    told->turn = turn_of(position);
    if (told->text)
        lx_put(told->text, name);
    if (told->coordinates)
        lx_put(told->coordinates, name);
    turn_discs(position->discs, position->turn, play - 1);
    position->discs[play - 1] = disc_of(position->turn);
    position->number++;
    /* A side that has no move passes. */
    if (can_move(position, position->turn ^ 1U))
        position->turn = (ludex_side)(position->turn ^ 1U);
}

static unsigned apply(void *board, uint32_t square, lx_play *play)
{
    othello_position trial = *(othello_position *)board;
    *play = 0;
    if (trial.discs[square])
        return OCCUPIED;
    if (!turn_discs(trial.discs, trial.turn, square))
        return can_move(board, trial.turn) ? TURNS_NOTHING : GAME_OVER;
    make(board, *play = square + 1, &(lx_move){0});
    return 0;
}

static lx_result outcome(const void *board, LX_UNUSED lx_result claimed, const char **clause)
{
    const othello_position *position = board;
    int lead = 0;
    for (unsigned square = 0; square < SQUARES; square++)
        lead += (position->discs[square] == 'X') - (position->discs[square] == 'o');
    *clause = "the discs say otherwise";
    if (can_move(position, position->turn))
        return LX_UNFINISHED;
    return lead ? lx_win_for(lead < 0) : LX_DRAW;
}

/* The squares from a1 to h8, and the side to move. */
static void put_position(const void *board, lx_buffer *out)
{
    const othello_position *position = board;
    for (unsigned square = 0; square < SQUARES; square++)
        lx_put(out, !position->discs[square] ? "-" : position->discs[square] == 'X' ? "X" : "O");
    lx_put(out, position->turn == LUDEX_FIRST ? " X" : " O");
}

static bool start(LX_UNUSED ludex_record *record, void *position)
{
    *(othello_position *)position =
        (othello_position){.discs = {[27] = 'o', [28] = 'X', [35] = 'X', [36] = 'o'}, .number = 1};
    return true;
}

static uint32_t read_move(ludex_text text)
{
    return (uint32_t)(text.data[0] - 'a' + SIZE * (text.data[1] - '1'));
}

static char piece_at(const void *position, unsigned file, unsigned rank)
{
    return ((const othello_position *)position)->discs[file + SIZE * rank];
}

const lx_game_rules othello_rules = {
    .rules = {.position_size = sizeof(othello_position),
              .turn = turn_of,
              .apply = apply,
              .make = make,
              .put_key = put_position,
              .most_moves = SQUARES,
              .legal = legal,
              .outcome = outcome},
    .positions = {.put = put_position,
                  .put_diagram = lx_put_board_diagram,
                  .put_picture = lx_put_board_picture},
    .start = start,
    .read_move = read_move,
    .faults = (const char *const[]){[OCCUPIED] = "a disc is there already",
                                    [TURNS_NOTHING] = "it turns no disc",
                                    [GAME_OVER] = "the game is over"},
    .piece_at = piece_at,
    .files = SIZE,
    .ranks = SIZE,
};
