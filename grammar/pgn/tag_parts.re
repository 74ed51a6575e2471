/* The name and the value of a tag that pgn.re has matched; and for speed, a shortcut for the plainest tags. */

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

        // Blanks in a name do not count, so this is WhiteElo and no second White.
        odd_name (blank+ name)+ / blank+ ["]  { lexeme->quirk = PGN_QUIRK_TAG_NAME; return NAMED(PGN_OTHER_TAG); }
        name                        { return NAMED(PGN_OTHER_TAG); }
        name ([+#=:.-]+ name?)+     { lexeme->quirk = PGN_QUIRK_TAG_NAME; return NAMED(PGN_OTHER_TAG); }
        *                           { return PGN_OTHER_TAG; }
        $                           { return PGN_OTHER_TAG; }
    */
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

/* The length of the quote that ends at `end`, which may be a curly one. */
static ptrdiff_t length_of_last_quote(const uint8_t *start, const uint8_t *end)
{
    return end - start >= 3 && end[-3] == 0xE2 && end[-2] == 0x80 && end[-1] >= 0x9C ? 3 : 1;
}

void pgn_split_tag(lx_scanner *scanner, pgn_lexeme *tag)
{
    const uint8_t *end = lx_trim_blanks(scanner->token, scanner->cursor);
    const uint8_t *at = tag->name = lx_skip_blanks(scanner->token + 1, scanner->limit);
    pgn_lexeme name = {0};
    tag->form = (pgn_tag_form)tag->value;
    /* Only before a value in quotes may a name have blanks. */
    lx_scanner bare = pgn_lexer_over(at, lx_find(at, LX_MAX(at, end), '"', '"', '"', '"'));
    tag->value = lex_tag_name(tag->form == PGN_UNQUOTED_TAG ? &bare : scanner, &at, &name);
    tag->name_end = at;
    if (tag->form == PGN_UNFINISHED_TAG)
        scanner->cursor = lx_trim_blanks(at, find_tag_start(scanner, at, scanner->cursor));
    if (tag->form == PGN_NO_TAG || tag->form == PGN_UNFINISHED_TAG)
        return;
    scanner->cursor = end;
    tag->text = lx_skip_blanks(at, end);
    tag->text_end = end - 1;
    if (tag->form == PGN_UNQUOTED_TAG) {
        tag->text_end = lx_trim_blanks(tag->text, tag->text_end);
        tag->text_end -= tag->text_end > tag->text && tag->text_end[-1] == '"';
    } else {
        tag->text += *tag->text == 0xE2 ? 3 : 1;
    }
    if (tag->form == PGN_WHOLE_TAG) {
        tag->text_end = lx_trim_blanks(tag->text, tag->text_end);
        tag->text_end -= length_of_last_quote(tag->text, tag->text_end);
        tag->quirk = *tag->text_end == '"' ? tag->quirk : PGN_QUIRK_CURLY;
    }
    if (name.quirk && (!tag->quirk || tag->quirk == PGN_QUIRK_UNESCAPED))
        tag->quirk = name.quirk;
    if (tag->quirk || memchr(tag->text, '\\', (size_t)(tag->text_end - tag->text)))
        tag->value |= PGN_ESCAPED;
}

bool pgn_lex_plain_tag(lx_scanner *scanner, pgn_lexeme *tag)
{
    const uint8_t *bracket = scanner->cursor, *const limit = scanner->limit;
    while (bracket < limit && lx_is_line_end(*bracket))
        bracket++;
    if (bracket == limit || *bracket != '[')
        return false;
    const uint8_t *at = tag->name = bracket + 1;
    tag->quirk = PGN_PLAIN;
    tag->value = lex_tag_name(scanner, &at, tag);
    if (tag->quirk || at == tag->name || limit - at < 2 || at[0] != ' ' || at[1] != '"')
        return false;
    const uint8_t *end = lx_find(at + 2, limit, '"', '\\', '\n', '\r');
    if (limit - end < 2 || end[0] != '"' || end[1] != ']' || memchr(at, 0, (size_t)(end - at)))
        return false;
    *tag = (pgn_lexeme){PGN_T_TAG, tag->value, PGN_PLAIN, PGN_WHOLE_TAG, tag->name, at, at + 2, end, PGN_T_TAG};
    scanner->token = bracket;
    scanner->cursor = end + 2;
    return true;
}
