// Finds the main method. From Java 25 it may belong to an instance, take no arguments and be other than public.
#include "driver/launcher.h"

#include <string.h>

#include "base/fatal.h"
#include "classes/lookup.h"
#include "classes/lowering.h"
#include "options/options.h"

#define WITH_ARGUMENTS "([Ljava/lang/String;)V"
#define UNSAFE "jdk/internal/misc/Unsafe"

enum { PREVIEW_RELEASE = 21, FIRST_FLEXIBLE_RELEASE = 25 };

Method *launcher_find_traditional(const Class *class) {
    for (; class; class = class->super) {
        Method *method = class_declared_method(class, "main", WITH_ARGUMENTS);
        if (method && method->access & ACC_PUBLIC && method_is_static(method)) {
            return method;
        }
    }
    return NULL;
}

static Method *find_candidate(Class *class, const char *descriptor) {
    Method *method = class_lookup_method(class, "main", descriptor);
    return method && !(method->access & ACC_PRIVATE) ? method : NULL;
}

static void emit_instance(ClassWriter *writer, const Class *class, const char *description) {
    const Method *constructor = class_declared_method(class, "<init>", "()V");
    if (class->access & ACC_ABSTRACT) {
        fatal("%s: is abstract, so its main method must be static", description);
    }
    if (!constructor || constructor->access & ACC_PRIVATE) {
        fatal("%s: its main method is not static, so it needs a constructor that takes nothing and is not private",
              description);
    }
    emit_class_op(writer, OP_NEW, class->name);
    emit_op(writer, OP_DUP);
    emit_call(writer, OP_INVOKESPECIAL, class->name, "<init>", "()V");
}

static Method *write_launcher(Class *class, const Method *main, const char *description) {
    Arena arena = {0};
    ClassWriter writer = writer_start(&arena, arena_format(&arena, "%s$$Launcher", class->name));
    if (!method_is_static(main)) {
        emit_instance(&writer, class, description);
    } else if (main->owner != class) {
        emit_field_op(&writer, OP_GETSTATIC, UNSAFE, "theUnsafe", "L" UNSAFE ";");
        emit_class_op(&writer, OP_LDC_W, class->name);
        emit_call(&writer, OP_INVOKEVIRTUAL, UNSAFE, "ensureClassInitialized", "(Ljava/lang/Class;)V");
    }
    emit_parameters(&writer, main->descriptor, 0);
    emit_member_op(&writer, method_is_static(main) ? OP_INVOKESTATIC : OP_INVOKEVIRTUAL,
                   class_is_interface(class) ? CONSTANT_INTERFACE_METHOD : CONSTANT_METHOD,
                   (MemberReference){class->name, "main", main->descriptor});
    emit_op(&writer, OP_RETURN);
    writer_add_method(&writer, ACC_PUBLIC | ACC_STATIC, "main", WITH_ARGUMENTS, 2, 1);
    Failure failure;
    Class *launcher = generated_class_define(class, &writer, 0, &failure);
    if (!launcher) {
        fatal("%s: cannot be launched: %s", description, failure.message);
    }
    arena_free(&arena);
    return &launcher->methods[0];
}

Method *launcher_find(Class *class, unsigned release, const char *description) {
    Method *main = launcher_find_traditional(class);
    if (main) {
        return main;
    }
    if (release < (vm_options.enables_preview ? PREVIEW_RELEASE : FIRST_FLEXIBLE_RELEASE)) {
        fatal("%s: has no method public static void main(String[])", description);
    }
    main = find_candidate(class, WITH_ARGUMENTS);
    Method *bare = find_candidate(class, "()V");
    bool prefers_static = release == PREVIEW_RELEASE && main && !method_is_static(main);
    main = !main || (prefers_static && bare && method_is_static(bare)) ? bare : main;
    if (!main) {
        fatal("%s: has no method void main(String[]) or void main() that is not private", description);
    }
    return write_launcher(class, main, description);
}
