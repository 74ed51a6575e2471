/* Tag pairs: [Name "value"], and the damaged forms that still say plainly what was meant. */

/* Names that are listed get a number, which makes finding a repeated one a test of one bit. */
LX_INLINE uint32_t lex_tag_name(lx_scanner *scanner, const uint8_t **at, pgn_lexeme *lexeme)
{
    const uint8_t *cursor = *at, *const limit = scanner->limit;
    LX_UNUSED const uint8_t *marker = cursor;
    /*!stags:re2c:tag_name format = "const uint8_t *@@ = NULL;"; */
#define NAMED(id) (*at = cursor, (uint32_t)(id))
#define COMMON(index) NAMED(PGN_FIRST_COMMON_TAG + (index))
    /*!local:re2c:tag_name
        "Event"           { return NAMED(PGN_EVENT); }
        "Site"            { return NAMED(PGN_SITE); }
        "Date"            { return NAMED(PGN_DATE); }
        "Round"           { return NAMED(PGN_ROUND); }
        "White"           { return NAMED(PGN_WHITE); }
        "Black"           { return NAMED(PGN_BLACK); }
        "Result"          { return NAMED(PGN_RESULT_TAG); }
        "FEN"             { return NAMED(PGN_FEN); }
        "Fen" | "fen"     { lexeme->quirk = PGN_QUIRK_TAG_NAME; return NAMED(PGN_FEN); }
        "SetUp"           { return NAMED(PGN_SETUP); }
        "Variant"         { return NAMED(PGN_VARIANT); }
        "EventDate"       { return NAMED(PGN_EVENT_DATE); }
        "UTCDate"         { return NAMED(PGN_UTC_DATE); }
        "PlyCount"        { return NAMED(PGN_PLY_COUNT); }
        "WhiteElo"        { return COMMON(0); }
        "BlackElo"        { return COMMON(1); }
        "WhiteRatingDiff" { return COMMON(2); }
        "BlackRatingDiff" { return COMMON(3); }
        "WhiteTitle"      { return COMMON(4); }
        "BlackTitle"      { return COMMON(5); }
        "UTCTime"         { return COMMON(6); }
        "ECO"             { return COMMON(7); }
        "Opening"         { return COMMON(8); }
        "TimeControl"     { return COMMON(9); }
        "Termination"     { return COMMON(10); }
        
        name = (alnum | "_")+;
        // Blanks in a name do not count, so this is WhiteElo and no second White.
        name (blank+ name)+ / blank+ ["] [^\]]  { lexeme->quirk = PGN_QUIRK_TAG_NAME; return NAMED(PGN_OTHER_TAG); }
        name                        { return NAMED(PGN_OTHER_TAG); }
        name ([+#=:.-]+ name?)+     { lexeme->quirk = PGN_QUIRK_TAG_NAME; return NAMED(PGN_OTHER_TAG); }
        *                           { return PGN_OTHER_TAG; }
        $                           { return PGN_OTHER_TAG; }
    */
}

static void end_tag(lx_scanner *scanner, pgn_lexeme *lexeme, pgn_tag_form form, const uint8_t *value_end,
                    const uint8_t *end)
{
    lexeme->form = form;
    lexeme->text_end = value_end;
    scanner->cursor = end;
}

static const uint8_t *rest_of_line(lx_scanner *scanner, const uint8_t *from)
{
    const uint8_t *end = lx_find_line_end(from, scanner->limit);
    scanner->reached_limit |= end == scanner->limit;
    return end;
}

/*!re2c
    open_tag = "[" letter (alnum | "_")* blank* "\"" ([^"\\\r\n] | "\\" [^\r\n])*;
    // Where a file was cut and another appended, a tag starts in the midst of something else.
    tag_start = open_tag "\"" blank* "]"
              | "[Event \"" [^\]\r\n];
*/

static bool is_tag_start(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker = cursor;
    /*!local:re2c
        tag_start { return true; }
        *         { return false; }
        $         { return false; }
    */
}

/* The first tag that starts before `end`, or else `end`. */
static const uint8_t *find_tag_start(lx_scanner *scanner, const uint8_t *at, const uint8_t *end)
{
    while ((at = lx_find(at, end, '[', '[', '[', '[')) < end && !is_tag_start(scanner, at))
        at++;
    return at;
}

/* A value ends at its first unescaped quote before a "]"; failing that, at the line's last such quote. */
static LX_NOINLINE void lex_odd_value(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    const uint8_t *cursor = lexeme->text, *const limit = scanner->limit, *marker = cursor;
    const uint8_t *start, *last_quote = NULL, *last_end = NULL;
    uint8_t quirk = lexeme->quirk;
    lexeme->value |= PGN_ESCAPED;
    for (;;) {
        start = cursor;
        /*!local:re2c
            "\"" space* "]"    { lexeme->quirk = quirk; end_tag(scanner, lexeme, PGN_WHOLE_TAG, start, cursor); return; }
            curly blank* "]"   { last_quote = start; last_end = cursor; if (lexeme->quirk == PGN_QUIRK_CURLY) break; continue; }
            "\\\"" blank* "]"  { last_quote = start + 1; last_end = cursor; continue; }
            "\\" ["\\]         { continue; }
            tag_start          { end_tag(scanner, lexeme, PGN_CUT_TAG, start, start); return; }
            "\x00"             { end_tag(scanner, lexeme, PGN_UNFINISHED_TAG, start, cursor); return; }
            ["\\]              { quirk = quirk ? quirk : PGN_QUIRK_UNESCAPED; continue; }
            [\xC2-\xF4] [\x80-\xBF]{1,3} { continue; }
            [\r\n]             { break; }
            $                  { break; }
            *                  { continue; }
        */
    }
    if (last_quote) {
        lexeme->quirk = *last_quote == '"' ? PGN_QUIRK_UNESCAPED : PGN_QUIRK_CURLY;
        end_tag(scanner, lexeme, PGN_WHOLE_TAG, last_quote, last_end);
        return;
    }
    const uint8_t *end = lx_trim_blanks(lexeme->text, start);
    bool half_closed = end > lexeme->text && (end[-1] == '"' || end[-1] == ']');
    lexeme->quirk = PGN_QUIRK_TAG_FORM;
    end_tag(scanner, lexeme, half_closed ? PGN_HALF_CLOSED_TAG : PGN_UNFINISHED_TAG, end - half_closed, end);
}

LX_INLINE void lex_value(lx_scanner *scanner, pgn_lexeme *lexeme, const uint8_t *start)
{
    const uint8_t *end = lx_find(start, scanner->limit, '"', '\\', '\n', '\r');
    lexeme->text = start;
    if (LX_LIKELY(scanner->limit - end >= 2 && end[0] == '"' && end[1] == ']' && !lexeme->quirk &&
                  !memchr(start, 0, (size_t)(end - start))))
        end_tag(scanner, lexeme, PGN_WHOLE_TAG, end, end + 2);
    else
        lex_odd_value(scanner, lexeme);
}

/* After the "[" and any space. A tag without its opening quote is left to lex_unquoted_tag. */
LX_INLINE void lex_tag(lx_scanner *scanner, pgn_lexeme *lexeme, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit;
    lexeme->type = PGN_T_TAG_NAME;
    lexeme->form = PGN_NO_TAG;
    lexeme->name = cursor;
    lexeme->value = lex_tag_name(scanner, &cursor, lexeme);
    lexeme->name_end = cursor;
    scanner->cursor = scanner->token + 1;
    if (cursor == lexeme->name)
        return;
    const uint8_t *marker = cursor;
    /*!local:re2c
        space* "\""   { lex_value(scanner, lexeme, cursor); return; }
        space* curly  { lexeme->quirk = PGN_QUIRK_CURLY; lex_value(scanner, lexeme, cursor); return; }
        *             { return; }
        $             { return; }
    */
}

/* Tries a PGN_NO_TAG again: as one that is cut short, such as [Whi, or as a line such as [Round 3]. */
static void lex_unquoted_tag(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    const uint8_t *end = lx_trim_blanks(lexeme->name_end, rest_of_line(scanner, lexeme->name_end));
    const uint8_t *start = lx_skip_blanks(lexeme->name_end, end);
    bool named = lexeme->name < lexeme->name_end;
    if (start < end && is_tag_start(scanner, start))
        end_tag(scanner, lexeme, PGN_CUT_TAG, start, lx_trim_blanks(scanner->token, start));
    else if (named && (start == end || !*start))
        end_tag(scanner, lexeme, PGN_UNFINISHED_TAG, start, lexeme->name_end);
    if (lexeme->form != PGN_NO_TAG || !named || end[-1] != ']' || (start == lexeme->name_end && start + 1 != end) ||
        find_tag_start(scanner, start, end) < end || memchr(start, 0, (size_t)(end - start)))
        return;
    const uint8_t *value_end = lx_trim_blanks(start, end - 1);
    lexeme->text = start;
    lexeme->value |= PGN_ESCAPED;
    lexeme->quirk = PGN_QUIRK_TAG_FORM;
    end_tag(scanner, lexeme, PGN_UNQUOTED_TAG, value_end - (value_end > start && value_end[-1] == '"'), end);
}
