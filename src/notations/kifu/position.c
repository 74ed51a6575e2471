/* Shogi positions as the shared layers see them. As text they are SFEN. */
#include "notations/kifu/kifu.h"

static void put_shogi_position(const void *position, lx_buffer *out)
{
    sfen_put_position(out, position);
}

static void put_shogi_key(const void *board, lx_buffer *out)
{
    const shogi_position *position = board;
    for (unsigned file = 1; file <= SHOGI_SIZE; file++)
        lx_put_bytes(out, &position->board[shogi_square_at(file, 1)], SHOGI_SIZE);
    lx_put_bytes(out, position->hands, sizeof position->hands);
    lx_put_char(out, (char)position->turn);
}

static bool read_shogi_position(ludex_record *record, void *position)
{
    ludex_node root = sfen_notation.parse(record);
    return root && sfen_read_position(record, root, position);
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

static bool put_legal_shogi_move(void *out, const shogi_position *position, shogi_move move)
{
    kifu_spell_coordinates(out, position, move, SHOGI_NO_SQUARE);
    lx_put_char(out, '\t');
    kifu_spell_coordinates(out, position, move, SHOGI_NO_SQUARE);
    lx_put_char(out, '\n');
    return true;
}

static void put_legal_shogi_moves(const void *position, lx_buffer *out)
{
    shogi_each_move(position, put_legal_shogi_move, out);
}

const lx_rules kifu_rules = {
    .position_size = sizeof(shogi_position),
    .put_position = put_shogi_position,
    .put_key = put_shogi_key,
    .position_notation = &sfen_notation,
    .position_noun = "an SFEN",
    .read_position = read_shogi_position,
    .is_at = is_at_shogi_position,
    .piece_letters = SHOGI_LETTERS,
    .count_material = count_shogi_material,
    .put_legal_moves = put_legal_shogi_moves,
    .endings = LX_CHECKMATE | LX_REPETITION,
    .underpromotions = true,
};
