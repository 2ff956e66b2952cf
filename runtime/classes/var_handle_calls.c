// Writes the static method that stands in for a call of a VarHandle's access mode. It takes the handle, then the call's
// own arguments, and goes the first of these ways that it can:
//
// - to Unsafe with a constant offset, for a known handle of an instance field or of array elements;
// - to the library's static method for the mode, for another known handle;
// - to such a method after a test of the handle's class, for each class that the call's types suggest;
// - to the library's method handle for the mode, which converts the arguments or throws.
#include <string.h>

#include "classes/conversion.h"
#include "classes/environment.h"
#include "classes/handle_calls.h"
#include "classes/linking.h"
#include "classes/resolve.h"
#include "classes/var_handle_targets.h"
#include "classfile/descriptor.h"
#include "classfile/var_handle_sites.h"

#define UNSAFE_CLASS "jdk/internal/misc/Unsafe"
#define ACCESS_TYPE "L" VAR_HANDLE_CLASS "$AccessDescriptor;"
#define OBJECT_TYPE "Ljava/lang/Object;"

enum { MOST_PARAMETERS = 4, MAX_STACK = 10 };

typedef struct Call {
    DynamicSite *site;
    ClassWriter *writer;
    AccessMode mode;
    const char *result;
    unsigned count;
    // Of the first few parameters:
    const char *types[MOST_PARAMETERS];
    unsigned variables[MOST_PARAMETERS];
} Call;

static unsigned value_count(const Call *call) {
    static const unsigned counts[] = {
        [SHAPE_GET] = 0, [SHAPE_SET] = 1, [SHAPE_COMPARE_AND_SET] = 2, [SHAPE_EXCHANGE] = 2, [SHAPE_UPDATE] = 1};
    return counts[call->mode.shape];
}

static unsigned coordinate_count(TargetKind kind) {
    if (kind == TARGET_STATIC_FIELD) {
        return 0;
    }
    return kind == TARGET_FIELD ? 1 : 2;
}

static const char *erased(Arena *arena, const char *type) {
    return descriptor_letter(type) == 'L' ? OBJECT_TYPE : arena_format(arena, "%c", *type);
}

// The erased type of what the mode gives for a variable of this type.
static const char *mode_result(const Call *call, const char *type) {
    if (call->mode.shape == SHAPE_SET) {
        return "V";
    }
    return call->mode.shape == SHAPE_COMPARE_AND_SET ? "Z" : erased(call->writer->arena, type);
}

// Whether it takes at most a cast or a widening.
static bool converts(const char *from, const char *to) {
    static const char order[] = "BSIJFD";
    char source = descriptor_letter(from);
    char target = descriptor_letter(to);
    const char *wider = strchr(order, source == 'C' ? 'S' : source);
    return source == target || (wider && strchr(wider + 1, target));
}

static bool fits(const Call *call, const HandleTarget *target) {
    unsigned coordinates = coordinate_count(target->kind);
    if (call->count != coordinates + value_count(call)) {
        return false;
    }
    for (unsigned i = 0; i < call->count; i++) {
        const char *coordinate = i == 0 ? OBJECT_TYPE : "I";
        if (!converts(call->types[i], i < coordinates ? coordinate : target->type)) {
            return false;
        }
    }
    return *call->result == 'V' || converts(mode_result(call, target->type), call->result);
}

// The word for a type in the names of Unsafe's methods and of the library's classes.
static const char *type_word(const char *type) {
    static const char letters[] = "ZBSCIJFDL";
    static const char *const words[] = {"Boolean", "Byte",  "Short",  "Char",     "Int",
                                        "Long",    "Float", "Double", "Reference"};
    return words[strchr(letters, descriptor_letter(type)) - letters];
}

// A method of the JDK that takes `coordinates` and then the mode's values, or NULL if there is none.
static const Method *find_accessor(const Call *call, const char *class_name, const char *name, const char *coordinates,
                                   const char *type) {
    Arena *arena = call->writer->arena;
    const char *value = erased(arena, type);
    const char *descriptor = arena_format(arena, "(%s%s%s)%s", coordinates, value_count(call) > 0 ? value : "",
                                          value_count(call) > 1 ? value : "", mode_result(call, type));
    Failure ignored;
    const Class *class = class_load(environment_boot_loader(), class_name, &ignored);
    return class ? class_declared_method(class, name, descriptor) : NULL;
}

static const Method *find_unsafe_accessor(const Call *call, const char *type) {
    const char *name =
        arena_format(call->writer->arena, "%s%s%s", call->mode.unsafe_verb, type_word(type), call->mode.ordering);
    return find_accessor(call, UNSAFE_CLASS, name, OBJECT_TYPE "J", type);
}

static const Method *find_library_accessor(const Call *call, const HandleTarget *target) {
    static const char *const coordinates[] = {VAR_HANDLE_TYPE, VAR_HANDLE_TYPE OBJECT_TYPE,
                                              VAR_HANDLE_TYPE OBJECT_TYPE "I"};
    bool reads = call->mode.shape == SHAPE_GET;
    const char *const nested[] = {
        [TARGET_FIELD] = reads ? "FieldInstanceReadOnly" : "FieldInstanceReadWrite",
        [TARGET_STATIC_FIELD] = reads ? "FieldStaticReadOnly" : "FieldStaticReadWrite",
        [TARGET_ELEMENT] = "Array",
        [TARGET_ARRAY_VIEW] = "ArrayHandle",
        [TARGET_BUFFER_VIEW] = "ByteBufferHandle",
    };
    const char *class_name = arena_format(call->writer->arena, "java/lang/invoke/VarHandle%s%ss$%s",
                                          target->kind >= TARGET_ARRAY_VIEW ? "ByteArrayAs" : "",
                                          type_word(target->type), nested[target->kind]);
    return find_accessor(call, class_name, call->site->name, coordinates[coordinate_count(target->kind)], target->type);
}

static void emit_argument(const Call *call, unsigned index, const char *type) {
    emit_load(call->writer, call->types[index], call->variables[index]);
    emit_conversion(call->writer, call->types[index], "V", type);
}

static void emit_null_check(ClassWriter *writer) {
    emit_call(writer, OP_INVOKESTATIC, "java/util/Objects", "requireNonNull", "(" OBJECT_TYPE ")" OBJECT_TYPE);
}

// Calls the accessor and returns its result, which is known to have `type` if it is the variable's value.
static void emit_access(const Call *call, const Method *accessor, const char *type) {
    emit_call(call->writer, method_is_static(accessor) ? OP_INVOKESTATIC : OP_INVOKEVIRTUAL, accessor->owner->name,
              accessor->name, accessor->descriptor);
    const char *given = descriptor_result(accessor->descriptor);
    if (*call->result != 'V') {
        emit_conversion(call->writer, *given == 'L' ? type : given, "V", call->result);
    }
    emit_return(call->writer, call->result);
}

// Leaves the array and the element's offset, after a load of the element has checked both.
static void emit_element_offset(const Call *call, const HandleTarget *target) {
    static const char letters[] = "IJFDLBCS";
    char letter = descriptor_letter(target->type);
    ClassWriter *writer = call->writer;
    emit_op(writer, OP_DUP);
    emit_argument(call, 1, "I");
    emit_op(writer, OP_IALOAD + (strchr(letters, letter == 'Z' ? 'B' : letter) - letters));
    emit_op(writer, letter_slots(letter) == 2 ? OP_POP2 : OP_POP);
    emit_argument(call, 1, "J");
    emit_int(writer, target->holder->element_shift);
    emit_op(writer, OP_LSHL);
    emit_long(writer, ARRAY_ELEMENTS_OFFSET);
    emit_op(writer, OP_LADD);
}

// The array may be of a subclass of the handle's. The value stays on the stack.
static void emit_store_check(const Call *call, const HandleTarget *target) {
    ClassWriter *writer = call->writer;
    emit_load(writer, "L", call->variables[0]);
    emit_call(writer, OP_INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;");
    emit_class_op(writer, OP_LDC_W, target->holder->name);
    size_t is_exact = emit_branch(writer, OP_IF_ACMPEQ);
    emit_argument(call, 0, target->holder->name);
    emit_op(writer, OP_SWAP);
    emit_call(writer, OP_INVOKESTATIC, "java/lang/invoke/VarHandleReferences$Array", "reflectiveTypeCheck",
              "([" OBJECT_TYPE OBJECT_TYPE ")" OBJECT_TYPE);
    emit_landing(writer, is_exact);
}

static void emit_unsafe_access(const Call *call, const HandleTarget *target, const Method *accessor) {
    ClassWriter *writer = call->writer;
    emit_field_op(writer, OP_GETSTATIC, UNSAFE_CLASS, "theUnsafe", "L" UNSAFE_CLASS ";");
    emit_argument(call, 0, class_descriptor(writer->arena, target->holder));
    if (target->field) {
        emit_null_check(writer);
        emit_long(writer, target->field->offset);
    } else {
        emit_element_offset(call, target);
    }
    for (unsigned i = coordinate_count(target->kind); i < call->count; i++) {
        emit_argument(call, i, target->type);
    }
    if (target->holder->kind == CLASS_REFERENCE_ARRAY && value_count(call) > 0) {
        emit_store_check(call, target);
    }
    emit_access(call, accessor, target->type);
}

static void emit_library_access(const Call *call, const Method *accessor) {
    emit_load(call->writer, "L", 0);
    const char *type = descriptor_skip(accessor->descriptor + 1);
    for (unsigned i = 0; i < call->count; i++, type = descriptor_skip(type)) {
        emit_argument(call, i, type);
    }
    emit_access(call, accessor, OBJECT_TYPE);
}

// False, with nothing emitted, unless the call suits the handle.
static bool emit_known_access(const Call *call, const HandleTarget *target) {
    bool is_final = target->field && target->field->access & ACC_FINAL;
    if (target->kind == TARGET_UNKNOWN || !fits(call, target) || (is_final && call->mode.shape != SHAPE_GET)) {
        return false;
    }
    bool is_direct = target->kind == TARGET_FIELD || target->kind == TARGET_ELEMENT;
    const Method *accessor = is_direct ? find_unsafe_accessor(call, target->type) : find_library_accessor(call, target);
    if (!accessor) {
        return false;
    }
    if (is_direct) {
        emit_unsafe_access(call, target, accessor);
    } else {
        emit_library_access(call, accessor);
    }
    return true;
}

static void emit_guessed_accesses(const Call *call) {
    ClassWriter *writer = call->writer;
    bool has_value = value_count(call) > 0 && call->count > 0 && call->count <= MOST_PARAMETERS;
    HandleTarget guess = {.type = has_value ? call->types[call->count - 1] : call->result};
    for (guess.kind = TARGET_FIELD; *guess.type != 'V' && guess.kind <= TARGET_BUFFER_VIEW; guess.kind++) {
        const Method *accessor = fits(call, &guess) ? find_library_accessor(call, &guess) : NULL;
        if (!accessor) {
            continue;
        }
        emit_load(writer, "L", 0);
        emit_class_op(writer, OP_INSTANCEOF, accessor->owner->name);
        size_t is_other = emit_branch(writer, OP_IFEQ);
        emit_load(writer, "L", 0);
        emit_field_op(writer, OP_GETFIELD, VAR_HANDLE_CLASS, "exact", "Z");
        size_t is_exact = emit_branch(writer, OP_IFNE);
        emit_library_access(call, accessor);
        emit_landing(writer, is_other);
        emit_landing(writer, is_exact);
    }
}

static void emit_general_access(const Call *call) {
    ClassWriter *writer = call->writer;
    DynamicSite *site = call->site;
    emit_load(writer, "L", 0);
    size_t is_linked = site_start_linking(site, ACCESS_TYPE);
    emit_string(writer, site->name);
    emit_string(writer, site->descriptor);
    site_finish_linking(site, is_linked, "access", "Ljava/lang/String;Ljava/lang/String;", ACCESS_TYPE);
    emit_call(writer, OP_INVOKESTATIC, "java/lang/invoke/Invokers", "checkVarHandleGenericType",
              "(" VAR_HANDLE_TYPE ACCESS_TYPE ")" METHOD_HANDLE_TYPE);
    emit_load(writer, "L", 0);
    emit_call(writer, OP_INVOKEVIRTUAL, VAR_HANDLE_CLASS, "asDirect", "()" VAR_HANDLE_TYPE);
    emit_parameters(writer, site->descriptor, 1);
    emit_basic_call(writer, arena_format(writer->arena, "(" VAR_HANDLE_TYPE "%s", site->descriptor + 1));
    emit_return(writer, call->result);
}

bool lower_var_handle_call(DynamicSite *site) {
    Call call = {.site = site, .writer = &site->writer, .result = descriptor_result(site->descriptor)};
    access_mode_parse(site->name, &call.mode);
    unsigned locals = 1;
    for (const char *type = site->descriptor + 1; *type != ')'; type = descriptor_skip(type), call.count++) {
        if (call.count < MOST_PARAMETERS) {
            call.types[call.count] = type;
            call.variables[call.count] = locals;
        }
        locals += letter_slots(*type);
    }
    Arena *arena = site->writer.arena;
    HandleTarget target = {.kind = TARGET_UNKNOWN};
    if (site->handle_field && !var_handle_find_target(arena, site->pool, site->handle_field, &target)) {
        site->failure->error = NULL;
        return false;
    }
    if (!emit_known_access(&call, &target)) {
        emit_guessed_accesses(&call);
        emit_general_access(&call);
    }
    site->descriptor = arena_format(arena, "(" VAR_HANDLE_TYPE "%s", site->descriptor + 1);
    site_add_entry(site, locals < MAX_STACK ? MAX_STACK : locals + 1, locals);
    return true;
}
