/* One text as one record. Each call has parsers of its own, so threads share nothing. */
#include "native.h"

/* For "O&". Bytes cannot change while the GIL is away. Anything else is the library's NULL text. */
static int take_text(PyObject *object, void *text)
{
    *(ludex_text *)text = (ludex_text){NULL, 0};
    if (PyBytes_Check(object))
        *(ludex_text *)text = (ludex_text){PyBytes_AsString(object), (size_t)PyBytes_Size(object)};
    return 1;
}

static PyObject *conclude(ludex_status status, ludex_record *record, ludex_text output)
{
    if (status == LUDEX_OK || status == LUDEX_INVALID)
        return native_describe(record, output);
    if (status == LUDEX_UNSUPPORTED)
        return PyErr_Format(PyExc_ValueError, "%s cannot be written in that form",
                            ludex_notation_name(ludex_record_notation(record)));
    return native_raise(status, "");
}

PyObject *native_write_with(ludex_parser *parser, PyObject *bytes, native_writer *write, void *context)
{
    ludex_text text, output = {"", 0};
    take_text(bytes, &text);
    if (!parser)
        return NULL;

    ludex_record *record;
    PyThreadState *thread = PyEval_SaveThread();
    ludex_status status = ludex_parse(parser, text.data, text.length, &record);
    if (status == LUDEX_OK && write)
        status = write(context, record, &output);
    PyEval_RestoreThread(thread);

    PyObject *result = PyErr_Occurred() ? NULL : conclude(status, record, output);
    ludex_parser_free(parser);
    return result;
}

static ludex_status write_form(void *form, ludex_record *record, ludex_text *text)
{
    return ludex_write(record, (ludex_form) * (const int *)form, text);
}

PyObject *native_write(PyObject *module, PyObject *arguments)
{
    const char *notation;
    PyObject *bytes, *settings;
    int form = -1, builds = 0;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "OsO!|ip", &bytes, &notation, &PyTuple_Type, &settings, &form, &builds))
        return NULL;
    ludex_parser *parser = (builds ? native_new_builder : native_new_parser)(notation, settings);
    return native_write_with(parser, bytes, form < 0 ? NULL : write_form, &form);
}

static ludex_status write_legal_moves(void *status, ludex_record *record, ludex_text *text)
{
    return *(ludex_status *)status = ludex_legal_moves(record, text);
}

PyObject *native_legal_moves(PyObject *module, PyObject *arguments)
{
    const char *notation;
    PyObject *bytes, *settings;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "OsO!", &bytes, &notation, &PyTuple_Type, &settings))
        return NULL;
    ludex_status status = LUDEX_OK;
    PyObject *record =
        native_write_with(native_new_parser(notation, settings), bytes, write_legal_moves, &status);
    if (status == LUDEX_UNSUPPORTED)
        return PyErr_Format(PyExc_ValueError, "there are no rules that list the legal moves in %s", notation);
    if (status == LUDEX_BAD_ARGUMENT)
        return PyErr_Format(PyExc_ValueError,
                            "legal moves need a position that was checked, which syntax_only skips");
    return record;
}

typedef struct move_list {
    PyObject *moves;
    unsigned flags;
} move_list;

static PyObject *number_if(bool known, double number)
{
    return known ? PyFloat_FromDouble(number) : Py_NewRef(Py_None);
}

PyObject *native_describe_move(const ludex_move *move)
{
    return Py_BuildValue("(KIissss#y#NNN)", (unsigned long long)move->ply, move->depth, (int)move->side,
                         move->san.data, move->uci.data, move->fen.data, move->comment.data,
                         (Py_ssize_t)move->comment.length, move->nags, (Py_ssize_t)move->nag_count,
                         number_if(move->has_clock, move->clock), number_if(move->has_eval, move->eval),
                         move->has_mate ? PyLong_FromLong(move->mate) : Py_NewRef(Py_None));
}

static ludex_status add_move(void *moves, const ludex_move *move)
{
    PyObject *fields = native_describe_move(move);
    bool added = fields && PyList_Append(moves, fields) == 0;
    Py_XDECREF(fields);
    return added ? LUDEX_OK : LUDEX_NO_MEMORY;
}

static ludex_status list_moves(void *context, ludex_record *record, ludex_text *text)
{
    const move_list *list = context;
    (void)text;
    PyGILState_STATE state = PyGILState_Ensure();
    ludex_status status = ludex_game_walk(record, list->flags, add_move, list->moves);
    PyGILState_Release(state);
    return status;
}

PyObject *native_walk(PyObject *module, PyObject *arguments)
{
    const char *notation;
    PyObject *bytes, *settings;
    move_list list;
    int variations;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "OsO!pO!", &bytes, &notation, &PyTuple_Type, &settings, &variations,
                          &PyList_Type, &list.moves))
        return NULL;
    list.flags = LUDEX_WALK_POSITIONS | (variations ? LUDEX_WALK_VARIATIONS : 0);
    return native_write_with(native_new_parser(notation, settings), bytes, list_moves, &list);
}

static ludex_status count_game(void *counts, ludex_record *record, ludex_text *text)
{
    (void)text;
    return ludex_game_counts(record, counts);
}

PyObject *native_count(PyObject *module, PyObject *arguments)
{
    const char *notation;
    PyObject *bytes, *settings;
    ludex_counts counts = {0};
    (void)module;
    if (!PyArg_ParseTuple(arguments, "OsO!", &bytes, &notation, &PyTuple_Type, &settings))
        return NULL;
    PyObject *record = native_write_with(native_new_parser(notation, settings), bytes, count_game, &counts);
    return Py_BuildValue("(N(dKK))", record, counts.moves, (unsigned long long)counts.ply,
                         (unsigned long long)counts.positions);
}

PyObject *native_apply(PyObject *module, PyObject *arguments)
{
    ludex_text position_text, move_text, output = {"", 0};
    int squares;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "O&O&i", take_text, &position_text, take_text, &move_text, &squares))
        return NULL;

    ludex_parser *feen, *pmn = NULL;
    ludex_record *position = NULL, *move = NULL;
    PyThreadState *thread = PyEval_SaveThread();
    ludex_status status = ludex_parser_new(&feen, ludex_notation_find("feen"), NULL);
    if (status == LUDEX_OK)
        status = ludex_parser_new(&pmn, ludex_notation_find("pmn"), NULL);
    if (status == LUDEX_OK)
        status = ludex_parse(feen, position_text.data, position_text.length, &position);
    if (status == LUDEX_OK)
        status = ludex_parse(pmn, move_text.data, move_text.length, &move);
    if (status == LUDEX_OK)
        status = ludex_pmn_apply(move, position, (ludex_squares)squares, &output);
    PyEval_RestoreThread(thread);

    PyObject *result = conclude(status, move ? move : position, output);
    ludex_parser_free(pmn);
    ludex_parser_free(feen);
    return result;
}
