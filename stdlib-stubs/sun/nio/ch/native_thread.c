// The native methods of sun.nio.ch.NativeThread, by which closing a channel interrupts the calls that block on it.
#include <pthread.h>
#include <signal.h>

#include "jdk/internal/jvmc/native_support.h"

#define NATIVE_THREAD "sun/nio/ch/NativeThread"
#define WAKE_SIGNAL (SIGRTMAX - 2)

static void wake(__attribute__((unused)) int number) {}

NATIVE(native_thread_init, NATIVE_THREAD, "init", "()V") {
    check_io(sigaction(WAKE_SIGNAL, &(struct sigaction){.sa_handler = wake}, NULL));
    return void_value();
}

CONSTANT_NATIVE(native_thread_supports_pending, NATIVE_THREAD, "supportPendingSignals0", "()Z", true)

NATIVE(native_thread_current, NATIVE_THREAD, "current", "()J") {
    return long_value((int64_t)pthread_self());
}

NATIVE(native_thread_signal, NATIVE_THREAD, "signal", "(J)V") {
    errno = pthread_kill((pthread_t)arguments[0].j, WAKE_SIGNAL);
    check_io(errno != 0 ? -1 : 0);
    return void_value();
}

RENAMED_NATIVE(native_thread_current, NATIVE_THREAD, "current0", "()J")
RENAMED_NATIVE(native_thread_signal, NATIVE_THREAD, "signal0", "(J)V")
