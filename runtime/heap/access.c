// Loads and stores of references for C code, with the collector's barrier.
#include <stdatomic.h>

#include "heap/collector.h"
#include "heap/heap.h"
#include "platform/copy.h"

void heap_store(Ref *slot, Object *value) {
    atomic_store_explicit((_Atomic Ref *)slot, ref_encode(value), memory_order_release);
    collector_record_stores(slot, 1);
}

Object *heap_load_volatile(const Ref *slot) {
    return ref_decode(atomic_load((const _Atomic Ref *)slot));
}

void heap_store_volatile(Ref *slot, Object *value) {
    atomic_store((_Atomic Ref *)slot, ref_encode(value));
    collector_record_stores(slot, 1);
}

Object *heap_exchange(Ref *slot, Object *value) {
    Ref previous = atomic_exchange((_Atomic Ref *)slot, ref_encode(value));
    collector_record_stores(slot, 1);
    return ref_decode(previous);
}

Object *heap_compare_and_exchange(Ref *slot, Object *expected, Object *value) {
    Ref witness = ref_encode(expected);
    if (atomic_compare_exchange_strong((_Atomic Ref *)slot, &witness, ref_encode(value))) {
        collector_record_stores(slot, 1);
    }
    return ref_decode(witness);
}

void heap_copy_refs(Ref *to, const Ref *from, size_t count) {
    atomic_thread_fence(memory_order_release);
    copy_elements(to, from, count * sizeof(Ref));
    collector_record_stores(to, count);
}

void heap_copy_numbers(void *to, const void *from, size_t size) {
    copy_elements(to, from, size);
}

void heap_fill_refs(Ref *slots, Object *value, size_t count) {
    atomic_thread_fence(memory_order_release);
    Ref ref = ref_encode(value);
    size_t at = 0;
    // The compiler makes vector stores of a fixed count.
    for (; count - at >= 8; at += 8) {
        for (size_t i = 0; i < 8; i++) {
            slots[at + i] = ref;
        }
    }
    for (; at < count; at++) {
        slots[at] = ref;
    }
    if (value) {
        collector_record_stores(slots, count);
    }
}
