// The heap as the runtime and native methods use it, whichever collector the executable holds.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "classes/class.h"
#include "threads/thread.h"

// Call once, after the options are read and before the first allocation.
void heap_initialize(void);

// Each thread calls these as it starts and ends.
void heap_attach_thread(Thread *thread);
void heap_detach_thread(Thread *thread);

// Call these at a safepoint, or about the current thread.
void heap_retire_buffer(Thread *thread);
uint64_t heap_allocated_by(const Thread *thread);
uint64_t heap_allocated_by_ended_threads(void);

// These can collect. They return NULL with an exception pending: OutOfMemoryError or NegativeArraySizeException.
// They neither initialise the class nor register a finalizer, not even for a clone.
Object *heap_new_instance(Class *class);
Object *heap_new_array(Class *array_class, int32_t length);
Object *heap_clone(Object *object);

// Call once for each new instance or clone of a CLASS_FINALIZABLE class. Runs Java code, so it can collect and throw.
void heap_register_finalizer(Object *object);

// System.gc().
void heap_collect(void);

// Collects in order to unload classes. As a last resort it clears soft references too.
void heap_collect_metadata(bool is_last_resort);

size_t heap_used_bytes(void);
size_t heap_committed_bytes(void);
size_t heap_maximum_bytes(void);

// The only ways for C code to touch a reference in an object or a static field. None collects.
static inline Object *heap_load(const Ref *slot) {
    return ref_decode(atomic_load_explicit((const _Atomic Ref *)slot, memory_order_relaxed));
}

void heap_store(Ref *slot, Object *value);
Object *heap_load_volatile(const Ref *slot);
void heap_store_volatile(Ref *slot, Object *value);
Object *heap_exchange(Ref *slot, Object *value);
Object *heap_compare_and_exchange(Ref *slot, Object *expected, Object *value); // returns what was there
void heap_copy_refs(Ref *to, const Ref *from, size_t count);                   // may overlap; compiled code calls it
void heap_fill_refs(Ref *slots, Object *value, size_t count);

// Copies primitive elements that are wider than a byte, each one whole. They may overlap; compiled code calls it.
void heap_copy_numbers(void *to, const void *from, size_t size);

static inline Ref *field_slot(Object *object, uint32_t offset) {
    return (Ref *)((char *)object + offset);
}

static inline Ref *element_slot(Object *array, int32_t index) {
    return (Ref *)array_elements(array) + index;
}

// A primitive field, as an lvalue.
#define FIELD(Type, object, offset) (*(Type *)((char *)(object) + (offset)))
