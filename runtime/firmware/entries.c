// Firmware's own forms of the services of contract/entries.def. With one thread, compiled code neither polls nor locks.
#include "vm/entries.h"

#include "base/fatal.h"
#include "classes/messages.h"
#include "contract/known.h"
#include "firmware/boundary.h"
#include "heap/heap.h"
#include "vm/exceptions.h"

void entry_check_stack(void) {
    throw_stack_overflow();
}

Object *entry_clone(Object *object) {
    const Class *class = object_class(object);
    if (!class_is_array(class) && !class_is_subtype(class, known_class(KNOWN_CLASS_CLONEABLE))) {
        throw_new("java/lang/CloneNotSupportedException", "%s", text_of_class(class).text);
        return NULL;
    }
    return heap_clone(object);
}

// Compiled code has found no hash, so the object is not in flash. Multiplying a count spreads the hashes.
int32_t entry_identity_hash(Object *object) {
    static uint32_t count;
    uint32_t hash = 0;
    while (hash == 0) {
        hash = ++count * 0x9e3779b9U >> STATE_PAYLOAD_SHIFT;
    }
    atomic_init(&object->state,
                atomic_load_explicit(&object->state, memory_order_relaxed) | hash << STATE_PAYLOAD_SHIFT);
    return (int32_t)hash;
}

void entry_throw_division_by_zero(void) {
    throw_new("java/lang/ArithmeticException", "/ by zero");
}

void entry_throw_array_index(int32_t index, int32_t length) {
    throw_new("java/lang/ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %d", index, length);
}

void entry_throw_array_store(Object *value) {
    throw_new("java/lang/ArrayStoreException", "%s", text_of_class(object_class(value)).text);
}

void entry_throw_class_cast(Object *object, Class *class) {
    throw_new("java/lang/ClassCastException", "class %s cannot be cast to class %s",
              text_of_class(object_class(object)).text, text_of_class(class).text);
}

void entry_throw_not_implemented(Object *receiver, Class *interface) {
    throw_new("java/lang/IncompatibleClassChangeError", "Class %s does not implement the requested interface %s",
              text_of_class(object_class(receiver)).text, text_of_class(interface).text);
}

void entry_left_out(void) {
    panic("the code at %p was thought unreachable", __builtin_return_address(0));
}

void entry_throw_failure(const char *error, const char *message) {
    throw_with_message(throwable_named(error), *message ? message : NULL);
}
