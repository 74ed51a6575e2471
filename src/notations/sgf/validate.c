/* Goes through every line of a game, and plays it by the rules. */
#include "notations/sgf/codes.h"
#include "notations/sgf/game.h"

enum { USUAL_SIZE = 19, GM_OF_GO = 1000 /* In thousandths. */ };

/* A line that is being checked. A variation is checked before the rest of its line, so there is one board for
 * each level of nesting. */
typedef struct checked_line {
    struct checked_line *outer, *inner;
    sgf_successor next;
    unsigned depth;
    uint32_t past_count; /* The referee's count when the line began. */
    go_position position;
} checked_line;

typedef struct checker {
    ludex_record *record;
    sgf_game *game;
    go_referee referee;
} checker;

/* ---- Moves ---- */

LX_COLD static void report_fault(const checker *check, const go_position *position, sgf_move move,
                                 go_fault fault)
{
    ludex_record *record = check->record;
    const lx_node *at = lx_at(record, move.node);
    uint32_t start = at->start + (at->kind == SGF_MOVE);
    const char *side = go_side_name(move.side), *rules = check->referee.rules->name;
    go_name point = go_point_name(position, sgf_point_of_move(record, position, move));
    if (fault == GO_OCCUPIED)
        lx_report_span(record, &sgf_occupied_point, start, at->end, "%s plays %s, where a stone stands", side,
                       point.text);
    else if (fault == GO_KO)
        lx_report_span(record, &sgf_ko, start, at->end, "%s retakes the ko at %s at once", side, point.text);
    else if (fault == GO_SUPERKO)
        lx_report_span(record, &sgf_superko, start, at->end,
                       "%s's move at %s repeats a position, which the %s rules forbid", side, point.text,
                       rules);
    else
        lx_report_span(record, &sgf_suicide, start, at->end,
                       "%s's move at %s is a suicide of %s, which the %s rules forbid", side, point.text,
                       fault == GO_SUICIDE ? "several stones" : "one stone", rules);
}

/* The slow way to a move's point, for all but a leaf that lies on the board. GO_PASS after reporting. */
static go_point check_point(ludex_record *record, const go_position *position, sgf_move move)
{
    sgf_place place;
    bool is_point = sgf_place_of_move(record, move, &place);
    go_point point = sgf_point_of(position, place);
    if (!is_point || (point == GO_PASS && place != SGF_NO_PLACE))
        sgf_report_bad_point(record, sgf_move_text(record, move), is_point);
    return point;
}

/* `node` holds the move. */
LX_INLINE void check_move(checker *check, go_position *position, ludex_node node, sgf_move move)
{
    ludex_record *record = check->record;
    go_point point =
        move.node == node ? sgf_point_of(position, sgf_place_of(sgf_letters_of(record, node))) : GO_PASS;
    if (LX_UNLIKELY(point == GO_PASS))
        point = check_point(record, position, move);
    go_fault fault = go_judge(&check->referee, position, move.side, point);
    if (LX_UNLIKELY(fault) && !sgf_find_value(record, node, SGF_KO))
        report_fault(check, position, move, fault);
}

/* ---- Lines ---- */

/* Checks a run of move leaves, which is most of a game. Adds their number to *moves, and returns the last. */
LX_NOINLINE static ludex_node check_leaves(checker *check, go_position *position, ludex_node node,
                                           uint32_t *moves)
{
    const lx_node *nodes = check->record->nodes;
    uint32_t count = 1;
    for (const bool plays = check->game->checked;; node = nodes[node].next, count++) {
        if (plays)
            check_move(check, position, node, sgf_move_of_leaf(check->record, node));
        if (nodes[nodes[node].next].kind != SGF_MOVE)
            break;
    }
    *moves += count;
    return node;
}

/* Goes on to the line's end, or to a node that has variations. */
static void check_stretch(checker *check, checked_line *line)
{
    ludex_record *record = check->record;
    uint32_t moves = 0;
    for (ludex_node node; (node = line->next.node) && !line->next.variation;
         line->next = sgf_after(record, node)) {
        if (lx_at(record, node)->kind == SGF_MOVE) {
            node = check_leaves(check, &line->position, node, &moves);
            continue;
        }
        sgf_move move = sgf_move_in(record, node);
        sgf_check_node(record, &(sgf_node_check){node, move, &line->position, !line->depth});
        if (check->game->checked)
            sgf_set_up(record, node, &line->position);
        if (move.node && check->game->checked)
            check_move(check, &line->position, node, move);
        moves += move.node != 0;
    }
    check->game->ply += line->depth ? 0 : moves;
}

/* NULL without memory, or after reporting. */
static checked_line *enter_variation(checker *check, checked_line *outer)
{
    ludex_record *record = check->record;
    const lx_node *tree = lx_at(record, outer->next.variation);
    if (outer->depth == LX_MAX_DEPTH) {
        lx_report_span(record, &lx_nesting_too_deep, tree->start, tree->start + 1,
                       "nesting is limited to 1,000 levels");
        return NULL;
    }
    if (!outer->inner && (outer->inner = lx_take(record, 1, sizeof *outer)))
        outer->inner->inner = NULL;
    checked_line *line = outer->inner;
    if (!line)
        return NULL;
    outer->next.variation = tree->next;
    line->outer = outer;
    line->next = (sgf_successor){tree->child, 0};
    line->depth = outer->depth + 1;
    line->past_count = check->referee.count;
    if (check->game->checked)
        line->position = outer->position;
    return line;
}

static void check_lines(checker *check)
{
    checked_line *line = lx_take(check->record, 1, sizeof *line);
    if (!line)
        return;
    memset(line, 0, offsetof(checked_line, position));
    line->next.node = check->game->first;
    if (check->game->checked) {
        sgf_begin(check->record, &line->position);
        check->game->last = &line->position;
    }
    while (line) {
        check_stretch(check, line);
        if (line->next.variation) {
            line = enter_variation(check, line);
        } else {
            go_take_back(&check->referee, line->past_count);
            line = line->outer;
        }
    }
}

/* ---- The root ---- */

static void read_root(ludex_record *record, sgf_game *game)
{
    int64_t number = 0;
    ludex_node kind = sgf_find_value(record, game->first, SGF_GM),
               size = sgf_find_value(record, game->first, SGF_SZ);
    game->is_go = !kind || !lx_read_decimal(lx_text(record, kind), &number) || number <= GM_OF_GO;
    game->checked = game->is_go && !lx_flag(record, &sgf_syntax_only_option);
    game->root_has_move = sgf_move_in(record, game->first).node;
    game->columns = game->rows = USUAL_SIZE;
    if (!size || (sgf_read_size(lx_text(record, size), &game->columns, &game->rows) && game->columns &&
                  game->rows && LX_MAX(game->columns, game->rows) <= GO_LARGEST))
        return;
    game->columns = game->rows = GO_LARGEST;
    if (game->is_go)
        lx_report_node(record, &sgf_invalid_size, size,
                       "%s is no size of a board; expected 1 to 52, or columns:rows",
                       lx_quote_node(record, size));
}

/* The ruleset may be named anywhere before the first move, as other facts of the game may. */
static bool set_up_referee(checker *check)
{
    ludex_record *record = check->record;
    ludex_node named = 0;
    for (ludex_node node = check->game->first; node && !named && lx_at(record, node)->kind == SGF_NODE;
         node = sgf_after(record, node).node)
        named = sgf_find_value(record, node, SGF_RU);
    const go_ruleset *rules =
        &go_rulesets[named ? sgf_read_ruleset(lx_text(record, named)) : GO_UNKNOWN_RULES];
    size_t size = go_referee_size(rules, record->node_count);
    void *space = size ? lx_take_zeroed(record, size, 1) : NULL;
    if (size && !space)
        return false;
    check->referee = go_new_referee(rules, record->node_count, space);
    return true;
}

void sgf_validate(ludex_record *record)
{
    checker check = {.record = record, .game = lx_take_zeroed(record, 1, sizeof(sgf_game))};
    if (!(record->analysis = check.game))
        return;
    const lx_node *tree = lx_at(record, lx_at(record, record->root)->child);
    check.game->first = tree->child;
    if (record->text[tree->start] != '(')
        lx_report_span(record, &sgf_missing_opening, tree->start, tree->start + 1,
                       "the game lacks its first \"(\"");
    read_root(record, check.game);
    if (!check.game->checked || set_up_referee(&check))
        check_lines(&check);
    if (record->report_count)
        sgf_title_messages(record);
}
