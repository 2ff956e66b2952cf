// The native methods of jdk.internal.misc.Signal, and of the thread that runs its handlers.
#include "jdk/internal/jvmc/native_support.h"
#include "platform/signals.h"
#include "process/boot.h"
#include "vm/call.h"
#include "vm/strings.h"

#define SIGNAL "jdk/internal/misc/Signal"
#define DISPATCHER "jdk/internal/jvmc/SignalDispatcher"

NATIVE(signal_find, SIGNAL, "findSignal0", "(Ljava/lang/String;)I") {
    OWNED_TEXT name = string_to_utf8(arguments[0].ref);
    return int_value(signal_number(name));
}

NATIVE(signal_handle, SIGNAL, "handle0", "(IJ)J") {
    if (boot_is_guest() && !boot_has_left_phase_1) {
        return long_value(SIGNAL_DEFAULT); // it is for the host to decide what ends its process
    }
    // Boot's own handlers only exit, which takes no thread as long as there is no shutdown hook.
    if (arguments[1].j == SIGNAL_QUEUED && boot_has_left_phase_1) {
        java_call(known_method(KNOWN_METHOD_SIGNAL_DISPATCHER_START), NULL);
    }
    return exception_pending() ? void_value() : long_value(signal_set_action(arguments[0].i, (intptr_t)arguments[1].j));
}

NATIVE(signal_raise_native, SIGNAL, "raise0", "(I)V") {
    signal_raise(arguments[0].i);
    return void_value();
}

NATIVE(signal_dispatcher_open_queue, DISPATCHER, "openQueue", "()V") {
    signals_open_queue();
    return void_value();
}

NATIVE(signal_dispatcher_dispatch_next, DISPATCHER, "dispatchNext", "()V") {
    Value number = int_value(BLOCKING(signals_take()));
    return java_call(known_method(KNOWN_METHOD_SIGNAL_DISPATCH), &number);
}
