// The queues in which threads wait for a monitor. Each queue's user says what guards it.
#pragma once

#include "threads/thread.h"

typedef struct Waiter Waiter;

typedef struct WaiterQueue {
    Waiter *first;
    Waiter *last;
} WaiterQueue;

struct Waiter {
    Thread *thread;     // NULL in a part of a VirtualWait
    WaiterQueue *queue; // the one that it is in, or NULL
    Waiter *previous;
    Waiter *next;
    _Atomic bool woken;
};

static inline void waiter_enqueue(WaiterQueue *queue, Waiter *waiter) {
    waiter->queue = queue;
    waiter->previous = queue->last;
    waiter->next = NULL;
    *(queue->last ? &queue->last->next : &queue->first) = waiter;
    queue->last = waiter;
}

static inline void waiter_dequeue(Waiter *waiter) {
    *(waiter->previous ? &waiter->previous->next : &waiter->queue->first) = waiter->next;
    *(waiter->next ? &waiter->next->previous : &waiter->queue->last) = waiter->previous;
    waiter->queue = NULL;
}
