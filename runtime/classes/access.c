// Access control and nests.
#include "classes/access.h"

#include <string.h>

#include "classes/environment.h"
#include "classes/messages.h"
#include "classes/resolve.h"
#include "classfile/reader.h"

static size_t package_length(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? (size_t)(slash - name) : 0;
}

bool class_same_package(const Class *first, const Class *second) {
    size_t length = package_length(first->name);
    return first->loader == second->loader && length == package_length(second->name) &&
           memcmp(first->name, second->name, length) == 0;
}

bool class_check_modules(const Class *from, const Class *class, Failure *failure) {
    class = class_element(class);
    bool is_for_everyone =
        !(class->flags & CLASS_MODULAR) &&
        (!(from->flags & CLASS_MODULAR) || (class->module && strcmp(class->module, "java.base") == 0));
    return is_for_everyone || (from->flags & CLASS_TRUSTED) || from->module || !(class->access & ACC_PUBLIC) ||
           class_same_package(from, class) || environment_check_modules(from, class, failure);
}

bool class_is_accessible(const Class *from, const Class *class) {
    class = class_element(class);
    return (class->access & ACC_PUBLIC) || (from->flags & CLASS_TRUSTED) || class_same_package(from, class);
}

bool class_check_access(const Class *from, const Class *class, Failure *failure) {
    return class_is_accessible(from, class)
               ? class_check_modules(from, class, failure)
               : failure_set(failure, "java/lang/IllegalAccessError", "failed to access class %s from class %s (%s)",
                             text_of_class(class).text, text_of_class(from).text, text_of_places(class, from).text);
}

bool class_file_lists(const ClassFile *file, const char *attribute, const char *name) {
    Reader reader = attribute_reader(attributes_find(file->attributes, attribute));
    for (unsigned count = reader_u2(&reader); count > 0; count--) {
        if (strcmp(file->pool->entries[reader_u2(&reader)].text, name) == 0) {
            return true;
        }
    }
    return false;
}

Class *class_nest_host(Class *class, Failure *failure) {
    if (class->kind != CLASS_INSTANCE || (class->flags & CLASS_HIDDEN)) {
        return class->host ? class_nest_host(class->host, failure) : class;
    }
    ClassFile *file = class_file_of(class);
    const Attribute *attribute = attributes_find(file->attributes, "NestHost");
    if (!attribute) {
        return class;
    }
    Class *host = resolve_class(file->pool, bytes_u2(attribute->bytes), failure);
    if (!host) {
        return failure->error ? class : NULL;
    }
    bool is_member = host->kind == CLASS_INSTANCE && class_same_package(host, class) &&
                     class_file_lists(class_file_of(host), "NestMembers", class->name);
    return is_member ? host : class;
}

bool member_is_accessible(Class *from, const Class *named, Class *owner, unsigned access, Failure *failure) {
    if ((access & ACC_PUBLIC) || from == owner || (from->flags & CLASS_TRUSTED)) {
        return true;
    }
    if (access & ACC_PRIVATE) {
        Class *from_host = class_nest_host(from, failure);
        Class *owner_host = from_host ? class_nest_host(owner, failure) : NULL;
        if (!owner_host || from_host == owner_host) {
            return owner_host != NULL;
        }
    } else if (class_same_package(from, owner) ||
               ((access & ACC_PROTECTED) && class_is_subtype(from, owner) &&
                ((access & ACC_STATIC) || class_is_subtype(from, named) || class_is_subtype(named, from)))) {
        return true;
    }
    failure->error = "java/lang/IllegalAccessError";
    return false;
}
