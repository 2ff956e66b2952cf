// The handlers for arrays.

// Declares `array` and `index`.
#define CHECK_ELEMENT(array_slot, index_value)                                                                         \
    Object *array = (array_slot).ref;                                                                                  \
    int32_t index = (index_value);                                                                                     \
    FAIL_IF(!array, null_pointer)                                                                                      \
    if (UNLIKELY((uint32_t)index >= (uint32_t)array_length(array))) {                                                  \
        THROW(throw_array_index(index, array_length(array)));                                                          \
    }

#define ELEMENT(Type) ((Type *)array_elements(array))[index]

#define LOAD_ELEMENT(name, slots, bits)                                                                                \
    do_##name: {                                                                                                       \
        CHECK_ELEMENT(sp[1], as_int(top))                                                                              \
        REPLACE(2, slots, bits);                                                                                       \
        NEXT();                                                                                                        \
    }

#define STORE_ELEMENT(name, slots, Type, bits)                                                                         \
    do_##name: {                                                                                                       \
        CHECK_ELEMENT(sp[(slots) + 1], sp[slots].i)                                                                    \
        ELEMENT(Type) = (Type)(bits);                                                                                  \
        POP((slots) + 2);                                                                                              \
        NEXT();                                                                                                        \
    }

LOAD_ELEMENT(BALOAD, 1, from_int(ELEMENT(int8_t)))
LOAD_ELEMENT(CALOAD, 1, ELEMENT(uint16_t))
LOAD_ELEMENT(SALOAD, 1, from_int(ELEMENT(int16_t)))
do_FALOAD:
LOAD_ELEMENT(IALOAD, 1, ELEMENT(uint32_t))
do_DALOAD:
LOAD_ELEMENT(LALOAD, 2, ELEMENT(uint64_t))
LOAD_ELEMENT(AALOAD, 1, from_object(heap_load(element_slot(array, index))))

STORE_ELEMENT(BASTORE, 1, uint8_t, object_class(array) == known_class(KNOWN_CLASS_BOOLEAN_ARRAY) ? top & 1 : top)
do_CASTORE:
STORE_ELEMENT(SASTORE, 1, uint16_t, top)
do_FASTORE:
STORE_ELEMENT(IASTORE, 1, uint32_t, top)
do_DASTORE:
STORE_ELEMENT(LASTORE, 2, uint64_t, top)

do_AASTORE: {
    CHECK_ELEMENT(sp[2], sp[1].i)
    Object *value = as_object(top);
    if (UNLIKELY(value && !is_instance(value, object_class(array)->component))) {
        THROW(throw_array_store(object_class(value)));
    }
    heap_store(element_slot(array, index), value);
    POP(3);
    NEXT();
}

do_ARRAYLENGTH:
    FAIL_IF(!as_object(top), null_pointer)
    top = from_int(array_length(as_object(top)));
    NEXT();

do_NEW_ARRAY:
    SLOW(*sp = ref_value(heap_new_array(pc->operand.class, as_int(top))));
    NEXT();

do_MULTIANEWARRAY:
    SLOW(sp = service_new_multi_array(frame, sp));
    NEXT();
