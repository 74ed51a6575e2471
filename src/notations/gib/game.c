/* A game of GIB as the shared layers see it, and its checks. */
#include "notations/gib/codes.h"
#include "notations/gib/gib.h"
#include "notations/sgf/codes.h"

enum { SMALLEST_WITH_STONES = 7 };

static ludex_node find_handicap(const ludex_record *record)
{
    ludex_node first = lx_at(record, lx_child_of_kind(record, record->root, GIB_LINE))->child;
    return lx_at(record, first)->kind == GIB_HANDICAP ? first : 0;
}

uint32_t gib_handicap_of(const ludex_record *record)
{
    uint32_t stones = lx_at(record, find_handicap(record))->value;
    return stones >= 2 ? stones : 0;
}

go_place gib_handicap_place(const ludex_record *record, uint32_t index)
{
    return go_handicap_place(sgf_facts_of(record)->columns, gib_handicap_of(record), index, true);
}

static lx_turn first_turn(ludex_record *record)
{
    ludex_node move = lx_find_item(record, record->outline->first, LX_MOVE);
    return (lx_turn){
        move ? go_side_of(lx_at(record, move)->value) : (ludex_side)(gib_handicap_of(record) > 0), 1};
}

static bool start(ludex_record *record, void *board)
{
    go_position *position = board;
    go_begin(position, sgf_facts_of(record)->columns, sgf_facts_of(record)->rows);
    for (uint32_t i = 0; i < gib_handicap_of(record); i++)
        go_set_up(position, go_point_of(position, gib_handicap_place(record, i)), GO_BLACK);
    position->turn = first_turn(record).side;
    if ((position->referee = lx_take(record, 1, sizeof(go_referee))))
        *position->referee = go_new_referee(&go_rulesets[GO_UNKNOWN_RULES], 0, NULL);
    return position->referee;
}

static void spell_unplayed(ludex_record *record, ludex_node move, lx_move *written)
{
    written->identity = lx_at(record, move)->value;
    written->turn.side = go_side_of(lx_at(record, move)->value);
    if (written->text)
        go_put_move(written->text, lx_at(record, move)->value);
}

static lx_result result(ludex_record *record)
{
    int64_t code;
    return gib_read_fact(record, "GRLT", 'W', &code) && gib_result_of(code)
               ? sgf_read_result(lx_text_of(gib_result_of(code)))
               : LX_UNFINISHED;
}

static bool judge_fault(lx_replay *replay, ludex_node move, unsigned fault)
{
    const lx_node *at = lx_at(replay->walk.record, move);
    sgf_warn_of_fault(replay->walk.record, replay->walk.line->position, at->value, at->start, at->end,
                      (go_fault)fault);
    return true;
}

/* It is editable only so that an edit reaches the writer, which says what to do instead. */
const lx_game gib_interface = {
    .parts = {[GIB_LINE] = LX_LINE, [GIB_MOVE] = LX_MOVE},
    .sides = {"black", "white"},
    .list_tags = gib_list_tags,
    .roles = sgf_roles,
    .readings = sgf_readings,
    .columns = sgf_columns,
    .result = result,
    .spell_unplayed = spell_unplayed,
    .first_turn = first_turn,
    .editable = true,
    .rules = &go_table,
    .positions = &sgf_positions,
    .start = start,
    .checks = &(const lx_checks){.judge_fault = judge_fault},
    .forms = &sgf_forms,
};

static void check_board(ludex_record *record, sgf_facts *facts)
{
    int64_t size = SGF_USUAL_SIZE;
    if (gib_read_fact(record, "LINE", '\0', &size) && (size < 1 || size > GO_LARGEST)) {
        lx_report_node(record, &sgf_invalid_size, gib_find_field(record, "GAMEINFOMAIN"),
                       "LINE is no size of a board; expected 1 to 52");
        return;
    }
    *facts = (sgf_facts){.columns = (unsigned)size, .rows = (unsigned)size, .is_go = true};
    if (gib_handicap_of(record) > (size < SMALLEST_WITH_STONES ? 0 : size % 2 ? GO_MOST_HANDICAP : 4))
        lx_report_node(record, &gib_invalid_handicap, find_handicap(record),
                       "this board has no place for so many handicap stones");
    LX_FOR_CHILDREN (move, record, lx_child_of_kind(record, record->root, GIB_LINE)) {
        go_place place = lx_at(record, move)->value & GO_PASSING;
        if (lx_at(record, move)->kind == GIB_MOVE && place != GO_PASSING && !sgf_is_on_board(record, place)) {
            lx_report_node(record, &sgf_off_board, move, "this move lies off the board of %u by %u",
                           facts->columns, facts->rows);
            return;
        }
    }
}

void gib_validate(ludex_record *record)
{
    sgf_facts *facts = record->analysis = lx_take_zeroed(record, 1, sizeof *facts);
    int64_t code;
    if (!facts)
        return;
    lx_check_zeros(record);
    check_board(record, facts);
    if (gib_read_fact(record, "GRLT", 'W', &code) && !gib_result_of(code)) {
        ludex_node field = gib_find_field(record, "GAMEINFOMAIN");
        lx_report_node(record, &gib_unknown_result, field ? field : gib_find_field(record, "GAMETAG"),
                       "the code %lld is no known result", (long long)code);
    }
    if (!lx_error(record))
        lx_validate_game(record);
}
