/* The threads of a job, each with a parser of its own. */
#ifndef LUDEX_READER_WORKERS_H
#define LUDEX_READER_WORKERS_H

#include "core/parser.h"

enum { LX_MOST_THREADS = 1024 };

typedef struct lx_worker {
    void *context;
    unsigned number;
    ludex_parser *parser;
} lx_worker;

/* Runs `serve` on the caller's thread, as number 0 with `parser` itself, and on up to `count` - 1 more: fewer
 * if the system has no more. All have ended when it returns. */
ludex_status lx_run_workers(ludex_parser *parser, unsigned count, void (*serve)(const lx_worker *worker),
                            void *context);

#endif
