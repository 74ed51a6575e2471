#include "reader/read_ahead.h"

#include "core/memory.h"

#ifndef LUDEX_NO_THREADS

#include <string.h>

#include "core/queue.h"

enum { STOP_CHECK_MILLISECONDS = 20, AHEAD_SLOTS = 8, AHEAD_SLOT_SIZE = 128 << 10 };

typedef struct ahead_slot {
    bool is_pause; /* It holds nothing, but says that the source has paused. */
    size_t length; /* 0 in the last. */
    ludex_status status;
    char bytes[AHEAD_SLOT_SIZE];
} ahead_slot;

struct lx_ahead {
    ludex_source source;
    pthread_t thread;
    lx_queue queue;
    bool finished[AHEAD_SLOTS];
    ahead_slot slots[AHEAD_SLOTS];

    /* The consumer's. */
    uint64_t emptied;
    size_t given; /* Of the slot being emptied. */
    bool paused;
};

/* Tells the consumer of a pause once, and then waits it out, unless the job ends meanwhile. */
static bool is_new_pause(lx_ahead *ahead, bool was_told)
{
    const ludex_source *source = &ahead->source;
    while (source->wait && !source->wait(source->context, STOP_CHECK_MILLISECONDS))
        if (!was_told || !lx_queue_is_open(&ahead->queue))
            return true;
    return false;
}

static void *fill_slots(void *context)
{
    lx_ahead *ahead = context;
    uint64_t ticket;
    for (bool more = true, paused = false; more && lx_queue_claim(&ahead->queue, &ticket);) {
        ahead_slot *slot = &ahead->slots[ticket % AHEAD_SLOTS];
        if (!(paused = slot->is_pause = is_new_pause(ahead, paused))) {
            slot->status =
                ahead->source.read(ahead->source.context, slot->bytes, sizeof slot->bytes, &slot->length);
            if (slot->status != LUDEX_OK)
                slot->length = 0;
            more = slot->length > 0;
        }
        lx_queue_finish(&ahead->queue, ticket, paused || !more);
    }
    return NULL;
}

static void empty_slot(lx_ahead *ahead)
{
    ahead->given = 0;
    ahead->emptied++;
    lx_queue_release(&ahead->queue);
}

/* The slot to read from. NULL if the source has paused, unless that is to be waited out. */
static const ahead_slot *next_slot(lx_ahead *ahead, bool outwaits_pause)
{
    while (lx_queue_is_ready(&ahead->queue, outwaits_pause || !ahead->paused)) {
        const ahead_slot *slot = &ahead->slots[ahead->emptied % AHEAD_SLOTS];
        if (!(ahead->paused = slot->is_pause))
            return slot;
        empty_slot(ahead);
    }
    return NULL;
}

/* The thread has its own measure of a pause. */
static bool wait_for_slot(void *context, LX_UNUSED unsigned milliseconds)
{
    return next_slot(context, false);
}

static ludex_status read_slots(void *context, char *buffer, size_t capacity, size_t *length)
{
    lx_ahead *ahead = context;
    const ahead_slot *slot = next_slot(ahead, true);
    *length = slot ? LX_MIN(capacity, slot->length - ahead->given) : 0;
    if (!slot || !slot->length)
        return slot ? slot->status : LUDEX_OK;
    memcpy(buffer, slot->bytes + ahead->given, *length);
    if ((ahead->given += *length) == slot->length)
        empty_slot(ahead);
    return LUDEX_OK;
}

/* It is only asked after the last slot, when the thread has left the source alone. */
static const char *relay_error(void *context)
{
    const ludex_source *source = &((lx_ahead *)context)->source;
    return source->error ? source->error(source->context) : NULL;
}

static void free_ahead(lx_ahead *ahead, const lx_input *input)
{
    lx_queue_free(&ahead->queue);
    lx_release(input->allocator, ahead, sizeof *ahead);
}

ludex_status lx_ahead_start(lx_ahead **ahead, lx_input *input)
{
    const ludex_source *source = &input->source;
    *ahead = NULL;
    if (input->edge != LX_EDGE_MORE || !source->is_costly || !source->is_costly(source->context))
        return LUDEX_OK;
    lx_ahead *made = lx_allocate(input->allocator, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->source = *source;
    made->queue = lx_new_queue(made->finished, AHEAD_SLOTS, AHEAD_SLOTS / 2);
    if (pthread_create(&made->thread, NULL, fill_slots, made) != 0) {
        free_ahead(made, input);
        return LUDEX_OK;
    }
    input->source = (ludex_source){.size = sizeof *source,
                                   .context = made,
                                   .read = read_slots,
                                   .error = relay_error,
                                   .wait = wait_for_slot};
    *ahead = made;
    return LUDEX_OK;
}

bool lx_ahead_has_time_to_spare(lx_ahead *ahead)
{
    lx_queue *queue = &ahead->queue;
    pthread_mutex_lock(&queue->lock);
    /* A thread that is much faster than its reader waits after every half of the slots. */
    return lx_queue_unlock(queue, false, queue->waits_for_room * AHEAD_SLOTS > queue->claimed);
}

void lx_ahead_stop(lx_ahead *ahead, lx_input *input)
{
    if (!ahead)
        return;
    lx_queue_close(&ahead->queue);
    pthread_join(ahead->thread, NULL);
    input->source = ahead->source;
    free_ahead(ahead, input);
}

#endif
