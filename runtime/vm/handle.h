// Keeps a C variable's reference alive and current across calls that can collect:
//
//     Object *name = string_from_utf8(text);
//     HANDLE(name);
//
// The handle lasts until the end of the block. C leaves the order of arguments open, so never pass such a variable
// and the result of a call that can collect to the same function.
#pragma once

#include "threads/thread.h"

struct Handle {
    Handle *previous;
    Object **variable;
};

static inline void handle_release(const Handle *handle) {
    current_thread->handles = handle->previous;
}

#define HANDLE(name)                                                                                                   \
    __attribute__((cleanup(handle_release))) Handle name##_handle = {current_thread->handles, &(name)};                \
    current_thread->handles = &name##_handle
