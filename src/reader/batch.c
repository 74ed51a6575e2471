/* A job over many small files. Each thread loads a file and works on all of it as one chunk. Whoever finishes
 * the oldest file delivers it, with those after it that are finished. */
#include "core/queue.h"
#include "reader/chunk.h"
#include "reader/workers.h"

/* Gives the chunk a reader over a file. */
static ludex_status load_file(lx_chunk *chunk, const ludex_parser *parser, const ludex_batch *batch,
                              size_t index)
{
    /* No record may be past the size limit, since its bytes could not be passed on. */
    size_t room = LX_MIN(LUDEX_SMALL_FILE, parser->max_record_size), length = 0;
    const char *name = NULL;
    uint8_t *bytes = lx_grow(chunk->results.allocator, chunk->bytes, &chunk->capacity, room, 1);
    if (!bytes)
        return LUDEX_NO_MEMORY;
    chunk->bytes = bytes;
    ludex_status status = batch->load(batch->context, index, (char *)bytes, room, &length, &name);
    chunk->reader = (ludex_reader){.input = lx_input_over(bytes, length, LX_EDGE_END, parser->record.vectors),
                                   .file = name};
    return status == LUDEX_OK && lx_units_of(bytes, length) != LX_BYTES ? LUDEX_UNSUPPORTED : status;
}

static ludex_status run_batch_alone(ludex_parser *parser, const ludex_batch *batch, const ludex_job *job,
                                    size_t *done)
{
    lx_chunk chunk;
    ludex_status status = LUDEX_OK;
    lx_chunk_init(&chunk, &parser->allocator);
    while (status == LUDEX_OK && *done < batch->count &&
           (status = load_file(&chunk, parser, batch, *done)) == LUDEX_OK &&
           (status = batch->begin(batch->context, *done)) == LUDEX_OK) {
        ludex_record *record;
        while (status == LUDEX_OK && (status = ludex_reader_next(&chunk.reader, parser, &record)) == LUDEX_OK)
            status = lx_work_and_deliver(job, 0, record);
        if (status == LUDEX_END && !record)
            status = batch->end(batch->context, (*done)++, &chunk.reader);
    }
    lx_chunk_free(&chunk);
    return status;
}

#ifdef LUDEX_NO_THREADS

#define run_batch_on_threads run_batch_alone

#else

#include <stdatomic.h>

/* Files differ in size, and a thread that has to wait for room is slow to wake. */
enum { FILES_PER_THREAD = 8 };

typedef struct batch_slot {
    lx_chunk chunk;
    ludex_status loaded;
} batch_slot;

typedef struct batch_pool {
    const ludex_batch *batch;
    const ludex_job *job;
    batch_slot *slots; /* The queue's ring. A file's ticket is its index. */
    lx_queue queue;
    _Atomic ludex_status status; /* Once it is not LUDEX_OK, nothing more is delivered. */
    size_t done;
} batch_pool;

static ludex_status deliver_file(batch_pool *pool, const lx_worker *worker, batch_slot *slot)
{
    const ludex_batch *batch = pool->batch;
    ludex_status status = slot->loaded == LUDEX_OK ? batch->begin(batch->context, pool->done) : slot->loaded;
    slot->chunk.reader.records = 0;
    if (status == LUDEX_OK)
        status = lx_chunk_deliver(&slot->chunk, worker->parser, pool->job, worker->number);
    return status == LUDEX_OK ? batch->end(batch->context, pool->done++, &slot->chunk.reader) : status;
}

static void serve_batch(const lx_worker *worker)
{
    batch_pool *pool = worker->context;
    for (uint64_t ticket;
         pool->status == LUDEX_OK && lx_queue_claim(&pool->queue, &ticket) && ticket < pool->batch->count;) {
        batch_slot *slot = &pool->slots[ticket % pool->queue.slots];
        if ((slot->loaded = load_file(&slot->chunk, worker->parser, pool->batch, (size_t)ticket)) == LUDEX_OK)
            lx_chunk_work(&slot->chunk, worker->parser, pool->job, worker->number);
        for (bool in_turn = lx_queue_finish(&pool->queue, ticket, false); in_turn;
             in_turn = lx_queue_release(&pool->queue))
            if (pool->status == LUDEX_OK)
                pool->status = deliver_file(pool, worker, &pool->slots[ticket++ % pool->queue.slots]);
    }
}

static ludex_status run_batch_on_threads(ludex_parser *parser, const ludex_batch *batch, const ludex_job *job,
                                         size_t *done)
{
    unsigned count = (unsigned)LX_MIN(LX_MIN(job->threads, LX_MOST_THREADS), batch->count);
    size_t slots = (size_t)FILES_PER_THREAD * count, size = slots * (sizeof(batch_slot) + sizeof(bool));
    batch_pool pool = {.batch = batch, .job = job, .slots = lx_allocate(&parser->allocator, size)};
    if (!pool.slots)
        return LUDEX_NO_MEMORY;
    pool.queue = lx_new_queue((bool *)(pool.slots + slots), slots, 1);
    for (size_t i = 0; i < slots; i++)
        lx_chunk_init(&pool.slots[i].chunk, &parser->allocator);
    ludex_status status = lx_run_workers(parser, count, serve_batch, &pool);
    for (size_t i = 0; i < slots; i++)
        lx_chunk_free(&pool.slots[i].chunk);
    lx_release(&parser->allocator, pool.slots, size);
    lx_queue_free(&pool.queue);
    *done = pool.done;
    return status == LUDEX_OK ? pool.status : status;
}

#endif

ludex_status ludex_batch_run(const ludex_batch *batch, ludex_parser *parser, const ludex_job *job,
                             size_t *done)
{
    *done = 0;
    if (!batch || batch->size != sizeof *batch || !batch->load || !batch->begin || !batch->end || !parser ||
        !job || job->size != sizeof *job)
        return LUDEX_BAD_ARGUMENT;
    ludex_status status = job->threads > 1 && batch->count > 1
                              ? run_batch_on_threads(parser, batch, job, done)
                              : run_batch_alone(parser, batch, job, done);
    lx_record_reset(&parser->record, (const uint8_t *)"", 0);
    return status == LUDEX_END ? LUDEX_OK : status;
}
