/* The bytes that a reader has in view, and getting more. UTF-16 is decoded on the way in. */
#ifndef LUDEX_READER_INPUT_H
#define LUDEX_READER_INPUT_H

#include "author/framing.h"
#include "author/text.h"

typedef enum lx_unit_kind { LX_NOT_YET_KNOWN, LX_BYTES, LX_UTF16_LITTLE, LX_UTF16_BIG } lx_unit_kind;

typedef struct lx_input {
    const uint8_t *cursor, *limit; /* The bytes in view that are not yet consumed. */
    uint64_t limit_offset;         /* In the whole input. */
    lx_edge edge;
    ludex_status failure; /* Why the edge is blocked. */
    lx_place place;       /* At or before the cursor. */
    bool at_line_start;
    bool paused;                 /* The last attempt to get more ended because the source had nothing yet. */
    bool must_retry;             /* It ended because the source said LUDEX_AGAIN. */
    void (*idle)(void *context); /* Called before waiting for such a source. */
    void *idle_context;

    const ludex_allocator *allocator;
    ludex_source source;
    uint64_t end_offset; /* Of a range. */
    uint8_t *buffer;
    size_t capacity;

    lx_unit_kind unit_kind;
    bool has_utf8_mark;
    uint8_t *units; /* UTF-16 that is read but not decoded. */
    size_t unit_bytes, unit_capacity;
} lx_input;

/* Moves a place past a decoded record, whose columns only its text can tell, and leaves the record its start.
 */
void lx_place_decoded(lx_place *place, ludex_record *record);

/* A view of bytes that are all there is. */
lx_input lx_input_over(const uint8_t *text, size_t length, lx_edge edge, bool vectors);
lx_input lx_input_from(const ludex_source *source, const ludex_allocator *allocator);
void lx_input_free(lx_input *input);

LX_INLINE size_t lx_input_length(const lx_input *input)
{
    return (size_t)(input->limit - input->cursor);
}

LX_INLINE uint64_t lx_input_offset(const lx_input *input)
{
    return input->limit_offset - lx_input_length(input);
}

LX_INLINE void lx_input_consume(lx_input *input, size_t length)
{
    const uint8_t *last = input->cursor += length;
    /* A byte order mark takes no column. */
    if (length >= 3 && memcmp(last - 3, "\xEF\xBB\xBF", 3) == 0) {
        last -= 3;
        length -= 3;
    }
    if (length)
        input->at_line_start = last[-1] == '\n' || last[-1] == '\r';
}

/* Looks for the mark of UTF-8, if the input's first bytes are in view. */
LX_INLINE void lx_input_note_mark(lx_input *input)
{
    if (LX_UNLIKELY(!lx_input_offset(input)))
        input->has_utf8_mark |=
            lx_text_starts_with(lx_text_between(input->cursor, input->limit), LX_UTF8_BOM);
}

/* Reads until `wanted` bytes are in view or no more can be. Pointers into the view are then stale.
 * A failure of the source only makes the edge blocked. LUDEX_AGAIN: the source has too little yet. */
ludex_status lx_input_fill(lx_input *input, size_t wanted);
/* The same, but once `least` bytes are in view it does not wait for a source that pauses. */
ludex_status lx_input_fill_some(lx_input *input, size_t least, size_t wanted);

/* Gives a record that starts at the cursor, or before it, its offset and place. */
LX_INLINE void lx_input_locate(lx_input *input, ludex_record *record)
{
    const uint8_t *start = record->bytes.start ? record->bytes.start : record->text;
    record->offset = input->limit_offset - (uint64_t)(input->limit - start);
    record->origin = &input->place;
    if (record->bytes.start)
        lx_place_decoded(&input->place, record);
}

/* For a source that has moved: the view becomes an empty one at that offset, with lines counted afresh. */
void lx_input_restart(lx_input *input, uint64_t offset, uint64_t end_offset);

lx_unit_kind lx_units_of(const uint8_t *text, size_t length);

#endif
