// Describes classes in HPROF's terms. A class's identifier is the address of its mirror.
#include "diagnostics/dumped_classes.h"

#include <stdio.h>
#include <stdlib.h>

#include "classes/loader.h"
#include "classfile/descriptor.h"
#include "contract/image.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "heap/worklist.h"
#include "loading/runtime_classes.h"

typedef struct DumpedField {
    uintptr_t name;
    uint32_t offset;
    char letter;
} DumpedField;

typedef struct FieldList {
    DumpedField *items;
    unsigned count;
    unsigned size; // of their values in the dump
} FieldList;

struct DumpedClass {
    const Class *class;
    const DumpedClass *super;
    FieldList statics;
    FieldList fields; // less the inherited ones
};

typedef struct ClassSearch {
    RootVisitor visitor;
    Worklist found; // some more than once
} ClassSearch;

static void note_mirror(RootVisitor *visitor, Ref *slot) {
    const Object *object = heap_load(slot);
    if (object && object_class(object) == known_class(KNOWN_CLASS_CLASS) && mirror_class(object)) {
        worklist_push(&((ClassSearch *)visitor)->found, mirror_class(object));
    }
}

static void skip_root(__attribute__((unused)) RootVisitor *visitor, __attribute__((unused)) Object **slot) {}

// A DumpedClass starts with its Class pointer too.
static int by_address(const void *left, const void *right) {
    const Class *first = *(const Class *const *)left;
    const Class *second = *(const Class *const *)right;
    return (first > second) - (first < second);
}

// The mirror of each class that is not the image's is a root.
static DumpedClasses list_classes(void) {
    ClassSearch search = {.visitor = {.visit = skip_root, .visit_ref = note_mirror}};
    roots_visit(&search.visitor);
    for (uint32_t i = 0; i < jvmc_image.class_count; i++) {
        worklist_push(&search.found, jvmc_image.classes[i]);
    }
    qsort((void *)search.found.items, search.found.count, sizeof(void *), by_address);
    DumpedClasses classes = {0};
    classes.items = ARENA_NEW(&classes.arena, DumpedClass, search.found.count);
    for (size_t i = 0; i < search.found.count; i++) {
        const Class *class = search.found.items[i];
        if (class->kind != CLASS_PRIMITIVE && (i == 0 || class != search.found.items[i - 1])) {
            classes.items[classes.count++].class = class;
        }
    }
    free((void *)search.found.items);
    return classes;
}

static const DumpedClass *find(const DumpedClasses *classes, const Class *class) {
    return bsearch((const void *)&class, classes->items, classes->count, sizeof(DumpedClass), by_address);
}

static void add_field(Hprof *hprof, FieldList *list, const char *name, uint32_t offset, char letter) {
    list->items[list->count++] = (DumpedField){hprof_text(hprof, name), offset, letter};
    list->size += hprof_size(letter);
}

// A closed image has no names for some fields, but the dump needs every reference.
static void add_if_unnamed(Hprof *hprof, FieldList *list, uint32_t offset) {
    for (unsigned i = 0; i < list->count; i++) {
        if (list->items[i].offset == offset) {
            return;
        }
    }
    char name[32];
    (void)snprintf(name, sizeof name, "field@%u", offset);
    add_field(hprof, list, name, offset, 'L');
}

static void declare_fields(Hprof *hprof, Arena *arena, DumpedClass *dumped) {
    const Class *class = dumped->class;
    dumped->statics.items = ARENA_NEW(arena, DumpedField, class->field_count + class->static_reference_count);
    dumped->fields.items = ARENA_NEW(arena, DumpedField, class->field_count + class->reference_count);
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        add_field(hprof, field->access & ACC_STATIC ? &dumped->statics : &dumped->fields, field->name, field->offset,
                  descriptor_letter(field->descriptor));
    }
    for (unsigned i = 0; i < class->static_reference_count; i++) {
        add_if_unnamed(hprof, &dumped->statics, i * sizeof(Ref));
    }
    for (unsigned i = class->super ? class->super->reference_count : 0; i < class->reference_count; i++) {
        add_if_unnamed(hprof, &dumped->fields, class->reference_offsets[i]);
    }
}

DumpedClasses dumped_classes_declare(Hprof *hprof) {
    DumpedClasses classes = list_classes();
    for (size_t i = 0; i < classes.count; i++) {
        DumpedClass *dumped = &classes.items[i];
        dumped->super = find(&classes, dumped->class->super);
        declare_fields(hprof, &classes.arena, dumped);
        uintptr_t name = hprof_text(hprof, dumped->class->name);
        hprof_record(hprof, HPROF_LOAD_CLASS, 8 + 2 * HPROF_ID_SIZE);
        hprof_number(hprof, i + 1, 4);
        hprof_id(hprof, class_mirror(dumped->class));
        hprof_number(hprof, HPROF_NO_TRACE, 4);
        hprof_number(hprof, name, HPROF_ID_SIZE);
    }
    return classes;
}

uint32_t dumped_classes_number(const DumpedClasses *classes, const Class *class) {
    const DumpedClass *dumped = find(classes, class);
    return dumped ? (uint32_t)(dumped - classes->items) + 1 : 0;
}

static unsigned values_size(const DumpedClass *dumped) {
    unsigned size = 0;
    for (; dumped; dumped = dumped->super) {
        size += dumped->fields.size;
    }
    return size;
}

static void write_fields(Hprof *hprof, const FieldList *list, const uint8_t *values) {
    hprof_number(hprof, list->count, 2);
    for (const DumpedField *field = list->items; field < list->items + list->count; field++) {
        hprof_number(hprof, field->name, HPROF_ID_SIZE);
        hprof_number(hprof, hprof_type(field->letter), 1);
        if (values) {
            hprof_values(hprof, field->letter, values + field->offset, 1);
        }
    }
}

static void write_class(Hprof *hprof, const DumpedClass *dumped) {
    enum { UNUSED_IDS = 4 }; // signers, the protection domain, and two that are reserved
    const Class *class = dumped->class;
    size_t field_count = dumped->statics.count + dumped->fields.count;
    hprof_item(hprof, HPROF_CLASS,
               (3 + UNUSED_IDS) * HPROF_ID_SIZE + 14 + field_count * (HPROF_ID_SIZE + 1) + dumped->statics.size);
    hprof_id(hprof, class_mirror(class));
    hprof_number(hprof, HPROF_NO_TRACE, 4);
    hprof_id(hprof, class->super ? class_mirror(class->super) : NULL);
    hprof_id(hprof, class->loader->object);
    for (unsigned i = 0; i < UNUSED_IDS; i++) {
        hprof_id(hprof, NULL);
    }
    hprof_number(hprof, values_size(dumped), 4);
    hprof_number(hprof, 0, 2); // constants
    write_fields(hprof, &dumped->statics, class->statics);
    write_fields(hprof, &dumped->fields, NULL);
    if (!class->group) {
        hprof_item(hprof, HPROF_ROOT_CLASS, HPROF_ID_SIZE);
        hprof_id(hprof, class_mirror(class));
    }
}

void dumped_classes_write(const DumpedClasses *classes, Hprof *hprof) {
    for (size_t i = 0; i < classes->count; i++) {
        write_class(hprof, &classes->items[i]);
    }
}

void dumped_classes_write_instance(const DumpedClasses *classes, Hprof *hprof, Object *object) {
    const Class *class = object_class(object);
    if (class == known_class(KNOWN_CLASS_CLASS) && find(classes, mirror_class(object))) {
        return;
    }
    const DumpedClass *dumped = find(classes, class);
    unsigned size = values_size(dumped);
    hprof_item(hprof, HPROF_INSTANCE, 2 * HPROF_ID_SIZE + 8 + size);
    hprof_id(hprof, object);
    hprof_number(hprof, HPROF_NO_TRACE, 4);
    hprof_id(hprof, class_mirror(class));
    hprof_number(hprof, size, 4);
    for (; dumped; dumped = dumped->super) {
        const FieldList *list = &dumped->fields;
        for (const DumpedField *field = list->items; field < list->items + list->count; field++) {
            hprof_values(hprof, field->letter, (char *)object + field->offset, 1);
        }
    }
}
