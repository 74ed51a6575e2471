/* A chess position as FEEN, and a chess move as PMN. */
#include "notations/fen/fen.h"

/* The sign that the convention of 2026 gives a piece, or NUL. */
static char fen_feen_sign(const chess_position *position, unsigned square)
{
    chess_color color = chess_color_at(position, square);
    switch (position->roles[square]) {
    case CHESS_KING: return chess_in_check(position, color) ? '-' : '\0';
    case CHESS_ROOK:
        if (!chess_contains(chess_castling_rooks(position, color), square))
            return '\0';
        return chess_can_castle_with(position, square) ? '+' : '-';
    case CHESS_PAWN:
        if (chess_en_passant(position) == (square ^ 8) && chess_can_take_en_passant(position))
            return '-';
        return chess_rank_of(square) == (color == CHESS_WHITE ? 1 : 6) ? '+' : '\0';
    default: return '\0';
    }
}

static char *fen_spell_feen_piece(char *space, const chess_position *position, unsigned square, bool marked)
{
    chess_role role = position->roles[square];
    if (marked && (*space = fen_feen_sign(position, square)))
        space++;
    *space++ = fen_letter(chess_color_at(position, square), role);
    if (marked && role == CHESS_KING && position->rules.variant != CHESS_ANTICHESS)
        *space++ = '^';
    return space;
}

static char *fen_spell_feen_rank(char *space, const chess_position *position, unsigned rank, bool marked)
{
    char empties = '0';
    for (unsigned square = chess_square(0, rank); square <= chess_square(7, rank); square++) {
        if (!position->roles[square]) {
            empties++;
            continue;
        }
        if (empties != '0')
            *space++ = empties;
        empties = '0';
        space = fen_spell_feen_piece(space, position, square, marked);
    }
    if (empties != '0')
        *space++ = empties;
    return space;
}

/* A canonical hand has the largest counts first, and equal ones in the order of the alphabet. */
static char *fen_spell_feen_hand(char *space, const chess_position *position, chess_color color)
{
    static const chess_role alphabet[] = {CHESS_BISHOP, CHESS_KNIGHT, CHESS_PAWN, CHESS_QUEEN, CHESS_ROOK};
    uint8_t left[sizeof position->pockets[color]];
    memcpy(left, position->pockets[color], sizeof left);
    for (;;) {
        chess_role most = alphabet[0];
        for (size_t i = 1; i < LX_COUNT(alphabet); i++)
            most = left[alphabet[i]] > left[most] ? alphabet[i] : most;
        if (left[most] == 0)
            return space;
        if (left[most] > 1)
            space = lx_digits(space, left[most]);
        *space++ = fen_letter(color, most);
        left[most] = 0;
    }
}

static size_t fen_count_pieces(const chess_position *position)
{
    size_t count = 0;
    for (unsigned square = 0; square < 64; square++)
        count += position->roles[square] != CHESS_NO_ROLE;
    for (chess_role role = CHESS_PAWN; role < CHESS_KING; role++)
        count += (size_t)position->pockets[CHESS_WHITE][role] + position->pockets[CHESS_BLACK][role];
    return count;
}

const char *fen_write_feen(lx_buffer *out, const chess_position *position, bool dialect_2026)
{
    static const char *const styles[2][2] = {{" CHESS/chess", " chess/CHESS"}, {" C/c", " c/C"}};
    if (dialect_2026 && position->rules.variant == CHESS_CRAZYHOUSE && fen_count_pieces(position) > 64)
        return "a FEEN of 2026 cannot have more pieces than squares";

    char *space = lx_reserve(out, FEN_ROOM);
    if (!space)
        return NULL;
    for (unsigned rank = 8; rank-- > 0;) {
        space = fen_spell_feen_rank(space, position, rank, dialect_2026);
        *space++ = rank ? '/' : ' ';
    }
    space = fen_spell_feen_hand(space, position, CHESS_WHITE);
    *space++ = '/';
    lx_commit(out, fen_spell_feen_hand(space, position, CHESS_BLACK));
    lx_put(out, styles[dialect_2026][position->turn]);
    return NULL;
}

enum { FEN_FROM_HAND = 64 };

typedef struct fen_action {
    unsigned from, to;
    chess_role piece, gained;
} fen_action;

/* An action wipes out what stands on its destination, so neither piece may land on the other. */
static size_t fen_castling_actions(chess_move move, fen_action actions[2])
{
    fen_action king = {chess_move_from(move), chess_castled_king(move), CHESS_KING, CHESS_NO_ROLE};
    fen_action rook = {chess_move_to(move), chess_castled_rook(move), CHESS_ROOK, CHESS_NO_ROLE};
    if (king.from == king.to || rook.from == rook.to) {
        actions[0] = king.from == king.to ? rook : king;
        return 1;
    }
    bool rook_first = king.to == rook.from;
    if (rook_first && rook.to == king.from) {
        rook.from = rook.to;
        king.from = king.to;
    }
    actions[0] = rook_first ? rook : king;
    actions[1] = rook_first ? king : rook;
    return 2;
}

static size_t fen_actions_of(const chess_position *position, chess_move move, fen_action actions[2])
{
    if (chess_move_kind_of(move) == CHESS_MOVE_CASTLE)
        return fen_castling_actions(move, actions);

    unsigned victim = chess_move_victim(move);
    chess_role piece = chess_move_promotion(move) ? chess_move_promotion(move) : chess_move_role(move);
    actions[0] = (fen_action){chess_move_from(move), victim, piece, CHESS_NO_ROLE};
    if (chess_move_kind_of(move) == CHESS_MOVE_DROP)
        actions[0].from = FEN_FROM_HAND;
    if (chess_move_captures(move) && position->rules.variant == CHESS_CRAZYHOUSE)
        actions[0].gained = chess_contains(position->promoted, victim) ? CHESS_PAWN : position->roles[victim];
    if (victim == chess_move_to(move))
        return 1;

    /* En passant: take, then step. */
    actions[1] = (fen_action){victim, chess_move_to(move), CHESS_PAWN, CHESS_NO_ROLE};
    return 2;
}

static void fen_put_pmn_square(lx_buffer *out, unsigned square)
{
    char quoted[] = "\"a1\"";
    chess_spell_square(quoted + 1, square);
    lx_put_bytes(out, square == FEN_FROM_HAND ? "null" : quoted, 4);
}

static void fen_put_pmn_piece(lx_buffer *out, chess_color color, chess_role role)
{
    if (role == CHESS_NO_ROLE)
        lx_put(out, "null");
    else
        lx_put_bytes(out, (char[]){'"', fen_letter(color, role), '"'}, 3);
}

static void fen_put_pmn_action(lx_buffer *out, chess_color color, const fen_action *action)
{
    lx_put_char(out, '[');
    fen_put_pmn_square(out, action->from);
    lx_put_char(out, ',');
    fen_put_pmn_square(out, action->to);
    lx_put_char(out, ',');
    fen_put_pmn_piece(out, color, action->piece);
    lx_put_char(out, ',');
    fen_put_pmn_piece(out, color, action->gained);
    lx_put_char(out, ']');
}

const char *fen_write_pmn(lx_buffer *out, const chess_position *position, chess_move move)
{
    if (chess_move_kind_of(move) == CHESS_MOVE_NULL)
        return "PMN has no null move";
    if (chess_move_captures(move) && position->rules.variant == CHESS_ATOMIC)
        return "PMN cannot express an explosion: every action leaves a piece on its destination";

    fen_action actions[2];
    if (fen_actions_of(position, move, actions) == 1) {
        fen_put_pmn_action(out, position->turn, &actions[0]);
        return NULL;
    }
    lx_put_char(out, '[');
    fen_put_pmn_action(out, position->turn, &actions[0]);
    lx_put_char(out, ',');
    fen_put_pmn_action(out, position->turn, &actions[1]);
    lx_put_char(out, ']');
    return NULL;
}
