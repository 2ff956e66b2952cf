// Initialises classes, and answers what java.lang.Class asks of them.
#include <stdlib.h>
#include <string.h>

#include "classes/messages.h"
#include "contract/known.h"
#include "firmware/boundary.h"
#include "heap/heap.h"
#include "vm/exceptions.h"
#include "vm/strings.h"

void throw_initializer_error(Object *thrown) UPCALL("throwInitializerError(" THROWABLE_TYPE ")V");

// The class of an array that only Array.newInstance makes.
typedef struct LateArray LateArray;
struct LateArray {
    _Alignas(OBJECT_ALIGNMENT) uint32_t mirror[FIRMWARE_MIRROR_SIZE / sizeof(uint32_t)];
    LateArray *next;
};

MessageText text_of_class(const Class *class) {
    MessageText message = {""};
    strncat(message.text, class->name, sizeof message.text - 1);
    class_name_swap_separators(message.text);
    return message;
}

static bool run_initializers(Class *class) {
    if (!class_is_interface(class) && !class_initialize(class->super)) {
        return false;
    }
    for (unsigned i = 0; i < class->interface_count; i++) {
        if (!class_initialize(class->interfaces[i])) {
            return false;
        }
    }
    if (class_details(class)->initializer) {
        class_details(class)->initializer();
    }
    return !exception_pending();
}

__attribute__((noinline)) static void throw_earlier_failure(const Class *class) {
    throw_new("java/lang/NoClassDefFoundError", "Could not initialize class %s", text_of_class(class).text);
}

_Static_assert(CLASS_INITIALIZING > 0 && CLASS_FAILED > 0 && CLASS_INITIALIZED > 0, "a state starts as zero");

bool class_initialize(Class *class) {
    uint8_t *state = class_details(class)->state;
    if (!state || *state == CLASS_INITIALIZED || *state == CLASS_INITIALIZING) {
        return true;
    }
    if (*state == CLASS_FAILED) {
        throw_earlier_failure(class);
        return false;
    }
    // Initialisers that call no method meet no other check.
    if ((uintptr_t)__builtin_frame_address(0) < current_thread->overflow_limit) {
        throw_stack_overflow();
        return false;
    }
    *state = CLASS_INITIALIZING;
    if (run_initializers(class)) {
        *state = CLASS_INITIALIZED;
        return true;
    }
    *state = CLASS_FAILED;
    throw_initializer_error(exception_take());
    return false;
}

static Object *mirror_or_null(const Class *class) {
    return class ? ref_decode(class->mirror) : NULL;
}

FIRMWARE_NATIVE(void, class_ensure_initialized, "initialize(" CLASS_TYPE ")V", (const Object *mirror)) {
    class_initialize(mirror_class(mirror));
}

FIRMWARE_NATIVE(Object *, class_name, "name(" CLASS_TYPE ")" STRING_TYPE, (const Object *mirror)) {
    char name[strlen(mirror_class(mirror)->name) + 1];
    class_name_swap_separators(memcpy(name, mirror_class(mirror)->name, sizeof name));
    return string_from_utf8(name);
}

FIRMWARE_NATIVE(Object *, class_simple_name, "simpleName(" CLASS_TYPE ")" STRING_TYPE, (const Object *mirror)) {
    return string_or_null(class_details(mirror_class(mirror))->simple_name);
}

FIRMWARE_NATIVE(Object *, class_canonical_name, "canonicalName(" CLASS_TYPE ")" STRING_TYPE, (const Object *mirror)) {
    return string_or_null(class_details(mirror_class(mirror))->canonical_name);
}

FIRMWARE_NATIVE(Object *, class_enum_values, "enumValues(" CLASS_TYPE ")[" OBJECT_TYPE, (const Object *mirror)) {
    Class *class = mirror_class(mirror);
    return class_details(class)->enum_values && class_initialize(class) ? class_details(class)->enum_values() : NULL;
}

FIRMWARE_NATIVE(int32_t, class_asserts, "asserts(" CLASS_TYPE ")Z", (const Object *mirror)) {
    return (int32_t)class_details(mirror_class(mirror))->asserts;
}

FIRMWARE_NATIVE(int32_t, class_access, "modifiers(" CLASS_TYPE ")I", (const Object *mirror)) {
    return (int32_t)class_modifiers(mirror_class(mirror));
}

FIRMWARE_NATIVE(int32_t, class_is_primitive, "isPrimitive(" CLASS_TYPE ")Z", (const Object *mirror)) {
    return mirror_class(mirror)->kind == CLASS_PRIMITIVE;
}

FIRMWARE_NATIVE(int32_t, class_is_hidden, "isHidden(" CLASS_TYPE ")Z", (const Object *mirror)) {
    return (mirror_class(mirror)->flags & CLASS_HIDDEN) != 0;
}

FIRMWARE_NATIVE(int32_t, class_compares, "comparesWithItself(" CLASS_TYPE ")Z", (const Object *mirror)) {
    return (mirror_class(mirror)->flags & CLASS_SELF_COMPARABLE) != 0;
}

FIRMWARE_NATIVE(Object *, class_super, "superclass(" CLASS_TYPE ")" CLASS_TYPE, (const Object *mirror)) {
    const Class *class = mirror_class(mirror);
    return class_is_interface(class) ? NULL : mirror_or_null(class->super);
}

FIRMWARE_NATIVE(Object *, class_component, "componentType(" CLASS_TYPE ")" CLASS_TYPE, (const Object *mirror)) {
    return mirror_or_null(mirror_class(mirror)->component);
}

FIRMWARE_NATIVE(int32_t, class_extends, "isSubtype(" CLASS_TYPE CLASS_TYPE ")Z",
                (const Object *mirror, const Object *target)) {
    return class_is_subtype(mirror_class(mirror), mirror_class(target));
}

// A copy of String[]'s class, followed by its name. The compiler has made the class of each primitive array.
static Class *make_array_class(Class *component, LateArray **list) {
    const Class *model = known_class(KNOWN_CLASS_STRING_ARRAY);
    size_t size = sizeof(Class) + model->vtable_length * sizeof(void *);
    LateArray *late = malloc(sizeof(LateArray) + size + strlen(component->name) + sizeof "[L;");
    if (!late) {
        throw_out_of_memory("C heap space");
        return NULL;
    }
    Class *class = memcpy(late + 1, model, size);
    char *name = (char *)class + size;
    bool is_nested = class_is_array(component);
    strcat(strcat(strcpy(name, is_nested ? "[" : "[L"), component->name), is_nested ? "" : ";"); // NOLINT: measured
    class->name = name;
    class->component = component;
    class->array_class = NULL;
    class->mirror = ref_encode(memcpy(late->mirror, ref_decode(model->mirror), FIRMWARE_MIRROR_SIZE));
    late->mirror[MIRROR_CLASS_OFFSET / sizeof(uint32_t)] = class_word_encode(class);
    late->next = *list;
    *list = late;
    return class;
}

static Class *array_class_of(Class *component) {
    static LateArray *list;
    Class *class = component->array_class;
    for (LateArray *late = list; late && !class; late = late->next) {
        class = ((Class *)(late + 1))->component == component ? (Class *)(late + 1) : NULL;
    }
    return class ? class : make_array_class(component, &list);
}

FIRMWARE_NATIVE(Object *, class_new_array, "newArray(" CLASS_TYPE "I)" OBJECT_TYPE,
                (const Object *component, int32_t length)) {
    Class *class = array_class_of(mirror_class(component));
    return class ? heap_new_array(class, length) : NULL;
}
