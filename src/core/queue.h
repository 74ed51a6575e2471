/* The one hand-off between threads: a bounded queue that keeps its order. It holds only tickets, which count
 * from 0; a ticket's slot in the caller's ring is its remainder. A ticket is claimed, perhaps started by
 * another thread, finished in any order, and released in turn. It is all inline, since ludex-io cannot call
 * into the core. */
#ifndef LUDEX_CORE_QUEUE_H
#define LUDEX_CORE_QUEUE_H

#ifndef LUDEX_NO_THREADS

#include <pthread.h>

#include "author/compiler.h"
#include "ludex.h"

typedef struct lx_queue {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool *finished; /* By slot. */
    size_t slots;
    size_t batch; /* Waking a thread is slow, so it may be left to sleep until this many slots are ready for
                     it. */
    uint64_t claimed, started, released;
    uint64_t waits_for_room;
    bool closed;
} lx_queue;

/* `finished` is zeroed, and has that many slots. */
LX_INLINE lx_queue lx_new_queue(bool *finished, size_t slots, size_t batch)
{
    return (lx_queue){.lock = PTHREAD_MUTEX_INITIALIZER,
                      .changed = PTHREAD_COND_INITIALIZER,
                      .finished = finished,
                      .slots = slots,
                      .batch = batch};
}

LX_INLINE void lx_queue_free(lx_queue *queue)
{
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->lock);
}

/* Ends a change that was made under the lock, and passes on its answer. */
LX_INLINE bool lx_queue_unlock(lx_queue *queue, bool wakes, bool answer)
{
    if (wakes)
        pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    return answer;
}

/* From now on nothing waits, and whatever would have returns false. */
LX_INLINE void lx_queue_close(lx_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    queue->closed = true;
    lx_queue_unlock(queue, true, true);
}

LX_INLINE bool lx_queue_is_open(lx_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    return lx_queue_unlock(queue, false, !queue->closed);
}

/* Waits for a free slot. */
LX_INLINE bool lx_queue_claim(lx_queue *queue, uint64_t *ticket)
{
    pthread_mutex_lock(&queue->lock);
    queue->waits_for_room += queue->claimed - queue->released == queue->slots;
    while (queue->claimed - queue->released == queue->slots && !queue->closed)
        pthread_cond_wait(&queue->changed, &queue->lock);
    *ticket = queue->claimed;
    queue->claimed += !queue->closed;
    return lx_queue_unlock(queue, queue->batch == 1, !queue->closed);
}

/* For a thread that works on what another has claimed: waits for the next such ticket. */
LX_INLINE bool lx_queue_start(lx_queue *queue, uint64_t *ticket)
{
    pthread_mutex_lock(&queue->lock);
    while (queue->started == queue->claimed && !queue->closed)
        pthread_cond_wait(&queue->changed, &queue->lock);
    *ticket = queue->started++;
    return lx_queue_unlock(queue, false, !queue->closed);
}

/* True if it is the oldest. An urgent one waits for no batch. */
LX_INLINE bool lx_queue_finish(lx_queue *queue, uint64_t ticket, bool is_urgent)
{
    pthread_mutex_lock(&queue->lock);
    queue->finished[ticket % queue->slots] = true;
    return lx_queue_unlock(queue, is_urgent || queue->claimed - queue->released >= queue->batch,
                           ticket == queue->released);
}

/* Whether the oldest ticket is finished, after waiting for that if asked to. */
LX_INLINE bool lx_queue_is_ready(lx_queue *queue, bool waits)
{
    pthread_mutex_lock(&queue->lock);
    while (waits && !queue->finished[queue->released % queue->slots] && !queue->closed)
        pthread_cond_wait(&queue->changed, &queue->lock);
    return lx_queue_unlock(queue, false, queue->finished[queue->released % queue->slots]);
}

/* Waits until all tickets before this one are released. */
LX_INLINE bool lx_queue_await_turn(lx_queue *queue, uint64_t ticket)
{
    pthread_mutex_lock(&queue->lock);
    while (queue->released < ticket && !queue->closed)
        pthread_cond_wait(&queue->changed, &queue->lock);
    return lx_queue_unlock(queue, false, !queue->closed);
}

/* Releases the oldest ticket. True if the next is finished already. */
LX_INLINE bool lx_queue_release(lx_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    queue->finished[queue->released++ % queue->slots] = false;
    return lx_queue_unlock(queue, queue->slots - (queue->claimed - queue->released) >= queue->batch,
                           queue->finished[queue->released % queue->slots]);
}

#endif
#endif
