/* ludex._native: the calls into the library, each without the GIL. _native.pyi has their signatures.
 * A function that returns NULL or false has set an exception. */
#ifndef LUDEX_PYTHON_NATIVE_H
#define LUDEX_PYTHON_NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "ludex.h"

/* parsers.c */

/* Raises what suits a failure, with the words if there are any. Returns NULL. */
PyObject *native_raise(ludex_status status, const char *words);
const ludex_notation *native_find_notation(const char *name);
/* Settings are a tuple of names with their values. */
bool native_setting_at(PyObject *settings, Py_ssize_t index, const char **name, const char **value);
/* Gives each setting to a function such as ludex_parser_set, and returns its first refusal. One of Python's
 * own is LUDEX_BAD_ARGUMENT with an exception. */
ludex_status native_set_options(ludex_status (*set)(void *owner, const char *name, const char *value),
                                void *owner, PyObject *settings);
ludex_parser *native_new_parser(const char *notation, PyObject *settings);
ludex_parser *native_new_builder(const char *notation, PyObject *settings);
/* All that Python keeps of a record, as a tuple. */
PyObject *native_describe(ludex_record *record, ludex_text output);
PyObject *native_describe_diagnostic(const ludex_diagnostic *diagnostic);
PyObject *native_describe_move(const ludex_move *move);
/* Takes over `item`, which may be NULL after a failure. If anything fails, *list becomes NULL. */
void native_append(PyObject **list, PyObject *item);

/* Makes a filter of the conditions. */
ludex_filter *native_new_filter(PyObject *conditions);

/* texts.c */
/* Runs without the GIL, on a valid record. */
typedef ludex_status native_writer(void *context, ludex_record *record, ludex_text *text);
/* Takes over a parser, which is NULL after a failure. Parses bytes, calls `write` unless that is NULL, and
 * describes the record. */
PyObject *native_write_with(ludex_parser *parser, PyObject *bytes, native_writer *write, void *context);
PyObject *native_legal_moves(PyObject *module, PyObject *arguments);
PyObject *native_walk(PyObject *module, PyObject *arguments);
PyObject *native_write(PyObject *module, PyObject *arguments);
PyObject *native_count(PyObject *module, PyObject *arguments);
PyObject *native_apply(PyObject *module, PyObject *arguments);

/* game.c */
extern PyTypeObject native_game_type, native_node_type;

/* editor.c */
typedef struct native_editor {
    PyObject base;
    ludex_editor *editor;
} native_editor;

extern PyTypeObject native_editor_type;
bool native_check_editor(ludex_editor *editor, const ludex_notation *notation);

/* reader.c: the files of a path in turn, and once it has begun, their parser. */
typedef struct native_reader {
    PyObject base;
    ludex_files *files;
    ludex_reader *reader; /* Of the file in hand, if that could be opened. */
    bool is_member;
    size_t origin_length; /* Of the path that was opened, for which messages have `shown`. */
    PyObject *shown;
    ludex_parser *parser;
    const ludex_notation *notation;
    ludex_filter *filter; /* NULL without conditions. */
    bool at_limit;
    bool keeps_repeats, is_repeat; /* The latter is of the last record. */
    ludex_source file;
    PyObject *stream;    /* Gives the bytes, unless they come from a path. */
    PyObject *exception; /* What ended the reading, if Python raised it. */
    PyObject *name;      /* Of the file in hand, in bytes. */
    bool busy;           /* A thread is in the library with it. */
} native_reader;

/* The bytes that a notation is told from. */
enum { NATIVE_HEAD_SIZE = 1 << 16 };

extern PyTypeObject native_reader_type;
/* Raises the reader's failure. Returns NULL. */
PyObject *native_raise_reading(native_reader *reader, ludex_status status);

/* Warns of what the source passed over, once the reader is at its end. */
bool native_warn_of_source(const native_reader *reader);

/* source.c */
/* Clears the exception that is set, and returns it. */
PyObject *native_take_exception(void);
/* `origin` is a path in bytes, or a ByteStream. */
bool native_open_source(native_reader *self, PyObject *origin, const ludex_notation *only);
/* The paths of the files and archives that would be read in a folder, and of what cannot be listed. */
PyObject *native_list_folder(PyObject *module, PyObject *arguments);

/* games.c: one pass over the games of some files, for a table or a splitter. */

/* Signals are looked for often enough for Ctrl-C, and seldom enough that waiting for the GIL costs little. */
enum { NATIVE_BYTES_BETWEEN_SIGNALS = 32 << 20, NATIVE_MOST_THREADS = 256 };

typedef struct native_producer native_producer;

typedef struct native_games {
    PyObject base;
    ludex_filter *filter;
    ludex_table *table;
    PyObject *host; /* Opens the files, and hears of bad games. */
    native_reader *file;
    native_producer *producer; /* NULL while the file is read on one thread. */
    unsigned threads;
    size_t bytes_since_signals;
    bool ended, busy;
} native_games;

extern PyTypeObject native_games_type;
/* Without the GIL: reads on to a game that is admitted, or to something that needs Python. False for the
 * latter. */
bool native_find_game(native_games *games, ludex_record **record, ludex_status *status);
/* Does, with the GIL, what native_find_game stopped for. After the last file, games->file is NULL. */
bool native_attend(native_games *games, ludex_record *record, ludex_status status);
/* The next game's rows, as a ludex_feed's cells or as text, for any thread that does not hold the GIL.
 * `on_failure` may be NULL; it is called with the GIL and the exception, which otherwise stays set. */
ludex_status native_next_game(native_games *games, bool as_cells, ludex_text *rows,
                              void (*on_failure)(void *context), void *context);

/* merger.c */
PyObject *native_merge(native_games *games, PyObject *settings);

/* splitter.c */
PyObject *native_split(native_games *games, PyObject *arguments);

/* producer.c: reads the games' file on their threads. These need no GIL, and set no exception. */
/* NULL if no thread can be had. */
native_producer *native_start_producer(native_games *games);
/* Whether this is the child of a fork, which has none of the threads. Accepts NULL. */
bool native_is_orphaned(const native_producer *self);
/* Waits for the threads to end. Accepts NULL. */
void native_stop_producer(native_producer *self);
/* True with a game's cells. False when Python is needed: for signals with LUDEX_OK, for a record with
 * LUDEX_INVALID, and at the end with any other status. Either lasts until the next call. */
bool native_take_cells(native_producer *self, ludex_text *cells, ludex_record **record, ludex_status *status);

/* visits.c: calls from a consumer's threads, which Python's exit waits for. These set no exception. */
bool native_is_exiting(void);
bool native_begin_visit(void);
void native_end_visit(void);
/* For atexit. */
PyObject *native_refuse_visits(PyObject *module, PyObject *nothing);

/* stream.c: a capsule with an ArrowArrayStream, which keeps `games` alive. None if the requested schema is
 * neither None nor the table's own. */
PyObject *native_open_stream(native_games *games, PyObject *requested_schema);

#endif
