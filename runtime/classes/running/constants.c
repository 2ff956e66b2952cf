// Resolves the constants that stand for objects.
#include "classes/messages.h"
#include "classes/running/class_roots.h"
#include "classes/runtime_classes.h"
#include "object/strings.h"
#include "vm/exceptions.h"

// A resolved string constant points at the root that holds it. Threads that race intern the same string.
static Object *resolve_string(Constant *constant) {
    const Ref *root = constant->resolved;
    if (root) {
        return ref_decode(*root);
    }
    Object *string = string_literal(constant->text);
    if (string) {
        constant->resolved = class_roots_hold(string);
    }
    return string;
}

static Object *resolve_mirror(ConstantPool *pool, unsigned index) {
    Failure failure;
    const Class *class = resolve_class(pool, index, &failure);
    if (!class) {
        throw_failure(&failure);
        return NULL;
    }
    return class_mirror(class);
}

Object *resolve_object(ConstantPool *pool, unsigned index) {
    Constant *constant = &pool->entries[index];
    if (constant->tag == CONSTANT_STRING) {
        return resolve_string(constant);
    }
    if (constant->tag == CONSTANT_CLASS) {
        return resolve_mirror(pool, index);
    }
    throw_new("java/lang/BootstrapMethodError", "jvmc does not implement %s constants, used by %s",
              constant->tag == CONSTANT_DYNAMIC ? "dynamic" : "method handle and method type",
              text_of_class(pool->owner).text);
    return NULL;
}
