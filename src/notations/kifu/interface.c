/* A shogi game as the shared layers see it: the hooks of author/game.h. */
#include "notations/kifu/kifu.h"

/* A walk stands at the index of a play; or, with the bit KIFU_AT_LINE, at the index of a variation. */
enum { KIFU_AT_LINE = 1 << 30, KIFU_AT_END = KIFU_AT_LINE - 1 };

static uint32_t kifu_main_line(LX_UNUSED const ludex_record *record)
{
    return 0;
}

static lx_step kifu_step(const ludex_record *record, uint32_t at)
{
    const kifu_game *game = kifu_game_of(record);
    if (at < KIFU_AT_END) {
        const kifu_play *play = &game->plays[at];
        if (play->move.to)
            return (lx_step){LX_MOVE, at, play->variation ? KIFU_AT_LINE | play->variation : at + 1};
        at = play->variation ? KIFU_AT_LINE | play->variation : KIFU_AT_END;
    }
    if (at == KIFU_AT_END)
        return (lx_step){LX_LINE_END, 0, 0};
    const kifu_line *line = &game->lines[at - KIFU_AT_LINE];
    uint32_t onward = game->plays[line->replaced].move.to ? line->replaced + 1 : KIFU_AT_END;
    return (lx_step){LX_VARIATION, line->first, line->sibling ? KIFU_AT_LINE | line->sibling : onward};
}

static ludex_node kifu_node_of_move(const ludex_record *record, uint32_t index)
{
    return kifu_game_of(record)->plays[index].node;
}

static uint64_t kifu_ply(const ludex_record *record)
{
    return kifu_game_of(record)->lines[0].count;
}

static void kifu_first_turn(ludex_record *record, lx_move *first)
{
    first->side = kifu_game_of(record)->lines[0].start.turn;
    first->number = kifu_game_of(record)->lines[0].start.number;
}

static bool kifu_start(ludex_record *record, void *position)
{
    *(shogi_position *)position = kifu_game_of(record)->lines[0].start;
    return true;
}

static bool kifu_play_move(ludex_record *record, void *board, uint32_t index, lx_move *played)
{
    const kifu_game *game = kifu_game_of(record);
    const kifu_play *play = &game->plays[index];
    const kifu_line *line = &game->lines[play->line];
    shogi_position *position = board;
    shogi_move move = play->move;
    /* A variation may replace an ending, which a walk does not know of, so each line brings its own start. */
    if (index == line->first)
        *position = line->start;
    played->side = shogi_side_of(move.piece);
    played->number = position->number;
    played->identity = (uint64_t)move.from << 16 | (uint64_t)move.to << 8 | shogi_piece_after(move);
    played->keeps_material = !move.captured && move.from != SHOGI_HAND;
    played->underpromotion = !move.promotes && shogi_may_promote(move);
    if (played->text)
        game->style->spell(played->text, position, move,
                           index == line->first ? line->last : play[-1].move.to);
    if (played->coordinates)
        kifu_spell_coordinates(played->coordinates, position, move, SHOGI_NO_SQUARE);
    shogi_play(position, move);
    return true;
}

static void kifu_read_notes(ludex_record *record, uint32_t move, LX_UNUSED ludex_side side, lx_notes *notes)
{
    kifu_notes written = kifu_notes_after(record, &kifu_game_of(record)->plays[move]);
    for (ludex_node node; (node = kifu_next_note(&written));) {
        const lx_node *note = lx_at(record, node);
        ludex_text words = lx_trim(lx_text(record, node));
        if (note->kind == KIFU_TIME && !notes->has_elapsed) {
            notes->has_elapsed = true;
            notes->elapsed = note->value;
        } else if (note->kind == KIFU_COMMENT && words.length && !kifu_read_evaluation(words, notes)) {
            lx_put_bytes(notes->comment, " ", notes->comment->length > 0);
            lx_put_utf8(notes->comment, words);
        }
    }
}

static unsigned kifu_find_endings(ludex_record *record, unsigned wanted)
{
    const kifu_game *game = kifu_game_of(record);
    unsigned found = 0;
    lx_result result;
    if (game->lines[0].ends_in_foul)
        return 0;
    if (wanted & LX_CHECKMATE && shogi_is_checkmate(&game->last))
        found |= LX_CHECKMATE;
    if (wanted & LX_REPETITION && kifu_ends_in_repetition(game, &result))
        found |= LX_REPETITION;
    return found;
}

/* A game that has no header, or no move, needs a separator to stay apart. */
static void kifu_find_edges(ludex_record *record, ludex_edges *edges)
{
    const kifu_game *game = kifu_game_of(record);
    const char *line = game->style->separator;
    bool always = game->style->always_separates;
    edges->has_header = lx_child_of_kind(record, game->head, KIFU_NAME);
    edges->paragraph &= !always;
    edges->separators[false] = line;
    edges->separators[true] = always || !game->lines[0].count ? line : NULL;
}

static lx_cell read_reason(ludex_record *record)
{
    kifu_reason reason = kifu_game_of(record)->lines[0].ending.reason;
    return (lx_cell){.known = reason != KIFU_NO_ENDING, .text = lx_text_of(kifu_reason_name(reason))};
}

const lx_option *const kifu_options[] = {&sfen_pieces_option, &board_flip_option, &lx_at_option, NULL};

/* A writer may yet refuse a name that means something else in its own notation. */
static bool is_header_name(ludex_text name)
{
    return !memchr(name.data, ':', name.length);
}

static const lx_column kifu_columns[] = {{"reason", LX_TEXT_CELL, read_reason}, {0}};

#define SHOGI_GAME_HOOKS                                                                                  \
    .list_tags = kifu_list_tags, .roles = kifu_roles, .result = kifu_result, .main_line = kifu_main_line, \
    .step = kifu_step, .node_of_move = kifu_node_of_move, .ply = kifu_ply, .read_notes = kifu_read_notes, \
    .side_names = {"black", "white"}, .columns = kifu_columns, .first_turn = kifu_first_turn,             \
    .find_edges = kifu_find_edges, .editable = true, .rules = &kifu_rules, .start = kifu_start,           \
    .play = kifu_play_move, .find_endings = kifu_find_endings

const lx_game kifu_interface = {SHOGI_GAME_HOOKS, .vital_tags = "手合割", .is_tag_name = is_header_name};
const lx_game kifu_bare_interface = {SHOGI_GAME_HOOKS, .bare = true};
