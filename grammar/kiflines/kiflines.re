/* What can be told of KIF and KI2 without parsing them, in UTF-8 or Shift_JIS: the role of a line, for framing;
 * which of the two a text is; and whether it is garbled. */
/*!include:re2c "scanner.re" */
/*!include:re2c "kif/japanese.re" */
#include "notations/kif/kif.h"

/* The headers that a game has only once. Each is given in UTF-8 and in Shift_JIS. */
/*!rules:re2c:single_headers
    any_colon = colon | "\x81\x46";

    ("開始日時" | "\x8A\x4A\x8E\x6E\x93\xFA\x8E\x9E") any_colon  { return LX_SINGLE_LINE; }
    ("棋戦" | "\x8A\xFB\x90\xED") any_colon                      { return LX_SINGLE_LINE + 1; }
    ("手合割" | "\x8E\xE8\x8D\x87\x8A\x84") any_colon            { return LX_SINGLE_LINE + 2; }
    (black | ("\x90\xE6" | "\x89\xBA") "\x8E\xE8") any_colon     { return LX_SINGLE_LINE + 3; }
    (white | ("\x8C\xE3" | "\x8F\xE3") "\x8E\xE8") any_colon     { return LX_SINGLE_LINE + 4; }
*/

lx_line_role kif_single_header_at(ludex_text text)
{
    LX_SCAN_TEXT(text);
    /*!local:re2c
        !use:single_headers;
        * { return LX_NEUTRAL_LINE; }
        $ { return LX_NEUTRAL_LINE; }
    */
}

/* Where a file without a last newline was joined to another, that one's header follows on the same line. */
static const uint8_t *kif_find_glued_header(const uint8_t *start, const uint8_t *end)
{
    /* These are the last bytes of a wide colon in the two encodings. */
    if (lx_find(start, end, 0x9A, 0x46, 0x9A, 0x46) == end)
        return end;
    for (const uint8_t *at = start + 1; at < end && *at != '#' && *at != '*' && *at != '&'; at++)
        if (kif_single_header_at(lx_text_between(at, end)))
            return at;
    return end;
}

/* A header's line has a colon, in either encoding. */
static lx_line_role kif_find_colon(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    for (;;) {
        /*!local:re2c
            colon | "\x81\x46" { return LX_HEADER_LINE; }
            * { continue; }
            $ { return LX_NEUTRAL_LINE; }
        */
    }
}

static lx_line_role kif_role_of_line(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    for (;;) {
        /*!local:re2c
            // In Shift_JIS: the four marks, まで and 変化; 手数-; and a wide blank.
            sjis_play    = "\x81" [\xA2-\xA5] | "\x82\xDC\x82\xC5" | "\x95\xCF\x89\xBB" ("\x81\x46" | ":");
            sjis_heading = "\x8E\xE8\x90\x94-";
            sjis_blank   = "\x81\x40";
            // A square in full-width characters, or 同.
            sjis_square  = "\x82" [\x50-\x58] [\x88-\x98] | "\x93\xAF";

            blank | sjis_blank           { continue; }
            !use:single_headers;
            "#KI" [F2] " version="       { return LX_VERSION_LINE; }
            "#"                          { return LX_LEADING_LINE; }
            [*&]                         { return LX_NEUTRAL_LINE; }
            "|"                          { return LX_HEADER_LINE; }
            "手数-" | sjis_heading       { return LX_PLAY_LINE; }
            play | digit* sjis_play | digit+ sjis_square { return LX_PLAY_LINE; }
            // A move's time, on a line of its own.
            "(" " "* digit+ ":"          { return LX_NEUTRAL_LINE; }
            * { return kif_find_colon(start, end); }
            $ { return LX_NEUTRAL_LINE; }
        */
    }
}

lx_line_role kif_read_line(const uint8_t **start, const uint8_t *limit)
{
    const uint8_t *line = *start;
    *start = lx_find_line_end(line, limit);
    lx_line_role role = kif_role_of_line(line, *start);
    if (role == LX_PLAY_LINE)
        *start = kif_find_glued_header(line, *start);
    return role;
}

kif_marks kif_find_marks(ludex_text text)
{
    LX_SCAN_TEXT(text);
    kif_marks marks = {0};
    for (bool at_line_start = true;;) {
        /*!local:re2c:marks
            sjis_figure = "\x82" [\x50-\x58];
            sjis_mark   = "\x81" [\xA2\xA3];

            newline { at_line_start = true; continue; }
            blank   { continue; }
            "#KIF version=" | "手数--" | "\x8E\xE8\x90\x94--" | digit+ " "+ (move | sjis_figure [\x88-\x98]) {
                marks.kif |= at_line_start;
                at_line_start = false;
                continue;
            }
            "#KI2 version=" | (black_mark | white_mark) destination piece | sjis_mark sjis_figure {
                marks.ki2 |= at_line_start;
                at_line_start = false;
                continue;
            }
            "手合割：" | "先手：" | "の持駒：" | "\x8E\xE8\x8D\x87\x8A\x84\x81\x46" | "\x8E\x9D\x8B\xEE\x81\x46" {
                marks.head = true;
                at_line_start = false;
                continue;
            }
            digit+ " "* { at_line_start = false; continue; }
            * { at_line_start = false; continue; }
            $ { return marks; }
        */
    }
}

bool kif_is_garbled(ludex_text text, ludex_text line)
{
    LX_SCAN_TEXT(text);
    bool japanese = false, foreign = false, lost_here = false;
    for (const uint8_t *at = cursor;; at = cursor) {
        /*!local:re2c
            "手" | "：" | destination piece { japanese = true; continue; }
            "\xEF\xBF\xBD" | "???" {
                lost_here |= (const char *)at >= line.data && (const char *)at < line.data + line.length;
                foreign = true;
                continue;
            }
            blank | same blank* { continue; }
            [\x80-\xFF] { foreign = true; continue; }
            * { continue; }
            $ { return lost_here || (foreign && !japanese && line.length < text.length); }
        */
    }
}

bool kif_find_encoding(ludex_text game, ludex_text *name)
{
    LX_SCAN_TEXT(game);
    const uint8_t *label;
    /*!stags:re2c:declaration format = "const uint8_t *@@ = NULL;"; */
    for (*name = (ludex_text){game.data, 0};;) {
        /*!local:re2c:declaration
            "#KI" [F2] " version=" [0-9.]* " "+ "encoding=" " "* @label [A-Za-z0-9_-]* {
                *name = lx_text_between(label, cursor);
                return true;
            }
            blank | newline { continue; }
            *               { cursor = lx_find_line_end(cursor, limit); continue; }
            $               { return false; }
        */
    }
}
