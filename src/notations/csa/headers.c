/* Writing a game's headers as CSA, with its own names and its own spelling of dates and times. */
#include "notations/csa/csa.h"

static bool put_time_allowed(lx_buffer *out, ludex_text key, ludex_text text)
{
    enum { SECOND = 1000, MINUTE = 60 * SECOND };
    csa_time_allowed time;
    if (!csa_read_time_allowed(text, &time))
        return false;
    bool is_for_both = lx_text_equal(key, LX_TEXT("TIME_LIMIT"));
    if (is_for_both && !time.is_of_version_3 && time.main % MINUTE == 0 && time.byoyomi % SECOND == 0) {
        lx_put_format(out, "$TIME_LIMIT:%02u:%02u+%02u", (unsigned)(time.main / MINUTE / 60),
                      (unsigned)(time.main / MINUTE % 60), (unsigned)(time.byoyomi / SECOND));
        return true;
    }
    lx_put_char(out, '$');
    lx_put_text(out, is_for_both ? LX_TEXT("TIME") : key);
    const int64_t parts[] = {time.main, time.byoyomi, time.increment};
    for (size_t i = 0; i < LX_COUNT(parts); i++) {
        lx_put_char(out, i ? '+' : ':');
        lx_put_decimal(out, parts[i], 3);
    }
    return true;
}

/* False, with nothing appended, if the value is not understood. */
static bool put_respelt(lx_buffer *out, ludex_record *record, ludex_text key, ludex_text value)
{
    lx_buffer *narrow = &record->scratch;
    lx_buffer_clear(narrow);
    lx_put_narrow(narrow, value);
    if ((record->out_of_memory |= narrow->failed))
        return false;
    value = lx_trim((ludex_text){narrow->data, narrow->length});
    if (lx_text_starts_with(key, "TIME"))
        return put_time_allowed(out, key, value);
    size_t start = out->length;
    lx_put_format(out, "$%.*s:", (int)key.length, key.data);
    bool is_date = csa_put_date(out, value);
    out->length = is_date ? out->length : start;
    return is_date;
}

static void put_header(lx_buffer *out, ludex_record *record, ludex_text name, ludex_text value,
                       bool is_player)
{
    if (memchr(name.data, ':', name.length))
        lx_report_span(record, &lx_cannot_express, 0, 0, "CSA cannot have a header named %s",
                       lx_excerpt(record, name));
    if (csa_holds_statement(value))
        lx_report_span(record, &lx_cannot_express, 0, 0, "CSA would read a part of \"%s\" as a statement",
                       lx_excerpt(record, value));
    lx_put(out, is_player ? "" : "$");
    kifu_put_value(out, name);
    lx_put(out, is_player ? "" : name.length ? ":" : " :");
    kifu_put_value(out, value);
}

static ludex_text key_of(ludex_record *record, ludex_text name)
{
    bool stands_for_start = lx_text_equal(name, LX_TEXT("対局日")) &&
                            !lx_find_tag(record, LX_TEXT("開始日時")).length &&
                            !lx_find_tag(record, LX_TEXT("START_TIME")).length;
    return stands_for_start ? LX_TEXT("START_TIME") : kifu_csa_name(name);
}

/* A value that cannot be respelt keeps its Japanese name, since programs rely on what those keys hold. */
static void put_other_header(lx_buffer *out, ludex_record *record, ludex_text name, ludex_text value)
{
    ludex_text key = key_of(record, name);
    bool has_form =
        !lx_text_equal(key, name) && lx_find_choice("START_TIME|END_TIME|TIME_LIMIT|TIME+|TIME-", key) >= 0;
    if (has_form && !value.length)
        return;
    if (!has_form || !put_respelt(out, record, key, value))
        put_header(out, record, has_form ? name : key, value, false);
    lx_put_char(out, '\n');
}

static bool has_key_of_version_3(const lx_buffer *out, size_t line)
{
    const char *colon = line < out->length ? memchr(out->data + line, ':', out->length - line) : NULL;
    return colon && lx_find_choice("$TIME|$TIME+|$TIME-|$MAX_MOVES|$JISHOGI|$NOTE",
                                   (ludex_text){out->data + line, (size_t)(colon - out->data) - line}) >= 0;
}

/* Black comes first, then White, then the other headers. A handicap shows in the position. */
bool csa_put_headers(lx_buffer *out, ludex_record *record)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    bool needs_version_3 = false;
    for (int round = 0; round < 3; round++) {
        for (lx_tag *tag = tags; tag && tag < tags + count; tag++) {
            ludex_text key = kifu_csa_name(tag->name);
            int place = lx_text_equal(key, LX_TEXT("N+")) ? 0 : lx_text_equal(key, LX_TEXT("N-")) ? 1 : 2;
            size_t line = out->length;
            if (place != round || (tag->node && lx_at(record, tag->node)->kind == KIFU_HANDICAP))
                continue;
            if (place == 2) {
                put_other_header(out, record, tag->name, lx_tag_value(record, tag));
                needs_version_3 |= has_key_of_version_3(out, line);
            } else {
                put_header(out, record, key, lx_tag_value(record, tag), true);
                lx_put_char(out, '\n');
            }
        }
    }
    return needs_version_3;
}
