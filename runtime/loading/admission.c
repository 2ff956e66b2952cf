// Gives a newly linked class what it needs to run: entry points, constant values and its mirror.
#include <string.h>

#include "architectures/stubs.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "contract/image.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/class_roots.h"
#include "loading/runtime_classes.h"
#include "loading/unloading.h"
#include "vm/strings.h"

ClassCounts class_counts;

static bool check_package(const Class *class, Failure *failure) {
    static const char reserved[] = "java/";
    if (class->loader == &jvmc_boot_loader || class->loader == &jvmc_platform_loader ||
        strncmp(class->name, reserved, strlen(reserved)) != 0) {
        return true;
    }
    return failure_set(failure, "java/lang/SecurityException", "Prohibited package name: %.*s",
                       (int)(strrchr(class->name, '/') - class->name), text_of_class(class).text);
}

static bool store_constant_value(const Field *field, const Constant *constant) {
    uint8_t *statics = field->owner->statics;
    if (constant->tag == CONSTANT_STRING) {
        Object *string = string_literal(constant->text);
        heap_store((Ref *)(statics + field->offset), string);
        return string != NULL;
    }
    uint64_t bits = *field->descriptor == 'Z' ? constant->bits & 1 : constant->bits;
    switch (letter_size_shift(*field->descriptor)) {
    case 0:
        FIELD(uint8_t, statics, field->offset) = (uint8_t)bits;
        break;
    case 1:
        FIELD(uint16_t, statics, field->offset) = (uint16_t)bits;
        break;
    case 2:
        FIELD(uint32_t, statics, field->offset) = (uint32_t)bits;
        break;
    default:
        FIELD(uint64_t, statics, field->offset) = bits;
    }
    return true;
}

static bool make_mirror(Class *class) {
    Object *mirror = heap_new_instance(known_class(KNOWN_CLASS_CLASS));
    if (!mirror) {
        return false;
    }
    FIELD(uint32_t, mirror, MIRROR_CLASS_OFFSET) = class_word_encode(class);
    heap_store(field_slot(mirror, known_offset(KNOWN_FIELD_CLASS_LOADER)), class->loader->object);
    if (class->component) {
        heap_store(field_slot(mirror, known_offset(KNOWN_FIELD_CLASS_COMPONENT_TYPE)), class_mirror(class->component));
    }
    class->mirror = ref_encode(mirror);
    class_roots_add(class, &class->mirror, 1);
    return true;
}

bool environment_admit(Class *class, __attribute__((unused)) const ClassSource *source, Failure *failure) {
    if (!check_package(class, failure)) {
        return false;
    }
    for (unsigned i = 0; i < class->method_count + class->conflict_count; i++) {
        class->methods[i].entry = (const void *)jvmc_call_interpreted;
    }
    failure->error = NULL;
    class_counts.defined += class->kind == CLASS_INSTANCE;
    if (class->group) {
        environment_lock();
        unloading_add_member(class);
        environment_unlock();
    }
    if (class->host && class->host->group != class->group) {
        class_roots_hold(class, class_mirror(class->host));
    }
    class_roots_add(class, (Ref *)class->statics, class->static_reference_count);
    for (unsigned i = 0; i < class->field_count; i++) {
        const Constant *constant = field_constant_value(&class->fields[i]);
        if (constant && !store_constant_value(&class->fields[i], constant)) {
            return false;
        }
    }
    return make_mirror(class);
}
