// The attributes that a reflected member asks for only when it needs them: parameters and type annotations.
#include "classfile/parser.h"
#include "java/lang/reflect/members.h"

#define EXECUTABLE "java/lang/reflect/Executable"

static const char type_annotations[] = "RuntimeVisibleTypeAnnotations";

static const MemberInfo *info_of(Object *executable) {
    const Method *method = reflected_method(executable);
    return &class_file_of(method->owner)->methods[method - method->owner->methods];
}

static Object *make_parameter(unsigned index, void *context) {
    const Value *executable = context;
    const MemberInfo *info = info_of(executable->ref);
    const uint8_t *row = attributes_find(info->attributes, "MethodParameters")->bytes + 1 + 4 * (size_t)index;
    unsigned name = bytes_u2(row);
    if (name && !constant_has_tag(info->pool, name, CONSTANT_UTF8)) {
        throw_new("java/lang/IllegalArgumentException", "Wrong type at constant pool index");
        return NULL;
    }
    Object *parameter = reflect_new("java/lang/reflect/Parameter");
    HANDLE(parameter);
    if (!parameter || !reflect_set(&parameter, "executable", executable->ref) ||
        !reflect_set(&parameter, "name", name ? string_from_utf8(info->pool->entries[name].text) : NULL)) {
        return NULL;
    }
    native_set_int(parameter, "modifiers", bytes_u2(row + 2));
    native_set_int(parameter, "index", (int32_t)index);
    return parameter;
}

NATIVE(executable_parameters, EXECUTABLE, "getParameters0", "()[Ljava/lang/reflect/Parameter;") {
    const Attribute *table = attributes_find(info_of(arguments[0].ref)->attributes, "MethodParameters");
    return ref_value(table ? reflect_array("[Ljava/lang/reflect/Parameter;", table->bytes[0], make_parameter, arguments)
                           : NULL);
}

NATIVE(executable_type_annotations, EXECUTABLE, "getTypeAnnotationBytes0", "()[B") {
    return ref_value(reflect_bytes(info_of(arguments[0].ref)->attributes, type_annotations));
}

NATIVE(field_type_annotations, "java/lang/reflect/Field", "getTypeAnnotationBytes0", "()[B") {
    Object *field = arguments[0].ref;
    Class *owner = mirror_class(heap_load(field_slot(field, known_offset(KNOWN_FIELD_UNSAFE_FIELD_CLASS))));
    int32_t slot = FIELD(int32_t, field, known_offset(KNOWN_FIELD_UNSAFE_FIELD_SLOT));
    return ref_value(reflect_bytes(class_file_of(owner)->fields[slot].attributes, type_annotations));
}
