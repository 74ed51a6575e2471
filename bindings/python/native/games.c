/* One pass over the games of some files. Python is only called between files and for a bad game. */
#include "native.h"

#include "system/system.h"

/* For a smaller file, starting threads costs more than it saves. */
enum { SMALLEST_FILE_FOR_THREADS = 1 << 16 };

bool native_find_game(native_games *games, ludex_record **record, ludex_status *status)
{
    *record = NULL;
    *status = games->file && !games->ended ? LUDEX_OK : LUDEX_END;
    while (*status == LUDEX_OK && games->bytes_since_signals < NATIVE_BYTES_BETWEEN_SIGNALS) {
        ludex_verdict verdict;
        bool admitted = false;
        *status = ludex_reader_next(games->file->reader, games->file->parser, record);
        if (*status != LUDEX_OK)
            break;
        games->bytes_since_signals += ludex_record_text(*record).length;
        *status = ludex_record_is_valid(*record) ? ludex_filter_test(games->filter, *record, &verdict)
                                                 : LUDEX_INVALID;
        if (*status == LUDEX_OK)
            *status = ludex_filter_admit(games->filter, &verdict, &admitted);
        games->ended = *status == LUDEX_END;
        if (admitted)
            return true;
    }
    return false;
}

static bool find_rows(native_games *games, bool as_cells, ludex_text *rows, ludex_record **record,
                      ludex_status *status)
{
    if (games->producer)
        return native_take_cells(games->producer, rows, record, status);
    if (!native_find_game(games, record, status))
        return false;
    const char *file = PyBytes_AS_STRING(games->file->name);
    *status = (as_cells ? ludex_table_cells : ludex_table_write)(games->table, *record, file, rows);
    return *status == LUDEX_OK;
}

/* Only a regular file has a size. A pipe or a file object might keep the threads from ending. */
static void start_threads(native_games *games)
{
    uint64_t taken, size;
    ludex_source_file_progress(&games->file->file, &taken, &size);
    if (games->threads == 1 || size < SMALLEST_FILE_FOR_THREADS)
        return;
    ludex_source_file_threads(&games->file->file, games->threads);
    games->producer = native_start_producer(games);
}

static bool open_next_file(native_games *games)
{
    Py_CLEAR(games->file);
    PyObject *file = games->ended ? Py_NewRef(Py_None) : PyObject_CallMethod(games->host, "next_file", NULL);
    if (file && Py_IS_TYPE(file, &native_reader_type)) {
        games->file = (native_reader *)file;
        ludex_status status = ludex_filter_check(games->filter, games->file->notation);
        if (status == LUDEX_OK)
            start_threads(games);
        return status == LUDEX_OK || native_raise(status, ludex_filter_error(games->filter));
    }
    games->ended = true;
    Py_XDECREF(file);
    return file;
}

static bool tell_of_encoding(const native_games *games)
{
    const char *encoding = ludex_reader_assumed_encoding(games->file->reader);
    PyObject *answer = encoding ? PyObject_CallMethod(games->host, "assume", "s", encoding) : NULL;
    Py_XDECREF(answer);
    return answer || !encoding;
}

/* The host decides whether a file that fails ends the pass. */
static bool lose_file(native_games *games, ludex_status status)
{
    native_raise_reading(games->file, status);
    if (!PyErr_ExceptionMatches(PyExc_OSError))
        return false;
    PyObject *answer = PyObject_CallMethod(games->host, "lose", "(N)", native_take_exception());
    Py_XDECREF(answer);
    return answer && open_next_file(games);
}

bool native_attend(native_games *games, ludex_record *record, ludex_status status)
{
    games->bytes_since_signals = 0;
    if (status == LUDEX_OK)
        return PyErr_CheckSignals() == 0;
    if (native_is_orphaned(games->producer))
        return PyErr_Format(PyExc_ValueError,
                            "these rows were begun before a fork; read the table anew in this process");
    if (status != LUDEX_INVALID) {
        native_stop_producer(games->producer);
        games->producer = NULL;
    }
    if (status == LUDEX_END)
        return (!games->file ||
                (tell_of_encoding(games) && (games->ended || native_warn_of_source(games->file)))) &&
               open_next_file(games);
    if (status != LUDEX_INVALID)
        return lose_file(games, status);
    PyObject *answer =
        PyObject_CallMethod(games->host, "reject", "(N)", native_describe(record, (ludex_text){"", 0}));
    Py_XDECREF(answer);
    return answer;
}

ludex_status native_next_game(native_games *games, bool as_cells, ludex_text *rows,
                              void (*on_failure)(void *context), void *context)
{
    ludex_status status;
    ludex_record *record;
    /* Rows of text become dicts, which takes Python far longer than it takes one thread to read them. */
    games->threads = as_cells ? games->threads : 1;
    while (!find_rows(games, as_cells, rows, &record, &status)) {
        if (native_is_exiting())
            return LUDEX_IO_ERROR;
        PyGILState_STATE state = PyGILState_Ensure();
        status = native_attend(games, record, status) ? LUDEX_OK : LUDEX_INVALID;
        if (status != LUDEX_OK && PyErr_ExceptionMatches(PyExc_OSError))
            status = LUDEX_IO_ERROR;
        if (status != LUDEX_OK && on_failure)
            on_failure(context);
        PyGILState_Release(state);
        if (status != LUDEX_OK || !games->file)
            return status == LUDEX_OK ? LUDEX_END : status;
    }
    return LUDEX_OK;
}

static bool set_up(native_games *self, PyObject *conditions, PyObject *layout, const char *notation)
{
    const char *name, *value;
    ludex_status status;
    if (!(self->filter = native_new_filter(conditions)))
        return false;
    if (ludex_table_new(&self->table, NULL) != LUDEX_OK)
        return PyErr_NoMemory();
    if (notation &&
        (status = ludex_table_set_notation(self->table, ludex_notation_find(notation))) != LUDEX_OK)
        return native_raise(status, ludex_table_error(self->table));
    for (Py_ssize_t i = 0; i < PyTuple_Size(layout); i++) {
        if (!native_setting_at(layout, i, &name, &value))
            return false;
        if ((status = ludex_table_set(self->table, name, value)) != LUDEX_OK)
            return native_raise(status, ludex_table_error(self->table));
    }
    return true;
}

static PyObject *new_games(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    PyObject *host, *conditions, *layout;
    const char *notation;
    Py_ssize_t threads;
    (void)keywords;
    if (!PyArg_ParseTuple(arguments, "OO!O!zn", &host, &PyTuple_Type, &conditions, &PyTuple_Type, &layout,
                          &notation, &threads))
        return NULL;
    native_games *self = (native_games *)type->tp_alloc(type, 0);
    if (!self)
        return NULL;
    self->host = Py_NewRef(host);
    threads = threads > 0 ? threads : (Py_ssize_t)sys_usable_cores();
    self->threads = threads < NATIVE_MOST_THREADS ? (unsigned)threads : NATIVE_MOST_THREADS;
    if (set_up(self, conditions, layout, notation))
        return &self->base;
    Py_DECREF(self);
    return NULL;
}

static void free_games(PyObject *object)
{
    native_games *self = (native_games *)object;
    /* The parent's threads may have left the file in any state, so a child cannot free it. */
    if (native_is_orphaned(self->producer))
        self->file = NULL;
    else
        native_stop_producer(self->producer);
    ludex_filter_free(self->filter);
    ludex_table_free(self->table);
    Py_XDECREF(self->file);
    Py_DECREF(self->host);
    Py_TYPE(object)->tp_free(object);
}

static bool claim(native_games *self)
{
    if (self->busy)
        return PyErr_Format(PyExc_ValueError, "these games are being read");
    self->busy = true;
    return true;
}

static PyObject *next_rows(PyObject *object, PyObject *nothing)
{
    native_games *self = (native_games *)object;
    ludex_text rows;
    (void)nothing;
    if (!claim(self))
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    ludex_status status = native_next_game(self, false, &rows, NULL, NULL);
    PyEval_RestoreThread(thread);
    self->busy = false;
    if (status == LUDEX_OK)
        return PyBytes_FromStringAndSize(rows.data, (Py_ssize_t)rows.length);
    if (status == LUDEX_END)
        Py_RETURN_NONE;
    return PyErr_Occurred() ? NULL : native_raise(status, "");
}

static PyObject *into_stream(PyObject *object, PyObject *requested_schema)
{
    return claim((native_games *)object) ? native_open_stream((native_games *)object, requested_schema)
                                         : NULL;
}

static PyObject *split_games(PyObject *object, PyObject *arguments)
{
    native_games *self = (native_games *)object;
    if (!claim(self))
        return NULL;
    self->threads = 1;
    return native_split(self, arguments);
}

static PyObject *merge_games(PyObject *object, PyObject *settings)
{
    native_games *self = (native_games *)object;
    if (!claim(self))
        return NULL;
    self->threads = 1;
    return native_merge(self, settings);
}

PyTypeObject native_games_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "ludex._native.Games",
    .tp_basicsize = sizeof(native_games),
    .tp_new = new_games,
    .tp_dealloc = free_games,
    .tp_methods = (PyMethodDef[]){{"next_rows", next_rows, METH_NOARGS, NULL},
                                  {"into_stream", into_stream, METH_O, NULL},
                                  {"split", split_games, METH_VARARGS, NULL},
                                  {"merge", merge_games, METH_O, NULL},
                                  {0}},
};
