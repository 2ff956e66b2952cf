// The native methods that tell the library about the module path and the boot layer's roots.
#include "archive/archive.h"
#include "classes/loader.h"
#include "jdk/internal/jvmc/native_support.h"
#include "vm/strings.h"

#define EMBEDDED "jdk/internal/jvmc/Embedded"
#define STRING "Ljava/lang/String;"

static Value string_or_null(const char *text) {
    return ref_value(text != NULL ? string_from_utf8(text) : NULL);
}

NATIVE(embedded_is_of_module_path, EMBEDDED, "isOfModulePath", "(Ljava/lang/Class;)Z") {
    const Class *class = mirror_class(arguments[0].ref);
    return int_value(class->module == NULL && class_module(class).name != NULL);
}

NATIVE(embedded_module_version, EMBEDDED, "pathModuleVersion", "(Ljava/lang/Class;)" STRING) {
    return string_or_null(class_module(mirror_class(arguments[0].ref)).version);
}

NATIVE(embedded_path_module_of, EMBEDDED, "pathModuleOf", "(" STRING ")" STRING) {
    OWNED_TEXT name = string_to_utf8(arguments[0].ref);
    const ArchivePathModule *module = archive_path_module(name);
    return string_or_null(module != NULL ? module->name : NULL);
}

NATIVE(embedded_path_module_count, EMBEDDED, "pathModuleCount", "()I") {
    return int_value((int32_t)jvmc_archive.path_module_count);
}

NATIVE(embedded_root_modules, EMBEDDED, "rootModules", "()" STRING) {
    return string_or_null(jvmc_archive.roots);
}

NATIVE(embedded_limits_modules, EMBEDDED, "limitsModules", "()Z") {
    return int_value((jvmc_archive.flags & ARCHIVE_LIMITS_MODULES) != 0);
}

static Object *module_name(size_t index, __attribute__((unused)) void *context) {
    return string_from_utf8(jvmc_archive.path_modules[index].name);
}

NATIVE(module_path_names, EMBEDDED "ModulePath", "names", "()[" STRING) {
    return ref_value(native_make_strings(jvmc_archive.path_module_count, module_name, NULL));
}

NATIVE(module_path_declaration, EMBEDDED "ModulePath", "declaration", "(I)" STRING) {
    return string_or_null(jvmc_archive.path_modules[arguments[0].i].declaration);
}
