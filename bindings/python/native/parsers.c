/* Making parsers from Python's values, and Python's values from records and failures. */
#include "native.h"

PyObject *native_raise(ludex_status status, const char *words)
{
    if (status == LUDEX_NO_MEMORY)
        return PyErr_NoMemory();
    bool from_input = status == LUDEX_IO_ERROR || status == LUDEX_DAMAGED;
    return PyErr_Format(from_input ? PyExc_OSError : PyExc_ValueError, "%s",
                        *words ? words : ludex_status_text(status));
}

const ludex_notation *native_find_notation(const char *name)
{
    const ludex_notation *notation = ludex_notation_find(name);
    if (!notation)
        PyErr_Format(PyExc_ValueError, "there is no notation \"%s\"", name);
    return notation;
}

bool native_setting_at(PyObject *settings, Py_ssize_t index, const char **name, const char **value)
{
    PyObject *setting = PyTuple_GetItem(settings, index);
    return setting && PyArg_Parse(setting, "(ss)", name, value);
}

/* One option may depend on another that comes later, so a refusal only counts the second time. */
ludex_status native_set_options(ludex_status (*set)(void *owner, const char *name, const char *value),
                                void *owner, PyObject *settings)
{
    bool again = true;
    for (int round = 0; again; round++) {
        again = false;
        for (Py_ssize_t i = 0; i < PyTuple_Size(settings); i++) {
            const char *name, *value;
            if (!native_setting_at(settings, i, &name, &value))
                return LUDEX_BAD_ARGUMENT;
            ludex_status status = set(owner, name, value);
            if (status != LUDEX_OK && round)
                return status;
            again |= status != LUDEX_OK;
        }
    }
    return LUDEX_OK;
}

static ludex_status set_parser_option(void *parser, const char *name, const char *value)
{
    return ludex_parser_set(parser, name, value);
}

static ludex_parser *make_parser(const char *notation, PyObject *settings, bool builds)
{
    const ludex_notation *found = native_find_notation(notation);
    if (!found)
        return NULL;
    ludex_parser *parser;
    ludex_status status = (builds ? ludex_parser_new_builder : ludex_parser_new)(&parser, found, NULL);
    if (status == LUDEX_OK && (status = ludex_parser_use_encodings(parser, ludex_iconv())) == LUDEX_OK &&
        (status = native_set_options(set_parser_option, parser, settings)) == LUDEX_OK)
        return parser;
    if (!PyErr_Occurred())
        native_raise(status, ludex_parser_error(parser));
    ludex_parser_free(parser);
    return NULL;
}

ludex_parser *native_new_parser(const char *notation, PyObject *settings)
{
    return make_parser(notation, settings, false);
}

ludex_parser *native_new_builder(const char *notation, PyObject *settings)
{
    return make_parser(notation, settings, true);
}

ludex_filter *native_new_filter(PyObject *conditions)
{
    ludex_filter *filter;
    bool sound = ludex_filter_new(&filter, NULL) == LUDEX_OK || PyErr_NoMemory();
    for (Py_ssize_t i = 0; sound && i < PyTuple_Size(conditions); i++) {
        const char *name, *value;
        if (!(sound = native_setting_at(conditions, i, &name, &value)))
            break;
        ludex_status status = ludex_filter_set(filter, name, value);
        sound = status == LUDEX_OK || native_raise(status, ludex_filter_error(filter));
    }
    if (sound)
        return filter;
    ludex_filter_free(filter);
    return NULL;
}

void native_append(PyObject **list, PyObject *item)
{
    if (*list && (!item || PyList_Append(*list, item) != 0))
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

PyObject *native_describe_diagnostic(const ludex_diagnostic *diagnostic)
{
    if (!diagnostic)
        return PyErr_NoMemory();
    return Py_BuildValue("(ssszKKnns)", diagnostic->severity == LUDEX_ERROR ? "error" : "warning",
                         diagnostic->code, diagnostic->message, diagnostic->hint,
                         (unsigned long long)diagnostic->line, (unsigned long long)diagnostic->column,
                         (Py_ssize_t)diagnostic->offset, (Py_ssize_t)diagnostic->length, diagnostic->excerpt);
}

PyObject *native_describe(ludex_record *record, ludex_text output)
{
    /* First, since asking for a diagnostic may reuse the memory that the output is in. Bytes of another
     * encoding than UTF-8 pass as surrogates. */
    PyObject *written = PyUnicode_DecodeUTF8(output.data, (Py_ssize_t)output.length, "surrogateescape");
    if (!written)
        return NULL;
    unsigned long long line = ludex_record_line(record);
    PyObject *diagnostics = PyList_New(0);
    for (size_t i = 0; diagnostics && i < ludex_record_diagnostic_count(record); i++)
        native_append(&diagnostics, native_describe_diagnostic(ludex_record_diagnostic(record, i)));
    ludex_text text = ludex_record_text(record), bytes = ludex_record_bytes(record);
    bool assumed;
    const char *encoding = ludex_record_encoding(record, &assumed);
    return Py_BuildValue("(NNsKKKy#Ny#z)", PyBool_FromLong(ludex_record_is_valid(record)), written,
                         ludex_notation_name(ludex_record_notation(record)),
                         (unsigned long long)ludex_record_number(record), line,
                         (unsigned long long)ludex_record_offset(record), text.length ? text.data : "",
                         (Py_ssize_t)text.length, diagnostics, bytes.data == text.data ? NULL : bytes.data,
                         (Py_ssize_t)bytes.length, assumed ? encoding : NULL);
}
