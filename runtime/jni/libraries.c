// The native methods of jdk.internal.loader.NativeLibraries, which does the searching and the bookkeeping. What it
// calls a built-in library is one that was linked into the executable.
#include "jni/libraries.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "classes/loader.h"
#include "jdk/internal/jvmc/embedded_files.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "jni/table.h"
#include "threads/monitor.h"
#include "vm/call.h"
#include "vm/strings.h"

#define LIBRARIES "jdk/internal/loader/NativeLibraries"
#define LIBRARY "L" LIBRARIES "$NativeLibraryImpl;"
#define STRING "Ljava/lang/String;"
#define LINK_ERROR "java/lang/UnsatisfiedLinkError"

#pragma weak _DYNAMIC

typedef jint LoadHook(JavaVM *vm, void *reserved);
typedef void UnloadHook(JavaVM *vm, void *reserved);

// Finds the symbol whose name is `prefix` and then `rest`.
static void *find_linked(const char *prefix, const char *rest) {
    size_t length = strlen(prefix);
    for (const LinkedSymbol *symbol = jvmc_linked_symbols; symbol->name; symbol++) {
        if (symbol->address && strncmp(symbol->name, prefix, length) == 0 && strcmp(symbol->name + length, rest) == 0) {
            return symbol->address;
        }
    }
    return NULL;
}

void *jni_libraries_find(const Loader *loader, const char *symbol) {
    Method *find = jni_library_method("java/lang/ClassLoader", "findNative", "(Ljava/lang/ClassLoader;" STRING ")J");
    Object *name = find ? string_from_utf8(symbol) : NULL;
    void *loaded = name ? native_pointer(java_call(find, (Value[]){ref_value(loader->object), ref_value(name)})) : NULL;
    return loaded || exception_pending() ? loaded : find_linked(symbol, "");
}

// Returns the version that the library needs, and leaves an exception pending if it cannot be used.
static jint run_load_hook(LoadHook *hook, Loader *loader, const char *name) {
    if (!hook) {
        return JNI_VERSION_1_1;
    }
    JniLocals *locals = &jni_thread()->locals;
    JniFrame frame;
    jni_locals_open(locals, &frame, loader);
    jint version = BLOCKING(hook(&jni_vm, NULL));
    jni_locals_close(locals, &frame);
    if (!exception_pending() && !jni_supports_version(version)) {
        throw_new(LINK_ERROR, "unsupported JNI version 0x%08X required by %s", (unsigned)version, name);
    }
    return version;
}

static Object *field_of(Object *object, const char *name) {
    return heap_load(field_slot(object, class_declared_field(object_class(object), name, NULL)->offset));
}

// It runs under the lock that guards all loading, as any other JNI_OnLoad does.
void jni_libraries_start_linked(Loader *loader) {
    static bool has_begun;
    LoadHook *hook = (LoadHook *)find_linked("JNI_OnLoad", "");
    Class *libraries = hook ? class_for_name(NULL, LIBRARIES) : NULL;
    if (!libraries || !class_initialize(libraries)) {
        return;
    }
    const Ref *lock = (Ref *)(libraries->statics + class_declared_field(libraries, "loadedLibraryNames", NULL)->offset);
    monitor_enter(heap_load(lock));
    if (!has_begun) {
        has_begun = true;
        run_load_hook(hook, loader, "the executable");
    }
    Object *failure = exception_take();
    HANDLE(failure);
    monitor_exit(heap_load(lock));
    exception_throw(failure);
}

// The hook of a shared library that the executable was linked against, unless that is the executable's own.
static LoadHook *find_needed_hook(const char *name) {
    char file[FILENAME_MAX];
    (void)snprintf(file, sizeof file, "lib%s.so", name);
    void *handle = _DYNAMIC ? BLOCKING(dlopen(file, RTLD_LAZY | RTLD_NOLOAD)) : NULL;
    void *hook = handle ? BLOCKING(dlsym(handle, "JNI_OnLoad")) : NULL;
    return hook != find_linked("JNI_OnLoad", "") ? (LoadHook *)hook : NULL;
}

static jint start_built_in(Loader *loader, const char *name) {
    LoadHook *hook = (LoadHook *)find_linked("JNI_OnLoad_", name);
    hook = hook ? hook : find_needed_hook(name);
    if (!hook) {
        jni_libraries_start_linked(loader);
    }
    return run_load_hook(hook, loader, name);
}

// The descriptor of an embedded file stays open: the dynamic linker would take a reused number for the same library.
void *jni_libraries_open(const char *path) {
    char descriptor_path[sizeof "/proc/self/fd/-2147483648"];
    bool is_embedded = embedded_files_cover(path);
    if (!_DYNAMIC) {
        throw_new(LINK_ERROR, "%s: a static executable cannot load a library; give it to jvmc, or drop --static", path);
        return NULL;
    }
    if (is_embedded) {
        int descriptor = BLOCKING(embedded_files_open(path, O_RDONLY | O_CLOEXEC));
        (void)snprintf(descriptor_path, sizeof descriptor_path, "/proc/self/fd/%d", descriptor);
    }
    // libawt would make its other half global, for libfontmanager, but cannot open an embedded file.
    int scope = strcmp(path, EMBEDDED_JAVA_HOME "/lib/libawt_headless.so") == 0 ? RTLD_GLOBAL : RTLD_LOCAL;
    void *handle = BLOCKING(dlopen(is_embedded ? descriptor_path : path, RTLD_LAZY | scope));
    if (!handle) {
        throw_new(LINK_ERROR, "%s: %s", path, dlerror());
    }
    return handle;
}

NATIVE(libraries_load, LIBRARIES, "load", "(" LIBRARY STRING "ZZZ)Z") {
    enum { RECORD, NAME, IS_BUILT_IN, IS_JNI };
    OWNED_TEXT name = platform_text_encode(arguments[NAME].ref);
    if (!name) {
        return void_value();
    }
    Loader *loader = mirror_class(field_of(arguments[RECORD].ref, "fromClass"))->loader;
    void *handle = arguments[IS_BUILT_IN].i ? (void *)jvmc_linked_symbols : jni_libraries_open(name);
    jint version = 0;
    if (arguments[IS_BUILT_IN].i) {
        version = start_built_in(loader, name);
    } else if (handle && arguments[IS_JNI].i) {
        version = run_load_hook((LoadHook *)BLOCKING(dlsym(handle, "JNI_OnLoad")), loader, name);
        if (exception_pending()) {
            BLOCKING(dlclose(handle));
        }
    }
    native_set_int(arguments[RECORD].ref, "jniVersion", version);
    native_set_long(arguments[RECORD].ref, "handle", pointer_value(handle).j);
    return int_value(!exception_pending());
}

NATIVE(libraries_unload, LIBRARIES, "unload", "(" STRING "ZZJ)V") {
    enum { NAME, IS_BUILT_IN, IS_JNI, HANDLE };
    OWNED_TEXT name = string_to_utf8(arguments[NAME].ref);
    void *handle = native_pointer(arguments[HANDLE]);
    bool is_built_in = arguments[IS_BUILT_IN].i;
    void *hook = is_built_in ? find_linked("JNI_OnUnload_", name) : BLOCKING(dlsym(handle, "JNI_OnUnload"));
    if (hook && arguments[IS_JNI].i) {
        JniLocals *locals = &jni_thread()->locals;
        JniFrame frame;
        jni_locals_open(locals, &frame, NULL);
        safe_region_enter();
        ((UnloadHook *)hook)(&jni_vm, NULL);
        safe_region_leave();
        jni_locals_close(locals, &frame);
    }
    if (!is_built_in) {
        BLOCKING(dlclose(handle));
    }
    return void_value();
}

// Takes a file's name, "libNAME.so", and returns NAME or null.
NATIVE(libraries_find_built_in, LIBRARIES, "findBuiltinLib", "(" STRING ")" STRING) {
    OWNED_TEXT file = string_to_utf8(arguments[0].ref);
    char *suffix = strrchr(file, '.');
    if (strncmp(file, "lib", strlen("lib")) != 0 || !suffix || strcmp(suffix, ".so") != 0) {
        return ref_value(NULL);
    }
    *suffix = '\0';
    const char *name = file + strlen("lib");
    bool is_linked = find_linked("JNI_OnLoad_", name) != NULL;
    for (const char *const *input = jvmc_linked_libraries; *input; input++) {
        is_linked |= strcmp(*input, name) == 0;
    }
    return ref_value(is_linked ? string_from_utf8(name) : NULL);
}

NATIVE(library_find_entry, "jdk/internal/loader/NativeLibrary", "findEntry0", "(J" STRING ")J") {
    void *handle = native_pointer(arguments[0]);
    OWNED_TEXT symbol = string_to_utf8(arguments[1].ref);
    return pointer_value(handle == jvmc_linked_symbols ? find_linked(symbol, "") : BLOCKING(dlsym(handle, symbol)));
}

NATIVE(libraries_find_entry, LIBRARIES, "findEntry0", "(" LIBRARY STRING ")J") {
    Object *record = arguments[0].ref;
    uint32_t offset = class_declared_field(object_class(record), "handle", "J")->offset;
    return library_find_entry((Value[]){long_value(FIELD(int64_t, record, offset)), arguments[1]});
}

// From JDK 21 on, these libraries are all for JNI.
NATIVE(libraries_load_jni, LIBRARIES, "load", "(" LIBRARY STRING "ZZ)Z") {
    arguments[3].i = true;
    return libraries_load(arguments);
}

NATIVE(libraries_unload_jni, LIBRARIES, "unload", "(" STRING "ZJ)V") {
    return libraries_unload((Value[]){arguments[0], arguments[1], int_value(true), arguments[2]});
}
