// Closes a shared arena of the foreign memory API. The library has marked it closed, and frees its memory next.
#include <string.h>

#include "jdk/internal/jvmc/native_support.h"
#include "platform/thread.h"
#include "stack/walk.h"

#define ACCESS "jdk/internal/misc/ScopedMemoryAccess"

// The check and the access that follows it are only a few calls deep.
enum { MOST_FRAMES = 10 };

typedef struct Search {
    unsigned depth;
    bool found;
} Search;

static bool look_at_frame(const JavaFrame *frame, void *context) {
    Search *search = context;
    search->found |= strcmp(frame->method->owner->name, ACCESS) == 0 && strstr(frame->method->name, "Internal");
    return !search->found && ++search->depth < MOST_FRAMES;
}

static void look_at_thread(Thread *thread, void *context) {
    ((Search *)context)->depth = 0;
    stack_for_each_frame(thread, look_at_frame, context);
}

// Waits for a moment at which no thread is between checking an arena and touching its memory.
NATIVE(scoped_memory_close, ACCESS, "closeScope0",
       "(Ljdk/internal/foreign/MemorySessionImpl;L" ACCESS "$ScopedAccessError;)V") {
    for (;;) {
        Search search = {0};
        safepoint_begin();
        threads_for_each(look_at_thread, &search);
        safepoint_end();
        if (!search.found) {
            return void_value();
        }
        safe_region_enter();
        os_thread_yield();
        safe_region_leave();
    }
}
