/* A game in plain English. */
#include "board/goban.h"
#include "notations/sgf/game.h"

static bool put_tag(ludex_record *record, lx_buffer *out, const char *before, const char *role,
                    const char *after)
{
    ludex_text text = lx_find_tag(record, lx_text_of(role));
    if (lx_is_unknown(text))
        return false;
    lx_put(out, before);
    lx_put_shown(out, text);
    lx_put(out, after);
    return true;
}

static void explain_tags(ludex_record *record, lx_buffer *out)
{
    const sgf_game *game = sgf_game_of(record);
    int64_t komi;
    if (game->is_go)
        lx_put_format(out, "A game of Go on a board of %u by %u", game->columns, game->rows);
    else
        put_tag(record, out, "A game other than Go (GM ", "GM", ")");
    if (put_tag(record, out, "; Black: ", "Black", ""))
        put_tag(record, out, " (", "BlackRank", ")");
    if (put_tag(record, out, "; White: ", "White", ""))
        put_tag(record, out, " (", "WhiteRank", ")");
    put_tag(record, out, "; event: ", "Event", "");
    put_tag(record, out, "; date: ", "Date", "");
    put_tag(record, out, "; rules: ", "Rules", "");
    if (sgf_read_komi(lx_find_tag(record, LX_TEXT("Komi")), &komi)) {
        lx_put(out, "; komi: ");
        lx_put_decimal(out, komi, 3);
    }
    if (!lx_text_equal(lx_find_tag(record, LX_TEXT("Handicap")), LX_TEXT("0")))
        put_tag(record, out, "; handicap: ", "Handicap", "");
    lx_put(out, ".\n");
}

static void explain_length(ludex_record *record, lx_buffer *out)
{
    static const char *const outcomes[] = {[LX_UNFINISHED] = "It has no result",
                                           [LX_FIRST_WINS] = "Black won",
                                           [LX_SECOND_WINS] = "White won",
                                           [LX_DRAW] = "It was drawn",
                                           [LX_BOTH_LOSE] = "Both players lost"};
    unsigned ply = sgf_game_of(record)->ply;
    lx_put_format(out, "It has %u move%s by one side (ply). %s", ply, ply == 1 ? "" : "s",
                  outcomes[lx_result_of(record)]);
    put_tag(record, out, " (", "Result", ")");
    lx_put_char(out, '.');
}

static void put_stones(lx_buffer *out, const char *before, uint64_t count)
{
    if (!count)
        return;
    lx_put(out, before);
    lx_put_number(out, count);
    lx_put(out, count == 1 ? " stone" : " stones");
}

/* Returns the move's point. */
static go_point explain_move(lx_walk *walk, lx_buffer *out, ludex_node node)
{
    const go_position *position = walk->line->position;
    sgf_move move = sgf_move_in(walk->record, node);
    go_point point = sgf_point_of_move(walk->record, position, move);
    go_name name = go_point_name(position, point);
    uint64_t taken = position->captures[move.side], lost = position->captures[go_opponent(move.side)];
    lx_put_format(out, "\n%4u.  ", (unsigned)walk->line->ply + 1);
    lx_walk_play(walk, node, out, NULL);
    if (point == GO_PASS)
        lx_put_format(out, "    %s passes", go_side_name(move.side));
    else
        lx_put_format(out, "  %s plays %s", go_side_name(move.side), name.text);
    put_stones(out, ", and captures ", position->captures[move.side] - taken);
    put_stones(out, ", a suicide of ", position->captures[go_opponent(move.side)] - lost);
    lx_put(out, position->ko ? " in a ko." : ".");
    return point;
}

void sgf_write_explanation(ludex_record *record, lx_buffer *out)
{
    lx_walk walk;
    explain_tags(record, out);
    explain_length(record, out);
    if (!sgf_game_of(record)->checked || !lx_walk_begin(&walk, record, 0))
        return;
    goban_view view = {.position = walk.line->position};
    for (ludex_node node; lx_walk_next_move(&walk, &node);)
        view.last_move = explain_move(&walk, out, node);
    lx_put(out, "\nThe last position, with X for Black and O for White. Black has captured ");
    lx_put_number(out, view.position->captures[LUDEX_FIRST]);
    lx_put(out, ", and White ");
    lx_put_number(out, view.position->captures[LUDEX_SECOND]);
    lx_put(out, ":\n");
    goban_put_diagram(out, &view);
}
