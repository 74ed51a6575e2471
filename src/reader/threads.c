/* A job on several threads. Each takes a chunk of input that ends at a safe cut, and works on it. Whoever
 * finishes the oldest chunk delivers it, with those after it that are finished. */
#include "reader/job.h"

#ifdef LUDEX_NO_THREADS

static ludex_status run_on_threads(ludex_reader *reader, ludex_parser *parser, const ludex_job *job)
{
    return lx_run_until(reader, parser, job, 0, UINT64_MAX);
}

#else

#include <stdatomic.h>

#include "core/queue.h"
#include "reader/chunk.h"
#include "reader/read_ahead.h"
#include "reader/workers.h"

enum { SMALLEST_ADAPTED_CHUNK = 8 << 10, TRIAL_CHUNKS = 32, SLOTS_PER_THREAD = 2 };

typedef struct thread_pool {
    ludex_reader *reader;
    const ludex_job *job;
    lx_chunk *chunks; /* The queue's ring. A chunk's ticket is its number in the input. */
    lx_queue queue;
    pthread_mutex_t input_lock;  /* Guards the reader's input. */
    _Atomic ludex_status status; /* Once it is not LUDEX_OK, nothing more is delivered. */
    uint64_t lines_in_chunks; /* Delivered, but not yet known to the reader. Whoever has the turn owns it. */
} thread_pool;

typedef struct pool_worker {
    thread_pool *pool;
    unsigned number;
    ludex_parser *parser;
    size_t chunk_size;
} pool_worker;

static lx_chunk *chunk_of(const thread_pool *pool, uint64_t ticket)
{
    return &pool->chunks[ticket % pool->queue.slots];
}

/* Where there is no cut, and for the end and its failures, the reader itself is used. The caller holds
 * the input lock. */
static void read_alone(pool_worker *worker, uint64_t ticket, ludex_status status)
{
    thread_pool *pool = worker->pool;
    lx_input *input = &pool->reader->input;
    if (lx_queue_await_turn(&pool->queue, ticket) && pool->status == LUDEX_OK) {
        input->place.line += pool->lines_in_chunks;
        pool->lines_in_chunks = 0;
        uint64_t until = lx_input_offset(input) + LX_LONGEST_CHUNK(worker->chunk_size);
        pool->status = status == LUDEX_OK
                           ? lx_run_until(pool->reader, worker->parser, pool->job, worker->number, until)
                           : lx_reader_result(pool->reader, status);
    }
    lx_queue_release(&pool->queue);
}

static void deliver_chunk(pool_worker *worker, lx_chunk *chunk)
{
    thread_pool *pool = worker->pool;
    if (pool->status != LUDEX_OK)
        return;
    chunk->reader.records = pool->reader->records;
    chunk->reader.input.place.line += pool->lines_in_chunks;
    pool->status = lx_chunk_deliver(chunk, worker->parser, pool->job, worker->number);
    pool->reader->records = chunk->reader.records;
    if (!pool->reader->assumed_encoding)
        pool->reader->assumed_encoding = chunk->reader.assumed_encoding;
    pool->lines_in_chunks += chunk->line_ends;
}

static void read_chunk(pool_worker *worker, uint64_t ticket)
{
    thread_pool *pool = worker->pool;
    lx_chunk *chunk = chunk_of(pool, ticket);
    lx_chunk_work(chunk, worker->parser, pool->job, worker->number);
    /* The rest of a chunk whose results overflowed is read while the others wait, so take less next time. */
    if (chunk->overflowed && worker->chunk_size > SMALLEST_ADAPTED_CHUNK)
        worker->chunk_size /= 2;
    for (bool in_turn = lx_queue_finish(&pool->queue, ticket, false); in_turn;
         in_turn = lx_queue_release(&pool->queue))
        deliver_chunk(worker, chunk_of(pool, ticket++));
}

static void serve_pool(const lx_worker *thread)
{
    thread_pool *pool = thread->context;
    pool_worker *worker = &(pool_worker){pool, thread->number, thread->parser, lx_chunk_size(pool->job)};
    for (;;) {
        pthread_mutex_lock(&pool->input_lock);
        uint64_t ticket;
        if (pool->status != LUDEX_OK || !lx_queue_claim(&pool->queue, &ticket))
            break;
        bool taken = false;
        ludex_status status = pool->status;
        if (status == LUDEX_OK)
            status =
                lx_chunk_take(chunk_of(pool, ticket), &pool->reader->input,
                              lx_framing_of(worker->parser->record.notation), worker->chunk_size, &taken);
        if (taken)
            chunk_of(pool, ticket)->reader.file = pool->reader->file;
        else
            read_alone(worker, ticket, status);
        pthread_mutex_unlock(&pool->input_lock);
        if (taken)
            read_chunk(worker, ticket);
    }
    pthread_mutex_unlock(&pool->input_lock);
}

static ludex_status run_pool(ludex_reader *reader, ludex_parser *parser, const ludex_job *job)
{
    unsigned count = LX_MIN(job->threads, LX_MOST_THREADS);
    thread_pool pool = {.reader = reader, .job = job, .input_lock = PTHREAD_MUTEX_INITIALIZER};
    size_t slots = (size_t)SLOTS_PER_THREAD * count, size = slots * (sizeof(lx_chunk) + sizeof(bool));
    if (!(pool.chunks = lx_allocate(&reader->allocator, size)))
        return lx_reader_result(reader, LUDEX_NO_MEMORY);
    pool.queue = lx_new_queue((bool *)(pool.chunks + slots), slots, 1);
    for (size_t i = 0; i < slots; i++)
        lx_chunk_init(&pool.chunks[i], &reader->allocator);
    ludex_status status = lx_run_workers(parser, count, serve_pool, &pool);
    for (size_t i = 0; i < slots; i++)
        lx_chunk_free(&pool.chunks[i]);
    lx_release(&reader->allocator, pool.chunks, size);
    lx_queue_free(&pool.queue);
    pthread_mutex_destroy(&pool.input_lock);
    return status == LUDEX_OK ? pool.status : lx_reader_result(reader, status);
}

static ludex_status run_on_threads(ludex_reader *reader, ludex_parser *parser, const ludex_job *job)
{
    /* What stands before the first record belongs to it, and a short input needs no threads. */
    size_t chunk_size = lx_chunk_size(job);
    ludex_status status =
        lx_run_until(reader, parser, job, 0, lx_input_offset(&reader->input) + chunk_size / 4);
    if (status != LUDEX_OK)
        return status;
    lx_ahead *ahead;
    if (lx_ahead_start(&ahead, &reader->input) != LUDEX_OK)
        return lx_reader_result(reader, LUDEX_NO_MEMORY);

    /* With two cores and a decompressor, a second parser pays only if the first cannot keep up alone. */
    bool in_doubt = ahead && job->threads == 2;
    if (in_doubt)
        status = lx_run_until(reader, parser, job, 0,
                              lx_input_offset(&reader->input) + TRIAL_CHUNKS * (uint64_t)chunk_size);
    bool wanted = !in_doubt || lx_ahead_has_time_to_spare(ahead);
    /* A chunk must not hold a record past the size limit, whose bytes could not be passed on in order. */
    bool divisible = lx_has_safe_cuts(parser) && LX_LONGEST_CHUNK(chunk_size) <= parser->max_record_size;
    if (status == LUDEX_OK)
        status = wanted && divisible ? run_pool(reader, parser, job)
                                     : lx_run_until(reader, parser, job, 0, UINT64_MAX);
    lx_ahead_stop(ahead, &reader->input);
    return status;
}

#endif

ludex_status ludex_reader_run(ludex_reader *reader, ludex_parser *parser, const ludex_job *job)
{
    if (!reader || !parser || !job || job->size != sizeof *job)
        return LUDEX_BAD_ARGUMENT;
    ludex_status status = job->threads > 1 ? run_on_threads(reader, parser, job)
                                           : lx_run_until(reader, parser, job, 0, UINT64_MAX);
    return status == LUDEX_END ? LUDEX_OK : status;
}
