/* From a series of tokens to text: with the gaps that the marks give, and a blank wherever two would run
 * together. */
#include "marks/marks.h"

void marks_begin_text(marks_typesetter *type, ludex_record *record, const lx_marks *marks)
{
    *type = (marks_typesetter){.record = record, .marks = marks, .in_record = lx_record_allocator(record)};
    type->pool.allocator = type->pieces.allocator = &type->in_record;
    lx_reserve(&type->pool, 1);
}

/* The pool's text from `start` on becomes a piece. */
static void add_piece(marks_typesetter *type, const lx_spelling *spelling, size_t start, bool is_loose)
{
    marks_piece piece = {spelling->token, is_loose, spelling->gap, start, type->pool.length, type->origin};
    if (!type->pool.failed)
        lx_put_bytes(&type->pieces, &piece, sizeof piece);
}

void marks_add_leaves(marks_typesetter *type, ludex_node top, bool is_loose)
{
    ludex_record *record = type->record;
    LX_FOR_VISITS (visit, record, top) {
        size_t start = type->pool.length;
        uint32_t kind = lx_at(record, visit.node)->kind;
        if (visit.leaving || !kind || kind > type->marks->token_count)
            continue;
        lx_spelling spelling = *marks_spelling_at(record, visit.node);
        spelling.token = (uint8_t)kind;
        marks_put_text(record, visit.node, &type->pool);
        add_piece(type, &spelling, start, is_loose);
    }
}

void marks_add_sample(marks_typesetter *type, unsigned token)
{
    const lx_spelling *spelling = type->marks->spellings;
    size_t start = type->pool.length;
    while (spelling->token != token)
        spelling++;
    lx_put(&type->pool, spelling->sample);
    add_piece(type, spelling, start, false);
}

bool marks_add_scanned(marks_typesetter *type, ludex_text text)
{
    lx_scanner scanner = marks_scanner_over(text);
    for (unsigned index; (index = type->marks->match(&scanner)) != LX_SPELLS_END;) {
        size_t start = type->pool.length;
        if (index == LX_SPELLS_NOTHING)
            return false;
        if (!type->marks->spellings[index].token)
            continue;
        lx_put_text(&type->pool, lx_text_between(scanner.token, scanner.cursor));
        add_piece(type, &type->marks->spellings[index], start, false);
    }
    return true;
}

static void put_quoted(lx_buffer *out, const lx_spelling *spelling, ludex_text value)
{
    lx_put(out, spelling->open);
    for (size_t i = 0; i < value.length; i++) {
        if (spelling->has_escapes && (value.data[i] == '\\' || value.data[i] == *spelling->close))
            lx_put_char(out, '\\');
        lx_put_char(out, value.data[i]);
    }
    lx_put(out, spelling->close);
}

bool marks_add_valued(marks_typesetter *type, unsigned token, ludex_text value)
{
    const lx_marks *marks = type->marks;
    lx_buffer *pool = &type->pool;
    size_t start = pool->length;
    for (const lx_spelling *each = marks->spellings; each < marks->spellings + marks->spelling_count;
         each++) {
        if (each->token != token || (each->means && !marks_means(each, value)))
            continue;
        if (each->means)
            lx_put(pool, each->sample);
        else
            put_quoted(pool, each, value);
        const lx_spelling *read =
            pool->failed ? NULL
                         : marks_spelling_of(marks, (ludex_text){pool->data + start, pool->length - start});
        /* Another rule of the same token may have matched, and would give the text another value. */
        if (read && read->token == token &&
            (read == each || (!read->means && !each->means && !*read->open && !*read->close && !*each->open &&
                              !*each->close))) {
            add_piece(type, read, start, false);
            return true;
        }
        pool->length = start;
    }
    return false;
}

/* ---- Mending ---- */

typedef struct mender {
    marks_typesetter *type;
    marks_trial taken, trial;
} mender;

/* Takes the tokens that are not -1, if the grammar takes them all. */
static bool take_all(mender *mend, const int tokens[3])
{
    mend->trial.top = mend->taken.top;
    memcpy(mend->trial.states, mend->taken.states, (mend->taken.top + 1) * sizeof(unsigned));
    for (size_t i = 0; i < 3; i++)
        if (tokens[i] >= 0 && !marks_take(&mend->trial, tokens[i]))
            return false;
    marks_trial earlier = mend->taken;
    mend->taken = mend->trial;
    mend->trial = earlier;
    return true;
}

/* Takes a token after one or two signs that are added for it. */
static bool take_after_signs(mender *mend, int token)
{
    const lx_marks *marks = mend->type->marks;
    for (int first = 0; first <= (int)marks->token_count; first++) {
        for (int second = 1; second <= (int)marks->token_count; second++) {
            if ((first && marks_has_value(marks, (uint32_t)first)) ||
                marks_has_value(marks, (uint32_t)second) ||
                !take_all(mend, (int[]){first ? first : -1, second, token}))
                continue;
            if (first)
                marks_add_sample(mend->type, (unsigned)first);
            marks_add_sample(mend->type, (unsigned)second);
            return true;
        }
    }
    return false;
}

bool marks_mend(marks_typesetter *type)
{
    size_t count = marks_piece_count(type), capacity = 8 * count + 64;
    const marks_piece *pieces = marks_piece_at(type, 0);
    unsigned *states = lx_take_zeroed(type->record, 2 * capacity, sizeof *states);
    if (!states)
        return false;
    const lx_engine *engine = type->marks->grammar->engine;
    mender mend = {type, {engine, states, 0, capacity}, {engine, states + capacity, 0, capacity}};
    bool is_sound = true;
    type->pieces = (lx_buffer){.allocator = &type->in_record};
    for (size_t i = 0; i < count; i++) {
        marks_piece next = i + 1 < count ? pieces[i + 1] : (marks_piece){0};
        bool dangles =
            pieces[i].is_loose && !next.is_loose && !marks_gap(type->marks, pieces[i].token, next.token);
        bool is_taken = !dangles && take_all(&mend, (int[]){-1, -1, pieces[i].token});
        if (!is_taken && pieces[i].is_loose)
            continue;
        is_sound = is_sound && (is_taken || take_after_signs(&mend, pieces[i].token));
        lx_put_bytes(&type->pieces, &pieces[i], sizeof *pieces);
    }
    return is_sound &&
           (take_all(&mend, (int[]){-1, -1, LX_END_TOKEN}) || take_after_signs(&mend, LX_END_TOKEN));
}

/* ---- Laying out ---- */

static const char *gap_before(const marks_typesetter *type, size_t index)
{
    const marks_piece *piece = marks_piece_at(type, index);
    const char *gap = !index       ? ""
                      : piece->gap ? piece->gap
                                   : marks_gap(type->marks, piece[-1].token, piece->token);
    return gap ? gap : "";
}

void marks_finish_text(marks_typesetter *type, lx_buffer *out)
{
    enum { WIDEST_LINE = 79 };
    size_t count = marks_piece_count(type), line_start = out->length;
    lx_buffer joined = {.allocator = &type->in_record};
    for (size_t i = 0; i < count; i++) {
        marks_piece *piece = marks_piece_at(type, i);
        lx_put(&joined, gap_before(type, i));
        lx_put_bytes(&joined, type->pool.data + piece->start, piece->end - piece->start);
        piece->start = joined.length - (piece->end - piece->start);
        piece->end = joined.length;
    }
    bool runs_on = false;
    for (size_t i = 0; i < count && !joined.failed; i++) {
        const marks_piece *piece = marks_piece_at(type, i);
        const char *gap = gap_before(type, i);
        gap = !*gap && runs_on ? type->marks->blank : gap;
        if (type->marks->wraps && strcmp(gap, " ") == 0 &&
            out->length - line_start + piece->end - piece->start >= WIDEST_LINE)
            gap = "\n";
        lx_put(out, gap);
        line_start = strchr(gap, '\n') ? out->length : line_start;
        lx_json_mark(type->record, piece->origin, out);
        lx_put_bytes(out, joined.data + piece->start, piece->end - piece->start);
        lx_scanner scanner =
            marks_scanner_over((ludex_text){joined.data + piece->start, joined.length - piece->start});
        type->marks->match(&scanner);
        runs_on = (const char *)scanner.cursor != joined.data + piece->end;
    }
    /* An empty line follows a record that spans lines. */
    lx_put_bytes(out, "\n", type->marks->starts != 0);
}
