// The native methods of java.lang.ref. References are judged only in a pause, so a referent is read as any field is.
#include "heap/references.h"
#include "heap/slots.h"
#include "vm/native.h"

static Value refers_to(const Value *arguments) {
    return int_value(heap_load(slots_referent(arguments[0].ref)) == arguments[1].ref);
}

NATIVE(reference_refers_to, "java/lang/ref/Reference", "refersTo0", "(Ljava/lang/Object;)Z") {
    return refers_to(arguments);
}

NATIVE(phantom_reference_refers_to, "java/lang/ref/PhantomReference", "refersTo0", "(Ljava/lang/Object;)Z") {
    return refers_to(arguments);
}

NATIVE(reference_clear, "java/lang/ref/Reference", "clear0", "()V") {
    heap_store(slots_referent(arguments[0].ref), NULL);
    return void_value();
}

NATIVE(reference_has_pending, "java/lang/ref/Reference", "hasReferencePendingList", "()Z") {
    return int_value(references_are_pending());
}

NATIVE(reference_take_pending, "java/lang/ref/Reference", "getAndClearReferencePendingList",
       "()Ljava/lang/ref/Reference;") {
    return ref_value(references_take_pending());
}

NATIVE(reference_wait_for_pending, "java/lang/ref/Reference", "waitForReferencePendingList", "()V") {
    references_wait_for_pending();
    return void_value();
}

RENAMED_NATIVE(reference_clear, "java/lang/ref/PhantomReference", "clear0", "()V")
