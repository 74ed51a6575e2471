/* Confining a reader to the bytes between two safe cuts. */
#include "reader/reader.h"

enum { SEARCH_STEP = 1 << 18 };

/* The first safe cut that lies `from` bytes or more past the cursor; UINT64_MAX stands for the end of the
 * input. Every candidate is judged with the same margins in view, so the ranges on both sides of a cut agree
 * on it. */
static ludex_status search_from(lx_input *input, lx_find_boundary *find, size_t from, uint64_t *cut)
{
    ludex_status status;
    while ((status = lx_input_fill(input, from + SEARCH_STEP + LX_CUT_AHEAD)) == LUDEX_OK) {
        if (input->edge == LX_EDGE_BLOCKED)
            return input->failure;
        size_t length = lx_input_length(input);
        size_t to = input->edge == LX_EDGE_MORE ? length - LX_CUT_AHEAD : length;
        size_t found = from < to ? find(input->cursor, length, from, to) : to;
        if (found < to)
            *cut = lx_input_offset(input) + found;
        if (found < to || input->edge != LX_EDGE_MORE)
            break;
        from = LX_MIN(to, LX_CUT_BEHIND + 1);
        lx_input_consume(input, to - from);
    }
    return status;
}

static ludex_status seek_to(lx_input *input, uint64_t offset, uint64_t end_offset)
{
    lx_input_restart(input, offset, end_offset);
    return input->source.seek(input->source.context, offset);
}

static ludex_status select_parts(lx_input *input, uint64_t start, uint64_t end, uint64_t extra)
{
    lx_input_restart(input, 0, UINT64_MAX);
    return input->source.select(input->source.context, start, end, extra);
}

/* In an archive nothing before a part can be seen. So there the search starts a margin's length into the
 * part, and the cut is counted from the part's start. */
static ludex_status find_cut(lx_input *input, lx_find_boundary *find, bool packed, uint64_t offset,
                             uint64_t *cut)
{
    *cut = offset ? UINT64_MAX : 0;
    if (offset == 0 || offset > INT64_MAX)
        return LUDEX_OK;
    size_t from = (size_t)(packed ? LX_CUT_BEHIND + 1 : LX_MIN(offset, LX_CUT_BEHIND + 1));
    ludex_status status =
        packed ? select_parts(input, offset, UINT64_MAX, 0) : seek_to(input, offset - from, UINT64_MAX);
    return status == LUDEX_OK ? search_from(input, find, from, cut) : status;
}

static ludex_status confine_file(lx_input *input, lx_find_boundary *find, uint64_t start, uint64_t end)
{
    uint64_t first, last = 0;
    ludex_status status = find_cut(input, find, false, start, &first);
    if (status == LUDEX_OK && first != UINT64_MAX)
        status = find_cut(input, find, false, end, &last);
    if (status != LUDEX_OK)
        return status;
    return first < last ? seek_to(input, first, last) : seek_to(input, 0, 0);
}

static ludex_status confine_archive(lx_input *input, lx_find_boundary *find, uint64_t start, uint64_t end)
{
    uint64_t first, last;
    ludex_status status = find_cut(input, find, true, start, &first);
    if (status != LUDEX_OK)
        return status;
    /* Damage that hides the last cut is met again while reading, after the records before it. */
    status = find_cut(input, find, true, end, &last);
    if (status == LUDEX_OK || status == LUDEX_DAMAGED)
        status = first == UINT64_MAX ? select_parts(input, 0, 0, 0) : select_parts(input, start, end, last);
    while (status == LUDEX_OK && lx_input_offset(input) < first &&
           (lx_input_length(input) || input->edge == LX_EDGE_MORE)) {
        lx_input_consume(input, (size_t)LX_MIN(lx_input_length(input), first - lx_input_offset(input)));
        status = lx_input_fill(input, 1);
    }
    input->place = (lx_place){.at = input->cursor, .line = 1, .column = 1, .vectors = input->place.vectors};
    input->at_line_start = true;
    return status;
}

static const char *range_obstacle(const lx_input *input, const lx_framing *framing, bool *packed)
{
    const ludex_source *source = &input->source;
    if (!framing->cut)
        return "this notation has no safe cuts, so it cannot be read by ranges";
    if (input->unit_kind != LX_BYTES)
        return "UTF-16 cannot be read by ranges; convert the file to UTF-8 first";
    *packed = !source->seek || source->seek(source->context, 0) == LUDEX_UNSUPPORTED;
    if (!*packed || (source->select && source->select(source->context, 0, 0, 0) != LUDEX_UNSUPPORTED))
        return NULL;
    const char *reason = source->select && source->error ? source->error(source->context) : NULL;
    return reason && *reason ? reason : "a range needs a plain file, not a pipe";
}

ludex_status ludex_reader_set_range(ludex_reader *reader, const ludex_notation *notation, uint64_t start,
                                    uint64_t end)
{
    if (!reader || !notation || start > end || reader->records)
        return LUDEX_BAD_ARGUMENT;
    lx_input *input = &reader->input;
    if (input->source.next_file) {
        reader->error = "a range needs a plain file, not a folder or an archive";
        return LUDEX_UNSUPPORTED;
    }
    if (!input->source.read) {
        ludex_source source = lx_memory_source(reader);
        *input = lx_input_from(&source, &reader->allocator);
    }
    ludex_status status = lx_input_fill(input, strlen(LX_UTF8_BOM));
    lx_input_note_mark(input);
    if (status != LUDEX_OK || input->failure != LUDEX_OK)
        return lx_reader_result(reader, status != LUDEX_OK ? status : input->failure);
    const lx_framing *framing = lx_framing_of(notation);
    bool packed;
    if ((reader->error = range_obstacle(input, framing, &packed)))
        return LUDEX_UNSUPPORTED;
    status = (packed ? confine_archive : confine_file)(input, framing->cut, start, end);
    reader->midway = start > 0;
    reader->ranged = true;
    return lx_reader_result(reader, status);
}

void ludex_reader_add_offset(ludex_reader *reader, uint64_t length)
{
    if (reader && reader->ranged && !reader->records && reader->input.end_offset == UINT64_MAX)
        reader->input.limit_offset += length;
}
