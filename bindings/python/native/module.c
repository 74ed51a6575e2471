/* The module, and the library's lists of notations and options. */
#include "native.h"

static PyObject *list_notations(PyObject *module, PyObject *arguments)
{
    int games_only = 0;
    (void)module;
    PyObject *names = PyArg_ParseTuple(arguments, "|p", &games_only) ? PyList_New(0) : NULL;
    for (size_t i = 0; names && ludex_notation_at(i); i++)
        if (!games_only || ludex_notation_has_games(ludex_notation_at(i)))
            native_append(&names, PyUnicode_FromString(ludex_notation_name(ludex_notation_at(i))));
    return names;
}

static PyObject *notation_for_path(PyObject *module, PyObject *arguments)
{
    const char *path;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "y", &path))
        return NULL;
    const ludex_notation *notation = ludex_notation_for_path(path);
    return Py_BuildValue("z", notation ? ludex_notation_name(notation) : NULL);
}

static PyObject *measure_frames(PyObject *module, PyObject *arguments)
{
    const char *path;
    unsigned long long start, end;
    uint64_t length;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "yKK", &path, &start, &end))
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    ludex_status status = ludex_file_measure(path, start, end, &length, NULL);
    PyEval_RestoreThread(thread);
    return status == LUDEX_OK ? PyLong_FromUnsignedLongLong(length) : native_raise(status, "");
}

static PyObject *list_parser_options(PyObject *module, PyObject *arguments)
{
    const char *name, *to;
    (void)module;
    const ludex_notation *notation =
        PyArg_ParseTuple(arguments, "ss", &name, &to) ? native_find_notation(name) : NULL;
    PyObject *names = notation ? PyList_New(0) : NULL;
    const ludex_conversion *conversion;
    const ludex_option *option;
    for (size_t i = 0; names && (option = ludex_notation_option(notation, i)); i++)
        native_append(&names, PyUnicode_FromString(option->name));
    for (size_t i = 0; names && (conversion = ludex_conversion_at(i)); i++)
        if (strcmp(conversion->from, name) == 0 && strcmp(conversion->to, to) == 0)
            for (size_t j = 0; names && (option = ludex_conversion_option(conversion, j)); j++)
                native_append(&names, PyUnicode_FromString(option->name));
    return names;
}

static PyObject *list_filter_options(PyObject *module, PyObject *nothing)
{
    PyObject *names = PyList_New(0);
    (void)module;
    (void)nothing;
    for (size_t i = 0; names && ludex_filter_option(i); i++)
        native_append(&names, PyUnicode_FromString(ludex_filter_option(i)->name));
    return names;
}

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "ludex._native",
    .m_size = -1,
    .m_methods = (PyMethodDef[]){{"notations", list_notations, METH_VARARGS, NULL},
                                 {"notation_for_path", notation_for_path, METH_VARARGS, NULL},
                                 {"list_folder", native_list_folder, METH_VARARGS, NULL},
                                 {"measure_frames", measure_frames, METH_VARARGS, NULL},
                                 {"parser_options", list_parser_options, METH_VARARGS, NULL},
                                 {"filter_options", list_filter_options, METH_NOARGS, NULL},
                                 {"write", native_write, METH_VARARGS, NULL},
                                 {"walk", native_walk, METH_VARARGS, NULL},
                                 {"legal_moves", native_legal_moves, METH_VARARGS, NULL},
                                 {"count", native_count, METH_VARARGS, NULL},
                                 {"apply", native_apply, METH_VARARGS, NULL},
                                 {"refuse_visits", native_refuse_visits, METH_NOARGS, NULL},
                                 {0}},
};

PyMODINIT_FUNC PyInit__native(void) /* NOLINT(bugprone-reserved-identifier): Python fixes the name. */
{
    PyObject *module = PyModule_Create(&definition);
    if (module &&
        (PyModule_AddType(module, &native_reader_type) || PyModule_AddType(module, &native_games_type) ||
         PyModule_AddType(module, &native_editor_type) || PyModule_AddType(module, &native_game_type) ||
         PyModule_AddType(module, &native_node_type) ||
         PyModule_AddStringConstant(module, "VERSION", ludex_version()) ||
         PyModule_AddStringConstant(module, "ASSUMED_FOR_GAMES",
                                    ludex_notation_name(ludex_notation_for_games(false))) ||
         PyModule_AddIntConstant(module, "HEAD_SIZE", NATIVE_HEAD_SIZE) ||
         PyModule_AddIntConstant(module, "CANONICAL", LUDEX_FORM_CANONICAL) ||
         PyModule_AddIntConstant(module, "VALUE", LUDEX_FORM_VALUE) ||
         PyModule_AddIntConstant(module, "EXPLANATION", LUDEX_FORM_EXPLANATION) ||
         PyModule_AddIntConstant(module, "SVG", LUDEX_FORM_SVG) ||
         PyModule_AddIntConstant(module, "CONVERTED", LUDEX_FORM_CONVERTED)))
        Py_CLEAR(module);
    return module;
}
