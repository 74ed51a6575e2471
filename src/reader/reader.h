/* A reader: the records of an input, one after another. */
#ifndef LUDEX_READER_READER_H
#define LUDEX_READER_READER_H

#include "core/parser.h"
#include "reader/input.h"

struct ludex_reader {
    lx_input input;
    ludex_allocator allocator;
    uint64_t records;
    bool midway; /* Records came before those that this reader gives. */
    bool ranged;
    bool has_file;    /* A source of several files is in one that has not ended or failed. */
    const char *file; /* Its name. */
    const char *error, *omission, *assumed_encoding;
    lx_place oversized_place; /* Kept here because the record's text is not. */
    uint64_t oversized_offset;
    size_t skip_from; /* While such a record is passed over: where in the view the next may start; else 0. */
    void (*keep_oversized)(void *context, ludex_text part);
    void *keep_context;
    ludex_text memory; /* The whole input, if the caller holds it. */
    size_t memory_used;
};

LX_INLINE const lx_framing *lx_framing_of(const ludex_notation *notation)
{
    return notation->framing ? notation->framing : &lx_lines;
}

LX_INLINE lx_mark lx_mark_of(const lx_input *input)
{
    return input->unit_kind > LX_BYTES ? LX_UTF16_MARK : input->has_utf8_mark ? LX_UTF8_MARK : LX_NO_MARK;
}

/* decoded.c: the framing's `read`, for an input in this encoding. It returns bytes of the input. */
size_t lx_read_decoded(ludex_record *record, const lx_window *window, const lx_encoding *encoding);
/* Whether cuts, which are found in the input's bytes, are safe in the parser's encoding. */
bool lx_has_safe_cuts(ludex_parser *parser);

/* Passes a status on, keeping words for it if it is a failure. */
ludex_status lx_reader_result(ludex_reader *reader, ludex_status status);

/* A source over reader->memory. */
ludex_source lx_memory_source(ludex_reader *reader);

#endif
