/* What can be told of CSA before it is decoded: the role of a line, for framing, and whether a text is CSA. */

/* For speed: skips the lines that cannot be a header or a separator, since they have none of the bytes that start
 * one. It starts and stops at the end of a line. */
static const uint8_t *csa_skip_plays(const uint8_t *start, const uint8_t *limit)
{
    enum { REACH = 2048 };
    const uint8_t *end = lx_find(start, start + LX_MIN(limit - start, REACH), '\'', '/', 'V', 'N');
    end = lx_find(start, end, 'P', 'P', 'P', 'P');
    while (end > start && !lx_is_line_end(*--end))
        continue;
    return end;
}

lx_line_role csa_read_line(const uint8_t **start, const uint8_t *end)
{
    const uint8_t *line = *start;
    *start = lx_find_line_end(line, end);
    LX_SCAN_TEXT(lx_text_between(line, *start));
    for (;;) {
        /*!local:re2c
            blank                                                    { continue; }
            [+\-T%]                                                  { *start = csa_skip_plays(limit, end); return LX_PLAY_LINE; }
            "V" digit                                                { return LX_SINGLE_LINE; }
            "'" "CSA "? "encoding="                                  { return LX_SINGLE_LINE + 1; }
            "N" side | "P" [I1]                                      { return LX_HEADER_LINE; }
            "/" blank*                                               { return cursor == limit ? LX_SEPARATOR_LINE : LX_NEUTRAL_LINE; }
            *                                                        { return LX_NEUTRAL_LINE; }
            $                                                        { return LX_NEUTRAL_LINE; }
        */
    }
}

lx_likeness csa_sniff(ludex_text head)
{
    LX_SCAN_TEXT(head);
    for (;;) {
        /*!local:re2c
            gap | "'" rest { continue; }
            "V" [1-3] ("." digit)? gap | "N" side rest gap ("N" side | [$P']) | "$" [A-Z_]+ ":" | "PI" (square piece)* gap side
                | "P1" (" "+ "*" | side piece) | "P" side square piece { return LX_CERTAIN; }
            * { return LX_UNLIKE; }
            $ { return LX_UNLIKE; }
        */
    }
}

bool csa_find_encoding(ludex_text game, ludex_text *name)
{
    LX_SCAN_TEXT(game);
    const uint8_t *label;
    /*!stags:re2c:declaration format = "const uint8_t *@@ = NULL;"; */
    for (*name = (ludex_text){game.data, 0};;) {
        /*!local:re2c:declaration
            "'" "CSA "? "encoding=" " "* @label [A-Za-z0-9_-]* {
                *name = lx_text_between(label, cursor);
                return true;
            }
            blank | newline { continue; }
            *               { cursor = lx_find_line_end(cursor, limit); continue; }
            $               { return false; }
        */
    }
}
