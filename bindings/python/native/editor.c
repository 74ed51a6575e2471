/* An editor, which is set up once and may then be used by any number of threads. */
#include "native.h"

static PyObject *new_editor(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    PyObject *edits;
    (void)keywords;
    native_editor *self = PyArg_ParseTuple(arguments, "O!", &PyTuple_Type, &edits)
                              ? (native_editor *)type->tp_alloc(type, 0)
                              : NULL;
    if (!self)
        return NULL;
    bool sound = ludex_editor_new(&self->editor, NULL) == LUDEX_OK || PyErr_NoMemory();
    for (Py_ssize_t i = 0; sound && i < PyTuple_Size(edits); i++) {
        const char *name, *value;
        if (!(sound = native_setting_at(edits, i, &name, &value)))
            break;
        ludex_status status = ludex_editor_set(self->editor, name, value);
        sound = status == LUDEX_OK || native_raise(status, ludex_editor_error(self->editor));
    }
    if (sound)
        return &self->base;
    Py_DECREF(self);
    return NULL;
}

static void free_editor(PyObject *object)
{
    ludex_editor_free(((native_editor *)object)->editor);
    Py_TYPE(object)->tp_free(object);
}

static ludex_status write_edited(void *editor, ludex_record *record, ludex_text *text)
{
    return ludex_editor_write(editor, record, text);
}

bool native_check_editor(ludex_editor *editor, const ludex_notation *notation)
{
    /* It changes only the editor's error, which the GIL guards. */
    ludex_status status = ludex_editor_check(editor, notation);
    return status == LUDEX_OK || native_raise(status, ludex_editor_error(editor));
}

static PyObject *edit_text(PyObject *object, PyObject *arguments)
{
    ludex_editor *editor = ((native_editor *)object)->editor;
    const char *notation;
    PyObject *bytes, *settings;
    if (!PyArg_ParseTuple(arguments, "OsO!", &bytes, &notation, &PyTuple_Type, &settings))
        return NULL;
    return native_check_editor(editor, ludex_notation_find(notation))
               ? native_write_with(native_new_parser(notation, settings), bytes, write_edited, editor)
               : NULL;
}

PyTypeObject native_editor_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "ludex._native.Editor",
    .tp_basicsize = sizeof(native_editor),
    .tp_new = new_editor,
    .tp_dealloc = free_editor,
    .tp_methods = (PyMethodDef[]){{"edit", edit_text, METH_VARARGS, NULL}, {0}},
};
