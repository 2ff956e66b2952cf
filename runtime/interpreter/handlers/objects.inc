// The handlers for linking, instances, fields, casts and monitors.

// A null operand does not resolve the class.
do_CHECKCAST:
do_INSTANCEOF:
    if (!as_object(top)) {
        NEXT();
    }
    goto link;

do_LDC:
do_GETSTATIC:
do_PUTSTATIC:
do_GETFIELD:
do_PUTFIELD:
do_INVOKEVIRTUAL:
do_INVOKESPECIAL:
do_INVOKESTATIC:
do_INVOKEINTERFACE:
do_INVOKEDYNAMIC:
do_NEW:
do_NEWARRAY:
do_ANEWARRAY:
link: {
    unsigned code;
    SLOW(code = operation_link(frame->routine, pc));
    goto *handlers[code];
}

// `load` and `store` reach the field at `address`.
#define FIELD_HANDLERS(storage, slots, load, store)                                                                    \
    do_GET_FIELD_##storage: {                                                                                          \
        FAIL_IF(!as_object(top), null_pointer)                                                                         \
        void *address = (char *)as_object(top) + pc->operand.offset;                                                   \
        REPLACE(1, slots, load);                                                                                       \
        NEXT();                                                                                                        \
    }                                                                                                                  \
    do_PUT_FIELD_##storage: {                                                                                          \
        FAIL_IF(!sp[slots].ref, null_pointer)                                                                          \
        void *address = (char *)sp[slots].ref + pc->operand.offset;                                                    \
        store;                                                                                                         \
        POP((slots) + 1);                                                                                              \
        NEXT();                                                                                                        \
    }                                                                                                                  \
    do_GET_STATIC_##storage: {                                                                                         \
        void *address = pc->operand.address;                                                                           \
        PUSH(slots, load);                                                                                             \
        NEXT();                                                                                                        \
    }                                                                                                                  \
    do_PUT_STATIC_##storage: {                                                                                         \
        void *address = pc->operand.address;                                                                           \
        store;                                                                                                         \
        POP(slots);                                                                                                    \
        NEXT();                                                                                                        \
    }

FIELD_HANDLERS(BOOLEAN, 1, *(uint8_t *)address, *(uint8_t *)address = top & 1)
FIELD_HANDLERS(BYTE, 1, from_int(*(int8_t *)address), *(uint8_t *)address = (uint8_t)top)
FIELD_HANDLERS(CHAR, 1, *(uint16_t *)address, *(uint16_t *)address = (uint16_t)top)
FIELD_HANDLERS(SHORT, 1, from_int(*(int16_t *)address), *(uint16_t *)address = (uint16_t)top)
FIELD_HANDLERS(INT, 1, *(uint32_t *)address, *(uint32_t *)address = (uint32_t)top)
FIELD_HANDLERS(LONG, 2, *(uint64_t *)address, *(uint64_t *)address = top)
FIELD_HANDLERS(REFERENCE, 1, from_object(heap_load(address)), heap_store(address, as_object(top)))

do_GET_VOLATILE:
    SLOW(sp = service_get_volatile(pc->operand.field, sp));
    NEXT();

do_PUT_VOLATILE:
    SLOW(sp = service_put_volatile(pc->operand.field, sp));
    NEXT();

do_NEW_INSTANCE: {
    Object *object = bump_allocate(pc->operand.class);
    if (UNLIKELY(!object)) {
        SLOW(object = heap_new_instance(pc->operand.class));
    }
    PUSH(1, from_object(object));
    NEXT();
}

do_NEW_FINALIZABLE: {
    Object *object;
    SLOW(object = service_new_finalizable(pc->operand.class));
    PUSH(1, from_object(object));
    NEXT();
}

do_CAST:
    if (UNLIKELY(as_object(top) && !is_instance(as_object(top), pc->operand.class))) {
        THROW(throw_class_cast(object_class(as_object(top)), pc->operand.class));
    }
    NEXT();

do_IS_INSTANCE:
    top = as_object(top) && is_instance(as_object(top), pc->operand.class);
    NEXT();

do_MONITORENTER:
    FAIL_IF(!as_object(top), null_pointer)
    SLOW(wait = monitor_enter_or_defer(as_object(top)));
    if (UNLIKELY(wait)) {
        activation->top++;
        return activation_await_monitor(activation, wait, RESUME_RESULT);
    }
    POP(1);
    NEXT();

do_MONITOREXIT:
    FAIL_IF(!as_object(top), null_pointer)
    SLOW(monitor_exit(as_object(top)));
    POP(1);
    NEXT();
