/* The conditions that need no moves to be played: on tags, the result and the length. */
#include "games/filter/conditions.h"
#include "games/filter/letter_case.h"

#define GAMES_OPEN_SPAN ((lx_span){INT64_MIN, INT64_MAX})

/* ---- Ranges ---- */

/* A date that is partly unknown spans several days; anything else is one point. */
static bool games_read_point(ludex_text text, games_scale scale, lx_span *point)
{
    bool read = false;
    *point = GAMES_OPEN_SPAN;
    switch (scale) {
    case GAMES_DATES: return lx_read_date(text, point);
    case GAMES_NUMBERS: read = lx_read_decimal(text, &point->low); break;
    case GAMES_CODES: read = games_read_code(text, &point->low); break;
    case GAMES_TIME_CONTROLS: read = games_read_time_control(text, &point->low); break;
    }
    point->high = point->low;
    return read;
}

static bool games_read_bound(ludex_text text, games_scale scale, lx_span *bound)
{
    /* A bound with an increment or a subcode would promise more than is compared. */
    if (scale == GAMES_CODES && text.length != strlen("A00"))
        return false;
    return games_read_point(text, scale == GAMES_TIME_CONTROLS ? GAMES_NUMBERS : scale, bound);
}

static bool games_read_range(ludex_text text, games_scale scale, lx_span *span)
{
    ludex_text from, to;
    lx_span first = GAMES_OPEN_SPAN, last = GAMES_OPEN_SPAN;
    games_split_range(text, &from, &to);
    if ((from.length && !games_read_bound(from, scale, &first)) ||
        (to.length && !games_read_bound(to, scale, &last)))
        return false;
    *span = (lx_span){first.low, last.high};
    return (from.length || to.length) && span->low <= span->high;
}

static bool games_lies_in(lx_span span, int64_t number)
{
    return span.low <= number && number <= span.high;
}

static bool games_value_lies_in(const games_condition *condition, ludex_text value)
{
    lx_span point;
    return games_read_point(value, condition->scale, &point) && games_lies_in(condition->span, point.low) &&
           games_lies_in(condition->span, point.high);
}

static ludex_status games_on_numbers(const lx_given *setting, games_condition *condition)
{
    return games_read_range(setting->value, GAMES_NUMBERS, &condition->span)
               ? LUDEX_OK
               : lx_refuse_value(setting, "a number or a rising range: N, LOW..HIGH, LOW.. or ..HIGH");
}

static bool games_ratings_lie_in(ludex_record *record, const games_condition *condition)
{
    int64_t white, black;
    return games_read_rating(games_shown_tag(record, LX_TEXT("WhiteElo")), &white) &&
           games_lies_in(condition->span, white * GAMES_UNIT) &&
           games_read_rating(games_shown_tag(record, LX_TEXT("BlackElo")), &black) &&
           games_lies_in(condition->span, black * GAMES_UNIT);
}

ludex_status games_on_rating(const lx_given *setting, games_condition *condition)
{
    condition->passes = games_ratings_lie_in;
    condition->applies = games_has_ratings;
    return games_on_numbers(setting, condition);
}

static bool games_ply_lies_in(ludex_record *record, const games_condition *condition)
{
    return games_lies_in(condition->span, (int64_t)lx_ply(record) * GAMES_UNIT);
}

ludex_status games_on_ply(const lx_given *setting, games_condition *condition)
{
    condition->passes = games_ply_lies_in;
    return games_on_numbers(setting, condition);
}

static bool games_date_lies_in(ludex_record *record, const games_condition *condition)
{
    return games_value_lies_in(condition, games_date_of(record));
}

ludex_status games_on_date(const lx_given *setting, games_condition *condition)
{
    condition->passes = games_date_lies_in;
    condition->scale = GAMES_DATES;
    return games_read_range(setting->value, GAMES_DATES, &condition->span)
               ? LUDEX_OK
               : lx_refuse_value(setting,
                                 "a date or a rising range, such as 2024, 2024.05.01.. or 1990..1999.06");
}

/* ---- Any tag ---- */

static ludex_text games_tested_text(ludex_record *record, const games_condition *condition)
{
    return games_tested_cell(record, condition, &(bool){false}).text;
}

static bool games_tag_equals(ludex_record *record, const games_condition *condition)
{
    bool is_number;
    int64_t wanted;
    lx_cell cell = games_tested_cell(record, condition, &is_number);
    if (is_number)
        return lx_read_decimal(condition->text, &wanted) && wanted == cell.number;
    /* A column shows nothing for a tag such as "?", which can still be asked for as it stands. */
    if (!cell.known && condition->text.length)
        cell.text = lx_find_tag(record, condition->tag);
    return lx_text_equal(lx_trim(cell.text), condition->text);
}

static bool games_tag_contains(ludex_record *record, const games_condition *condition)
{
    ludex_text text = games_tested_text(record, condition);
    return games_contains(text.length ? text : lx_find_tag(record, condition->tag), condition->text);
}

static bool games_tag_lies_in(ludex_record *record, const games_condition *condition)
{
    ludex_text text = games_tested_text(record, condition);
    if (condition->scale != GAMES_TIME_CONTROLS)
        return games_value_lies_in(condition, text);
    lx_buffer *narrow = &record->scratch;
    lx_buffer_clear(narrow);
    lx_put_narrow(narrow, text);
    record->out_of_memory |= narrow->failed;
    return narrow->length && games_value_lies_in(condition, (ludex_text){narrow->data, narrow->length});
}

static bool games_ends_in(ludex_text name, ludex_text end)
{
    return name.length >= end.length &&
           lx_text_equal_folded(games_after(name, name.length - end.length), end);
}

/* 2024 and 2024.05 could be numbers too, so there the tag's name decides. */
static games_scale games_scale_of(ludex_text tag, ludex_text bound)
{
    lx_span point;
    if (games_ends_in(tag, LX_TEXT("Date")))
        return GAMES_DATES;
    if (games_ends_in(tag, LX_TEXT("TimeControl")))
        return GAMES_TIME_CONTROLS;
    if (games_ends_in(tag, LX_TEXT("ECO")) || games_read_point(bound, GAMES_CODES, &point))
        return GAMES_CODES;
    bool is_date = lx_read_date(bound, &point) && !games_read_point(bound, GAMES_NUMBERS, &point);
    return is_date ? GAMES_DATES : GAMES_NUMBERS;
}

static ludex_status games_on_tag_value(const lx_given *setting, games_condition *condition)
{
    ludex_text text = condition->text, from, to;
    lx_span point;
    bool dotted = games_split_range(text, &from, &to);
    condition->scale = games_scale_of(condition->tag, from);
    if (condition->scale == GAMES_NUMBERS)
        condition->scale = games_scale_of(condition->tag, to);
    /* Three dots are prose, as in "Sicilian, 5...a6". */
    bool is_prose = to.length && *to.data == '.' && !games_read_bound(from, condition->scale, &point);
    bool is_period = condition->scale == GAMES_DATES && lx_read_date(text, &point) &&
                     !memchr(text.data, '?', text.length) && !memchr(text.data, ':', text.length);
    bool is_range = dotted ? !is_prose : is_period;
    condition->passes = is_range ? games_tag_lies_in : games_tag_equals;
    if (is_range ? games_read_range(text, condition->scale, &condition->span)
                 : !games_is_no_plain_value(text, games_ends_in(condition->tag, LX_TEXT("Elo"))))
        return LUDEX_OK;
    return lx_refuse_value(
        setting, "a rising range LOW..HIGH of numbers, dates or codes after =, or any text after ==");
}

static ludex_status games_on_tag_order(const lx_given *setting, games_condition *condition,
                                       const games_comparison *comparison)
{
    static const char *const wanted[] = {[GAMES_NUMBERS] = "a number or a date after < or >",
                                         [GAMES_DATES] = "a date after < or >",
                                         [GAMES_CODES] = "a code such as B90 after < or >",
                                         [GAMES_TIME_CONTROLS] = "a number of seconds after < or >"};
    lx_span bound;
    condition->scale = games_scale_of(condition->tag, condition->text);
    if (!games_read_bound(condition->text, condition->scale, &bound))
        return lx_refuse_value(setting, wanted[condition->scale]);
    condition->passes = games_tag_lies_in;
    condition->span = GAMES_OPEN_SPAN;
    if (comparison->sign == GAMES_BELOW || comparison->sign == GAMES_AT_MOST)
        condition->span.high = comparison->sign == GAMES_AT_MOST ? bound.high : bound.low - 1;
    else
        condition->span.low = comparison->sign == GAMES_AT_LEAST ? bound.low : bound.high + 1;
    return LUDEX_OK;
}

ludex_status games_on_tag(const lx_given *setting, games_condition *condition)
{
    games_comparison comparison;
    if (!games_read_comparison(setting->value, &comparison))
        return lx_refuse_value(setting,
                               "NAME=TEXT, NAME!=TEXT, NAME~TEXT, NAME!~TEXT, NAME=LOW..HIGH, or NAME "
                               "and <, <=, > or >= before a number or a date");
    ludex_status status = games_choose_tested(setting, condition, comparison.name);
    if (status != LUDEX_OK)
        return status;
    condition->text = comparison.value;
    condition->negated = comparison.negated;
    switch (comparison.sign) {
    case GAMES_MATCHES: return games_on_tag_value(setting, condition);
    case GAMES_EQUALS: condition->passes = games_tag_equals; return LUDEX_OK;
    case GAMES_CONTAINS: condition->passes = games_tag_contains; return LUDEX_OK;
    default: return games_on_tag_order(setting, condition, &comparison);
    }
}

/* ---- Players and the result ---- */

static bool games_player_contains(ludex_record *record, const games_condition *condition)
{
    return games_contains(lx_find_tag(record, LX_TEXT("White")), condition->text) ||
           games_contains(lx_find_tag(record, LX_TEXT("Black")), condition->text);
}

static ludex_status games_on_name(const lx_given *setting, games_condition *condition, ludex_text tag)
{
    condition->passes = tag.length ? games_tag_contains : games_player_contains;
    condition->tag = tag;
    condition->text = setting->value;
    return setting->value.length ? LUDEX_OK : lx_refuse_value(setting, "a name or a part of one");
}

ludex_status games_on_player(const lx_given *setting, games_condition *condition)
{
    return games_on_name(setting, condition, LX_TEXT(""));
}

ludex_status games_on_white(const lx_given *setting, games_condition *condition)
{
    return games_on_name(setting, condition, LX_TEXT("White"));
}

ludex_status games_on_black(const lx_given *setting, games_condition *condition)
{
    return games_on_name(setting, condition, LX_TEXT("Black"));
}

static bool games_result_is_among(ludex_record *record, const games_condition *condition)
{
    return condition->bits >> lx_result_of(record) & 1;
}

ludex_status games_on_result(const lx_given *setting, games_condition *condition)
{
    condition->passes = games_result_is_among;
    for (ludex_text list = setting->value, item; lx_take_item(&list, &item);) {
        lx_result result;
        if (!games_read_result(item, &result))
            return lx_refuse_value(setting, "1-0, 0-1, 1/2-1/2, * or 0-0, or several separated by commas");
        condition->bits |= 1U << result;
    }
    return LUDEX_OK;
}
