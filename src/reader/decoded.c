/* Framing in an encoding that the user named. Its bytes may look like any sign of the notation, so the start
 * of the window is decoded, the record is found there, and its end is traced back to the input. */
#include "author/text.h"
#include "core/text/encoding.h"
#include "reader/reader.h"

enum { SMALLEST_VIEW = 64 };

/* No encoding has such a byte within a character, so it stands for itself in the input and in UTF-8. */
static bool is_landmark(uint8_t byte)
{
    return byte < '0';
}

/* A place in the input, and the same place in its UTF-8. */
typedef struct twin_cursor {
    ludex_record *record;
    const lx_encoding *encoding;
    const uint8_t *at, *end, *decoded;
} twin_cursor;

static bool decodes_to(const twin_cursor *cursor, size_t length, ludex_text wanted)
{
    lx_buffer *trial = &cursor->record->spare;
    lx_buffer_clear(trial);
    lx_put_decoded(trial, cursor->encoding, (ludex_text){(const char *)cursor->at, length});
    cursor->record->out_of_memory |= trial->failed;
    return trial->length >= wanted.length && memcmp(trial->data, wanted.data, wanted.length) == 0;
}

/* The place in the input of an offset in the record's text. Offsets must come in order. */
static const uint8_t *trace_back(twin_cursor *cursor, size_t offset)
{
    const uint8_t *target = cursor->record->text + offset;
    for (const uint8_t *at = cursor->decoded; at < target; at++) {
        if (!is_landmark(*at))
            continue;
        while (cursor->at < cursor->end && !is_landmark(*cursor->at++))
            continue;
        cursor->decoded = at + 1;
    }
    /* After the last landmark, a binary search finds the fewest bytes that give the rest. */
    ludex_text rest = lx_text_between(cursor->decoded, target);
    size_t low = 0, high = 0;
    while (rest.length && cursor->at + high < cursor->end && !is_landmark(cursor->at[high]))
        high++;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (decodes_to(cursor, middle, rest))
            high = middle;
        else
            low = middle + 1;
    }
    return cursor->at + low;
}

/* The first place at or after `at` that cannot lie within a character. */
static const uint8_t *next_boundary(const uint8_t *at, const uint8_t *end)
{
    while (at < end && !is_landmark(at[-1]))
        at++;
    return at;
}

/* The window may hold thousands of records, so only as much is decoded as this one is likely to need. */
size_t lx_read_decoded(ludex_record *record, const lx_window *window, const lx_encoding *encoding)
{
    const uint8_t *start = record->text, *at = start, *last = start + record->length;
    while (!lx_is_final(window) && last > start && !is_landmark(last[-1]))
        last--;
    lx_buffer_clear(&record->decoded);
    for (size_t view = 2 * record->parser->last_decoded_length + SMALLEST_VIEW;; view *= 2) {
        const uint8_t *stop = LX_MAX(at, next_boundary(start + LX_MIN(view, (size_t)(last - start)), last));
        lx_put_decoded(&record->decoded, encoding, lx_text_between(at, stop));
        at = stop;
        lx_record_reset(record, start, 0);
        lx_adopt_decoded(record);
        record->encoding = encoding->name;
        lx_window part = *window;
        part.edge = at < last ? LX_EDGE_MORE : window->edge;
        size_t consumed =
            (size_t)(lx_skip_blanks(record->text, record->text + record->length) - record->text);
        if (consumed)
            record->length = 0;
        else if (record->length)
            consumed = lx_framing_of(record->notation)->read(record, &part);
        if (consumed) {
            twin_cursor cursor = {record, encoding, start, at, record->text};
            record->bytes.anchor =
                (uint32_t)(trace_back(&cursor, LX_MIN(record->anchor, record->length)) - start);
            record->bytes.length = (uint32_t)(trace_back(&cursor, record->length) - start);
            lx_warn_of_damage(record);
            return record->parser->last_decoded_length = (size_t)(trace_back(&cursor, consumed) - start);
        }
        if (at >= last || record->out_of_memory)
            return 0;
    }
}
