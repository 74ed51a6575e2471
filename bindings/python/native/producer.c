/* Reads one file's games on several threads. A job pushes its results and an Arrow stream pulls them, so the
 * job runs on a thread of its own, and hands over blocks of cells one at a time. It never calls Python. */
#include "native.h"

#include <unistd.h>

#include "core/queue.h"
#include "io/memory.h"

enum { BLOCK_SIZE = 1 << 18 };

typedef struct block {
    io_bytes games;       /* The length and then the cells of each. */
    ludex_record *record; /* An invalid one that follows them, or NULL. */
    ludex_status status;  /* LUDEX_OK, or LUDEX_INVALID with a record, unless it is the last block. */
} block;

struct native_producer {
    native_games *games;
    pid_t process;
    pthread_t thread;
    lx_queue queue;
    bool finished[2];
    block blocks[2];

    /* The job's. */
    uint64_t filling; /* A ticket. */
    size_t bytes_read;
    bool at_limit;
    io_bytes outputs[NATIVE_MOST_THREADS];

    /* The consumer's. */
    unsigned next;
    const block *held;
    size_t offset;
    bool reported;
};

static ludex_status append(io_bytes *to, const void *head, size_t head_length, ludex_text rest)
{
    size_t length = to->length;
    if (io_append(NULL, to, head, head_length) && io_append(NULL, to, rest.data, rest.length))
        return LUDEX_OK;
    to->length = length;
    return LUDEX_NO_MEMORY;
}

/* ---- The job ---- */

static ludex_status work(void *context, unsigned thread, ludex_record *record, ludex_text *output)
{
    native_producer *self = context;
    const native_games *games = self->games;
    io_bytes *out = &self->outputs[thread];
    ludex_verdict verdict = {0};
    ludex_text cells;
    ludex_status status =
        ludex_record_is_valid(record) ? ludex_filter_test(games->filter, record, &verdict) : LUDEX_OK;
    if (status != LUDEX_OK || !verdict.matches)
        return status;
    out->length = 0;
    if ((status = ludex_table_cells(games->table, record, PyBytes_AS_STRING(games->file->name), &cells)) ==
        LUDEX_OK)
        status = append(out, &verdict, sizeof verdict, cells);
    *output = (ludex_text){out->data, out->length};
    return status;
}

/* False once the consumer wants no more. */
static bool hand_over(native_producer *self, ludex_record *record, ludex_status status)
{
    self->blocks[self->filling % 2].record = record;
    self->blocks[self->filling % 2].status = status;
    lx_queue_finish(&self->queue, self->filling, true);
    /* The record lasts only as long as this delivery, so the consumer must have finished with it. */
    if (!lx_queue_claim(&self->queue, &self->filling) ||
        (record && !lx_queue_await_turn(&self->queue, self->filling)))
        return false;
    self->blocks[self->filling % 2].games.length = self->bytes_read = 0;
    return true;
}

static ludex_status deliver(void *context, ludex_record *record, ludex_text output)
{
    native_producer *self = context;
    io_bytes *games = &self->blocks[self->filling % 2].games;
    ludex_verdict verdict = {0};
    bool admitted;
    if (!lx_queue_is_open(&self->queue))
        return LUDEX_END;
    if (!ludex_record_is_valid(record))
        return hand_over(self, record, LUDEX_INVALID) ? LUDEX_OK : LUDEX_END;
    if (output.length)
        memcpy(&verdict, output.data, sizeof verdict);
    ludex_status status = ludex_filter_admit(self->games->filter, &verdict, &admitted);
    self->at_limit = status == LUDEX_END;
    if (admitted) {
        ludex_text cells = {output.data + sizeof verdict, output.length - sizeof verdict};
        if (append(games, &cells.length, sizeof cells.length, cells) != LUDEX_OK)
            return LUDEX_NO_MEMORY;
    }
    self->bytes_read += ludex_record_text(record).length;
    bool is_due = games->length >= BLOCK_SIZE || self->bytes_read >= NATIVE_BYTES_BETWEEN_SIGNALS;
    return is_due && !hand_over(self, NULL, LUDEX_OK) ? LUDEX_END : status;
}

static void *produce(void *context)
{
    native_producer *self = context;
    const native_reader *file = self->games->file;
    ludex_job job = {.size = sizeof job,
                     .context = self,
                     .threads = self->games->threads,
                     .work = work,
                     .deliver = deliver};
    ludex_status status = ludex_reader_run(file->reader, file->parser, &job);
    if (lx_queue_is_open(&self->queue))
        hand_over(self, NULL, status == LUDEX_OK ? LUDEX_END : status);
    return NULL;
}

/* ---- The consumer ---- */

static void free_producer(native_producer *self)
{
    lx_queue_free(&self->queue);
    for (size_t i = 0; i < NATIVE_MOST_THREADS; i++)
        io_free_bytes(NULL, &self->outputs[i]);
    io_free_bytes(NULL, &self->blocks[0].games);
    io_free_bytes(NULL, &self->blocks[1].games);
    free(self);
}

native_producer *native_start_producer(native_games *games)
{
    native_producer *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->games = games;
    self->process = getpid();
    self->queue = lx_new_queue(self->finished, 2, 1);
    if (lx_queue_claim(&self->queue, &self->filling) &&
        pthread_create(&self->thread, NULL, produce, self) == 0)
        return self;
    free_producer(self);
    return NULL;
}

bool native_is_orphaned(const native_producer *self)
{
    return self && self->process != getpid();
}

void native_stop_producer(native_producer *self)
{
    if (!self)
        return;
    lx_queue_close(&self->queue);
    pthread_join(self->thread, NULL);
    free_producer(self);
}

bool native_take_cells(native_producer *self, ludex_text *cells, ludex_record **record, ludex_status *status)
{
    if ((!self->held || self->reported) && native_is_orphaned(self)) {
        *status = LUDEX_BAD_ARGUMENT;
        return false;
    }
    if (!self->held || self->reported) {
        if (self->held)
            lx_queue_release(&self->queue);
        lx_queue_is_ready(&self->queue, true);
        self->held = &self->blocks[self->next];
        self->next ^= 1;
        self->offset = 0;
    }
    const block *held = self->held;
    self->reported = self->offset == held->games.length;
    if (self->reported) {
        *record = held->record;
        *status = held->status;
        self->games->ended = held->status == LUDEX_END && self->at_limit;
        return false;
    }
    memcpy(&cells->length, held->games.data + self->offset, sizeof cells->length);
    cells->data = held->games.data + self->offset + sizeof cells->length;
    self->offset += sizeof cells->length + cells->length;
    return true;
}
