/* A move as text: canonical SAN, and UCI. */
#include <string.h>

#include "rules/chess/internal.h"

static char chess_file_letter(unsigned square)
{
    return (char)('a' + chess_file_of(square));
}

static char chess_rank_digit(unsigned square)
{
    return (char)('1' + chess_rank_of(square));
}

/* Appends a character if it is wanted, without a branch: one that is not gets overwritten. */
CHESS_INLINE char *chess_append_if(char *out, bool wanted, char character)
{
    *out = character;
    return out + wanted;
}

static size_t chess_spell_drop(chess_move move, char *out)
{
    out[0] = chess_role_letter(chess_move_role(move));
    out[1] = '@';
    chess_spell_square(out + 2, chess_move_to(move));
    return 4;
}

/* The other pieces of the mover's role that could legally make the same move. No pawn is one. */
CHESS_INLINE chess_squares chess_rivals(const chess_position *position, chess_move move)
{
    unsigned to = chess_move_to(move);
    chess_role role = chess_move_role(move);
    chess_squares rivals = 0;
    chess_squares others = chess_reach[role][to] & chess_pieces(position, position->turn, role) &
                           ~CHESS_BIT(chess_move_from(move));
    for (; CHESS_RARELY(others); others = chess_rest(others)) {
        unsigned from = chess_first(others);
        if (!(chess_between(to, from) & chess_occupied(position)) &&
            !chess_breach_of(position, (move & ~CHESS_FROM(63)) | CHESS_FROM(from)))
            rivals |= CHESS_BIT(from);
    }
    return rivals;
}

CHESS_INLINE size_t chess_spell_piece_move(const chess_position *position, chess_move move, char *out)
{
    unsigned from = chess_move_from(move);
    chess_role role = chess_move_role(move), promotion = chess_move_promotion(move);
    bool is_pawn = role == CHESS_PAWN, captures = chess_move_captures(move);
    chess_squares rivals = chess_rivals(position, move);
    bool shares_file = rivals & CHESS_FILE(chess_file_of(from));
    bool shares_rank = rivals & CHESS_RANK(chess_rank_of(from));
    bool needs_file = (is_pawn & captures) | ((rivals != 0) & !shares_file) | shares_rank;

    char *end = chess_append_if(out, !is_pawn, chess_role_letter(role));
    end = chess_append_if(end, needs_file, chess_file_letter(from));
    end = chess_append_if(end, shares_file, chess_rank_digit(from));
    end = chess_append_if(end, captures, 'x');
    end = chess_spell_square(end, chess_move_to(move));
    if (CHESS_RARELY(promotion)) {
        *end++ = '=';
        *end++ = chess_role_letter(promotion);
    }
    return (size_t)(end - out);
}

CHESS_INLINE size_t chess_spell_san(const chess_position *position, chess_move move, char *out)
{
    switch (chess_move_kind_of(move)) {
    case CHESS_MOVE_CASTLE: memcpy(out, "O-O-O", sizeof "O-O-O"); return chess_castles_short(move) ? 3 : 5;
    case CHESS_MOVE_DROP: return chess_spell_drop(move, out);
    case CHESS_MOVE_NULL: memcpy(out, "--", sizeof "--"); return 2;
    default: return chess_spell_piece_move(position, move, out);
    }
}

/* The mark of the move that led to a position, or NUL. Winning by a variant's goal is marked as mate. */
CHESS_INLINE char chess_check_mark(const chess_position *position)
{
    bool check;
    if (CHESS_RARELY(position->rules.variant)) {
        if (chess_variant_ending(position))
            return chess_variant_outcome(position) == CHESS_DRAWN ? '\0' : '#';
        if (position->rules.variant == CHESS_ANTICHESS && !chess_has_legal_move(position))
            return '#';
        check = chess_in_check(position, position->turn);
    } else {
        chess_color mover = chess_opponent(position->turn);
        unsigned king = chess_first(chess_pieces(position, position->turn, CHESS_KING));
        check = chess_is_attacked(position, king, mover, position->by_color[mover], chess_occupied(position));
    }
    if (!check)
        return '\0';
    return chess_has_legal_move(position) ? '+' : '#';
}

size_t chess_play_san(chess_position *position, chess_move move, char out[CHESS_MOVE_TEXT_SIZE])
{
    size_t length = chess_spell_san(position, move, out);
    chess_play(position, move);
    out[length] = chess_check_mark(position);
    return length + (out[length] != '\0');
}

size_t chess_write_san(const chess_position *position, chess_move move, char out[CHESS_MOVE_TEXT_SIZE])
{
    chess_position after = *position;
    return chess_play_san(&after, move, out);
}

size_t chess_write_uci(chess_rules rules, chess_move move, char out[CHESS_MOVE_TEXT_SIZE])
{
    unsigned to = chess_move_to(move);
    switch (chess_move_kind_of(move)) {
    case CHESS_MOVE_CASTLE: to = rules.chess960 ? to : chess_castled_king(move); break;
    case CHESS_MOVE_DROP: return chess_spell_drop(move, out);
    case CHESS_MOVE_NULL: memcpy(out, "0000", sizeof "0000"); return 4;
    default: break;
    }
    chess_spell_square(chess_spell_square(out, chess_move_from(move)), to);
    out[4] = " pnbrqk"[chess_move_promotion(move)];
    return chess_move_promotion(move) ? 5 : 4;
}
