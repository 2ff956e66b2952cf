// Finds classes as the JDK's three built-in loaders do, and notes each for the image.
#include "classpath/loading.h"

#include "base/fatal.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "classes/resolve.h"
#include "classpath/input_limits.h"
#include "classpath/module_path.h"
#include "classpath/sealing.h"
#include "options/options.h"

static const char unexported[] = "java/lang/IllegalAccessError";

static const char contested[] = "java/lang/SecurityException";

static Loading loading;
static _Thread_local bool may_load;

static NamedModule path_module_of(const char *class_name) {
    const PathModule *module = class_path_module_of(loading.class_path, class_name);
    return module ? (NamedModule){module->name, module->version} : (NamedModule){0};
}

Loading *loading_start(Jdk *jdk, ClassPath *class_path) {
    may_load = true;
    loading.jdk = jdk;
    loading.class_path = class_path;
    loading.loaders[ARCHIVE_PLATFORM] = (Loader){.parent = &loading.loaders[ARCHIVE_BOOT], .label = "'platform'"};
    loading.loaders[ARCHIVE_APPLICATION] = (Loader){.parent = &loading.loaders[ARCHIVE_PLATFORM], .label = "'app'"};
    loading.loaders[ARCHIVE_APPLICATION].module_of = path_module_of;
    loading.classes = g_ptr_array_new();
    loading.generated = container_new(VOLUME_GENERATED, "generated");
    return &loading;
}

Loading *loading_current(void) {
    return &loading;
}

void environment_lock(void) {
    if (!may_load) {
        panic("a worker thread tried to load or resolve");
    }
}

void environment_unlock(void) {}

Loader *environment_boot_loader(void) {
    return &loading.loaders[ARCHIVE_BOOT];
}

unsigned environment_class_file_version(void) {
    return loading.jdk->class_file_version;
}

Class *environment_find_prebuilt(G_GNUC_UNUSED const Loader *loader, G_GNUC_UNUSED const char *name,
                                 G_GNUC_UNUSED bool primitive) {
    return NULL;
}

ClassFile *class_file_of(Class *class) {
    return class->file;
}

static Class *not_found(const char *name, Failure *failure) {
    failure_set(failure, "java/lang/NoClassDefFoundError", "%s", name);
    return NULL;
}

static Class *load_from_module(const Module *module, const char *name, Failure *failure) {
    const Container *stubs = loading.jdk->stubs;
    const Container *container = container_find_class(module->files, name) ? module->files : stubs;
    Member *member = container_find_class(container, name);
    if (!member) {
        return not_found(name, failure);
    }
    ClassSource source = {.module = module->files->name, .flags = CLASS_TRUSTED};
    g_autofree char *package = g_path_get_dirname(name);
    source.flags |= g_hash_table_contains(module->info.exported, package) ? 0 : CLASS_MODULAR;
    source.bytes = g_bytes_get_data(container_read(container, member), &source.size);
    for (unsigned kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
        const char *suffix = overlay_suffix(kind, loading.jdk->class_file_version);
        g_autofree char *overlay_name = g_strconcat(name, suffix, NULL);
        Member *overlay = suffix ? container_find_class(stubs, overlay_name) : NULL;
        if (overlay) {
            source.overlays[kind] = g_bytes_get_data(container_read(stubs, overlay), &source.overlay_sizes[kind]);
        }
    }
    return class_define(&loading.loaders[module->loader], name, &source, failure);
}

static Class *load_from_class_path(Loader *loader, const char *name, Failure *failure) {
    const Container *container = NULL;
    Member *member = class_path_find(loading.class_path, name, &container);
    if (!member) {
        return not_found(name, failure);
    }
    if (g_str_has_prefix(name, "java/")) {
        g_autofree char *package = g_strdelimit(g_path_get_dirname(name), "/", '.');
        failure_set(failure, "java/lang/SecurityException", "Prohibited package name: %s", package);
        return NULL;
    }
    if (!sealing_admits(loading.class_path, container, name, loading.is_starting)) {
        failure_set(failure, contested, "sealing violation: the package of %s is sealed, and split between entries",
                    text_of_name(name).text);
        return NULL;
    }
    ClassSource source = {.flags = container->module ? CLASS_MODULAR : 0};
    source.bytes = g_bytes_get_data(container_read(container, member), &source.size);
    // Defining a class loads its supertypes, by recursion.
    static unsigned nesting;
    Class *class = ++nesting <= LIMIT_HIERARCHY_DEPTH ? class_define(loader, name, &source, failure) : NULL;
    if (nesting-- > LIMIT_HIERARCHY_DEPTH || (class && class->depth > LIMIT_HIERARCHY_DEPTH)) {
        fatal("%s: is in a hierarchy deeper than the limit of %d", container_describe(container, member),
              LIMIT_HIERARCHY_DEPTH);
    }
    return class;
}

Class *environment_load(Loader *loader, const char *name, Failure *failure) {
    const Module *module = jdk_module_of_class(loading.jdk, name);
    if (!module) {
        bool has_class_path = loader == &loading.loaders[ARCHIVE_APPLICATION];
        return has_class_path ? load_from_class_path(loader, name, failure) : not_found(name, failure);
    }
    Loader *owner = &loading.loaders[module->loader];
    if (owner == loader) {
        return load_from_module(module, name, failure);
    }
    // The platform and application loaders see every module, and the boot loader only its own.
    return loader->parent ? class_load(owner, name, failure) : not_found(name, failure);
}

static bool may_access(const PathModule *user, const Class *class) {
    const char *owner = class_module(class).name;
    g_autofree char *package = g_path_get_dirname(class->name);
    if (user) {
        return g_hash_table_contains(user->seen, owner ? package : "");
    }
    const PathModule *module = class->module ? NULL : class_path_module_of(loading.class_path, class->name);
    return (module && g_hash_table_contains(module->exported, package)) ||
           options_export(&vm_options, owner, class->name);
}

bool environment_check_modules(const Class *from, const Class *class, Failure *failure) {
    const PathModule *user = class_path_module_of(loading.class_path, from->name);
    if (may_access(user, class)) {
        return true;
    }
    loading.has_refusal = true;
    const char *owner = class_module(class).name;
    g_autofree char *package = g_strdelimit(g_path_get_dirname(class->name), "/", '.');
    if (user) {
        return failure_set(failure, unexported,
                           "class %s (in module %s) cannot access class %s, because that module does not read its "
                           "module or is not given %s; build with --add-reads or --add-exports",
                           text_of_class(from).text, user->name, text_of_class(class).text, package);
    }
    return failure_set(failure, unexported,
                       "class %s (in unnamed module) cannot access class %s (in module %s) because module %s does not "
                       "export %s to unnamed module; build with --add-exports=%s/%s=ALL-UNNAMED",
                       text_of_class(from).text, text_of_class(class).text, owner, owner, package, owner, package);
}

bool loading_may_succeed_later(const Failure *failure) {
    return failure->error == unexported || failure->error == contested;
}

bool environment_admit(Class *class, const ClassSource *source, G_GNUC_UNUSED Failure *failure) {
    g_ptr_array_add(loading.classes, class);
    if (source && class->flags & CLASS_HIDDEN) {
        g_autofree char *name = g_strconcat(class->name, ".class", NULL);
        container_add(loading.generated, name)->bytes = g_bytes_new_static(source->bytes, source->size);
    }
    return true;
}
