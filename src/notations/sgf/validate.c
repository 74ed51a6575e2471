/* A game's board and ruleset, and the words for a move that the shared replay finds at fault. */
#include "notations/sgf/codes.h"
#include "notations/sgf/game.h"

enum { GM_OF_GO = 1000 /* In thousandths. */ };

void sgf_warn_of_fault(ludex_record *record, const go_position *position, uint32_t move, uint32_t start,
                       uint32_t end, go_fault fault)
{
    const char *side = go_side_name(go_side_of(move)), *rules = position->referee->rules->name;
    go_name point = go_point_name(position, go_point_of(position, move));
    if (fault == GO_OCCUPIED)
        lx_report_span(record, &sgf_occupied_point, start, end, "%s plays %s, where a stone stands", side,
                       point.text);
    else if (fault == GO_KO)
        lx_report_span(record, &sgf_ko, start, end, "%s retakes the ko at %s at once", side, point.text);
    else if (fault == GO_SUPERKO)
        lx_report_span(record, &sgf_superko, start, end,
                       "%s's move at %s repeats a position, which the %s rules forbid", side, point.text,
                       rules);
    else
        lx_report_span(record, &sgf_suicide, start, end,
                       "%s's move at %s is a suicide of %s, which the %s rules forbid", side, point.text,
                       fault == GO_SUICIDE ? "several stones" : "one stone", rules);
}

/* A record may hold any move that is on the board, and KO says that an illegal one is meant. */
static bool judge_fault(lx_replay *replay, ludex_node node, unsigned fault)
{
    ludex_record *record = replay->walk.record;
    const lx_node *at = lx_at(record, sgf_move_in(record, node));
    if (fault == GO_NO_POINT)
        sgf_report_bad_point(record, sgf_move_text(record, node),
                             sgf_place_of_move(record, node) != GO_UNREADABLE);
    else if (!sgf_find_value(record, node, SGF_KO))
        sgf_warn_of_fault(record, replay->walk.line->position, lx_at(record, node)->value,
                          at->start + (at->kind == SGF_MOVE), at->end, (go_fault)fault);
    return fault != GO_NO_POINT;
}

const lx_checks sgf_checks = {.judge_fault = judge_fault, .unplayed = "a game of Go, and GM names another"};

/* The ruleset may be named anywhere before the first move, as other facts of the game may. */
static go_referee *new_referee(ludex_record *record)
{
    ludex_node named = 0;
    for (ludex_node node = record->outline->first; node && !named && lx_at(record, node)->kind != SGF_MOVE;
         node = lx_next_item(record, node))
        named = lx_at(record, node)->kind == SGF_TREE ? 0 : sgf_find_value(record, node, SGF_RU);
    const go_ruleset *rules =
        &go_rulesets[named ? sgf_read_ruleset(lx_text(record, named)) : GO_UNKNOWN_RULES];
    size_t positions = LX_MAX(record->node_count, record->outline->longest_line);
    go_referee *referee = lx_take_zeroed(record, sizeof *referee + go_referee_size(rules, positions), 1);
    if (referee)
        *referee = go_new_referee(rules, positions, referee + 1);
    return referee;
}

static bool states_handicap(ludex_record *record)
{
    return sgf_facts_of(record)->handicap && sgf_read_handicap(record).number >= 2;
}

/* Some servers leave out the stones, and nothing tells where they stood. */
static void check_handicap(ludex_record *record)
{
    LX_FOR_ITEMS (node, record, record->outline->first) {
        if (lx_at(record, node)->kind == SGF_TREE)
            continue;
        bool has_move = sgf_has_move(record, node);
        if (sgf_find_value(record, node, SGF_AB) ||
            (has_move && go_side_of(lx_at(record, node)->value) == LUDEX_FIRST))
            return;
        if (has_move) {
            lx_report_node(record, &sgf_missing_handicap, sgf_facts_of(record)->handicap,
                           "the game has a handicap, but no black stone stands before White's first move");
            return;
        }
    }
}

bool sgf_start(ludex_record *record, void *board)
{
    const sgf_facts *facts = sgf_facts_of(record);
    go_position *position = board;
    if (!facts->is_go)
        return false;
    go_begin(position, facts->columns, facts->rows);
    bool white_waits = !lx_ply(record) && states_handicap(record);
    position->turn = white_waits ? LUDEX_SECOND : sgf_first_turn(record).side;
    /* If the root has a move, the setup stones beside it still belong to the first position. */
    if (sgf_has_move(record, facts->first))
        sgf_set_up(record, facts->first, position);
    return (position->referee = new_referee(record));
}

static void read_root(ludex_record *record, sgf_facts *facts)
{
    int64_t number = 0;
    ludex_node kind = sgf_find_value(record, facts->first, SGF_GM),
               size = sgf_find_value(record, facts->first, SGF_SZ);
    facts->is_go = !kind || !lx_read_decimal(lx_text(record, kind), &number) || number <= GM_OF_GO;
    facts->columns = facts->rows = SGF_USUAL_SIZE;
    if (!size || (sgf_read_size(lx_text(record, size), &facts->columns, &facts->rows) && facts->columns &&
                  facts->rows && LX_MAX(facts->columns, facts->rows) <= GO_LARGEST))
        return;
    facts->columns = facts->rows = GO_LARGEST;
    if (facts->is_go)
        lx_report_node(record, &sgf_invalid_size, size,
                       "%s is no size of a board; expected 1 to 52, or columns:rows",
                       lx_quote_node(record, size));
}

void sgf_validate(ludex_record *record)
{
    sgf_facts *facts = record->analysis = lx_take_zeroed(record, 1, sizeof *facts);
    if (!facts)
        return;
    const lx_node *tree = lx_at(record, lx_at(record, record->root)->child);
    facts->first = tree->child;
    if (record->text[tree->start] != '(')
        lx_report_span(record, &sgf_missing_opening, tree->start, tree->start + 1,
                       "the game lacks its first \"(\"");
    read_root(record, facts);
    facts->is_played = facts->is_go && !lx_flag(record, &lx_syntax_only_option);
    /* Of a game that is not played, the shared layer could only find that it is nested too deeply. */
    if (sgf_check_nodes(record) > LX_MAX_DEPTH || facts->is_played)
        lx_validate_game(record);
    if (facts->is_played && !record->out_of_memory && states_handicap(record))
        check_handicap(record);
}
