/* A game of SGF as the shared layers see it: the hooks of author/game.h. */
#include "notations/sgf/game.h"

enum { THOUSAND = 1000 };

const lx_role sgf_roles[] = {
    {"Event", "EV|TE"}, {"Site", "PC"},      {"Date", "DT|RD"},     {"Round", "RO"},   {"White", "PW"},
    {"Black", "PB"},    {"WhiteRank", "WR"}, {"BlackRank", "BR"},   {"Komi", "KM|KO"}, {"Handicap", "HA"},
    {"Rules", "RU"},    {"Annotator", "AN"}, {"TimeControl", "TM"}, {"Result", "RE"},  {0},
};

static ludex_text read_date(ludex_record *record)
{
    return sgf_read_first_day(lx_find_tag(record, LX_TEXT("Date")));
}

/* The format asks for seconds, but people write units. */
static ludex_text read_time_control(ludex_record *record)
{
    const ludex_allocator in_record = lx_record_allocator(record);
    ludex_text text = lx_find_tag(record, LX_TEXT("TimeControl"));
    lx_buffer narrow = {.allocator = &in_record}, seconds = narrow;
    int64_t thousandths;
    lx_put_narrow(&narrow, lx_trim(text));
    if (narrow.length &&
        lx_read_duration((ludex_text){narrow.data, narrow.length}, &thousandths) == narrow.length)
        lx_put_decimal(&seconds, thousandths, 3);
    return seconds.length ? (ludex_text){seconds.data, seconds.length} : text;
}

const lx_reading sgf_readings[] = {{"Date", read_date}, {"TimeControl", read_time_control}, {0}};

static lx_cell read_reason(ludex_record *record)
{
    ludex_text reason = lx_text_of(sgf_read_reason(lx_find_tag(record, LX_TEXT("Result"))));
    return (lx_cell){.known = reason.length, .text = reason};
}

static lx_cell read_komi(ludex_record *record)
{
    lx_cell cell = {0};
    cell.known = sgf_read_komi(lx_find_tag(record, LX_TEXT("Komi")), &cell.number);
    return cell;
}

/* Without HA there is none. Some writers put the komi there, which is no number of stones. */
lx_cell sgf_read_handicap(ludex_record *record)
{
    ludex_text text = lx_find_tag(record, LX_TEXT("Handicap"));
    int64_t number = 0;
    bool known = (!text.length || lx_read_decimal(text, &number)) && number >= 0 && number % THOUSAND == 0;
    return (lx_cell){.known = known, .number = number / THOUSAND};
}

static lx_cell read_size(ludex_record *record)
{
    const sgf_facts *facts = sgf_facts_of(record);
    char text[2 * LX_NUMBER_ROOM + 1], *end = lx_digits(text, facts->columns);
    if (facts->rows != facts->columns) {
        *end++ = ':';
        end = lx_digits(end, facts->rows);
    }
    return (lx_cell){.known = facts->is_go,
                     .text = lx_text_of(lx_take_string(record, (ludex_text){text, (size_t)(end - text)}))};
}

const lx_column sgf_columns[] = {
    {"BlackRank", LX_TEXT_CELL, NULL},     {"WhiteRank", LX_TEXT_CELL, NULL},
    {"komi", LX_DECIMAL_CELL, read_komi},  {"handicap", LX_WHOLE_CELL, sgf_read_handicap},
    {"size", LX_TEXT_CELL, read_size},     {"rules", LX_TEXT_CELL, NULL},
    {"reason", LX_TEXT_CELL, read_reason}, {0},
};

static lx_result result(ludex_record *record)
{
    ludex_node value = sgf_facts_of(record)->result;
    return value ? sgf_read_result(lx_text(record, value)) : LX_UNFINISHED;
}

static void read_notes(ludex_record *record, ludex_node node, ludex_side side, lx_notes *notes)
{
    LX_FOR_CHILDREN (property, record, node) {
        sgf_id id = sgf_id_at(record, property);
        ludex_text text = lx_text(record, sgf_first_value(record, property));
        uint8_t glyph = sgf_glyph_of(id, lx_text_equal(text, LX_TEXT("2")));
        if (glyph && !sgf_is_tag(record, node, property))
            lx_put_char(notes->nags, (char)glyph);
        if (id == (side == LUDEX_FIRST ? SGF_BL : SGF_WL))
            notes->has_clock = lx_read_decimal(text, &notes->clock);
        if (id == SGF_V)
            notes->score_kind = lx_read_decimal(text, &notes->score) ? LX_EVAL : LX_NO_SCORE;
        if (id == SGF_C) {
            lx_put_repeated(notes->comment, '\n', notes->comment->length > 0);
            sgf_put_text(notes->comment, text, '\n');
        }
    }
}

static void spell_unplayed(ludex_record *record, ludex_node node, lx_move *written)
{
    go_place place = sgf_place_of_move(record, node);
    written->turn.side = go_side_of(lx_at(record, node)->value);
    written->identity = place == GO_UNREADABLE ? lx_hash(sgf_move_text(record, node)) + written->turn.side
                                               : go_move_of(written->turn.side, place);
    if (written->text)
        sgf_put_move(record, written->text, node);
}

static ludex_text read_name(ludex_record *record, ludex_node name)
{
    return sgf_short_name(record, lx_text(record, name));
}

/* Lower-case letters would be dropped on reading. */
static bool is_tag_name(ludex_text name)
{
    for (size_t i = 0; i < name.length; i++)
        if (name.data[i] < 'A' || name.data[i] > 'Z')
            return false;
    return name.length;
}

const lx_game sgf_interface = {
    .parts = {[SGF_TREE] = LX_VARIATION,
              [SGF_NODE] = LX_SETUP,
              [SGF_MOVE_NODE] = LX_MOVE,
              [SGF_MOVE] = LX_MOVE,
              [SGF_NAME] = LX_TAG,
              [SGF_ADDED_COMMENT] = LX_COMMENT,
              [SGF_ADDED_GLYPH] = LX_GLYPH},
    .variations = LX_FORKED,
    .sides = {"black", "white"},
    .list_tags = sgf_list_tags,
    .read_name = read_name,
    .read_tag = sgf_read_tag,
    .roles = sgf_roles,
    .readings = sgf_readings,
    .columns = sgf_columns,
    .result = result,
    .read_notes = read_notes,
    .spell_unplayed = spell_unplayed,
    .node_of_move = sgf_move_in,
    .first_turn = sgf_first_turn,
    .editable = true,
    .vital_tags = "GM|FF|CA|SZ|RU|AB|AW|AE|PL|B|W",
    .is_tag_name = is_tag_name,
    .rules = &go_table,
    .positions = &sgf_positions,
    .start = sgf_start,
    .set_up = sgf_set_up,
    .checks = &sgf_checks,
    .forms = &sgf_forms,
    .holding = &sgf_holding,
};
