#include "reader/workers.h"

#ifndef LUDEX_NO_THREADS

#include <pthread.h>

enum { THREAD_STACK_SIZE = 1 << 20 };

typedef struct worker_thread {
    lx_worker worker;
    void (*serve)(const lx_worker *worker);
    pthread_t thread;
} worker_thread;

static void *start_serving(void *context)
{
    const worker_thread *own = context;
    own->serve(&own->worker);
    return NULL;
}

/* Returns how many there are, the caller's included. */
static unsigned start_threads(worker_thread *threads, unsigned count)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 1;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    unsigned started = 1;
    while (started < count &&
           pthread_create(&threads[started].thread, &attributes, start_serving, &threads[started]) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

ludex_status lx_run_workers(ludex_parser *parser, unsigned count, void (*serve)(const lx_worker *worker),
                            void *context)
{
    worker_thread *threads = lx_allocate(&parser->allocator, count * sizeof *threads);
    if (!threads)
        return LUDEX_NO_MEMORY;
    ludex_status status = LUDEX_OK;
    for (unsigned i = 0; i < count && status == LUDEX_OK; i++) {
        threads[i] = (worker_thread){.worker = {context, i, parser}, .serve = serve};
        status = i ? lx_parser_copy(&threads[i].worker.parser, parser) : LUDEX_OK;
    }
    if (status == LUDEX_OK) {
        unsigned started = start_threads(threads, count);
        serve(&threads->worker);
        for (unsigned i = 1; i < started; i++)
            pthread_join(threads[i].thread, NULL);
    }
    for (unsigned i = 1; i < count; i++)
        ludex_parser_free(threads[i].worker.parser);
    lx_release(&parser->allocator, threads, count * sizeof *threads);
    return status;
}

#endif
