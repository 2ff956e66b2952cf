// Finds native methods among those that NATIVE has registered.
#include "vm/native.h"

#include <string.h>

#include "archive/archive.h"
#include "base/name_hash.h"
#include "classes/environment.h"
#include "contract/image.h"

#pragma weak jni_call

// The linker defines the bounds of the section, unless the image is closed.
extern const Native first_native[] __asm__("__start_jvmc_natives") __attribute__((weak));
extern const Native natives_end[] __asm__("__stop_jvmc_natives") __attribute__((weak));

// Probed linearly. It is made on first use, under the metadata lock, and hashes only the method's own short name.
static const Native **table;
static uint32_t table_mask;

static void build_table(void) {
    table_mask = 1;
    while (table_mask < 2 * (size_t)(natives_end - first_native)) {
        table_mask = 2 * table_mask + 1;
    }
    table = ARENA_NEW(&jvmc_boot_loader.arena, const Native *, table_mask + 1);
    for (const Native *native = first_native; native < natives_end; native++) {
        uint32_t index = name_hash(native->name) & table_mask;
        while (table[index]) {
            index = (index + 1) & table_mask;
        }
        table[index] = native;
    }
}

static bool is_for_class(const Native *native, const Class *class) {
    return strcmp(native->class_name, ANY_JDK_CLASS) == 0 ? class->module != NULL
                                                          : strcmp(native->class_name, class->name) == 0;
}

// Whether the executable carries the JDK's own library for the class.
static bool has_graphics_library(const Class *class) {
    ArchiveFile file;
    return jni_call && class->module && strcmp(class->module, "java.desktop") == 0 &&
           archive_find(jvmc_archive.java_home, "lib/libawt.so", &file);
}

NativeFunction *native_find(const Method *method) {
    if (has_graphics_library(method->owner)) {
        return jni_call;
    }
    for (const ImageNative *native = jvmc_image.natives; native < jvmc_image.natives + jvmc_image.native_count;
         native++) {
        if (native->method == method && native->function) {
            return native->function;
        }
    }
    environment_lock();
    if (!table) {
        build_table();
    }
    environment_unlock();
    for (uint32_t index = name_hash(method->name) & table_mask; table[index]; index = (index + 1) & table_mask) {
        const Native *native = table[index];
        if (strcmp(native->name, method->name) == 0 && is_for_class(native, method->owner) &&
            strcmp(native->descriptor, method->descriptor) == 0) {
            return native->function;
        }
    }
    return method->owner->module ? NULL : jni_call;
}
