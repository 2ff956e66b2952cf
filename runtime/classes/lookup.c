// Answers questions about linked classes: subtypes, members, and which method a call selects.
#include "classes/lookup.h"

#include <string.h>

#include "classfile/member_index.h"

const ItableEntry *class_find_itable(const Class *class, const Class *interface) {
    for (uint32_t slot = class_itable_home(class, interface);; slot++) {
        const ItableEntry *entry = &class->itable[slot & class->itable_mask];
        if (entry->interface == interface) {
            return entry;
        }
        if (!entry->interface) {
            return NULL;
        }
    }
}

bool class_is_subtype(const Class *class, const Class *target) {
    while (class != target && target->kind == CLASS_REFERENCE_ARRAY && class->kind == CLASS_REFERENCE_ARRAY) {
        class = class->component;
        target = target->component;
    }
    if (class == target || target->kind != CLASS_INSTANCE) {
        return class == target;
    }
    if (class_is_interface(target)) {
        return class_find_itable(class, target) != NULL;
    }
    if (target->depth < CLASS_DISPLAY_SIZE) {
        return class->display[target->depth] == target;
    }
    while (class->depth > target->depth) {
        class = class->super;
    }
    return class == target;
}

static bool same_text(const char *first, const char *second) {
    return *first == *second && strcmp(first, second) == 0;
}

Field *class_declared_field(const Class *class, const char *name, const char *descriptor) {
    const ClassFile *file = class->file;
    MemberSearch search = member_search(file ? file->field_index : NULL, class->field_count, name);
    while (member_search_next(&search)) {
        Field *field = &class->fields[search.position];
        if (same_text(field->name, name) && (!descriptor || strcmp(field->descriptor, descriptor) == 0)) {
            return field;
        }
    }
    return NULL;
}

Method *class_declared_method(const Class *class, const char *name, const char *descriptor) {
    const ClassFile *file = class->file;
    MemberSearch search = member_search(file ? file->method_index : NULL, class->method_count, name);
    while (member_search_next(&search)) {
        Method *method = &class->methods[search.position];
        if (same_text(method->name, name) && (!descriptor || strcmp(method->descriptor, descriptor) == 0)) {
            return method;
        }
    }
    return NULL;
}

Field *class_lookup_field(const Class *class, const char *name, const char *descriptor) {
    for (; class; class = class->super) {
        Field *field = class_declared_field(class, name, descriptor);
        for (unsigned i = 0; !field && i < class->interface_count; i++) {
            field = class_lookup_field(class->interfaces[i], name, descriptor);
        }
        if (field) {
            return field;
        }
    }
    return NULL;
}

static Method *declared_virtual(const Class *class, const char *name, const char *descriptor) {
    Method *method = class_declared_method(class, name, descriptor);
    return method && method_is_virtual(method) ? method : NULL;
}

static bool is_maximally_specific(const Class *class, const Method *method) {
    for (uint32_t slot = 0; slot <= class->itable_mask; slot++) {
        const Class *other = class->itable[slot].interface;
        if (other && other != method->owner && class_find_itable(other, method->owner) &&
            declared_virtual(other, method->name, method->descriptor)) {
            return false;
        }
    }
    return true;
}

// The one maximally specific method of the class's superinterfaces that is not abstract, else an abstract one, else
// NULL.
static Method *lookup_default(const Class *class, const char *name, const char *descriptor, Method **rival) {
    Method *best = NULL;
    *rival = NULL;
    for (uint32_t slot = 0; slot <= class->itable_mask; slot++) {
        const Class *interface = class->itable[slot].interface;
        Method *method = interface ? declared_virtual(interface, name, descriptor) : NULL;
        if (!method || (best && (method->access & ACC_ABSTRACT)) || !is_maximally_specific(class, method)) {
            continue;
        }
        if (best && !(best->access & ACC_ABSTRACT)) {
            *rival = method;
            break;
        }
        best = method;
    }
    return best;
}

Method *class_lookup_method(const Class *class, const char *name, const char *descriptor) {
    for (const Class *holder = class; holder; holder = holder->super) {
        Method *method = class_declared_method(holder, name, NULL);
        if (method && !(method->flags & METHOD_POLYMORPHIC)) {
            method = class_declared_method(holder, name, descriptor);
        }
        // An interface has only the public instance methods of Object.
        bool is_hidden = method && holder != class && class_is_interface(class) &&
                         (method->access & (ACC_PUBLIC | ACC_STATIC)) != ACC_PUBLIC;
        if (method && !is_hidden) {
            return method;
        }
    }
    Method *rival = NULL;
    return lookup_default(class, name, descriptor, &rival);
}

Method *class_lookup_implementation(const Class *class, const Method *method, Method **rival) {
    *rival = NULL;
    for (const Class *holder = class; holder; holder = holder->super) {
        Method *found = declared_virtual(holder, method->name, method->descriptor);
        if (found) {
            return found;
        }
    }
    return lookup_default(class, method->name, method->descriptor, rival);
}

Method *class_select_method(const Class *receiver, Method *resolved) {
    if (resolved->table_index == NO_TABLE_INDEX) {
        return resolved;
    }
    if (!class_is_interface(resolved->owner)) {
        return receiver->vtable[resolved->table_index];
    }
    const ItableEntry *entry = class_find_itable(receiver, resolved->owner);
    if (!entry) {
        return NULL;
    }
    Method *rival = NULL;
    return entry->methods ? entry->methods[resolved->table_index]
                          : class_lookup_implementation(receiver, resolved, &rival);
}

unsigned class_modifiers(const Class *class) {
    if (class_is_array(class)) {
        return (class_modifiers(class->component) & (ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED)) | ACC_ABSTRACT |
               ACC_FINAL;
    }
    if (class->kind == CLASS_PRIMITIVE) {
        return class->access;
    }
    return (class->access & ~(unsigned)(ACC_SUPER | CLASS_MODIFIER_MASK)) | class->flags >> CLASS_MODIFIER_SHIFT;
}

const Code *method_code(const Method *method) {
    if (method->access & (ACC_ABSTRACT | ACC_NATIVE)) {
        return NULL;
    }
    return class_file_of(method->owner)->methods[method - method->owner->methods].code;
}
