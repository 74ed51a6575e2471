/* Writes the games of a pass into the files of a splitter. */
#include "native.h"

static bool succeeded(const ludex_splitter *splitter, ludex_status status)
{
    return status == LUDEX_OK || native_raise(status, ludex_splitter_error(splitter));
}

static bool set_up(ludex_splitter *splitter, const char *template, uint64_t size, const char *existing,
                   PyObject *inputs)
{
    ludex_status status = ludex_splitter_begin(splitter, template, size);
    if (status == LUDEX_INVALID)
        return PyErr_Format(PyExc_ValueError, "%s: %s", template, ludex_splitter_error(splitter));
    if (status == LUDEX_OK)
        status = ludex_splitter_set_existing(splitter, existing);
    for (Py_ssize_t i = 0; status == LUDEX_OK && i < PyTuple_Size(inputs); i++) {
        const char *path = PyBytes_AsString(PyTuple_GetItem(inputs, i));
        if (!path)
            return false;
        status = ludex_splitter_protect(splitter, path);
    }
    return succeeded(splitter, status);
}

static bool add_games(ludex_splitter *splitter, native_games *games, ludex_editor *editor)
{
    do {
        ludex_record *record;
        ludex_status status, added = LUDEX_OK;
        if (editor && games->file && !native_check_editor(editor, games->file->notation))
            return false;
        PyThreadState *thread = PyEval_SaveThread();
        while (added == LUDEX_OK && native_find_game(games, &record, &status))
            status = added =
                ludex_splitter_add(splitter, record, PyBytes_AS_STRING(games->file->name), editor);
        PyEval_RestoreThread(thread);
        /* A game that cannot be written has become a bad game. */
        if ((added != LUDEX_INVALID && !succeeded(splitter, added)) || !native_attend(games, record, status))
            return false;
    } while (games->file);
    PyThreadState *thread = PyEval_SaveThread();
    ludex_status status = ludex_splitter_finish(splitter);
    PyEval_RestoreThread(thread);
    return succeeded(splitter, status);
}

static PyObject *list_files(const ludex_splitter *splitter)
{
    PyObject *files = PyList_New(0);
    const char *path;
    uint64_t count;
    for (size_t i = 0; files && (path = ludex_splitter_file(splitter, i, &count)); i++)
        native_append(&files, Py_BuildValue("(yK)", path, (unsigned long long)count));
    return files;
}

PyObject *native_split(native_games *games, PyObject *arguments)
{
    const char *template, *existing;
    unsigned long long size;
    PyObject *inputs, *editor;
    ludex_splitter *splitter;
    if (!PyArg_ParseTuple(arguments, "yKsO!O", &template, &size, &existing, &PyTuple_Type, &inputs, &editor))
        return NULL;
    if (ludex_splitter_new(&splitter, NULL) != LUDEX_OK)
        return PyErr_NoMemory();
    bool done = set_up(splitter, template, size, existing, inputs) &&
                add_games(splitter, games,
                          Py_IS_TYPE(editor, &native_editor_type) ? ((native_editor *)editor)->editor : NULL);
    PyObject *files = done ? list_files(splitter) : NULL;
    ludex_splitter_free(splitter);
    return files;
}
