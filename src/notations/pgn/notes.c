#include "notations/pgn/notes.h"

#include "notations/pgn/remarks.h"

static bool separates_words(char byte)
{
    return byte <= ' ' && (byte == ' ' || (byte >= '\t' && byte <= '\r'));
}

ludex_text pgn_comment_text(const ludex_record *record, ludex_node comment)
{
    ludex_text text = lx_text(record, comment);
    const char *start = text.data + 1, *end = text.data + text.length - (*text.data == '{');
    while (start < end && separates_words(*start))
        start++;
    while (end > start && separates_words(end[-1]))
        end--;
    return (ludex_text){start, (size_t)(end - start)};
}

static ludex_text take_word(ludex_text *text)
{
    const char *start = text->data, *limit = start + text->length;
    while (start < limit && separates_words(*start))
        start++;
    const char *end = start;
    while (end < limit && !separates_words(*end))
        end++;
    *text = (ludex_text){end, (size_t)(limit - end)};
    return (ludex_text){start, (size_t)(end - start)};
}

/* Whether eight bytes are printable ASCII, without two blanks in a row. Subtracting from all the bytes at
 * once sets the high bit of the first that is too small. */
LX_INLINE bool are_tidy(const char *eight)
{
    const uint64_t ones = UINT64_C(0x0101010101010101), blanks = ' ' * ones;
    uint64_t bytes;
    memcpy(&bytes, eight, sizeof bytes);
    uint64_t no_blanks = bytes ^ blanks, no_pairs = no_blanks | no_blanks << 8 | 1;
    return !((bytes | (bytes - blanks) | (no_pairs - ones)) & 0x80 * ones);
}

/* False for a short text, which is quickly split into words anyway. The steps overlap, so no pair is missed.
 */
static bool is_tidy(ludex_text text)
{
    if (text.length < 8)
        return false;
    const char *last = text.data + text.length - 8;
    for (const char *at = text.data; at < last; at += 7)
        if (!are_tidy(at))
            return false;
    return are_tidy(last) && *text.data != ' ' && last[7] != ' ';
}

void pgn_put_words(lx_buffer *out, ludex_text text)
{
    if (is_tidy(text)) {
        lx_put_text(out, text);
        return;
    }
    for (ludex_text word = take_word(&text); word.length;) {
        lx_put_utf8(out, word);
        if ((word = take_word(&text)).length)
            lx_put_char(out, ' ');
    }
}

static void put_prose(lx_buffer *prose, const uint8_t *start, const uint8_t *end)
{
    while (start < end && separates_words((char)*start))
        start++;
    if (start == end)
        return;
    if (prose->length)
        lx_put_char(prose, ' ');
    pgn_put_words(prose, lx_text_between(start, end));
}

bool pgn_read_engine_score(const ludex_record *record, ludex_node comment, bool black_moved, lx_notes *notes)
{
    ludex_text text = pgn_comment_text(record, comment);
    lx_scanner lexer = pgn_lexer_over((const uint8_t *)text.data, (const uint8_t *)text.data + text.length);
    if (!pgn_lex_engine_score(&lexer, notes))
        return false;
    if (black_moved && lx_choice(record, &pgn_scores_option) == PGN_SCORES_FROM_MOVER)
        notes->score = -notes->score;
    return true;
}

bool pgn_read_words(ludex_text text, lx_notes *notes, lx_buffer *prose)
{
    const uint8_t *plain = (const uint8_t *)text.data, *end = plain + text.length;
    lx_scanner lexer = pgn_lexer_over(plain, end);
    bool has_bare_score = false;
    if (notes && notes->score_kind == LX_NO_SCORE && plain < end && *plain != '[' &&
        !(has_bare_score = pgn_lex_engine_score(&lexer, notes)))
        pgn_lex_engine_fields(&lexer, notes);
    int64_t score = notes ? notes->score : 0;
    for (const uint8_t *at = plain; notes && at < end && (at = memchr(at, '[', (size_t)(end - at)));) {
        lexer.cursor = at;
        if (pgn_lex_command(&lexer, notes)) {
            put_prose(prose, plain, at);
            plain = at = lexer.cursor;
        } else {
            at++;
        }
    }
    put_prose(prose, plain, end);
    return has_bare_score && notes->score == score;
}

void pgn_read_comment(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                      lx_buffer *prose)
{
    if (pgn_read_words(pgn_comment_text(record, comment), notes, prose) && side == LUDEX_SECOND &&
        lx_choice(record, &pgn_scores_option) == PGN_SCORES_FROM_MOVER)
        notes->score = -notes->score;
}

void pgn_put_commands(lx_buffer *out, const lx_notes *notes)
{
    if (notes->score_kind) {
        lx_put(out, notes->score_kind == LX_MATE ? "[%eval #" : "[%eval ");
        lx_put_decimal(out, notes->score, 3);
        /* A whole score before a depth would be read as centipawns. */
        if (notes->depth)
            lx_put_format(out, "%s,%u", notes->score_kind == LX_EVAL && notes->score % 1000 == 0 ? ".0" : "",
                          (unsigned)notes->depth);
        lx_put(out, notes->has_clock ? "] " : "]");
    }
    if (!notes->has_clock)
        return;
    uint64_t seconds = (uint64_t)notes->clock / 1000, minutes = seconds / 60 % 60;
    lx_put(out, "[%clk ");
    lx_put_number(out, seconds / 3600);
    lx_put(out, minutes < 10 ? ":0" : ":");
    lx_put_number(out, minutes);
    lx_put(out, seconds % 60 < 10 ? ":0" : ":");
    lx_put_decimal(out, notes->clock % 60000, 3);
    lx_put_char(out, ']');
}

ludex_text pgn_strip_comment(ludex_record *record, ludex_text text, unsigned strip)
{
    static const unsigned stripped_by[] = {[PGN_PROSE_PART] = LX_STRIP_COMMENTS,
                                           [PGN_DRAWING_PART] = LX_STRIP_COMMENTS,
                                           [PGN_CLOCK_PART] = LX_STRIP_CLOCKS,
                                           [PGN_EVAL_PART] = LX_STRIP_EVALS,
                                           [PGN_SCORE_PART] = LX_STRIP_EVALS};
    lx_buffer *kept = &record->scratch;
    lx_buffer_clear(kept);
    for (pgn_parts parts = pgn_parts_of(text); pgn_next_part(&parts);) {
        if (!(strip & stripped_by[parts.last]))
            lx_put_text(kept, lx_text_between(parts.lexer.token, parts.lexer.cursor));
        else if (kept->length && parts.lexer.cursor < parts.lexer.limit && *parts.lexer.cursor != ',')
            lx_put_char(kept, ' ');
    }
    record->out_of_memory |= kept->failed;
    return kept->length ? lx_trim((ludex_text){kept->data, kept->length}) : LX_TEXT("");
}
