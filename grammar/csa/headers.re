/* The values of headers. Dates and times allowed go from the ways in which people write them, without wide digits,
 * to CSA's own. */

static unsigned csa_number_at(const uint8_t *start, const uint8_t *end)
{
    return start ? (unsigned)lx_read_number(start, end, UINT16_MAX) : 0;
}

bool csa_put_date(lx_buffer *out, ludex_text text)
{
    LX_SCAN_TEXT(text);
    const uint8_t *day_end, *hour, *hour_end, *minute, *minute_end, *second, *second_end;
    lx_span days;
    /*!stags:re2c:date format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:date
        day     = digit{4} ([./-] | "年") digit{1,2} ([./-] | "月") digit{1,2} @day_end "日"?;
        weekday = " "* "(" [^()]+ ")";
        clock   = @hour digit{1,2} @hour_end (":" | "時") @minute digit{1,2} @minute_end
                  ("分" | (":" | "分") @second digit{1,2} @second_end "秒"?)?;

        day weekday? ((" "+ | "T" | weekday) clock)? {
            if (cursor < limit || !lx_read_date(lx_text_between(scanner->token, day_end), &days) || days.low != days.high ||
                csa_number_at(hour, hour_end) > 23 || csa_number_at(minute, minute_end) > 59 || csa_number_at(second, second_end) > 59)
                return false;
            lx_put_format(out, "%04u/%02u/%02u", (unsigned)(days.low / 10000), (unsigned)(days.low / 100 % 100), (unsigned)(days.low % 100));
            if (hour)
                lx_put_format(out, " %02u:%02u:%02u", csa_number_at(hour, hour_end), csa_number_at(minute, minute_end), csa_number_at(second, second_end));
            return true;
        }
        * { return false; }
        $ { return false; }
    */
}

/* Takes a time such as 15分 off the text, after any words that only introduce it. */
static bool csa_take_duration(ludex_text *text, int64_t *thousandths)
{
    LX_SCAN_TEXT(*text);
    /*!local:re2c
        " "* ("各" | "+" | "+"? " "* "秒読み") { goto introduced; }
        *                                      { cursor--; goto introduced; }
        $                                      { return false; }
    */
introduced:
    *text = lx_text_between(cursor, limit);
    size_t length = lx_read_duration(*text, thousandths);
    *text = lx_text_between(cursor + length, limit);
    return length;
}

bool csa_read_time_allowed(ludex_text text, csa_time_allowed *time)
{
    LX_SCAN_TEXT(text);
    const uint8_t *first, *second;
    /*!stags:re2c:allowed format = "const uint8_t *@@ = NULL;"; */
    *time = (csa_time_allowed){0};
    /*!local:re2c:allowed
        seconds = digit{1,9} ("." digit{1,3})?;

        digit{1,3} @first ":" digit{2} @second "+" digit{1,9} {
            time->main = (lx_thousandths(scanner->token, first) * 60 + lx_thousandths(first + 1, second)) * 60;
            time->byoyomi = lx_thousandths(second, cursor);
            return cursor == limit;
        }
        seconds @first "+" seconds @second "+" seconds {
            *time = (csa_time_allowed){lx_thousandths(scanner->token, first), lx_thousandths(first, second), lx_thousandths(second, cursor), true};
            return cursor == limit;
        }
        * {
            return csa_take_duration(&text, &time->main) &&
                   (!text.length || lx_text_equal(text, LX_TEXT("切れ負け")) || (csa_take_duration(&text, &time->byoyomi) && !text.length));
        }
        $ { return false; }
    */
}

bool csa_holds_statement(ludex_text value)
{
    LX_SCAN_TEXT(value);
    for (;;) {
        /*!re2c
            next_statement { return true; }
            *              { continue; }
            $              { return false; }
        */
    }
}

/* Within a header, the scanner's note is where its value starts. Elsewhere it is the side whose pieces are placed. */
static int csa_begin_value(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    scanner->note = phrase->end;
    return kifu_trim_end(scanner, phrase, token);
}

static int csa_end_value(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    lx_give_leaf(scanner, phrase, KIFU_VALUE, scanner->record->text + scanner->note, scanner->cursor, 0);
    scanner->note = LUDEX_FIRST;
    return kifu_trim_both(scanner, phrase, token);
}
