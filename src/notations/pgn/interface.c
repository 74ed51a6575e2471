/* A chess game as the shared layers see it: the hooks of author/game.h. */
#include "notations/pgn/game.h"
#include "notations/pgn/notes.h"

static ludex_text without_blanks(ludex_record *record, ludex_text name)
{
    char *joined = lx_take(record, name.length, 1);
    size_t length = 0;
    for (size_t i = 0; joined && i < name.length; i++)
        if ((uint8_t)name.data[i] > ' ' && (uint8_t)name.data[i] < 0x80)
            joined[length++] = name.data[i];
    return joined ? (ludex_text){joined, length} : name;
}

static void list_tags(ludex_record *record)
{
    LX_FOR_CHILDREN (node, record, lx_child_of_kind(record, record->root, PGN_HEADER))
        if (lx_at(record, node)->kind == PGN_TAG_NAME)
            lx_add_tag(record, (lx_tag){.name = record->outline->has_unique_tags
                                                    ? lx_text(record, node)
                                                    : without_blanks(record, lx_text(record, node)),
                                        .node = node + 1,
                                        .replaced = lx_at(record, node)->value & PGN_REPLACED});
}

static ludex_text read_tag(ludex_record *record, ludex_node value)
{
    return lx_take_utf8(record, pgn_tag_text(record, value));
}

static lx_result result(ludex_record *record)
{
    return pgn_shared_result(pgn_result_of(record));
}

/* Without a result, only a tag after a move is sure to end a game. */
static void find_edges(ludex_record *record, ludex_edges *edges)
{
    const lx_node *header = lx_at(record, lx_child_of_kind(record, record->root, PGN_HEADER));
    edges->has_header = lx_at(record, header->child)->kind == PGN_TAG_NAME && header->start == 0;
    if (lx_child_of_kind(record, record->root, PGN_RESULT))
        return;
    /* Among moves, 0-0 would be castling. */
    edges->separators[false] = result(record) == LX_BOTH_LOSE ? "*" : lx_result_text(result(record));
    edges->separators[true] = lx_ply(record) ? NULL : edges->separators[false];
}

/* Without the rules, the numbering comes from a FEN that can be read, or from the first move number. */
static lx_turn first_turn(ludex_record *record)
{
    chess_position position;
    uint32_t written = pgn_facts_of(record)->first_number;
    record->muted = true;
    bool known =
        (pgn_fen_tag(record) || lx_is_set(record, &pgn_position_option)) && pgn_set_up(record, &position);
    record->muted = false;
    if (known)
        return chess_table.turn(&position);
    return (lx_turn){written & LX_FOR_SECOND_SIDE ? LUDEX_SECOND : LUDEX_FIRST,
                     LX_MAX(written & LX_NUMBER_BITS, 1)};
}

static void spell_unplayed(ludex_record *record, ludex_node move, lx_move *written)
{
    written->identity = lx_at(record, move)->value & ~CHESS_CAPTURE;
    if (written->text)
        lx_put_utf8(written->text, lx_text(record, move));
}

static void introduce(ludex_record *record, lx_buffer *out)
{
    const chess_position *start = record->outline->checked ? record->outline->start : NULL;
    lx_put(out, "A game of ");
    lx_put(out, start && (start->rules.variant || start->rules.chess960) ? chess_rules_name(start->rules)
                                                                         : "chess");
    lx_put_occasion(record, out);
    lx_put(out, pgn_fen_tag(record) ? "; from a set-up position.\n" : ".\n");
    lx_put_length(record, out);
    if (result(record) == LX_BOTH_LOSE)
        lx_put(out, "Both players forfeited");
    else
        lx_put_outcome(record, out);
    lx_put_char(out, '.');
}

static const lx_forms forms = {.put_layout = pgn_put_layout,
                               .introduce = introduce,
                               .after_number = {".   ", "... "},
                               .move_width = CHESS_MOVE_TEXT_SIZE};

#define CHESS_GAME                                                                                           \
    .parts = {[PGN_HEADER] = LX_HEAD,        [PGN_TAG_NAME] = LX_TAG,    [PGN_MAINLINE] = LX_LINE,           \
              [PGN_MOVE] = LX_MOVE,          [PGN_COMMENT] = LX_COMMENT, [PGN_GLYPH] = LX_GLYPH,             \
              [PGN_VARIATION] = LX_VARIATION},                                                               \
    .sides = {"white", "black"}, .list_tags = list_tags, .read_tag = read_tag, .result = result,             \
    .read_comment = pgn_read_comment, .spell_unplayed = spell_unplayed, .first_turn = first_turn,            \
    .editable = true, .vital_tags = "FEN|SetUp|Variant", .rules = &chess_table, .positions = &pgn_positions, \
    .start = pgn_set_up, .checks = &pgn_checks, .forms = &forms, .holding = &pgn_holding

const lx_game pgn_interface = {CHESS_GAME, .find_edges = find_edges};
const lx_game pgn_bare_interface = {CHESS_GAME, .bare = true};
