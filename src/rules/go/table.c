/* Go as the shared layers see it. */
#include "rules/go/go.h"

static lx_turn turn_of(const void *position)
{
    return (lx_turn){((const go_position *)position)->turn, 1};
}

static unsigned apply(void *board, uint32_t written, lx_play *play)
{
    go_position *position = board;
    go_point point = go_point_of(position, written);
    *play = written;
    if (LX_UNLIKELY(point == GO_PASS)) {
        bool passes = go_place_of(written, position->columns, position->rows) == GO_PASSING;
        *play = passes ? written | GO_PASSING : 0;
        if (!passes)
            return GO_NO_POINT;
    }
    return go_judge(position, go_side_of(written), point);
}

static char letter_of(unsigned line)
{
    return (char)(line < 26 ? 'a' + line : 'A' + line - 26);
}

void go_put_place(lx_buffer *out, go_place place)
{
    const char letters[] = {letter_of(place & UINT8_MAX), letter_of(place >> GO_ROW_SHIFT)};
    lx_put_char(out, '[');
    lx_put_bytes(out, letters, place == GO_PASSING ? 0 : sizeof letters);
    lx_put_char(out, ']');
}

void go_put_move(lx_buffer *out, lx_play play)
{
    lx_put_char(out, go_side_of(play) == LUDEX_FIRST ? 'B' : 'W');
    go_put_place(out, play & GO_PASSING);
}

static void make(void *position, lx_play play, lx_move *told)
{
    go_point point = go_point_of(position, play);
    told->turn.side = go_side_of(play);
    if (told->text)
        go_put_move(told->text, play);
    if (told->coordinates) {
        go_name name = go_point_name(position, point);
        lx_put(told->coordinates, name.text);
    }
    go_play(position, told->turn.side, point);
}

/* Captures are counters, and a ko is not told in FEEN, so neither sets two positions apart. */
static void put_key(const void *board, lx_buffer *out)
{
    const go_position *position = board;
    lx_put_char(out, (char)position->turn);
    lx_put_char(out, (char)position->columns);
    for (unsigned row = 0; row < position->rows; row++)
        lx_put_bytes(out, &position->points[go_point_at(0, row)], position->columns);
}

static bool is_at(const void *board, const void *read)
{
    const go_position *position = board, *wanted = read;
    return position->hash == wanted->hash && position->turn == wanted->turn &&
           memcmp(position->points, wanted->points, sizeof position->points) == 0;
}

static void remake(void *position, lx_play play)
{
    go_judge(position, go_side_of(play), go_point_of(position, play));
}

/* A position outside a game has no referee, so superko is not checked there and no suicide is listed. */
static size_t legal(const void *board, lx_play *all)
{
    const go_position *position = board;
    size_t count = 0;
    for (unsigned row = 0; row < position->rows; row++) {
        for (unsigned column = 0; column < position->columns; column++) {
            go_point point = go_point_at(column, row);
            if (position->points[point] != GO_EMPTY)
                continue;
            go_position trial = *position;
            if (!(position->referee ? go_judge(&trial, trial.turn, point)
                                    : go_play(&trial, trial.turn, point)))
                all[count++] = go_move_of(position->turn, column | row << GO_ROW_SHIFT);
        }
    }
    all[count++] = go_move_of(position->turn, GO_PASSING);
    return count;
}

static void put_stones(lx_buffer *out, const char *before, uint64_t count)
{
    if (!count)
        return;
    lx_put(out, before);
    lx_put_number(out, count);
    lx_put(out, count == 1 ? " stone" : " stones");
}

static void describe(const void *board, lx_play play, lx_buffer *out)
{
    const go_position *before = board;
    go_position after = *before;
    ludex_side side = go_side_of(play), other = go_opponent(side);
    go_point point = go_point_of(before, play);
    go_name name = go_point_name(before, point);
    go_play(&after, side, point);
    if (point == GO_PASS)
        lx_put_format(out, "%s passes", go_side_name(side));
    else
        lx_put_format(out, "%s plays %s", go_side_name(side), name.text);
    put_stones(out, ", and captures ", after.captures[side] - before->captures[side]);
    put_stones(out, ", a suicide of ", after.captures[other] - before->captures[other]);
    lx_put(out, after.ko ? " in a ko" : "");
}

const lx_rules go_table = {
    .position_size = sizeof(go_position),
    .turn = turn_of,
    .apply = apply,
    .make = make,
    .put_key = put_key,
    .most_moves = GO_LARGEST * GO_LARGEST + 1,
    .legal = legal,
    .describe = describe,
    .remake = remake,
    .is_at = is_at,
};
