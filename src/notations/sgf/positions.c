/* The positions of a game of Go: as FEEN with S for Black and s for White, as a diagram, and as a picture
 * with the marks of its node. */
#include "board/board.h"
#include "board/goban.h"
#include "notations/feen/position.h"
#include "notations/sgf/game.h"

static pnn_piece piece_of(ludex_side side)
{
    return pnn_piece_of(side == LUDEX_FIRST ? 'S' : 's', LUDEX_NORMAL);
}

void sgf_put_feen(lx_buffer *out, const go_position *position, bool is_2026)
{
    const pnn_piece pieces[] = {
        [GO_EMPTY] = PNN_NO_PIECE, [GO_BLACK] = piece_of(LUDEX_FIRST), [GO_WHITE] = piece_of(LUDEX_SECOND)};
    pnn_piece cells[GO_LARGEST * GO_LARGEST];
    board_rank ranks[GO_LARGEST];
    feen_position feen = {.cells = cells,
                          .ranks = ranks,
                          .rank_count = position->rows,
                          .styles = {lx_text_of(is_2026 ? "G" : "GO"), lx_text_of(is_2026 ? "g" : "go")},
                          .turn = position->turn};
    board_fill_ranks(ranks, position->rows, (uint8_t)position->columns);
    for (unsigned row = 0; row < position->rows; row++)
        for (unsigned column = 0; column < position->columns; column++)
            cells[feen.cell_count++] = pieces[position->points[go_point_at(column, row)]];
    feen_put(out, &feen);
}

static void put_position(const void *position, lx_buffer *out)
{
    sgf_put_feen(out, position, false);
}

static bool load_stones(go_position *position, const feen_position *feen)
{
    unsigned columns = feen->ranks->width;
    if (LX_MAX(columns, feen->rank_count) > GO_LARGEST || !feen_is_rectangle(feen, feen->rank_count, columns))
        return false;
    go_begin(position, columns, (unsigned)feen->rank_count);
    position->turn = feen->turn;
    for (unsigned i = 0; i < feen->cell_count; i++) {
        pnn_piece piece = feen->cells[i];
        if (piece == PNN_NO_PIECE)
            continue;
        if (piece != piece_of(LUDEX_FIRST) && piece != piece_of(LUDEX_SECOND))
            return false;
        go_set_up(position, go_point_at(i % columns, i / columns),
                  piece == piece_of(LUDEX_FIRST) ? GO_BLACK : GO_WHITE);
    }
    return true;
}

static bool read_position(ludex_record *record, void *position)
{
    feen_position feen;
    if ((record->root = feen_notation.parse(record)))
        feen_notation.validate(record);
    if (lx_error(record) || record->out_of_memory || !feen_load(&feen, record, record))
        return false;
    if (lx_find_choice("go|g", feen.styles[LUDEX_FIRST]) >= 0 && load_stones(position, &feen))
        return true;
    lx_report_node(record, &lx_cannot_express, record->root,
                   "a position of Go has the style GO, and the stones S and s on a flat board");
    return false;
}

static void put_diagram(LX_UNUSED ludex_record *record, const void *position, lx_play last, lx_buffer *out)
{
    goban_view view = {.position = position, .last_move = last ? go_point_of(position, last) : GO_PASS};
    lx_put(out, "The last position, with X for Black and O for White. Black has captured ");
    lx_put_number(out, view.position->captures[LUDEX_FIRST]);
    lx_put(out, ", and White ");
    lx_put_number(out, view.position->captures[LUDEX_SECOND]);
    lx_put(out, ":\n");
    goban_put_diagram(out, &view);
}

static const goban_mark *shape_of(sgf_id id)
{
    static const goban_mark circle = {GOBAN_CIRCLE, {0}}, cross = {GOBAN_CROSS, {0}},
                            square = {GOBAN_SQUARE, {0}}, triangle = {GOBAN_TRIANGLE, {0}};
    switch (id) {
    case SGF_ID('C', 'R'): return &circle;
    case SGF_ID('M', 'A'): return &cross;
    case SGF_ID('S', 'Q'): return &square;
    case SGF_ID('T', 'R'): return &triangle;
    default: return NULL;
    }
}

static void place_label(ludex_record *record, const go_position *position, ludex_node value,
                        const goban_mark **marks)
{
    go_place place;
    ludex_text label;
    goban_mark *mark = lx_take(record, 1, sizeof *mark);
    if (!mark || !sgf_read_label(lx_text(record, value), &place, &label))
        return;
    *mark = (goban_mark){GOBAN_LABEL, sgf_take_text(record, label, ' ')};
    marks[go_point_of(position, place)] = mark;
}

static const goban_mark **find_marks(ludex_record *record, const go_position *position, ludex_node node)
{
    const goban_mark **marks =
        (const goban_mark **)lx_take_zeroed(record, GO_POINTS, sizeof(const goban_mark *));
    LX_FOR_CHILDREN (property, record, marks ? node : 0) {
        const goban_mark *shape = shape_of(sgf_id_at(record, property));
        SGF_FOR_VALUES (value, record, property) {
            sgf_area area;
            if (sgf_id_at(record, property) == SGF_LB)
                place_label(record, position, value, marks);
            if (shape && sgf_read_area(record, lx_text(record, value), &area))
                SGF_FOR_POINTS (point, area)
                    marks[point] = shape;
        }
    }
    return marks;
}

static void put_picture(ludex_record *record, const void *position, lx_play last, ludex_node step,
                        lx_buffer *out)
{
    lx_buffer *title = &record->scratch;
    goban_view view = {.position = position,
                       .last_move = last ? go_point_of(position, last) : GO_PASS,
                       .marks = find_marks(record, position, step),
                       .flipped = lx_flag(record, &board_flip_option)};
    lx_buffer_clear(title);
    sgf_put_feen(title, view.position, false);
    record->out_of_memory |= title->failed;
    view.title = (ludex_text){title->data, title->length};
    if (!record->out_of_memory)
        goban_put_svg(out, &view);
}

const lx_positions sgf_positions = {
    .put = put_position,
    .notation = &feen_notation,
    .noun = "a FEEN of Go",
    .read = read_position,
    .put_diagram = put_diagram,
    .put_picture = put_picture,
};
