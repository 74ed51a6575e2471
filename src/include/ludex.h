/* ludex: parsers for the notations of board games and puzzles.
 *
 * A parser holds a notation, its options and one record. Give it a text (ludex_parse) or let a
 * reader feed it the records of a stream (ludex_reader_next); then ask the record for its
 * diagnostics, its value or its text in another form.
 *
 * These rules hold for every function unless it says otherwise.
 *
 * Ownership  What a *_new or *_open function makes, the matching *_free or *_close releases; both
 *            accept NULL. Everything else is borrowed and is never freed by the caller.
 * Lifetime   A record, and whatever comes from it, lasts until its parser reads another record, is
 *            given an option or is freed, or until its reader reads, peeks or closes. Text is not
 *            copied: it must outlive the record. Notations, options, conversions, codes and kinds
 *            are static, and so are their strings.
 * Input      A pointer with a length needs no terminator and is never written to. A `const char *`
 *            without a length, given or returned, ends in NUL.
 * Failure    Nothing prints, exits or aborts. A NULL notation, parser, reader or record gives
 *            LUDEX_BAD_ARGUMENT, or NULL, 0, false or empty text where a value is returned.
 *            Out-parameters must not be NULL, and mean nothing after a failure unless the function
 *            says so.
 * Memory     A function that returns a status may give LUDEX_NO_MEMORY. Nothing leaks, and objects can
 *            be freed or used again; but a record may go on giving that status until it is read anew.
 * Threads    There are no mutable globals. One thread at a time may use a parser with its record,
 *            or a reader; different ones are independent. Static things may be shared.
 * Growth     Structs that the library hands out by pointer may gain fields at their end, and enums
 *            may gain values. Structs that the caller fills in start with their size, or never change.
 */
#ifndef LUDEX_H
#define LUDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef LUDEX_API
#if defined(__GNUC__) && !defined(_WIN32)
#define LUDEX_API __attribute__((visibility("default")))
#else
#define LUDEX_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

#define LUDEX_VERSION "1.0.0"

/* The version of the library that is linked, which may be later than LUDEX_VERSION. */
LUDEX_API const char *ludex_version(void);

typedef enum ludex_status {
    LUDEX_OK = 0,
    LUDEX_END = 1,          /* There are no more records, or a callback asked to stop. */
    LUDEX_INVALID = 2,      /* The text breaks the notation's rules; a diagnostic says how. */
    LUDEX_NO_MEMORY = 3,    /* The allocator refused. */
    LUDEX_BAD_ARGUMENT = 4, /* The call is wrong, such as a record of another notation. */
    LUDEX_UNSUPPORTED = 5,  /* No such option, form, conversion or value for this notation. */
    LUDEX_IO_ERROR = 6,     /* The input could not be read. */
    LUDEX_DAMAGED = 7,      /* The input is a cut or corrupt archive, or is not text. */
    LUDEX_AGAIN = 8         /* The caller's source has nothing yet: call again once it has. */
} ludex_status;

/* A few static words for a status. */
LUDEX_API const char *ludex_status_text(ludex_status status);

/* Borrowed bytes, terminated by NUL only where a function says so. */
typedef struct ludex_text {
    const char *data;
    size_t length;
} ludex_text;

/* Wherever an allocator is asked for, NULL means realloc and free. The struct is copied; its context
 * must outlive what is made with it. `resize` acts as realloc does and aligns as malloc does. `block`
 * is NULL for a new block, `old_size` is the size last granted, and a `new_size` of 0 frees. It
 * returns NULL to refuse, leaving the block as it was. */
typedef struct ludex_allocator {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} ludex_allocator;

/* ---- Notations ---- */

typedef struct ludex_notation ludex_notation;

/* The notations built in, by index from 0 or by name in either case; NULL when there is none. */
LUDEX_API const ludex_notation *ludex_notation_at(size_t index);
LUDEX_API const ludex_notation *ludex_notation_find(const char *name);

LUDEX_API const char *ludex_notation_name(const ludex_notation *notation);
/* What the notation holds, in a few words. */
LUDEX_API const char *ludex_notation_summary(const ludex_notation *notation);
/* One valid record. */
LUDEX_API const char *ludex_notation_example(const ludex_notation *notation);

/* Whether its records are games, which ludex_game_*, filters and tables take. */
LUDEX_API bool ludex_notation_has_games(const ludex_notation *notation);
/* The notation to assume for games when it cannot be told: of a file, or of bare moves. NULL if none is
 * built. */
LUDEX_API const ludex_notation *ludex_notation_for_games(bool bare);

/* What to write between two records, after the line end of the first, so that they read back as two. Index 0
 * is enough for whole records, and is often "". Later ones also close a record that was cut short, each
 * in another place. NULL past the last. */
LUDEX_API const char *ludex_notation_separator(const ludex_notation *notation, size_t index);

/* The notation that a file name's extension stands for, in either case and before .zst, .gz or
 * .bz2; NULL when it stands for none. */
LUDEX_API const ludex_notation *ludex_notation_for_path(const char *path);
/* The same, with the file's first bytes, for an extension that two notations use: .sfen may hold usi. */
LUDEX_API const ludex_notation *ludex_notation_for_file(const char *path, const char *text, size_t length);
/* Whether a file of this name may hold the notation: its extension is the notation's, or no notation's. */
LUDEX_API bool ludex_notation_suits_path(const ludex_notation *notation, const char *path);
/* The encoding that a file's extension prescribes, as .kif does "Shift_JIS" and .kifu "UTF-8"; or NULL. */
LUDEX_API const char *ludex_path_encoding(const char *path);

/* The compression that a file's name asks for: "zstd", "gzip", "bzip2", "xz" or NULL. *extension is the
 * extension before that one, without its dot: "pgn" for both "a.pgn" and "a.pgn.gz". */
LUDEX_API const char *ludex_path_compression(const char *path, ludex_text *extension);

/* Tells the notation from the first bytes of a text. `candidates` gets up to `capacity` of the
 * notations that fit best, and `count` how many it got. LUDEX_OK means that the one candidate is
 * certain enough to use; LUDEX_INVALID that the caller must choose, perhaps from none. A NULL text
 * is LUDEX_BAD_ARGUMENT. What it allocates is freed before it returns. */
LUDEX_API ludex_status ludex_notation_detect(const char *text, size_t length,
                                             const ludex_notation **candidates, size_t capacity,
                                             size_t *count, const ludex_allocator *allocator);

typedef struct ludex_option {
    const char *name;
    const char *argument; /* Choices such as "2025|2026", a placeholder, or NULL for a flag. */
    const char *help;
    bool from_file; /* The value may be long: a command lets its user name a file that holds it. */
} ludex_option;

/* The options of a notation, by index from 0; NULL past the last. */
LUDEX_API const ludex_option *ludex_notation_option(const ludex_notation *notation, size_t index);

typedef struct ludex_conversion {
    const char *from;
    const char *to;
    const char *help;
    bool paragraphs; /* A record gives any number of lines, so an empty line should separate two. */
} ludex_conversion;

/* The conversions built in, and the options that each adds, by index from 0; NULL past the last.
 * `conversion` is the very pointer that ludex_conversion_at gave, not one to a copy. */
LUDEX_API const ludex_conversion *ludex_conversion_at(size_t index);
LUDEX_API const ludex_option *ludex_conversion_option(const ludex_conversion *conversion, size_t index);

/* ---- Encodings ---- */

/* The library knows UTF-8, UTF-16, Windows-1252 and ISO-8859-1, and asks this hook about any other encoding.
 * Set `size` to sizeof(ludex_encodings). A hook converts whole texts, with the last two functions, or else
 * single characters, with `decode` and `encode`. One that only reads needs no function to encode. */
typedef struct ludex_encodings {
    size_t size;
    void *context;
    /* A converter for an encoding such as "CP932", or NULL if there is none. Several threads may call
     * this at once, but each converter is used by one at a time. */
    void *(*open)(void *context, const char *name);
    /* LUDEX_OK if the bytes are one character, LUDEX_END if they only begin one, else LUDEX_INVALID. */
    ludex_status (*decode)(void *converter, const char *bytes, size_t length, uint32_t *character);
    /* Writes a character in up to four bytes, and returns how many; 0 if the encoding lacks it. */
    size_t (*encode)(void *converter, uint32_t character, char *space);
    void (*close)(void *converter);
    /* To UTF-8, with U+FFFD for bytes that are no character; and from it, with "?" for a character that the
     * encoding lacks. `space` holds four bytes for each of the text's. They return the bytes written. */
    size_t (*decode_text)(void *converter, const char *bytes, size_t length, char *space);
    size_t (*encode_text)(void *converter, const char *text, size_t length, char *space);
} ludex_encodings;

/* The system's iconv as such a hook, which is static. It is in the library ludex-io, and is NULL if that was
 * built without iconv. */
LUDEX_API const ludex_encodings *ludex_iconv(void);

/* ---- Parsers ---- */

typedef struct ludex_parser ludex_parser;
typedef struct ludex_record ludex_record;

/* On failure *parser is NULL. A NULL notation, as from a misspelt name, is LUDEX_BAD_ARGUMENT. */
LUDEX_API ludex_status ludex_parser_new(ludex_parser **parser, const ludex_notation *notation,
                                        const ludex_allocator *allocator);
LUDEX_API void ludex_parser_free(ludex_parser *parser);

/* The reverse of parsing. This parser takes the notation's options, but its records are JSON: values as
 * LUDEX_FORM_VALUE writes them, bare or within a line of `ludex parse`. Each is checked as the record that it
 * stands for, with diagnostics that point into the JSON, and LUDEX_FORM_CANONICAL gives that record's text.
 * Members that follow from others are ignored. LUDEX_UNSUPPORTED: the notation cannot be built. */
LUDEX_API ludex_status ludex_parser_new_builder(ludex_parser **parser, const ludex_notation *notation,
                                                const ludex_allocator *allocator);

/* Gives a parser its hook, once; NULL is none. The struct is copied; its context must outlive the parser. */
LUDEX_API ludex_status ludex_parser_use_encodings(ludex_parser *parser, const ludex_encodings *encodings);

/* Sets an option; the value is copied. A flag takes NULL or
 * "true", and "false" to clear it. Beside the notation's own options, every parser has
 *   "strict"           a flag: warnings make a record invalid;
 *   "max-record-size"  bytes, with an optional K, M or G: 64M unless set, 2G at most;
 *   "encoding"         the input's, such as "cp1251", unless it has a byte order mark;
 *   "output-encoding"  that of all that is written of a record, in place of UTF-8;
 *   "to"               the conversion that LUDEX_FORM_CONVERTED writes; set it before its options.
 * LUDEX_UNSUPPORTED: no such option here. LUDEX_INVALID: a bad value. Either way the parser keeps
 * its options and ludex_parser_error says what is wrong. */
LUDEX_API ludex_status ludex_parser_set(ludex_parser *parser, const char *name, const char *value);

/* Why the last ludex_parser_set refused its option, or "". Lasts until the next, or ludex_parser_free. */
LUDEX_API const char *ludex_parser_error(const ludex_parser *parser);

/* Reads the whole text, untrimmed, as one record. With LUDEX_OK and LUDEX_INVALID *record is set,
 * and belongs to the parser; otherwise it is NULL. A NULL text is invalid, with the code "invalid_type". */
LUDEX_API ludex_status ludex_parse(ludex_parser *parser, const char *text, size_t length,
                                   ludex_record **record);

/* The one-call test, under the default options and allocator: the status of ludex_parse. */
LUDEX_API ludex_status ludex_check(const ludex_notation *notation, const char *text, size_t length);

/* ---- Records ---- */

LUDEX_API const ludex_notation *ludex_record_notation(const ludex_record *record);
LUDEX_API bool ludex_record_is_valid(const ludex_record *record);
/* The record as it stood in the input, without the blanks around it. It is UTF-8 here, but for bytes of
 * Windows-1252 in a notation that lets the two mix, as PGN does. */
LUDEX_API ludex_text ludex_record_text(const ludex_record *record);
/* The same before it was decoded, unless from UTF-16. */
LUDEX_API ludex_text ludex_record_bytes(const ludex_record *record);
/* The encoding that it was read in, such as "UTF-8", or "ASCII" if nothing showed one. UTF-16 is decoded
 * before records are found, and counts as UTF-8. *assumed: it is only the notation's default, so tell your
 * user, who may know better. The name lasts as the record does. */
LUDEX_API const char *ludex_record_encoding(const ludex_record *record, bool *assumed);
/* Says where this record's later writes go; the option "output-encoding" overrides the encoding. `encoding`
 * is the file's, as from ludex_path_encoding, or NULL. With `in_place` the canonical text will replace the
 * record: it keeps the record's own encoding and declaration, and whatever it would lose is the error
 * "cannot_rewrite". LUDEX_UNSUPPORTED: the parser has no such encoding. */
LUDEX_API ludex_status ludex_record_set_output(ludex_record *record, const char *encoding, bool in_place);
/* The record for copying to an output: its bytes; or, if an option or ludex_record_set_output names an
 * encoding, its text in the output's, with a declaration that is true. It lasts and fails as ludex_write's
 * text does, and needs no tree. */
LUDEX_API ludex_status ludex_record_copy(ludex_record *record, ludex_text *text);
/* Its number and first line, from 1, counted from where the reader began; its byte offset, from 0,
 * counted from the start of the decompressed input. */
LUDEX_API uint64_t ludex_record_number(const ludex_record *record);
LUDEX_API uint64_t ludex_record_line(ludex_record *record);
LUDEX_API uint64_t ludex_record_offset(const ludex_record *record);
/* The name of the record's file, if it comes from a folder, an archive or a batch; otherwise NULL. */
LUDEX_API const char *ludex_record_file(const ludex_record *record);

typedef enum ludex_severity { LUDEX_ERROR = 0, LUDEX_WARNING = 1 } ludex_severity;

/* The strings are UTF-8 without control characters, whatever the input held. */
typedef struct ludex_diagnostic {
    ludex_severity severity;
    const char *code; /* Stable, such as "invalid_count". */
    const char *message;
    const char *hint;      /* How to mend it, or NULL. */
    size_t offset, length; /* The bytes at fault, within ludex_record_text. */
    uint64_t line, column; /* From 1; columns count characters. */
    const char *excerpt;   /* The line at fault, shortened when long. */
    size_t caret, width;   /* The terminal columns to underline in it, from 0. */
    uint64_t repeats;      /* Past 1,000 warnings in a record, more of this code are only counted, here. */
} ludex_diagnostic;

/* A record has at most one error, its first, and any number of warnings, in the order of the text. */
LUDEX_API size_t ludex_record_diagnostic_count(const ludex_record *record);
/* NULL past the last. The record has room for one result: it lasts until the next call of this
 * function, ludex_record_error or ludex_write. */
LUDEX_API const ludex_diagnostic *ludex_record_diagnostic(ludex_record *record, size_t index);
/* Its code and repeats alone, which is far quicker, for counting. NULL past the last. */
LUDEX_API const char *ludex_record_code(const ludex_record *record, size_t index, uint64_t *repeats);
/* As ludex_record_diagnostic, for the one error, or NULL. Under "strict", warnings alone can make a record
 * invalid. */
LUDEX_API const ludex_diagnostic *ludex_record_error(ludex_record *record);

/* Static advice on a valid record that has been written, such as an option that would tell more; or NULL. */
LUDEX_API const char *ludex_record_advice(const ludex_record *record);

typedef enum ludex_form {
    LUDEX_FORM_CANONICAL = 0,   /* The notation's canonical text. */
    LUDEX_FORM_VALUE = 1,       /* The value, as JSON. */
    LUDEX_FORM_EXPLANATION = 2, /* Plain English. */
    LUDEX_FORM_SVG = 3,         /* A picture, for the notations that have one. */
    LUDEX_FORM_CONVERTED = 4,   /* The form that the option "to" names. */
    LUDEX_FORM_TREE = 5,        /* The shared tree, a node a line. */
    LUDEX_FORM_DIAGNOSTICS = 6, /* A JSON array. An invalid record has this form and the next two. */
    LUDEX_FORM_TOKENS = 7,      /* For people: the scanner's tokens, a line each, up to a syntax error. */
    LUDEX_FORM_TRACE = 8        /* The same with the grammar's shifts and reductions. */
} ludex_form;

/* Writes a record as UTF-8, followed by a NUL that is not counted. The text lasts until the next
 * ludex_write on the record at most, so copy it before giving it to the same parser. On failure it is
 * empty. LUDEX_UNSUPPORTED: the notation has no such form, or "to" is not set. LUDEX_INVALID: the record
 * is invalid, or the form cannot express it, in which case it gains an error and stays invalid. */
LUDEX_API ludex_status ludex_write(ludex_record *record, ludex_form form, ludex_text *text);

/* A node of the shared tree; 0 is none. Only a valid record has a tree. The kinds of node are listed
 * on each notation's page of the manual. For 0, or a number that is no node, the functions give 0,
 * NULL or empty text. */
typedef uint32_t ludex_node;

LUDEX_API ludex_node ludex_node_root(const ludex_record *record);
/* A node's first child, and its next sibling. */
LUDEX_API ludex_node ludex_node_child(const ludex_record *record, ludex_node node);
LUDEX_API ludex_node ludex_node_next(const ludex_record *record, ludex_node node);
LUDEX_API const char *ludex_node_kind(const ludex_record *record, ludex_node node);
/* The part of the record's text that the node spans. */
LUDEX_API ludex_text ludex_node_text(const ludex_record *record, ludex_node node);

/* ---- Readers ---- */

/* A reader splits an input into records, in memory that follows the largest of them. It passes over
 * blank lines and byte order marks, and decodes UTF-16 that starts with one. */
typedef struct ludex_reader ludex_reader;

/* A stream of the caller's. Set `size` to sizeof(ludex_source); all but `read` may be NULL. */
typedef struct ludex_source {
    size_t size;
    void *context;
    /* Stores up to `capacity` bytes and their number, 0 at the end. Any status but LUDEX_OK ends
     * the input: the whole records before it are still read, and then the reader returns it. The exception
     * is LUDEX_AGAIN, for a source that cannot wait: ludex_reader_next and the peeks pass it on, and go on
     * where they were when called again. Each call parses the unfinished record anew. Jobs and ranges need a
     * source that waits. */
    ludex_status (*read)(void *context, char *buffer, size_t capacity, size_t *length);
    /* Moves to a byte offset, which may lie past the end, or gives LUDEX_UNSUPPORTED. For ranges only. */
    ludex_status (*seek)(void *context, uint64_t offset);
    /* Why the last call failed, in words that last until `close`. */
    const char *(*error)(void *context);
    /* Called once, when the reader closes or fails to open; but not if `size` is wrong. */
    void (*close)(void *context);
    /* Whether `read` has much to compute, as a decompressor has; asked after the first reads. A job on
     * several threads then starts one more, which does nothing but read ahead. */
    bool (*is_costly)(void *context);
    /* For a pipe or a terminal: waits that long at most, and tells whether `read` has something to give. The
     * reader then hands out each record once it is whole, instead of waiting for a full buffer. */
    bool (*wait)(void *context, unsigned milliseconds);
    /* For ranges of an archive, whose parts unpack by themselves. Starts anew at the first part that begins
     * at or after the packed offset `start`, and ends `extra` bytes after the first at or after `end` has
     * begun. */
    ludex_status (*select)(void *context, uint64_t start, uint64_t end, uint64_t extra);
    /* For a source of several files, each of which ends as an input does: goes to the first or the next of
     * that notation, or of any for NULL. LUDEX_END after the last. The name lasts until the next call. */
    ludex_status (*next_file)(void *context, const ludex_notation *notation, const char **name);
} ludex_source;

/* On failure *reader is NULL. The text must outlive the reader, and may be NULL if its length is 0.
 * The source is copied, and nothing is read from it yet. */
LUDEX_API ludex_status ludex_reader_open(ludex_reader **reader, const char *text, size_t length,
                                         const ludex_allocator *allocator);
LUDEX_API ludex_status ludex_reader_open_source(ludex_reader **reader, const ludex_source *source,
                                                const ludex_allocator *allocator);
LUDEX_API void ludex_reader_close(ludex_reader *reader);

/* LUDEX_OK with the next record, valid or not; LUDEX_END after the last; or a failure, for which
 * ludex_reader_error has words. Unless LUDEX_OK, *record is NULL. The record belongs to the parser,
 * whose notation tells where it ends. After a failure in one of several files, the next call goes on with the
 * next file. */
LUDEX_API ludex_status ludex_reader_next(ludex_reader *reader, ludex_parser *parser, ludex_record **record);

/* Why the reader failed, or "". Lasts as long as the reader. */
LUDEX_API const char *ludex_reader_error(const ludex_reader *reader);

/* Once it has read: the encoding that the input's byte order mark names, "UTF-8", "UTF-16LE" or "UTF-16BE";
 * or NULL. */
LUDEX_API const char *ludex_reader_mark(const ludex_reader *reader);
/* The encoding that was assumed for the first record that needed a default, or NULL. It is static. */
LUDEX_API const char *ludex_reader_assumed_encoding(const ludex_reader *reader);
/* At the end: static words for text that was worth keeping but that no record holds, or "". */
LUDEX_API const char *ludex_reader_omission(const ludex_reader *reader);

/* The next `length` bytes or as many as there are, decoded but not consumed, as for
 * ludex_notation_detect. They last until the reader's next call. */
LUDEX_API ludex_status ludex_reader_peek(ludex_reader *reader, size_t length, ludex_text *text);

/* The same, but it waits for `least` bytes only, and adds those up to `most` that come without a pause. */
LUDEX_API ludex_status ludex_reader_peek_some(ludex_reader *reader, size_t least, size_t most,
                                              ludex_text *text);

/* Confines a reader that has given no record yet to the bytes from the first safe cut at or after
 * `start` to the first at or after `end`, so that ranges which tile a file give each record once.
 * In a zstd file of many frames the offsets are packed ones, and those of records count from the first frame
 * read. LUDEX_UNSUPPORTED: the input is any other archive, UTF-16 or a pipe, or the notation has no safe
 * cuts. LUDEX_BAD_ARGUMENT: `start` is past `end`, or a record was read. An `end` past the input is its end.
 */
LUDEX_API ludex_status ludex_reader_set_range(ludex_reader *reader, const ludex_notation *notation,
                                              uint64_t start, uint64_t end);

/* After that, for an archive: adds the length of the text before the range, from ludex_file_measure, to the
 * offsets of the records. They are then those that reading the whole file gives. */
LUDEX_API void ludex_reader_add_offset(ludex_reader *reader, uint64_t length);

/* A record past "max-record-size" arrives invalid and without text. Its bytes go to `keep` instead,
 * in parts that last for one call, just before it arrives. A NULL `keep`, the default, drops them. */
LUDEX_API void ludex_reader_keep_oversized(ludex_reader *reader, void (*keep)(void *context, ludex_text part),
                                           void *context);

/* Work on all of a reader's records. Set `size` to sizeof(ludex_job); any callback may be NULL. */
typedef struct ludex_job {
    size_t size;
    void *context;
    unsigned threads;  /* The most to use, the caller's included; 0 and 1 mean the caller's alone. */
    size_t piece_size; /* The bytes that a thread takes at a time; 0 lets the library choose. */
    /* Runs once per record, in any order, on threads numbered from 0. The record's number and lines
     * are not known yet and read as 0. What it leaves in *output, empty at first, is passed on to
     * `deliver`; those bytes must last until this thread's next `work`, as ludex_write's do. */
    ludex_status (*work)(void *context, unsigned thread, ludex_record *record, ludex_text *output);
    /* Runs once per record, in order and never twice at once, on any of the threads. The record has
     * its place, text and diagnostics, but no tree or value. The output has no alignment. */
    ludex_status (*deliver)(void *context, ludex_record *record, ludex_text output);
    /* Runs in turn with `deliver` when all is delivered and the source pauses: the time to flush. */
    void (*idle)(void *context);
} ludex_job;

/* Runs a job to the end of the input, with the same deliveries whatever the number of threads.
 * Threads get copies of the parser. They share its allocator and the reader's, which must then be
 * thread-safe, and call the source one at a time; all have ended when it returns. A callback's record
 * lasts for that call, and callbacks must leave the reader and the parser alone. Any status but
 * LUDEX_OK from one stops the run at that record and is returned, LUDEX_END as LUDEX_OK. Afterwards
 * the reader is only good for its error and for closing. */
LUDEX_API ludex_status ludex_reader_run(ludex_reader *reader, ludex_parser *parser, const ludex_job *job);

/* Many files of one notation, each of LUDEX_SMALL_FILE bytes at most, so that threads can work across them.
 * Set `size` to sizeof(ludex_batch). */
enum { LUDEX_SMALL_FILE = 256 << 10 };

typedef struct ludex_batch {
    size_t size;
    void *context;
    size_t count;
    /* Runs in any order, on any thread. Stores the whole of a file in `space`, and gives a name that lasts
     * for the run. */
    ludex_status (*load)(void *context, size_t index, char *space, size_t room, size_t *length,
                         const char **name);
    /* These run in turn with the job's `deliver`, before and after the records of a file. */
    ludex_status (*begin)(void *context, size_t index);
    ludex_status (*end)(void *context, size_t index, const ludex_reader *reader);
} ludex_batch;

/* As ludex_reader_run on each file in turn. *done is how many came to their `end`. A failure to load stops
 * the run at that file's turn, as UTF-16 does with LUDEX_UNSUPPORTED; a reader can then take that file. */
LUDEX_API ludex_status ludex_batch_run(const ludex_batch *batch, ludex_parser *parser, const ludex_job *job,
                                       size_t *done);

/* ---- Files: in the library ludex-io, which adds zstd, zlib, bzip2 and libarchive ---- */

/* Reads a file, or standard input for a NULL path, decompressing it if its first bytes say so. Of a folder,
 * or a file with the name of an archive, it reads in turn the files that are of the parser's notation. On
 * failure *reader is NULL, and LUDEX_IO_ERROR leaves the cause in errno. A damaged archive shows only when it
 * is read. The decompressors allocate for themselves. */
LUDEX_API ludex_status ludex_reader_open_file(ludex_reader **reader, const char *path,
                                              const ludex_allocator *allocator);

/* The same as a source, to wrap or to pass to ludex_reader_open_source. Set source->size first.
 * If no reader takes it over, the caller must call its `close`. */
LUDEX_API ludex_status ludex_source_open_file(ludex_source *source, const char *path,
                                              const ludex_allocator *allocator);

/* Such a source over a stream of the caller's, which it decompresses in the same way. The stream is copied,
 * and is closed with the source; after a failure it is still the caller's. */
LUDEX_API ludex_status ludex_source_open_stream(ludex_source *source, const ludex_source *stream,
                                                const ludex_allocator *allocator);

/* The length of the text in those frames of a zstd file that begin from `start` up to `end`, which takes
 * unpacking them. It is 0 for any file that has no packed ranges. */
LUDEX_API ludex_status ludex_file_measure(const char *path, uint64_t start, uint64_t end, uint64_t *length,
                                          const ludex_allocator *allocator);
/* While no job reads such a source: lets that many threads of its own decode a zstd file of many frames. */
LUDEX_API void ludex_source_file_threads(const ludex_source *source, unsigned threads);

/* After it is read: what it passed over, such as bytes after the end of an archive, or "". Lasts until it
 * closes. */
LUDEX_API const char *ludex_source_file_warning(const ludex_source *source);

/* How many bytes such a source has taken from its file, and the file's size, 0 when unknown.
 * Both are 0 for any other source. Safe to call while another thread reads, until the source closes. */
LUDEX_API void ludex_source_file_progress(const ludex_source *source, uint64_t *taken, uint64_t *size);

/* The files that a path stands for: itself, or those of a folder or of a zip, tar or 7z archive. */
typedef struct ludex_files ludex_files;

typedef struct ludex_file {
    const char *name;     /* Such as "games.zip/2024/a.kif". */
    const char *relative; /* The end of that: the part within the path given, or a lone file's last name. */
    bool is_member;       /* It is one of a folder or an archive, so that its failure need not end the run. */
    bool is_packed;       /* Only ludex_files_source can read it. */
    ludex_text bytes;     /* All of a small packed file, which has been checked; otherwise `data` is NULL. */
} ludex_file;

/* A NULL path is standard input. Of a folder or an archive, only the files with an extension of `only` are
 * given, or for NULL of any notation. LUDEX_IO_ERROR leaves the cause in errno. */
LUDEX_API ludex_status ludex_files_open(ludex_files **files, const char *path, const ludex_notation *only,
                                        const ludex_allocator *allocator);
/* The same for a stream, which is taken as by ludex_source_open_stream. */
LUDEX_API ludex_status ludex_files_open_stream(ludex_files **files, const ludex_source *stream,
                                               const char *name, const ludex_notation *only,
                                               const ludex_allocator *allocator);
/* Keeps out of this folder, such as one that is being written. The path must outlive the files. */
LUDEX_API void ludex_files_avoid(ludex_files *files, const char *folder);
/* LUDEX_OK with the next file, which lasts until the next call; LUDEX_END after the last. After any other
 * status *file names what failed, ludex_files_error has words, and the next call goes on. Finding nothing to
 * read is such a failure. */
LUDEX_API ludex_status ludex_files_next(ludex_files *files, const ludex_file **file);
/* That file as a source, once. It must be closed before the next file is asked for. */
LUDEX_API ludex_status ludex_files_source(ludex_files *files, ludex_source *source);
LUDEX_API const char *ludex_files_error(const ludex_files *files);
/* How many were hidden, links to folders, archives within archives, or of no wanted extension. */
LUDEX_API uint64_t ludex_files_passed_over(const ludex_files *files);
LUDEX_API void ludex_files_close(ludex_files *files);

/* The functions from here on take a valid record of the notation they are named after, and return
 * LUDEX_BAD_ARGUMENT, NULL or 0 for any other. A build without that notation lacks them. Those with a
 * `capacity` store that many results at most, and return how many there are in all; with a capacity
 * of 0 the array may be NULL. Pieces and counts are copies; texts and arrays last as the record does. */

/* ---- pnn, hand and feen: pieces and positions of any game ---- */

typedef enum ludex_side { LUDEX_FIRST = 0, LUDEX_SECOND = 1 } ludex_side;

typedef enum ludex_piece_state {
    LUDEX_NORMAL = 0,
    LUDEX_ENHANCED = 1,
    LUDEX_DIMINISHED = 2
} ludex_piece_state;

typedef struct ludex_piece {
    ludex_side side;
    ludex_piece_state state;
    char letter; /* As typed; '\0' for an empty cell. */
    bool native;
    bool terminal;
    char token[5];       /* The whole piece as text, such as "+R'". */
    uint8_t reserved[4]; /* Zero. */
} ludex_piece;

LUDEX_API ludex_status ludex_pnn_piece(const ludex_record *record, ludex_piece *piece);

typedef struct ludex_hand_item {
    ludex_piece piece;
    ludex_side holder;
    uint32_t count;
} ludex_hand_item;

/* The pieces in hand of a hand or feen record, in written order: as items, or one by one. */
LUDEX_API size_t ludex_hand_items(const ludex_record *record, ludex_hand_item *items, size_t capacity);
LUDEX_API size_t ludex_hand_pieces(const ludex_record *record, ludex_piece *pieces, size_t capacity);

/* How a label names a cell: "e2"; "27" as shogi's file and rank; "27" as an index from 0. */
typedef enum ludex_squares {
    LUDEX_SQUARES_CELL = 0,
    LUDEX_SQUARES_SHOGI = 1,
    LUDEX_SQUARES_INDEX = 2
} ludex_squares;

/* 2 for a board of ranks, 3 for one of layers of ranks, and so on; 1 for a single rank. */
LUDEX_API size_t ludex_feen_dimensions(const ludex_record *record);
/* How many members the group has that `depth` indexes lead to, outermost first and in written order:
 * for a 2D board, its ranks at depth 0 and the cells of rank path[0] at depth 1. 0: no such group. */
LUDEX_API size_t ludex_feen_extent(const ludex_record *record, const size_t *path, size_t depth);
/* Every cell, in written order. */
LUDEX_API size_t ludex_feen_cells(const ludex_record *record, ludex_piece *cells, size_t capacity);
/* One cell; LUDEX_INVALID when the label names none on this board. */
LUDEX_API ludex_status ludex_feen_cell(const ludex_record *record, ludex_squares squares, const char *label,
                                       size_t length, ludex_piece *cell);
/* The side to move, and the name of a side's game as written, such as "CHESS". */
LUDEX_API ludex_status ludex_feen_turn(const ludex_record *record, ludex_side *side);
LUDEX_API ludex_status ludex_feen_style(const ludex_record *record, ludex_side side, ludex_text *style);

/* ---- pmn: moves of any game ---- */

/* Decoded UTF-8, which may hold NUL. JSON's null, allowed in `source` and `captured`, is NULL data. */
typedef struct ludex_action {
    ludex_text source, destination, piece, captured;
} ludex_action;

/* A move's actions, in order. On failure there are none. */
LUDEX_API ludex_status ludex_pmn_actions(ludex_record *record, const ludex_action **actions, size_t *count);

/* Makes a record of a pmn parser from the caller's fields, which are copied, with the checks and
 * results of ludex_parse. One action gives a bare action, more give a list. */
LUDEX_API ludex_status ludex_pmn_build(ludex_parser *parser, const ludex_action *actions, size_t count,
                                       ludex_record **record);

/* Compares the four fields byte by byte. JSON's null equals only itself, and so does a NULL action. */
LUDEX_API bool ludex_action_equal(const ludex_action *a, const ludex_action *b);
/* Equal actions hash alike. The value is not for storing, and does not withstand an adversary. */
LUDEX_API uint64_t ludex_action_hash(const ludex_action *action);

/* Plays a pmn record on a feen record, whole or not at all, and gives the FEEN after it. The text
 * lasts as if ludex_write had written it on `move`. LUDEX_INVALID: `move` gains an error that
 * names the action and the reason. LUDEX_UNSUPPORTED: the position is of the 2026 dialect. The
 * position is not changed, and its text may be the last result. */
LUDEX_API ludex_status ludex_pmn_apply(ludex_record *move, const ludex_record *position,
                                       ludex_squares squares, ludex_text *result);

/* ---- piles: groups of jigsaw pieces ---- */

typedef struct ludex_group {
    const uint32_t *pieces;
    size_t count;
} ludex_group;

/* The groups, with their ranges expanded. On failure there are none. LUDEX_UNSUPPORTED: a keyword or
 * an exclusion needs the option "puzzle" to be resolved. */
LUDEX_API ludex_status ludex_piles_groups(ludex_record *record, const ludex_group **groups, size_t *count);

/* Makes a record of a piles parser from the caller's lists, which are copied, with the checks and
 * results of ludex_parse. */
LUDEX_API ludex_status ludex_piles_build(ludex_parser *parser, const ludex_group *groups, size_t count,
                                         ludex_record **record);

/* ---- Games: of any notation for which ludex_notation_has_games holds ---- */

/* Of the main line. */
typedef struct ludex_counts {
    uint64_t ply;       /* Half-moves. */
    uint64_t positions; /* Nodes: ply + 1. */
    double moves;       /* ply / 2. */
} ludex_counts;

/* The one-call count of SAN or UCI text, read for syntax only, with the default allocator. It gives
 * the status of ludex_parse, and on failure zeros. */
LUDEX_API ludex_status ludex_movetext_count(const char *text, size_t length, ludex_counts *counts);

LUDEX_API ludex_status ludex_game_counts(const ludex_record *record, ludex_counts *counts);

/* A tag's value as UTF-8 without escapes, not ended by NUL. A name of PGN's, such as "White", also finds
 * the tag that has this role in another notation. LUDEX_END: there is none, and the value is empty. */
LUDEX_API ludex_status ludex_game_tag(ludex_record *record, const char *name, ludex_text *value);
/* The tags in written order, by index from 0; of a repeated name, the last. LUDEX_END past them. */
LUDEX_API ludex_status ludex_game_tag_at(ludex_record *record, size_t index, ludex_text *name,
                                         ludex_text *value);
/* "1-0", "0-1", "1/2-1/2", "*" or "0-0", a double forfeit: the Result tag's, else the marker's.
 * The string is static. */
LUDEX_API const char *ludex_game_result(const ludex_record *record);

/* How to write the texts of games one after another, so that they read back as the same games. */
typedef struct ludex_edges {
    bool has_header; /* The text starts with a tag. */
    bool paragraph;  /* An empty line follows the text, and a separator. */
    /* The static line, or NULL, that must follow it if the next game has no header [0], or has one [1]. */
    const char *separators[2];
} ludex_edges;

LUDEX_API ludex_status ludex_game_edges(ludex_record *record, ludex_edges *edges);

/* A move on a walk. It lasts for one visit; its texts end in NUL. */
typedef struct ludex_move {
    uint64_t ply;   /* From 1, at the game's first move. */
    unsigned depth; /* 0 in the main line, 1 in its variations, and so on. */
    ludex_side side;
    uint32_t number;     /* As the column move_number has it. */
    ludex_text san, uci; /* Under "syntax-only": the move as written, and nothing. */
    ludex_text fen;      /* The position after it, with LUDEX_WALK_POSITIONS. */
    ludex_text comment;  /* Its comments, joined by blanks, without the clock and the evaluation. */
    const uint8_t *nags;
    size_t nag_count;
    bool has_clock, has_eval, has_mate;
    int32_t mate;    /* Moves to mate, negative when Black mates. */
    double clock;    /* Seconds left after the move. */
    double eval;     /* Pawns, from White's side. */
    ludex_node node; /* Where it stands in the tree, and so in the text; 0 if the notation does not tell. */
} ludex_move;

typedef enum ludex_walk_flag {
    LUDEX_WALK_POSITIONS = 1,
    LUDEX_WALK_VARIATIONS = 2 /* Each right after the move that it replaces. */
} ludex_walk_flag;

/* Visits a game's moves in written order, on the caller's thread. `flags` is 0 or an OR of the above.
 * `visit` may use the record, but not its parser or reader. Any status but LUDEX_OK from it ends the
 * walk and is returned, LUDEX_END as LUDEX_OK. */
LUDEX_API ludex_status ludex_game_walk(ludex_record *record, unsigned flags,
                                       ludex_status (*visit)(void *context, const ludex_move *move),
                                       void *context);

/* The legal moves in a position, such as a record of fen, or after a game's main line. Each is a line: the
 * move as people write it, a tab, and the move as engines do; in shogi both are USI. They last as if
 * ludex_write had written them. LUDEX_UNSUPPORTED: the notation has no such rules. LUDEX_BAD_ARGUMENT also
 * where "syntax-only" left the position unknown. */
LUDEX_API ludex_status ludex_legal_moves(ludex_record *record, ludex_text *moves);

/* ---- A game that a program holds, changes and plays ---- */

/* A game owns its nodes and copies all that it is given, so it needs no parser, record or text to last. A
 * text that it gives ends in NUL, and lasts until the next call on the game. One thread at a time may use it.
 *
 * A call that fails changes nothing, also with LUDEX_NO_MEMORY. LUDEX_INVALID comes with ludex_game_error. */
typedef struct ludex_game ludex_game;

/* The start of a game, or the place after one of its moves; 0 is none. A node that was removed stays invalid,
 * and gives LUDEX_BAD_ARGUMENT or 0. In SGF, a variation that starts without a move has a node without one.
 */
typedef uint64_t ludex_game_node;

/* Make a game, give it any options, and then read it. On failure *game is NULL. */
LUDEX_API ludex_status ludex_game_new(ludex_game **game, const ludex_notation *notation,
                                      const ludex_allocator *allocator);
/* Or make one from a copy of a valid record, with its parser's options and allocator. */
LUDEX_API ludex_status ludex_game_open(ludex_game **game, const ludex_record *record);
LUDEX_API void ludex_game_free(ludex_game *game);

/* As a parser's, before the game is read. A new game of shogi also takes "position" and "handicap", and one
 * of Go those, "size" and "rules". A refusal comes with ludex_game_error. */
LUDEX_API ludex_status ludex_game_set(ludex_game *game, const char *name, const char *value);
LUDEX_API ludex_status ludex_game_use_encodings(ludex_game *game, const ludex_encodings *encodings);
/* Reads one record, once. An empty text is a new game. */
LUDEX_API ludex_status ludex_game_read(ludex_game *game, const char *text, size_t length);

/* Why the last call failed, or NULL. It points into the text, move or value that was given. */
LUDEX_API const ludex_diagnostic *ludex_game_error(const ludex_game *game);
/* A game of a notation that is only read, as GIB is, becomes one of the notation that it converts to. */
LUDEX_API const ludex_notation *ludex_game_notation(const ludex_game *game);
/* Its canonical text in UTF-8; or for a name that is not NULL, its conversion to that. A notation that cannot
 * hold the game's variations drops them only if it is named. LUDEX_UNSUPPORTED, with an error: there is no
 * such conversion. */
LUDEX_API ludex_status ludex_game_write(ludex_game *game, const char *notation, ludex_text *text);
/* Static words on what the last reading or writing dropped, or NULL. */
LUDEX_API const char *ludex_game_advice(const ludex_game *game);

/* As ludex_game_tag, ludex_game_tag_at and ludex_game_result. */
LUDEX_API ludex_status ludex_game_get_tag(ludex_game *game, const char *name, ludex_text *value);
LUDEX_API ludex_status ludex_game_get_tag_at(ludex_game *game, size_t index, ludex_text *name,
                                             ludex_text *value);
LUDEX_API ludex_status ludex_game_get_result(ludex_game *game, const char **result);
/* These and the two that set a comment and glyphs refuse whatever would not read back as it is given. A NULL
 * value drops the tag. Tags that the play depends on, such as FEN, cannot be changed. */
LUDEX_API ludex_status ludex_game_set_tag(ludex_game *game, const char *name, const char *value,
                                          size_t length);
LUDEX_API ludex_status ludex_game_set_result(ludex_game *game, const char *result);

/* The start; the end of the main line; and the node after some moves, such as "1. d4 d5". */
LUDEX_API ludex_game_node ludex_game_root(ludex_game *game);
LUDEX_API ludex_game_node ludex_game_end(ludex_game *game);
LUDEX_API ludex_status ludex_game_at(ludex_game *game, const char *moves, size_t length,
                                     ludex_game_node *node);

/* Whether the node is one of the game's. */
LUDEX_API bool ludex_game_has(const ludex_game *game, ludex_game_node node);
/* The first child continues the line, and its siblings are the variations. */
LUDEX_API ludex_game_node ludex_game_parent(ludex_game *game, ludex_game_node node);
LUDEX_API ludex_game_node ludex_game_child(ludex_game *game, ludex_game_node node);
LUDEX_API ludex_game_node ludex_game_sibling(ludex_game *game, ludex_game_node node);
LUDEX_API uint64_t ludex_game_ply(ludex_game *game, ludex_game_node node);

/* The move that leads to the node, as on a walk, with a `depth` and a `node` of 0. The start has no move, but
 * has a position and a comment. `flags` is 0 or LUDEX_WALK_POSITIONS. */
LUDEX_API ludex_status ludex_game_describe(ludex_game *game, ludex_game_node node, unsigned flags,
                                           ludex_move *move);
/* Static words, as in the columns `side` and `ending`: who moves next; and how the game has ended, or NULL.
 */
LUDEX_API ludex_status ludex_game_turn(ludex_game *game, ludex_game_node node, const char **side);
LUDEX_API ludex_status ludex_game_ending(ludex_game *game, ludex_game_node node, const char **ending);
/* A line for each: the move as `san` has it, a tab, and the move as `uci` has it. */
LUDEX_API ludex_status ludex_game_legal_moves(ludex_game *game, ludex_game_node node, ludex_text *moves);
LUDEX_API ludex_status ludex_game_draw(ludex_game *game, ludex_game_node node, ludex_text *svg);

/* The child for a move in the notation's own spelling or in coordinates, which is made if need be.
 * LUDEX_INVALID: the rules forbid it, or the game has no rules and no such child. */
LUDEX_API ludex_status ludex_game_play(ludex_game *game, ludex_game_node node, const char *move,
                                       size_t length, ludex_game_node *child);
/* Makes the node's line the main one, from the start. */
LUDEX_API ludex_status ludex_game_promote(ludex_game *game, ludex_game_node node);
/* Takes the node out, with all that follows it. */
LUDEX_API ludex_status ludex_game_remove(ludex_game *game, ludex_game_node node);
/* A comment is UTF-8. Replacing it keeps the move's clock and evaluation. */
LUDEX_API ludex_status ludex_game_set_comment(ludex_game *game, ludex_game_node node, const char *comment,
                                              size_t length);
LUDEX_API ludex_status ludex_game_set_nags(ludex_game *game, ludex_game_node node, const uint8_t *nags,
                                           size_t count);

/* ---- Filters, editors and tables of games. They come with any notation of games ---- */

/* All are set up as a parser is, with the same results, and the manual lists their options. Once set
 * up, any number of threads may use one at a time through the functions that take it as const. */
typedef struct ludex_filter ludex_filter;
typedef struct ludex_editor ludex_editor;
typedef struct ludex_table ludex_table;

/* A new filter admits every game. On failure *filter is NULL. */
LUDEX_API ludex_status ludex_filter_new(ludex_filter **filter, const ludex_allocator *allocator);
LUDEX_API void ludex_filter_free(ludex_filter *filter);
/* By index from 0; NULL past the last. */
LUDEX_API const ludex_option *ludex_filter_option(size_t index);
/* Each condition adds to those before it, and all must hold unless "any" is set. */
LUDEX_API ludex_status ludex_filter_set(ludex_filter *filter, const char *name, const char *value);
/* LUDEX_UNSUPPORTED, with words in ludex_filter_error, if a condition means nothing for this notation.
 * No game of it would meet that condition. */
LUDEX_API ludex_status ludex_filter_check(ludex_filter *filter, const ludex_notation *notation);
/* The static name of a condition that plays the moves, or NULL. Without one, the games can be read under
 * "syntax-only", which is faster. */
LUDEX_API const char *ludex_filter_needs_rules(const ludex_filter *filter);
LUDEX_API const char *ludex_filter_error(const ludex_filter *filter);

/* What is known of a game by itself. Plain bytes, to copy from a job's `work` to its `deliver`. */
typedef struct ludex_verdict {
    bool matches;
    uint8_t key[16]; /* Tells games apart, for "unique". Not for storing. */
} ludex_verdict;

/* The first step, in any order and on any thread: whether a game meets the conditions. */
LUDEX_API ludex_status ludex_filter_test(const ludex_filter *filter, ludex_record *record,
                                         ludex_verdict *verdict);
/* The second, in the order of the games: whether it matches, is no repeat and is within the limit.
 * LUDEX_END: no later game will be admitted, though this one may be. With LUDEX_OK, a match that is not
 * admitted is a repeat. One thread at a time may call it, also while others test. "unique" takes up to 32
 * bytes for each game admitted. */
LUDEX_API ludex_status ludex_filter_admit(ludex_filter *filter, const ludex_verdict *verdict, bool *admitted);

/* A new editor changes nothing. On failure *editor is NULL. */
LUDEX_API ludex_status ludex_editor_new(ludex_editor **editor, const ludex_allocator *allocator);
LUDEX_API void ludex_editor_free(ludex_editor *editor);
/* By index from 0; NULL past the last. */
LUDEX_API const ludex_option *ludex_editor_option(size_t index);
/* "strip", "set-tag" and "drop-tag" add to those before them. The value of "openings" is the table's text. */
LUDEX_API ludex_status ludex_editor_set(ludex_editor *editor, const char *name, const char *value);
/* LUDEX_UNSUPPORTED, with words in ludex_editor_error, if an edit does not apply to this notation. */
LUDEX_API ludex_status ludex_editor_check(ludex_editor *editor, const ludex_notation *notation);
LUDEX_API const char *ludex_editor_error(const ludex_editor *editor);
/* The edited game's canonical text, with the results of ludex_write; the record stays as it was read. With
 * "lines" it is the text of several games. LUDEX_UNSUPPORTED where ludex_editor_check gives that. */
LUDEX_API ludex_status ludex_editor_write(const ludex_editor *editor, ludex_record *record, ludex_text *text);

/* A new table has a row per game, the usual columns and CSV for its text. On failure *table is NULL. */
LUDEX_API ludex_status ludex_table_new(ludex_table **table, const ludex_allocator *allocator);
LUDEX_API void ludex_table_free(ludex_table *table);
/* By index from 0; NULL past the last. */
LUDEX_API const ludex_option *ludex_table_option(size_t index);
/* Set "per" before "columns", which must suit it. */
LUDEX_API ludex_status ludex_table_set(ludex_table *table, const char *name, const char *value);
/* Makes the usual columns those of this notation, such as komi for Go. It counts as giving an option. */
LUDEX_API ludex_status ludex_table_set_notation(ludex_table *table, const ludex_notation *notation);
LUDEX_API const char *ludex_table_error(const ludex_table *table);

/* Whether it has a column of this name, other than one from "tag:". */
LUDEX_API bool ludex_table_has_column(const ludex_table *table, const char *name);
/* The line of column names; empty for JSON Lines. It lasts until the table is given an option. */
LUDEX_API ludex_text ludex_table_header(const ludex_table *table);
/* A game's rows, a line each, which last as if ludex_write had written them. `file` fills the column
 * of that name, and may be NULL. LUDEX_BAD_ARGUMENT also for a game read under "syntax-only". */
LUDEX_API ludex_status ludex_table_write(const ludex_table *table, ludex_record *record, const char *file,
                                         ludex_text *rows);

/* The same rows as bare values, in no format and always in UTF-8. Each value ends in NUL, which is counted.
 * An unknown one is empty, and a NUL within one becomes U+FFFD. */
LUDEX_API ludex_status ludex_table_values(const ludex_table *table, ludex_record *record, const char *file,
                                          ludex_text *values);

/* The same rows, packed so that a long tag is not repeated for every move. The bytes may be copied, as from a
 * job's `work` to its `deliver`, but are not for storing. */
LUDEX_API ludex_status ludex_table_pack(const ludex_table *table, ludex_record *record, const char *file,
                                        ludex_text *packed);
/* Gives the next part of the text of packed rows, and moves *offset on from 0. False after the last. */
LUDEX_API bool ludex_table_unpack(ludex_text packed, size_t *offset, ludex_text *text);

/* The same rows in parts, each of which lasts for one call of `put`, so that their length costs no memory.
 * It also takes a record in a job's `deliver`, and parses that again. Any status but LUDEX_OK from `put` ends
 * it, and is returned. */
LUDEX_API ludex_status ludex_table_send(const ludex_table *table, ludex_record *record, const char *file,
                                        ludex_status (*put)(void *context, ludex_text rows), void *context);

/* A game's rows as bytes for a feed's `next_cells`, so that a job can work them out on many threads. They
 * last as if ludex_write had written them, and may be copied, but are not for storing. */
LUDEX_API ludex_status ludex_table_cells(const ludex_table *table, ludex_record *record, const char *file,
                                         ludex_text *cells);

/* The caller's games, one by one. Set `size` to sizeof(ludex_feed); all but one `next` may be NULL. */
typedef struct ludex_feed {
    size_t size;
    void *context;
    /* LUDEX_OK with a game and a file as for ludex_table_write, both to last until the next call;
     * LUDEX_END after the last. Any other status fails the stream, after the rows before it. */
    ludex_status (*next)(void *context, ludex_record **record, const char **file);
    /* Why `next` failed, in UTF-8 that lasts until `close`. */
    const char *(*error)(void *context);
    /* Called once, when the stream is released or fails to open. It may free the table. */
    void (*close)(void *context);
    /* In place of `next`: what ludex_table_cells gave for the next game, with the stream's own table. */
    ludex_status (*next_cells)(void *context, ludex_text *cells);
} ludex_feed;

/* Defined by Apache Arrow's C stream interface. */
struct ArrowArrayStream;

/* The same rows as a stream of Arrow batches, each of 65,536 rows or about 4 MiB at most. The feed is
 * copied, and is called on whichever thread asks for a batch. The table must outlive the stream, and
 * the context of its allocator every batch. On failure the stream is marked as released. */
LUDEX_API ludex_status ludex_table_open_stream(struct ArrowArrayStream *stream, const ludex_table *table,
                                               const ludex_feed *feed);

/* ---- Merging games into trees. It comes with any notation of games ---- */

/* A merger makes one tree for each start position, of all the games and their variations. Give it its
 * options, then its games, and then take the trees. After LUDEX_NO_MEMORY from adding, it is only good for
 * freeing. */
typedef struct ludex_merger ludex_merger;

/* On failure *merger is NULL. */
LUDEX_API ludex_status ludex_merger_new(ludex_merger **merger, const ludex_allocator *allocator);
LUDEX_API void ludex_merger_free(ludex_merger *merger);
/* By index from 0; NULL past the last. */
LUDEX_API const ludex_option *ludex_merger_option(size_t index);
LUDEX_API ludex_status ludex_merger_set(ludex_merger *merger, const char *name, const char *value);
/* LUDEX_UNSUPPORTED, with words in ludex_merger_error, if the notation cannot hold variations, or the games
 * so far have another. Adding a game fails in the same way. */
LUDEX_API ludex_status ludex_merger_check(ludex_merger *merger, const ludex_notation *notation);
LUDEX_API const char *ludex_merger_error(const ludex_merger *merger);

/* LUDEX_BAD_ARGUMENT also for a game read under "syntax-only". */
LUDEX_API ludex_status ludex_merger_add(ludex_merger *merger, ludex_record *record);
/* The same in two steps, for a job. The first may run on any thread. Its bytes last as if ludex_write had
 * written them, and may be copied, but are not for storing. The second runs in the order of the games. */
LUDEX_API ludex_status ludex_merger_pack(const ludex_merger *merger, ludex_record *record,
                                         ludex_text *packed);
LUDEX_API ludex_status ludex_merger_add_packed(ludex_merger *merger, const ludex_record *record,
                                               ludex_text packed);

/* The canonical text of the next tree, which lasts until the next call; LUDEX_END after the last. `encoding`
 * is NULL for UTF-8. LUDEX_INVALID comes with words. */
LUDEX_API ludex_status ludex_merger_next(ludex_merger *merger, const char *encoding, ludex_text *text);

/* ---- Splitting games into files: in the library ludex-io, with any notation of games ---- */

/* A splitter writes a file for each value of some columns, or for each part of some size. There may be more
 * files than a process can open, and it holds a few megabytes of games at most. Folders are made as needed,
 * and .zst, .gz and .bz2 compress. A value never leaves its folder, and two values never share a file, even
 * where the file system ignores case. Until ludex_splitter_finish the files wait in a hidden folder, and old
 * files stay as they are. Relative paths need the working folder to stay the same.
 *
 * LUDEX_IO_ERROR comes with words in ludex_splitter_error. After that, and after running out of memory with
 * a game half taken, every later game and ludex_splitter_finish fail in the same way. */
typedef struct ludex_splitter ludex_splitter;

/* On failure *splitter is NULL. The compressors and the files allocate for themselves. */
LUDEX_API ludex_status ludex_splitter_new(ludex_splitter **splitter, const ludex_allocator *allocator);
/* Removes the files that have not taken their places. */
LUDEX_API void ludex_splitter_free(ludex_splitter *splitter);
/* Call this once, before the games. In the template, which is copied, {NAME} is the value of a table's
 * column, and {n} the number of a part of `size` games; without {n}, `size` is 0. LUDEX_INVALID comes with
 * words. */
LUDEX_API ludex_status ludex_splitter_begin(ludex_splitter *splitter, const char *path_template,
                                            uint64_t size);
/* What to do where a file is there already: "refuse", the default, "replace" or "append". Call it before the
 * games. LUDEX_INVALID comes with words. */
LUDEX_API ludex_status ludex_splitter_set_existing(ludex_splitter *splitter, const char *action);
/* Names the notation of the next games; ludex_splitter_add does so itself, and "append" needs it.
 * LUDEX_UNSUPPORTED, with words: earlier games had another, or the template has another's extension. */
LUDEX_API ludex_status ludex_splitter_set_notation(ludex_splitter *splitter, const ludex_notation *notation);
/* Names a file that must not be replaced, such as an input or a folder of them; NULL is the one that standard
 * input reads. A game that would go there gives LUDEX_IO_ERROR. */
LUDEX_API ludex_status ludex_splitter_protect(ludex_splitter *splitter, const char *path);
/* Whether the template names a column, so that the games cannot be read under "syntax-only". */
LUDEX_API bool ludex_splitter_needs_rules(const ludex_splitter *splitter);
/* Why the last call failed, or "". */
LUDEX_API const char *ludex_splitter_error(const ludex_splitter *splitter);

/* Adds a game as ludex_record_copy gives it, or as the editor writes it if that is not NULL, in the encoding
 * that the template's extension prescribes. It fails as they and ludex_splitter_set_notation do. `file` is as
 * for ludex_table_write. */
LUDEX_API ludex_status ludex_splitter_add(ludex_splitter *splitter, ludex_record *record, const char *file,
                                          const ludex_editor *editor);

/* The same in two steps, for a job. The first may run on any thread, and gives the bytes that choose a game's
 * file. They last as if ludex_write had written them, so copy them before writing the game. */
LUDEX_API ludex_status ludex_splitter_key(const ludex_splitter *splitter, ludex_record *record,
                                          const char *file, ludex_text *key);
/* The second, in the order of the games. A game's own text has the edges of ludex_game_edges. Those of
 * canonical text are zeroed, but for both separators, which are the notation's first. */
LUDEX_API ludex_status ludex_splitter_add_text(ludex_splitter *splitter, ludex_text key, ludex_text text,
                                               const ludex_edges *edges);

/* Writes what is left, and then puts each file in its place. No game may follow. */
LUDEX_API ludex_status ludex_splitter_finish(ludex_splitter *splitter);
/* The path of a file and the number of its games, by index from 0 in the order of their first games; NULL
 * past the last. The path lasts as long as the splitter. */
LUDEX_API const char *ludex_splitter_file(const ludex_splitter *splitter, size_t index, uint64_t *games);
/* Removes the hidden folder, for a process that is about to end. Safe in a signal handler. Afterwards the
 * splitter is only good for freeing. */
LUDEX_API void ludex_splitter_abandon(ludex_splitter *splitter);

#ifdef __cplusplus
}
#endif

#endif
