/* The library's Arrow stream in a capsule. A consumer may call it on any thread, with or without the GIL. */
#include "native.h"

#include "games/table/arrow.h"

static const char capsule_name[] = "arrow_array_stream";

typedef struct python_stream {
    struct ArrowArrayStream rows;
    native_games *games;
    char error[2048];
} python_stream;

/* An exception cannot cross the stream, so the host keeps it and gives the words that can. */
static void keep_exception(void *context)
{
    python_stream *stream = context;
    PyObject *type, *exception, *traceback;
    bool interrupted = PyErr_ExceptionMatches(PyExc_KeyboardInterrupt);
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    PyObject *words = PyObject_CallMethod(stream->games->host, "fail", "(O)", exception);
    const char *bytes = words ? PyBytes_AsString(words) : NULL;
    (void)snprintf(stream->error, sizeof stream->error, "%s", bytes ? bytes : "");
    PyErr_Clear();
    Py_XDECREF(words);
    Py_XDECREF(type);
    Py_XDECREF(exception);
    Py_XDECREF(traceback);
    if (interrupted)
        PyErr_SetInterrupt();
}

static ludex_status feed_game(void *context, ludex_text *cells)
{
    return native_next_game(((python_stream *)context)->games, true, cells, keep_exception, context);
}

static const char *feed_error(void *context)
{
    return ((python_stream *)context)->error;
}

static struct ArrowArrayStream *rows_of(struct ArrowArrayStream *outer)
{
    return &((python_stream *)outer->private_data)->rows;
}

static int get_schema(struct ArrowArrayStream *outer, struct ArrowSchema *out)
{
    return rows_of(outer)->get_schema(rows_of(outer), out);
}

static int get_next(struct ArrowArrayStream *outer, struct ArrowArray *out)
{
    if (!native_begin_visit())
        return ECANCELED;
    /* Python cannot always tell whether this thread holds the GIL, so it is taken in order to be let go. */
    PyGILState_STATE state = PyGILState_Ensure();
    PyThreadState *thread = PyEval_SaveThread();
    int error = rows_of(outer)->get_next(rows_of(outer), out);
    PyEval_RestoreThread(thread);
    PyGILState_Release(state);
    native_end_visit();
    return error;
}

static const char *get_last_error(struct ArrowArrayStream *outer)
{
    return rows_of(outer)->get_last_error(rows_of(outer));
}

static void release_stream(struct ArrowArrayStream *outer)
{
    python_stream *stream = outer->private_data;
    stream->rows.release(&stream->rows);
    if (native_begin_visit()) {
        PyGILState_STATE state = PyGILState_Ensure();
        Py_DECREF(stream->games);
        PyGILState_Release(state);
        native_end_visit();
    }
    free(stream);
    outer->release = NULL;
}

/* A consumer that took the stream has marked this copy as released. */
static void discard(struct ArrowArrayStream *outer)
{
    if (outer->release)
        outer->release(outer);
    free(outer);
}

static void free_capsule(PyObject *capsule)
{
    discard(PyCapsule_GetPointer(capsule, capsule_name));
}

static bool has_schema(struct ArrowArrayStream *stream, const struct ArrowSchema *wanted)
{
    struct ArrowSchema own;
    if (stream->get_schema(stream, &own) != 0)
        return false;
    bool same = wanted->release && own.n_children == wanted->n_children;
    for (int64_t i = 0; same && i < own.n_children; i++) {
        const struct ArrowSchema *a = own.children[i], *b = wanted->children[i];
        same = b->name && strcmp(a->name, b->name) == 0 && strcmp(a->format, b->format) == 0 &&
               a->flags == b->flags && !b->dictionary;
    }
    own.release(&own);
    return same;
}

PyObject *native_open_stream(native_games *games, PyObject *requested_schema)
{
    const struct ArrowSchema *wanted = NULL;
    if (requested_schema != Py_None && !(wanted = PyCapsule_GetPointer(requested_schema, "arrow_schema")))
        return NULL;
    struct ArrowArrayStream *outer = malloc(sizeof *outer);
    python_stream *stream = calloc(1, sizeof *stream);
    ludex_feed feed = {.size = sizeof feed, .context = stream, .next_cells = feed_game, .error = feed_error};
    if (!outer || !stream || ludex_table_open_stream(&stream->rows, games->table, &feed) != LUDEX_OK) {
        free(outer);
        free(stream);
        return PyErr_NoMemory();
    }
    stream->games = (native_games *)Py_NewRef(&games->base);
    *outer = (struct ArrowArrayStream){get_schema, get_next, get_last_error, release_stream, stream};
    if (wanted && !has_schema(outer, wanted)) {
        discard(outer);
        Py_RETURN_NONE;
    }
    PyObject *capsule = PyCapsule_New(outer, capsule_name, free_capsule);
    if (!capsule)
        discard(outer);
    return capsule;
}
