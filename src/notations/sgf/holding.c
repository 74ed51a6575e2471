/* What a program needs to hold a game of Go: the hooks of author/holding.h. */
#include "notations/sgf/game.h"

static lx_play play(ludex_record *record, const void *before, void *after)
{
    const go_position *position = before;
    ludex_text value = lx_trim(ludex_record_text(record));
    ludex_side side = position->turn;
    go_place place;
    if (!sgf_read_move(&value, position->rows, &side, &place))
        return 0;
    lx_play made;
    go_fault fault = (go_fault)go_table.apply(after, go_move_of(side, place), &made);
    if (fault == GO_NO_POINT)
        sgf_report_bad_point(record, value, true);
    else if (side != position->turn)
        lx_report_span(record, &lx_illegal_move, 0, record->length, "it is %s's turn",
                       go_side_name(position->turn));
    else if (fault)
        sgf_warn_of_fault(record, position, made, 0, record->length, fault);
    return made;
}

static void put_setup(ludex_record *record, ludex_node node, lx_buffer *out)
{
    LX_FOR_CHILDREN (property, record, node) {
        if (sgf_classes[sgf_id_at(record, property)] != SGF_SETS_UP)
            continue;
        lx_put_text(out, sgf_name_at(record, property));
        SGF_FOR_VALUES (value, record, property) {
            lx_put_char(out, '[');
            sgf_put_written(out, lx_text(record, value));
            lx_put_char(out, ']');
        }
    }
}

/* ---- A new game ---- */

enum { SGF_GIVEN_POSITION, SGF_GIVEN_HANDICAP, SGF_GIVEN_SIZE, SGF_GIVEN_RULES };

/* Makes the value the record's text, for a report to point into. */
static ludex_text take_option(ludex_record *record, const char *value)
{
    lx_record_reset(record, (const uint8_t *)value, LX_MIN(strlen(value), UINT16_MAX));
    return ludex_record_text(record);
}

static bool refuse_option(ludex_record *record, const char *words)
{
    lx_report_span(record, &lx_invalid_option, 0, record->length, "%s", words);
    return false;
}

static bool place_handicap(ludex_record *record, const char *value, go_position *start, int64_t *stones)
{
    enum { THOUSAND = 1000, SMALLEST_BOARD = 7, ON_ANY_BOARD = 4 };
    unsigned size = start->columns,
             most = size % 2 && size > SMALLEST_BOARD ? GO_MOST_HANDICAP : ON_ANY_BOARD;
    if (!lx_read_decimal(take_option(record, value), stones) || *stones % THOUSAND || *stones < 0 ||
        (*stones /= THOUSAND) > most || (*stones > 1 && (size != start->rows || size < SMALLEST_BOARD)))
        return refuse_option(record,
                             "a handicap is up to 4 stones on a square board from 7 by 7, and up to 9 on "
                             "an odd one from 9 by 9");
    for (unsigned i = 0; *stones > 1 && i < *stones; i++)
        go_set_up(start, go_point_of(start, go_handicap_place(size, (unsigned)*stones, i, false)), GO_BLACK);
    start->turn = *stones > 1 ? LUDEX_SECOND : LUDEX_FIRST;
    return true;
}

static bool read_start(ludex_record *record, const char *const *values, go_position *start, int64_t *stones)
{
    unsigned columns = SGF_USUAL_SIZE, rows = SGF_USUAL_SIZE;
    if (values[SGF_GIVEN_RULES] &&
        sgf_read_ruleset(take_option(record, values[SGF_GIVEN_RULES])) == GO_UNKNOWN_RULES)
        return refuse_option(record,
                             "these are no rules that are known, such as Japanese, Chinese, AGA or NZ");
    if (values[SGF_GIVEN_POSITION]) {
        take_option(record, values[SGF_GIVEN_POSITION]);
        return values[SGF_GIVEN_SIZE] || values[SGF_GIVEN_HANDICAP]
                   ? refuse_option(record, "a position has its own size and stones")
                   : sgf_positions.read(record, start);
    }
    if (values[SGF_GIVEN_SIZE] &&
        (!sgf_read_size(take_option(record, values[SGF_GIVEN_SIZE]), &columns, &rows) || !columns || !rows ||
         LX_MAX(columns, rows) > GO_LARGEST))
        return refuse_option(record, "a size is from 1 to 52, or columns:rows");
    go_begin(start, columns, rows);
    return !values[SGF_GIVEN_HANDICAP] || place_handicap(record, values[SGF_GIVEN_HANDICAP], start, stones);
}

static void put_stones(lx_buffer *out, const go_position *start, go_stone stone, const char *name)
{
    size_t count = 0;
    for (go_point point = 0; point < GO_POINTS; point++) {
        if (start->points[point] != stone)
            continue;
        lx_put_format(out, count++ ? "," : "\"%s\":[", name);
        size_t bracket = out->length;
        go_put_place(out, go_column_of(point) | go_row_of(point) << GO_ROW_SHIFT);
        if (!out->failed)
            out->data[bracket] = out->data[out->length - 1] = '"';
    }
    lx_put(out, count ? "]," : "");
}

static void put_start(ludex_record *record, const char *const *values, lx_buffer *out)
{
    go_position start;
    int64_t stones = 0;
    if (!read_start(record, values, &start, &stones))
        return;
    lx_put_format(out, ",\"tags\":{\"GM\":1,\"FF\":4,\"SZ\":\"%u", start.columns);
    if (start.rows != start.columns)
        lx_put_format(out, ":%u", start.rows);
    lx_put_format(out, stones > 1 ? "\",\"HA\":%d" : "\"", (int)stones);
    if (values[SGF_GIVEN_RULES]) {
        lx_put(out, ",\"RU\":");
        lx_put_json(out, lx_text_of(values[SGF_GIVEN_RULES]));
    }
    lx_put_char(out, '}');
    if (!values[SGF_GIVEN_POSITION] && stones < 2)
        return;
    lx_put(out, ",\"nodes_before\":[{\"properties\":{");
    put_stones(out, &start, GO_BLACK, "AB");
    put_stones(out, &start, GO_WHITE, "AW");
    lx_put_format(out, "\"PL\":[\"%c\"]}}]", start.turn == LUDEX_FIRST ? 'B' : 'W');
}

const lx_holding sgf_holding = {.play = play,
                                .start_options = "position|handicap|size|rules",
                                .put_start = put_start,
                                .put_setup = put_setup,
                                .writes_plays = true};
