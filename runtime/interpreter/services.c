// The instructions and parts of instructions that are too rare or too long for the interpreter's loop.
#include "interpreter/services.h"

#include "base/arithmetic.h"
#include "classfile/descriptor.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "threads/monitor.h"
#include "vm/arrays.h"
#include "vm/exceptions.h"
#include "vm/faults.h"
#include "vm/handle.h"

// Sequentially consistent, as a volatile field needs.
static Value load(void *address, char letter) {
    switch (letter) {
    case 'L':
        return ref_value(heap_load_volatile(address));
    case 'Z':
    case 'B':
        return int_value(atomic_load((_Atomic int8_t *)address));
    case 'C':
        return int_value(atomic_load((_Atomic uint16_t *)address));
    case 'S':
        return int_value(atomic_load((_Atomic int16_t *)address));
    case 'J':
    case 'D':
        return long_value(atomic_load((_Atomic int64_t *)address));
    default:
        return int_value(atomic_load((_Atomic int32_t *)address));
    }
}

static void store(void *address, char letter, Value value) {
    switch (letter) {
    case 'L':
        heap_store_volatile(address, value.ref);
        break;
    case 'Z':
    case 'B':
        atomic_store((_Atomic int8_t *)address, (int8_t)java_narrow(letter, value.i));
        break;
    case 'C':
    case 'S':
        atomic_store((_Atomic int16_t *)address, (int16_t)value.i);
        break;
    case 'J':
    case 'D':
        atomic_store((_Atomic int64_t *)address, value.j);
        break;
    default:
        atomic_store((_Atomic int32_t *)address, value.i);
    }
}

static Value *push_from(Value *top, void *address, char letter) {
    top -= letter_slots(letter);
    *top = load(address, letter);
    return top;
}

// Pops the receiver, if the field has one. Returns NULL after throwing.
static void *field_address(const Field *field, Value **top) {
    if (field->access & ACC_STATIC) {
        return field->owner->statics + field->offset;
    }
    Object *object = (*top)++->ref;
    if (!object) {
        throw_null_pointer();
        return NULL;
    }
    return (char *)object + field->offset;
}

Value *service_get_volatile(const Field *field, Value *top) {
    void *address = field_address(field, &top);
    return address ? push_from(top, address, descriptor_letter(field->descriptor)) : top;
}

Value *service_put_volatile(const Field *field, Value *top) {
    char letter = descriptor_letter(field->descriptor);
    Value value = *top;
    top += letter_slots(letter);
    void *address = field_address(field, &top);
    if (address) {
        store(address, letter, value);
    }
    return top;
}

Object *service_new_finalizable(Class *class) {
    Object *object = heap_new_instance(class);
    HANDLE(object);
    if (object) {
        heap_register_finalizer(object);
    }
    return object;
}

Value *service_new_multi_array(const Frame *frame, Value *top) {
    Failure failure;
    Class *class = resolve_class(frame->routine->code->pool, frame->operation->index, &failure);
    if (!class) {
        throw_failure(&failure);
        return top;
    }
    int32_t count = frame->operation->operand.value;
    int32_t lengths[MAXIMUM_DIMENSIONS];
    for (int32_t i = 0; i < count; i++) {
        lengths[i] = top[count - 1 - i].i;
    }
    top += count - 1;
    top->ref = arrays_new_multi(class, lengths, count);
    return top;
}

Method *service_select_interface(const CheckedCall *call, Object *receiver) {
    const Class *class = object_class(receiver);
    if (!class_find_itable(class, call->interface)) {
        throw_not_implemented(class, call->interface);
        return NULL;
    }
    Method *selected = class_select_method(class, call->method);
    if (!(selected->access & (ACC_PUBLIC | ACC_PRIVATE))) {
        throw_inaccessible_implementation(class, selected);
        return NULL;
    }
    return selected;
}

void service_unlock(Object *lock) {
    Object *pending = exception_take();
    HANDLE(pending);
    monitor_exit(lock);
    if (!exception_pending()) {
        exception_throw(pending);
    }
}

// A catch type that cannot be resolved replaces the pending exception with its own error.
static bool catches(ConstantPool *pool, unsigned catch_type) {
    Object *thrown = exception_take();
    HANDLE(thrown);
    Failure failure;
    const Class *class = resolve_class(pool, catch_type, &failure);
    if (!class) {
        throw_failure(&failure);
        return false;
    }
    exception_throw(thrown);
    return class_is_subtype(object_class(thrown), class);
}

Operation *service_find_handler(Frame *frame) {
    const Code *code = frame->routine->code;
    uint32_t bci = frame->operation->bci;
    for (uint32_t i = 0; i < code->handler_count; i++) {
        const ExceptionHandler *handler = &code->handlers[i];
        if (handler->start <= bci && bci < handler->end &&
            (!handler->catch_type || catches(code->pool, handler->catch_type))) {
            return operation_at(frame->routine, handler->target);
        }
    }
    if (frame->routine->method->access & ACC_SYNCHRONIZED) {
        service_unlock(frame->lock);
    }
    return NULL;
}
