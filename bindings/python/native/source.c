/* Where a reader's bytes come from: a file, or a ByteStream of _sources.py. */
#include "native.h"

#include "io/reading/folder.h"

PyObject *native_take_exception(void)
{
    PyObject *type, *exception, *traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    return exception;
}

/* The library is in between, so the exception waits in the reader until the failure is raised. */
static ludex_status hold_exception(native_reader *self)
{
    Py_XSETREF(self->exception, native_take_exception());
    return LUDEX_IO_ERROR;
}

static ludex_status call_read(native_reader *self, char *buffer, size_t capacity, size_t *length)
{
    PyObject *bytes = PyObject_CallMethod(self->stream, "read", "n", (Py_ssize_t)capacity);
    if (bytes && (!PyBytes_Check(bytes) || (size_t)PyBytes_GET_SIZE(bytes) > capacity))
        PyErr_SetString(PyExc_TypeError,
                        "the file's read method must give bytes, and no more than it is asked for");
    else if (bytes)
        memcpy(buffer, PyBytes_AS_STRING(bytes), *length = (size_t)PyBytes_GET_SIZE(bytes));
    Py_XDECREF(bytes);
    return PyErr_Occurred() ? hold_exception(self) : LUDEX_OK;
}

static ludex_status read_object(void *context, char *buffer, size_t capacity, size_t *length)
{
    if (native_is_exiting() || ((native_reader *)context)->exception)
        return LUDEX_IO_ERROR;
    PyGILState_STATE state = PyGILState_Ensure();
    ludex_status status = call_read(context, buffer, capacity, length);
    PyGILState_Release(state);
    return status;
}

/* After an exception this says yes, and the read that follows fails. */
static bool wait_for_object(void *context, unsigned milliseconds)
{
    native_reader *self = context;
    if (native_is_exiting())
        return true;
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *answer = PyObject_CallMethod(self->stream, "wait", "I", milliseconds);
    bool ready = answer != Py_False;
    if (!answer)
        hold_exception(self);
    Py_XDECREF(answer);
    PyGILState_Release(state);
    return ready;
}

bool native_open_source(native_reader *self, PyObject *origin, const ludex_notation *only)
{
    ludex_status status;
    char *path;
    if (PyBytes_AsStringAndSize(PyBytes_Check(origin) ? origin : self->shown, &path, NULL) != 0)
        return false;
    self->origin_length = strlen(path);
    if (PyBytes_Check(origin)) {
        PyThreadState *thread = PyEval_SaveThread();
        status = ludex_files_open(&self->files, path, only, NULL);
        PyEval_RestoreThread(thread);
        if (status == LUDEX_IO_ERROR)
            return PyErr_SetFromErrnoWithFilename(PyExc_OSError, path);
    } else {
        ludex_source object = {
            .size = sizeof object, .context = self, .read = read_object, .wait = wait_for_object};
        self->stream = Py_NewRef(origin);
        status = ludex_files_open_stream(&self->files, &object, path, only, NULL);
    }
    return status == LUDEX_OK || native_raise(status, "");
}

PyObject *native_list_folder(PyObject *module, PyObject *arguments)
{
    const char *path, *notation;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "yz", &path, &notation))
        return NULL;
    io_walk walk = {.only = ludex_notation_find(notation)};
    PyObject *paths = PyList_New(0);
    io_begin_walk(&walk, path);
    for (ludex_status status; paths && (status = io_walk_on(&walk)) != LUDEX_END;)
        native_append(&paths, status == LUDEX_NO_MEMORY ? PyErr_NoMemory() : PyBytes_FromString(walk.path));
    io_end_walk(&walk);
    return paths;
}
