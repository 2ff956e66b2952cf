// The native methods of java.lang.ClassLoader.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "classes/environment.h"
#include "contract/image.h"
#include "java/lang/reflect/members.h"
#include "loading/image_classes.h"
#include "loading/metaspace.h"
#include "loading/unloading.h"

#define LOADER "java/lang/ClassLoader"
#define MIRROR "Ljava/lang/Class;"
#define STRING "Ljava/lang/String;"
#define DOMAIN "Ljava/security/ProtectionDomain;"

// The flags of Lookup.defineClass, from java.lang.invoke.MethodHandleNatives.Constants.
enum { DEFINE_NESTMATE = 1, DEFINE_HIDDEN = 2, DEFINE_STRONG = 4 };

// Takes a name with dots or with slashes. NULL stays NULL.
static char *internal_name(Object *name) {
    char *text = name ? string_to_utf8(name) : NULL;
    for (char *dot = text; dot && (dot = strchr(dot, '.'));) {
        *dot = '/';
    }
    return text;
}

static Class *adopt_or_define(Loader *loader, const char *name, ClassSource source, Failure *failure) {
    Class *compiled = name && !source.suffix ? image_class_awaiting_load(loader, name) : NULL;
    if (compiled) {
        return image_class_adopt(compiled, &source, failure) ? compiled : NULL;
    }
    environment_lock();
    source.bytes = arena_copy(group_arena(loader, source.group), source.bytes, source.size);
    environment_unlock();
    source.exclusive = true;
    source.flags |= (loader == &jvmc_boot_loader ? CLASS_TRUSTED : 0) | (loader->has_modules ? CLASS_MODULAR : 0);
    return class_define(loader, name, &source, failure);
}

// `source` may point into the heap. `domain` is an argument of the native method, and so stays current.
static Class *define(Loader *loader, Object *name_object, ClassSource source, const Value *domain) {
    OWNED_TEXT name = internal_name(name_object);
    Failure failure;
    Class *class = adopt_or_define(loader, name, source, &failure);
    if (class) {
        native_set_ref(class_mirror(class), "domain", domain->ref);
    } else {
        throw_failure(&failure);
    }
    return class;
}

static bool make_room(int32_t size) {
    bool has_room = metaspace_make_room((size_t)size);
    if (!has_room) {
        throw_out_of_memory("Metaspace");
    }
    return has_room;
}

// The arguments are an array, an offset and a length. Can collect.
static bool take_bytes(const Value *arguments, ClassSource *source) {
    Object *array = arguments[0].ref;
    int32_t offset = arguments[1].i;
    int32_t length = arguments[2].i;
    if (!array) {
        throw_null_pointer();
        return false;
    }
    if (offset < 0 || length < 0 || length > array_length(array) - offset) {
        throw_new("java/lang/ArrayIndexOutOfBoundsException",
                  "Array region %d..%" PRId64 " out of bounds for length %d", (int)offset, (int64_t)offset + length,
                  (int)array_length(array));
        return false;
    }
    if (!make_room(length)) {
        return false;
    }
    source->bytes = (const uint8_t *)array_elements(arguments[0].ref) + offset;
    source->size = (size_t)length;
    return true;
}

NATIVE(loader_define_from_array, LOADER, "defineClass1", "(L" LOADER ";" STRING "[BII" DOMAIN STRING ")" MIRROR) {
    ClassSource source = {0};
    if (!take_bytes(arguments + 2, &source)) {
        return void_value();
    }
    return mirror_value(define(loader_of(arguments[0].ref), arguments[1].ref, source, &arguments[5]));
}

NATIVE(loader_define_from_buffer, LOADER, "defineClass2",
       "(L" LOADER ";" STRING "Ljava/nio/ByteBuffer;II" DOMAIN STRING ")" MIRROR) {
    if (!make_room(arguments[4].i)) {
        return void_value();
    }
    Object *buffer = arguments[2].ref;
    Value address = long_value(FIELD(int64_t, buffer, known_offset(KNOWN_FIELD_CLASS_BUFFER_ADDRESS)));
    ClassSource source = {.bytes = (const uint8_t *)native_pointer(address) + arguments[3].i,
                          .size = (size_t)arguments[4].i};
    return mirror_value(define(loader_of(arguments[0].ref), arguments[1].ref, source, &arguments[5]));
}

NATIVE(loader_define_for_lookup, LOADER, "defineClass0",
       "(L" LOADER ";" MIRROR STRING "[BII" DOMAIN "ZILjava/lang/Object;)" MIRROR) {
    // These numbers start above those that call sites give their classes.
    static _Atomic uint32_t last_number = UINT16_MAX;
    Class *lookup = mirror_class(arguments[1].ref);
    int32_t flags = arguments[8].i;
    char suffix[sizeof "0x0123456789abcdef"];
    ClassSource source = {.module = lookup->module, .host = flags & DEFINE_NESTMATE ? lookup : NULL};
    if (flags & DEFINE_HIDDEN) {
        (void)snprintf(suffix, sizeof suffix, "0x%016" PRIx32, ++last_number);
        source.suffix = suffix;
        source.flags = CLASS_HIDDEN;
    }
    if (!take_bytes(arguments + 3, &source)) {
        return void_value();
    }
    if ((flags & (DEFINE_HIDDEN | DEFINE_STRONG)) == DEFINE_HIDDEN) {
        environment_lock();
        source.group = unloading_add_hidden(lookup->loader);
        environment_unlock();
    }
    Class *class = define(lookup->loader, arguments[2].ref, source, &arguments[6]);
    if (class) {
        native_set_ref(class_mirror(class), "classData", arguments[9].ref);
    }
    bool is_ready = class && (arguments[7].i ? class_initialize(class) : class_verify_or_throw(class));
    if (source.group) {
        source.group->is_pinned = false;
    }
    return mirror_value(is_ready ? class : NULL);
}

NATIVE(loader_find_bootstrap_class, LOADER, "findBootstrapClass", "(" STRING ")" MIRROR) {
    OWNED_TEXT name = internal_name(arguments[0].ref);
    Failure failure;
    const Class *class = name ? class_load(&jvmc_boot_loader, name, &failure) : NULL;
    if (name && !class && !failure_is_absence(&failure, name)) {
        throw_failure(&failure);
    }
    return mirror_value(class);
}

NATIVE(loader_find_loaded_class, LOADER, "findLoadedClass0", "(" STRING ")" MIRROR) {
    OWNED_TEXT name = internal_name(arguments[1].ref);
    Loader *loader = loader_of(arguments[0].ref);
    return mirror_value(name && !image_class_awaiting_load(loader, name) ? loader_find(loader, name) : NULL);
}

NATIVE(loader_note_modules, "jdk/internal/jvmc/LazyModules", "noteModules", "(L" LOADER ";)V") {
    loader_of(arguments[0].ref)->has_modules = true;
    return void_value();
}
