// Resolves the constants that stand for objects.
#include "loading/class_roots.h"
#include "loading/runtime_classes.h"
#include "vm/exceptions.h"
#include "vm/strings.h"

// A resolved string constant points at the root that holds it. Threads that race intern the same string.
static const Ref *resolve_string(const Class *owner, Constant *constant) {
    if (!constant->resolved) {
        Object *string = string_literal(constant->text);
        if (!string) {
            return NULL;
        }
        constant->resolved = class_roots_hold(owner, string);
    }
    return constant->resolved;
}

static const Ref *resolve_mirror(ConstantPool *pool, unsigned index) {
    Failure failure;
    const Class *class = resolve_class(pool, index, &failure);
    if (!class) {
        throw_failure(&failure);
        return NULL;
    }
    return &class->mirror;
}

const Ref *resolve_root(ConstantPool *pool, unsigned index) {
    Constant *constant = &pool->entries[index];
    return constant->tag == CONSTANT_STRING ? resolve_string(pool->owner, constant) : resolve_mirror(pool, index);
}
