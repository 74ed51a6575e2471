/* A shogi game in plain English. */
#include "notations/kifu/kifu.h"

static void explain_players(lx_buffer *out, ludex_record *record)
{
    static const char *const roles[] = {"Black", "White", "Event", "Site", "Date"};
    const kifu_handicap *handicap = kifu_handicap_of(&kifu_game_of(record)->lines[0].start);
    lx_put(out, "A game of shogi");
    if (!handicap)
        lx_put(out, " from a set position");
    else if (*handicap->removed)
        lx_put_format(out, " in which White gives the %s handicap", handicap->english);
    for (size_t i = 0; i < LX_COUNT(roles); i++) {
        ludex_text value = lx_find_tag(record, lx_text_of(roles[i]));
        if (value.length) {
            lx_put_format(out, "; %s: ", roles[i]);
            lx_put_shown(out, value);
        }
    }
    lx_put(out, ".\n");
}

static void explain_outcome(lx_buffer *out, ludex_record *record)
{
    const kifu_game *game = kifu_game_of(record);
    const kifu_line *line = game->lines;
    lx_result result = lx_result_of(record);
    lx_put_format(out, "It has %u move%s", (unsigned)line->count, line->count == 1 ? "" : "s");
    if (game->line_count > 1)
        lx_put_format(out, ", and %u variation%s", (unsigned)game->line_count - 1,
                      game->line_count == 2 ? "" : "s");
    if (result == LX_FIRST_WINS || result == LX_SECOND_WINS)
        lx_put_format(out, ". %s wins",
                      shogi_side_name(result == LX_FIRST_WINS ? LUDEX_FIRST : LUDEX_SECOND));
    else
        lx_put(out, result == LX_DRAW ? ". It is drawn" : ". It has no result");
    kifu_reason reason = line->ending.reason;
    if (!reason && result)
        reason = line->ends_in_foul ? KIFU_FOUL : KIFU_CHECKMATE;
    if (reason > KIFU_UNEXPLAINED && reason != KIFU_DRAW)
        lx_put_format(out, " (%s)", kifu_reason_name(reason));
    lx_put(out, ".\n");
}

static void explain_shogi_move(lx_buffer *out, const kifu_cursor *cursor)
{
    shogi_move move = cursor->play->move;
    const char *piece = shogi_stocks[shogi_kind_of(move.piece)].name;
    lx_put(out, shogi_side_name(shogi_side_of(move.piece)));
    if (move.from == SHOGI_HAND) {
        lx_put_format(out, " drops a %s on ", piece);
    } else {
        lx_put_format(out, " moves the %s from ", piece);
        shogi_put_square(out, move.from);
        lx_put(out, " to ");
    }
    shogi_put_square(out, move.to);
    if (move.captured)
        lx_put_format(out, ", taking a %s", shogi_stocks[shogi_kind_of(move.captured)].name);
    if (move.promotes || shogi_may_promote(move))
        lx_put(out, move.promotes ? ", and promotes" : ", and does not promote");

    shogi_position after = cursor->position;
    shogi_fault fault = shogi_try(&after, move);
    if (fault) {
        lx_put(out, ". That is a foul: ");
        shogi_put_refusal(out, &cursor->position, (shogi_written){0}, move, fault);
    } else if (shogi_in_check(&after, after.turn)) {
        lx_put(out, shogi_can_move(&after) ? ". Check" : ". Checkmate");
    }
    lx_put(out, ".\n");
}

void kifu_write_explanation(ludex_record *record, lx_buffer *out)
{
    enum { MOVE_COLUMNS = 15 };
    const kifu_game *game = kifu_game_of(record);
    explain_players(out, record);
    explain_outcome(out, record);
    kifu_cursor cursor;
    for (kifu_begin(&cursor, record); kifu_next_move(&cursor);) {
        lx_put_format(out, "%4u  ", (unsigned)cursor.position.number);
        size_t start = out->length;
        game->style->spell(out, &cursor.position, cursor.play->move, cursor.last);
        kifu_pad(out, start, MOVE_COLUMNS);
        explain_shogi_move(out, &cursor);
    }
    sfen_position position;
    board_view view;
    sfen_set_position(&position, &cursor.position);
    if (!sfen_view(&view, &position, record))
        return;
    lx_put(out, "The last position, with Black in upper case and + before a promoted piece:\n");
    board_put_diagram(out, &view);
}
