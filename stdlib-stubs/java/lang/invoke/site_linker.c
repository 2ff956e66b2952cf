// The native methods by which java.lang.invoke.SiteLinker reads a class's constants.
#include "classes/access.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "java/lang/reflect/boxes.h"
#include "java/lang/reflect/members.h"

#define LINKER "java/lang/invoke/SiteLinker"
#define OF_CONSTANT "(Ljava/lang/Class;I)"
#define STRING "Ljava/lang/String;"

// Every native here but the last takes a class and the index of one of its constants.
static ConstantPool *pool_of(const Value *arguments) {
    return class_file_of(mirror_class(arguments[0].ref))->pool;
}

static const Constant *constant_of(const Value *arguments) {
    return &pool_of(arguments)->entries[arguments[1].i];
}

static MemberReference member_of(const Value *arguments) {
    const Constant *constant = constant_of(arguments);
    if (constant->tag == CONSTANT_METHOD_TYPE) {
        return (MemberReference){.descriptor = constant->text};
    }
    return constant_member(pool_of(arguments),
                           constant->tag == CONSTANT_METHOD_HANDLE ? constant->second : (unsigned)arguments[1].i);
}

NATIVE(linker_tag, LINKER, "tag", OF_CONSTANT "I") {
    return int_value(constant_of(arguments)->tag);
}

NATIVE(linker_plain_constant, LINKER, "plainConstant", OF_CONSTANT "Ljava/lang/Object;") {
    const Constant *constant = constant_of(arguments);
    if (constant->tag <= CONSTANT_DOUBLE) {
        return ref_value(box_make("IFJD"[constant->tag - CONSTANT_INTEGER], long_value((int64_t)constant->bits)));
    }
    const Ref *root = resolve_root(pool_of(arguments), (unsigned)arguments[1].i);
    return ref_value(root ? ref_decode(*root) : NULL);
}

NATIVE(linker_name, LINKER, "name", OF_CONSTANT STRING) {
    return ref_value(string_literal(member_of(arguments).name));
}

NATIVE(linker_descriptor, LINKER, "descriptor", OF_CONSTANT STRING) {
    return ref_value(string_from_utf8(member_of(arguments).descriptor));
}

static Value operands_value(unsigned first, const uint16_t *rest, unsigned rest_count) {
    Object *array = heap_new_array(known_class(KNOWN_CLASS_INT_ARRAY), (int32_t)rest_count + 1);
    for (unsigned i = 0; array && i <= rest_count; i++) {
        ((int32_t *)array_elements(array))[i] = (int32_t)(i ? rest[i - 1] : first);
    }
    return ref_value(array);
}

NATIVE(linker_operands, LINKER, "operands", OF_CONSTANT "[I") {
    const ConstantPool *pool = pool_of(arguments);
    const Constant *constant = constant_of(arguments);
    if (constant->tag == CONSTANT_METHOD_HANDLE) {
        return operands_value(constant->first, &pool->entries[constant->second].first, 1);
    }
    const BootstrapMethod *bootstrap = &pool->bootstraps[constant->first];
    return operands_value(bootstrap->handle, bootstrap->arguments, bootstrap->argument_count);
}

typedef struct TypeReader {
    Class *host;
    const char *next;
} TypeReader;

static Object *read_type(__attribute__((unused)) unsigned index, void *context) {
    TypeReader *reader = context;
    const char *type = reader->next + (*reader->next == ')');
    reader->next = descriptor_skip(type);
    Failure failure;
    const Class *class = class_load_type(reader->host->loader, type, &failure);
    if (class && class_check_access(reader->host, class, &failure)) {
        return class_mirror(class);
    }
    throw_failure(&failure);
    return NULL;
}

NATIVE(linker_types, LINKER, "types", "(Ljava/lang/Class;" STRING ")[Ljava/lang/Class;") {
    OWNED_TEXT descriptor = string_to_utf8(arguments[1].ref);
    bool is_method = *descriptor == '(';
    TypeReader reader = {mirror_class(arguments[0].ref), descriptor + is_method};
    unsigned count = is_method ? descriptor_parameter_count(descriptor) + 1 : 1;
    return ref_value(reflect_array("[Ljava/lang/Class;", count, read_type, &reader));
}
