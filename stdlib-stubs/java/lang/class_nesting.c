// The native methods of java.lang.Class that relate it to others: inner classes, nests and permitted subclasses.
#include <string.h>

#include "classes/access.h"
#include "classes/messages.h"
#include "classfile/nesting.h"
#include "java/lang/reflect/members.h"

#define CLASS "java/lang/Class"
#define MIRROR "Ljava/lang/Class;"

static InnerClass own_row(Class *class) {
    const ClassFile *file = class_file_of(class);
    return file && !(class->flags & CLASS_HIDDEN) ? inner_class_named(file, class->name) : (InnerClass){0};
}

// Whether `outer` knows of `inner` too.
static bool check_agreement(Class *outer, const Class *inner) {
    if (outer->kind != CLASS_INSTANCE || !inner_class_named(class_file_of(outer), inner->name).inner) {
        throw_new("java/lang/IncompatibleClassChangeError", "%s and %s disagree on InnerClasses attribute",
                  text_of_class(outer).text, text_of_class(inner).text);
    }
    return !exception_pending();
}

NATIVE(class_declaring_class, CLASS, "getDeclaringClass0", "()" MIRROR) {
    Class *class = mirror_class(arguments[0].ref);
    InnerClass row = own_row(class);
    Class *outer = row.outer ? reflect_resolve(class_file_of(class)->pool, row.outer) : NULL;
    return mirror_value(outer && check_agreement(outer, class) ? outer : NULL);
}

NATIVE(class_simple_name, CLASS, "getSimpleBinaryName0", "()Ljava/lang/String;") {
    const char *name = own_row(mirror_class(arguments[0].ref)).simple_name;
    return ref_value(name ? string_literal(name) : NULL);
}

static Object *member_class_at(unsigned index, void *context) {
    const ClassFile *file = context;
    InnerClass row = inner_class_at(file, index);
    bool is_member = row.outer && strcmp(file->pool->entries[row.outer].text, file->pool->owner->name) == 0;
    return mirror_value(is_member ? reflect_resolve(file->pool, row.inner) : NULL).ref;
}

NATIVE(class_declared_classes, CLASS, "getDeclaredClasses0", "()[" MIRROR) {
    ClassFile *file = class_file_of(mirror_class(arguments[0].ref));
    return ref_value(reflect_array("[" MIRROR, file ? inner_class_count(file) : 0, member_class_at, file));
}

// The class, and then the method's name and descriptor if there is a method.
NATIVE(class_enclosing_method, CLASS, "getEnclosingMethod0", "()[Ljava/lang/Object;") {
    Class *class = mirror_class(arguments[0].ref);
    const Attribute *attribute = attributes_find(class_attributes(class), "EnclosingMethod");
    if (!attribute) {
        return ref_value(NULL);
    }
    ConstantPool *pool = class_file_of(class)->pool;
    const Class *outer = reflect_resolve(pool, bytes_u2(attribute->bytes));
    Object *parts = outer ? heap_new_array(known_class(KNOWN_CLASS_OBJECT_ARRAY), 3) : NULL;
    HANDLE(parts);
    if (!parts) {
        return void_value();
    }
    heap_store(element_slot(parts, 0), class_mirror(outer));
    const Constant *method = &pool->entries[bytes_u2(attribute->bytes + 2)];
    for (int32_t i = 1; i <= 2 && method->tag && !exception_pending(); i++) {
        Object *text = string_literal(pool->entries[i == 1 ? method->first : method->second].text);
        heap_store(element_slot(parts, i), text);
    }
    return ref_value(parts);
}

static Class *nest_host(Class *class) {
    Failure failure;
    return class_nest_host(class, &failure);
}

NATIVE(class_get_nest_host, CLASS, "getNestHost0", "()" MIRROR) {
    return mirror_value(nest_host(mirror_class(arguments[0].ref)));
}

NATIVE(class_are_nest_mates, "jdk/internal/reflect/Reflection", "areNestMates", "(" MIRROR MIRROR ")Z") {
    const Class *host = nest_host(mirror_class(arguments[0].ref));
    return int_value(host && host == nest_host(mirror_class(arguments[1].ref)));
}

// An attribute that is a table of classes.
typedef struct ClassList {
    Class *owner;
    const Attribute *table;
} ClassList;

static unsigned list_length(const ClassList *list) {
    return list->table ? bytes_u2(list->table->bytes) : 0;
}

// A class that cannot be loaded is left out.
static Class *listed_class(const ClassList *list, unsigned index) {
    Failure failure;
    return resolve_class(class_file_of(list->owner)->pool, bytes_u2(list->table->bytes + 2 + 2 * (size_t)index),
                         &failure);
}

static Object *nest_member_at(unsigned index, void *context) {
    const ClassList *list = context;
    Class *member = index == 0 ? list->owner : listed_class(list, index - 1);
    return member && nest_host(member) == list->owner ? class_mirror(member) : NULL;
}

NATIVE(class_nest_members, CLASS, "getNestMembers0", "()[" MIRROR) {
    Class *host = nest_host(mirror_class(arguments[0].ref));
    if (!host) {
        return void_value();
    }
    ClassList list = {host, attributes_find(class_attributes(host), "NestMembers")};
    return ref_value(reflect_array("[" MIRROR, 1 + list_length(&list), nest_member_at, &list));
}

static Object *permitted_subclass_at(unsigned index, void *list) {
    return mirror_value(listed_class(list, index)).ref;
}

NATIVE(class_permitted_subclasses, CLASS, "getPermittedSubclasses0", "()[" MIRROR) {
    Class *class = mirror_class(arguments[0].ref);
    if (!(class->flags & CLASS_SEALED)) {
        return ref_value(NULL);
    }
    ClassList list = {class, attributes_find(class_attributes(class), "PermittedSubclasses")};
    return ref_value(reflect_array("[" MIRROR, list_length(&list), permitted_subclass_at, &list));
}
