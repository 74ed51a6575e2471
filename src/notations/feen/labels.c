#include "notations/feen/labels.h"

/* This and the next stop counting at a number that no board reaches. */
static size_t read_label_digits(const uint8_t *start, const uint8_t *end)
{
    return (size_t)lx_read_number(start, end, FEEN_MOST_CELLS);
}

/* a is 1, z is 26 and aa is 27, in either case. */
static size_t read_label_letters(const uint8_t *at, const uint8_t *end)
{
    size_t number = 0;
    for (; at < end && number <= FEEN_MOST_CELLS; at++)
        number = number * 26 + (*at & 0x1F);
    return number;
}

/* The member with that number, from 1, counted from the first written or the last; or 0. */
static ludex_node numbered_member(const ludex_record *record, ludex_node group, size_t number, bool backwards)
{
    if (!group || number > feen_size(record, group))
        return 0;
    return feen_member(record, group, backwards ? feen_size(record, group) - number : number - 1);
}

/* The number of cells before a rank, or on the whole board if `rank` is 0. */
static size_t cells_before_rank(const ludex_record *record, ludex_node rank)
{
    size_t cells = 0;
    for (feen_walk walk = feen_first_rank(record, record->root); walk.rank != rank;
         feen_next_rank(record, &walk))
        cells += feen_size(record, walk.rank);
    return cells;
}

static feen_finding find_in_rank(const ludex_record *record, ludex_node rank, size_t file, bool backwards,
                                 size_t *index)
{
    if (!rank || file > feen_size(record, rank))
        return FEEN_OFF_THE_BOARD;
    *index = cells_before_rank(record, rank) + (backwards ? feen_size(record, rank) - file : file - 1);
    return FEEN_FOUND;
}

static feen_finding find_by_cell_label(const ludex_record *record, const feen_label *label, size_t *index)
{
    unsigned parts = 1U + (label->rank < label->layer) + (label->layer < label->end);
    if (label->form != FEEN_LABEL_CELL || parts != feen_first_rank(record, record->root).dimensions)
        return FEEN_NO_SUCH_LABEL;
    ludex_node node = feen_board(record, record->root);
    if (parts > 2)
        node = numbered_member(record, node, read_label_letters(label->layer, label->end), true);
    if (parts > 1)
        node = numbered_member(record, node, read_label_digits(label->rank, label->layer), true);
    return find_in_rank(record, node, read_label_letters(label->file, label->rank), false, index);
}

static feen_finding find_by_shogi_label(const ludex_record *record, const feen_label *label, size_t *index)
{
    bool two_digits =
        label->form == FEEN_LABEL_NUMBER && label->end - label->file == 2 && label->file[1] != '0';
    if ((!two_digits && label->form != FEEN_LABEL_USI) ||
        feen_first_rank(record, record->root).dimensions != 2)
        return FEEN_NO_SUCH_LABEL;
    const uint8_t *middle = two_digits ? label->file + 1 : label->rank;
    size_t rank = two_digits ? read_label_digits(middle, label->end) : read_label_letters(middle, label->end);
    return find_in_rank(record, numbered_member(record, feen_board(record, record->root), rank, false),
                        read_label_digits(label->file, middle), true, index);
}

feen_finding feen_find_cell(const ludex_record *record, ludex_squares squares, ludex_text text, size_t *index)
{
    feen_label label = feen_scan_label(text);
    if (label.form == FEEN_LABEL_NONE)
        return FEEN_NO_SUCH_LABEL;
    if (squares == LUDEX_SQUARES_CELL)
        return find_by_cell_label(record, &label, index);
    if (squares == LUDEX_SQUARES_SHOGI)
        return find_by_shogi_label(record, &label, index);
    if (label.form != FEEN_LABEL_NUMBER)
        return FEEN_NO_SUCH_LABEL;
    *index = read_label_digits(label.file, label.end);
    return *index < cells_before_rank(record, 0) ? FEEN_FOUND : FEEN_OFF_THE_BOARD;
}
