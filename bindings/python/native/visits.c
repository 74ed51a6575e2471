/* A consumer's threads may still read ahead when Python exits. Python would kill one that waits for the GIL,
 * and its pool would hang; so at exit the visits under way are finished, and later ones are refused. */
#include "native.h"

#include <stdatomic.h>
#include <time.h>

/* Bounded, since a forked child inherits the count of visits but not their threads. */
enum { MOST_MILLISECONDS_TO_WAIT = 2000 };

static atomic_bool exiting;
static atomic_uint visits;

bool native_is_exiting(void)
{
    /* Python's own threads may go on, as in another exit handler. */
    return !Py_IsInitialized() || (exiting && !PyGILState_GetThisThreadState());
}

bool native_begin_visit(void)
{
    visits++;
    bool welcome = !native_is_exiting();
    visits -= !welcome;
    return welcome;
}

void native_end_visit(void)
{
    visits--;
}

PyObject *native_refuse_visits(PyObject *module, PyObject *nothing)
{
    (void)module;
    (void)nothing;
    exiting = true;
    PyThreadState *thread = PyEval_SaveThread();
    for (int waited = 0; visits && waited < MOST_MILLISECONDS_TO_WAIT; waited++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    PyEval_RestoreThread(thread);
    Py_RETURN_NONE;
}
