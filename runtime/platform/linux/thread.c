// Threads on POSIX threads.
#include "platform/thread.h"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#include "base/fatal.h"
#include "platform/memory.h"

enum { USUAL_STACK_LIMIT = 8 << 20 };

bool os_thread_start(size_t stack_size, void *(*body)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread;
    bool started = pthread_attr_setstacksize(&attributes, stack_size) == 0 &&
                   pthread_create(&thread, &attributes, body, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

StackBounds os_thread_stack(void) {
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) {
        fatal("out of memory while starting a thread");
    }
    void *end = NULL;
    size_t size = 0;
    pthread_attr_getstack(&attributes, &end, &size);
    pthread_attr_destroy(&attributes);
    uintptr_t base = (uintptr_t)end + size;
    // Without a limit, the first thread's stack would grow until memory runs out.
    struct rlimit limit;
    if (gettid() == getpid() && getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY) {
        return (StackBounds){(uintptr_t)__builtin_frame_address(0) - USUAL_STACK_LIMIT, base};
    }
    return (StackBounds){(uintptr_t)end, base};
}

// makecontext passes only ints.
static void (*switched_body)(StackBounds stack);
static StackBounds switched_stack;

static void run_switched_body(void) {
    switched_body(switched_stack);
}

void os_thread_switch_stack(size_t stack_size, void (*body)(StackBounds stack)) {
    // The arguments and the environment fill at most a quarter of the first stack.
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY && stack_size <= limit.rlim_cur / 2) {
        uintptr_t base = (uintptr_t)__builtin_frame_address(0);
        body((StackBounds){base - stack_size, base});
    }
    size_t guard = memory_page_size();
    size_t size = (stack_size + guard - 1) & ~(guard - 1);
    char *mapping = mmap(NULL, guard + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (mapping == MAP_FAILED) {
        return;
    }
    mprotect(mapping, guard, PROT_NONE);
    switched_body = body;
    switched_stack = (StackBounds){(uintptr_t)mapping + guard, (uintptr_t)mapping + guard + size};

    ucontext_t context;
    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = (void *)switched_stack.end, .ss_size = size};
    context.uc_link = NULL;
    makecontext(&context, run_switched_body, 0);
    setcontext(&context);
}

void os_thread_set_name(const char *name) {
    // The first thread's name is the process's, which `ps` shows.
    if (gettid() != getpid()) {
        prctl(PR_SET_NAME, name);
    }
}

uint32_t os_thread_id(void) {
    return (uint32_t)gettid();
}

int64_t os_thread_cpu_time(uint32_t id, bool only_user_mode) {
    // Linux's identifier of a processor-time clock is | ~id | of a thread: 1 | what it counts: 2 |.
    enum { USER_TIME = 1, ALL_TIME = 2, OF_THREAD = 4 };
    struct timespec time = {0};
    clockid_t clock = (clockid_t)(~id << 3 | OF_THREAD | (only_user_mode ? USER_TIME : ALL_TIME));
    bool has_ended = id != 0 && clock_gettime(clock, &time) != 0;
    return has_ended ? -1 : (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

void os_thread_yield(void) {
    sched_yield();
}
