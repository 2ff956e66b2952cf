// The native methods of java.lang.Class that need only the linked class, and Class.forName.
#include <string.h>

#include "classes/environment.h"
#include "classes/messages.h"
#include "classfile/names.h"
#include "contract/image.h"
#include "contract/leaves.h"
#include "java/lang/reflect/members.h"
#include "options/options.h"
#include "stack/walk.h"
#include "vm/call.h"

#define CLASS "java/lang/Class"
#define MIRROR "Ljava/lang/Class;"

// Finds a class that is not an array; a missing one is a ClassNotFoundException.
static Class *find_class(Loader *loader, const char *name) {
    if (loader->custom) {
        Class *known = loader_find(loader, name);
        return known ? known : loader_ask(loader, name);
    }
    Failure failure;
    Class *class = class_load(loader, name, &failure);
    if (!class && failure_is_absence(&failure, name)) {
        // The boot loader reports the name with slashes.
        throw_new("java/lang/ClassNotFoundException", "%s", loader->parent ? text_of_name(name).text : name);
    } else if (!class) {
        throw_failure(&failure);
    }
    return class;
}

static Class *find_class_or_array(Loader *loader, char *name) {
    size_t dimensions = strspn(name, "[");
    char *element = name + dimensions;
    if (dimensions == 0) {
        return find_class(loader, name);
    }
    element[strcspn(element, ";")] = '\0';
    Class *class = *element == 'L' ? find_class(loader, element + 1) : class_primitive(*element);
    for (; class && dimensions > 0; dimensions--) {
        class = class_array_or_throw(class);
    }
    return class;
}

NATIVE(class_for_name_native, CLASS, "forName0", "(Ljava/lang/String;ZLjava/lang/ClassLoader;" MIRROR ")" MIRROR) {
    if (!arguments[0].ref) {
        throw_null_pointer();
        return void_value();
    }
    OWNED_TEXT name = string_to_utf8(arguments[0].ref);
    bool has_slash = strchr(name, '/') != NULL;
    if (!has_slash) {
        class_name_swap_separators(name);
    }
    if (has_slash || !name_is_class_or_array(name)) {
        throw_new("java/lang/ClassNotFoundException", "%s", name);
        return void_value();
    }
    Class *class = find_class_or_array(loader_of(arguments[2].ref), name);
    return mirror_value(class && (!arguments[1].i || class_initialize(class)) ? class : NULL);
}

NATIVE(class_primitive_named, CLASS, "getPrimitiveClass", "(Ljava/lang/String;)" MIRROR) {
    OWNED_TEXT name = string_to_utf8(arguments[0].ref);
    Class *class = environment_find_prebuilt(environment_boot_loader(), name, true);
    if (!class) {
        throw_new("java/lang/ClassNotFoundException", "%s", name);
    }
    return mirror_value(class);
}

NATIVE(class_is_instance, CLASS, "isInstance", "(Ljava/lang/Object;)Z") {
    const Object *object = arguments[1].ref;
    return int_value(object && class_is_subtype(object_class(object), mirror_class(arguments[0].ref)));
}

NATIVE(class_is_assignable_from, CLASS, "isAssignableFrom", "(" MIRROR ")Z") {
    if (!arguments[1].ref) {
        throw_null_pointer();
        return void_value();
    }
    return int_value(class_is_subtype(mirror_class(arguments[1].ref), mirror_class(arguments[0].ref)));
}

NATIVE(class_is_interface_native, CLASS, "isInterface", "()Z") {
    return int_value(leaf_class_is_interface(arguments[0].ref));
}

NATIVE(class_is_array_native, CLASS, "isArray", "()Z") {
    return int_value(class_is_array(mirror_class(arguments[0].ref)));
}

NATIVE(class_is_primitive, CLASS, "isPrimitive", "()Z") {
    return int_value(mirror_class(arguments[0].ref)->kind == CLASS_PRIMITIVE);
}

NATIVE(class_is_hidden, CLASS, "isHidden", "()Z") {
    return int_value((mirror_class(arguments[0].ref)->flags & CLASS_HIDDEN) != 0);
}

NATIVE(class_compares_with_itself, "jdk/internal/jvmc/Embedded", "comparesWithItself", "(" MIRROR ")Z") {
    return int_value((mirror_class(arguments[0].ref)->flags & CLASS_SELF_COMPARABLE) != 0);
}

NATIVE(class_enum_values, CLASS, "enumValues", "()[Ljava/lang/Object;") {
    const Class *class = mirror_class(arguments[0].ref);
    Arena scratch = {0};
    Method *values = class_declared_method(class, "values", arena_format(&scratch, "()[L%s;", class->name));
    arena_free(&scratch);
    return values && method_is_static(values) ? java_call(values, NULL) : ref_value(NULL);
}

NATIVE(class_init_name, CLASS, "initClassName", "()Ljava/lang/String;") {
    Arena scratch = {0};
    char *text = arena_format(&scratch, "%s", mirror_class(arguments[0].ref)->name);
    class_name_swap_separators(text);
    Object *name = string_literal(text);
    arena_free(&scratch);
    return ref_value(reflect_set(&arguments[0].ref, "name", name) ? name : NULL);
}

NATIVE(class_superclass, CLASS, "getSuperclass", "()" MIRROR) {
    return ref_value(leaf_superclass(arguments[0].ref));
}

static Object *interface_at(unsigned index, void *class) {
    return class_mirror(((const Class *)class)->interfaces[index]);
}

NATIVE(class_interfaces, CLASS, "getInterfaces0", "()[" MIRROR) {
    Class *class = mirror_class(arguments[0].ref);
    return ref_value(reflect_array("[" MIRROR, class->interface_count, interface_at, class));
}

NATIVE(class_get_modifiers, CLASS, "getModifiers", "()I") {
    return int_value(leaf_class_modifiers(arguments[0].ref));
}

NATIVE(class_access_flags, "jdk/internal/reflect/Reflection", "getClassAccessFlags", "(" MIRROR ")I") {
    return int_value(leaf_class_access(arguments[0].ref));
}

NATIVE(class_defining_loader, CLASS, "definingLoader", "()Ljava/lang/ClassLoader;") {
    return ref_value(mirror_class(arguments[0].ref)->loader->object);
}

NATIVE(class_host, CLASS, "hostClass", "()" MIRROR) {
    return mirror_value(mirror_class(arguments[0].ref)->host);
}

static bool note_asker(const JavaFrame *frame, void *asker) {
    *(const Class **)asker = frame->method->owner;
    return frame->method->owner == known_class(KNOWN_CLASS_CLASS);
}

NATIVE(class_assertion_status, CLASS, "desiredAssertionStatus0", "(" MIRROR ")Z") {
    const Class *class = mirror_class(arguments[0].ref);
    if (class->kind != CLASS_INSTANCE ||
        !options_assertions_enabled(&vm_options, class->name, !class->loader->parent)) {
        return int_value(false);
    }
    // The JDK's assertions are never compiled, and a closed image lacks what they would call.
    const Class *asker = NULL;
    if (jvmc_image.closed && class->module) {
        stack_for_each_frame(current_thread, note_asker, &asker);
    }
    return int_value(!asker || !asker->module);
}
