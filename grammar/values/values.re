/* Numbers and dates, as the values of tags and options spell them. Each rule must match the whole value. */
/*!include:re2c "scanner.re" */

ludex_text lx_trim(ludex_text text)
{
    const uint8_t *end = (const uint8_t *)text.data + text.length;
    const uint8_t *start = lx_skip_blanks((const uint8_t *)text.data, end);
    return lx_text_between(start, lx_trim_blanks(start, end));
}

bool lx_is_unknown(ludex_text value)
{
    LX_SCAN_TEXT(value);
    /*!local:re2c
        " "+ | " "* "?" [? .:/-]* { return cursor == limit; }
        *                         { return false; }
        $                         { return true; }
    */
}

int64_t lx_thousandths(const uint8_t *start, const uint8_t *end)
{
    const uint8_t *at = start + (*start == '-' || *start == '+');
    int64_t value = 0, unit = 1000;
    for (; at < end && *at != '.'; at++)
        value = value * 10 + (*at - '0') * unit;
    for (at += at < end; at < end && (unit /= 10); at++)
        value += (*at - '0') * unit;
    return *start == '-' ? -value : value;
}

bool lx_read_decimal(ludex_text text, int64_t *thousandths)
{
    LX_SCAN_TEXT(lx_trim(text));
    /*!local:re2c
        [+-]? digit{1,15} ("." digit+)? {
            *thousandths = lx_thousandths(scanner->token, cursor);
            return cursor == limit;
        }
        * { return false; }
        $ { return false; }
    */
}

/* A month or a day of 0 is unknown. */
static bool span_of_date(int64_t year, int64_t month, int64_t day, lx_span *days)
{
    int64_t last_month = month ? month : 12, last_day = 30 + (last_month + last_month / 8) % 2;
    if (month == 2)
        last_day = 28 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    bool one_day = month && day;
    days->low = year * 10000 + (month ? month : 1) * 100 + (one_day ? day : 1);
    days->high = year * 10000 + last_month * 100 + (one_day ? day : last_day);
    return month <= 12 && day <= last_day;
}

/* False if it is no date. If it only has the form of one, `days` is set all the same. */
static bool scan_date(ludex_text text, lx_span *days)
{
    LX_SCAN_TEXT(lx_trim(text));
    const uint8_t *month, *month_end, *day, *day_end;
    /*!stags:re2c:date format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:date
        separator = [./-] | "年" | "月";
        // Shogi records go on with the day of the week, or the time.
        after_day = "日"? (("(" | "（" | " " digit) [^]*)?;
        unknown   = "?" "?"?;

        digit{4} (separator (@month digit{1,2} @month_end | unknown) (separator (@day digit{1,2} @day_end after_day | unknown))?)? {
            return cursor == limit &&
                   span_of_date((int64_t)lx_read_number(scanner->token, scanner->token + 4, 9999),
                                month ? (int64_t)lx_read_number(month, month_end, 99) : 0,
                                day ? (int64_t)lx_read_number(day, day_end, 99) : 0, days);
        }
        * { return false; }
        $ { return false; }
    */
}

bool lx_read_date(ludex_text text, lx_span *days)
{
    return scan_date(text, days) && days->low >= 10000;
}

bool lx_is_impossible_date(ludex_text text)
{
    LX_SCAN_TEXT(text);
    lx_span days = {0, 0};
    /*!local:re2c
        // Every month has these days, so most dates need no arithmetic.
        digit{4} "." ("0" digit | "1" [0-2] | "??") "." ([01] digit | "2" [0-8] | "??") { return false; }
        * { return !scan_date(text, &days) && days.high; }
        $ { return false; }
    */
}

size_t lx_read_duration(ludex_text text, int64_t *thousandths)
{
    enum { MOST_PARTS = 3 };
    LX_SCAN_TEXT(text);
    const uint8_t *number, *end;
    /*!stags:re2c:duration format = "const uint8_t *@@ = NULL;"; */
    size_t length = 0;
    *thousandths = 0;
    for (int part = 0, seconds; part < MOST_PARTS; part++) {
        /*!local:re2c:duration
            amount  = " "* @number digit{1,9} ("." digit+)? @end " "*;
            hours   = 'h' | 'hr' 's'? | 'hour' 's'? | "時間" | "小时" | "小時" | "시간";
            minutes = 'm' | 'min' 'ute'? 's'? | "分" ("钟" | "鐘")? | "분";
            seconds = 's' | 'sec' 'ond'? 's'? | "秒" | "초";

            amount hours          { seconds = 3600; goto found; }
            amount minutes        { seconds = 60; goto found; }
            amount seconds        { seconds = 1; goto found; }
            // Another word, as in "40 moves".
            amount letter+        { break; }
            *                     { break; }
            $                     { break; }
        */
    found:
        *thousandths += lx_thousandths(number, end) * seconds;
        length = (size_t)((const char *)cursor - text.data);
    }
    return length;
}

bool lx_take_move(ludex_text *list, ludex_text *move)
{
    LX_SCAN_TEXT(*list);
    for (const uint8_t *start = cursor;; start = cursor) {
        /*!local:re2c:listed
            gap = [ \t\r\n;];

            gap+ | digit* "."+ { continue; }
            digit+ ([^] \ (digit | gap | ".")) ([^] \ gap)* | digit+ | ([^] \ (digit | gap | ".")) ([^] \ gap)* {
                *move = lx_text_between(start, cursor);
                *list = lx_text_between(cursor, limit);
                return true;
            }
            $ { return false; }
        */
    }
}
