// The classes that have no class file: arrays and primitive types.
#include "base/fatal.h"
#include "classes/environment.h"
#include "classes/linking.h"
#include "classes/messages.h"
#include "classes/resolve.h"
#include "classfile/descriptor.h"
#include "classfile/names.h"

enum { ARRAY_INTERFACE_COUNT = 2 };

static Class *make_primitive(const char *name) {
    environment_lock();
    Class *class = class_allocate(environment_boot_loader(), NULL, name, NULL, 0);
    class->kind = CLASS_PRIMITIVE;
    class->state = CLASS_INITIALIZED;
    class->access = ACC_PUBLIC | ACC_FINAL | ACC_ABSTRACT;
    class->flags = CLASS_TRUSTED;
    class->module = "java.base";
    link_interfaces(class);
    environment_unlock();
    Failure failure;
    if (!environment_admit(class, NULL, &failure)) {
        fatal("cannot make the type %s", name);
    }
    return class;
}

// An image holds all of them, so only the compiler, with its one thread, ever makes one.
Class *class_primitive(char letter) {
    static Class *_Atomic by_letter['Z' - 'A' + 1];
    Class *class = by_letter[letter - 'A'];
    if (!class) {
        class = environment_find_prebuilt(environment_boot_loader(), primitive_name(letter), true);
        class = class ? class : make_primitive(primitive_name(letter));
        by_letter[letter - 'A'] = class;
    }
    return class;
}

static const char *array_name(const Class *component) {
    Arena *arena = class_arena(component);
    if (component->kind == CLASS_PRIMITIVE) {
        return arena_format(arena, "[%c", class_letter(component));
    }
    return arena_format(arena, class_is_array(component) ? "[%s" : "[L%s;", component->name);
}

static Class *make_array(Class *component, Class *object, Class *const *interfaces) {
    environment_lock();
    Class *class = class_allocate(component->loader, component->group, array_name(component), object, 0);
    class->kind = component->kind == CLASS_PRIMITIVE ? CLASS_PRIMITIVE_ARRAY : CLASS_REFERENCE_ARRAY;
    class->state = CLASS_INITIALIZED;
    class->element_shift = (uint8_t)letter_size_shift(class_letter(component));
    class->access = (component->access & ACC_PUBLIC) | ACC_FINAL | ACC_ABSTRACT;
    class->module = component->module;
    class->component = component;
    class->interface_count = ARRAY_INTERFACE_COUNT;
    class->interfaces = arena_copy(class_arena(class), interfaces, ARRAY_INTERFACE_COUNT * sizeof(Class *));
    link_interfaces(class);
    environment_unlock();
    return class;
}

Class *class_array_of(Class *component, Failure *failure) {
    static const char *const supertype_names[] = {"java/lang/Object", "java/lang/Cloneable", "java/io/Serializable"};
    if (component->array_class) {
        return component->array_class;
    }
    if (strspn(component->name, "[") == MAXIMUM_DIMENSIONS || class_letter(component) == 'V') {
        failure_set(failure, "java/lang/IllegalArgumentException", "%s", ""); // as on HotSpot
        return NULL;
    }
    Class *supertypes[1 + ARRAY_INTERFACE_COUNT];
    for (unsigned i = 0; i <= ARRAY_INTERFACE_COUNT; i++) {
        supertypes[i] = class_load(environment_boot_loader(), supertype_names[i], failure);
        if (!supertypes[i]) {
            return NULL;
        }
    }
    Class *class = class_publish(make_array(component, supertypes[0], supertypes + 1), NULL, failure);
    if (class) {
        component->array_class = class;
    }
    return class;
}
