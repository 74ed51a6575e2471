/* Telling a notation from content: each one tries the first records, and the best reading wins. */
#include "author/diagnostics.h"
#include "author/notation.h"

enum { TRIAL_BYTES = 1 << 16, TRIAL_RECORDS = 16 };

typedef struct trial {
    uint64_t score;
    uint64_t valid, first_error; /* The number of valid records, and the bytes before any fault. */
    bool is_faulty;
    bool sound; /* Its mark was seen, or a record passed its grammar. */
} trial;

static void score_record(trial *result, const ludex_record *record)
{
    const lx_report *error = lx_error(record);
    bool grammatical = !error || (record->root && !record->notation->framing);
    result->sound |= grammatical;
    result->valid += !error;
    result->first_error += result->is_faulty ? 0 : error ? error->start : record->length;
    result->is_faulty |= error != NULL;
    if (grammatical)
        result->score += (uint64_t)record->length * (error ? 2 : 3);
    else
        result->score += error->start;
}

static ludex_status read_head(const ludex_notation *notation, ludex_text head,
                              const ludex_allocator *allocator, trial *result)
{
    *result = (trial){0};
    ludex_parser *parser;
    ludex_reader *reader = NULL;
    ludex_record *record;
    ludex_status status = ludex_parser_new(&parser, notation, allocator);
    if (status == LUDEX_OK)
        status = ludex_reader_open(&reader, head.data, head.length, allocator);
    for (int i = 0; status == LUDEX_OK && i < TRIAL_RECORDS; i++)
        if ((status = ludex_reader_next(reader, parser, &record)) == LUDEX_OK)
            score_record(result, record);
    ludex_reader_close(reader);
    ludex_parser_free(parser);
    return status == LUDEX_NO_MEMORY ? status : LUDEX_OK;
}

static ludex_status try_notation(const ludex_notation *notation, ludex_text head,
                                 const ludex_allocator *allocator, trial *result)
{
    lx_likeness likeness = notation->sniff ? notation->sniff(head) : LX_TRY;
    *result = likeness == LX_CERTAIN ? (trial){.score = UINT64_MAX, .sound = true} : (trial){0};
    return likeness == LX_TRY ? read_head(notation, head, allocator, result) : LUDEX_OK;
}

/* A notation that is made from marks has no sign to be sniffed by, and may look like another, as PDN looks
 * like PGN. It takes over from one that is not by reading more valid records, or as many and further without
 * a fault. */
static ludex_status weigh_against(const ludex_notation *leader, trial best, ludex_text head,
                                  const ludex_allocator *allocator, trial *result)
{
    trial theirs = best;
    ludex_status status = best.score == UINT64_MAX ? read_head(leader, head, allocator, &theirs) : LUDEX_OK;
    bool wins = result->valid != theirs.valid ? result->valid > theirs.valid
                                              : result->first_error > theirs.first_error;
    result->score = wins ? LX_MAX(result->score, 1) : 0;
    result->sound |= wins && best.sound;
    return status;
}

/* Whether a notation that failed got far enough to be offered. One that has no blanks gets anywhere in a
 * sentence only by looking for a mark that never comes. */
static bool came_near(const ludex_notation *notation, uint64_t score, ludex_text head)
{
    const char *end = memchr(head.data, '\n', head.length);
    size_t line = end ? (size_t)(end - head.data) : head.length;
    return 2 * score >= line && (strchr(notation->example, ' ') || !memchr(head.data, ' ', line));
}

ludex_status ludex_notation_detect(const char *text, size_t length, const ludex_notation **candidates,
                                   size_t capacity, size_t *count, const ludex_allocator *allocator)
{
    *count = 0;
    if (!text)
        return LUDEX_BAD_ARGUMENT;
    const ludex_text head = {text, LX_MIN(length, TRIAL_BYTES)};
    trial best = {0};
    size_t tied = 0;
    const ludex_notation *notation, *leader = NULL;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++) {
        trial result;
        bool challenges = notation->marks && leader && !leader->marks;
        if (try_notation(notation, head, allocator, &result) != LUDEX_OK ||
            (challenges && weigh_against(leader, best, head, allocator, &result) != LUDEX_OK))
            return LUDEX_NO_MEMORY;
        if (result.score > (challenges ? 0 : best.score)) {
            best = result;
            leader = notation;
            tied = 0;
        }
        if (result.score && result.score == best.score && tied++ < capacity)
            candidates[tied - 1] = notation;
    }
    *count = LX_MIN(tied, capacity);
    if (*count && !best.sound && !came_near(candidates[0], best.score, (ludex_text){text, length}))
        *count = 0;
    return tied == 1 && best.sound ? LUDEX_OK : LUDEX_INVALID;
}
