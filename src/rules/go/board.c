/* Placing and capturing stones. */
#include "rules/go/go.h"

/* Set on a stone while its group is being traced. */
enum { TRACED = 8 };

static const int directions[] = {-GO_STRIDE, -1, 1, GO_STRIDE};

/* A position's hash is the exclusive or of these. The mixing is that of SplitMix64. */
LX_INLINE uint64_t hash_of(go_point point, unsigned stone)
{
    uint64_t bits = (uint64_t)(point * 8 + stone) * UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    return bits ^ bits >> 27;
}

void go_begin(go_position *position, unsigned columns, unsigned rows)
{
    *position = (go_position){.columns = columns, .rows = rows, .turn = LUDEX_FIRST};
    for (unsigned row = 0; row < rows; row++)
        memset(&position->points[go_point_at(0, row)], GO_EMPTY, columns);
}

LX_INLINE void put_stone(go_position *position, go_point point, go_stone stone)
{
    if (position->points[point] != GO_EMPTY)
        position->hash ^= hash_of(point, position->points[point]);
    if (stone != GO_EMPTY)
        position->hash ^= hash_of(point, stone);
    position->points[point] = (uint8_t)stone;
}

void go_set_up(go_position *position, go_point point, go_stone stone)
{
    put_stone(position, point, stone);
    position->ko = GO_PASS;
}

/* The go_stone bits of all that stands next to a point. */
LX_INLINE unsigned around(const uint8_t *point)
{
    return point[-GO_STRIDE] | point[-1] | point[1] | point[GO_STRIDE];
}

/* Removes the group of a stone that has no liberty of its own, unless another of its stones has one.
 * Returns how many stones it removed. */
LX_NOINLINE static unsigned remove_if_dead(go_position *position, go_point first)
{
    uint8_t *points = position->points, stone = points[first];
    uint16_t group[GO_LARGEST * GO_LARGEST];
    unsigned size = 0;
    bool alive = false;
    group[size++] = (uint16_t)first;
    points[first] |= TRACED;
    for (unsigned done = 0; done < size && !alive; done++) {
        for (size_t i = 0; i < LX_COUNT(directions); i++) {
            int next = group[done] + directions[i];
            if (points[next] != stone)
                continue;
            alive |= around(&points[next]) & GO_EMPTY;
            points[next] |= TRACED;
            group[size++] = (uint16_t)next;
        }
    }
    for (unsigned i = 0; i < size; i++)
        points[group[i]] = stone;
    if (alive)
        return 0;
    for (unsigned i = 0; i < size; i++)
        put_stone(position, group[i], GO_EMPTY);
    return size;
}

/* Removes the dead enemy groups next to a point. `last` gets a stone of the last of them. */
LX_INLINE unsigned capture_around(go_position *position, go_point point, go_stone enemy, go_point *last)
{
    unsigned taken = 0;
    for (size_t i = 0; i < LX_COUNT(directions); i++) {
        go_point next = (go_point)((int)point + directions[i]);
        if (position->points[next] != enemy || around(&position->points[next]) & GO_EMPTY)
            continue;
        unsigned size = remove_if_dead(position, next);
        *last = size ? next : *last;
        taken += size;
    }
    return taken;
}

go_fault go_play(go_position *position, ludex_side side, go_point point)
{
    go_point ko = side == position->turn ? position->ko : GO_PASS, last_taken = GO_PASS;
    position->turn = go_opponent(side);
    position->ko = GO_PASS;
    if (point == GO_PASS)
        return GO_LEGAL;

    const uint8_t *place = &position->points[point];
    go_fault fault = *place == GO_EMPTY ? GO_LEGAL : GO_OCCUPIED;
    go_stone enemy = go_stone_of(go_opponent(side));
    unsigned neighbours = around(place);
    put_stone(position, point, go_stone_of(side));
    unsigned taken = capture_around(position, point, enemy, &last_taken);
    position->captures[side] += taken;
    if (LX_LIKELY(neighbours & GO_EMPTY))
        return fault;

    if (taken == 1 && neighbours == enemy)
        position->ko = last_taken;
    if (taken)
        return point == ko && taken == 1 ? GO_KO : fault;
    unsigned lost = remove_if_dead(position, point);
    position->captures[go_opponent(side)] += lost;
    if (fault || !lost)
        return fault;
    return lost == 1 ? GO_LONE_SUICIDE : GO_SUICIDE;
}

unsigned go_count_stones(const go_position *position, ludex_side side)
{
    unsigned count = 0;
    for (go_point point = 0; point < go_point_at(0, position->rows); point++)
        count += position->points[point] == go_stone_of(side);
    return count;
}

go_name go_column_name(unsigned column)
{
    static const char letters[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    const unsigned count = sizeof letters - 1;
    if (column < count)
        return (go_name){{letters[column]}};
    return (go_name){{letters[column / count - 1], letters[column % count]}};
}

go_name go_point_name(const go_position *position, go_point point)
{
    if (point == GO_PASS)
        return (go_name){"pass"};
    go_name name = go_column_name(go_column_of(point));
    char digits[LX_NUMBER_ROOM];
    size_t length = (size_t)(lx_digits(digits, position->rows - go_row_of(point)) - digits);
    memcpy(name.text + strlen(name.text), digits, length);
    return name;
}

go_place go_handicap_place(unsigned size, unsigned stones, unsigned index, bool as_in_korea)
{
    enum { NEAR, MIDDLE, FAR };
    static const uint8_t order[][2] = {{NEAR, FAR},    {FAR, NEAR},    {NEAR, NEAR},
                                       {FAR, FAR},     {NEAR, MIDDLE}, {FAR, MIDDLE},
                                       {MIDDLE, NEAR}, {MIDDLE, FAR},  {MIDDLE, MIDDLE}};
    unsigned edge = size >= 13 ? 3 : 2;
    const unsigned lines[] = {[NEAR] = edge, [MIDDLE] = size / 2, [FAR] = size - 1 - edge};
    if (stones >= 5 && stones % 2 && index == stones - 1)
        index = GO_MOST_HANDICAP - 1;
    else if (stones == 3 && index == 2 && !as_in_korea)
        index++;
    return lines[order[index][0]] | lines[order[index][1]] << GO_ROW_SHIFT;
}
