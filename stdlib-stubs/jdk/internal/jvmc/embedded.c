// The native methods of jdk.internal.jvmc.Embedded.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "archive/archive.h"
#include "classes/environment.h"
#include "classes/loader.h"
#include "contract/image.h"
#include "heap/worklist.h"
#include "jdk/internal/jvmc/embedded_files.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "loading/runtime_classes.h"
#include "vm/closed_image.h"
#include "vm/strings.h"

#define EMBEDDED "jdk/internal/jvmc/Embedded"

static char *with_slashes(Object *name) {
    char *text = string_to_utf8(name);
    for (char *dot = strchr(text, '.'); dot != NULL; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    return text;
}

static const Volume *module_named(Object *name) {
    OWNED_TEXT text = string_to_utf8(name);
    return archive_module(text);
}

// The arguments are a module's name, or null for any, and a resource's.
static bool find_resource(const Value *arguments, ArchiveFile *file) {
    OWNED_TEXT name = string_to_utf8(arguments[1].ref);
    if (arguments[0].ref != NULL) {
        const Volume *module = module_named(arguments[0].ref);
        return module != NULL && archive_find(module, name, file);
    }
    for (uint32_t i = 0; i < jvmc_archive.path_module_count; i++) {
        // A folder is a resource too.
        const Volume *module = &jvmc_archive.class_path[jvmc_archive.class_path_count + i];
        uint32_t index = archive_lower_bound(module, name);
        if (index < archive_file_count(module) &&
            strncmp(archive_file_at(module, index).name, name, strlen(name)) == 0) {
            *file = archive_file_at(module, index);
            return true;
        }
    }
    for (uint32_t i = 0; i < jvmc_archive.module_count; i++) {
        if (archive_find(&jvmc_archive.modules[i], name, file)) {
            return true;
        }
    }
    return false;
}

NATIVE(embedded_is_closed, EMBEDDED, "isClosed", "()Z") {
    return int_value(jvmc_image.closed != 0);
}

NATIVE(embedded_lacks, EMBEDDED, "lacks", "(Ljava/lang/String;Ljava/lang/String;)V") {
    closed_image_lacks(string_to_utf8(arguments[0].ref), string_to_utf8(arguments[1].ref));
}

NATIVE(embedded_load_class, EMBEDDED, "loadClass", "(Ljava/lang/ClassLoader;Ljava/lang/String;)Ljava/lang/Class;") {
    OWNED_TEXT name = with_slashes(arguments[1].ref);
    Loader *loader = arguments[0].ref == jvmc_platform_loader.object ? &jvmc_platform_loader : &jvmc_application_loader;
    Failure failure;
    const Class *class = class_load(loader, name, &failure);
    if (class != NULL) {
        return ref_value(class_mirror(class));
    }
    if (!failure_is_absence(&failure, name)) {
        throw_failure(&failure);
    }
    return ref_value(NULL);
}

NATIVE(embedded_module_name, EMBEDDED, "moduleName", "(Ljava/lang/Class;)Ljava/lang/String;") {
    const Class *class = mirror_class(arguments[0].ref);
    const char *module = class->module == NULL && class->host != NULL ? class->host->module : NULL;
    module = module != NULL ? module : class_module(class).name;
    return ref_value(module != NULL ? string_from_utf8(module) : NULL);
}

NATIVE(embedded_has_package, EMBEDDED, "hasPackage", "(Ljava/lang/String;Ljava/lang/String;)Z") {
    OWNED_TEXT name = with_slashes(arguments[1].ref);
    const Volume *module = archive_package_module(name, strlen(name));
    return int_value(module != NULL && module == module_named(arguments[0].ref));
}

NATIVE(embedded_has_resource, EMBEDDED, "hasResource", "(Ljava/lang/String;Ljava/lang/String;)Z") {
    ArchiveFile file;
    return int_value(find_resource(arguments, &file));
}

static Object *read_file(const ArchiveFile *file) {
    Object *bytes = heap_new_array(known_class(KNOWN_CLASS_BYTE_ARRAY), (int32_t)file->size);
    if (bytes != NULL) {
        archive_read(file, array_elements(bytes));
    }
    return bytes;
}

NATIVE(embedded_read_resource, EMBEDDED, "readResource", "(Ljava/lang/String;Ljava/lang/String;)[B") {
    ArchiveFile file;
    return ref_value(find_resource(arguments, &file) ? read_file(&file) : NULL);
}

static Object *resource_name(size_t index, void *module) {
    return string_from_utf8(archive_file_at(module, (uint32_t)index).name);
}

NATIVE(embedded_list_resources, EMBEDDED, "listResources", "(Ljava/lang/String;)[Ljava/lang/String;") {
    const Volume *module = module_named(arguments[0].ref);
    return ref_value(
        native_make_strings(module != NULL ? archive_file_count(module) : 0, resource_name, (void *)module));
}

static Object *class_path_entry(size_t index, __attribute__((unused)) void *context) {
    char path[PATH_MAX];
    const char *jar = embedded_files_jar_name(&jvmc_archive.class_path[index]);
    (void)snprintf(path, sizeof path, EMBEDDED_CLASS_PATH "%u/%s", (unsigned)index, jar != NULL ? jar : "");
    return platform_text_decode(path);
}

NATIVE(embedded_class_path, EMBEDDED, "classPath", "()[Ljava/lang/String;") {
    return ref_value(
        native_make_strings(jvmc_archive.class_path_count + jvmc_archive.path_module_count, class_path_entry, NULL));
}

NATIVE(embedded_class_path_index, EMBEDDED, "classPathIndex", "(Ljava/lang/String;)I") {
    OWNED_TEXT name = with_slashes(arguments[0].ref);
    ArchiveFile file;
    bool is_found = archive_find_class(ARCHIVE_APPLICATION, name, &file) &&
                    (file.volume->kind == VOLUME_FOLDER || file.volume->kind == VOLUME_JAR);
    return int_value(is_found ? (int32_t)(file.volume - jvmc_archive.class_path) : -1);
}

static void list_class_path_classes(Worklist *names, Class *const *classes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const Class *class = classes[i];
        if (class != NULL && class->loader == &jvmc_application_loader && class->kind == CLASS_INSTANCE &&
            class->module == NULL) {
            worklist_push(names, (void *)class->name);
        }
    }
}

static Object *listed_name(size_t index, void *names) {
    return string_from_utf8(((Worklist *)names)->items[index]);
}

NATIVE(embedded_loaded_classes, EMBEDDED, "loadedApplicationClasses", "()[Ljava/lang/String;") {
    Worklist names = {0};
    list_class_path_classes(&names, jvmc_image.classes, jvmc_image.class_count);
    environment_lock();
    const ClassTable *table = &jvmc_application_loader.classes;
    list_class_path_classes(&names, table->entries, table->entries != NULL ? table->mask + 1 : 0);
    environment_unlock();
    Object *strings = native_make_strings(names.count, listed_name, &names);
    free(names.items);
    return ref_value(strings);
}

NATIVE(embedded_is_jar, EMBEDDED, "isJar", "(I)Z") {
    return int_value(jvmc_archive.class_path[arguments[0].i].kind == VOLUME_JAR);
}

// The arguments of these three are the index of a class-path entry, and a name that has its terminator.
static bool find_in_entry(const Value *arguments, ArchiveFile *file) {
    return archive_find(&jvmc_archive.class_path[arguments[0].i], array_elements(arguments[1].ref), file);
}

NATIVE(entry_has, EMBEDDED "Entry", "has", "(I[B)Z") {
    ArchiveFile file;
    return int_value(find_in_entry(arguments, &file));
}

NATIVE(entry_read, EMBEDDED "Entry", "read", "(I[B)[B") {
    ArchiveFile file;
    return ref_value(find_in_entry(arguments, &file) ? read_file(&file) : NULL);
}

static Object *name_after(size_t distance, void *context) {
    const ArchiveFile *first = context;
    return string_from_utf8(archive_file_at(first->volume, first->index + (uint32_t)distance).name);
}

NATIVE(entry_list, EMBEDDED "Entry", "list", "(I[B)[Ljava/lang/String;") {
    const Volume *volume = &jvmc_archive.class_path[arguments[0].i];
    const char *prefix = array_elements(arguments[1].ref);
    ArchiveFile first = {.volume = volume, .index = archive_lower_bound(volume, prefix)};
    uint32_t end = first.index;
    while (end < archive_file_count(volume) &&
           strncmp(archive_file_at(volume, end).name, prefix, strlen(prefix)) == 0) {
        end++;
    }
    return ref_value(native_make_strings(end - first.index, name_after, &first));
}
