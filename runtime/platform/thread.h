// Threads of the operating system, their stacks and their scheduling.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct StackBounds {
    uintptr_t end;  // the lowest usable address
    uintptr_t base; // the highest
} StackBounds;

// Runs `body` on a new thread whose stack has about `stack_size` bytes. False if the system has no room for one.
bool os_thread_start(size_t stack_size, void *(*body)(void *context), void *context);

// Of the calling thread, unless it has switched its stack.
StackBounds os_thread_stack(void);

// Runs `body`, which must not return, on the process's first thread with a stack of this size: a new one, unless its
// own is large enough. Returns only if there is no room.
void os_thread_switch_stack(size_t stack_size, void (*body)(StackBounds stack));

// Names the calling thread for debuggers, as far as the system keeps the name.
void os_thread_set_name(const char *name);

// The number by which the system knows the calling thread.
uint32_t os_thread_id(void);

// The processor time of the thread with that number, in nanoseconds; -1 if it has ended.
int64_t os_thread_cpu_time(uint32_t id, bool only_user_mode);

void os_thread_yield(void);
