/* Go positions as the shared layers see them. As text they are FEEN, with S for Black and s for White. */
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

/* Captures are counters, and a ko is not told in FEEN, so neither sets two positions apart. */
static void put_key(const void *board, lx_buffer *out)
{
    const go_position *position = board;
    lx_put_char(out, (char)position->turn);
    lx_put_char(out, (char)position->columns);
    for (unsigned row = 0; row < position->rows; row++)
        lx_put_bytes(out, &position->points[go_point_at(0, row)], position->columns);
}

static bool is_at(const void *board, const void *read)
{
    const go_position *position = board, *wanted = read;
    return position->hash == wanted->hash && position->turn == wanted->turn &&
           memcmp(position->points, wanted->points, sizeof position->points) == 0;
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

static char letter_of(unsigned line)
{
    return (char)(line < 26 ? 'a' + line : 'A' + line - 26);
}

/* A position knows neither its past nor its ruleset, so superko is not checked and no suicide is listed. */
static void put_legal_moves(const void *board, lx_buffer *out)
{
    const go_position *position = board;
    char side = position->turn == LUDEX_FIRST ? 'B' : 'W';
    sgf_area whole = {0, 0, position->columns - 1, position->rows - 1, false};
    SGF_FOR_POINTS (point, whole) {
        go_position trial = *position;
        go_name name = go_point_name(position, point);
        if (go_play(&trial, position->turn, point) == GO_LEGAL)
            lx_put_format(out, "%c[%c%c]\t%s\n", side, letter_of(go_column_of(point)),
                          letter_of(go_row_of(point)), name.text);
    }
    lx_put_format(out, "%c[]\tpass\n", side);
}

const lx_rules sgf_rules = {
    .position_size = sizeof(sgf_position),
    .put_position = put_position,
    .put_key = put_key,
    .position_notation = &feen_notation,
    .position_noun = "a FEEN of Go",
    .read_position = read_position,
    .is_at = is_at,
    .put_legal_moves = put_legal_moves,
};
