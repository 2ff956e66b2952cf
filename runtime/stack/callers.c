// Recognises the library's machinery for reflective calls.
#include "stack/callers.h"

#include <string.h>

#include "classes/loader.h"

#define INVOKE_PACKAGE "java/lang/invoke/"
#define METHOD_CLASS "java/lang/reflect/Method"
#define METHOD_ACCESSOR_CLASS "jdk/internal/reflect/MethodAccessorImpl"

static bool extends(const Class *class, const char *boot_class_name) {
    for (; class; class = class->super) {
        if (!class->loader->parent && strcmp(class->name, boot_class_name) == 0) {
            return true;
        }
    }
    return false;
}

bool callers_is_transparent(const Method *method) {
    const Class *owner = method->owner;
    bool is_site = (owner->flags & CLASS_SKIPS_ACCESS) && method_is_static(method);
    return is_site || (extends(owner, METHOD_CLASS) && strcmp(method->name, "invoke") == 0) ||
           extends(owner, METHOD_ACCESSOR_CLASS) ||
           (method->flags & METHOD_HIDDEN && strncmp(owner->name, INVOKE_PACKAGE, strlen(INVOKE_PACKAGE)) == 0);
}

bool callers_is_reflection(const Class *class) {
    return extends(class, METHOD_CLASS) || extends(class, METHOD_ACCESSOR_CLASS) ||
           extends(class, "java/lang/reflect/Constructor") ||
           extends(class, "jdk/internal/reflect/ConstructorAccessorImpl");
}
