/* Canonical movetext: wrapped, in PGN's export format, or as one line. */
#include "ludex_author.h"
#include "notations/pgn/remarks.h"

enum { WIDEST_LINE = 79, LONGEST_UNBROKEN = 60 };

/* Words are written with blanks between them, and a blank becomes a line end once the word after it
 * turns out too long. */
typedef struct typesetter {
    lx_buffer *out;
    size_t line, blank; /* Offsets of the line's start, and of its last blank that may break. */
    size_t width;
    bool joined; /* The next word needs no blank: it starts a line or follows a "(". */
    bool one_line;
    bool needs_number;
    unsigned strip; /* The lx_strip bits. */
} typesetter;

/* For the text up to the offset `end`. */
LX_INLINE void break_if_too_long(typesetter *type, size_t end)
{
    if (end - type->line > type->width && type->blank > type->line && !type->out->failed) {
        type->out->data[type->blank] = '\n';
        type->line = type->blank + 1;
    }
}

LX_INLINE void allow_break(typesetter *type, size_t blank)
{
    break_if_too_long(type, blank);
    type->blank = blank;
}

LX_INLINE void start_word(typesetter *type)
{
    if (type->joined) {
        type->joined = false;
        return;
    }
    allow_break(type, type->out->length);
    lx_put_char(type->out, ' ');
}

static size_t unbroken_length(const typesetter *type, size_t end)
{
    return end - LX_MAX(type->blank, type->line);
}

/* At the start of a line, "%" would hide the line from some readers, and "[" could pass for a tag. */
static bool may_start_line(ludex_text word)
{
    const uint8_t *first = (const uint8_t *)word.data;
    if (*first == '[')
        return word.length > 1 && first[1] == '%';
    return *first != '%' &&
           (*first > ' ' && *first < 0x80 ? true : lx_skip_blanks(first, first + word.length) == first);
}

/* Ends a ";" comment. `held` names what keeps it out of braces. */
static void end_line_comment(typesetter *type, ludex_record *record, ludex_node comment, const char *held)
{
    if (type->one_line) {
        lx_report_node(record, &lx_cannot_express, comment,
                       "a comment that holds %s cannot stand within a line", held);
        lx_hint(record, "converting to pgn keeps it");
        return;
    }
    break_if_too_long(type, type->out->length);
    lx_put_char(type->out, '\n');
    type->line = type->out->length;
    type->joined = true;
}

static ludex_text word_at(const lx_buffer *out, size_t start)
{
    const char *blank = memchr(out->data + start, ' ', out->length - start);
    return (ludex_text){out->data + start, blank ? (size_t)(blank - out->data) - start : out->length - start};
}

/* Lets lines break among the words that were written from the offset `start` on. */
static void allow_breaks(typesetter *type, size_t start)
{
    const lx_buffer *out = type->out;
    for (ludex_text word = word_at(out, start); start + word.length < out->length;) {
        /* A command such as [%clk 0:03:00] stays on one line, for readers that expect it. */
        bool opens_command = lx_text_starts_with(word, "[%") && !lx_text_ends_with(word, "]");
        size_t blank = start + word.length;
        word = word_at(out, start = blank + 1);
        if (may_start_line(word) &&
            !(opens_command && word.length + unbroken_length(type, blank) < LONGEST_UNBROKEN))
            allow_break(type, blank);
    }
}

/* Of a comment whose words were replaced, the clock and the evaluation stay. */
static ludex_text keep_commands(ludex_record *record, ludex_node comment, ludex_side side)
{
    lx_notes notes = {0};
    lx_buffer *text = &record->scratch;
    pgn_read_comment(record, comment, side, &notes, text);
    lx_buffer_clear(text);
    pgn_put_commands(text, &notes);
    record->out_of_memory |= text->failed;
    return lx_text_of(lx_take_string(record, (ludex_text){text->data, text->length}));
}

/* `walk` is NULL for a comment outside the moves. */
static void put_comment(typesetter *type, ludex_record *record, ludex_node comment, const lx_walk *walk)
{
    const unsigned all = LX_STRIP_COMMENTS | LX_STRIP_CLOCKS | LX_STRIP_EVALS;
    if ((type->strip & all) == all)
        return;
    ludex_text text = pgn_comment_text(record, comment);
    if (lx_is_replaced(record, comment, LX_COMMENT) &&
        !(walk && walk->line->ply &&
          (text = keep_commands(record, comment, walk->line->turn.side ^ 1U)).length))
        return;
    if (type->strip & all && !(text = pgn_strip_comment(record, text, type->strip)).length)
        return;
    start_word(type);
    type->needs_number = true;
    if (*lx_text(record, comment).data == ';' && memchr(text.data, '}', text.length)) {
        lx_put_char(type->out, ';');
        lx_put_utf8(type->out, text);
        end_line_comment(type, record, comment, "a }");
        return;
    }
    lx_put_char(type->out, '{');
    size_t start = type->out->length;
    pgn_put_words(type->out, text);
    if (type->out->failed)
        return;
    /* Judged as written, since joining lines or stripping a clock can make a tag. */
    if (pgn_breaks_braces((ludex_text){type->out->data + start, type->out->length - start})) {
        type->out->data[start - 1] = ';';
        end_line_comment(type, record, comment, "a tag with a { or a very long text after it");
        return;
    }
    /* No line can break within a comment that fits, unless a variation's ")" may yet be joined to it. */
    if (type->out->length - type->line >= type->width || record->outline->has_variations)
        allow_breaks(type, start);
    lx_put_char(type->out, '}');
}

LX_INLINE void put_move(typesetter *type, lx_walk *walk, ludex_node move)
{
    lx_turn turn = walk->line->turn;
    start_word(type);
    char *space =
        turn.side == LUDEX_FIRST || type->needs_number ? lx_reserve(type->out, LX_NUMBER_ROOM + 4) : NULL;
    if (space) {
        space = lx_digits(space, turn.number);
        memset(space, '.', 3);
        space += turn.side == LUDEX_FIRST ? 1 : 3;
        *space++ = ' ';
        lx_commit(type->out, space);
    }
    type->needs_number = false;
    lx_walk_play(walk, move, type->out, NULL);
}

static void put_line_of_play(typesetter *type, lx_walk *walk)
{
    ludex_record *record = walk->record;
    for (;;) {
        ludex_node node = lx_walk_next(walk);
        uint32_t kind = lx_at(record, node)->kind;
        if (kind == PGN_MOVE) {
            put_move(type, walk, node);
            continue;
        }
        if (!node) {
            if (!lx_walk_leave(walk))
                return;
            if (unbroken_length(type, type->out->length) > LONGEST_UNBROKEN)
                start_word(type);
            type->joined = false;
            lx_put_char(type->out, ')');
        } else if (kind == PGN_COMMENT) {
            put_comment(type, record, node, walk);
            continue;
        } else if (kind == PGN_GLYPH) {
            if (type->strip & LX_STRIP_GLYPHS || lx_is_replaced(record, node, LX_GLYPH))
                continue;
            start_word(type);
            lx_put_char(type->out, '$');
            lx_put_number(type->out, lx_at(record, node)->value);
        } else {
            start_word(type);
            lx_put_char(type->out, '(');
            type->joined = unbroken_length(type, type->out->length) < LONGEST_UNBROKEN / 2;
            if (!lx_walk_enter(walk, lx_at(record, node)->child))
                return;
        }
        type->needs_number = true;
    }
}

static void put_comments_under(typesetter *type, ludex_record *record, ludex_node parent)
{
    LX_FOR_CHILDREN (node, record, parent)
        if (lx_at(record, node)->kind == PGN_COMMENT)
            put_comment(type, record, node, NULL);
}

/* The Result tag overrules a marker that disagrees, and only one result is written. */
static void pass_over_other_result(ludex_record *record, lx_result result)
{
    const lx_node *marker = lx_at(record, lx_child_of_kind(record, record->root, PGN_RESULT));
    if (marker->end && marker->value != PGN_UNFINISHED && !lx_edit_of(record)->chooses_result &&
        strcmp(pgn_result_text((pgn_result)marker->value), lx_result_text(result)) != 0)
        lx_pass_over(record, marker->start, marker->end);
}

static void put_movetext(ludex_record *record, lx_buffer *out, bool one_line)
{
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, LX_WITH_VARIATIONS))
        return;
    typesetter type = {out,  out->length, 0,    one_line ? SIZE_MAX : WIDEST_LINE,
                       true, one_line,    true, lx_edit_of(record)->strip};
    put_comments_under(&type, record, lx_child_of_kind(record, record->root, PGN_HEADER));
    put_line_of_play(&type, &walk);
    /* Other programs would give comments after the result to the next game. */
    put_comments_under(&type, record, record->root);

    /* Other programs would take the 0-0 of a double forfeit for castling; its tag keeps it. */
    lx_result result = lx_result_of(record);
    pass_over_other_result(record, result);
    start_word(&type);
    lx_put(out, lx_result_text(result == LX_BOTH_LOSE ? LX_UNFINISHED : result));
    break_if_too_long(&type, out->length);
    if (!one_line && type.line != out->length)
        lx_put_char(out, '\n');
}

void pgn_write_export(ludex_record *record, lx_buffer *out)
{
    pgn_write_tags(record, out);
    lx_put_char(out, '\n');
    put_movetext(record, out, false);
}

void pgn_write_line(ludex_record *record, lx_buffer *out)
{
    /* Movetext that came as a UCI command with a FEN means nothing without it. */
    if (record->notation != &pgn_notation && pgn_fen_tag(record)) {
        lx_put(out, "position fen ");
        lx_put_utf8(out, lx_text(record, pgn_fen_tag(record)));
        lx_put(out, " moves ");
    }
    put_movetext(record, out, true);
}
