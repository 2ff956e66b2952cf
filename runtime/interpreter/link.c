// Resolves the constant of an operation when it first runs, and turns the operation into its quick form.
#include <string.h>

#include "classes/environment.h"
#include "classes/handle_calls.h"
#include "classfile/descriptor.h"
#include "contract/image.h"
#include "contract/known.h"
#include "interpreter/routine.h"
#include "loading/runtime_classes.h"
#include "vm/closed_image.h"
#include "vm/exceptions.h"
#include "vm/faults.h"

typedef enum Storage {
    STORAGE_BOOLEAN,
    STORAGE_BYTE,
    STORAGE_CHAR,
    STORAGE_SHORT,
    STORAGE_INT,
    STORAGE_LONG,
    STORAGE_REFERENCE
} Storage;

// A zeroed Link has failed.
typedef struct Link {
    unsigned code;
    Operand operand;
    Class *to_initialize; // or NULL
    Class *interface;     // of QUICK_CALL_CHECKED_INTERFACE, whose operand is still the method
} Link;

enum { FIRST_ARRAY_TYPE_CODE = 4 };

static const KnownClass primitive_arrays[] = {
    KNOWN_CLASS_BOOLEAN_ARRAY, KNOWN_CLASS_CHAR_ARRAY,  KNOWN_CLASS_FLOAT_ARRAY, KNOWN_CLASS_DOUBLE_ARRAY,
    KNOWN_CLASS_BYTE_ARRAY,    KNOWN_CLASS_SHORT_ARRAY, KNOWN_CLASS_INT_ARRAY,   KNOWN_CLASS_LONG_ARRAY,
};

static Storage storage_of(const Field *field) {
    switch (descriptor_letter(field->descriptor)) {
    case 'Z':
        return STORAGE_BOOLEAN;
    case 'B':
        return STORAGE_BYTE;
    case 'C':
        return STORAGE_CHAR;
    case 'S':
        return STORAGE_SHORT;
    case 'J':
    case 'D':
        return STORAGE_LONG;
    case 'L':
        return STORAGE_REFERENCE;
    default:
        return STORAGE_INT;
    }
}

static Link link_field(const Routine *routine, unsigned index, Opcode opcode, Failure *failure) {
    const Field *field = resolve_field(routine->method, index, opcode, failure);
    if (!field) {
        return (Link){0};
    }
    bool stores = opcode == OP_PUTFIELD || opcode == OP_PUTSTATIC;
    Link link = {.to_initialize = field->access & ACC_STATIC ? field->owner : NULL};
    if (field->access & ACC_VOLATILE) {
        link.code = stores ? QUICK_PUT_VOLATILE : QUICK_GET_VOLATILE;
        link.operand.field = field;
    } else if (field->access & ACC_STATIC) {
        link.code = (stores ? QUICK_PUT_STATIC_BOOLEAN : QUICK_GET_STATIC_BOOLEAN) + storage_of(field);
        link.operand.address = field->owner->statics + field->offset;
    } else {
        link.code = (stores ? QUICK_PUT_FIELD_BOOLEAN : QUICK_GET_FIELD_BOOLEAN) + storage_of(field);
        link.operand.offset = field->offset;
    }
    return link;
}

static Link link_interface_call(ConstantPool *pool, unsigned index, Method *method, Failure *failure) {
    Class *interface = resolve_class(pool, pool->entries[index].first, failure);
    if (!interface) {
        return (Link){0};
    }
    if (interface == method->owner && method->table_index != NO_TABLE_INDEX) {
        return (Link){.code = QUICK_CALL_INTERFACE, .operand.method = method};
    }
    return (Link){.code = QUICK_CALL_CHECKED_INTERFACE, .operand.method = method, .interface = interface};
}

static Link link_static_call(Method *method, Opcode opcode) {
    Link link = {.operand.routine = routine_of(method), .to_initialize = method->owner};
    ShapeMethod shape_method = shape_method_of(method);
    if (shape_method != SHAPE_NONE) {
        link.code = shape_method == SHAPE_CALL_MEMBER ? QUICK_CALL_MEMBER : QUICK_CALL_HANDLE;
    } else {
        // A lowered call of a handle checks it for null as any receiver.
        link.code = opcode == OP_INVOKEVIRTUAL ? QUICK_CALL_DIRECT : QUICK_CALL_STATIC;
    }
    return link;
}

static Link link_call(const Routine *routine, unsigned index, Opcode opcode, Failure *failure) {
    Method *method = resolve_method(routine->method, index, opcode, failure);
    if (!method) {
        return (Link){0};
    }
    if (method_is_static(method)) {
        return link_static_call(method, opcode);
    }
    if (opcode == OP_INVOKEINTERFACE) {
        return link_interface_call(routine->code->pool, index, method, failure);
    }
    if (opcode == OP_INVOKESPECIAL || method->table_index == NO_TABLE_INDEX) {
        return (Link){.code = QUICK_CALL_DIRECT, .operand.routine = routine_of(method)};
    }
    if (class_is_interface(method->owner)) {
        return (Link){.code = QUICK_CALL_INTERFACE, .operand.method = method};
    }
    return (Link){.code = QUICK_CALL_VIRTUAL, .operand.selector = {method->table_index, method->argument_slots}};
}

static Link link_new(Class *class, Failure *failure) {
    if (class->access & (ACC_ABSTRACT | ACC_INTERFACE)) {
        throw_naming_class("java/lang/InstantiationError", class);
        failure->error = NULL;
        return (Link){0};
    }
    unsigned code = class->flags & CLASS_FINALIZABLE ? QUICK_NEW_FINALIZABLE : QUICK_NEW_INSTANCE;
    return (Link){.code = code, .operand.class = class, .to_initialize = class};
}

static Link link_class(const Routine *routine, unsigned index, Opcode opcode, Failure *failure) {
    Class *class = resolve_class(routine->code->pool, index, failure);
    if (class && opcode == OP_ANEWARRAY) {
        class = class_array_of(class, failure);
    }
    if (!class) {
        return (Link){0};
    }
    switch (opcode) {
    case OP_NEW:
        return link_new(class, failure);
    case OP_ANEWARRAY:
        return (Link){.code = QUICK_NEW_ARRAY, .operand.class = class};
    default:
        return (Link){.code = opcode == OP_CHECKCAST ? QUICK_CAST : QUICK_IS_INSTANCE, .operand.class = class};
    }
}

static Link link_object(const Routine *routine, unsigned index) {
    const Ref *root = resolve_root(routine->code->pool, index);
    return root ? (Link){.code = QUICK_GET_STATIC_REFERENCE, .operand.address = (Ref *)root} : (Link){0};
}

static Link resolve(const Routine *routine, unsigned index, Opcode opcode) {
    Failure failure;
    Link link;
    switch (opcode) {
    case OP_LDC:
        if (!constant_is_linked(&routine->code->pool->entries[index])) {
            return link_object(routine, index);
        }
        link = link_call(routine, index, opcode, &failure);
        break;
    case OP_NEWARRAY:
        return (Link){.code = QUICK_NEW_ARRAY,
                      .operand.class = known_class(primitive_arrays[index - FIRST_ARRAY_TYPE_CODE])};
    case OP_GETSTATIC ... OP_PUTFIELD:
        link = link_field(routine, index, opcode, &failure);
        break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        link = link_call(routine, index, opcode, &failure);
        break;
    default:
        link = link_class(routine, index, opcode, &failure);
    }
    // The compiler has linked every reference that a closed image can come to.
    if (!link.code && jvmc_image.closed && failure.error && strstr(failure.error, "/NoSuch")) {
        closed_image_lacks("member", failure.message);
    }
    if (!link.code) {
        throw_failure(&failure);
    }
    return link;
}

// The first thread to link an operation decides its operand, so that no other sees it change.
static void set_operand(const Routine *routine, Operation *operation, Link link) {
    environment_lock();
    if (!operation->operand.bits) {
        if (link.interface) {
            CheckedCall call = {link.interface, link.operand.method};
            link.operand.checked_call = arena_copy(class_arena(routine->method->owner), &call, sizeof call);
        }
        operation->operand = link.operand;
    }
    environment_unlock();
}

unsigned operation_link(const Routine *routine, Operation *operation) {
    unsigned code = operation->code;
    if (code >= OPCODE_COUNT) {
        return code;
    }
    Link link = resolve(routine, operation->index, (Opcode)code);
    if (!link.code || (link.to_initialize && !class_initialize(link.to_initialize))) {
        return code;
    }
    set_operand(routine, operation, link);
    if (!link.to_initialize || link.to_initialize->state == CLASS_INITIALIZED) {
        atomic_store_explicit(&operation->code, (uint16_t)link.code, memory_order_release);
        if (operation > routine->operations) {
            operation_fuse_with_previous(operation);
        }
    }
    return link.code;
}
