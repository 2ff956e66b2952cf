// Initialises classes as section 5.5 of the JVM specification has it.
//
// A thread claims a class by putting itself in Class.attachment. Any other thread that needs the class sleeps until
// some initialisation ends, and looks again.
#include <stdatomic.h>

#include "contract/known.h"
#include "loading/runtime_classes.h"
#include "platform/futex.h"
#include "threads/blocking.h"
#include "verifier/verifier.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

static _Atomic uint32_t endings;
static _Atomic uint32_t sleepers;

static bool is_settled(const Class *class) {
    return class->state == CLASS_INITIALIZED || class->state == CLASS_FAILED;
}

static void await(const Class *class) {
    sleepers++;
    for (uint32_t seen = endings; !is_settled(class); seen = endings) {
        futex_wait_safely(&endings, seen, FUTEX_FOREVER);
    }
    sleepers--;
}

static void settle(Class *class, ClassState state) {
    class->state = (uint8_t)state;
    endings++;
    if (sleepers > 0) {
        futex_wake_all(&endings);
    }
}

static bool initialize_default_interfaces(const Class *class) {
    for (unsigned i = 0; i < class->interface_count; i++) {
        Class *interface = class->interfaces[i];
        if (!initialize_default_interfaces(interface) ||
            ((interface->flags & CLASS_HAS_DEFAULTS) && !class_initialize(interface))) {
            return false;
        }
    }
    return true;
}

static bool run_initializers(Class *class) {
    if (!class_is_interface(class) &&
        ((class->super && !class_initialize(class->super)) || !initialize_default_interfaces(class))) {
        return false;
    }
    Method *initializer = class_declared_method(class, "<clinit>", "()V");
    if (initializer) {
        java_call(initializer, NULL);
    }
    return !exception_pending();
}

// Java code remembers the failure and wraps it. If even that fails, for lack of stack or heap, the first one stands.
static void note_failure(const Class *class) {
    Object *thrown = exception_take();
    HANDLE(thrown);
    Value arguments[] = {{.ref = class_mirror(class)}, {.ref = thrown}};
    Object *error = java_call(known_method(KNOWN_METHOD_CLASS_NOTE_INITIALIZER_FAILURE), arguments).ref;
    exception_throw(error ? error : thrown);
}

static bool throw_earlier_failure(const Class *class) {
    java_call(known_method(KNOWN_METHOD_CLASS_THROW_EARLIER_FAILURE), &(Value){.ref = class_mirror(class)});
    return false;
}

bool class_verify_or_throw(Class *class) {
    Failure failure;
    bool verified = class_verify(class, &failure);
    if (!verified) {
        throw_failure(&failure);
    }
    return verified;
}

bool class_initialize(Class *class) {
    Object *mirror = class_mirror(class);
    HANDLE(mirror); // the caller may hold nothing else that keeps it loaded
    if (class->state == CLASS_UNVERIFIED && !class_verify_or_throw(class)) {
        return false;
    }
    if (class->state == CLASS_INITIALIZED) {
        return true;
    }
    void *claimant = NULL;
    if (!atomic_compare_exchange_strong(&class->attachment, &claimant, current_thread)) {
        if (claimant != current_thread) {
            await(class);
        }
        return class->state != CLASS_FAILED || throw_earlier_failure(class);
    }
    class->state = CLASS_INITIALIZING;
    bool succeeded = run_initializers(class);
    if (!succeeded) {
        note_failure(class);
    }
    settle(class, succeeded ? CLASS_INITIALIZED : CLASS_FAILED);
    return succeeded;
}
