/* A position of a game as a picture, with the marks of its node. */
#include "board/board.h"
#include "board/goban.h"
#include "notations/sgf/game.h"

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
    sgf_place place;
    ludex_text label;
    goban_mark *mark = lx_take(record, 1, sizeof *mark);
    if (!mark || !sgf_read_label(lx_text(record, value), &place, &label))
        return;
    *mark = (goban_mark){GOBAN_LABEL, sgf_take_text(record, label, ' ')};
    marks[sgf_point_of(position, place)] = mark;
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
            if (shape && sgf_read_area(position, lx_text(record, value), &area))
                SGF_FOR_POINTS (point, area)
                    marks[point] = shape;
        }
    }
    return marks;
}

void sgf_write_svg(ludex_record *record, lx_buffer *out)
{
    lx_walk walk;
    uint32_t last = 0;
    if (!sgf_needs_rules(record) || !lx_walk_to_picture(&walk, record, &last))
        return;
    const sgf_position *position = walk.line->position;
    lx_buffer *title = &record->scratch;
    goban_view view = {
        .position = &position->board,
        .last_move = last ? sgf_point_of_move(record, &position->board, sgf_move_in(record, last)) : GO_PASS,
        .marks = find_marks(record, &position->board, last ? last : position->node),
        .flipped = lx_flag(record, &board_flip_option)};
    lx_buffer_clear(title);
    sgf_put_feen(title, view.position, false);
    record->out_of_memory |= title->failed;
    view.title = (ludex_text){title->data, title->length};
    if (!record->out_of_memory)
        goban_put_svg(out, &view);
}
