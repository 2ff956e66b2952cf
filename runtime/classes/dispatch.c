// Makes a class's methods and the tables through which calls select them.
//
// A vtable holds only methods that classes declare. Whatever resolves to a method of an interface, a default or one
// that an abstract class leaves open, goes through the itable.
#include "classes/access.h"
#include "classes/linking.h"
#include "classes/lookup.h"
#include "classes/messages.h"
#include "classfile/bytecode.h"
#include "classfile/descriptor.h"

enum { MOST_INTERFACES = 1 << 15, ITABLE_SHIFTS = 24 };

static void insert_interface(Class *class, Class *interface) {
    uint32_t slot = class_itable_home(class, interface);
    for (; class->itable[slot].interface; slot = (slot + 1) & class->itable_mask) {
        class->itable_collides = true;
    }
    class->itable[slot].interface = interface;
}

// The supertypes of a class are its direct interfaces, and then its superclass or NULL.
static const Class *supertype(const Class *class, unsigned index) {
    return index < class->interface_count ? class->interfaces[index] : class->super;
}

// Counts the interfaces of the supertypes, each once, and inserts them if there is a table.
static uint32_t inherit_interfaces(Class *class) {
    uint32_t count = 0;
    for (unsigned i = 0; i <= class->interface_count && supertype(class, i); i++) {
        const Class *from = supertype(class, i);
        for (uint32_t slot = 0; slot <= from->itable_mask; slot++) {
            Class *interface = from->itable[slot].interface;
            bool is_new = interface != NULL;
            for (unsigned earlier = 0; is_new && earlier < i; earlier++) {
                is_new = !class_find_itable(supertype(class, earlier), interface);
            }
            count += is_new;
            if (is_new && class->itable) {
                insert_interface(class, interface);
            }
        }
    }
    return count;
}

// Compiled code looks at one entry before it calls for help, so this seeks a part of the hashes that tells all apart.
static void fill_itable(Class *class) {
    for (uint8_t shift = 0; shift == 0 || (class->itable_collides && shift < ITABLE_SHIFTS); shift++) {
        memset(class->itable, 0, (class->itable_mask + 1U) * sizeof(ItableEntry));
        class->itable_shift = shift;
        class->itable_collides = false;
        if (class_is_interface(class)) {
            insert_interface(class, class);
        }
        inherit_interfaces(class);
    }
}

bool link_interfaces(Class *class) {
    uint32_t count = inherit_interfaces(class) + class_is_interface(class);
    if (count > MOST_INTERFACES) {
        return false;
    }
    uint32_t size = 1;
    while (size < 2 * count) {
        size *= 2;
    }
    class->itable_mask = (uint16_t)(size - 1);
    class->itable = ARENA_NEW(class_arena(class), ItableEntry, size);
    fill_itable(class);
    return true;
}

static bool is_polymorphic(const Class *class, const MemberInfo *info) {
    static const char parameters[] = "([Ljava/lang/Object;)";
    return (info->access & ACC_NATIVE) && (info->access & ACC_VARARGS) &&
           strncmp(info->descriptor, parameters, strlen(parameters)) == 0 &&
           (strcmp(class->name, "java/lang/invoke/MethodHandle") == 0 ||
            strcmp(class->name, "java/lang/invoke/VarHandle") == 0);
}

static uint16_t method_flags(const Class *class, const MemberInfo *info) {
    unsigned hints = class->flags & CLASS_TRUSTED ? info->hints : 0;
    bool hidden = (hints & HINT_HIDDEN) || (class->flags & CLASS_HIDDEN);
    return (hidden ? METHOD_HIDDEN : 0) | (hints & HINT_CALLER_SENSITIVE ? METHOD_CALLER_SENSITIVE : 0) |
           (hints & HINT_FORCE_INLINE ? METHOD_FORCE_INLINE : 0) |
           (hints & HINT_NEVER_INLINE ? METHOD_NEVER_INLINE : 0) |
           (is_polymorphic(class, info) ? METHOD_POLYMORPHIC : 0) | (info->added ? METHOD_ADDED : 0);
}

static void make_methods(Class *class, const ClassFile *file, unsigned conflict_room) {
    class->method_count = file->method_count;
    class->methods = ARENA_NEW(class_arena(class), Method, file->method_count + conflict_room);
    for (unsigned i = 0; i < file->method_count; i++) {
        const MemberInfo *info = &file->methods[i];
        class->methods[i] = (Method){
            .access = info->access,
            .flags = method_flags(class, info),
            .table_index = NO_TABLE_INDEX,
            .argument_slots = (uint16_t)(descriptor_slots(info->descriptor) + !(info->access & ACC_STATIC)),
            .owner = class,
            .name = info->name,
            .descriptor = info->descriptor,
        };
    }
}

static bool same_signature(const Method *first, const Method *second) {
    return *first->name == *second->name && strcmp(first->name, second->name) == 0 &&
           strcmp(first->descriptor, second->descriptor) == 0;
}

static bool can_override(const Method *method, const Method *inherited) {
    return (inherited->access & (ACC_PUBLIC | ACC_PROTECTED)) || class_same_package(method->owner, inherited->owner);
}

// Overriding is transitive, so it is enough to override any method that has held the slot.
static bool overrides_slot(const Method *method, unsigned slot) {
    for (const Class *super = method->owner->super; super && slot < super->vtable_length; super = super->super) {
        if (can_override(method, super->vtable[slot])) {
            return true;
        }
    }
    return false;
}

static bool check_not_final(const Method *method, Failure *failure) {
    for (const Class *super = method->owner->super; super; super = super->super) {
        const Method *inherited = class_declared_method(super, method->name, method->descriptor);
        if (inherited && (inherited->access & ACC_FINAL) && method_is_virtual(inherited) &&
            !(inherited->flags & METHOD_ADDED) && can_override(method, inherited)) {
            return failure_set(failure, "java/lang/IncompatibleClassChangeError",
                               "class %s overrides final method %s.%s%s", text_of_class(method->owner).text,
                               text_of_class(super).text, method->name, method->descriptor);
        }
    }
    return true;
}

static bool assign_slot(Method *method, Failure *failure) {
    Class *class = method->owner;
    for (unsigned slot = 0; class->super && slot < class->super->vtable_length; slot++) {
        const Method *inherited = class->super->vtable[slot];
        if (!same_signature(method, inherited) || !overrides_slot(method, slot)) {
            continue;
        }
        if (!constraints_add(class->loader, inherited->owner->loader, method->descriptor, failure)) {
            return false;
        }
        class->vtable[slot] = method;
        method->table_index = (uint16_t)slot;
    }
    if (method->table_index != NO_TABLE_INDEX || ((method->access | class->access) & ACC_FINAL)) {
        return true;
    }
    if (class->vtable_length == NO_TABLE_INDEX) {
        return failure_set(failure, "java/lang/ClassFormatError", "Too many virtual methods in class file %s",
                           class->name);
    }
    method->table_index = class->vtable_length++;
    class->vtable[method->table_index] = method;
    return true;
}

static bool fill_vtable(Class *class, Failure *failure) {
    for (unsigned i = 0; i < class->method_count; i++) {
        Method *method = &class->methods[i];
        if (!method_is_virtual(method)) {
            continue;
        }
        if (class_is_interface(class)) {
            method->table_index = (uint16_t)i;
            class->flags |= method->access & ACC_ABSTRACT ? 0 : CLASS_HAS_DEFAULTS;
        } else if ((!(class->flags & CLASS_TRUSTED) && !check_not_final(method, failure)) ||
                   !assign_slot(method, failure)) {
            return false;
        }
    }
    return true;
}

// Counts a conflict, and makes its stand-in if there is room for them.
static Method *add_conflict(Class *class, const Method *method, bool has_room) {
    unsigned index = class->method_count + class->conflict_count++;
    if (!has_room) {
        return NULL;
    }
    Method *stand_in = &class->methods[index];
    *stand_in = (Method){ACC_PUBLIC | ACC_ABSTRACT,       METHOD_CONFLICT, NO_TABLE_INDEX,
                         method->argument_slots,          .owner = class,  .name = method->name,
                         .descriptor = method->descriptor};
    return stand_in;
}

static bool fill_itable_entry(Class *class, ItableEntry *entry, bool has_room, Failure *failure) {
    const Class *interface = entry->interface;
    entry->methods = ARENA_NEW(class_arena(class), Method *, interface->method_count);
    for (unsigned i = 0; i < interface->method_count; i++) {
        const Method *method = &interface->methods[i];
        if (!method_is_virtual(method)) {
            continue;
        }
        Method *rival = NULL;
        Method *selected = class_lookup_implementation(class, method, &rival);
        if (!constraints_add(selected->owner->loader, interface->loader, method->descriptor, failure)) {
            return false;
        }
        entry->methods[i] = rival ? add_conflict(class, method, has_room) : selected;
    }
    return true;
}

static bool fill_tables(Class *class, const ClassFile *file, unsigned conflict_room, Failure *failure) {
    make_methods(class, file, conflict_room);
    class->vtable_length = class->super ? class->super->vtable_length : 0;
    class->conflict_count = 0;
    if (!fill_vtable(class, failure)) {
        return false;
    }
    bool has_instances = !(class->access & ACC_ABSTRACT);
    for (uint32_t slot = 0; has_instances && slot <= class->itable_mask; slot++) {
        ItableEntry *entry = &class->itable[slot];
        if (entry->interface && !fill_itable_entry(class, entry, conflict_room > 0, failure)) {
            return false;
        }
    }
    return true;
}

static bool is_finalizable(const Class *class, const ClassFile *file) {
    const Method *finalize = class_declared_method(class, "finalize", "()V");
    if (!finalize || !method_is_virtual(finalize)) {
        return class->super && (class->super->flags & CLASS_FINALIZABLE);
    }
    const Code *code = file->methods[finalize - class->methods].code;
    return !class_is_interface(class) && (!code || code->bytes[0] != OP_RETURN);
}

bool link_methods(Class *class, const ClassFile *file, Failure *failure) {
    // Conflicts are rare, so a class that turns out to have some starts again with room for their stand-ins.
    if (!fill_tables(class, file, 0, failure) ||
        (class->conflict_count && !fill_tables(class, file, class->conflict_count, failure))) {
        return false;
    }
    class->flags |= is_finalizable(class, file) ? CLASS_FINALIZABLE : 0;
    return true;
}
