/* A FEEN position of chess as FEN. */
#include "convert/convert.h"

#if LUDEX_WITH_FEN && LUDEX_WITH_FEEN

#include "notations/feen/position.h"
#include "notations/fen/codes.h"
#include "notations/fen/fen.h"

/* A style of 2026 is one letter, which names no game; there, the two need only agree. */
static bool check_feen_shape(ludex_record *record, const feen_position *source)
{
    ludex_text first = source->styles[LUDEX_FIRST], second = source->styles[LUDEX_SECOND];
    if (!feen_is_rectangle(source, 8, 8)) {
        lx_report_node(record, &lx_cannot_express, feen_board(record, record->root),
                       "a FEN has a flat board of 8 by 8 squares");
        return false;
    }
    if (!lx_text_equal_folded(first, second) ||
        (first.length > 1 && lx_find_choice("chess|chess960|crazyhouse", first) < 0)) {
        lx_report_node(record, &lx_cannot_express, feen_style(record, record->root, source->turn),
                       "in a FEN both sides play chess, not %s and %s", lx_excerpt(record, first),
                       lx_excerpt(record, second));
        return false;
    }
    return true;
}

/* The rules that the option names, or else those of a style that names a variant. NULL leaves them open. */
static const chess_rules *rules_of_feen(const ludex_record *record, ludex_text style, chess_rules *named)
{
    const chess_rules *chosen = lx_prepared(record, &fen_variant_option);
    if (chosen)
        return chosen;
    return lx_find_choice("chess960|crazyhouse", style) >= 0 && fen_rules_named(style, named) ? named : NULL;
}

/* The role of the piece of a cell or of a hand's item; or CHESS_NO_ROLE, after reporting. */
static chess_role role_of_lot(ludex_record *record, ludex_node node, bool on_board)
{
    ludex_piece piece = pnn_unpack(pnn_lot_piece(lx_at(record, node)->value));
    const char *letters = on_board ? "pnbrqk" : "pnbrq";
    if (piece.state != LUDEX_NORMAL)
        letters = on_board ? "prk" : "";
    if (piece.native && strchr(letters, piece.letter | 0x20))
        return chess_role_of_letter((unsigned)piece.letter);
    lx_report_node(record, &lx_cannot_express, node, "a FEN cannot have the piece %s%s", piece.token,
                   on_board ? "" : " in hand");
    return CHESS_NO_ROLE;
}

/* The signed pieces of a board, which stand for rights that can be granted only once it is full. */
typedef struct signed_pieces {
    ludex_node rooks[64], pawns[64];
} signed_pieces;

static bool put_feen_piece(ludex_record *record, ludex_node cell, unsigned square, chess_position *position,
                           signed_pieces *signs)
{
    ludex_piece piece = pnn_unpack(pnn_lot_piece(lx_at(record, cell)->value));
    chess_role role = role_of_lot(record, cell, true);
    if (role == CHESS_NO_ROLE)
        return false;
    chess_put(position, square, fen_color_of((unsigned)piece.letter), role);
    if (role == CHESS_ROOK && piece.state != LUDEX_NORMAL)
        signs->rooks[square] = cell;
    if (role == CHESS_PAWN && piece.state == LUDEX_DIMINISHED)
        signs->pawns[square] = cell;
    return true;
}

static void grant_signed_rights(ludex_record *record, chess_position *position, const signed_pieces *signs)
{
    for (unsigned square = 0; square < 64; square++) {
        chess_color color = chess_color_at(position, square);
        if (signs->rooks[square] && !(chess_contains(chess_home_rank(color), square) &&
                                      chess_grant_castling(position, color, chess_file_of(square))))
            lx_report_node(record, &fen_impossible_castling, signs->rooks[square],
                           "the position rules out castling with this rook");
        if (signs->pawns[square] && (chess_en_passant(position) != CHESS_NO_EN_PASSANT ||
                                     !chess_grant_en_passant(position, square ^ 8)))
            lx_report_node(record, &fen_impossible_en_passant, signs->pawns[square],
                           "this pawn cannot just have stepped twice");
    }
}

static bool read_feen_board(ludex_record *record, chess_position *position)
{
    signed_pieces signs = {{0}, {0}};
    unsigned written = 0;
    for (feen_walk walk = feen_first_rank(record, record->root); walk.rank; feen_next_rank(record, &walk)) {
        LX_FOR_CHILDREN (cell, record, walk.rank) {
            if (lx_at(record, cell)->kind == FEEN_PIECE &&
                !put_feen_piece(record, cell, fen_mirror(written), position, &signs))
                return false;
            written += pnn_lot_count(lx_at(record, cell)->value);
        }
    }
    grant_signed_rights(record, position, &signs);
    return true;
}

/* A piece in its holder's case is in a pocket. One in the other case has only been captured, which a FEN
 * shows by its absence, unless the variant is known to be Crazyhouse. */
static bool read_feen_hand(ludex_record *record, const chess_rules *rules, chess_position *position,
                           ludex_side holder, size_t *total)
{
    LX_FOR_CHILDREN (item, record, hand_half(record, feen_hand(record, record->root), holder)) {
        pnn_lot lot = lx_at(record, item)->value;
        chess_role role = role_of_lot(record, item, false);
        if (role == CHESS_NO_ROLE)
            return false;
        if (pnn_side(pnn_lot_piece(lot)) != holder && !(rules && rules->variant == CHESS_CRAZYHOUSE))
            continue;

        if (!rules || rules->chess960)
            position->rules.variant = CHESS_CRAZYHOUSE;
        *total += pnn_lot_count(lot);
        if (position->rules.variant != CHESS_CRAZYHOUSE || *total > CHESS_POCKET_LIMIT) {
            lx_report_node(record, &lx_cannot_express, item,
                           "only Crazyhouse has pockets, for 64 pieces at most");
            return false;
        }
        position->pockets[holder][role] = (uint8_t)(position->pockets[holder][role] + pnn_lot_count(lot));
    }
    return true;
}

void convert_feen_to_fen(ludex_record *record, lx_buffer *out)
{
    feen_position source;
    chess_rules named;
    chess_position position;
    size_t pocketed = 0;
    if (!feen_load(&source, record, record) || !check_feen_shape(record, &source))
        return;
    const chess_rules *rules = rules_of_feen(record, source.styles[LUDEX_FIRST], &named);
    chess_clear(&position, rules ? *rules : (chess_rules){0});
    position.turn = (uint8_t)source.turn;
    if (read_feen_board(record, &position) &&
        read_feen_hand(record, rules, &position, LUDEX_FIRST, &pocketed) &&
        read_feen_hand(record, rules, &position, LUDEX_SECOND, &pocketed) &&
        fen_check_setup(record, feen_board(record, record->root), &position))
        fen_write(out, &position, lx_choice(record, &fen_en_passant_option));
}

#endif
