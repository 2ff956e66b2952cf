// Runs a native method's C function, inside a safe region and a frame of local references.
#include "interpreter/activation.h"
#include "jni/binding.h"
#include "jni/c_call.h"
#include "jni/table.h"
#include "threads/safepoint.h"

static Value pointer_argument(void *pointer) {
    return ref_value(pointer);
}

Value jni_call(Value *arguments) {
    Routine *routine = routine_of(activation_of(current_thread->transition)->native->method);
    void *function = routine->jni_function;
    function = function ? function : jni_bind(routine);
    if (!function) {
        return void_value();
    }
    const Class *owner = routine->method->owner;
    JniThread *thread = jni_thread();
    JniFrame frame;
    jni_locals_open(&thread->locals, &frame, owner->loader);

    CCall call;
    call.taken = (PlacesTaken){0};
    call.singles_taken = 0;
    c_call_add(&call, 'L', pointer_argument(thread));
    if (method_is_static(routine->method)) {
        c_call_add(&call, 'L', pointer_argument(jni_locals_add(&thread->locals, class_mirror(owner))));
    }
    for (unsigned i = 0; i < routine->parameter_count; i++) {
        char letter = routine->parameters[i].letter;
        c_call_add(&call, letter, letter == 'L' && arguments[i].ref ? pointer_argument(&arguments[i]) : arguments[i]);
    }
    safe_region_enter();
    Value result = c_call_run(&call, function, routine->result_letter);
    safe_region_leave();

    // A function that throws may return anything.
    result = exception_pending() ? void_value() : jni_extend(routine->result_letter, result);
    jni_locals_close(&thread->locals, &frame);
    return result;
}
