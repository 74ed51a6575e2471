/* A game is a line. It goes on to the next line only where the two plainly belong together, so that a damaged
 * line costs no other. */
#include "notations/movetext/framing.h"

#include "notations/pgn/vector/runs.h"

/* What the lines of a game have said so far. */
typedef struct wrapping {
    bool numbered, in_comment, has_result, wrapped;
    bool opened; /* It starts with "1.", so it is no remnant of a damaged line. */
    size_t depth;
    uint32_t number;          /* The value of the main line's last move number. */
    size_t unnumbered_moves;  /* Those since the last number. */
    const uint8_t *closed_at; /* The "}" or ")" that was found by looking ahead, if any. */
} wrapping;

/* The lines in view. */
typedef struct line_view {
    const uint8_t *start, *end, *limit;
    const lx_window *window;
} line_view;

typedef enum answer { NO, YES, NEEDS_MORE } answer;

static void skip_open_comment(wrapping *state, lx_scanner *lexer)
{
    const uint8_t *brace = memchr(lexer->cursor, '}', (size_t)(lexer->limit - lexer->cursor));
    state->in_comment = !brace;
    lexer->cursor = brace ? brace + 1 : lexer->limit;
}

/* The line's next lexeme outside comments. False at its end. */
static bool read_lexeme(wrapping *state, lx_scanner *lexer, pgn_lexeme *lexeme)
{
    do {
        if (state->in_comment)
            skip_open_comment(state, lexer);
        pgn_lex(lexer, lexeme);
        state->in_comment |= lexeme->type == PGN_T_BRACE;
    } while (lexeme->type == PGN_T_BRACE);
    return lexeme->type != LX_END_TOKEN && lexeme->type != PGN_T_LINE_COMMENT;
}

static void take_line(wrapping *state, line_view line)
{
    /* A plain list of moves needs no lexing. */
    if (!state->wrapped && (*line.start < '0' || *line.start > '9') &&
        lx_find(line.start, line.end, '.', '{', '(', '(') == line.end)
        return;
    lx_scanner lexer = pgn_lexer_over(line.start, line.end);
    for (pgn_lexeme lexeme; read_lexeme(state, &lexer, &lexeme);) {
        if (lexeme.type == PGN_T_NUMBER) {
            /* Bare digits may be what damage has left of a move. */
            state->numbered |= lexer.cursor[-1] == '.' || lexer.token == line.start;
            state->opened |= !state->wrapped && lexer.token == line.start && lexeme.value & PGN_OPENS_GAME;
            state->number = state->depth ? state->number : lexeme.value;
            state->unnumbered_moves = 0;
        }
        state->unnumbered_moves += lexeme.type == PGN_T_MOVE;
        state->has_result |= lexeme.type == PGN_T_RESULT && !state->depth;
        state->depth += lexeme.type == PGN_T_OPEN;
        if (lexeme.type == PGN_T_CLOSE && state->depth) {
            state->depth--;
            state->unnumbered_moves = 1;
        }
    }
}

int movetext_read_command(lx_scanner *lexer)
{
    pgn_lexeme command;
    pgn_lex_in(lexer, PGN_IN_MOVETEXT, &command);
    if (command.type == PGN_T_ESCAPE)
        lexer->cursor = lexer->token;
    return lexer->cursor > lexer->token ? command.type : 0;
}

/* An empty line, a code fence, and a line that starts with "1." or as UCI's "position" never continue a game.
 */
static bool stands_apart(const uint8_t *start, const uint8_t *end)
{
    lx_scanner lexer = pgn_lexer_over(start, end);
    pgn_lexeme first;
    if (movetext_read_command(&lexer))
        return true;
    pgn_lex(&lexer, &first);
    return first.type == LX_END_TOKEN || first.type == PGN_T_FENCE ||
           (first.type == PGN_T_NUMBER && first.value & PGN_OPENS_GAME);
}

/* Goes on to the next line, if there is one that may continue a game. */
static answer advance(line_view *line)
{
    if (line->end == line->limit)
        return lx_is_final(line->window) ? NO : NEEDS_MORE;
    line->start =
        line->end + 1 + (line->end[0] == '\r' && line->end + 1 < line->limit && line->end[1] == '\n');
    line->end = lx_find_line_end(line->start, line->limit);
    bool whole = line->end < line->limit || lx_is_final(line->window);
    /* A long line is told by its start, and must not count towards this record's size. */
    bool known = whole || (line->window->edge == LX_EDGE_BLOCKED && line->limit - line->start > LX_CUT_AHEAD);
    if (known && stands_apart(line->start, line->end))
        return NO;
    return whole ? YES : NEEDS_MORE;
}

/* Whether the next of the two signs, from this line on, is the closing one. */
static answer closes_later(wrapping *state, line_view line, uint8_t opening, uint8_t closing)
{
    if (state->closed_at && state->closed_at >= line.start && *state->closed_at == closing)
        return YES;
    const uint8_t *first = line.start, *sign;
    while ((sign = lx_find(line.start, line.end, opening, closing, opening, closing)) == line.end) {
        /* Without a limit, each of many lines that open something could search the whole file. */
        answer more = state->numbered || line.end - first < LX_CUT_AHEAD ? advance(&line) : NO;
        if (more != YES)
            return more;
    }
    state->closed_at = sign;
    return *sign == closing ? YES : NO;
}

/* Numbered moves come in pairs, and a game's second line takes up the numbers where the first left off. */
static bool continues_numbering(wrapping state, line_view line)
{
    lx_scanner lexer = pgn_lexer_over(line.start, line.end);
    pgn_lexeme lexeme;
    size_t moves = 0;
    bool damaged = false;
    while (read_lexeme(&state, &lexer, &lexeme) && lexeme.type != PGN_T_NUMBER && lexeme.type != PGN_T_OPEN &&
           lexeme.type != PGN_T_CLOSE) {
        moves += lexeme.type == PGN_T_MOVE;
        damaged |= lexeme.type < 0 || (lexeme.type == PGN_T_DOTS && lexer.cursor - lexer.token == 1);
    }
    /* A game may also give up numbering its moves. */
    bool unnumbered = state.opened && lexeme.type == LX_END_TOKEN;
    if ((moves && state.unnumbered_moves + moves > 2 && !unnumbered) ||
        (damaged && !state.wrapped && lexeme.type != PGN_T_NUMBER))
        return false;
    if (lexeme.type != PGN_T_NUMBER || state.depth)
        return true;
    uint32_t step = (lexeme.value & LX_NUMBER_BITS) - (state.number & LX_NUMBER_BITS);
    return !(lexeme.value & PGN_OPENS_GAME) &&
           (state.wrapped || step == !(lexeme.value & LX_FOR_SECOND_SIDE));
}

static answer runs_on(wrapping *state, line_view *line)
{
    take_line(state, *line);
    if (!state->in_comment && (state->has_result || !(state->numbered || state->depth)))
        return NO;
    answer next = advance(line);
    if (next != YES)
        return next;
    if (state->in_comment)
        return closes_later(state, *line, '{', '}');
    if (!state->numbered)
        return closes_later(state, *line, '(', ')');
    return continues_numbering(*state, *line) ? YES : NO;
}

static bool is_fence(const uint8_t *start, const uint8_t *end)
{
    lx_scanner lexer = pgn_lexer_over(start, end);
    pgn_lexeme lexeme;
    pgn_lex(&lexer, &lexeme);
    return lexeme.type == PGN_T_FENCE && lx_skip_blanks(lexer.cursor, end) == end;
}

const lx_option movetext_per_line_option = {{"per-line", NULL, "each line is a game of its own", false},
                                            NULL};

static size_t read_movetext(ludex_record *record, const lx_window *window)
{
    const uint8_t *limit = record->text + record->length, *end = lx_find_line_end(record->text, limit);
    line_view line = {record->text, end, limit, window};
    wrapping state = {0};
    answer more = NO;
    if (end == limit && !lx_is_final(window))
        return 0;
    if (*record->text == '`' && is_fence(record->text, end + (end < limit))) {
        record->length = 0;
        return (size_t)(end - record->text);
    }
    for (bool wraps = !lx_flag(record, &movetext_per_line_option);
         wraps && (more = runs_on(&state, &line)) == YES; state.wrapped = true)
        end = line.end;
    if (more == NEEDS_MORE)
        return 0;
    pgn_prepare_cache(record);
    size_t consumed = (size_t)(end - record->text);
    lx_parse_up_to(record, end);
    return consumed;
}

static size_t find_movetext_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    for (; (from = lx_find_line_start(text, length, from, to)) < to; from++) {
        const uint8_t *reach = text + LX_MIN(length, from + LX_CUT_AHEAD),
                      *end = lx_find_line_end(text + from, reach);
        if (end < reach && stands_apart(text + from, end))
            break;
    }
    return from;
}

const lx_framing movetext_framing = {read_movetext, find_movetext_cut, lx_find_line_start};
