// Finds classes in a running program: in the image, in the archive, or by asking a loader written in Java.
#include <stdlib.h>
#include <string.h>

#include "archive/archive.h"
#include "base/fatal.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "contract/image.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/metaspace.h"
#include "loading/runtime_classes.h"
#include "loading/sealing.h"
#include "loading/unloading.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/handle.h"
#include "vm/strings.h"

static const char no_class[] = "java/lang/NoClassDefFoundError";

static NamedModule path_module_of(const char *class_name) {
    const ArchivePathModule *module = archive_path_module(class_name);
    return module ? (NamedModule){module->name, module->version} : (NamedModule){0};
}

Loader jvmc_boot_loader = {.arena.source = &metaspace_source};
Loader jvmc_platform_loader = {.arena.source = &metaspace_source, .parent = &jvmc_boot_loader, .label = "'platform'"};
Loader jvmc_application_loader = {
    .arena.source = &metaspace_source, .parent = &jvmc_platform_loader, .label = "'app'", .module_of = path_module_of};

static Loader *const built_in[] = {
    [ARCHIVE_BOOT] = &jvmc_boot_loader,
    [ARCHIVE_PLATFORM] = &jvmc_platform_loader,
    [ARCHIVE_APPLICATION] = &jvmc_application_loader,
};

void classes_initialize(void) {
    roots_add_global(&jvmc_platform_loader.object);
    roots_add_global(&jvmc_application_loader.object);
    jvmc_application_loader.has_modules = jvmc_archive.path_module_count > 0;
}

Loader *environment_boot_loader(void) {
    return &jvmc_boot_loader;
}

unsigned environment_class_file_version(void) {
    return jvmc_image.class_file_version;
}

static const char *label_of(Object *loader_object, Arena *arena) {
    Object *name = heap_load(field_slot(loader_object, known_offset(KNOWN_FIELD_CLASS_LOADER_NAME_AND_ID)));
    if (!name) {
        return arena_format(arena, "%s", text_of_class(object_class(loader_object)).text);
    }
    char *text = string_to_utf8(name);
    const char *label = arena_format(arena, "%s", text);
    free(text);
    return label;
}

static Loader *make_custom_loader(Object *loader_object) {
    Arena arena = {.source = &metaspace_source};
    Loader *loader = ARENA_NEW(&arena, Loader, 1);
    *loader = (Loader){.arena = arena, .parent = &jvmc_boot_loader, .object = loader_object, .custom = true};
    loader->label = label_of(loader_object, &loader->arena);
    unloading_add_loader(loader);
    return loader;
}

Loader *loader_of(Object *loader_object) {
    for (size_t i = 0; i < sizeof built_in / sizeof *built_in; i++) {
        if (built_in[i]->object == loader_object) {
            return built_in[i];
        }
    }
    environment_lock();
    int64_t *address = &FIELD(int64_t, loader_object, known_offset(KNOWN_FIELD_CLASS_LOADER_METADATA));
    if (!*address) {
        *address = (int64_t)(uintptr_t)make_custom_loader(loader_object);
    }
    Loader *loader = (Loader *)(uintptr_t)*address;
    environment_unlock();
    return loader;
}

static const ArchivePackage *package_of(const char *class_name) {
    const char *slash = strrchr(class_name, '/');
    return slash ? archive_package(class_name, (size_t)(slash - class_name)) : NULL;
}

static const Volume *module_of(const char *class_name) {
    const ArchivePackage *package = package_of(class_name);
    return package ? package->module : NULL;
}

static const uint8_t *bytes_of(Loader *loader, const ArchiveFile *file, size_t *size) {
    *size = file->size;
    if (archive_stored_bytes(file)) {
        return archive_stored_bytes(file);
    }
    environment_lock();
    uint8_t *bytes = arena_allocate(&loader->arena, file->size);
    environment_unlock();
    archive_read(file, bytes);
    return bytes;
}

// Finds a class that a built-in loader itself defines, and returns its volume or NULL.
static const Volume *read_source(Loader *loader, const char *name, ClassSource *source) {
    const Volume *module = module_of(name);
    ArchiveFile file;
    if (!archive_find_class(module ? module->loader : ARCHIVE_APPLICATION, name, &file)) {
        return NULL;
    }
    const Volume *volume = file.volume;
    bool is_of_jdk = module && archive_is_of_jdk(module);
    *source = (ClassSource){.module = is_of_jdk ? module->name : NULL, .flags = is_of_jdk ? CLASS_TRUSTED : 0};
    source->flags |= module && !(is_of_jdk && package_of(name)->is_exported) ? CLASS_MODULAR : 0;
    source->bytes = bytes_of(loader, &file, &source->size);
    for (unsigned kind = 0; is_of_jdk && kind < OVERLAY_KIND_COUNT; kind++) {
        const char *suffix = overlay_suffix(kind, jvmc_image.class_file_version);
        if (suffix && archive_find_overlay(name, suffix, &file)) {
            source->overlays[kind] = bytes_of(loader, &file, &source->overlay_sizes[kind]);
        }
    }
    return volume;
}

static Class *load_built_in(Loader *loader, const char *name, Failure *failure) {
    const Volume *module = module_of(name);
    Loader *owner = built_in[module ? module->loader : ARCHIVE_APPLICATION];
    // The platform loader sees the classes of every module, even those of the application loader.
    if (owner != loader && module && loader != &jvmc_boot_loader) {
        return class_load(owner, name, failure);
    }
    ClassSource source;
    const Volume *volume = owner == loader ? read_source(loader, name, &source) : NULL;
    if (owner == loader && module && module->kind == VOLUME_ABSENT_MODULE) {
        failure_set(failure, no_class, "%s (its module was left out; build with --add-modules=%s)", name, module->name);
    } else if (volume) {
        return module || sealing_check(volume, name, failure) ? class_define(loader, name, &source, failure) : NULL;
    } else {
        failure_set(failure, no_class, "%s", name);
    }
    return NULL;
}

static Object *binary_name(const char *name) {
    Arena scratch = {0};
    char *text = arena_format(&scratch, "%s", name);
    class_name_swap_separators(text);
    Object *string = string_from_utf8(text);
    arena_free(&scratch);
    return string;
}

Class *loader_ask(Loader *loader, const char *name) {
    // A loader that only delegates has metadata too.
    metaspace_make_room(0);
    Object *string = binary_name(name);
    if (!string) {
        return NULL;
    }
    Value arguments[] = {{.ref = loader->object}, {.ref = string}};
    Object *mirror = java_call_virtual(known_method(KNOWN_METHOD_CLASS_LOADER_LOAD_CLASS), arguments).ref;
    if (exception_pending()) {
        return NULL;
    }
    if (!mirror || mirror_class(mirror)->kind != CLASS_INSTANCE || strcmp(mirror_class(mirror)->name, name) != 0) {
        throw_new("java/lang/ClassNotFoundException", "%s", name);
        return NULL;
    }
    Failure failure;
    Class *class = loader_record(loader, mirror_class(mirror), &failure);
    if (!class) {
        throw_failure(&failure);
    }
    return class;
}

Class *environment_load(Loader *loader, const char *name, Failure *failure) {
    if (!loader->custom) {
        return load_built_in(loader, name, failure);
    }
    Class *class = loader_ask(loader, name);
    failure->error = NULL;
    if (!class && class_is_subtype(object_class(current_thread->exception), known_class(KNOWN_CLASS_CLASS_NOT_FOUND))) {
        exception_take();
        failure_set(failure, no_class, "%s", name);
    }
    return class;
}

static ClassFile *decode_image_class(Class *class) {
    ClassSource source = {0};
    ArchiveFile generated;
    if (!(class->flags & CLASS_HIDDEN)) {
        read_source(class->loader, class->name, &source);
    } else if (archive_find_class_in(jvmc_archive.generated, class->name, &generated)) {
        source.bytes = bytes_of(class->loader, &generated, &source.size);
    }
    Failure failure;
    ClassFile *file = class_source_parse(class_arena(class), &source, &failure);
    if (!file) {
        panic("the archive lacks a usable class file for %s: %s", class->name, failure.message);
    }
    return file;
}

ClassFile *class_file_of(Class *class) {
    if (!class->file && class->kind == CLASS_INSTANCE) {
        environment_lock();
        if (!class->file) {
            class_attach_file(class, decode_image_class(class));
        }
        environment_unlock();
    }
    return class->file;
}

Class *class_for_name(Object *loader_object, const char *name) {
    HANDLE(loader_object);
    Failure failure;
    Class *class = class_load(loader_of(loader_object), name, &failure);
    if (!class) {
        throw_failure(&failure);
    }
    return class;
}

Class *class_array_or_throw(Class *component) {
    Failure failure;
    Object *mirror = class_mirror(component);
    HANDLE(mirror);
    Class *class = class_array_of(component, &failure);
    if (!class) {
        throw_failure(&failure);
    }
    return class;
}
