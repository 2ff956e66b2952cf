#include "image/prebuilt_objects.h"

#include "base/fatal.h"
#include "classfile/descriptor.h"
#include "closure/closure.h"

typedef struct Gathering {
    GHashTable *seen;
    GPtrArray *objects;
} Gathering;

typedef struct Filling {
    ImageObjects *objects;
    Section *section;
    uint64_t start;
} Filling;

// A closure that never comes to the initialiser has left out the classes of its objects.
const Prebuilt *prebuilt_in_image(const Program *program, const Class *class) {
    const Prebuilt *statics = prebuilt_statics(class);
    const Method *initializer = statics ? class_declared_method(class, "<clinit>", "()V") : NULL;
    return initializer && program->closure && !closure_runs(program->closure, initializer) ? NULL : statics;
}

static void gather(Prebuilt *object, uint32_t offset, bool fixed, void *context) {
    (void)offset;
    (void)fixed;
    Gathering *gathering = context;
    if (!object->literal && !object->mirrored && g_hash_table_add(gathering->seen, object)) {
        g_ptr_array_add(gathering->objects, object);
    }
}

static void place_objects(ImageObjects *objects, const GPtrArray *all, bool leaves) {
    for (guint i = 0; i < all->len; i++) {
        Prebuilt *object = all->pdata[i];
        const Class *class = object->class;
        if ((class->kind == CLASS_PRIMITIVE_ARRAY) == leaves) {
            uint64_t size =
                class_is_array(class) ? array_size(class->element_shift, object->length) : class->instance_size;
            g_hash_table_insert(objects->prebuilt, object, GSIZE_TO_POINTER(objects_put(objects, class, size)));
        }
    }
}

static uint64_t offset_of(const ImageObjects *objects, const Prebuilt *object) {
    return GPOINTER_TO_SIZE(g_hash_table_lookup(objects->prebuilt, object));
}

void prebuilt_objects_write(ImageObjects *objects, const Program *program) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    Gathering gathering = {seen, all};
    for (guint i = 0; i < program->image_classes->len; i++) {
        const Prebuilt *statics = prebuilt_in_image(program, program->image_classes->pdata[i]);
        if (statics) {
            prebuilt_for_each_reference(statics, gather, &gathering);
        }
    }
    for (guint i = 0; i < all->len; i++) {
        prebuilt_for_each_reference(all->pdata[i], gather, &gathering);
    }
    place_objects(objects, all, false);
    objects->leaves = section_align(objects->section, OBJECT_ALIGNMENT);
    place_objects(objects, all, true);
    for (guint i = 0; i < all->len; i++) {
        prebuilt_fill(objects, all->pdata[i], objects->section, offset_of(objects, all->pdata[i]));
    }
}

static void fill_reference(Prebuilt *target, uint32_t offset, bool fixed, void *context) {
    (void)fixed;
    const Filling *filling = context;
    ImageObjects *objects = filling->objects;
    Ref ref = objects_ref_at(objects, offset_of(objects, target));
    if (target->literal) {
        ref = objects_string(objects, target->literal);
    } else if (target->mirrored) {
        ref = objects_mirror(objects, target->mirrored);
        if (!ref) {
            panic("an initialiser names %s, which is not in the image", target->mirrored->name);
        }
    }
    section_set_number(filling->section, filling->start + offset, ref, sizeof(Ref));
}

void prebuilt_fill(ImageObjects *objects, const Prebuilt *object, Section *section, uint64_t start) {
    prebuilt_for_each_reference(object, fill_reference, &(Filling){objects, section, start});
    if (object->class && class_is_array(object->class)) {
        unsigned shift = object->class->element_shift;
        section_set_number(section, start + ARRAY_LENGTH_OFFSET, object->length, sizeof(int32_t));
        for (uint32_t i = 0; i < object->length && object->class->kind == CLASS_PRIMITIVE_ARRAY; i++) {
            section_set_number(section, start + ARRAY_ELEMENTS_OFFSET + (i << shift), (uint64_t)object->slots[i].j,
                               1U << shift);
        }
    }
    unsigned wanted = object->class ? 0 : ACC_STATIC;
    for (const Class *class = wanted ? object->maker : object->class; class; class = wanted ? NULL : class->super) {
        for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
            char letter = descriptor_letter(field->descriptor);
            if ((field->access & ACC_STATIC) == wanted && letter != 'L' && object->slots[field->offset].j) {
                section_set_number(section, start + field->offset, (uint64_t)object->slots[field->offset].j,
                                   1U << letter_size_shift(letter));
            }
        }
    }
}
