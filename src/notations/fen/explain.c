/* A FEN for people: in words and as a picture. */
#include "notations/fen/fen.h"
#include "notations/fen/syntax.h"

static void fen_put_square(lx_buffer *out, unsigned square)
{
    char name[2];
    chess_spell_square(name, square);
    lx_put_bytes(out, name, sizeof name);
}

static void fen_explain_turn(lx_buffer *out, const chess_position *position)
{
    const char *mover = chess_color_name(position->turn);
    if (position->rules.variant != CHESS_STANDARD || position->rules.chess960)
        lx_put_format(out, "%s%s. ", chess_rules_name(position->rules),
                      position->rules.variant != CHESS_STANDARD && position->rules.chess960
                          ? " with Chess960 castling"
                          : "");
    lx_put_format(out, "%s to play move %u.", mover, (unsigned)position->move_number);

    const char *fault = chess_setup_fault(position), *ending = chess_variant_ending(position);
    bool in_check = chess_in_check(position, position->turn);
    if (fault)
        lx_put_format(out, " The position is not legal: %s.", fault);
    else if (ending)
        lx_put_format(out, " The game is over: %s.", ending);
    else if (!chess_has_legal_move(position))
        lx_put_format(out, " The game is over: %s is %s.", mover, in_check ? "checkmated" : "stalemated");
    else if (in_check)
        lx_put_format(out, " %s is in check.", mover);
}

static void fen_explain_castling(lx_buffer *out, const chess_position *position, chess_color color)
{
    chess_squares rooks = chess_castling_rooks(position, color);
    lx_put_format(out, "\n%s %s to castle", chess_color_name(color),
                  rooks ? "keeps the right" : "has no right");
    while (rooks) {
        unsigned rook = chess_last(rooks);
        lx_put(out, CHESS_BIT(rook) > chess_pieces(position, color, CHESS_KING) ? " kingside" : " queenside");
        if (position->rules.chess960) {
            lx_put(out, " with the rook on ");
            fen_put_square(out, rook);
        }
        rooks ^= CHESS_BIT(rook);
        lx_put(out, rooks ? " and" : "");
    }
    lx_put_char(out, '.');
}

static void fen_explain_en_passant(lx_buffer *out, const chess_position *position)
{
    unsigned passed = chess_en_passant(position);
    if (passed == CHESS_NO_EN_PASSANT)
        return;
    lx_put(out, "\nThe pawn on ");
    fen_put_square(out, position->turn == CHESS_WHITE ? passed - 8 : passed + 8);
    lx_put_format(out, " has just stepped twice, %s be taken en passant.",
                  chess_can_take_en_passant(position) ? "and can" : "but cannot");
}

static void fen_explain_variant(lx_buffer *out, const chess_position *position)
{
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        if (position->rules.variant == CHESS_THREE_CHECK)
            lx_put_format(out, "\n%s has given %d of 3 checks.", chess_color_name(color),
                          3 - position->checks_left[color]);
    for (chess_squares left = position->promoted; left; left = chess_rest(left)) {
        lx_put_format(out, "\nThe %s on ", chess_role_name(position->roles[chess_first(left)]));
        fen_put_square(out, chess_first(left));
        lx_put(out, " is a promoted pawn.");
    }
}

static const char *fen_opcode_meaning(ludex_text opcode)
{
    static const char *const meanings[][2] = {
        {"acd", "Depth of analysis"},
        {"acn", "Nodes analysed"},
        {"acs", "Seconds of analysis"},
        {"am", "Moves to avoid"},
        {"bm", "Best moves"},
        {"c0", "Comment"},
        {"ce", "Evaluation in centipawns"},
        {"dm", "Moves to mate"},
        {"eco", "Opening code"},
        {"fmvn", "Move number"},
        {"hmvc", "Half-move clock"},
        {"id", "Name"},
        {"pm", "Predicted move"},
        {"pv", "Predicted line"},
        {"sm", "Supplied move"},
    };
    for (size_t i = 0; i < LX_COUNT(meanings); i++)
        if (lx_text_equal(opcode, lx_text_of(meanings[i][0])))
            return meanings[i][1];
    return "Operation";
}

static void fen_explain_operation(const ludex_record *record, lx_buffer *out, ludex_node operation)
{
    ludex_node word = lx_at(record, operation)->child;
    if (lx_at(record, word)->kind == FEN_TEXT) {
        lx_put(out, "\nText: ");
        lx_put_shown(out, lx_text(record, word));
        return;
    }
    lx_put_format(out, "\n%s (", fen_opcode_meaning(lx_text(record, word)));
    lx_put_text(out, lx_text(record, word));
    lx_put(out, lx_at(record, word)->next ? "):" : ")");
    while ((word = lx_at(record, word)->next)) {
        lx_put_char(out, ' ');
        lx_put_shown(out, lx_text(record, word));
    }
}

void fen_show_board(const chess_position *position, board_view view, lx_buffer *out,
                    void (*put)(lx_buffer *, const board_view *))
{
    ludex_piece cells[64] = {0};
    board_rank ranks[8];
    ludex_hand_item held[2 * CHESS_QUEEN];
    view.cells = cells;
    view.ranks = ranks;
    view.rank_count = 8;
    view.held = held;
    view.players[LUDEX_FIRST] = "White";
    view.players[LUDEX_SECOND] = "Black";
    view.turn = (ludex_side)position->turn;
    view.has_hands = position->rules.variant == CHESS_CRAZYHOUSE;
    view.look = BOARD_CHESS;
    board_fill_ranks(ranks, 8, 8);
    for (unsigned square = 0; square < 64; square++)
        if (position->roles[square])
            cells[fen_mirror(square)] =
                board_piece(fen_letter(chess_color_at(position, square), position->roles[square]),
                            chess_contains(position->promoted, square));
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        for (chess_role role = CHESS_QUEEN; role >= CHESS_PAWN; role--)
            if (position->pockets[color][role])
                held[view.held_count++] =
                    (ludex_hand_item){board_piece(fen_letter(color, role), false), (ludex_side)color,
                                      position->pockets[color][role]};
    put(out, &view);
}

void fen_write_svg(ludex_record *record, lx_buffer *out)
{
    board_view view = {.title = ludex_record_text(record), .flipped = lx_flag(record, &board_flip_option)};
    fen_show_board(record->analysis, view, out, board_put_svg);
}

void fen_write_explanation(ludex_record *record, lx_buffer *out)
{
    const chess_position *position = record->analysis;
    fen_explain_turn(out, position);
    lx_put(out, "\n\n");
    fen_show_board(position, (board_view){0}, out, board_put_diagram);
    lx_put_char(out, '\n');
    fen_explain_castling(out, position, CHESS_WHITE);
    fen_explain_castling(out, position, CHESS_BLACK);
    fen_explain_en_passant(out, position);
    if (position->halfmove_clock)
        lx_put_format(out, "\n%u half-move%s since the last capture or pawn move.",
                      (unsigned)position->halfmove_clock, position->halfmove_clock == 1 ? "" : "s");
    fen_explain_variant(out, position);
    LX_FOR_CHILDREN (field, record, record->root)
        if (lx_at(record, field)->kind == FEN_OPERATION)
            fen_explain_operation(record, out, field);
}
