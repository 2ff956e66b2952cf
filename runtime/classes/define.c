// Turns a class file into a class: section 5.3.5 of the JVM specification, and preparation.
#include <string.h>

#include "base/name_hash.h"
#include "classes/access.h"
#include "classes/environment.h"
#include "classes/linking.h"
#include "classes/messages.h"
#include "classes/resolve.h"
#include "classfile/member_index.h"
#include "classfile/nesting.h"
#include "classfile/overlay.h"
#include "classfile/reader.h"
#include "classfile/site_constants.h"

static const char incompatible_change[] = "java/lang/IncompatibleClassChangeError";

// The classes whose supertypes this thread is loading.
typedef struct Pending Pending;
struct Pending {
    const Class *class;
    const Pending *outer;
};

static _Thread_local const Pending *pending;

static ClassFile *parse(Arena *arena, const uint8_t *bytes, size_t size, Failure *failure) {
    ClassFile *file = class_file_parse(arena, bytes, size, environment_class_file_version(), failure);
    if (file) {
        site_constants_split(arena, file);
    }
    return file;
}

ClassFile *class_source_parse(Arena *arena, const ClassSource *source, Failure *failure) {
    ClassFile *file = parse(arena, source->bytes, source->size, failure);
    if (file && file->code_fault && (source->flags & CLASS_TRUSTED)) {
        *failure = *file->code_fault;
        return NULL;
    }
    for (unsigned kind = 0; file && kind < OVERLAY_KIND_COUNT; kind++) {
        if (!source->overlays[kind]) {
            continue;
        }
        ClassFile *overlay = parse(arena, source->overlays[kind], source->overlay_sizes[kind], failure);
        if (!overlay) {
            return NULL;
        }
        overlay_merge(arena, file, overlay);
    }
    return file;
}

void class_attach_file(Class *class, ClassFile *file) {
    file->pool->owner = class;
    for (unsigned i = 0; i < file->field_count; i++) {
        file->fields[i].pool->owner = class;
    }
    for (unsigned i = 0; i < file->method_count; i++) {
        const MemberInfo *method = &file->methods[i];
        (method->code ? method->code->pool : method->pool)->owner = class;
    }
    file->field_index = member_index_new(class_arena(class), file->fields, file->field_count);
    file->method_index = member_index_new(class_arena(class), file->methods, file->method_count);
    class->file = file;
}

Class *class_allocate(Loader *loader, ClassGroup *group, const char *name, Class *super, unsigned added_slots) {
    size_t slots = (super ? super->vtable_length : 0) + added_slots;
    Class *class = arena_allocate(group_arena(loader, group), sizeof(Class) + slots * sizeof(Method *));
    class->name = name;
    class->hash = name_hash(name);
    class->loader = loader;
    class->group = group;
    class->super = super;
    class->flags = group || (super && (super->flags & CLASS_KEEPS_GROUPS)) ? CLASS_KEEPS_GROUPS : 0;
    if (super) {
        class->depth = super->depth + 1;
        class->vtable_length = super->vtable_length;
        memcpy(class->display, super->display, sizeof class->display);
        memcpy(class->vtable, super->vtable, super->vtable_length * sizeof(Method *));
    }
    return class;
}

static bool sealed_type_permits(Class *sealed, const Class *class) {
    bool same_module = sealed->loader == class->loader && !sealed->module == !class->module &&
                       (class->module || class_module(sealed).name == class_module(class).name);
    return same_module && ((class->access & ACC_PUBLIC) || class_same_package(class, sealed)) &&
           class_file_lists(class_file_of(sealed), "PermittedSubclasses", class->name);
}

static bool check_supertype(const Class *class, Class *super, bool as_interface, Failure *failure) {
    if (class_is_interface(super) != as_interface) {
        return failure_set(failure, incompatible_change,
                           as_interface ? "class %s can not implement %s, because it is not an interface"
                                        : "class %s has interface %s as super class",
                           text_of_class(class).text, text_of_class(super).text);
    }
    if (super->access & ACC_FINAL) {
        return failure_set(failure, incompatible_change, "class %s cannot inherit from final class %s",
                           text_of_class(class).text, text_of_class(super).text);
    }
    if ((super->flags & CLASS_SEALED) && !(class->flags & CLASS_TRUSTED) && !sealed_type_permits(super, class)) {
        return failure_set(failure, incompatible_change, "class %s cannot %s %s", text_of_class(class).text,
                           as_interface ? "implement sealed interface" : "inherit from sealed class",
                           text_of_class(super).text);
    }
    if (!class_check_modules(class, super, failure)) {
        Failure refusal = *failure;
        return refusal.error && failure_set(failure, refusal.error, "%s check failed: %s",
                                            as_interface ? "superinterface" : "superclass access", refusal.message);
    }
    const char *role = super->access & ACC_ABSTRACT ? "abstract superclass" : "superclass";
    return class_is_accessible(class, super) ||
           failure_set(failure, "java/lang/IllegalAccessError", "class %s cannot access its %s %s (%s)",
                       text_of_class(class).text, as_interface ? "superinterface" : role, text_of_class(super).text,
                       text_of_places(class, super).text);
}

static Class *load_supertype(const Class *class, const char *name, bool as_interface, Failure *failure) {
    bool is_circular = strcmp(name, class->name) == 0;
    for (const Pending *other = pending; other; other = other->outer) {
        is_circular |= other->class->loader == class->loader && strcmp(other->class->name, class->name) == 0;
    }
    if (is_circular) {
        failure_set(failure, "java/lang/ClassCircularityError", "%s", class->name);
        return NULL;
    }
    Pending self = {class, pending};
    pending = &self;
    Class *super = class_load(class->loader, name, failure);
    pending = self.outer;
    return super && check_supertype(class, super, as_interface, failure) ? super : NULL;
}

static bool load_supertypes(Class *draft, const ClassFile *file, Failure *failure) {
    for (unsigned i = 0; i < file->interface_count; i++) {
        draft->interfaces[i] = load_supertype(draft, file->interface_names[i], true, failure);
        if (!draft->interfaces[i]) {
            return false;
        }
    }
    if (!file->super_name) {
        return true;
    }
    draft->super = load_supertype(draft, file->super_name, false, failure);
    return draft->super != NULL;
}

static bool needs_initializing(const Class *class) {
    const Method *initializer = class_declared_method(class, "<clinit>", "()V");
    const Code *code = initializer ? method_code(initializer) : NULL;
    // An overlay does away with an initialiser by replacing it with an empty one.
    if (initializer && !((class->flags & CLASS_TRUSTED) && code && code->length == 1)) {
        return true;
    }
    if (class_is_interface(class)) {
        return false;
    }
    for (uint32_t slot = 0; slot <= class->itable_mask; slot++) {
        const Class *interface = class->itable[slot].interface;
        if (interface && (interface->flags & CLASS_HAS_DEFAULTS) && interface->state != CLASS_INITIALIZED) {
            return true;
        }
    }
    return class->super && class->super->state != CLASS_INITIALIZED;
}

ClassState class_state_once_verified(const Class *class) {
    return class->loader->tracks_use || needs_initializing(class) ? CLASS_LINKED : CLASS_INITIALIZED;
}

static bool needs_verifying(const Class *class) {
    bool needs = !(class->flags & CLASS_TRUSTED) || (class->super && class->super->state == CLASS_UNVERIFIED);
    for (unsigned i = 0; i < class->interface_count; i++) {
        needs |= class->interfaces[i]->state == CLASS_UNVERIFIED;
    }
    return needs;
}

static bool is_self_comparable(const ClassFile *file) {
    static const char start[] = ";Ljava/lang/Comparable<L";
    const Attribute *signature = attributes_find(file->attributes, "Signature");
    size_t length = strlen(file->name);
    int depth = 0;
    for (const char *next = signature ? file->pool->entries[bytes_u2(signature->bytes)].text : ""; *next; next++) {
        if (depth == 0 && strncmp(next, start, strlen(start)) == 0) {
            next += strlen(start);
            return strncmp(next, file->name, length) == 0 && next[length] == ';';
        }
        depth += (*next == '<') - (*next == '>');
    }
    return false;
}

static uint16_t flags_from_attributes(const ClassFile *file) {
    InnerClass nested = inner_class_named(file, file->name);
    unsigned modifiers = (nested.inner ? nested.access : file->access) & CLASS_MODIFIER_MASK;
    bool sealed = attributes_find(file->attributes, "PermittedSubclasses") != NULL;
    return (uint16_t)(modifiers << CLASS_MODIFIER_SHIFT | (sealed ? CLASS_SEALED : 0) |
                      (is_self_comparable(file) ? CLASS_SELF_COMPARABLE : 0));
}

// Whether its instances hold addresses of metadata.
static bool stands_for_metadata(const Class *class) {
    const char *nested = strchr(class->name, '$');
    return !class->loader->parent &&
           (nested ? strcmp(nested, "$FieldStaticReadOnly") == 0
                   : strcmp(class->name, "java/lang/Class") == 0 || strcmp(class->name, "java/lang/ClassLoader") == 0);
}

static Class *link_class(const Class *draft, ClassFile *file, const ClassSource *source, Failure *failure) {
    bool is_interface = class_is_interface(draft);
    Class *class =
        class_allocate(draft->loader, draft->group, draft->name, draft->super, is_interface ? 0 : file->method_count);
    class->access = draft->access;
    class->flags |= draft->flags | flags_from_attributes(file) | (stands_for_metadata(class) ? CLASS_KEEPS_GROUPS : 0);
    class->module = draft->module;
    class->host = source->host;
    class->interfaces = draft->interfaces;
    class->interface_count = file->interface_count;
    if (!is_interface && class->depth < CLASS_DISPLAY_SIZE) {
        class->display[class->depth] = class;
    }
    const Attribute *source_file = attributes_find(file->attributes, "SourceFile");
    class->source_file = source_file ? file->pool->entries[bytes_u2(source_file->bytes)].text : NULL;
    class_attach_file(class, file);
    link_fields(class, file);
    if (!link_interfaces(class)) {
        failure_set(failure, "java/lang/ClassFormatError", "Too many interfaces in class file %s", class->name);
        return NULL;
    }
    if (!link_methods(class, file, failure)) {
        return NULL;
    }
    class->state = needs_verifying(class) ? CLASS_UNVERIFIED : class_state_once_verified(class);
    return class;
}

static bool check_name(const ClassFile *file, const char *name, Failure *failure) {
    static const char error[] = "java/lang/NoClassDefFoundError";
    if (file->access & ACC_MODULE) {
        return failure_set(failure, error, "%s is not a class because access_flag ACC_MODULE is set", file->name);
    }
    return !name || strcmp(name, file->name) == 0 ||
           failure_set(failure, error, "%s (wrong name: %s)", name, file->name);
}

static Class *already_defined(Class *existing, const ClassSource *source, Failure *failure) {
    if (!source->exclusive) {
        return existing;
    }
    failure_set(failure, "java/lang/LinkageError", "loader %s attempted duplicate class definition for %s. (%s)",
                text_of_loader(existing->loader), text_of_class(existing).text, text_of_whereabouts(existing).text);
    return NULL;
}

Class *class_publish(Class *class, const ClassSource *source, Failure *failure) {
    Class *recorded = environment_admit(class, source, failure) ? loader_record(class->loader, class, failure) : NULL;
    return recorded && recorded != class && source ? already_defined(recorded, source, failure) : recorded;
}

// A draft is as much of the class as checking its supertypes takes.
static ClassFile *start_draft(Class *draft, const char *name, const ClassSource *source, Failure *failure) {
    Arena *arena = class_arena(draft);
    environment_lock();
    ClassFile *file = class_source_parse(arena, source, failure);
    if (file) {
        draft->name =
            source->suffix ? arena_format(arena, "%s.%s", name ? name : file->name, source->suffix) : file->name;
        draft->access = file->access;
        draft->interfaces = ARENA_NEW(arena, Class *, file->interface_count);
    }
    environment_unlock();
    return file;
}

Class *class_define(Loader *loader, const char *name, const ClassSource *source, Failure *failure) {
    Class draft = {.loader = loader, .module = source->module, .flags = source->flags};
    draft.group = source->group ? source->group : loader->group;
    ClassFile *file = start_draft(&draft, name, source, failure);
    if (!file && strcmp(failure->error, "java/lang/UnsupportedClassVersionError") == 0) {
        Failure unnamed = *failure;
        failure_set(failure, unnamed.error, "%s %s", name ? name : "<Unknown>", unnamed.message);
    }
    if (!file || !check_name(file, source->suffix ? NULL : name, failure) || !load_supertypes(&draft, file, failure)) {
        return NULL;
    }
    Class *existing = loader_find(loader, draft.name);
    if (existing) {
        return already_defined(existing, source, failure);
    }
    environment_lock();
    Class *class = link_class(&draft, file, source, failure);
    environment_unlock();
    return class ? class_publish(class, source, failure) : NULL;
}
