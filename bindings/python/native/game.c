/* A game that Python holds, and its nodes. _game.py derives the public classes from these. Every call keeps
 * the GIL, which is what makes a game safe to share between threads. */
#include "native.h"

typedef struct native_game {
    PyObject base;
    ludex_game *game; /* NULL once it is closed. */
    PyTypeObject *node_type;
    PyObject
        *nodes; /* From the number of each node that Python has to its address, so that it is one object. */
} native_game;

typedef struct native_node {
    PyObject base;
    native_game *owner;
    PyObject *key;
    ludex_game_node node;
} native_node;

static ludex_game *game_of(PyObject *object)
{
    ludex_game *game = ((native_game *)object)->game;
    if (!game)
        PyErr_SetString(PyExc_ValueError, "the game is closed");
    return game;
}

/* `given` is the text that an error points into. */
static bool succeeded(native_game *self, ludex_status status, PyObject *given)
{
    const ludex_diagnostic *error = ludex_game_error(self->game);
    if (status == LUDEX_OK)
        return true;
    if (!error || status == LUDEX_NO_MEMORY)
        return native_raise(status, "");
    PyObject *exception = PyObject_CallMethod(&self->base, "_error", "NO", native_describe_diagnostic(error),
                                              given ? given : Py_None);
    if (exception)
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    return false;
}

static PyObject *text_if(native_game *self, ludex_status status, const ludex_text *text)
{
    return succeeded(self, status, NULL)
               ? PyUnicode_DecodeUTF8(text->data, (Py_ssize_t)text->length, "replace")
               : NULL;
}

/* ---- Nodes ---- */

static PyObject *node_object(native_game *self, ludex_game_node node)
{
    if (!node)
        Py_RETURN_NONE;
    PyObject *key = PyLong_FromUnsignedLongLong(node), *known = key ? PyDict_GetItem(self->nodes, key) : NULL;
    native_node *made = key && !known ? (native_node *)self->node_type->tp_alloc(self->node_type, 0) : NULL;
    if (!made) {
        Py_XDECREF(key);
        return known ? Py_NewRef(PyLong_AsVoidPtr(known)) : NULL;
    }
    made->owner = (native_game *)Py_NewRef(&self->base);
    made->key = key;
    made->node = node;
    PyObject *address = PyLong_FromVoidPtr(made);
    if (!address || PyDict_SetItem(self->nodes, key, address) != 0)
        Py_CLEAR(made);
    Py_XDECREF(address);
    return (PyObject *)made;
}

static void free_node(PyObject *object)
{
    native_node *self = (native_node *)object;
    if (PyDict_GetItem(self->owner->nodes, self->key))
        PyDict_DelItem(self->owner->nodes, self->key);
    Py_DECREF(self->key);
    Py_DECREF(self->owner);
    Py_TYPE(object)->tp_free(object);
}

/* NULL unless the node can be used. */
static native_node *live_node(PyObject *object)
{
    native_node *self = (native_node *)object;
    if (!game_of(&self->owner->base))
        return NULL;
    if (ludex_game_has(self->owner->game, self->node))
        return self;
    PyErr_SetString(PyExc_ValueError, "this node was removed from its game");
    return NULL;
}

static PyObject *get_game(PyObject *object, void *nothing)
{
    (void)nothing;
    return Py_NewRef(&((native_node *)object)->owner->base);
}

static PyObject *get_parent(PyObject *object, void *nothing)
{
    const native_node *self = live_node(object);
    (void)nothing;
    return self ? node_object(self->owner, ludex_game_parent(self->owner->game, self->node)) : NULL;
}

static PyObject *get_children(PyObject *object, void *nothing)
{
    const native_node *self = live_node(object);
    PyObject *children = self ? PyList_New(0) : NULL;
    (void)nothing;
    for (ludex_game_node child = children ? ludex_game_child(self->owner->game, self->node) : 0;
         child && children; child = ludex_game_sibling(self->owner->game, child))
        native_append(&children, node_object(self->owner, child));
    return children;
}

static PyObject *get_ply(PyObject *object, void *nothing)
{
    const native_node *self = live_node(object);
    (void)nothing;
    return self ? PyLong_FromUnsignedLongLong(ludex_game_ply(self->owner->game, self->node)) : NULL;
}

static PyObject *ask_word(PyObject *object, ludex_status (*ask)(ludex_game *, ludex_game_node, const char **))
{
    const native_node *self = live_node(object);
    const char *word = NULL;
    return self && succeeded(self->owner, ask(self->owner->game, self->node, &word), NULL)
               ? Py_BuildValue("z", word)
               : NULL;
}

static PyObject *get_turn(PyObject *object, void *nothing)
{
    (void)nothing;
    return ask_word(object, ludex_game_turn);
}

static PyObject *get_ending(PyObject *object, void *nothing)
{
    (void)nothing;
    return ask_word(object, ludex_game_ending);
}

static PyObject *describe_node(PyObject *object, PyObject *with_position)
{
    const native_node *self = live_node(object);
    unsigned flags = with_position == Py_True ? LUDEX_WALK_POSITIONS : 0;
    ludex_move move;
    return self && succeeded(self->owner, ludex_game_describe(self->owner->game, self->node, flags, &move),
                             NULL)
               ? native_describe_move(&move)
               : NULL;
}

static PyObject *ask_text(PyObject *object, ludex_status (*ask)(ludex_game *, ludex_game_node, ludex_text *))
{
    const native_node *self = live_node(object);
    ludex_text text;
    return self ? text_if(self->owner, ask(self->owner->game, self->node, &text), &text) : NULL;
}

static PyObject *list_legal_moves(PyObject *object, PyObject *nothing)
{
    (void)nothing;
    return ask_text(object, ludex_game_legal_moves);
}

static PyObject *draw_node(PyObject *object, PyObject *nothing)
{
    (void)nothing;
    return ask_text(object, ludex_game_draw);
}

static PyObject *play_move(PyObject *object, PyObject *move)
{
    Py_ssize_t length;
    if (!PyUnicode_Check(move))
        return PyErr_Format(PyExc_TypeError, "a move is a str, not %s", Py_TYPE(move)->tp_name);
    const char *text = PyUnicode_AsUTF8AndSize(move, &length);
    const native_node *self = text ? live_node(object) : NULL;
    ludex_game_node child;
    return self && succeeded(self->owner,
                             ludex_game_play(self->owner->game, self->node, text, (size_t)length, &child),
                             move)
               ? node_object(self->owner, child)
               : NULL;
}

static PyObject *change_line(PyObject *object, ludex_status (*change)(ludex_game *, ludex_game_node))
{
    const native_node *self = live_node(object);
    return self && succeeded(self->owner, change(self->owner->game, self->node), NULL) ? Py_NewRef(Py_None)
                                                                                       : NULL;
}

static PyObject *promote_node(PyObject *object, PyObject *nothing)
{
    (void)nothing;
    return change_line(object, ludex_game_promote);
}

static PyObject *remove_node(PyObject *object, PyObject *nothing)
{
    (void)nothing;
    return change_line(object, ludex_game_remove);
}

/* A str is a comment, and bytes are glyphs. */
static PyObject *set_remark(PyObject *object, PyObject *remark)
{
    const char *text;
    Py_ssize_t length;
    const native_node *self = PyArg_Parse(remark, "s#", &text, &length) ? live_node(object) : NULL;
    if (!self)
        return NULL;
    ludex_game *game = self->owner->game;
    ludex_status status = PyUnicode_Check(remark)
                              ? ludex_game_set_comment(game, self->node, text, (size_t)length)
                              : ludex_game_set_nags(game, self->node, (const uint8_t *)text, (size_t)length);
    return succeeded(self->owner, status, remark) ? Py_NewRef(Py_None) : NULL;
}

PyTypeObject native_node_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "ludex._native.Node",
    .tp_basicsize = sizeof(native_node),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_dealloc = free_node,
    .tp_getset = (PyGetSetDef[]){{"game", get_game, NULL, "The game that it belongs to.", NULL},
                                 {"parent", get_parent, NULL, "The node before it; None for the root.", NULL},
                                 {"children", get_children, NULL,
                                  "The first continues the line, and the others are variations.", NULL},
                                 {"ply", get_ply, NULL, "The half-moves from the start.", NULL},
                                 {"turn", get_turn, NULL, "Who moves next, as in the column `side`.", NULL},
                                 {"ending", get_ending, NULL, "As in the column `ending`, or None.", NULL},
                                 {0}},
    .tp_methods =
        (PyMethodDef[]){{"play", play_move, METH_O, "The child for a move, which is made if need be."},
                        {"promote", promote_node, METH_NOARGS, "Makes its line the main one."},
                        {"remove", remove_node, METH_NOARGS, "Takes it out, with all that follows."},
                        {"draw", draw_node, METH_NOARGS, "Its position as SVG."},
                        {"_describe", describe_node, METH_O, NULL},
                        {"_legal_moves", list_legal_moves, METH_NOARGS, NULL},
                        {"_set_remark", set_remark, METH_O, NULL},
                        {0}},
};

/* ---- Games ---- */

static ludex_status open_record(void *game, ludex_record *record, ludex_text *text)
{
    (void)text;
    return ludex_game_open((ludex_game **)game, record);
}

static bool prepare_game(native_game *self, PyObject *node_type)
{
    if (self->nodes || !PyType_Check(node_type) ||
        !PyType_IsSubtype((PyTypeObject *)node_type, &native_node_type))
        return PyErr_Format(PyExc_TypeError, "a game is made once");
    self->node_type = (PyTypeObject *)Py_NewRef(node_type);
    return (self->nodes = PyDict_New());
}

static PyObject *read_game(PyObject *object, PyObject *arguments)
{
    native_game *self = (native_game *)object;
    ludex_game *game = NULL;
    const char *notation;
    PyObject *node_type, *bytes, *settings;
    if (!PyArg_ParseTuple(arguments, "OOsO!", &node_type, &bytes, &notation, &PyTuple_Type, &settings) ||
        !prepare_game(self, node_type))
        return NULL;
    PyObject *record =
        native_write_with(native_new_parser(notation, settings), bytes, open_record, (void *)&game);
    self->game = game;
    return record;
}

static ludex_status set_game_option(void *game, const char *name, const char *value)
{
    return ludex_game_set(game, name, value);
}

static PyObject *begin_game(PyObject *object, PyObject *arguments)
{
    native_game *self = (native_game *)object;
    const char *notation;
    PyObject *node_type, *settings;
    if (!PyArg_ParseTuple(arguments, "OsO!", &node_type, &notation, &PyTuple_Type, &settings) ||
        !prepare_game(self, node_type))
        return NULL;
    ludex_status status = ludex_game_new(&self->game, ludex_notation_find(notation), NULL);
    if (status == LUDEX_OK &&
        (status = native_set_options(set_game_option, self->game, settings)) == LUDEX_OK)
        status = ludex_game_read(self->game, "", 0);
    return !PyErr_Occurred() && succeeded(self, status, NULL) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *close_game(PyObject *object, PyObject *nothing)
{
    (void)nothing;
    ludex_game_free(((native_game *)object)->game);
    ((native_game *)object)->game = NULL;
    Py_RETURN_NONE;
}

static void free_game(PyObject *object)
{
    native_game *self = (native_game *)object;
    ludex_game_free(self->game);
    Py_XDECREF(self->nodes);
    Py_XDECREF(self->node_type);
    Py_TYPE(object)->tp_free(object);
}

static PyObject *get_root(PyObject *object, void *nothing)
{
    ludex_game *game = game_of(object);
    (void)nothing;
    return game ? node_object((native_game *)object, ludex_game_root(game)) : NULL;
}

static PyObject *get_end(PyObject *object, void *nothing)
{
    ludex_game *game = game_of(object);
    (void)nothing;
    return game ? node_object((native_game *)object, ludex_game_end(game)) : NULL;
}

static PyObject *get_notation(PyObject *object, void *nothing)
{
    const ludex_game *game = game_of(object);
    (void)nothing;
    return game ? PyUnicode_FromString(ludex_notation_name(ludex_game_notation(game))) : NULL;
}

static PyObject *get_advice(PyObject *object, void *nothing)
{
    (void)nothing;
    return Py_BuildValue("z", ludex_game_advice(((native_game *)object)->game));
}

static PyObject *get_result(PyObject *object, void *nothing)
{
    ludex_game *game = game_of(object);
    const char *result = NULL;
    (void)nothing;
    return game && succeeded((native_game *)object, ludex_game_get_result(game, &result), NULL)
               ? PyUnicode_FromString(result)
               : NULL;
}

static int set_result(PyObject *object, PyObject *value, void *nothing)
{
    const char *result;
    ludex_game *game = PyArg_Parse(value ? value : Py_None, "s", &result) ? game_of(object) : NULL;
    (void)nothing;
    return game && succeeded((native_game *)object, ludex_game_set_result(game, result), value) ? 0 : -1;
}

static PyObject *find_node(PyObject *object, PyObject *moves)
{
    const char *text;
    Py_ssize_t length;
    ludex_game *game = PyArg_Parse(moves, "s#", &text, &length) ? game_of(object) : NULL;
    ludex_game_node node;
    return game && succeeded((native_game *)object, ludex_game_at(game, text, (size_t)length, &node), moves)
               ? node_object((native_game *)object, node)
               : NULL;
}

static PyObject *write_game(PyObject *object, PyObject *name)
{
    const char *notation;
    ludex_game *game = PyArg_Parse(name, "z", &notation) ? game_of(object) : NULL;
    ludex_text text;
    return game ? text_if((native_game *)object, ludex_game_write(game, notation, &text), &text) : NULL;
}

/* By its name, a tag's value; by its index, its name. None if there is none. */
static PyObject *get_tag(PyObject *object, PyObject *key)
{
    const char *name = NULL;
    Py_ssize_t index = 0;
    ludex_text text, value;
    bool is_key = PyLong_Check(key) ? PyArg_Parse(key, "n", &index) : PyArg_Parse(key, "s", &name);
    ludex_game *game = is_key ? game_of(object) : NULL;
    if (!game)
        return NULL;
    ludex_status status = name ? ludex_game_get_tag(game, name, &text)
                               : ludex_game_get_tag_at(game, (size_t)index, &text, &value);
    return status == LUDEX_END ? Py_NewRef(Py_None) : text_if((native_game *)object, status, &text);
}

static PyObject *set_tag(PyObject *object, PyObject *arguments)
{
    const char *name, *value;
    Py_ssize_t length;
    ludex_game *game = PyArg_ParseTuple(arguments, "sz#", &name, &value, &length) ? game_of(object) : NULL;
    return game && succeeded((native_game *)object, ludex_game_set_tag(game, name, value, (size_t)length),
                             NULL)
               ? Py_NewRef(Py_None)
               : NULL;
}

/* For type checkers, the class is generic in that of its nodes. */
static PyObject *same_class(PyObject *type, PyObject *node_type)
{
    (void)node_type;
    return Py_NewRef(type);
}

PyTypeObject native_game_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "ludex._native.Game",
    .tp_basicsize = sizeof(native_game),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_new = PyType_GenericNew,
    .tp_dealloc = free_game,
    .tp_getset = (PyGetSetDef[]){{"root", get_root, NULL, "The start.", NULL},
                                 {"end", get_end, NULL, "The end of the main line.", NULL},
                                 {"notation", get_notation, NULL, "The name of its notation.", NULL},
                                 {"result", get_result, set_result, "1-0, 0-1, 1/2-1/2, * or 0-0.", NULL},
                                 {"_advice", get_advice, NULL, NULL, NULL},
                                 {0}},
    .tp_methods =
        (PyMethodDef[]){{"close", close_game, METH_NOARGS, "Frees it now. It and its nodes then raise."},
                        {"__class_getitem__", same_class, METH_O | METH_CLASS, NULL},
                        {"_read", read_game, METH_VARARGS, NULL},
                        {"_begin", begin_game, METH_VARARGS, NULL},
                        {"_at", find_node, METH_O, NULL},
                        {"_write", write_game, METH_O, NULL},
                        {"_get_tag", get_tag, METH_O, NULL},
                        {"_set_tag", set_tag, METH_VARARGS, NULL},
                        {0}},
};
