/* A shogi game as the shared layers see it: the hooks of author/game.h. */
#include "notations/kifu/kifu.h"

static void read_comment(ludex_record *record, ludex_node comment, LX_UNUSED ludex_side side, lx_notes *notes,
                         lx_buffer *words)
{
    ludex_text text = lx_trim(lx_text(record, comment));
    if (!text.length || (notes && kifu_read_evaluation(text, notes)))
        return;
    lx_put_bytes(words, " ", words->length > 0);
    lx_put_utf8(words, text);
}

/* A game that has no header, or no move, needs a separator to stay apart. */
static void kifu_find_edges(ludex_record *record, ludex_edges *edges)
{
    const char *line = kifu_facts_of(record)->style->separator;
    bool always = kifu_facts_of(record)->style->always_separates;
    edges->has_header = lx_child_of_kind(record, lx_at(record, record->root)->child, KIFU_NAME);
    edges->paragraph &= !always;
    edges->separators[false] = line;
    edges->separators[true] = always || !lx_ply(record) ? line : NULL;
}

static lx_cell read_reason(ludex_record *record)
{
    kifu_reason reason = kifu_facts_of(record)->ending.reason;
    return (lx_cell){.known = reason != KIFU_NO_ENDING, .text = lx_text_of(kifu_reason_name(reason))};
}

const lx_option *const kifu_options[] = {&sfen_pieces_option, &board_flip_option, &lx_at_option, NULL};

/* A writer may yet refuse a name that means something else in its own notation. */
static bool is_header_name(ludex_text name)
{
    return !memchr(name.data, ':', name.length);
}

static const lx_column kifu_columns[] = {{"reason", LX_TEXT_CELL, read_reason}, {0}};

#define SHOGI_GAME                                                                                         \
    .parts = {[KIFU_HEAD] = LX_HEAD,           [KIFU_NAME] = LX_TAG,        [KIFU_LINE] = LX_LINE,         \
              [KIFU_VARIATION] = LX_VARIATION, [KIFU_NUMBER] = LX_NUMBER,   [KIFU_MOVE] = LX_MOVE,         \
              [KIFU_TIME] = LX_TIME,           [KIFU_COMMENT] = LX_COMMENT, [KIFU_BOOKMARK] = LX_BOOKMARK, \
              [KIFU_ENDING] = LX_ENDING,       [KIFU_SUMMARY] = LX_ENDING},                                \
    .variations = LX_LISTED, .sides = {"black", "white"}, .roles = kifu_roles, .readings = kifu_readings,  \
    .columns = kifu_columns, .result = kifu_result, .read_comment = read_comment,                          \
    .find_edges = kifu_find_edges, .editable = true, .rules = &shogi_table, .positions = &kifu_positions,  \
    .start = kifu_set_up, .checks = &kifu_checks, .forms = &kifu_forms, .holding = &kifu_holding

const lx_game kifu_interface = {SHOGI_GAME, .vital_tags = "手合割", .is_tag_name = is_header_name};
const lx_game kifu_bare_interface = {SHOGI_GAME, .bare = true};
