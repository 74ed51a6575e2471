/* The small languages within values. Each rule must match the whole value, without the blanks at its ends. */
#include "notations/sgf/values.h"

/*!re2c
    point      = letter letter;
    line_break = "\r\n" | "\n\r" | [\r\n];
*/

bool sgf_read_place(ludex_text value, go_place *place)
{
    LX_SCAN_TEXT(lx_trim(value));
    *place = GO_PASSING;
    /*!re2c
        point   { *place = sgf_place_of(scanner->token); return cursor == limit; }
        'pass'  { return cursor == limit; }
        *       { return false; }
        $       { return true; }
    */
}

/* Columns are lettered without I, and rows count from the bottom. */
static go_place sgf_place_named(const uint8_t *letters, const uint8_t *digits, const uint8_t *end, unsigned rows)
{
    unsigned column = 0, row = (unsigned)lx_read_number(digits, end, UINT8_MAX);
    for (; letters < digits; letters++)
        column = column * 25 + (*letters & 31U) - ((*letters & 31U) > ('I' & 31U));
    return LX_MIN(column - 1, GO_LARGEST) | (row && row <= rows ? rows - row : GO_LARGEST) << GO_ROW_SHIFT;
}

bool sgf_read_move(ludex_text *move, unsigned rows, ludex_side *side, go_place *place)
{
    LX_SCAN_TEXT(*move);
    const uint8_t *colour, *digits;
    /*!stags:re2c:move format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:move
        ";"? @colour [BW] "[" [^\]]* "]" {
            *side = *colour == 'B' ? LUDEX_FIRST : LUDEX_SECOND;
            *move = lx_text_between(colour + 2, cursor - 1);
            return cursor == limit && sgf_read_place(*move, place);
        }
        (letter \ [Ii]){1,2} @digits digit+ {
            *place = sgf_place_named(scanner->token, digits, cursor, rows);
            return cursor == limit;
        }
        * { return sgf_read_place(*move, place); }
        $ { return false; }
    */
}

bool sgf_read_corners(ludex_text value, go_place corners[2])
{
    LX_SCAN_TEXT(lx_trim(value));
    corners[0] = corners[1] = GO_PASSING;
    /*!re2c
        point (":" point)? {
            corners[0] = sgf_place_of(scanner->token);
            corners[1] = sgf_place_of(cursor - 2);
            return cursor == limit;
        }
        *  { return false; }
        $  { return true; }
    */
}

bool sgf_read_label(ludex_text value, go_place *place, ludex_text *label)
{
    LX_SCAN_TEXT(value);
    /*!re2c
        point ":" {
            *place = sgf_place_of(scanner->token);
            *label = lx_text_between(cursor, limit);
            return true;
        }
        *  { return false; }
        $  { return false; }
    */
}

bool sgf_read_size(ludex_text value, unsigned *columns, unsigned *rows)
{
    LX_SCAN_TEXT(lx_trim(value));
    const uint8_t *first_end, *second;
    /*!stags:re2c:size format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:size
        digit+ @first_end (" "* [:x] " "* @second digit+)? {
            *columns = (unsigned)lx_read_number(scanner->token, first_end, UINT16_MAX);
            *rows = second ? (unsigned)lx_read_number(second, cursor, UINT16_MAX) : *columns;
            return cursor == limit;
        }
        *  { return false; }
        $  { return true; }
    */
}

bool sgf_read_side(ludex_text value, ludex_side *side)
{
    LX_SCAN_TEXT(lx_trim(value));
    /*!re2c
        'b' 'lack'? | "1"  { *side = LUDEX_FIRST; return cursor == limit; }
        'w' 'hite'? | "2"  { *side = LUDEX_SECOND; return cursor == limit; }
        *                  { return false; }
        $                  { return false; }
    */
}

/* In prose, such as 257手完, 黒中押し勝ち, the winner is the colour that is named last before the word for a win.
 * The one before a word for a loss has lost. */
static lx_result read_result_in_prose(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    for (lx_result named = LX_UNFINISHED;;) {
        /*!re2c
            "黒" | "黑" | "흑" | 'black'                  { named = LX_FIRST_WINS; continue; }
            "白" | "백" | 'white'                         { named = LX_SECOND_WINS; continue; }
            "勝" | "胜" | "승" | ' win' | ' won' | "+"    { return named; }
            'resign' | 'lost' | 'loses' | 'forfeit' | "投了" | "認輸" | "认输" | "負" | "负" | "패" {
                if (named)
                    return named == LX_FIRST_WINS ? LX_SECOND_WINS : LX_FIRST_WINS;
                continue;
            }
            "持碁" | "ジゴ" | "和棋" | "和局" | "무승부"  { return LX_DRAW; }
            "無勝負" | "无胜负"                           { return LX_UNFINISHED; }
            *                                             { continue; }
            $                                             { return LX_UNFINISHED; }
        */
    }
}

lx_result sgf_read_result(ludex_text value)
{
    LX_SCAN_TEXT(lx_trim(value));
    /*!re2c
        'b' " "* "+"               { return LX_FIRST_WINS; }
        'w' " "* "+"               { return LX_SECOND_WINS; }
        'b'                        { return cursor == limit ? LX_FIRST_WINS : read_result_in_prose(scanner); }
        'w'                        { return cursor == limit ? LX_SECOND_WINS : read_result_in_prose(scanner); }
        "0"                        { return cursor == limit ? LX_DRAW : read_result_in_prose(scanner); }
        'b' " "+ ('resign' | 'lost' | 'loses' | 'forfeit')  { return LX_SECOND_WINS; }
        'w' " "+ ('resign' | 'lost' | 'loses' | 'forfeit')  { return LX_FIRST_WINS; }
        'draw' | 'jigo'            { return LX_DRAW; }
        'both lost' | 'both lose'  { return LX_BOTH_LOSE; }
        *                          { return read_result_in_prose(scanner); }
        $                          { return LX_UNFINISHED; }
    */
}

const char *sgf_read_reason(ludex_text value)
{
    LX_SCAN_TEXT(lx_trim(value));
    for (bool after_sign = false;;) {
        /*!local:re2c
            "+" " "*                  { after_sign = true; continue; }
            'r'                       { if (after_sign && cursor == limit) return "resignation"; continue; }
            't'                       { if (after_sign && cursor == limit) return "timeout"; continue; }
            'f'                       { if (after_sign && cursor == limit) return "default"; continue; }
            "+" " "* [.,]? digit | digit ("目" | "子" | "집")                        { return "score"; }
            'resign' | "投了" | "認輸" | "认输" | "中押" | "中盘" | "中盤" | "불계"  { return "resignation"; }
            'time' | "時間切れ" | "超时" | "超時" | "시간"                          { return "timeout"; }
            'forfeit' | "不戦" | "不战" | "기권"                                    { return "default"; }
            *                         { continue; }
            $                         { return ""; }
        */
    }
}

ludex_text sgf_read_first_day(ludex_text value)
{
    LX_SCAN_TEXT(lx_trim(value));
    /*!local:re2c
        digit{4} ("-" digit{1,2}){0,2} "," " "* digit  { return (ludex_text){scanned.data, strcspn(scanned.data, ",")}; }
        *                                              { return value; }
        $                                              { return value; }
    */
}

bool sgf_read_komi(ludex_text value, int64_t *thousandths)
{
    LX_SCAN_TEXT(lx_trim(value));
    const uint8_t *number, *end, *half;
    /*!stags:re2c:komi format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:komi
        // The Fox server writes hundredths: of points in 650, and of stones, which count twice, in 375.
        [2-9] ("25" | "50" | "75") | [5-9] "00" {
            if (cursor < limit)
                return lx_read_decimal(value, thousandths);
            *thousandths = lx_thousandths(scanner->token, cursor) / (cursor[-1] == '5' ? 50 : 100);
            return true;
        }
        ("黒" | "黑")? @number digit{1,3} @end ("目" | @half ("目半" | ",5")) {
            *thousandths = lx_thousandths(number, end) + (half ? 500 : 0);
            return true;
        }
        *  { return lx_read_decimal(value, thousandths); }
        $  { return false; }
    */
}

/* RU is free text, so its first words decide. */
go_ruleset_id sgf_read_ruleset(ludex_text value)
{
    LX_SCAN_TEXT(lx_trim(value));
    /*!re2c
        'japan' | 'jp' | "日本"                  { return GO_JAPANESE; }
        'korea' | 'kr' | "한국" | "韩国"         { return GO_KOREAN; }
        'chin' | 'cn' | "中国" | "中國"          { return GO_CHINESE; }
        'aga' | 'bga' | 'french' | 'american'    { return GO_AGA; }
        'nz' | 'new' [ _-]? 'zealand'            { return GO_NEW_ZEALAND; }
        'goe' | 'ing' | 'sst' | "应氏" | "應氏"  { return GO_ING; }
        'tromp' | 'tt'                           { return GO_TROMP_TAYLOR; }
        // KataGo spells out its rules.
        "koSIMPLE" letter* "sui" [01]            { return GO_KATAGO + 2 * GO_NO_SUPERKO + (cursor[-1] == '1'); }
        "koPOSITIONAL" letter* "sui" [01]        { return GO_KATAGO + 2 * GO_POSITIONAL + (cursor[-1] == '1'); }
        "koSITUATIONAL" letter* "sui" [01]       { return GO_KATAGO + 2 * GO_SITUATIONAL + (cursor[-1] == '1'); }
        *                                        { return GO_UNKNOWN_RULES; }
        $                                        { return GO_UNKNOWN_RULES; }
    */
}

/* Escapes are dropped, and so is a line break after one. Other white space becomes a space. */
void sgf_put_text(lx_buffer *out, ludex_text value, char line_break)
{
    LX_SCAN_TEXT(value);
    for (;; scanner->token = cursor) {
        /*!re2c
            [^\\\r\n\t\v\f]+  { lx_put_utf8(out, lx_text_between(scanner->token, cursor)); continue; }
            line_break        { lx_put_char(out, line_break); continue; }
            [\t\v\f]          { lx_put_char(out, ' '); continue; }
            "\\\\"            { lx_put_char(out, '\\'); continue; }
            "\\" line_break?  { continue; }
            $                 { return; }
        */
    }
}

/* A value must not look like the start of a game, which would end the game that it is in. So "(;" gets a
 * backslash, and so does a "[" that would make a property of the words after a "(". */
static void put_value_text(lx_buffer *out, ludex_text value, bool has_escapes)
{
    LX_SCAN_TEXT(value);
    for (bool opens_property = false;; scanner->token = cursor) {
        /*!stags:re2c:written format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:written
            property = (blank+ ";")? blank* name blank* "[";

            [^\r\n([\]\\]+              { lx_put_utf8(out, lx_text_between(scanner->token, cursor)); continue; }
            line_break                  { lx_put_char(out, '\n'); continue; }
            "]"                         { lx_put(out, "\\]"); continue; }
            "\\" {
                bool escapes_sign = has_escapes && cursor < limit && (*cursor == ']' || *cursor == '\\');
                lx_put(out, has_escapes && cursor < limit ? "\\" : "\\\\");
                if (escapes_sign)
                    lx_put_char(out, (char)*cursor++);
                continue;
            }
            "["                         { lx_put(out, opens_property ? "\\[" : "["); opens_property = false; continue; }
            "(" / ";"                   { lx_put(out, "(\\"); continue; }
            "(" / property              { lx_put_char(out, '('); opens_property = true; continue; }
            // This "]" is escaped, which is enough.
            "(" / property [^\](]* "]"  { lx_put_char(out, '('); continue; }
            "("                         { lx_put_char(out, '('); continue; }
            $                           { return; }
        */
    }
}

void sgf_put_written(lx_buffer *out, ludex_text value)
{
    put_value_text(out, value, true);
}

void sgf_put_escaped(lx_buffer *out, ludex_text text)
{
    put_value_text(out, text, false);
}
