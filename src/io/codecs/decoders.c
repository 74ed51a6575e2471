#include "io/codecs/decoders.h"

#include <stdlib.h>

#include "core/queue.h"
#include "io/codecs/codecs.h"
#include "io/codecs/frames.h"

enum {
    MOST_THREADS = 8,           /* More could not be copied out as fast as they decode. */
    SMALLEST_BATCH = 128 << 10, /* Small frames are taken together, up to this many packed bytes. */
    LARGEST_BATCH = 16 << 20,
    LONGEST_TEXT = 33 << 20 /* pzstd -19 puts 32 MiB into a frame. Memory is only used as it is filled. */
};

typedef struct frame_batch {
    uint64_t start, end;
    uint8_t *packed;
    char *text;
    size_t length; /* SIZE_MAX if it could not be decoded. */
} frame_batch;

struct io_decoders {
    const sys_input *input;
    uint64_t limit, planned_end;
    pthread_t threads[MOST_THREADS];
    unsigned thread_count;

    lx_queue queue;
    frame_batch batches[MOST_THREADS + 1]; /* One for each thread, and one for the reader. */
    bool finished[MOST_THREADS + 1];
    uint64_t planned, taken;
    bool holds_batch; /* The reader has the text of the oldest. */
};

static frame_batch *batch_at(io_decoders *decoders, uint64_t ticket)
{
    return &decoders->batches[ticket % decoders->queue.slots];
}

static size_t decode_batch(const sys_input *input, frame_batch *batch)
{
    size_t size = (size_t)(batch->end - batch->start), length;
    batch->packed = batch->packed ? batch->packed : malloc(LARGEST_BATCH);
    batch->text = batch->text ? batch->text : malloc(LONGEST_TEXT);
    if (!batch->packed || !batch->text || !sys_read_at(input, batch->start, batch->packed, size, &length))
        return SIZE_MAX;
    return length == size ? io_zstd.decode_whole(batch->packed, size, batch->text, LONGEST_TEXT) : SIZE_MAX;
}

static void *decode_batches(void *context)
{
    io_decoders *decoders = context;
    for (uint64_t ticket; lx_queue_start(&decoders->queue, &ticket);) {
        frame_batch *batch = batch_at(decoders, ticket);
        batch->length = decode_batch(decoders->input, batch);
        lx_queue_finish(&decoders->queue, ticket, false);
    }
    return NULL;
}

io_decoders *io_decoders_start(const sys_input *input, unsigned threads, uint64_t limit)
{
    io_decoders *decoders = malloc(sizeof *decoders);
    if (!decoders)
        return NULL;
    *decoders = (io_decoders){.input = input, .limit = limit};
    threads = LX_MIN(threads, MOST_THREADS);
    decoders->queue = lx_new_queue(decoders->finished, threads + 1, 1);
    while (decoders->thread_count < threads &&
           pthread_create(&decoders->threads[decoders->thread_count], NULL, decode_batches, decoders) == 0)
        decoders->thread_count++;
    return decoders;
}

void io_decoders_stop(io_decoders *decoders)
{
    if (!decoders)
        return;
    lx_queue_close(&decoders->queue);
    for (unsigned i = 0; i < decoders->thread_count; i++)
        pthread_join(decoders->threads[i], NULL);
    for (size_t i = 0; i < decoders->queue.slots; i++) {
        free(decoders->batches[i].packed);
        free(decoders->batches[i].text);
    }
    lx_queue_free(&decoders->queue);
    free(decoders);
}

/* False if the next frame is not for these threads. */
static bool plan_batch(io_decoders *decoders)
{
    uint64_t start = decoders->planned_end, end = start, next;
    uint64_t limit = decoders->limit < start + LARGEST_BATCH ? decoders->limit : start + LARGEST_BATCH;
    while (end - start < SMALLEST_BATCH && (next = io_frame_end(decoders->input, end, limit)))
        end = next;
    if (end == start)
        return false;
    frame_batch *batch = batch_at(decoders, decoders->planned++);
    uint64_t ticket;
    batch->start = start;
    batch->end = decoders->planned_end = end;
    return lx_queue_claim(&decoders->queue, &ticket);
}

static void release_batch(io_decoders *decoders)
{
    if (decoders->holds_batch)
        lx_queue_release(&decoders->queue);
    decoders->holds_batch = false;
}

static const frame_batch *await_batch(io_decoders *decoders)
{
    release_batch(decoders);
    decoders->holds_batch = lx_queue_is_ready(&decoders->queue, true);
    return batch_at(decoders, decoders->taken++);
}

bool io_decoders_take(io_decoders *decoders, uint64_t offset, ludex_text *text, uint64_t *next)
{
    if (!decoders || !decoders->thread_count)
        return false;
    /* A header that lied about a size leaves batches that start at no frame. */
    while (decoders->taken < decoders->planned && batch_at(decoders, decoders->taken)->start < offset)
        await_batch(decoders);
    release_batch(decoders);
    if (decoders->planned_end < offset)
        decoders->planned_end = offset;
    while (decoders->planned - decoders->taken < decoders->queue.slots && plan_batch(decoders))
        continue;
    if (decoders->taken == decoders->planned || batch_at(decoders, decoders->taken)->start != offset)
        return false;
    const frame_batch *batch = await_batch(decoders);
    if (batch->length == SIZE_MAX)
        return false;
    *text = (ludex_text){batch->text, batch->length};
    *next = batch->end;
    return true;
}
