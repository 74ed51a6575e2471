/* The small languages within the fields of GIB. */

/* A comma may also stand within a value, so a pair ends only where the next one's key starts. */
ludex_text gib_find_pair(ludex_text pairs, const char *key)
{
    const uint8_t *value = NULL;
    LX_SCAN_TEXT(pairs);
    for (const uint8_t *at = cursor, *start;; at = cursor) {
        /*!stags:re2c:pairs format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:pairs
            ("," [ \t]*)? @start upper+ ":" {
                if (value && *at == ',')
                    return lx_trim(lx_text_between(value, at));
                if ((*at == ',' || at == scanned_start) && lx_text_equal(lx_text_between(start, cursor - 1), lx_text_of(key)))
                    value = cursor;
                continue;
            }
            *  { continue; }
            $  { return value ? lx_trim(lx_text_between(value, limit)) : LX_TEXT(""); }
        */
    }
}

/* As in "G65,W1,Z75". The names that follow these items may be any text. */
ludex_text gib_find_short_item(ludex_text items, char key)
{
    LX_SCAN_TEXT(items);
    for (const uint8_t *at = cursor;; at = cursor) {
        /*!local:re2c
            upper "-"? digit [0-9:\- ]* {
                if (*at == key)
                    return lx_trim(lx_text_between(at + 1, cursor));
                continue;
            }
            [, \t]  { continue; }
            *       { return LX_TEXT(""); }
            $       { return LX_TEXT(""); }
        */
    }
}

/* As in "2020- 6-14- 1-26-14" and "600-30-3". */
bool gib_read_three_numbers(ludex_text text, uint32_t numbers[3])
{
    const uint8_t *first_end, *second, *second_end, *third;
    LX_SCAN_TEXT(text);
    /*!stags:re2c:numbers format = "const uint8_t *@@ = NULL;"; */
    for (;;) {
        /*!local:re2c:numbers
            dash = " "* [-:] " "*;
            number @first_end dash @second number @second_end dash @third number  { break; }
            *  { return false; }
            $  { return false; }
        */
    }
    numbers[0] = (uint32_t)lx_read_number(scanned_start, first_end, UINT32_MAX);
    numbers[1] = (uint32_t)lx_read_number(second, second_end, UINT32_MAX);
    numbers[2] = (uint32_t)lx_read_number(third, cursor, UINT32_MAX);
    return true;
}
