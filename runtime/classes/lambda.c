// Writes the class of a lambda or a method reference, as java.lang.invoke.LambdaMetafactory specifies it.
#include "classes/conversion.h"
#include "classes/lowering.h"
#include "classes/resolve.h"
#include "classfile/descriptor.h"

enum { FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2, FLAG_BRIDGES = 4 };
enum { COMMON_ARGUMENT_COUNT = 3, SPARE_STACK = 4, WRITE_REPLACE_STACK = 17 };

static const char serializable[] = "java/io/Serializable";

typedef struct Lambda {
    DynamicSite *site;
    ClassWriter *writer;
    const char *interface_name;
    const char *erased;       // the descriptor of the interface's method
    const char *instantiated; // what its types must be at run time
    const Constant *handle;
    MemberReference target;
    const char *target_type; // the target's descriptor with its receiver first, or with the new object as its result
    unsigned capture_count;
} Lambda;

static const char *capture_type(const Lambda *lambda, unsigned index) {
    const char *type = lambda->site->descriptor + 1;
    for (; index > 0; index--) {
        type = descriptor_skip(type);
    }
    return arena_format(lambda->writer->arena, "%.*s", (int)(descriptor_skip(type) - type), type);
}

static const char *capture_name(const Lambda *lambda, unsigned index) {
    return arena_format(lambda->writer->arena, "arg$%u", index + 1);
}

static void emit_capture_op(const Lambda *lambda, Opcode opcode, unsigned index) {
    emit_field_op(lambda->writer, opcode, lambda->writer->name, capture_name(lambda, index),
                  capture_type(lambda, index));
}

static void emit_load_capture(const Lambda *lambda, unsigned index) {
    emit_load(lambda->writer, "L", 0);
    emit_capture_op(lambda, OP_GETFIELD, index);
}

static const char *with_result(Arena *arena, const char *descriptor, const char *result) {
    return arena_format(arena, "%.*s%s", (int)(descriptor_result(descriptor) - descriptor), descriptor, result);
}

static void emit_new_instance(const Lambda *lambda) {
    ClassWriter *writer = lambda->writer;
    const char *descriptor = lambda->site->descriptor;
    emit_class_op(writer, OP_NEW, writer->name);
    emit_op(writer, OP_DUP);
    emit_parameters(writer, descriptor, 0);
    emit_call(writer, OP_INVOKESPECIAL, writer->name, "<init>", with_result(writer->arena, descriptor, "V"));
}

// A lambda that captures nothing has one instance.
static void write_factory(const Lambda *lambda) {
    static const char instance[] = "LAMBDA_INSTANCE$";
    ClassWriter *writer = lambda->writer;
    const char *type = descriptor_result(lambda->site->descriptor);
    unsigned slots = descriptor_slots(lambda->site->descriptor);
    if (slots > 0) {
        emit_new_instance(lambda);
    } else {
        emit_field_op(writer, OP_GETSTATIC, writer->name, instance, type);
    }
    emit_op(writer, OP_ARETURN);
    site_add_entry(lambda->site, slots + 2, slots);
    if (slots == 0) {
        writer_add_field(writer, ACC_PRIVATE | ACC_STATIC | ACC_FINAL, instance, type);
        emit_new_instance(lambda);
        emit_field_op(writer, OP_PUTSTATIC, writer->name, instance, type);
        emit_op(writer, OP_RETURN);
        writer_add_method(writer, ACC_STATIC, "<clinit>", "()V", 2, 0);
    }
}

static void write_constructor(const Lambda *lambda) {
    ClassWriter *writer = lambda->writer;
    emit_load(writer, "L", 0);
    emit_call(writer, OP_INVOKESPECIAL, "java/lang/Object", "<init>", "()V");
    unsigned variable = 1;
    for (unsigned i = 0; i < lambda->capture_count; i++) {
        const char *type = capture_type(lambda, i);
        writer_add_field(writer, ACC_PRIVATE | ACC_FINAL, capture_name(lambda, i), type);
        emit_load(writer, "L", 0);
        emit_load(writer, type, variable);
        emit_capture_op(lambda, OP_PUTFIELD, i);
        variable += letter_slots(*type);
    }
    emit_op(writer, OP_RETURN);
    writer_add_method(writer, ACC_PRIVATE, "<init>", with_result(writer->arena, lambda->site->descriptor, "V"), 3,
                      variable);
}

static bool check_shape(const Lambda *lambda, const char *descriptor) {
    unsigned count = descriptor_parameter_count(descriptor);
    if (count != descriptor_parameter_count(lambda->instantiated) ||
        count + lambda->capture_count != descriptor_parameter_count(lambda->target_type)) {
        return site_decline(lambda->site);
    }
    return *descriptor_result(lambda->target_type) != 'V' || *descriptor_result(descriptor) == 'V' ||
           site_decline(lambda->site);
}

static void emit_arguments(const Lambda *lambda, const char *descriptor) {
    const char *wanted = lambda->target_type + 1;
    for (unsigned i = 0; i < lambda->capture_count; i++, wanted = descriptor_skip(wanted)) {
        emit_load_capture(lambda, i);
    }
    const char *enforced = lambda->instantiated + 1;
    unsigned variable = 1;
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        emit_load(lambda->writer, type, variable);
        emit_conversion(lambda->writer, type, enforced, wanted);
        variable += letter_slots(*type);
        enforced = descriptor_skip(enforced);
        wanted = descriptor_skip(wanted);
    }
}

static bool write_forwarder(const Lambda *lambda, const char *descriptor, uint16_t access) {
    ClassWriter *writer = lambda->writer;
    if (!check_shape(lambda, descriptor)) {
        return false;
    }
    if (lambda->handle->first == HANDLE_NEW) {
        emit_class_op(writer, OP_NEW, lambda->target.class_name);
        emit_op(writer, OP_DUP);
    }
    emit_arguments(lambda, descriptor);
    emit_member_op(writer, handle_opcode(lambda->handle->first),
                   lambda->site->pool->entries[lambda->handle->second].tag, lambda->target);
    const char *result = descriptor_result(descriptor);
    if (*result != 'V') {
        emit_conversion(writer, descriptor_result(lambda->target_type), result, result);
    }
    emit_return(writer, result);
    writer_add_method(writer, access, lambda->site->name, descriptor,
                      descriptor_slots(lambda->target_type) + SPARE_STACK, descriptor_slots(descriptor) + 1);
    return true;
}

static void emit_captures_array(const Lambda *lambda) {
    ClassWriter *writer = lambda->writer;
    emit_int(writer, (int16_t)lambda->capture_count);
    emit_class_op(writer, OP_ANEWARRAY, "java/lang/Object");
    for (unsigned i = 0; i < lambda->capture_count; i++) {
        emit_op(writer, OP_DUP);
        emit_int(writer, (int16_t)i);
        emit_load_capture(lambda, i);
        char letter = descriptor_letter(capture_type(lambda, i));
        if (letter != 'L') {
            emit_boxing(writer, letter);
        }
        emit_op(writer, OP_AASTORE);
    }
}

static void write_replacement(const Lambda *lambda) {
    static const char serialized[] = "java/lang/invoke/SerializedLambda";
    ClassWriter *writer = lambda->writer;
    emit_class_op(writer, OP_NEW, serialized);
    emit_op(writer, OP_DUP);
    emit_class_op(writer, OP_LDC_W, class_file_of(lambda->site->pool->owner)->name);
    emit_string(writer, lambda->interface_name);
    emit_string(writer, lambda->site->name);
    emit_string(writer, lambda->erased);
    emit_int(writer, (int16_t)lambda->handle->first);
    emit_string(writer, lambda->target.class_name);
    emit_string(writer, lambda->target.name);
    emit_string(writer, lambda->target.descriptor);
    emit_string(writer, lambda->instantiated);
    emit_captures_array(lambda);
    emit_call(writer, OP_INVOKESPECIAL, serialized, "<init>",
              "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;ILjava/lang/String;"
              "Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)V");
    emit_op(writer, OP_ARETURN);
    writer_add_method(writer, ACC_PRIVATE | ACC_FINAL, "writeReplace", "()Ljava/lang/Object;", WRITE_REPLACE_STACK, 1);
}

static const char *type_of_target(const Lambda *lambda) {
    Arena *arena = lambda->writer->arena;
    MemberReference target = lambda->target;
    const char *owner = *target.class_name == '[' ? target.class_name : arena_format(arena, "L%s;", target.class_name);
    switch (lambda->handle->first) {
    case HANDLE_INVOKE_STATIC:
        return target.descriptor;
    case HANDLE_NEW:
        return with_result(arena, target.descriptor, owner);
    default:
        return arena_format(arena, "(%s%s", owner, target.descriptor + 1);
    }
}

// Writes what every lambda has.
static bool start_lambda(Lambda *lambda, DynamicSite *site) {
    const Constant *erased = site_argument(site, 0, CONSTANT_METHOD_TYPE);
    const Constant *handle = site_argument(site, 1, CONSTANT_METHOD_HANDLE);
    const Constant *instantiated = site_argument(site, 2, CONSTANT_METHOD_TYPE);
    if (!erased || !handle || !instantiated) {
        return false;
    }
    const char *result = descriptor_result(site->descriptor);
    if (*result != 'L' || handle->first < HANDLE_INVOKE_VIRTUAL) {
        site_decline(site);
        return false;
    }
    // The generated class checks no access, so the host's right to the target is checked here.
    if (!resolve_handle_method(site->pool, site->bootstrap->arguments[1], site->failure)) {
        return false;
    }
    *lambda = (Lambda){site,
                       &site->writer,
                       type_class_name(site->writer.arena, result),
                       erased->text,
                       instantiated->text,
                       handle,
                       constant_member(site->pool, handle->second),
                       NULL,
                       descriptor_parameter_count(site->descriptor)};
    lambda->target_type = type_of_target(lambda);
    writer_add_interface(lambda->writer, lambda->interface_name);
    write_factory(lambda);
    write_constructor(lambda);
    return write_forwarder(lambda, lambda->erased, ACC_PUBLIC);
}

bool lower_lambda(DynamicSite *site) {
    Lambda lambda;
    return start_lambda(&lambda, site);
}

// Adds an interface, and notes whether it makes the lambda serialisable.
static bool add_marker(const Lambda *lambda, const char *name, bool *is_serializable) {
    DynamicSite *site = lambda->site;
    Loader *loader = site->pool->owner->loader;
    Class *marker = class_load(loader, name, site->failure);
    if (!marker) {
        return false;
    }
    for (uint32_t slot = 0; slot <= marker->itable_mask; slot++) {
        const Class *interface = marker->itable[slot].interface;
        *is_serializable |= interface && strcmp(interface->name, serializable) == 0;
    }
    if (strcmp(name, lambda->interface_name) != 0) {
        writer_add_interface(lambda->writer, name);
    }
    return true;
}

// Takes a list from the static arguments: its length, and then markers or bridges.
static bool add_list(const Lambda *lambda, unsigned *next, ConstantTag tag, bool *is_serializable) {
    const Constant *length = site_argument(lambda->site, (*next)++, CONSTANT_INTEGER);
    for (uint64_t i = 0; length && i < length->bits; i++) {
        const Constant *item = site_argument(lambda->site, (*next)++, tag);
        if (!item) {
            return false;
        }
        bool added = tag == CONSTANT_CLASS ? add_marker(lambda, item->text, is_serializable)
                                           : strcmp(item->text, lambda->erased) == 0 ||
                                                 write_forwarder(lambda, item->text, ACC_PUBLIC | ACC_BRIDGE);
        if (!added) {
            return false;
        }
    }
    return length != NULL;
}

bool lower_flagged_lambda(DynamicSite *site) {
    Lambda lambda;
    unsigned next = COMMON_ARGUMENT_COUNT;
    const Constant *flags = site_argument(site, next++, CONSTANT_INTEGER);
    bool is_serializable = false;
    if (!flags || !start_lambda(&lambda, site) || !add_marker(&lambda, lambda.interface_name, &is_serializable) ||
        ((flags->bits & FLAG_MARKERS) && !add_list(&lambda, &next, CONSTANT_CLASS, &is_serializable)) ||
        ((flags->bits & FLAG_BRIDGES) && !add_list(&lambda, &next, CONSTANT_METHOD_TYPE, &is_serializable))) {
        return false;
    }
    if (flags->bits & FLAG_SERIALIZABLE) {
        write_replacement(&lambda);
        return is_serializable || add_marker(&lambda, serializable, &is_serializable);
    }
    return true;
}
