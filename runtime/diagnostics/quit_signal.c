// Counts the signals, and serves them on a thread of its own.
#include "diagnostics/quit_signal.h"

#include <stdatomic.h>

#include "diagnostics/thread_report.h"
#include "platform/futex.h"
#include "platform/signals.h"
#include "platform/thread.h"
#include "threads/lifecycle.h"
#include "threads/safepoint.h"

enum { STACK_SIZE = 512 * 1024 };

static _Atomic bool lacks_thread;
static _Atomic uint32_t requests;

static void note_request(__attribute__((unused)) int number) {
    atomic_fetch_add(&requests, 1);
    futex_wake_one(&requests);
    if (lacks_thread) {
        safepoint_ask_for_errand(quit_signal_prepare);
    }
}

static void *serve(__attribute__((unused)) void *context) {
    os_thread_set_name("Thread dumps");
    signals_handle_quit(note_request, false);
    for (;;) {
        if (atomic_exchange(&requests, 0) == 0) {
            futex_wait(&requests, 0, FUTEX_FOREVER);
        } else if (lifecycle_attach_thread(true)) {
            thread_report_print();
            lifecycle_detach_thread();
        }
    }
    return NULL;
}

void quit_signal_install(void) {
    lacks_thread = true;
    signals_handle_quit(note_request, true);
}

void quit_signal_prepare(void) {
    if (atomic_exchange(&lacks_thread, false) && !os_thread_start(STACK_SIZE, serve, NULL)) {
        lacks_thread = true;
    }
}
