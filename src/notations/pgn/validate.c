/* The validator. It plays every move, in variations too, and keeps the legal moves beside the tree. */
#include "notations/pgn/validate.h"

#include "notations/pgn/codes.h"
#include "notations/pgn/letters.h"
#include "rules/chess/apply.h"

static LX_COLD void refuse_move(ludex_record *record, ludex_node node, const chess_position *position)
{
    char reason[CHESS_REASON_SIZE];
    chess_refusal refusal = chess_explain_refusal(position, lx_at(record, node)->value, reason);
    lx_report_node(record, refusal == CHESS_AMBIGUOUS ? &pgn_ambiguous_move : &pgn_illegal_move, node,
                   "%u%s %s: %s", (unsigned)position->move_number,
                   position->turn == CHESS_WHITE ? "." : "...", lx_excerpt(record, lx_text(record, node)),
                   reason);
}

static LX_COLD void warn_of_marks(ludex_record *record, ludex_node node, chess_written written,
                                  chess_move move)
{
    const char *text = lx_excerpt(record, lx_text(record, node));
    if (written & CHESS_OR_BISHOP && chess_move_role(move) == CHESS_BISHOP) {
        lx_report_node(record, &pgn_piece_spelling, node, "\"%s\" is read as a bishop's move", text);
        lx_hint(record, "write B");
    }
    if (chess_capture_mark_is_wrong(written, move))
        lx_report_node(record, &pgn_capture_mark, node, "\"%s\" %s", text,
                       chess_move_captures(move) ? "captures, but has no x"
                                                 : "has an x, but captures nothing");
}

/* Plays a move of any kind. False after reporting an error. */
static bool play_move(pgn_replay *replay, pgn_line *line, ludex_node node)
{
    ludex_record *record = replay->record;
    pgn_game *game = pgn_game_of(record);
    if (!pgn_number_fits(game->numbers[node], &line->position, line->position.turn) &&
        !pgn_check_number(replay, node, line))
        return false;
    if (game->deepest) {
        line->before = line->position;
        line->moved = true;
    }
    chess_written written = lx_at(record, node)->value;
    chess_move move = game->moves[node] = chess_apply(&line->position, written);
    if (!move)
        refuse_move(record, node, &line->position);
    else if (chess_capture_mark_is_wrong(written, move) ||
             (written & CHESS_OR_BISHOP && chess_move_role(move) == CHESS_BISHOP))
        warn_of_marks(record, node, written, move);
    return move;
}

/* Plays a line up to its end or its next variation, and returns that node. 0 with `next` still set means
 * that a move was refused. */
static ludex_node play_line(pgn_replay *replay, pgn_line *line)
{
    ludex_record *record = replay->record;
    bool mostly_plain = !pgn_game_of(record)->deepest && !line->position.rules.variant;
    for (ludex_node node = line->next; node; node = lx_at(record, node)->next) {
        if (mostly_plain && !(node = pgn_play_plain_moves(record, &line->position, node)))
            break;
        const lx_node *at = lx_at(record, node);
        if (at->kind == PGN_VARIATION) {
            line->next = at->next;
            return node;
        }
        if (at->kind == PGN_MOVE && !play_move(replay, line, node))
            return 0;
    }
    line->next = 0;
    return 0;
}

static void play_lines(pgn_replay *replay, pgn_line *main_line)
{
    ludex_record *record = replay->record;
    for (pgn_line *line = main_line;;) {
        ludex_node variation = play_line(replay, line);
        if (!variation) {
            if (line->next || line == main_line)
                return;
            line--;
        } else if (line->moved || !lx_child_of_kind(record, variation, PGN_MOVE)) {
            line[1].next = lx_at(record, variation)->child;
            line[1].moved = false;
            line[1].position = line->moved ? line->before : line->position;
            line++;
        } else {
            uint32_t start = lx_at(record, variation)->start;
            lx_report_span(record, &pgn_stray_variation, start, start + 1,
                           "a variation replaces the move before it, and there is none");
            return;
        }
    }
}

static void play_game(ludex_record *record, pgn_game *game)
{
    pgn_line *line = lx_take(record, game->deepest + 1, sizeof *line);
    game->moves = lx_take(record, record->node_count, sizeof *game->moves);
    if (!line || !game->moves)
        return;
    line->next = lx_at(record, game->main_line)->child;
    line->moved = false;
    line->position = game->start;

    play_lines(&(pgn_replay){.record = record, .main_line = line}, line);
    game->checked = true;
    pgn_check_claims(record, &line->position);
}

void pgn_validate(ludex_record *record)
{
    pgn_game *game = pgn_game_of(record);
    game->main_line = lx_child_of_kind(record, record->root, PGN_MAINLINE);
    pgn_check_marker(record);
    if (!game->syntax_only && pgn_set_up(record, &game->start))
        play_game(record, game);
    if (lx_error(record))
        pgn_suggest_letters(record);
    if (record->report_count)
        pgn_title_messages(record);
}
