// The objects of an evaluation, and which of other classes' it may read.
#include "base/arithmetic.h"
#include "classes/loader.h"
#include "classfile/descriptor.h"
#include "findings/findings.h"
#include "findings/stable_fields.h"
#include "names/known_members.h"
#include "names/literals.h"
#include "prebuilt/evaluation.h"

enum { MOST_SLOTS = 1 << 20 };

static size_t slot_count(const Class *class, uint32_t length) {
    return class_is_array(class) ? length : class->instance_size;
}

Prebuilt *evaluation_new(Evaluation *evaluation, Class *class, int32_t length) {
    REQUIRE(evaluation,
            class && length >= 0 && class->strength == STRENGTH_NONE && !(class->flags & CLASS_FINALIZABLE));
    size_t count = slot_count(class, (uint32_t)length);
    evaluation->slot_count += count;
    REQUIRE(evaluation, evaluation->slot_count <= MOST_SLOTS);
    Prebuilt *object = arena_allocate(&evaluation->arena, sizeof(Prebuilt) + count * sizeof(Datum));
    *object = (Prebuilt){.class = class, .maker = evaluation->class, .length = (uint32_t)length};
    return object;
}

static Prebuilt *new_constant(KnownClass id, uint32_t length) {
    Class *class = known_members_class(id);
    Prebuilt *object = g_malloc0(sizeof(Prebuilt) + slot_count(class, length) * sizeof(Datum));
    *object = (Prebuilt){.class = class, .length = length, .frozen = true};
    return object;
}

// By Class or by interned text.
static GHashTable *constants(void) {
    static GHashTable *table;
    table = table ? table : g_hash_table_new(NULL, NULL);
    return table;
}

Prebuilt *evaluation_mirror(Evaluation *evaluation, const Class *class) {
    REQUIRE(evaluation, class);
    Prebuilt *mirror = g_hash_table_lookup(constants(), class);
    if (!mirror) {
        mirror = new_constant(KNOWN_CLASS_CLASS, 0);
        mirror->mirrored = class;
        g_hash_table_insert(constants(), (void *)class, mirror);
    }
    return mirror;
}

static Prebuilt *literal(const char *text) {
    text = g_intern_string(text);
    Prebuilt *string = g_hash_table_lookup(constants(), text);
    if (string) {
        return string;
    }
    unsigned coder = 0;
    g_autoptr(GByteArray) bytes = literal_bytes(text, &coder);
    Prebuilt *value = new_constant(KNOWN_CLASS_BYTE_ARRAY, bytes->len);
    for (guint i = 0; i < bytes->len; i++) {
        value->slots[i].i = java_narrow('B', bytes->data[i]);
    }
    string = new_constant(KNOWN_CLASS_STRING, 0);
    string->literal = text;
    string->slots[known_members_field(KNOWN_FIELD_STRING_VALUE)->offset].ref = value;
    string->slots[known_members_field(KNOWN_FIELD_STRING_CODER)->offset].i = (int32_t)coder;
    g_hash_table_insert(constants(), (void *)text, string);
    return string;
}

Datum evaluation_constant(Evaluation *evaluation, ConstantPool *pool, const Constant *constant) {
    if (constant->tag == CONSTANT_STRING) {
        return (Datum){.ref = literal(constant->text)};
    }
    if (constant->tag == CONSTANT_CLASS) {
        Failure failure;
        const Class *class = resolve_class(pool, (unsigned)(constant - pool->entries), &failure);
        return (Datum){.ref = evaluation_mirror(evaluation, class)};
    }
    REQUIRE(evaluation, constant->tag >= CONSTANT_INTEGER && constant->tag <= CONSTANT_DOUBLE);
    return (Datum){.j = (int64_t)constant->bits};
}

// Its only fields that change are a cache of its hash.
static bool is_string(const Prebuilt *object) {
    return object->class == known_members_class(KNOWN_CLASS_STRING);
}

// Reflection can change the final fields of the program's own objects.
static bool never_changes(const Prebuilt *object, const Field *field) {
    bool is_sealed = (field->access & (ACC_FINAL | ACC_STATIC)) == ACC_FINAL && class_is_library(field->owner);
    return !object->mirrored && (is_sealed || is_string(object) || field_is_stable(field));
}

Datum evaluation_load(Evaluation *evaluation, const Prebuilt *object, const Field *field) {
    REQUIRE(evaluation, object && (object->maker == evaluation->class || never_changes(object, field)));
    const Constant *constant = object->class ? NULL : field_constant_value(field);
    Datum value = constant ? evaluation_constant(evaluation, class_file_of(field->owner)->pool, constant)
                           : object->slots[field->offset];
    if (is_string(object) && *field->descriptor == '[' && value.ref && object->maker != evaluation->class) {
        value.ref->frozen = true;
    }
    return value;
}

static Datum narrow(const char *type, Datum value) {
    return strchr("ZBCS", *type) ? (Datum){.i = java_narrow(*type, value.i)} : value;
}

void evaluation_store(Evaluation *evaluation, Prebuilt *object, const Field *field, Datum value) {
    REQUIRE(evaluation, object && (object->class || !field_constant_value(field)));
    if (object->maker == evaluation->class) {
        object->slots[field->offset] = narrow(field->descriptor, value);
    } else {
        REQUIRE(evaluation, is_string(object));
    }
}

Datum evaluation_load_element(Evaluation *evaluation, const Prebuilt *array, int32_t index) {
    REQUIRE(evaluation,
            array && (uint32_t)index < array->length && (array->maker == evaluation->class || array->frozen));
    return array->slots[index];
}

void evaluation_store_element(Evaluation *evaluation, Prebuilt *array, int32_t index, Datum value) {
    REQUIRE(evaluation, array && (uint32_t)index < array->length && array->maker == evaluation->class);
    if (array->class->kind == CLASS_REFERENCE_ARRAY && value.ref) {
        REQUIRE(evaluation, class_is_subtype(value.ref->class, array->class->component));
    }
    array->slots[index] = narrow(array->class->name + 1, value);
}

void prebuilt_for_each_reference(const Prebuilt *object, PrebuiltVisitor *visit, void *context) {
    for (uint32_t i = 0; i < object->length && object->class->kind == CLASS_REFERENCE_ARRAY; i++) {
        if (object->slots[i].ref) {
            visit(object->slots[i].ref, ARRAY_ELEMENTS_OFFSET + i * (uint32_t)sizeof(Ref), false, context);
        }
    }
    unsigned wanted = object->class ? 0 : ACC_STATIC;
    for (const Class *class = wanted ? object->maker : object->class; class; class = wanted ? NULL : class->super) {
        for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
            if ((field->access & ACC_STATIC) == wanted && descriptor_letter(field->descriptor) == 'L' &&
                object->slots[field->offset].ref) {
                bool fixed = wanted ? field_is_stable(field) : field->access & ACC_FINAL;
                visit(object->slots[field->offset].ref, field->offset, fixed, context);
            }
        }
    }
}
