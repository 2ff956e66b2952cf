// Counts signals in their handler, for one thread to take.
#include "platform/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "platform/futex.h"

enum { SIGNALLED_STATUS = 128 };

void (*signals_before_exit)(void);

static _Atomic bool queue_is_open;
static _Atomic uint32_t pending[NSIG];
static _Atomic uint32_t arrivals;

static void queue_signal(int number) {
    if (!atomic_load(&queue_is_open)) {
        if (signals_before_exit) {
            signals_before_exit();
        }
        _exit(SIGNALLED_STATUS + number);
    }
    atomic_fetch_add(&pending[number], 1);
    atomic_fetch_add(&arrivals, 1);
    futex_wake_one(&arrivals);
}

static void do_nothing(__attribute__((unused)) int number) {}

// Child processes would inherit SIG_IGN, but not a handler.
void signals_survive_failed_writes(void) {
    struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

static bool (*write_is_ours)(void);

static void end_unless_ours(int number) {
    if (!write_is_ours()) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

static void replace_default(int number) {
    struct sigaction former;
    if (sigaction(number, NULL, &former) == 0 && former.sa_handler == SIG_DFL) {
        sigaction(number, &(struct sigaction){.sa_handler = end_unless_ours, .sa_flags = SA_RESTART}, NULL);
    }
}

void signals_survive_failed_writes_of(bool (*is_ours)(void)) {
    write_is_ours = is_ours;
    replace_default(SIGPIPE);
    replace_default(SIGXFSZ);
}

int signal_number(const char *name) {
    // The C library knows this one as POLL.
    if (strcmp(name, "IO") == 0) {
        return SIGIO;
    }
    for (int number = 1; number < NSIG; number++) {
        const char *abbreviation = sigabbrev_np(number);
        if (abbreviation && strcmp(abbreviation, name) == 0) {
            return number;
        }
    }
    return -1;
}

intptr_t signal_set_action(int number, intptr_t action) {
    struct sigaction former;
    bool reserved = number == SIGFPE || number == SIGILL || number == SIGSEGV || number == SIGQUIT;
    if (reserved || sigaction(number, NULL, &former) != 0) {
        return SIGNAL_REFUSED;
    }
    if (former.sa_handler == SIG_IGN && (number == SIGHUP || number == SIGINT || number == SIGTERM)) {
        return SIGNAL_IGNORED;
    }
    // Linux gives SIG_DFL and SIG_IGN the values of SIGNAL_DEFAULT and SIGNAL_IGNORED.
    sighandler_t handler = action == SIGNAL_QUEUED ? queue_signal : (sighandler_t)action;
    if (sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL) != 0) {
        return SIGNAL_REFUSED;
    }
    return former.sa_handler == queue_signal ? SIGNAL_QUEUED : (intptr_t)former.sa_handler;
}

void signals_handle_quit(void (*handler)(int number), bool interrupts) {
    sigaction(SIGQUIT, &(struct sigaction){.sa_handler = handler, .sa_flags = interrupts ? 0 : SA_RESTART}, NULL);
    sigset_t quit;
    sigemptyset(&quit);
    sigaddset(&quit, SIGQUIT);
    pthread_sigmask(SIG_UNBLOCK, &quit, NULL);
}

void signal_raise(int number) {
    raise(number);
}

void signals_open_queue(void) {
    atomic_store(&queue_is_open, true);
}

int signals_take(void) {
    for (;;) {
        uint32_t seen = atomic_load(&arrivals);
        for (int number = 1; number < NSIG; number++) {
            if (atomic_load(&pending[number]) > 0) {
                atomic_fetch_sub(&pending[number], 1);
                return number;
            }
        }
        futex_wait(&arrivals, seen, FUTEX_FOREVER);
    }
}
