/* Merges the games of a pass into trees. */
#include "native.h"

static ludex_status set_merger_option(void *merger, const char *name, const char *value)
{
    return ludex_merger_set(merger, name, value);
}

static bool merged(const ludex_merger *merger, ludex_status status)
{
    return status == LUDEX_OK || (!PyErr_Occurred() && native_raise(status, ludex_merger_error(merger)));
}

static bool merge_games(ludex_merger *merger, native_games *games, const ludex_notation **notation)
{
    do {
        ludex_record *record;
        ludex_status status, added = LUDEX_OK;
        if (games->file && !merged(merger, ludex_merger_check(merger, games->file->notation)))
            return false;
        PyThreadState *thread = PyEval_SaveThread();
        while (added == LUDEX_OK && native_find_game(games, &record, &status)) {
            added = ludex_merger_add(merger, record);
            *notation = games->file->notation;
        }
        PyEval_RestoreThread(thread);
        if (!merged(merger, added) || !native_attend(games, record, status))
            return false;
    } while (games->file);
    return true;
}

static PyObject *list_trees(ludex_merger *merger, const ludex_notation *notation)
{
    PyObject *trees = PyList_New(0);
    ludex_status status = LUDEX_OK;
    for (ludex_text text; trees && (status = ludex_merger_next(merger, NULL, &text)) == LUDEX_OK;)
        native_append(&trees, Py_BuildValue("(s#s)", text.data, (Py_ssize_t)text.length,
                                            ludex_notation_name(notation)));
    if (status != LUDEX_END && !merged(merger, status))
        Py_CLEAR(trees);
    return trees;
}

PyObject *native_merge(native_games *games, PyObject *settings)
{
    ludex_merger *merger;
    const ludex_notation *notation = NULL;
    if (ludex_merger_new(&merger, NULL) != LUDEX_OK)
        return PyErr_NoMemory();
    bool done = merged(merger, native_set_options(set_merger_option, merger, settings)) &&
                merge_games(merger, games, &notation);
    PyObject *trees = done ? list_trees(merger, notation) : NULL;
    ludex_merger_free(merger);
    return trees;
}
