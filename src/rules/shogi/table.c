/* Shogi as the shared layers see it. */
#include "rules/shogi/shogi.h"

static lx_turn turn_of(const void *board)
{
    const shogi_position *position = board;
    return (lx_turn){position->turn, position->number};
}

static unsigned apply(void *position, uint32_t bits, lx_play *play)
{
    shogi_written written;
    shogi_move move;
    memcpy(&written, &bits, sizeof written);
    if (LX_UNLIKELY(written.passes)) {
        move = (shogi_move){.piece = shogi_piece_of(turn_of(position).side, SHOGI_KING)};
        shogi_play(position, move);
        *play = shogi_pack(move);
        return SHOGI_PASSES;
    }
    shogi_fault fault = shogi_resolve(position, written, &move);
    *play = 0;
    if (!fault) {
        fault = shogi_try(position, move);
        *play = shogi_pack(move) | (fault ? SHOGI_FOUL : 0);
    }
    return fault;
}

void shogi_put_coordinates(lx_buffer *out, shogi_move move)
{
    if (!move.to) {
        lx_put(out, "pass");
        return;
    }
    if (move.from == SHOGI_HAND) {
        lx_put_char(out, shogi_letter(shogi_piece_of(LUDEX_FIRST, shogi_kind_of(move.piece))));
        lx_put_char(out, '*');
    } else {
        shogi_put_square(out, move.from);
    }
    shogi_put_square(out, move.to);
    lx_put_bytes(out, "+", move.promotes);
}

static void make(void *board, lx_play play, lx_move *told)
{
    shogi_position *position = board;
    shogi_move move = shogi_unpack(play);
    told->turn = (lx_turn){shogi_side_of(move.piece), position->number};
    told->keeps_material = !move.captured && move.from != SHOGI_HAND;
    told->underpromotion = !move.promotes && shogi_may_promote(move);
    if (told->text)
        shogi_put_coordinates(told->text, move);
    if (told->coordinates)
        shogi_put_coordinates(told->coordinates, move);
    shogi_play(position, move);
}

static void put_shogi_key(const void *board, lx_buffer *out)
{
    const shogi_position *position = board;
    for (unsigned file = 1; file <= SHOGI_SIZE; file++)
        lx_put_bytes(out, &position->board[shogi_square_at(file, 1)], SHOGI_SIZE);
    lx_put_bytes(out, position->hands, sizeof position->hands);
    lx_put_char(out, (char)position->turn);
}

static bool is_at_shogi_position(const void *position, const void *wanted)
{
    return shogi_is_same(position, wanted);
}

static void count_shogi_material(const void *board, lx_material *material)
{
    const shogi_position *position = board;
    for (unsigned i = 0; i < SHOGI_SQUARES; i++) {
        shogi_piece piece = position->board[shogi_nth_square(i)];
        if (piece)
            material->counts[shogi_side_of(piece)][shogi_unpromoted(shogi_kind_of(piece)) - SHOGI_PAWN]++;
    }
}

/* A square can be reached from ten directions, with or without promotion, and by seven drops. */
enum { MOST_MOVES = SHOGI_SQUARES * (2 * 10 + 7) };

static bool list_move(void *context, LX_UNUSED const shogi_position *position, shogi_move move)
{
    lx_play **next = (lx_play **)context;
    *(*next)++ = shogi_pack(move);
    return true;
}

static size_t legal(const void *position, lx_play *all)
{
    lx_play *next = all;
    shogi_each_move(position, list_move, (void *)&next);
    return (size_t)(next - all);
}

static void describe(const void *before, lx_play play, lx_buffer *out)
{
    shogi_move move = shogi_unpack(play);
    const char *piece = shogi_stocks[shogi_kind_of(move.piece)].name;
    lx_put(out, shogi_side_name(shogi_side_of(move.piece)));
    if (!move.to) {
        lx_put(out, " passes");
        return;
    }
    if (move.from == SHOGI_HAND) {
        lx_put_format(out, " drops a %s on ", piece);
    } else {
        lx_put_format(out, " moves the %s from ", piece);
        shogi_put_square(out, move.from);
        lx_put(out, " to ");
    }
    shogi_put_square(out, move.to);
    if (move.captured)
        lx_put_format(out, ", taking a %s", shogi_stocks[shogi_kind_of(move.captured)].name);
    if (move.promotes || shogi_may_promote(move))
        lx_put(out, move.promotes ? ", and promotes" : ", and does not promote");

    shogi_position after = *(const shogi_position *)before;
    shogi_fault fault = shogi_try(&after, move);
    if (fault) {
        lx_put(out, ". That is a foul: ");
        shogi_put_refusal(out, before, (shogi_written){0}, move, fault);
    } else if (shogi_in_check(&after, after.turn)) {
        lx_put(out, shogi_can_move(&after) ? ". Check" : ". Checkmate");
    }
}

static unsigned find_endings(const lx_history *history, unsigned wanted)
{
    lx_result result;
    if (history->count && history->plays[history->count - 1] & SHOGI_FOUL)
        return 0;
    return (wanted & LX_CHECKMATE && shogi_is_checkmate(history->last) ? LX_CHECKMATE : 0) |
           (wanted & LX_REPETITION && shogi_ends_in_repetition(history, &result) ? LX_REPETITION : 0);
}

const lx_rules shogi_table = {
    .position_size = sizeof(shogi_position),
    .turn = turn_of,
    .apply = apply,
    .make = make,
    .put_key = put_shogi_key,
    .most_moves = MOST_MOVES,
    .legal = legal,
    .describe = describe,
    .endings = LX_CHECKMATE | LX_REPETITION,
    .find_endings = find_endings,
    .fouls = SHOGI_FOUL,
    .is_at = is_at_shogi_position,
    .piece_letters = SHOGI_LETTERS,
    .count_material = count_shogi_material,
    .underpromotions = true,
};
