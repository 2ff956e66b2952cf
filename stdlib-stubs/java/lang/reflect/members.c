// Makes Field, Method and Constructor objects.
#include "java/lang/reflect/members.h"

#include "classes/loader.h"
#include "classfile/descriptor.h"

#define CLASS_ARRAY "[Ljava/lang/Class;"

static Object *new_blank(Class *class) {
    return class && class_initialize(class) ? heap_new_instance(class) : NULL;
}

Object *reflect_new(const char *class_name) {
    return new_blank(class_for_name(NULL, class_name));
}

bool reflect_set(Object **holder, const char *name, Object *value) {
    if (exception_pending()) {
        return false;
    }
    native_set_ref(*holder, name, value);
    return true;
}

Object *reflect_array(const char *array_class_name, unsigned count, ElementMaker *make, void *context) {
    Class *class = class_for_name(NULL, array_class_name);
    Object *array = class ? heap_new_array(class, (int32_t)count) : NULL;
    HANDLE(array);
    int32_t length = 0;
    for (unsigned i = 0; i < count && !exception_pending(); i++) {
        Object *element = make(i, context);
        if (element) {
            heap_store(element_slot(array, length++), element);
        }
    }
    if (exception_pending()) {
        return NULL;
    }
    Object *exact = (unsigned)length == count ? array : heap_new_array(class, length);
    if (exact && exact != array) {
        heap_copy_refs(element_slot(exact, 0), element_slot(array, 0), (size_t)length);
    }
    return exact;
}

Object *reflect_bytes(Attributes attributes, const char *name) {
    const Attribute *attribute = attributes_find(attributes, name);
    return attribute ? native_new_bytes(attribute->bytes, attribute->size) : NULL;
}

Object *reflect_signature(const ConstantPool *pool, Attributes attributes) {
    const Attribute *attribute = attributes_find(attributes, "Signature");
    return attribute ? string_from_utf8(pool->entries[bytes_u2(attribute->bytes)].text) : NULL;
}

static Class *or_throw(Class *class, const Failure *failure) {
    if (!class) {
        throw_failure(failure);
    }
    return class;
}

Object *reflect_type(const Class *user, const char *type) {
    Failure failure;
    return mirror_value(or_throw(class_load_type(user->loader, type, &failure), &failure)).ref;
}

Class *reflect_resolve(ConstantPool *pool, unsigned index) {
    Failure failure;
    return or_throw(resolve_class(pool, index, &failure), &failure);
}

// What fields, methods and constructors have in common.
static bool describe_member(Object **member, const Class *owner, const MemberInfo *info, ptrdiff_t slot) {
    native_set_int(*member, "slot", (int32_t)slot);
    native_set_int(*member, "modifiers", info->access);
    return reflect_set(member, "clazz", class_mirror(owner)) &&
           reflect_set(member, "signature", reflect_signature(info->pool, info->attributes)) &&
           reflect_set(member, "annotations", reflect_bytes(info->attributes, "RuntimeVisibleAnnotations"));
}

bool field_is_trusted_final(const Field *field) {
    return (field->access & ACC_FINAL) && ((field->access & ACC_STATIC) || (field->owner->flags & CLASS_HIDDEN) ||
                                           attributes_find(class_attributes(field->owner), "Record"));
}

Object *reflect_field(const Field *field) {
    ptrdiff_t slot = field - field->owner->fields;
    Object *object = new_blank(known_class(KNOWN_CLASS_REFLECT_FIELD));
    HANDLE(object);
    if (!object || !describe_member(&object, field->owner, &class_file_of(field->owner)->fields[slot], slot) ||
        !reflect_set(&object, "name", string_literal(field->name)) ||
        !reflect_set(&object, "type", reflect_type(field->owner, field->descriptor))) {
        return NULL;
    }
    FIELD(uint8_t, object, known_offset(KNOWN_FIELD_REFLECT_FIELD_TRUSTED_FINAL)) = field_is_trusted_final(field);
    return object;
}

static Object *parameter_type(unsigned index, void *context) {
    const Method *method = context;
    const char *type = method->descriptor + 1;
    for (; index > 0; index--) {
        type = descriptor_skip(type);
    }
    return reflect_type(method->owner, type);
}

static Object *exception_type(unsigned index, void *context) {
    const MemberInfo *info = context;
    const uint8_t *table = attributes_find(info->attributes, "Exceptions")->bytes + 2;
    return mirror_value(reflect_resolve(info->pool, bytes_u2(table + 2 * (size_t)index))).ref;
}

static bool describe_executable(Object **object, const Method *method, MemberInfo *info) {
    Reader exceptions = attribute_reader(attributes_find(info->attributes, "Exceptions"));
    unsigned parameter_count = descriptor_parameter_count(method->descriptor);
    return describe_member(object, method->owner, info, method - method->owner->methods) &&
           reflect_set(object, "parameterTypes",
                       reflect_array(CLASS_ARRAY, parameter_count, parameter_type, (void *)method)) &&
           reflect_set(object, "exceptionTypes",
                       reflect_array(CLASS_ARRAY, reader_u2(&exceptions), exception_type, info)) &&
           reflect_set(object, "parameterAnnotations",
                       reflect_bytes(info->attributes, "RuntimeVisibleParameterAnnotations"));
}

Object *reflect_method(const Method *method) {
    MemberInfo *info = &class_file_of(method->owner)->methods[method - method->owner->methods];
    bool is_constructor = *method->name == '<';
    Object *object =
        new_blank(known_class(is_constructor ? KNOWN_CLASS_REFLECT_CONSTRUCTOR : KNOWN_CLASS_REFLECT_METHOD));
    HANDLE(object);
    if (!object || !describe_executable(&object, method, info)) {
        return NULL;
    }
    bool complete =
        is_constructor ||
        (reflect_set(&object, "name", string_literal(method->name)) &&
         reflect_set(&object, "returnType", reflect_type(method->owner, descriptor_result(method->descriptor))) &&
         reflect_set(&object, "annotationDefault", reflect_bytes(info->attributes, "AnnotationDefault")));
    return complete ? object : NULL;
}

Method *reflected_method(Object *executable) {
    bool is_method = object_class(executable) == known_class(KNOWN_CLASS_REFLECT_METHOD);
    uint32_t owner = known_offset(is_method ? KNOWN_FIELD_REFLECT_METHOD_CLASS : KNOWN_FIELD_REFLECT_CONSTRUCTOR_CLASS);
    uint32_t slot = known_offset(is_method ? KNOWN_FIELD_REFLECT_METHOD_SLOT : KNOWN_FIELD_REFLECT_CONSTRUCTOR_SLOT);
    return &mirror_class(heap_load(field_slot(executable, owner)))->methods[FIELD(int32_t, executable, slot)];
}
