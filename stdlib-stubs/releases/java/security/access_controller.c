// What AccessController needs to find the protection domains on the stack.
#include <string.h>

#include "archive/archive.h"
#include "classes/loader.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "stack/callers.h"
#include "stack/walk.h"

#define CONTROLLER "java/security/AccessController"

typedef struct Callers {
    Object *classes; // or NULL, only to count
    int32_t count;
    bool is_privileged;
} Callers;

static bool note_caller(const JavaFrame *frame, void *context) {
    Callers *callers = context;
    const Class *class = frame->method->owner;
    if (!class->loader->parent && strcmp(class->name, CONTROLLER) == 0) {
        callers->is_privileged |= strcmp(frame->method->name, "executePrivileged") == 0;
        return true;
    }
    if (callers->is_privileged && callers_is_transparent(frame->method)) {
        return true;
    }
    if (callers->classes) {
        heap_store(element_slot(callers->classes, callers->count), class_mirror(class));
    }
    callers->count++;
    return !callers->is_privileged;
}

NATIVE(controller_callers, CONTROLLER, "callers", "()[Ljava/lang/Class;") {
    Callers callers = {0};
    stack_for_each_frame(current_thread, note_caller, &callers);
    Object *classes = heap_new_array(known_class(KNOWN_CLASS_CLASS_ARRAY), callers.count + callers.is_privileged);
    if (classes) {
        stack_for_each_frame(current_thread, note_caller, &(Callers){.classes = classes});
    }
    return ref_value(classes);
}

NATIVE(controller_checks_permissions, CONTROLLER, "checksPermissions", "()Z") {
    return int_value((jvmc_archive.flags & ARCHIVE_CHECKS_PERMISSIONS) != 0);
}
