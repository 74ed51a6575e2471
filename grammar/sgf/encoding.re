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

/* Whether a property's name may start at `at`. */
static bool may_start_name(const uint8_t *first, const uint8_t *at)
{
    at = lx_trim_blanks(first, at);
    return at > first && (at[-1] == ']' || at[-1] == ';' || at[-1] == '(');
}

/* Where the first property of the game stands, after any prose. */
static const uint8_t *find_root_properties(const uint8_t *first, const uint8_t *end)
{
    lx_scanner scanner = {.cursor = first, .limit = end};
    skip_prose(&(extent_search){.scanner = &scanner});
    skip_tree_start(&scanner);
    return scanner.cursor;
}

bool sgf_find_charset(ludex_text game, ludex_text *name)
{
    const uint8_t *const first = (const uint8_t *)game.data, *const end = first + game.length;
    for (const uint8_t *at = first; (at = memchr(at, 'C', (size_t)(end - at))); at++) {
        LX_SCAN_TEXT(lx_text_between(at, end));
        const uint8_t *label;
        /*!stags:re2c:charset format = "const uint8_t *@@ = NULL;"; */
        /*!local:re2c:charset
            "C" lower* "A" lower* blank* "[" @label [^[\]\\]* "]" {
                *name = lx_trim(lx_text_between(label, cursor - 1));
                if (may_start_name(first, at))
                    return true;
                continue;
            }
            *  { continue; }
            $  { continue; }
        */
    }
    *name = (ludex_text){(const char *)find_root_properties(first, end), 0};
    return false;
}
