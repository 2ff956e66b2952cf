// Calls Java code from C, through the interpreter's stub.
#include "vm/call.h"

#include "heap/heap.h"
#include "interpreter/routine.h"
#include "loading/runtime_classes.h"
#include "vm/exceptions.h"
#include "vm/faults.h"
#include "vm/handle.h"

static Value call(Method *method, const Value *arguments) {
    Thread *thread = current_thread;
    // Recursion through native methods alone meets no other check.
    if ((uintptr_t)__builtin_frame_address(0) < thread->overflow_limit) {
        throw_stack_overflow();
        return void_value();
    }
    Value result = long_value(jvmc_call_from_c(method, arguments, thread));
    return thread->exception ? void_value() : result;
}

// Calls `method` after initialising its class. If `makes_receiver`, it makes that first, and returns it.
static Value initialize_and_call(Method *method, const Value *given, bool makes_receiver) {
    const Routine *routine = routine_of(method);
    Value arguments[routine->parameter_count + 1];
    Handle handles[routine->parameter_count + 1];
    arguments[0] = void_value();
    Object *receiver = NULL;
    HANDLE(receiver); // its release drops the arguments' handles too
    for (unsigned i = makes_receiver; i < routine->parameter_count; i++) {
        arguments[i] = *given++;
        if (routine->parameters[i].letter == 'L') {
            handles[i] = (Handle){current_thread->handles, &arguments[i].ref};
            current_thread->handles = &handles[i];
        }
    }
    if (!class_initialize(method->owner)) {
        return void_value();
    }
    if (!makes_receiver) {
        return call(method, arguments);
    }
    receiver = heap_new_instance(method->owner);
    if (receiver && method->owner->flags & CLASS_FINALIZABLE) {
        heap_register_finalizer(receiver);
    }
    if (!exception_pending()) {
        arguments[0].ref = receiver;
        call(method, arguments);
    }
    return ref_value(exception_pending() ? NULL : receiver);
}

Value java_call(Method *method, const Value *arguments) {
    if (method_is_static(method) && method->owner->state != CLASS_INITIALIZED) {
        return initialize_and_call(method, arguments, false);
    }
    return call(method, arguments);
}

Value java_call_virtual(Method *method, const Value *arguments) {
    if (!arguments[0].ref) {
        throw_null_pointer();
        return void_value();
    }
    const Class *class = object_class(arguments[0].ref);
    Method *selected = class_select_method(class, method);
    if (!selected) {
        throw_not_implemented(class, method->owner);
        return void_value();
    }
    return call(selected, arguments);
}

Object *java_new(Method *constructor, const Value *arguments) {
    return initialize_and_call(constructor, arguments, true).ref;
}
