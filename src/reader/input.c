#include "reader/input.h"

#include "author/text.h"
#include "core/record.h"
#include "core/vector.h"

/* Large enough to make system calls rare, small enough to stay in a core's cache. */
enum { READ_SIZE = 128 << 10, UNIT_READ_SIZE = 32 << 10 };
/* In milliseconds. A source that is merely slower than the reader answers sooner. */
enum { SHORTEST_PAUSE = 20, BYTES_PER_MILLISECOND = 32 << 10 };

lx_input lx_input_over(const uint8_t *text, size_t length, lx_edge edge, bool vectors)
{
    return (lx_input){
        .cursor = text,
        .limit = text + length,
        .limit_offset = length,
        .edge = edge,
        .place = {.at = text, .line = 1, .column = 1, .vectors = vectors},
        .at_line_start = true,
        .end_offset = UINT64_MAX,
        .unit_kind = LX_BYTES,
    };
}

lx_input lx_input_from(const ludex_source *source, const ludex_allocator *allocator)
{
    lx_input input = lx_input_over((const uint8_t *)"", 0, LX_EDGE_MORE, lx_has_vectors());
    input.source = *source;
    input.allocator = allocator;
    input.unit_kind = LX_NOT_YET_KNOWN;
    return input;
}

void lx_input_free(lx_input *input)
{
    lx_release(input->allocator, input->buffer, input->capacity);
    lx_release(input->allocator, input->units, input->unit_capacity);
}

lx_unit_kind lx_units_of(const uint8_t *text, size_t length)
{
    if (length >= 2 && text[0] == 0xFF && text[1] == 0xFE)
        return LX_UTF16_LITTLE;
    return length >= 2 && text[0] == 0xFE && text[1] == 0xFF ? LX_UTF16_BIG : LX_BYTES;
}

/* Returns how many bytes came; with none, the edge says why. */
static size_t read_source(lx_input *input, uint8_t *space, size_t room)
{
    size_t length = 0;
    ludex_status status = input->source.read(input->source.context, (char *)space, room, &length);
    if ((input->must_retry = status == LUDEX_AGAIN))
        return 0;
    input->failure = status;
    if (input->failure != LUDEX_OK) {
        input->edge = LX_EDGE_BLOCKED;
        return 0;
    }
    if (length == 0)
        input->edge = LX_EDGE_END;
    return length;
}

static uint32_t unit_at(const lx_input *input, size_t index)
{
    size_t high = input->unit_kind == LX_UTF16_LITTLE;
    return (uint32_t)input->units[index + high] << 8 | input->units[index + 1 - high];
}

/* Decodes all whole characters. `space` has room for twice the units' bytes, and a little more. */
static size_t decode_units(lx_input *input, uint8_t *space)
{
    bool last = input->edge != LX_EDGE_MORE;
    size_t used = 0, length = 0;
    while (used + 2 <= input->unit_bytes) {
        uint32_t character = unit_at(input, used);
        bool high = (character & 0xFC00) == 0xD800, followed = used + 4 <= input->unit_bytes;
        if (high && !followed && !last)
            break;
        used += 2;
        if (high && followed && (unit_at(input, used) & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(input, used) & 0x3FF));
            used += 2;
        } else if ((character & 0xF800) == 0xD800) {
            character = LX_REPLACEMENT_CHARACTER;
        }
        length += lx_encode(character, (char *)space + length);
    }
    if (last && used < input->unit_bytes) {
        length += lx_encode(LX_REPLACEMENT_CHARACTER, (char *)space + length);
        used++;
    }
    input->unit_bytes -= used;
    memmove(input->units, input->units + used, input->unit_bytes);
    return length;
}

/* Moves the view to the front of the buffer, with room for `total` bytes. */
static bool make_room(lx_input *input, size_t total)
{
    size_t length = lx_input_length(input);
    lx_place_advance(&input->place, input->cursor);
    if (length && input->cursor != input->buffer)
        memmove(input->buffer, input->cursor, length);
    if (total > input->capacity) {
        /* Exactly, not by doubling: the reader already doubles what it asks for. */
        uint8_t *buffer =
            input->allocator->resize(input->allocator->context, input->buffer, input->capacity, total);
        if (buffer) {
            input->buffer = buffer;
            input->capacity = total;
        }
    }
    if (input->buffer) {
        input->place.at = input->cursor = input->buffer;
        input->limit = input->buffer + length;
    }
    return total <= input->capacity;
}

static void add_to_view(lx_input *input, size_t length)
{
    input->limit += length;
    input->limit_offset += length;
}

/* Once two bytes are in view. If they mark UTF-16, all that is in view is still to be decoded. */
static bool settle_encoding(lx_input *input)
{
    size_t length = lx_input_length(input);
    lx_unit_kind encoding = lx_units_of(input->cursor, length);
    if (encoding != LX_BYTES) {
        input->units = lx_grow(input->allocator, NULL, &input->unit_capacity, UNIT_READ_SIZE, 1);
        if (!input->units)
            return false;
        memcpy(input->units, input->cursor, length);
        input->unit_bytes = length;
        input->limit = input->cursor;
        input->limit_offset = 0;
    }
    input->unit_kind = encoding;
    return true;
}

static void read_some(lx_input *input, size_t room)
{
    uint8_t *space = input->buffer + lx_input_length(input);
    if (input->units) {
        input->unit_bytes +=
            read_source(input, input->units + input->unit_bytes, UNIT_READ_SIZE - input->unit_bytes);
        add_to_view(input, decode_units(input, space));
    } else if (input->limit_offset >= input->end_offset) {
        input->edge = LX_EDGE_CUT;
    } else {
        uint64_t left = input->end_offset - input->limit_offset;
        add_to_view(input, read_source(input, space, (size_t)LX_MIN(room, left)));
    }
}

/* Each pause makes the reader parse what it has once more, so the more it has, the longer it waits. */
static bool source_pauses(const lx_input *input)
{
    unsigned patience = SHORTEST_PAUSE + (unsigned)(lx_input_length(input) / BYTES_PER_MILLISECOND);
    return input->source.wait && !input->source.wait(input->source.context, patience);
}

ludex_status lx_input_fill_some(lx_input *input, size_t least, size_t wanted)
{
    wanted = LX_MAX(wanted, 2);
    if (input->edge != LX_EDGE_MORE ||
        (lx_input_length(input) >= wanted && input->unit_kind != LX_NOT_YET_KNOWN))
        return LUDEX_OK;
    if (!make_room(input, LX_MAX(wanted, READ_SIZE) + READ_SIZE))
        return LUDEX_NO_MEMORY;
    size_t before = lx_input_length(input);
    while (input->unit_kind == LX_NOT_YET_KNOWN && input->edge == LX_EDGE_MORE &&
           lx_input_length(input) < 2) {
        read_some(input, 2 - lx_input_length(input));
        if (input->must_retry)
            return LUDEX_AGAIN;
    }
    if (input->unit_kind == LX_NOT_YET_KNOWN && !settle_encoding(input))
        return LUDEX_NO_MEMORY;
    while (input->edge == LX_EDGE_MORE && lx_input_length(input) < wanted) {
        if ((input->paused = source_pauses(input)) && lx_input_length(input) >= least)
            break;
        if (input->paused && input->idle)
            input->idle(input->idle_context);
        input->paused = false;
        read_some(input, LX_MAX(wanted - lx_input_length(input), READ_SIZE));
        if (input->must_retry)
            return lx_input_length(input) >= LX_MAX(least, before + 1) ? LUDEX_OK : LUDEX_AGAIN;
    }
    return LUDEX_OK;
}

ludex_status lx_input_fill(lx_input *input, size_t wanted)
{
    return lx_input_fill_some(input, wanted, wanted);
}

void lx_place_decoded(lx_place *place, ludex_record *record)
{
    lx_place_advance(place, record->bytes.start);
    place->at = record->text;
    record->decoded_origin = *place;
    record->origin = &record->decoded_origin;
    lx_place_advance(place, record->text + record->length);
    place->at = record->bytes.start + record->bytes.length;
}

void lx_input_restart(lx_input *input, uint64_t offset, uint64_t end_offset)
{
    input->failure = LUDEX_OK;
    input->cursor = input->limit;
    input->limit_offset = offset;
    input->end_offset = end_offset;
    input->edge = LX_EDGE_MORE;
    input->place = (lx_place){.at = input->cursor, .line = 1, .column = 1, .vectors = input->place.vectors};
    input->at_line_start = true;
}
