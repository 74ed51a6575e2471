/* The limits of a board, and what the dialect of 2026 asks beyond them. */
#include "notations/feen/codes.h"
#include "notations/feen/feen.h"

/* What has been measured of the board so far. */
typedef struct feen_measures {
    ludex_record *record;
    pnn_dialect dialect;
    uint32_t cells;
    uint32_t sizes[FEEN_MOST_DIMENSIONS]; /* Of the first group or rank at each height. */
} feen_measures;

static bool check_no_terminal_marks(ludex_record *record, ludex_node board)
{
    ludex_text text = lx_text(record, board);
    const uint8_t *mark = memchr(text.data, '^', text.length);
    if (!mark)
        return true;
    uint32_t at = (uint32_t)(mark - record->text);
    lx_report_span(record, &lx_syntax_error_code, at, at + 1, "\"^\" is not part of the 2025 dialect");
    return false;
}

/* `height` is 0 for a rank, 1 for a layer of ranks, and so on. */
static bool check_feen_size(feen_measures *measures, ludex_node node, unsigned height)
{
    static const lx_limit most_cells = {&feen_board_too_large, FEEN_MOST_CELLS,
                                        "the board passes the limit of 65,025 cells here"};
    static const char *const wholes[] = {"rank", "layer", "group"};
    static const char *const parts[] = {"cells", "ranks", "members"};
    ludex_record *record = measures->record;
    uint32_t size = feen_size(record, node), level = LX_MIN(height, 2);
    if (size > FEEN_MOST_MEMBERS) {
        lx_report_node(record, &feen_board_too_large, node, "this %s passes the limit of 255 %s",
                       wholes[level], parts[level]);
        return false;
    }
    if (!measures->sizes[height])
        measures->sizes[height] = size;
    if (measures->dialect == PNN_2026 && size != measures->sizes[height]) {
        lx_report_node(record, &feen_irregular_board, node,
                       "expected %u %s as in the first %s, but this one has %u",
                       (unsigned)measures->sizes[height], parts[level], wholes[level], (unsigned)size);
        return false;
    }
    return height || lx_check_limit(record, node, measures->cells += size, &most_cells);
}

static bool check_feen_board(feen_measures *measures, ludex_node position)
{
    ludex_record *record = measures->record;
    feen_walk walk = feen_first_rank(record, position);
    if (measures->dialect == PNN_2026 && walk.dimensions > FEEN_MOST_DIMENSIONS_2026) {
        lx_report_node(record, &feen_too_many_dimensions, walk.path[0],
                       "the board has %u dimensions; the limit is 3 in the 2026 dialect", walk.dimensions);
        return false;
    }
    for (; walk.rank; feen_next_rank(record, &walk))
        for (unsigned depth = walk.entered; depth < walk.dimensions; depth++)
            if (!check_feen_size(measures, walk.path[depth], walk.dimensions - 1 - depth))
                return false;
    return true;
}

static uint32_t count_held_pieces(const ludex_record *record, ludex_node hand)
{
    return lx_rank_width(record, hand_half(record, hand, LUDEX_FIRST), pnn_leaf_count) +
           lx_rank_width(record, hand_half(record, hand, LUDEX_SECOND), pnn_leaf_count);
}

static bool check_pieces_fit(const feen_measures *measures, ludex_node position)
{
    ludex_record *record = measures->record;
    ludex_node hand = feen_hand(record, position);
    uint32_t pieces = count_held_pieces(record, hand);
    for (feen_walk walk = feen_first_rank(record, position); walk.rank; feen_next_rank(record, &walk))
        LX_FOR_CHILDREN (leaf, record, walk.rank)
            pieces += lx_at(record, leaf)->kind == FEEN_PIECE;
    if (pieces > measures->cells)
        lx_report_node(record, &feen_overfull_position, hand,
                       "with those in hand there are %u pieces; expected at most %u, one for each cell",
                       (unsigned)pieces, (unsigned)measures->cells);
    return pieces <= measures->cells;
}

static bool check_style_lengths(ludex_record *record, ludex_node hand)
{
    for (ludex_node style = lx_at(record, hand)->next; style; style = lx_at(record, style)->next) {
        if (lx_text(record, style).length > 1) {
            lx_report_node(record, &feen_invalid_style, style,
                           "%s is too long for a style; expected one letter", lx_quote_node(record, style));
            return false;
        }
    }
    return true;
}

/* The checks go on after a fault, so that the leftmost is reported, unless the hands pass their limit. */
bool feen_validate(ludex_record *record, pnn_dialect dialect)
{
    ludex_node position = record->root, hand = feen_hand(record, position);
    feen_measures measures = {.record = record, .dialect = dialect};
    bool hand_is_valid = hand_validate(record, hand, dialect);
    if (!hand_is_valid && count_held_pieces(record, hand) > HAND_MOST_PIECES)
        return false;
    bool board_is_valid = check_feen_board(&measures, position);
    if (dialect == PNN_2025)
        return check_no_terminal_marks(record, feen_board(record, position)) && board_is_valid &&
               hand_is_valid;
    return board_is_valid && check_pieces_fit(&measures, position) && check_style_lengths(record, hand) &&
           hand_is_valid;
}
