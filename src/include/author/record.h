/* One record: its text, its tree, its diagnostics and its scratch memory. A parser reuses it. */
#ifndef LUDEX_AUTHOR_RECORD_H
#define LUDEX_AUTHOR_RECORD_H

#include "author/buffer.h"

enum { LX_MAX_DEPTH = 1000 };

/* Node 0 is no node. Offsets count bytes from the start of the record. */
typedef struct lx_node {
    uint32_t start, end;
    uint32_t value; /* Decoded by the scanner; its meaning goes with the kind. */
    uint32_t kind;
    ludex_node next, child;
} lx_node;

/* ---- The library's own: no part of the promise ---- */

/* A record as it stands in the input, if its text had to be decoded; otherwise `start` is NULL. */
typedef struct lx_input_bytes {
    const uint8_t *start;
    uint32_t length, anchor;
} lx_input_bytes;

/* Lines and columns are counted only on demand, from the last place known. */
typedef struct lx_place {
    const uint8_t *at;
    uint64_t line, column;
    bool after_carriage_return; /* An LF at `at` ends no further line. */
    bool vectors;
} lx_place;

typedef struct lx_arena {
    struct lx_arena_block *newest;
    size_t used, capacity;
} lx_arena;

/* ---- The record ---- */

struct ludex_record {
    const ludex_notation *notation;
    const ludex_allocator *allocator;

    const uint8_t *text;
    uint32_t length;
    uint32_t anchor; /* Where the record proper starts, if something that belongs to it comes first. */

    lx_node *nodes;
    size_t node_count, node_capacity;
    ludex_node root;
    /* Optional, in place of a root: what was read before a syntax error, which may hold an earlier fault. */
    ludex_node fragment;
    void *analysis; /* Whatever the validator works out for the writers, in memory from lx_take. */

    struct lx_outline *outline; /* What is known of a game beside its tree. */
    bool is_no_game;            /* It is only text between games, so its messages name no players. */

    struct lx_report *latest; /* The one that a hint goes to; NULL if it was not kept. */
    const char *title;        /* Tells a person which record this is, such as a game's players. */
    const char *advice; /* For ludex_record_advice; of a text that is no record, for ludex_reader_omission. */
    bool muted;         /* Reports are dropped, during a trial or a second reading. */
    bool out_of_memory; /* Everything about the record is in doubt. */
    bool vectors;       /* AVX2 and BMI2, NEON or the SIMD of WebAssembly may be used. */

    lx_buffer scratch; /* For a function's own use between two calls; clear it first. */
    lx_buffer decoded; /* Holds the text, if that had to be decoded. */

    /* The rest is the library's own. */
    ludex_parser *parser;
    lx_input_bytes bytes;
    const char *encoding; /* The one that it was read in; NULL until that is chosen. */
    const struct lx_encoding *output_encoding;
    bool encoding_is_assumed, in_place;
    struct {
        uint32_t start, end;
    } passed_over;
    lx_buffer spare;        /* For the steps of decoding and encoding. */
    lx_buffer tokens;       /* Those the grammar has taken, to work out what it expected. */
    struct lx_trace *trace; /* Set while the parser is being watched. */

    struct lx_report *reports;
    size_t report_count, report_capacity;
    size_t error_number; /* The error's index plus one, or 0. */
    bool strict;

    uint64_t number, offset;
    const char *file; /* Its name, if the reader goes through several. */
    lx_place *origin; /* A known place at or before the text, owned by the reader; NULL if none is. */
    lx_place decoded_origin;
    lx_place shown; /* The last place asked for, if its `at` is set. */
    struct lx_view *view;

    lx_arena arena;
    lx_buffer output;
};

/* Forgets the last record and starts on this text. */
void lx_record_reset(ludex_record *record, const uint8_t *text, size_t length);

/* Forgets the tree and the diagnostics, to parse the same text again. */
void lx_forget_parse(ludex_record *record);

/* Memory that lasts as long as the record, not zeroed. NULL also marks the record out of memory. */
void *lx_take(ludex_record *record, size_t count, size_t item_size);
/* The same, zeroed. */
void *lx_take_zeroed(ludex_record *record, size_t count, size_t item_size);
/* A copy there of `count` items, with room for as many again. */
void *lx_double(ludex_record *record, const void *items, size_t count, size_t item_size);
/* An allocator of such memory, for tables and buffers that then need no freeing. */
ludex_allocator lx_record_allocator(ludex_record *record);
/* A terminated copy there; "" when memory runs out. */
const char *lx_take_string(ludex_record *record, ludex_text text);

/* The reverse of lx_put_quoted, for a token that starts and ends with its quotes. */
ludex_text lx_take_unquoted(ludex_record *record, ludex_text quoted);

/* The guard of every public function that reads a value: a valid record of this notation, with its tree. */
bool lx_record_holds(const ludex_record *record, const ludex_notation *notation);

#endif
