/* A position for people: in words and as a picture. */
#include "notations/feen/position.h"

static bool both_styles_among(const feen_position *position, const char *styles)
{
    return lx_find_choice(styles, position->styles[LUDEX_FIRST]) >= 0 &&
           lx_find_choice(styles, position->styles[LUDEX_SECOND]) >= 0;
}

static bool has_only_letters(const board_view *view, size_t cell_count, const char *letters)
{
    for (size_t i = 0; i < cell_count; i++)
        if (view->cells[i].letter && !strchr(letters, view->cells[i].letter | 0x20))
            return false;
    return true;
}

/* A style of one letter names no game, so the board and its pieces must agree with it. */
static board_look look_of_position(const feen_position *position, const board_view *view)
{
    size_t cells = position->cell_count;
    if (both_styles_among(position, "chess|chess960|crazyhouse") ||
        (both_styles_among(position, "c|w") && feen_is_rectangle(position, 8, 8) &&
         has_only_letters(view, cells, "kqrbnp")))
        return BOARD_CHESS;
    if (both_styles_among(position, "shogi|minishogi") ||
        (both_styles_among(position, "s") && feen_is_rectangle(position, 9, 9) &&
         has_only_letters(view, cells, "krbgsnlp")))
        return BOARD_SHOGI;
    return both_styles_among(position, "go|g") ? BOARD_STONES : BOARD_DISCS;
}

void feen_write_svg(ludex_record *record, lx_buffer *out)
{
    feen_position position;
    board_view view;
    if (!feen_load(&position, record, record) || !feen_view(&view, &position, record))
        return;
    view.look = look_of_position(&position, &view);
    view.flipped = lx_flag(record, &board_flip_option);
    if (view.look == BOARD_CHESS) {
        view.players[LUDEX_FIRST] = "White";
        view.players[LUDEX_SECOND] = "Black";
    }
    board_put_svg(out, &view);
}

static void explain_board_shape(lx_buffer *out, const feen_position *position, unsigned dimensions)
{
    size_t width = position->ranks[0].width, cells = position->cell_count;
    if (dimensions == 1)
        lx_put_format(out, "A position on a single row of %zu cell%s.", cells, cells == 1 ? "" : "s");
    else if (feen_is_rectangle(position, position->rank_count, width))
        lx_put_format(out, "A position on a board of %zu rows and %zu column%s.", position->rank_count, width,
                      width == 1 ? "" : "s");
    else if (dimensions == 2)
        lx_put_format(out, "A position on a board of %zu cells in %zu rows of unequal length.", cells,
                      position->rank_count);
    else
        lx_put_format(out, "A position on a board of %zu cells in %u dimensions, shown layer by layer.",
                      cells, dimensions);
}

static void explain_players(lx_buffer *out, const feen_position *position)
{
    for (ludex_side side = LUDEX_FIRST; side <= LUDEX_SECOND; side++) {
        lx_put_format(out, "\nThe %s player has the %s-case pieces, plays in the style ", pnn_side_name(side),
                      side == LUDEX_FIRST ? "upper" : "lower");
        lx_put_text(out, position->styles[side]);
        lx_put(out, side == position->turn ? ", and is to move." : ", and waits.");
    }
}

void feen_write_explanation(ludex_record *record, lx_buffer *out)
{
    feen_position position;
    board_view view;
    if (!feen_load(&position, record, record) || !feen_view(&view, &position, record))
        return;
    explain_board_shape(out, &position, feen_first_rank(record, record->root).dimensions);
    explain_players(out, &position);
    lx_put(out, "\n\n");
    board_put_diagram(out, &view);
    if (!view.held_count)
        lx_put(out, "\n\nNeither player holds a piece in hand.");

    pnn_marks marks = {0};
    for (size_t i = 0; i < position.cell_count; i++)
        pnn_note_marks(&marks, position.cells[i]);
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++)
        for (size_t i = 0; i < position.hands[holder].count; i++)
            pnn_note_marks(&marks, pnn_lot_piece(position.hands[holder].lots[i]));
    lx_put(out, "\nEach letter is a kind of piece, and a dot is an empty cell.");
    pnn_explain_marks(out, &marks);
}
