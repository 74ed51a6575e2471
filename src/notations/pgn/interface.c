/* A chess game as the shared layers see it: the hooks of author/game.h. */
#include "notations/pgn/letters.h"
#include "notations/pgn/notes.h"
#include "notations/pgn/walk.h"
#include "rules/chess/apply.h"

static void list_tags(ludex_record *record)
{
    LX_FOR_CHILDREN (node, record, lx_child_of_kind(record, record->root, PGN_HEADER))
        if (lx_at(record, node)->kind == PGN_TAG_NAME && !(lx_at(record, node)->value & PGN_REPLACED))
            lx_add_tag(record, (lx_tag){.name = lx_text(record, node), .node = lx_at(record, node)->next});
}

static ludex_text read_tag(ludex_record *record, ludex_node value)
{
    return lx_take_utf8(record, pgn_tag_text(record, value));
}

static lx_result result(const ludex_record *record)
{
    static const lx_result results[] = {[PGN_WHITE_WINS] = LX_FIRST_WINS,
                                        [PGN_BLACK_WINS] = LX_SECOND_WINS,
                                        [PGN_DRAW] = LX_DRAW,
                                        [PGN_DOUBLE_FORFEIT] = LX_BOTH_LOSE};
    return results[pgn_result_of(record)];
}

static uint64_t ply(const ludex_record *record)
{
    return pgn_game_of(record)->ply;
}

static void read_notes(ludex_record *record, uint32_t move, ludex_side side, lx_notes *notes)
{
    pgn_annotations annotations = {lx_at(record, move)->next, 0};
    for (ludex_node node; (node = pgn_next_annotation(record, &annotations));) {
        if (lx_at(record, node)->kind == PGN_GLYPH)
            lx_put_char(notes->nags, (char)lx_at(record, node)->value);
        else
            pgn_read_comment(record, node, side == LUDEX_SECOND, notes, notes->comment);
    }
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
    edges->separators[true] = ply(record) ? NULL : edges->separators[false];
}

/* ---- Playing ---- */

static bool is_checked(const ludex_record *record)
{
    return pgn_game_of(record)->checked;
}

bool pgn_needs_rules(ludex_record *record)
{
    if (is_checked(record))
        return true;
    lx_report_span(record, &lx_cannot_express, record->anchor, record->anchor,
                   "this needs the moves to be played, but they were read for syntax only");
    pgn_title_messages(record);
    return false;
}

static bool start(ludex_record *record, void *position)
{
    if (is_checked(record)) {
        *(chess_position *)position = pgn_game_of(record)->start;
        return true;
    }
    record->muted = true;
    bool known = pgn_set_up(record, position);
    record->muted = false;
    return known;
}

/* Without the rules, the numbering comes from a FEN that can be read, or from the first move number. */
static void first_turn(ludex_record *record, lx_move *first)
{
    chess_position position;
    uint32_t written = pgn_game_of(record)->first_number;
    bool known = (is_checked(record) || pgn_fen_tag(record) || lx_is_set(record, &pgn_position_option)) &&
                 start(record, &position);
    first->number = known ? position.move_number : LX_MAX(written & PGN_NUMBER_BITS, 1);
    first->side =
        (known ? position.turn == CHESS_BLACK : written & PGN_BLACK_TO_MOVE) ? LUDEX_SECOND : LUDEX_FIRST;
}

/* Apart from `play`, so that a walk without texts does not pay for their registers. */
static LX_NOINLINE void play_and_write(const pgn_game *game, chess_position *position, chess_move move,
                                       lx_move *played)
{
    char *uci = played->coordinates ? lx_reserve(played->coordinates, CHESS_MOVE_TEXT_SIZE) : NULL;
    if (uci)
        lx_commit(played->coordinates, uci + chess_write_uci(position->rules, move, uci));
    char *san = played->text ? lx_reserve(played->text, CHESS_MOVE_TEXT_SIZE) : NULL;
    if (!san)
        chess_play(position, move);
    else if (LX_UNLIKELY(game->output_letters))
        pgn_put_in_letters(played->text, game->output_letters,
                           (ludex_text){san, chess_play_san(position, move, san)});
    else
        lx_commit(played->text, san + chess_play_san(position, move, san));
}

static bool play(ludex_record *record, void *position, uint32_t node, lx_move *played)
{
    chess_move move =
        is_checked(record) ? pgn_move_of(record, node) : chess_resolve(position, lx_at(record, node)->value);
    if (!move)
        return false;
    played->identity = move;
    if (move & (CHESS_CAPTURE | CHESS_PROMOTION(7) | CHESS_KIND(7)))
        played->underpromotion = chess_move_promotion(move) && chess_move_promotion(move) != CHESS_QUEEN;
    else
        played->keeps_material = true;
    if (played->text || played->coordinates)
        play_and_write(pgn_game_of(record), position, move, played);
    else
        chess_play(position, move);
    return true;
}

static void spell(ludex_record *record, uint32_t move, lx_move *written)
{
    written->identity = lx_at(record, move)->value & ~CHESS_CAPTURE;
    if (written->text)
        lx_put_utf8(written->text, lx_text(record, move));
}

#define CHESS_GAME_HOOKS                                                                             \
    .list_tags = list_tags, .read_tag = read_tag, .result = result, .line_kind = PGN_MAINLINE,       \
    .move_kind = PGN_MOVE, .variation_kind = PGN_VARIATION, .ply = ply, .read_notes = read_notes,    \
    .side_names = {"white", "black"}, .first_turn = first_turn, .spell = spell, .rules = &pgn_rules, \
    .is_checked = is_checked, .start = start, .play = play, .find_endings = pgn_find_endings,        \
    .editable = true, .vital_tags = "FEN|SetUp|Variant"

const lx_game pgn_interface = {CHESS_GAME_HOOKS, .find_edges = find_edges};
const lx_game pgn_bare_interface = {CHESS_GAME_HOOKS, .bare = true};
