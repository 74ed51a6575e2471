/* Turns the lexemes of grammar/pgn/ into tokens and leaves, and warns of odd spellings. */
#include "notations/pgn/scanner.h"

#include "notations/pgn/codes.h"
#include "notations/pgn/letters.h"
#include "notations/pgn/vector/runs.h"

#define REPORT_LEXEME(scanner, code, ...)                                                            \
    lx_report_span((scanner)->base.record, code, lx_offset(&(scanner)->base, (scanner)->base.token), \
                   lx_offset(&(scanner)->base, (scanner)->base.cursor), __VA_ARGS__)

static const char *quote_lexeme(pgn_scanner *scanner)
{
    lx_scanner *base = &scanner->base;
    return lx_quote(base->record, lx_offset(base, base->token), lx_offset(base, base->cursor));
}

static void pass_over_lexeme(const lx_scanner *base)
{
    lx_pass_over(base->record, lx_offset(base, base->token), lx_offset(base, base->cursor));
}

LX_INLINE int give_token(pgn_scanner *scanner, lx_phrase *phrase, int token)
{
    return lx_token(&scanner->base, scanner->base.cursor, phrase, token);
}

LX_INLINE int give_leaf(pgn_scanner *scanner, lx_phrase *phrase, int token, uint32_t kind, uint32_t value)
{
    return lx_leaf_token(&scanner->base, scanner->base.cursor, phrase, token, kind, value);
}

LX_INLINE void tolerate(pgn_scanner *scanner, const pgn_lexeme *lexeme)
{
    if (LX_UNLIKELY(!pgn_is_plain(scanner, lexeme)))
        pgn_warn_of_quirk(scanner, lexeme);
}

/* A run stops at what it cannot read, so it is no use trying twice in a row, or among odd moves. A trace
 * shows each token by itself. */
LX_INLINE bool try_move_run(pgn_scanner *scanner, lx_phrase *phrase)
{
    enum { MOST_ODD_MOVES = 3 };
    const pgn_facts *facts = scanner->facts;
    bool may_run = scanner->section == PGN_AMONG_MOVES && !scanner->after_run &&
                   scanner->odd_moves <= MOST_ODD_MOVES && !facts->marker &&
                   (scanner->outline->ply || facts->first_number);
    if (may_run && PGN_USES_VECTORS(scanner))
        return scanner->after_run = pgn_scan_move_run(scanner, phrase);
    return scanner->after_run = may_run && !facts->letters && !scanner->base.record->trace &&
                                pgn_lex_move_run(scanner, phrase);
}

/* A run stands for a capture if "e.p." could follow its last move. */
static int token_of_run(const ludex_record *record, const lx_phrase *run, int if_only_glyphs)
{
    const lx_node *last = lx_at(record, run->last);
    while (last->kind == PGN_GLYPH)
        if (last-- == lx_at(record, run->first))
            return if_only_glyphs;
    return last->kind == PGN_MOVE && last->value & (CHESS_CAPTURE | CHESS_ANY_FROM_FILE) ? PGN_T_CAPTURE
                                                                                         : PGN_T_MOVE_RUN;
}

/* The lexeme in hand belongs to what follows. */
static int end_game(pgn_scanner *scanner, lx_phrase *phrase)
{
    lx_scanner *base = &scanner->base;
    uint32_t end = scanner->facts->end = lx_offset(base, lx_trim_blanks(base->record->text, base->token));
    scanner->section = PGN_GAME_OVER;
    scanner->next_game = base->cursor = base->token;
    *phrase = (lx_phrase){end, end, 0, 0};
    /* Text without a game is for the caller to report. */
    return scanner->begun ? LX_END_TOKEN : LX_STOP;
}

static int give_comment(pgn_scanner *scanner, const pgn_lexeme *lexeme, lx_phrase *phrase)
{
    lx_scanner *base = &scanner->base;
    uint32_t start = lx_offset(base, base->token);
    if (lexeme->type == PGN_UNCLOSED_COMMENT) {
        lx_report_span(base->record, &pgn_unclosed_comment, start, start + 1, "this comment is never closed");
        lx_hint(base->record, "end it with }");
        /* The tag that gave it away starts the next game, even if none had begun. */
        scanner->begun = true;
        scanner->section = PGN_AMONG_MOVES;
        return LX_STOP;
    }
    if (!pgn_inspect_comment(scanner)) {
        scanner->begun = true;
        scanner->section = scanner->section == PGN_BEFORE_GAME ? PGN_AMONG_MOVES : scanner->section;
        return LX_STOP;
    }
    if (lexeme->type == PGN_T_ESCAPE) {
        pass_over_lexeme(base);
        return give_token(scanner, phrase, lexeme->token);
    }
    scanner->pending_token = lexeme->type == PGN_T_BRACED ? PGN_T_BRACED : 0;
    return give_leaf(scanner, phrase, scanner->pending_token ? PGN_T_BRACE : PGN_T_LINE_COMMENT, PGN_COMMENT,
                     0);
}

/* Makes the two leaves of a tag. There must be room for them. */
LX_INLINE void add_tag(pgn_scanner *scanner, const pgn_lexeme *tag, uint32_t id, lx_phrase *name)
{
    lx_scanner *base = &scanner->base;
    *name =
        lx_leaf(base->record, PGN_TAG_NAME, lx_offset(base, tag->name), lx_offset(base, tag->name_end), id);
    lx_phrase value = lx_leaf(base->record, PGN_TAG_VALUE, lx_offset(base, tag->text),
                              lx_offset(base, tag->text_end), tag->value);
    name->start = lx_offset(base, base->token);
    value.end = lx_offset(base, base->cursor);
    scanner->facts->tags[id] = name->first;
    scanner->facts->tags_present |= (UINT32_C(1) << id) & ~UINT32_C(1);
    if (!scanner->facts->tag_count++ && !scanner->first_tag)
        scanner->first_tag = name->first;
    *name = lx_join(base->record, *name, value);
}

static LX_COLD int refuse_tag(pgn_scanner *scanner, const pgn_lexeme *tag)
{
    pgn_drop_tag(scanner, tag);
    scanner->after_bad_tag = true;
    if (pgn_report_zeros(scanner))
        return LX_STOP;
    REPORT_LEXEME(scanner, &pgn_unfinished_tag, "the tag %s is unfinished", quote_lexeme(scanner));
    lx_hint(scanner->base.record, "a tag reads [Name \"value\"]");
    return LX_STOP;
}

static int give_tag(pgn_scanner *scanner, const pgn_lexeme *tag, lx_phrase *phrase)
{
    ludex_record *record = scanner->base.record;
    pgn_facts *facts = scanner->facts;
    if (tag->form == PGN_UNFINISHED_TAG || tag->form == PGN_NO_TAG)
        return refuse_tag(scanner, tag);
    uint32_t id = tag->value % PGN_TAG_ID_LIMIT;
    ludex_text name = lx_text_between(tag->name, tag->name_end);
    const ludex_allocator in_record = lx_record_allocator(record);
    size_t *other = id ? NULL : lx_map_number(&scanner->other_names, &in_record, name);
    if (LX_UNLIKELY((!id && !other) || !lx_tree_reserve(record, 2)))
        return give_token(scanner, phrase, LX_STOP);
    size_t earlier = other ? *other : facts->tags_present >> id & 1 ? facts->tags[id] : 0;
    if (LX_UNLIKELY(earlier || scanner->after_bad_tag) && pgn_tag_starts_game(scanner, tag, earlier))
        return end_game(scanner, phrase);
    scanner->after_bad_tag = false;
    if (LX_UNLIKELY(earlier)) {
        record->nodes[earlier].value |= PGN_REPLACED;
        facts->tag_count--;
        scanner->outline->has_unique_tags = false;
        lx_warn_of_repeated_tag(record, lx_offset(&scanner->base, scanner->base.token),
                                lx_offset(&scanner->base, scanner->base.cursor),
                                lx_text(record, (ludex_node)earlier));
    }
    /* An odd tag may have blanks in its name, and without them that of another. */
    scanner->outline->has_unique_tags &= !tag->quirk;
    tolerate(scanner, tag);
    add_tag(scanner, tag, id, phrase);
    if (other)
        *other = phrase->first;
    if (PGN_USES_VECTORS(scanner))
        pgn_extend_tag_run(scanner, phrase);
    return tag->token;
}

/* The FEN of a UCI command becomes the game's one tag. */
static int give_position(pgn_scanner *scanner, lx_phrase *phrase)
{
    lx_scanner *base = &scanner->base;
    const uint8_t *start = base->token, *name_end = lx_trim_blanks(start, base->cursor);
    pgn_lexeme field, fen = {.value = PGN_FEN, .name = name_end - strlen("fen"), .name_end = name_end};
    fen.text = fen.text_end = base->cursor;
    for (pgn_lex_in(base, PGN_IN_FEN, &field); field.type == PGN_T_FIELD;
         pgn_lex_in(base, PGN_IN_FEN, &field))
        fen.text_end = base->cursor;
    base->token = start;
    if (!lx_tree_reserve(base->record, 2))
        return LX_STOP;
    add_tag(scanner, &fen, PGN_FEN, phrase);
    scanner->pending_token = PGN_T_FEN_END;
    return PGN_T_POSITION;
}

static int give_result(pgn_scanner *scanner, pgn_result marker, lx_phrase *phrase)
{
    if (scanner->base.depth) {
        REPORT_LEXEME(scanner, &pgn_result_in_variation, "a result within a variation is passed over");
        pass_over_lexeme(&scanner->base);
        return give_token(scanner, phrase, PGN_T_RESULT);
    }
    scanner->facts->marker = marker;
    if (!scanner->bare)
        scanner->section = PGN_AFTER_RESULT;
    return give_leaf(scanner, phrase, PGN_T_RESULT, PGN_RESULT, marker);
}

bool pgn_grow_numbers(pgn_scanner *scanner)
{
    ludex_record *record = scanner->base.record;
    if (scanner->number_capacity == record->node_capacity)
        return true;
    lx_number *numbers = lx_take(record, record->node_capacity, sizeof *numbers);
    if (!numbers)
        return false;
    if (scanner->number_capacity)
        memcpy(numbers, scanner->outline->numbers,
               LX_MIN(scanner->number_capacity, record->node_count) * sizeof *numbers);
    scanner->outline->numbers = numbers;
    scanner->number_capacity = record->node_capacity;
    return true;
}

static int give_move(pgn_scanner *scanner, const pgn_lexeme *lexeme, lx_phrase *phrase)
{
    if (LX_UNLIKELY(lexeme->value & PGN_ZEROS) && !scanner->base.depth &&
        pgn_tagged_result(scanner->base.record) == PGN_DOUBLE_FORFEIT && pgn_only_comments_follow(scanner)) {
        REPORT_LEXEME(scanner, &pgn_double_forfeit,
                      "0-0 is read as a double forfeit, as the Result tag says");
        return give_result(scanner, PGN_DOUBLE_FORFEIT, phrase);
    }
    tolerate(scanner, lexeme);
    scanner->odd_moves += !pgn_is_plain(scanner, lexeme);
    scanner->outline->ply += !scanner->base.depth;
    give_leaf(scanner, phrase, PGN_T_MOVE, PGN_MOVE, lexeme->value & CHESS_WRITTEN_BITS);
    if (!scanner->facts->syntax_only && phrase->first && pgn_grow_numbers(scanner))
        scanner->outline->numbers[phrase->first] = scanner->number;
    scanner->number.value = 0;
    return lexeme->token;
}

static int give_number(pgn_scanner *scanner, const pgn_lexeme *lexeme, lx_phrase *phrase)
{
    pgn_facts *facts = scanner->facts;
    uint32_t value = lexeme->value & ~PGN_OPENS_GAME;
    if (!scanner->outline->ply && !facts->first_number)
        facts->first_number = value;
    scanner->number =
        pgn_join_numbers(scanner->number, (lx_number){lx_offset(&scanner->base, scanner->base.token), value});
    /* Bare digits may be out of place, which only the grammar can tell. */
    scanner->after_run = lexeme->token == PGN_T_DIGITS;
    if (try_move_run(scanner, phrase))
        return token_of_run(scanner->base.record, phrase, PGN_T_MOVE_RUN);
    scanner->after_run = lexeme->token != PGN_T_DIGITS;
    return give_token(scanner, phrase, lexeme->token);
}

static int give_markup(pgn_scanner *scanner, const pgn_lexeme *lexeme, lx_phrase *phrase)
{
    pgn_warn_of_quirk(scanner, &(pgn_lexeme){.quirk = PGN_QUIRK_MARKUP});
    scanner->in_italics = lexeme->type == PGN_T_MARKUP && lexeme->value == PGN_OPENS_ITALICS;
    if (lexeme->type != PGN_T_FENCE)
        return give_token(scanner, phrase, PGN_T_MARKUP);
    if (!scanner->bare && !scanner->base.depth && !pgn_is_between_games(scanner))
        scanner->section = PGN_AFTER_RESULT;
    return give_token(scanner, phrase, PGN_T_FENCE);
}

static int give_movetext(pgn_scanner *scanner, const pgn_lexeme *lexeme, lx_phrase *phrase)
{
    lx_scanner *base = &scanner->base;
    int token = lexeme->type;
    if (LX_UNLIKELY(lexeme->quirk == PGN_QUIRK_MARKUP))
        return give_markup(scanner, lexeme, phrase);
    if (token == PGN_T_MOVE)
        return give_move(scanner, lexeme, phrase);
    if (LX_UNLIKELY(scanner->in_italics) && *base->token == '*' &&
        lx_trim_blanks(base->record->text, base->token) == base->token)
        return give_markup(scanner, lexeme, phrase);
    if (token < 0 || token == PGN_T_TAG)
        return give_token(scanner, phrase,
                          token == PGN_ZEROED && pgn_report_zeros(scanner) ? LX_STOP : LX_BAD_TOKEN);
    tolerate(scanner, lexeme);
    switch (token) {
    case PGN_T_NUMBER: return give_number(scanner, lexeme, phrase);
    case PGN_T_RESULT: return give_result(scanner, (pgn_result)lexeme->value, phrase);
    case PGN_T_GLYPH: return give_leaf(scanner, phrase, lexeme->token, PGN_GLYPH, lexeme->value);
    case PGN_T_OPEN:
        if (!base->depth)
            scanner->outermost_open = lx_offset(base, base->token);
        if (!lx_nest(base, base->cursor))
            return LX_STOP;
        scanner->outline->has_variations = true;
        break;
    case PGN_T_CLOSE: base->depth -= base->depth > 0; break;
    default: return give_token(scanner, phrase, token);
    }
    /* A number says nothing of a move in another line of play. */
    scanner->number.value = 0;
    return give_token(scanner, phrase, token);
}

/* The lexeme in hand is read again, as the first of the moves. */
static int begin_play(pgn_scanner *scanner, lx_phrase *phrase, int token)
{
    scanner->section = PGN_AMONG_MOVES;
    return lx_token(&scanner->base, scanner->base.token, phrase, token);
}

static int begin_game(pgn_scanner *scanner, pgn_lexeme *lexeme, lx_phrase *phrase)
{
    lx_scanner *base = &scanner->base;
    ludex_record *record = base->record;
    scanner->begun = true;
    scanner->section = lexeme->type == PGN_T_TAG ? PGN_AMONG_TAGS : PGN_AMONG_MOVES;
    record->anchor = lx_offset(base, base->token);
    if (lexeme->type == PGN_T_TAG)
        return give_tag(scanner, lexeme, phrase);
    base->cursor = base->token;
    pgn_lex(base, lexeme);
    if (lexeme->type != PGN_T_NUMBER || (lexeme->value & LX_NUMBER_BITS) == 1 ||
        lx_is_set(record, &pgn_position_option))
        return begin_play(scanner, phrase, PGN_T_FIRST_PLAY);
    REPORT_LEXEME(scanner, &pgn_headless_game,
                  "a game without tags starts at move %u, so its beginning is lost",
                  (unsigned)(lexeme->value & LX_NUMBER_BITS));
    lx_hint(record, "look above for a result, or a }, that came too early");
    return LX_STOP;
}

/* Whether the lexeme in hand runs into the size limit, or into damaged input. On a slow pipe, a comment that
 * might follow the result is not waited for either. */
static bool is_out_of_reach(const pgn_scanner *scanner, const pgn_lexeme *lexeme)
{
    const lx_scanner *base = &scanner->base;
    /* With more in view, a lexeme may turn out shorter. */
    bool settled = !base->reached_limit || lx_is_final(scanner->window);
    return (scanner->window->paused && lexeme->type == LX_END_TOKEN && lx_is_line_end(base->limit[-1])) ||
           (base->reached_limit && scanner->window->edge == LX_EDGE_BLOCKED) ||
           (settled && lx_offset(base, base->cursor) > lx_max_record_size(base->record));
}

void pgn_lex_in_section(pgn_scanner *scanner, pgn_lexeme *lexeme)
{
    static const uint8_t states[] = {[PGN_BEFORE_MOVETEXT] = PGN_IN_MOVETEXT,
                                     [PGN_BEFORE_GAME] = PGN_IN_BETWEEN,
                                     [PGN_AMONG_TAGS] = PGN_IN_TAGS,
                                     [PGN_AMONG_MOVES] = PGN_IN_MOVES,
                                     [PGN_AFTER_RESULT] = PGN_IN_BETWEEN};
    lx_scanner *base = &scanner->base;
    if (scanner->bare || scanner->section == PGN_AMONG_MOVES || !pgn_lex_plain_tag(base, lexeme))
        pgn_lex_in(base, states[scanner->section], lexeme);
    if (LX_UNLIKELY(scanner->facts->letters))
        pgn_lex_in_letters(base, scanner->facts->letters, lexeme);
}

static int give_lexeme(pgn_scanner *scanner, const pgn_lexeme *lexeme, lx_phrase *phrase)
{
    lx_scanner *base = &scanner->base;
    if (scanner->section == PGN_BEFORE_MOVETEXT)
        scanner->section = PGN_AMONG_MOVES;
    switch (lexeme->type) {
    case PGN_T_BARE: return give_token(scanner, phrase, PGN_T_BARE);
    case PGN_T_POSITION: return give_position(scanner, phrase);
    case PGN_T_ESCAPE:
    case PGN_T_BRACED:
    case PGN_T_LINE_COMMENT:
    case PGN_UNCLOSED_COMMENT: return give_comment(scanner, lexeme, phrase);
    case PGN_T_PROSE:
        REPORT_LEXEME(scanner, &pgn_skipped_text, "%s is not part of a game, and is skipped",
                      quote_lexeme(scanner));
        pass_over_lexeme(base);
        scanner->pending_token = PGN_T_PROSE_END;
        return give_token(scanner, phrase, PGN_T_PROSE);
    case LX_END_TOKEN:
        if (!scanner->facts->truncated || !base->depth)
            return end_game(scanner, phrase);
        base->depth--;
        return give_token(scanner, phrase, PGN_T_CLOSE);
    default: return give_movetext(scanner, lexeme, phrase);
    }
}

int pgn_give_token(lx_scanner *base, lx_phrase *phrase)
{
    pgn_scanner *scanner = (pgn_scanner *)base;
    if (scanner->pending_token) {
        int token = scanner->pending_token;
        scanner->pending_token = 0;
        *phrase = LX_NOTHING;
        return token;
    }
    if (try_move_run(scanner, phrase))
        return token_of_run(base->record, phrase, PGN_T_GLYPH);

    pgn_lexeme lexeme;
    bool whole_so_far = !base->reached_limit && !scanner->facts->truncated;
    if (PGN_USES_VECTORS(scanner) && !scanner->bare && scanner->section != PGN_AMONG_MOVES)
        pgn_lex_likely_tag(scanner, &lexeme);
    else
        pgn_lex_in_section(scanner, &lexeme);
    if (lexeme.type == PGN_T_TAG && scanner->section == PGN_AMONG_TAGS)
        return give_tag(scanner, &lexeme, phrase);
    if (lexeme.type == PGN_T_PLAY)
        return begin_play(scanner, phrase, PGN_T_PLAY);
    /* Within a game, of these only a number after moves can start another. */
    if (lexeme.type == PGN_T_MOVE || lexeme.type == PGN_T_RESULT ||
        (lexeme.type == PGN_T_NUMBER && !scanner->outline->ply))
        return give_movetext(scanner, &lexeme, phrase);
    bool starts_game = pgn_starts_game(scanner, &lexeme);
    if (!starts_game)
        pgn_finish_lexeme(scanner, &lexeme);
    /* What cannot be read after a finished game is the next record's fault. */
    bool finished =
        scanner->section == PGN_AFTER_RESULT || (scanner->begun && starts_game && lexeme.type == PGN_T_TAG);
    if (finished && whole_so_far && is_out_of_reach(scanner, &lexeme)) {
        base->reached_limit = false;
        return end_game(scanner, phrase);
    }
    if (starts_game)
        return scanner->begun ? end_game(scanner, phrase) : begin_game(scanner, &lexeme, phrase);
    return give_lexeme(scanner, &lexeme, phrase);
}
