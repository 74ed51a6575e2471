/* The tokens of GIB, and the small languages within its fields. */
/*!include:re2c "scanner.re" */
#include "gib_grammar.h"
#include "notations/gib/codes.h"
#include "notations/gib/gib.h"

/*!re2c
    blank  = [ \t]+;
    number = digit+;
    rest   = [^\r\n\\]*;
    name   = [^=\\\r\n]*;
    value  = ([^\\] | "\\"+ [^\\\]])* "\\"*;
*/

enum { LARGEST_NUMBER = 254 };

static uint32_t gib_number(const uint8_t *start, const uint8_t *limit)
{
    const uint8_t *end = start;
    while (end < limit && *end >= '0' && *end <= '9')
        end++;
    return (uint32_t)lx_read_number(start, end, LARGEST_NUMBER);
}

/* A field is two leaves: its name and its value. */
static int gib_field(lx_scanner *scanner, const uint8_t *sign, const uint8_t *end, lx_phrase *phrase, int token)
{
    lx_token(scanner, end, phrase, token);
    phrase->first = lx_leaf(scanner->record, GIB_NAME, phrase->start + 2, lx_offset(scanner, sign), 0).first;
    phrase->last = phrase->first;
    lx_phrase value = lx_leaf(scanner->record, GIB_VALUE, lx_offset(scanner, sign) + 1, phrase->end - 2, 0);
    *phrase = lx_join(scanner->record, *phrase, (lx_phrase){0, 0, value.first, value.last});
    return token;
}

/* The scanner's state is the side that a pass would be made by: the one that did not move last. */
static uint32_t gib_move(lx_scanner *scanner, unsigned side, go_place place)
{
    scanner->state = side ^ 1;
    return go_move_of((ludex_side)side, place);
}

static uint32_t gib_handicap(lx_scanner *scanner, uint32_t stones)
{
    scanner->state = stones >= 2;
    return stones;
}

static int gib_unknown_command(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int token)
{
    lx_token(scanner, lx_trim_blanks(scanner->token, end), phrase, token);
    lx_warn_quoting(scanner->record, &gib_unknown, phrase->start, phrase->end, "is no known command, and is skipped", NULL);
    return token;
}

int gib_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *sign, *stones, *color, *column, *row;
        /*!stags:re2c:tokens format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:tokens
            [ \t\r\n\x00]+  { scanner->cursor = cursor; continue; }
            "\\HS"          { return LX_TOKEN(GIB_T_HEAD_START); }
            "\\HE"          { return LX_TOKEN(GIB_T_HEAD_END); }
            "\\GS"          { return LX_TOKEN(GIB_T_GAME_START); }
            "\\GE"          { return LX_TOKEN(GIB_T_GAME_END); }

            "\\[" name @sign "=" value "\\]"  { return gib_field(scanner, sign, cursor, phrase, GIB_T_FIELD); }

            "INI" blank number blank number blank @stones number ([ \t&] rest)? {
                return LX_LEAF(GIB_T_HANDICAP, GIB_HANDICAP, gib_handicap(scanner, gib_number(stones, cursor)));
            }
            "STO" blank number blank number blank @color [12] blank @column number blank @row number blank? {
                go_place place = gib_number(column, cursor) | gib_number(row, cursor) << GO_ROW_SHIFT;
                return LX_LEAF(GIB_T_STONE, GIB_MOVE, gib_move(scanner, *color == '2', place));
            }
            "SKI" (blank rest)?  { return LX_LEAF(GIB_T_PASS, GIB_MOVE, gib_move(scanner, scanner->state, GO_PASSING)); }

            ("REM" | "DSC" | "SUR") (blank rest)? | number blank number blank "&"? number blank?  { return LX_TOKEN(GIB_T_NOTE); }
            ("STO" | "INI") rest  { return LX_TOKEN(LX_BAD_TOKEN); }
            upper{2} rest         { return gib_unknown_command(scanner, cursor, phrase, GIB_T_NOTE); }
            *                     { return LX_TOKEN(LX_BAD_TOKEN); }
            $                     { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}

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
