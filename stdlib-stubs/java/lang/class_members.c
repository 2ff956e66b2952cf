// The native methods of java.lang.Class that describe its members, its signature and its annotations.
#include <string.h>

#include "classfile/parser.h"
#include "java/lang/reflect/members.h"

#define CLASS "java/lang/Class"
#define FIELDS "[Ljava/lang/reflect/Field;"
#define METHODS "[Ljava/lang/reflect/Method;"
#define CONSTRUCTORS "[Ljava/lang/reflect/Constructor;"
#define COMPONENTS "[Ljava/lang/reflect/RecordComponent;"

typedef struct Query {
    Class *class;
    bool public_only;
    bool constructors;
} Query;

static Object *field_if_wanted(unsigned index, void *context) {
    const Query *query = context;
    const Field *field = &query->class->fields[index];
    bool wanted = !(field->flags & FIELD_ADDED) && (!query->public_only || (field->access & ACC_PUBLIC));
    return wanted ? reflect_field(field) : NULL;
}

static Object *method_if_wanted(unsigned index, void *context) {
    const Query *query = context;
    const Method *method = &query->class->methods[index];
    bool is_kind = query->constructors ? strcmp(method->name, "<init>") == 0 : *method->name != '<';
    // The entry of a call site's class is no part of what the site makes.
    bool is_entry = index == 0 && (query->class->flags & CLASS_SKIPS_ACCESS);
    bool wanted = is_kind && !is_entry && !(method->flags & METHOD_ADDED) &&
                  (!query->public_only || (method->access & ACC_PUBLIC));
    return wanted ? reflect_method(method) : NULL;
}

static Value list_members(Query *query, const char *array_name, unsigned count, Object *(*member)(unsigned, void *)) {
    return ref_value(class_verify_or_throw(query->class) ? reflect_array(array_name, count, member, query) : NULL);
}

NATIVE(class_declared_fields, CLASS, "getDeclaredFields0", "(Z)" FIELDS) {
    Query query = {mirror_class(arguments[0].ref), arguments[1].i, false};
    return list_members(&query, FIELDS, query.class->field_count, field_if_wanted);
}

NATIVE(class_declared_methods, CLASS, "getDeclaredMethods0", "(Z)" METHODS) {
    Query query = {mirror_class(arguments[0].ref), arguments[1].i, false};
    return list_members(&query, METHODS, query.class->method_count, method_if_wanted);
}

NATIVE(class_declared_constructors, CLASS, "getDeclaredConstructors0", "(Z)" CONSTRUCTORS) {
    Query query = {mirror_class(arguments[0].ref), arguments[1].i, true};
    return list_members(&query, CONSTRUCTORS, query.class->method_count, method_if_wanted);
}

NATIVE(class_signature, CLASS, "getGenericSignature0", "()Ljava/lang/String;") {
    const ClassFile *file = class_file_of(mirror_class(arguments[0].ref));
    return ref_value(file ? reflect_signature(file->pool, file->attributes) : NULL);
}

NATIVE(class_annotations, CLASS, "getRawAnnotations", "()[B") {
    return ref_value(reflect_bytes(class_attributes(mirror_class(arguments[0].ref)), "RuntimeVisibleAnnotations"));
}

NATIVE(class_type_annotations, CLASS, "getRawTypeAnnotations", "()[B") {
    return ref_value(reflect_bytes(class_attributes(mirror_class(arguments[0].ref)), "RuntimeVisibleTypeAnnotations"));
}

NATIVE(class_is_record, CLASS, "isRecord0", "()Z") {
    return int_value(attributes_find(class_attributes(mirror_class(arguments[0].ref)), "Record") != NULL);
}

// Reads the Record attribute's next component. The parser has been through it once, so it cannot fail.
static Object *next_component(__attribute__((unused)) unsigned index, void *context) {
    Parser *parser = context;
    const ConstantPool *pool = parser->file->pool;
    const char *name = pool->entries[reader_u2(&parser->reader)].text;
    const char *type = pool->entries[reader_u2(&parser->reader)].text;
    Attributes attributes;
    parse_attributes(parser, &parser->reader, &attributes);
    const Method *accessor = class_declared_method(pool->owner, name, arena_format(parser->arena, "()%s", type));
    Object *component = reflect_new("java/lang/reflect/RecordComponent");
    HANDLE(component);
    bool complete =
        component && reflect_set(&component, "clazz", class_mirror(pool->owner)) &&
        reflect_set(&component, "name", string_literal(name)) &&
        reflect_set(&component, "type", reflect_type(pool->owner, type)) &&
        reflect_set(&component, "accessor", accessor ? reflect_method(accessor) : NULL) &&
        reflect_set(&component, "signature", reflect_signature(pool, attributes)) &&
        reflect_set(&component, "annotations", reflect_bytes(attributes, "RuntimeVisibleAnnotations")) &&
        reflect_set(&component, "typeAnnotations", reflect_bytes(attributes, "RuntimeVisibleTypeAnnotations"));
    return complete ? component : NULL;
}

NATIVE(class_record_components, CLASS, "getRecordComponents0", "()" COMPONENTS) {
    Class *class = mirror_class(arguments[0].ref);
    const Attribute *record = attributes_find(class_attributes(class), "Record");
    if (!record) {
        return ref_value(NULL);
    }
    Arena scratch = {0};
    Failure failure;
    Parser parser = {&scratch, attribute_reader(record), class_file_of(class), &failure};
    Object *components = reflect_array(COMPONENTS, reader_u2(&parser.reader), next_component, &parser);
    arena_free(&scratch);
    return ref_value(components);
}
