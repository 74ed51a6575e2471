/* The language of a filter's conditions: WhiteElo>=2000, Event~Blitz, 1990..1999.06. */
#include "games/filter/comparison.h"
/*!include:re2c "scanner.re" */

bool games_read_comparison(ludex_text text, games_comparison *comparison)
{
    LX_SCAN_TEXT(text);
    const uint8_t *sign;
    /*!stags:re2c:comparison format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:comparison
        name = [^=!~<>]+ @sign;

        name "!"? "=" { comparison->sign = GAMES_MATCHES; goto found; }
        name "=="     { comparison->sign = GAMES_EQUALS; goto found; }
        name "!"? "~" { comparison->sign = GAMES_CONTAINS; goto found; }
        name "<"      { comparison->sign = GAMES_BELOW; goto found; }
        name "<="     { comparison->sign = GAMES_AT_MOST; goto found; }
        name ">"      { comparison->sign = GAMES_ABOVE; goto found; }
        name ">="     { comparison->sign = GAMES_AT_LEAST; goto found; }
        *             { return false; }
        $             { return false; }
    */
found:
    comparison->negated = *sign == '!';
    comparison->name = lx_trim(lx_text_between(scanner->token, sign));
    comparison->value = lx_trim(lx_text_between(cursor, limit));
    return comparison->name.length && !memchr(comparison->name.data, ' ', comparison->name.length);
}

bool games_split_range(ludex_text text, ludex_text *from, ludex_text *to)
{
    LX_SCAN_TEXT(text);
    *from = *to = text;
    /*!local:re2c
        ("."? [^.])* ".." {
            *from = lx_trim(lx_text_between(scanner->token, cursor - 2));
            *to = lx_trim(lx_text_between(cursor, limit));
            return true;
        }
        * { return false; }
        $ { return false; }
    */
}

bool games_is_no_plain_value(ludex_text text, bool of_rating)
{
    LX_SCAN_TEXT(text);
    /*!local:re2c
        [<>~]                              { return true; }
        [A-E] digit{2} (" "* [,|-] " "* [A-E]? digit{2})+ { return cursor == limit; }
        [A-E] (digit* "*" | digit "?" | "??")   { return cursor == limit; }
        digit+ " "* ("-" " "* digit* | "+")  { return cursor == limit && of_rating; }
        *                                  { return false; }
        $                                  { return false; }
    */
}

bool games_read_code(ludex_text text, int64_t *number)
{
    LX_SCAN_TEXT(lx_trim(text));
    const uint8_t *end;
    /*!stags:re2c:code format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:code
        letter digit{2} @end ([a-z/] [a-z0-9]*)? {
            *number = (*scanner->token & ~0x20) * 100 + (int64_t)lx_read_number(scanner->token + 1, end, 99);
            return cursor == limit;
        }
        * { return false; }
        $ { return false; }
    */
}

bool games_read_time_control(ludex_text text, int64_t *thousandths)
{
    text = lx_trim(text);
    /* In Japanese, "each" may stand before the time. */
    if (lx_text_starts_with(text, "各"))
        text = (ludex_text){text.data + strlen("各"), text.length - strlen("各")};
    if (lx_read_duration(text, thousandths))
        return true;

    LX_SCAN_TEXT(text);
    const uint8_t *seconds, *end;
    /*!stags:re2c:control format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:control
        // CSA has hours and minutes, and then the seconds of byoyomi.
        digit{1,2} @end ":" digit{2} "+" digit+ {
            *thousandths = (lx_thousandths(scanner->token, end) * 60 + lx_thousandths(end + 1, end + 3)) * 60;
            return true;
        }
        (digit+ "/" | "*")? @seconds digit{1,15} ("." digit+)? @end (" "* [+:|/d] " "* [0-9*])? {
            *thousandths = lx_thousandths(seconds, end);
            return cursor == limit || cursor > end;
        }
        * { return false; }
        $ { return false; }
    */
}

bool games_read_fraction(ludex_text text, uint64_t *fraction)
{
    LX_SCAN_TEXT(text);
    const uint8_t *digits;
    /*!stags:re2c:fraction format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:fraction
        "1" ("." "0"+)? | "0" {
            if (cursor == limit)
                *fraction = *scanner->token == '1' ? GAMES_WHOLE_SAMPLE : 0;
            return cursor == limit;
        }
        "0"? "." @digits digit+ {
            if (cursor != limit)
                return false;
            *fraction = 0;
            for (uint64_t unit = GAMES_WHOLE_SAMPLE; digits < limit; digits++)
                *fraction += (*digits & 15U) * (unit /= 10);
            return true;
        }
        * { return false; }
        $ { return false; }
    */
}

static void add_pieces(games_pattern *pattern, unsigned side, uint8_t letter, unsigned least, unsigned most)
{
    size_t index = (size_t)(letter & ~0x20) - 'A';
    pattern->least[side][index] = (uint8_t)LX_MIN(pattern->least[side][index] + least, GAMES_ANY_NUMBER);
    pattern->most[side][index] = (uint8_t)LX_MIN(pattern->most[side][index] + most, GAMES_ANY_NUMBER);
}

const char *games_read_pattern(ludex_text text, games_pattern *pattern)
{
    LX_SCAN_TEXT(text);
    for (unsigned side = 0;;) {
        const uint8_t *start = cursor;
        /*!local:re2c
            piece = letter \ [vV];

            piece     { add_pieces(pattern, side, *start, 1, 1); continue; }
            piece "?" { add_pieces(pattern, side, *start, 0, 1); continue; }
            piece "*" { add_pieces(pattern, side, *start, 0, GAMES_ANY_NUMBER); continue; }
            piece "+" { add_pieces(pattern, side, *start, 1, GAMES_ANY_NUMBER); continue; }
            piece digit {
                add_pieces(pattern, side, *start, start[1] & 15U, start[1] & 15U);
                continue;
            }
            " "* 'v' " "* {
                if (side++ || start == scanner->token || cursor == limit)
                    return (const char *)start;
                continue;
            }
            * { return (const char *)start; }
            $ { return side ? NULL : (const char *)start; }
        */
    }
}

bool games_is_tag_name(ludex_text name)
{
    LX_SCAN_TEXT(name);
    /*!local:re2c
        (letter | digit | "_") (letter | digit | [_+#=:.-])* { return cursor == limit; }
        *                                                    { return false; }
        $                                                    { return false; }
    */
}
