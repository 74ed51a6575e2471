/* The positions of a chess game: as FEN, as a diagram, and as a picture with the squares and arrows of
 * comments. */
#include "notations/pgn/remarks.h"

static void put_fen(const void *position, lx_buffer *out)
{
    fen_write(out, position, 0);
}

static bool read_by(ludex_record *record, const chess_rules *rules, chess_position *position)
{
    lx_record_reset(record, record->text, record->length);
    return fen_read(record, 0, record->length, rules, position);
}

/* A horde, say, is no position of chess. If no variant takes the FEN, the record keeps chess's refusal. */
static bool read_position(ludex_record *record, void *position)
{
    static const chess_rules unmarked[] = {
        {CHESS_HORDE, false}, {CHESS_ATOMIC, false}, {CHESS_ANTICHESS, false}};
    if (lx_is_set(record, &fen_variant_option))
        return read_by(record, lx_prepared(record, &fen_variant_option), position);
    if (read_by(record, NULL, position))
        return true;
    for (size_t i = 0; i < LX_COUNT(unmarked) && !record->out_of_memory; i++)
        if (read_by(record, &unmarked[i], position))
            return true;
    return !record->out_of_memory && read_by(record, NULL, position);
}

/* Castling rights that chess rules out may be those of a Chess960 game. */
static void add_chess960_rights(ludex_record *record, void *read)
{
    chess_position *wanted = read, other;
    record->muted = true;
    if (fen_read(record, 0, record->length, &(chess_rules){wanted->rules.variant, true}, &other))
        wanted->unmoved = other.unmoved;
    record->muted = false;
}

static void put_diagram(LX_UNUSED ludex_record *record, const void *position, LX_UNUSED lx_play last,
                        lx_buffer *out)
{
    lx_put(out, "The last position, with White in upper case:\n");
    fen_show_board(position, (board_view){0}, out, board_put_diagram);
}

enum { MOST_MARKS = 128 };

static size_t add_drawings(lx_remarks remarks, board_mark *marks, size_t count)
{
    const ludex_record *record = remarks.record;
    for (ludex_node node; (node = lx_next_remark(&remarks));) {
        bool is_comment = lx_at(record, node)->kind == PGN_COMMENT;
        pgn_parts parts = pgn_parts_of(is_comment ? pgn_comment_text(record, node) : LX_TEXT(""));
        while (pgn_next_part(&parts)) {
            lx_scanner lexer = pgn_lexer_over(parts.lexer.token, parts.lexer.cursor);
            while (parts.last == PGN_DRAWING_PART && count < MOST_MARKS &&
                   pgn_next_mark(&lexer, &marks[count]))
                count++;
        }
    }
    return count;
}

/* A picture counts its cells from a8, and the rules their squares from a1. */
static board_mark mark_of(chess_move move)
{
    unsigned to =
        chess_move_kind_of(move) == CHESS_MOVE_CASTLE ? chess_castled_king(move) : chess_move_to(move);
    return (board_mark){(uint16_t)(chess_move_from(move) ^ 56), (uint16_t)(to ^ 56), BOARD_LAST_MOVE};
}

static void put_picture(ludex_record *record, const void *position, lx_play last, ludex_node step,
                        lx_buffer *out)
{
    board_mark marks[MOST_MARKS];
    char fen[FEN_ROOM];
    board_view view = {.title = {fen, (size_t)(fen_spell(fen, position, 0) - fen)},
                       .flipped = lx_flag(record, &board_flip_option),
                       .marks = marks};
    if (last && chess_move_kind_of(last) != CHESS_MOVE_NULL)
        marks[view.mark_count++] = mark_of(last);
    if (!step)
        view.mark_count = add_drawings(lx_remarks_of_head(record), marks, 0);
    view.mark_count =
        add_drawings(step ? lx_remarks_after(record, step) : lx_remarks_from(record, record->outline->first),
                     marks, view.mark_count);
    fen_show_board(position, view, out, board_put_svg);
}

const lx_positions pgn_positions = {
    .put = put_fen,
    .notation = &fen_notation,
    .noun = "a FEN",
    .read = read_position,
    .widen = add_chess960_rights,
    .put_diagram = put_diagram,
    .put_picture = put_picture,
};
