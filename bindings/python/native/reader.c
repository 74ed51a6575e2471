/* A file that is being read. */
#include "native.h"

enum { MOST_CANDIDATES = 32 };

static PyObject *raise_for_file(native_reader *reader, ludex_status status, const char *words)
{
    if (reader->exception) {
        PyErr_SetObject((PyObject *)Py_TYPE(reader->exception), reader->exception);
        Py_CLEAR(reader->exception);
        return NULL;
    }
    char message[1024];
    (void)snprintf(message, sizeof message, "%.800s: %s", PyBytes_AsString(reader->name),
                   *words ? words : ludex_status_text(status));
    return native_raise(status, message);
}

PyObject *native_raise_reading(native_reader *reader, ludex_status status)
{
    return raise_for_file(reader, status, ludex_reader_error(reader->reader));
}

bool native_warn_of_source(const native_reader *reader)
{
    const char *words = ludex_source_file_warning(&reader->file);
    return !*words ||
           PyErr_WarnFormat(PyExc_UserWarning, 1, "%s: %s", PyBytes_AsString(reader->name), words) == 0;
}

/* Lets go of the GIL, unless the reader cannot be used now. */
static PyThreadState *enter(native_reader *self)
{
    if (self->busy || !self->files) {
        PyErr_SetString(PyExc_ValueError, self->busy ? "another thread is reading" : "the reader is closed");
        return NULL;
    }
    self->busy = true;
    return PyEval_SaveThread();
}

static void leave(native_reader *self, PyThreadState *thread)
{
    PyEval_RestoreThread(thread);
    self->busy = false;
}

static PyObject *open_reader(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    PyObject *origin, *name;
    const char *only = NULL;
    (void)keywords;
    if (!PyArg_ParseTuple(arguments, "OS|z", &origin, &name, &only))
        return NULL;
    native_reader *self = (native_reader *)type->tp_alloc(type, 0);
    if (!self)
        return NULL;
    self->name = Py_NewRef(name);
    self->shown = Py_NewRef(name);
    if (native_open_source(self, origin, ludex_notation_find(only)))
        return &self->base;
    Py_DECREF(self);
    return NULL;
}

static void close_file_in_hand(native_reader *self)
{
    ludex_reader_close(self->reader);
    self->reader = NULL;
    self->file = (ludex_source){.size = sizeof self->file};
}

static void free_reader(PyObject *object)
{
    native_reader *self = (native_reader *)object;
    close_file_in_hand(self);
    ludex_files_close(self->files);
    Py_DECREF(self->shown);
    ludex_parser_free(self->parser);
    ludex_filter_free(self->filter);
    Py_XDECREF(self->stream);
    Py_XDECREF(self->exception);
    Py_DECREF(self->name);
    Py_TYPE(object)->tp_free(object);
}

static PyObject *close_reader(PyObject *object, PyObject *nothing)
{
    native_reader *self = (native_reader *)object;
    (void)nothing;
    if (self->busy)
        return PyErr_Format(PyExc_ValueError, "another thread is reading");
    close_file_in_hand(self);
    ludex_files_close(self->files);
    self->files = NULL;
    Py_CLEAR(self->stream);
    Py_RETURN_NONE;
}

static bool take_name(native_reader *self, const ludex_file *file)
{
    const char *shown = PyBytes_AS_STRING(self->shown);
    const char *rest = strlen(file->name) > self->origin_length ? file->name + self->origin_length : "";
    rest += *shown && *rest == '/' && shown[strlen(shown) - 1] == '/';
    PyObject *name = PyBytes_FromFormat("%s%s", shown, rest);
    if (name)
        Py_SETREF(self->name, name);
    self->is_member = file->is_member;
    return name;
}

static PyObject *next_file(PyObject *object, PyObject *nothing)
{
    native_reader *self = (native_reader *)object;
    const ludex_file *file;
    (void)nothing;
    if (self->at_limit)
        Py_RETURN_FALSE;
    PyThreadState *thread = enter(self);
    if (!thread)
        return NULL;
    close_file_in_hand(self);
    ludex_status status = ludex_files_next(self->files, &file);
    if (status == LUDEX_OK && (status = ludex_files_source(self->files, &self->file)) == LUDEX_OK)
        status = ludex_reader_open_source(&self->reader, &self->file, NULL);
    leave(self, thread);
    if (status == LUDEX_END)
        Py_RETURN_FALSE;
    if (!take_name(self, file))
        return NULL;
    return status == LUDEX_OK ? Py_NewRef(Py_True)
                              : raise_for_file(self, status, ludex_files_error(self->files));
}

static PyObject *describe_file(PyObject *object, PyObject *nothing)
{
    const native_reader *self = (native_reader *)object;
    (void)nothing;
    return Py_BuildValue("(ON)", self->name, PyBool_FromLong(self->is_member));
}

/* A failure to read is left for the first record to raise. */
static PyObject *notation_by_name(PyObject *object, PyObject *nothing)
{
    native_reader *self = (native_reader *)object;
    ludex_text head;
    (void)nothing;
    PyThreadState *thread = enter(self);
    if (!thread)
        return NULL;
    ludex_reader_peek(self->reader, NATIVE_HEAD_SIZE, &head);
    leave(self, thread);
    const ludex_notation *notation =
        ludex_notation_for_file(PyBytes_AsString(self->name), head.data, head.length);
    return Py_BuildValue("z", ludex_notation_name(notation));
}

static PyObject *detect_notation(PyObject *object, PyObject *nothing)
{
    native_reader *self = (native_reader *)object;
    const ludex_notation *candidates[MOST_CANDIDATES];
    size_t count = 0;
    ludex_text head;
    (void)nothing;
    PyThreadState *thread = enter(self);
    if (!thread)
        return NULL;
    ludex_status status = ludex_reader_peek(self->reader, NATIVE_HEAD_SIZE, &head);
    if (status == LUDEX_OK)
        status = ludex_notation_detect(head.length ? head.data : "", head.length, candidates, MOST_CANDIDATES,
                                       &count, NULL);
    leave(self, thread);
    if (self->exception || (status != LUDEX_OK && status != LUDEX_INVALID))
        return native_raise_reading(self, status);
    PyObject *names = PyList_New(0);
    for (size_t i = 0; names && i < count; i++)
        native_append(&names, PyUnicode_FromString(ludex_notation_name(candidates[i])));
    return Py_BuildValue("(NNy#)", PyBool_FromLong(status == LUDEX_OK), names, head.length ? head.data : "",
                         (Py_ssize_t)head.length);
}

static PyObject *set_range(PyObject *object, PyObject *arguments)
{
    native_reader *self = (native_reader *)object;
    const char *name;
    unsigned long long start, end, before = 0;
    if (!PyArg_ParseTuple(arguments, "sKK|K", &name, &start, &end, &before))
        return NULL;
    const ludex_notation *notation = native_find_notation(name);
    PyThreadState *thread = notation ? enter(self) : NULL;
    if (!thread)
        return NULL;
    ludex_status status = ludex_reader_set_range(self->reader, notation, start, end);
    ludex_reader_add_offset(self->reader, before);
    leave(self, thread);
    return status == LUDEX_OK ? Py_NewRef(Py_None) : native_raise_reading(self, status);
}

static PyObject *begin_parsing(PyObject *object, PyObject *arguments)
{
    native_reader *self = (native_reader *)object;
    const char *notation;
    PyObject *settings, *conditions = NULL;
    int keeps_repeats = 0;
    if (!PyArg_ParseTuple(arguments, "sO!|O!p", &notation, &PyTuple_Type, &settings, &PyTuple_Type,
                          &conditions, &keeps_repeats))
        return NULL;
    if (self->busy)
        return PyErr_Format(PyExc_ValueError, "another thread is reading");
    self->notation = ludex_notation_find(notation);
    self->keeps_repeats = keeps_repeats;
    if (conditions && PyTuple_Size(conditions)) {
        if (!self->filter && !(self->filter = native_new_filter(conditions)))
            return NULL;
        ludex_status status = ludex_filter_check(self->filter, self->notation);
        if (status != LUDEX_OK)
            return native_raise(status, ludex_filter_error(self->filter));
    }
    ludex_parser_free(self->parser);
    self->parser = native_new_parser(notation, settings);
    return self->parser ? Py_NewRef(Py_None) : NULL;
}

/* Reads on to a record that Python wants, but gives up after a while, so that signals are seen. */
static ludex_status find_record(native_reader *self, ludex_record **record, bool *found)
{
    enum { MOST_PASSED_OVER = 10000 };
    ludex_status status = LUDEX_OK;
    *found = self->is_repeat = false;
    for (size_t i = 0; status == LUDEX_OK && !*found && i < MOST_PASSED_OVER; i++) {
        ludex_verdict verdict;
        *record = NULL;
        status = self->at_limit ? LUDEX_END : ludex_reader_next(self->reader, self->parser, record);
        *found = status == LUDEX_OK && (!self->filter || !ludex_record_is_valid(*record));
        if (status != LUDEX_OK || *found ||
            (status = ludex_filter_test(self->filter, *record, &verdict)) != LUDEX_OK)
            break;
        status = ludex_filter_admit(self->filter, &verdict, found);
        self->is_repeat = self->keeps_repeats && status == LUDEX_OK && verdict.matches && !*found;
        *found |= self->is_repeat;
        self->at_limit = status == LUDEX_END;
        status = self->at_limit ? LUDEX_OK : status;
    }
    return status;
}

static PyObject *next_record(PyObject *object, PyObject *nothing)
{
    native_reader *self = (native_reader *)object;
    ludex_record *record;
    ludex_text value = {"", 0};
    (void)nothing;
    PyThreadState *thread = enter(self);
    if (!thread)
        return NULL;
    bool found;
    ludex_status status = find_record(self, &record, &found);
    if (status == LUDEX_OK && found)
        status = ludex_write(record, LUDEX_FORM_VALUE, &value);
    /* Still busy: making objects may run a finalizer, which may let another thread in. */
    PyEval_RestoreThread(thread);
    PyObject *result;
    if (PyErr_Occurred())
        result = NULL;
    else if (status == LUDEX_OK && !found)
        result = PyTuple_New(0);
    else if (record && (status == LUDEX_OK || status == LUDEX_INVALID))
        result = native_describe(record, value);
    else if (status == LUDEX_END)
        result = native_warn_of_source(self) ? Py_NewRef(Py_None) : NULL;
    else
        result = native_raise_reading(self, status);
    self->busy = false;
    return result;
}

static PyObject *is_repeat(PyObject *object, PyObject *nothing)
{
    (void)nothing;
    return PyBool_FromLong(((native_reader *)object)->is_repeat);
}

static PyObject *assumed_encoding(PyObject *object, PyObject *nothing)
{
    const native_reader *self = (native_reader *)object;
    (void)nothing;
    return Py_BuildValue("z", self->busy ? NULL : ludex_reader_assumed_encoding(self->reader));
}

PyTypeObject native_reader_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "ludex._native.File",
    .tp_basicsize = sizeof(native_reader),
    .tp_new = open_reader,
    .tp_dealloc = free_reader,
    .tp_methods = (PyMethodDef[]){{"next_file", next_file, METH_NOARGS, NULL},
                                  {"describe", describe_file, METH_NOARGS, NULL},
                                  {"notation_by_name", notation_by_name, METH_NOARGS, NULL},
                                  {"detect", detect_notation, METH_NOARGS, NULL},
                                  {"set_range", set_range, METH_VARARGS, NULL},
                                  {"begin", begin_parsing, METH_VARARGS, NULL},
                                  {"next_record", next_record, METH_NOARGS, NULL},
                                  {"is_repeat", is_repeat, METH_NOARGS, NULL},
                                  {"assumed_encoding", assumed_encoding, METH_NOARGS, NULL},
                                  {"close", close_reader, METH_NOARGS, NULL},
                                  {0}},
};
