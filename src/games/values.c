#include "games/values.h"

#include "notations/pgn/game.h"

enum { GAMES_MOST_DIGITS = 15 };

ludex_text games_trim(ludex_text text)
{
    const uint8_t *end = (const uint8_t *)text.data + text.length;
    const uint8_t *start = lx_skip_blanks((const uint8_t *)text.data, end);
    return lx_text_between(start, lx_trim_blanks(start, end));
}

ludex_text games_tag(ludex_record *record, ludex_text name)
{
    ludex_node found = 0;
    LX_FOR_CHILDREN (node, record, lx_child_of_kind(record, record->root, PGN_HEADER)) {
        const lx_node *at = lx_at(record, node);
        if (at->end - at->start != name.length || at->kind != PGN_TAG_NAME || at->value & PGN_REPLACED ||
            (record->text[at->start] ^ (uint8_t)*name.data) & ~0x20)
            continue;
        if (lx_text_equal(lx_text(record, node), name))
            return pgn_tag_utf8(record, node + 1);
        if (lx_text_equal_folded(lx_text(record, node), name))
            found = node;
    }
    return found ? pgn_tag_utf8(record, found + 1) : LX_TEXT("");
}

bool games_is_unknown(ludex_text value)
{
    bool asks = false;
    for (size_t i = 0; i < value.length; i++) {
        char byte = value.data[i];
        asks |= byte == '?';
        if (byte != '?' && byte != ' ' && !(asks && byte && strchr(".:-/", byte)))
            return false;
    }
    return true;
}

/* Takes digits off the text, up to `most`, and returns how many. */
static size_t games_take_digits(ludex_text *text, size_t most, int64_t *number)
{
    size_t count = 0;
    for (*number = 0; count < most && count < text->length && games_is_digit(text->data[count]); count++)
        *number = *number * 10 + (text->data[count] - '0');
    *text = games_after(*text, count);
    return count;
}

static bool games_take_sign(ludex_text *text, const char *signs)
{
    bool found = text->length && *text->data && strchr(signs, *text->data);
    *text = games_after(*text, found);
    return found;
}

bool games_read_decimal(ludex_text text, int64_t *thousandths)
{
    text = games_trim(text);
    bool negative = text.length && *text.data == '-';
    int64_t whole, fraction = 0;
    games_take_sign(&text, "+-");
    if (!games_take_digits(&text, GAMES_MOST_DIGITS, &whole))
        return false;
    if (games_take_sign(&text, ".")) {
        size_t places = games_take_digits(&text, GAMES_DECIMALS, &fraction);
        if (!places)
            return false;
        for (; places < GAMES_DECIMALS; places++)
            fraction *= 10;
        while (text.length && games_is_digit(*text.data))
            text = games_after(text, 1);
    }
    *thousandths = (whole * GAMES_UNIT + fraction) * (negative ? -1 : 1);
    return !text.length;
}

bool games_read_whole(ludex_text text, int64_t *number)
{
    int64_t thousandths;
    if (!games_read_decimal(text, &thousandths) || thousandths % GAMES_UNIT)
        return false;
    *number = thousandths / GAMES_UNIT;
    return true;
}

bool games_read_rating(ludex_text text, int64_t *rating)
{
    return games_read_whole(text, rating) && *rating > 0;
}

/* A month or a day with the sign before it; 0 if it is absent or unknown. */
static bool games_take_date_field(ludex_text *text, int64_t *field)
{
    *field = 0;
    if (!text->length)
        return true;
    if (!games_take_sign(text, ".-/"))
        return false;
    if (!games_take_sign(text, "?"))
        return games_take_digits(text, 2, field);
    games_take_sign(text, "?");
    return true;
}

static int64_t games_days_in_month(int64_t year, int64_t month)
{
    if (month == 2)
        return 28 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    return 30 + (month + month / 8) % 2;
}

bool games_read_date(ludex_text text, games_span *days)
{
    int64_t year, month, day;
    text = games_trim(text);
    if (games_take_digits(&text, 4, &year) != 4 || !games_take_date_field(&text, &month) ||
        !games_take_date_field(&text, &day) || text.length || !year || month > 12)
        return false;
    int64_t last_month = month ? month : 12, last_day = games_days_in_month(year, last_month);
    bool one_day = month && day;
    days->low = year * 10000 + (month ? month : 1) * 100 + (one_day ? day : 1);
    days->high = year * 10000 + last_month * 100 + (one_day ? day : last_day);
    return day <= last_day;
}

ludex_text games_date_of(ludex_record *record)
{
    ludex_text date = games_tag(record, LX_TEXT("Date"));
    return games_is_unknown(date) ? games_tag(record, LX_TEXT("UTCDate")) : date;
}
