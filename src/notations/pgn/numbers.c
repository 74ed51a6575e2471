/* What to make of a move whose number is not the expected one. */
#include "notations/pgn/codes.h"
#include "notations/pgn/lexemes.h"

typedef struct written_number {
    uint32_t start, end, number;
    chess_color side;
} written_number;

static const char *dots_of(unsigned side)
{
    return side == CHESS_WHITE ? "." : "...";
}

static void warn_once(lx_replay *replay, written_number written, const chess_position *position)
{
    if (!lx_is_first_wrong_number(replay))
        return;
    lx_report_span(replay->walk.record, &lx_move_number, written.start, written.end, "this is move %u",
                   (unsigned)position->move_number);
    if (written.side != position->turn)
        lx_reword(replay->walk.record, "this is %s's move %u", chess_color_name(position->turn),
                  (unsigned)position->move_number);
}

/* Reads the numbers before a move again, for their places. Returns the last, and warns of a wrong earlier
 * one. */
static written_number find_last_number(lx_replay *replay, ludex_node move, const chess_position *position)
{
    ludex_record *record = replay->walk.record;
    lx_scanner lexer =
        lx_scanner_over(record, record->outline->numbers[move].start, lx_at(record, move)->start);
    written_number last = {0, 0, position->move_number, position->turn};
    for (pgn_lexeme lexeme; pgn_lex_past_comments(&lexer, &lexeme);) {
        if (lexeme.type == PGN_T_DOTS)
            last.side = CHESS_BLACK;
        if (lexeme.type != PGN_T_NUMBER)
            continue;
        if (last.number != position->move_number)
            warn_once(replay, last, position);
        last = (written_number){lx_offset(&lexer, lexer.token), lx_offset(&lexer, lexer.cursor),
                                lexeme.value & LX_NUMBER_BITS,
                                lexeme.value & LX_FOR_SECOND_SIDE ? CHESS_BLACK : CHESS_WHITE};
    }
    return last;
}

static bool suits_other_side(const chess_position *position, chess_written move)
{
    chess_position other = *position;
    other.turn ^= 1;
    other.last_move = 0;
    return !chess_in_check(position, position->turn) && chess_resolve(&other, move);
}

static bool opens_variation(const lx_line *line)
{
    return line->depth && line->leads;
}

/* As in "1. e4 2. e5 3. Nf3". Two lost moves in a row would be less likely. */
static bool numbers_each_ply(const ludex_record *record, ludex_node move, uint32_t number)
{
    ludex_node next = lx_find_item(record, lx_next_item(record, move), LX_MOVE);
    return next && record->outline->numbers[next].value == ((number + 1) | LX_NUMBERED);
}

/* Whether a number for the other side means that a move is lost, rather than that its dots are careless. */
static bool shows_lost_move(lx_replay *replay, ludex_node move, written_number written, const lx_line *line)
{
    const chess_position *position = line->position, *start = replay->walk.outline->start;
    chess_written text = lx_at(replay->walk.record, move)->value;
    /* Puzzles often give the number 1 to the first move, whichever side makes it. */
    replay->sides_swapped |= written.side == CHESS_WHITE && position->turn == start->turn &&
                             position->move_number == start->move_number && !line->depth;
    replay->sides_swapped |= position->move_number == start->move_number && !line->depth &&
                             written.side == CHESS_WHITE && written.number == start->move_number + 1U &&
                             numbers_each_ply(replay->walk.record, move, written.number);
    if (replay->sides_swapped)
        return false;
    if (written.number != position->move_number)
        return true;
    if (written.side == CHESS_WHITE)
        return opens_variation(line) && !chess_resolve(position, text);
    return suits_other_side(position, text) || !chess_resolve(position, text);
}

static void refuse_side(lx_replay *replay, ludex_node move, written_number written, const lx_line *line)
{
    ludex_record *record = replay->walk.record;
    const chess_position *position = line->position;
    bool opens = opens_variation(line);
    lx_report_span(record, &pgn_wrong_side, written.start, lx_at(record, move)->end,
                   "%u%s %s is a move of %s, but %s %s's move %u", (unsigned)written.number,
                   dots_of(written.side), lx_excerpt(record, lx_text(record, move)),
                   chess_color_name(written.side), opens ? "the variation replaces" : "this is",
                   chess_color_name(position->turn), (unsigned)position->move_number);
    lx_hint(record, "%s",
            opens ? "a variation stands just after the move that it replaces"
                  : "a move may be missing before it, or lie within a comment");
}

bool pgn_weigh_number(lx_replay *replay, ludex_node move)
{
    const lx_line *line = replay->walk.line;
    ludex_record *record = replay->walk.record;
    const chess_position *position = line->position;
    if (record->outline->numbers[move].value == PGN_NUMBER_NEEDED) {
        lx_report_node(record, &pgn_wrong_side, move,
                       "%s follows a comment that holds moves, so it may be either side's",
                       lx_excerpt(record, lx_text(record, move)));
        lx_hint(record, "close the comment with }, or give this move its number");
        return false;
    }
    written_number written = find_last_number(replay, move, position);
    if (written.side != position->turn && shows_lost_move(replay, move, written, line)) {
        refuse_side(replay, move, written, line);
        return false;
    }
    if (written.side != position->turn || written.number != position->move_number)
        warn_once(replay, written, position);
    return true;
}
