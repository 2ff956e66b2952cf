// Gives fields their offsets. References are 32 bits everywhere, so the result is the same for every target.
#include "classes/linking.h"
#include "classfile/descriptor.h"
#include "classfile/reader.h"

// Fields are placed group by group, in this order wherever alignment allows.
typedef enum Group { GROUP_LONG, GROUP_REFERENCE, GROUP_INT, GROUP_SHORT, GROUP_BYTE, GROUP_COUNT } Group;

static const uint8_t group_sizes[GROUP_COUNT] = {8, sizeof(Ref), 4, 2, 1};

// Walks the static or the instance fields of each group in their declared order.
typedef struct Packer {
    Class *class;
    unsigned static_bit;
    uint32_t end;
    unsigned cursors[GROUP_COUNT];
} Packer;

static Group group_of(const Field *field) {
    static const Group by_shift[] = {GROUP_BYTE, GROUP_SHORT, GROUP_INT, GROUP_LONG};
    char letter = descriptor_letter(field->descriptor);
    return letter == 'L' ? GROUP_REFERENCE : by_shift[letter_size_shift(letter)];
}

static Field *peek(Packer *packer, Group group) {
    for (; packer->cursors[group] < packer->class->field_count; packer->cursors[group]++) {
        Field *field = &packer->class->fields[packer->cursors[group]];
        if ((field->access & ACC_STATIC) == packer->static_bit && group_of(field) == group) {
            return field;
        }
    }
    return NULL;
}

static void place_next(Packer *packer, Group group) {
    peek(packer, group)->offset = packer->end;
    packer->end += group_sizes[group];
    packer->cursors[group]++;
}

// Takes the largest field that is aligned where the last one ended, so that small fields fill the gaps.
static void pack(Packer *packer) {
    for (bool waiting = true; waiting;) {
        waiting = false;
        Group group = 0;
        for (; group < GROUP_COUNT; group++) {
            bool has_field = peek(packer, group) != NULL;
            waiting |= has_field;
            if (has_field && packer->end % group_sizes[group] == 0) {
                break;
            }
        }
        if (group < GROUP_COUNT) {
            place_next(packer, group);
        } else if (waiting) {
            packer->end++;
        }
    }
}

static bool is_boot_class(const Class *class, const char *name) {
    return !class->loader->parent && strcmp(class->name, name) == 0;
}

static void lay_out_statics(Class *class) {
    Packer packer = {.class = class, .static_bit = ACC_STATIC};
    for (; peek(&packer, GROUP_REFERENCE); class->static_reference_count++) {
        place_next(&packer, GROUP_REFERENCE);
    }
    pack(&packer);
    class->statics_size = packer.end;
    class->statics = packer.end ? arena_allocate(class_arena(class), packer.end) : NULL;
}

static void lay_out_instance(Class *class) {
    Packer packer = {.class = class, .end = class->super ? class->super->fields_end : OBJECT_HEADER_SIZE};
    if (is_boot_class(class, "java/lang/Class")) {
        packer.end = MIRROR_CLASS_OFFSET + sizeof(uint32_t);
    }
    pack(&packer);
    class->fields_end = packer.end;
    class->instance_size = (packer.end + OBJECT_ALIGNMENT - 1) & ~(uint32_t)(OBJECT_ALIGNMENT - 1);
}

static void list_references(Class *class) {
    const Class *super = class->super;
    unsigned count = super ? super->reference_count : 0;
    uint32_t *offsets = ARENA_NEW(class_arena(class), uint32_t, count + class->field_count);
    if (count) {
        memcpy(offsets, super->reference_offsets, count * sizeof *offsets);
    }
    bool has_referent = is_boot_class(class, "java/lang/ref/Reference");
    for (unsigned i = 0; i < class->field_count; i++) {
        const Field *field = &class->fields[i];
        if (!(field->access & ACC_STATIC) && group_of(field) == GROUP_REFERENCE &&
            !(has_referent && strcmp(field->name, "referent") == 0)) {
            offsets[count++] = field->offset;
        }
    }
    class->reference_offsets = offsets;
    class->reference_count = (uint16_t)count;
}

static Strength strength_of(const Class *class) {
    static const char *const names[] = {
        [STRENGTH_SOFT] = "java/lang/ref/SoftReference",
        [STRENGTH_WEAK] = "java/lang/ref/WeakReference",
        [STRENGTH_FINAL] = "java/lang/ref/FinalReference",
        [STRENGTH_PHANTOM] = "java/lang/ref/PhantomReference",
    };
    for (Strength strength = STRENGTH_SOFT; strength <= STRENGTH_PHANTOM; strength++) {
        if (is_boot_class(class, names[strength])) {
            return strength;
        }
    }
    return class->super ? class->super->strength : STRENGTH_NONE;
}

void link_fields(Class *class, const ClassFile *file) {
    class->field_count = file->field_count;
    class->fields = ARENA_NEW(class_arena(class), Field, file->field_count);
    for (unsigned i = 0; i < file->field_count; i++) {
        const MemberInfo *info = &file->fields[i];
        bool stable = (class->flags & CLASS_TRUSTED) && (info->hints & HINT_STABLE);
        uint16_t flags = (info->added ? FIELD_ADDED : 0) | (stable ? FIELD_STABLE : 0);
        class->fields[i] = (Field){0, info->access, flags, class, info->name, info->descriptor};
    }
    lay_out_statics(class);
    lay_out_instance(class);
    list_references(class);
    class->strength = (uint8_t)strength_of(class);
}

const Constant *field_constant_value(const Field *field) {
    if (!(field->access & ACC_STATIC)) {
        return NULL;
    }
    const MemberInfo *info = &class_file_of(field->owner)->fields[field - field->owner->fields];
    const Attribute *attribute = attributes_find(info->attributes, "ConstantValue");
    return attribute ? &info->pool->entries[bytes_u2(attribute->bytes)] : NULL;
}
