/* Where comments, prose and games end. The rules look at text only, never at legality, so every command sees
 * the same games. The manual's page on PGN numbers them B1 to B6. */

#include "notations/pgn/letters.h"

/* The line ends in the white space before `at`: 1 if it is first on its line, 2 after an empty line. */
static unsigned line_ends_before(const pgn_scanner *scanner, const uint8_t *at)
{
    const uint8_t *text = scanner->base.record->text;
    return at == text ? 1 : (unsigned)LX_MIN(lx_count_line_ends(lx_trim_blanks(text, at), at, false), 2);
}

static bool is_in_column_one(const pgn_scanner *scanner, const uint8_t *at)
{
    const uint8_t *text = scanner->base.record->text;
    if (at - text >= 3 && memcmp(at - 3, "\xEF\xBB\xBF", 3) == 0)
        at -= 3;
    return at == text ? scanner->window->at_line_start : lx_is_line_end(at[-1]);
}

/* Reads a lexeme with a copy of the scanner, and lets the real one know if the copy met the limit. */
static pgn_lexeme look_ahead(lx_scanner *scanner, lx_scanner *ahead, unsigned state)
{
    pgn_lexeme lexeme;
    pgn_lex_in(ahead, state, &lexeme);
    scanner->reached_limit |= ahead->reached_limit;
    return lexeme;
}

/* ---- Comments and prose ---- */

bool pgn_is_tag_line(lx_scanner *scanner, const uint8_t *line)
{
    const uint8_t *cursor = line, *const limit = scanner->limit, *marker = cursor;
    /*!local:re2c
        blank* "[" blank* letter (alnum | "_")* blank* "\"" [^\r\n]* "\"" blank* "]" blank*
                { return cursor == limit || lx_is_line_end(*cursor); }
        *       { return false; }
        $       { return false; }
    */
}

const uint8_t *pgn_next_brace(lx_scanner *scanner, const uint8_t *from)
{
    bool clipped = scanner->limit - from < LX_CUT_AHEAD;
    const uint8_t *reach = clipped ? scanner->limit : from + LX_CUT_AHEAD;
    const uint8_t *brace = lx_find(from, reach, '{', '}', '{', '}');
    scanner->reached_limit |= clipped && brace == reach;
    return brace < reach ? brace : NULL;
}

static bool holds_second_game(lx_scanner *scanner, const uint8_t *tag, const uint8_t *end)
{
    for (const uint8_t *at = tag; (at = lx_find_line_end(at, end)) < end;)
        if (pgn_is_tag_line(scanner, ++at) && lx_trim_blanks(tag, at) > tag && lx_trim_blanks(tag, at)[-1] != ']')
            return true;
    return false;
}

/* B6. A tag within a comment is quoted text if the next brace is the comment's "}", with no second game before it.
 * Otherwise the comment was never closed, and the tag starts the next game. Returns that tag, the limit, or NULL. */
static const uint8_t *find_end_of_unclosed(lx_scanner *scanner)
{
    const uint8_t *cursor = scanner->cursor, *const limit = scanner->limit, *marker = cursor, *tag;
    for (;;) {
        tag = cursor = lx_find(cursor, limit, '}', '[', '\r', '\n');
        /*!local:re2c
            "}"        { return NULL; }
            tag_start  { break; }
            [\r\n]     { if (pgn_is_tag_line(scanner, tag = cursor)) break; continue; }
            *          { continue; }
            $          { return limit; }
        */
    }
    const uint8_t *brace = pgn_next_brace(scanner, tag);
    return brace && *brace == '}' && !holds_second_game(scanner, tag, brace) ? NULL : tag;
}

static LX_NOINLINE void finish_comment(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    const uint8_t *brace = scanner->token, *end = find_end_of_unclosed(scanner);
    if (end) {
        lexeme->type = PGN_UNCLOSED_COMMENT;
        scanner->cursor = end;
        return;
    }
    pgn_lex_in(scanner, PGN_IN_COMMENT, lexeme);
    scanner->token = brace;
}

/* A tag whose value is still open at the limit, so that any text after it could finish it. */
static bool is_open_tag(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker = cursor;
    /*!local:re2c
        open_tag "\\"? { return cursor == limit; }
        *              { return false; }
        $              { return false; }
    */
}

bool pgn_breaks_braces(ludex_text comment)
{
    const uint8_t *tag = (const uint8_t *)comment.data, *end = tag + comment.length;
    if (!comment.length || !memchr(tag, '"', comment.length))
        return false;
    lx_scanner lexer = pgn_lexer_over(tag, end);
    while (tag < end && !is_tag_start(&lexer, tag) && !is_open_tag(&lexer, tag))
        tag++;
    return tag < end && (end - tag >= LX_CUT_AHEAD || memchr(tag, '{', (size_t)(end - tag)));
}

/* A ";" comment or a "%" line runs to the end of its line. But if it ends in a tag, and a tag line follows,
 * the file was cut there; unless the tag is all that it holds, and no movetext has begun. */
static LX_NOINLINE void finish_line_comment(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base;
    const uint8_t *text = base->token + 1;
    const uint8_t *tag = find_tag_start(base, text, base->cursor);
    if (tag == base->cursor || scanner->bare ||
        (tag == lx_skip_blanks(text, tag) && scanner->section != PGN_AMONG_MOVES))
        return;
    lx_scanner ahead = pgn_lexer_over(tag, base->limit);
    if (look_ahead(base, &ahead, PGN_IN_MOVES).form == PGN_WHOLE_TAG && ahead.cursor == base->cursor &&
        look_ahead(base, &ahead, PGN_IN_MOVES).form == PGN_WHOLE_TAG && line_ends_before(scanner, ahead.token) == 1)
        base->cursor = lx_trim_blanks(text, tag);
}

bool pgn_lex_past_comments(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    for (;;) {
        pgn_lex(scanner, lexeme);
        if (lexeme->type == PGN_T_BRACE)
            finish_comment(scanner, lexeme);
        else if (lexeme->type != PGN_T_LINE_COMMENT && lexeme->type != PGN_T_ESCAPE && lexeme->quirk != PGN_QUIRK_MARKUP)
            return lexeme->type != LX_END_TOKEN;
    }
}

/* All its words are handed over as one token. */
static LX_NOINLINE void finish_prose(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    const uint8_t *start = scanner->token;
    scanner->cursor = start + 1;
    do
        pgn_lex_in(scanner, PGN_IN_PROSE, lexeme);
    while (lexeme->type == PGN_T_WORDS);
    scanner->cursor = lx_trim_blanks(start + 1, scanner->token);
    scanner->token = start;
    lexeme->type = PGN_T_PROSE;
}

void pgn_finish_lexeme(pgn_scanner *scanner, pgn_lexeme *lexeme)
{
    if (lexeme->type == PGN_T_BRACE)
        finish_comment(&scanner->base, lexeme);
    else if (lexeme->type == PGN_T_LINE_COMMENT || (lexeme->type == PGN_T_ESCAPE && is_in_column_one(scanner, scanner->base.token)))
        finish_line_comment(scanner);
    else if (pgn_is_between_games(scanner) && lexeme->type != LX_END_TOKEN && lexeme->quirk != PGN_QUIRK_MARKUP)
        finish_prose(&scanner->base, lexeme);
}

/* ---- The start of a game ---- */

/* A damaged tag starts a game if it is first on its line, and would do so between games. */
static LX_NOINLINE bool damaged_tag_starts_game(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base, ahead = pgn_lexer_over(base->token, base->limit);
    return line_ends_before(scanner, base->token) && look_ahead(base, &ahead, PGN_IN_BETWEEN).type == PGN_T_TAG;
}

/* With the option `letters`, the word that made it prose may be a move. */
static bool starts_play(pgn_scanner *scanner, const lx_scanner *lexer, const pgn_lexeme *lexeme)
{
    if (lexeme->type != PGN_T_PROSE || !scanner->facts->letters)
        return lexeme->type == PGN_T_FIRST_PLAY;
    lx_scanner ahead = pgn_lexer_over(lexer->token + lexeme->value, lexer->limit);
    pgn_lexeme word = look_ahead(&scanner->base, &ahead, PGN_IN_MOVES);
    pgn_lex_in_letters(&ahead, scanner->facts->letters, &word);
    scanner->base.reached_limit |= ahead.reached_limit;
    return word.type == PGN_T_MOVE && !(word.value & CHESS_PASS);
}

/* A comment on a line of its own after a result is no part of that game if it is damaged, or if an empty line
 * comes before it and another game's moves follow at once. */
static LX_NOINLINE bool comment_starts_game(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base, ahead = *base;
    unsigned line_ends = line_ends_before(scanner, base->token);
    pgn_lexeme next;
    if (!line_ends)
        return false;
    finish_comment(&ahead, &next);
    bool starts = next.type == PGN_UNCLOSED_COMMENT || memchr(base->token, 0, (size_t)(ahead.cursor - base->token));
    if (!starts && line_ends == 2) {
        next = look_ahead(base, &ahead, PGN_IN_BETWEEN);
        starts = line_ends_before(scanner, ahead.token) < 2 && starts_play(scanner, &ahead, &next);
    }
    base->reached_limit |= ahead.reached_limit;
    return starts;
}

static bool is_move_one(const pgn_lexeme *lexeme)
{
    return lexeme->type == PGN_T_NUMBER && lexeme->value & PGN_OPENS_GAME;
}

/* What ended the game before, by B3 or B5, starts this one. */
static LX_NOINLINE bool ended_game_before(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    lx_scanner ahead = pgn_lexer_over(scanner->token, scanner->limit);
    pgn_lexeme first = look_ahead(scanner, &ahead, PGN_IN_MOVES);
    const uint8_t *cursor = scanner->token, *const limit = scanner->limit, *marker = cursor;
    /*!local:re2c
        unquoted_tag / [\r\n] {
            scanner->cursor = cursor;
            *lexeme = (pgn_lexeme){PGN_T_TAG, PGN_UNQUOTED_TAG, PGN_QUIRK_TAG_FORM, .token = PGN_T_FIRST_TAG};
            pgn_split_tag(scanner, lexeme);
            return true;
        }
        * { return is_move_one(&first); }
        $ { return false; }
    */
}

bool pgn_starts_game(pgn_scanner *scanner, pgn_lexeme *lexeme)
{
    lx_scanner *base = &scanner->base;
    if (scanner->bare || lexeme->type == LX_END_TOKEN)
        return false;
    /* B2. A tag after any movetext or result, even in mid-line, or before any game. */
    if (lexeme->form == PGN_WHOLE_TAG || (lexeme->type == PGN_T_TAG && damaged_tag_starts_game(scanner)))
        return true;
    /* B5. "1." first on its line after two moves; if the game has tags, after an empty line too. */
    if (!pgn_is_between_games(scanner))
        return is_move_one(lexeme) && scanner->outline->ply >= 2 && !base->depth &&
               line_ends_before(scanner, base->token) >= (scanner->facts->tag_count ? 2U : 1U);
    if (!scanner->window->first && base->token == base->record->text && ended_game_before(base, lexeme))
        return true;
    /* A block of zeros may have been any number of games. */
    if (lexeme->type == PGN_ZEROED)
        return true;
    if (lexeme->type == PGN_T_BRACE)
        return scanner->section == PGN_AFTER_RESULT && comment_starts_game(scanner);
    /* B1 and B4. After a result, or before any game, a move. */
    return starts_play(scanner, base, lexeme);
}

/* Whether the tag in hand and the one after it have the names of the game's first two. */
static bool repeats_first_tags(pgn_scanner *scanner, const pgn_lexeme *tag)
{
    const ludex_record *record = scanner->base.record;
    /* A tag is two nodes, and these are the game's first. */
    ludex_node first = scanner->first_tag, second = first + 2;
    if (scanner->facts->tag_count < 2 || !lx_text_equal(lx_text(record, first), lx_text_between(tag->name, tag->name_end)))
        return false;
    lx_scanner ahead = scanner->base;
    pgn_lexeme next = look_ahead(&scanner->base, &ahead, PGN_IN_MOVES);
    return next.form == PGN_WHOLE_TAG && lx_text_equal(lx_text(record, second), lx_text_between(next.name, next.name_end));
}

/* B3. Among tags: one that cuts another short; Event after an unfinished tag; and a name that the game already
 * has, if it is Event, follows an empty line, or starts the game's tags over again. */
bool pgn_tag_starts_game(pgn_scanner *scanner, const pgn_lexeme *tag, bool repeated)
{
    bool is_event = tag->value % PGN_TAG_ID_LIMIT == PGN_EVENT;
    unsigned line_ends = line_ends_before(scanner, scanner->base.token);
    if (scanner->after_bad_tag &&
        (is_event || (line_ends != 1 && lx_trim_blanks(scanner->base.record->text, scanner->base.token)[-1] != ']')))
        return true;
    return repeated && (is_event || line_ends == 2 || repeats_first_tags(scanner, tag));
}

static const uint8_t *end_of_damaged_tag(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker = cursor;
    for (;;) {
        const uint8_t *end = cursor;
        /*!local:re2c
            [^[\r\n]+ | "["     { continue; }
            tag_start | [\r\n]  { return end; }
            $                   { return end; }
        */
    }
}

/* What is no tag is dropped to the end of its line, or to the next tag on it. */
void pgn_drop_tag(pgn_scanner *scanner, const pgn_lexeme *tag)
{
    lx_scanner *base = &scanner->base;
    const uint8_t *from = tag->form == PGN_NO_TAG ? base->token + 1 : lx_skip_blanks(tag->name_end, base->cursor);
    base->cursor = lx_trim_blanks(base->token + 1, end_of_damaged_tag(base, from));
    /* Threads may cut the file after a line that ends like a result, unless the line starts with "[". */
    if (strchr("012*", base->cursor[-1]) && (!line_ends_before(scanner, base->token) ||
                                             lx_find_line_end(base->token, base->cursor) < base->cursor))
        scanner->section = PGN_AMONG_MOVES;
}

bool pgn_only_comments_follow(pgn_scanner *scanner)
{
    lx_scanner ahead = scanner->base;
    pgn_lexeme next;
    pgn_lex_past_comments(&ahead, &next);
    scanner->base.reached_limit |= ahead.reached_limit;
    if (next.type == PGN_T_NUMBER)
        return is_move_one(&next) && line_ends_before(scanner, ahead.token) == 2;
    return next.type == LX_END_TOKEN || next.form != PGN_NO_TAG;
}
