/* The rules that decoding needs. They read the input's bytes, in whatever encoding those are. */

sgf_following sgf_what_follows(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker;
    /*!local:re2c
        marks = (blank | [;()])*;

        marks name blank* "["               { return SGF_SYNTAX_FOLLOWS; }
        blank* "["                          { return SGF_END_MAY_FOLLOW; }
        marks ")" [ \t]* [\r\n] marks       { return cursor == limit ? SGF_SYNTAX_FOLLOWS : SGF_END_MAY_FOLLOW; }
        (blank | [;()])+                    { return cursor == limit ? SGF_SYNTAX_FOLLOWS : SGF_TEXT_FOLLOWS; }
        *                                   { return SGF_TEXT_FOLLOWS; }
        $                                   { return SGF_SYNTAX_FOLLOWS; }
    */
}

ludex_text sgf_find_charset(ludex_text game)
{
    const uint8_t *const first = (const uint8_t *)game.data, *const end = first + game.length;
    for (const uint8_t *at = first; (at = memchr(at, 'C', (size_t)(end - at))); at++) {
        LX_SCAN_TEXT(lx_text_between(at, end));
        const uint8_t *label;
        /*!stags:re2c:charset format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:charset
            "C" lower* "A" lower* blank* "[" @label [A-Za-z0-9_ -]+ "]" {
                if (at == first || at[-1] < 'A' || at[-1] > 'Z')
                    return lx_trim(lx_text_between(label, cursor - 1));
                continue;
            }
            *  { continue; }
            $  { continue; }
        */
    }
    return LX_TEXT("");
}
