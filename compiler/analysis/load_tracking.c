#include "analysis/load_tracking.h"

#include "classpath/loading.h"
#include "findings/findings.h"

// The application loader shows what it has loaded only to reflection and to Lookup.defineClass.
static bool can_notice(const ConstantPool *pool, unsigned index) {
    const Constant *constant = &pool->entries[index];
    if (constant->tag == CONSTANT_STRING) {
        return strcmp(constant->text, "findLoadedClass") == 0 || strcmp(constant->text, "defineClass") == 0;
    }
    if (constant->tag != CONSTANT_METHOD) {
        return false;
    }
    MemberReference method = constant_member(pool, index);
    return strcmp(method.name, "defineClass") == 0 &&
           strcmp(method.class_name, "java/lang/invoke/MethodHandles$Lookup") == 0;
}

static bool is_of_class_path(const Class *class) {
    return class->kind == CLASS_INSTANCE && !(class->flags & CLASS_TRUSTED);
}

void load_tracking_choose(const Program *program) {
    const GPtrArray *classes = loading_current()->classes;
    bool tracks = false;
    for (guint i = 0; i < classes->len; i++) {
        const Class *class = classes->pdata[i];
        for (unsigned index = 1; is_of_class_path(class) && index < class->file->pool->count; index++) {
            tracks |= class->state != CLASS_UNVERIFIED && can_notice(class->file->pool, index);
        }
    }
    program->application_loader->tracks_use = tracks;
    for (guint i = 0; tracks && i < classes->len; i++) {
        Class *class = classes->pdata[i];
        if (class->loader == program->application_loader && class->kind == CLASS_INSTANCE && !class_is_library(class) &&
            class->state == CLASS_INITIALIZED) {
            class->state = CLASS_LINKED;
        }
    }
}
