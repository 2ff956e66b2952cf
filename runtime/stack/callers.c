// Recognises the library's machinery for reflective calls.
#include "stack/callers.h"

#include <string.h>

#include "classes/loader.h"

#define INVOKE_PACKAGE "java/lang/invoke/"

static bool is_boot_class(const Class *class, const char *name) {
    return !class->loader->parent && strcmp(class->name, name) == 0;
}

bool callers_is_transparent(const Method *method) {
    const Class *owner = method->owner;
    if (is_boot_class(owner, "java/lang/reflect/Method")) {
        return strcmp(method->name, "invoke") == 0;
    }
    for (const Class *class = owner; class; class = class->super) {
        if (is_boot_class(class, "jdk/internal/reflect/MethodAccessorImpl")) {
            return true;
        }
    }
    return method->flags & METHOD_HIDDEN && strncmp(owner->name, INVOKE_PACKAGE, strlen(INVOKE_PACKAGE)) == 0;
}
