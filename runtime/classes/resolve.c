// Resolves classes, fields and methods. A constant remembers what it resolved to, and the checks that depend on the
// instruction are made at each use.
#include "classes/resolve.h"

#include <string.h>

#include "classes/access.h"
#include "classes/environment.h"
#include "classes/handle_calls.h"
#include "classes/linking.h"
#include "classes/lookup.h"
#include "classes/messages.h"
#include "classfile/parser.h"
#include "classfile/var_handle_sites.h"

static const char incompatible_change[] = "java/lang/IncompatibleClassChangeError";
static const char illegal_access[] = "java/lang/IllegalAccessError";
static const char no_method[] = "java/lang/NoSuchMethodError";

// No loader knows a hidden class, but it and the code generated for it can name it.
__attribute__((nonnull)) static Class *load_for(Class *from, const char *name, Failure *failure) {
    static const char core[] = "java/lang/";
    for (Class *class = from; class && (class->flags & CLASS_HIDDEN); class = class->host) {
        if (strcmp(class_file_of(class)->name, name) == 0) {
            return class;
        }
    }
    // A program's loader should not be asked for the helpers that generated code calls.
    bool is_helper = (from->flags & CLASS_SKIPS_ACCESS) &&
                     (strncmp(name, core, strlen(core)) == 0 || strcmp(name, "jdk/internal/misc/Unsafe") == 0 ||
                      strcmp(name, "java/util/Objects") == 0);
    return class_load(is_helper ? environment_boot_loader() : from->loader, name, failure);
}

Class *resolve_class(ConstantPool *pool, unsigned index, Failure *failure) {
    Constant *constant = &pool->entries[index];
    Class *class = constant->resolved;
    if (class) {
        return class;
    }
    // A class that was missing stays missing, whatever its loader would answer now.
    if (constant->is_missing) {
        failure_set(failure, "java/lang/NoClassDefFoundError", "%s", constant->text);
        return NULL;
    }
    class = load_for(pool->owner, constant->text, failure);
    if (!class && failure_is_absence(failure, constant->text)) {
        constant->is_missing = true;
    }
    if (class && !class_check_access(pool->owner, class, failure)) {
        return NULL;
    }
    if (class) {
        constant->resolved = class;
    }
    return class;
}

static bool deny_access(const Class *from, const Class *owner, unsigned access, const char *member, Failure *failure) {
    const char *visibility = access & ACC_PROTECTED ? "protected " : "";
    return failure->error &&
           failure_set(failure, illegal_access, "class %s tried to access %s%s (%s)", text_of_class(from).text,
                       access & ACC_PRIVATE ? "private " : visibility, member, text_of_places(from, owner).text);
}

static bool check_field_access(Class *from, const Class *named, const Field *field, Failure *failure) {
    if (member_is_accessible(from, named, field->owner, field->access, failure)) {
        return constraints_add(from->loader, field->owner->loader, field->descriptor, failure);
    }
    Failure member;
    failure_set(&member, NULL, "field %s.%s", text_of_class(field->owner).text, field->name);
    return deny_access(from, field->owner, field->access, member.message, failure);
}

void resolve_report_missing_field(MemberReference field, Failure *failure) {
    enum { VERSION_OF_21 = 65 };
    static const char error[] = "java/lang/NoSuchFieldError";
    if (environment_class_file_version() < VERSION_OF_21) {
        failure_set(failure, error, "%s", field.name);
    } else {
        failure_set(failure, error, "Class %s does not have member field '%s %s'", text_of_name(field.class_name).text,
                    text_of_type(field.descriptor).text, field.name);
    }
}

static Field *find_field(ConstantPool *pool, unsigned index, Failure *failure) {
    Class *named = resolve_class(pool, pool->entries[index].first, failure);
    if (!named) {
        return NULL;
    }
    MemberReference member = constant_member(pool, index);
    Field *field = class_lookup_field(named, member.name, member.descriptor);
    if (!field) {
        resolve_report_missing_field(member, failure);
        return NULL;
    }
    if (!check_field_access(pool->owner, named, field, failure)) {
        return NULL;
    }
    pool->entries[index].resolved = field;
    return field;
}

static bool check_final_store(const Method *from, const Field *field, Failure *failure) {
    const char *kind = field->access & ACC_STATIC ? "static" : "non-static";
    const char *initializer = field->access & ACC_STATIC ? "<clinit>" : "<init>";
    if (from->owner != field->owner) {
        return failure_set(failure, illegal_access,
                           "Update to %s final field %s.%s attempted from a different class (%s) than the field's "
                           "declaring class",
                           kind, text_of_class(field->owner).text, field->name, text_of_class(from->owner).text);
    }
    return strcmp(from->name, initializer) == 0 || class_file_of(from->owner)->major_version < VERSION_MODULES ||
           (from->owner->flags & CLASS_TRUSTED) ||
           failure_set(failure, illegal_access,
                       "Update to %s final field %s.%s attempted from a different method (%s) than the initializer "
                       "method %s ",
                       kind, text_of_class(field->owner).text, field->name, from->name, initializer);
}

Field *resolve_field(const Method *from, unsigned index, Opcode opcode, Failure *failure) {
    ConstantPool *pool = method_code(from)->pool;
    Field *field = pool->entries[index].resolved;
    field = field ? field : find_field(pool, index, failure);
    if (!field) {
        return NULL;
    }
    bool wants_static = opcode == OP_GETSTATIC || opcode == OP_PUTSTATIC;
    if (wants_static != ((field->access & ACC_STATIC) != 0)) {
        failure_set(failure, incompatible_change, "Expected %s field %s.%s", wants_static ? "static" : "non-static",
                    text_of_name(constant_member(pool, index).class_name).text, field->name);
        return NULL;
    }
    bool stores_final = (opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD) && (field->access & ACC_FINAL);
    return !stores_final || check_final_store(from, field, failure) ? field : NULL;
}

static bool check_method_access(Class *from, const Class *named, const Method *method, Failure *failure) {
    bool is_array_clone = class_is_array(named) && strcmp(method->name, "clone") == 0;
    if (is_array_clone || member_is_accessible(from, named, method->owner, method->access, failure)) {
        return constraints_add(from->loader, method->owner->loader, method->descriptor, failure);
    }
    Failure member;
    failure_set(&member, NULL, "method '%s'", text_of_method(method).text);
    return deny_access(from, method->owner, method->access, member.message, failure);
}

static Method *look_up_method(Class *from, const Class *named, MemberReference member, Failure *failure) {
    Method *method = class_lookup_method(named, member.name, member.descriptor);
    if (!method) {
        failure_set(failure, no_method, "'%s'", text_of_member(member).text);
        return NULL;
    }
    if (*member.name == '<' && method->owner != named) {
        failure_set(failure, no_method, "%s: method 'void %s(%s)' not found", text_of_class(named).text, member.name,
                    text_of_parameters(member.descriptor).text);
        return NULL;
    }
    return !from || check_method_access(from, named, method, failure) ? method : NULL;
}

static void report_wrong_kind(const Class *named, MemberReference member, Opcode opcode, Failure *failure) {
    bool is_interface = class_is_interface(named);
    if (opcode == OP_INVOKESTATIC || opcode == OP_INVOKESPECIAL) {
        failure_set(failure, incompatible_change, "Method '%s' must be %sMethodref constant",
                    text_of_member(member).text, is_interface ? "Interface" : "");
    } else {
        failure_set(failure, incompatible_change, "Found %s %s, but %s was expected",
                    is_interface ? "interface" : "class", text_of_class(named).text,
                    is_interface ? "class" : "interface");
    }
}

static Method *find_method(ConstantPool *pool, unsigned index, Opcode opcode, Failure *failure) {
    Class *named = resolve_class(pool, pool->entries[index].first, failure);
    if (!named) {
        return NULL;
    }
    if (class_is_interface(named) != (pool->entries[index].tag == CONSTANT_INTERFACE_METHOD)) {
        report_wrong_kind(named, constant_member(pool, index), opcode, failure);
        return NULL;
    }
    Method *method = look_up_method(pool->owner, named, constant_member(pool, index), failure);
    if (method) {
        pool->entries[index].resolved = method;
    }
    return method;
}

// A call of a superclass's method starts its search at the direct superclass, whichever one it names.
static Method *select_special(const Class *caller, const Class *start, Method *resolved, Failure *failure) {
    const Class *from = caller->flags & CLASS_SKIPS_ACCESS ? caller->host : caller;
    if (start != from && !class_is_interface(start) && class_is_subtype(from, start)) {
        start = from->super;
    }
    if (start == resolved->owner || !method_is_virtual(resolved)) {
        return resolved;
    }
    Method *rival = NULL;
    Method *selected = class_lookup_implementation(start, resolved, &rival);
    if (rival) {
        failure_set(failure, incompatible_change, "Conflicting default methods: %s.%s %s.%s", selected->owner->name,
                    selected->name, rival->owner->name, rival->name);
        return NULL;
    }
    return selected;
}

static Method *fit_to_call(const Class *from, const Class *named, Method *method, Opcode opcode, Failure *failure) {
    if (method_is_static(method) != (opcode == OP_INVOKESTATIC)) {
        const char *wanted = opcode == OP_INVOKESTATIC    ? "Expected static"
                             : opcode == OP_INVOKEVIRTUAL ? "Expecting non-static"
                                                          : "Expected instance not static";
        failure_set(failure, incompatible_change, "%s method '%s'", wanted, text_of_method(method).text);
        return NULL;
    }
    return opcode == OP_INVOKESPECIAL && *method->name != '<' ? select_special(from, named, method, failure) : method;
}

static Method *resolve_call(ConstantPool *pool, unsigned index, Opcode opcode, Failure *failure) {
    Method *method = pool->entries[index].resolved;
    method = method ? method : find_method(pool, index, opcode, failure);
    return method
               ? fit_to_call(pool->owner, pool->entries[pool->entries[index].first].resolved, method, opcode, failure)
               : NULL;
}

Method *resolve_named_method(Class *from, Class *named, MemberReference member, Opcode opcode, Failure *failure) {
    Method *method = look_up_method(from, named, member, failure);
    return method ? fit_to_call(from ? from : named, named, method, opcode, failure) : NULL;
}

Method *resolve_handle_method(ConstantPool *pool, unsigned index, Failure *failure) {
    const Constant *handle = &pool->entries[index];
    return resolve_call(pool, handle->second, handle_opcode(handle->first), failure);
}

// The constant keeps the polymorphic method, since a method-handle constant may share it.
static Method *resolve_plain_call(ConstantPool *pool, unsigned index, Opcode opcode, Failure *failure) {
    Method *method = resolve_call(pool, index, opcode, failure);
    if (!method || !(method->flags & METHOD_POLYMORPHIC)) {
        return method;
    }
    if (handle_method_is_basic(method)) {
        return lower_basic_call(method, constant_member(pool, index).descriptor, failure);
    }
    if (method_is_static(method)) {
        failure_set(failure, "java/lang/UnsatisfiedLinkError", "jvmc does not implement MethodHandle.%s", method->name);
        return NULL;
    }
    return lower_call_site(pool, index, failure);
}

Method *resolve_method(const Method *from, unsigned index, Opcode opcode, Failure *failure) {
    ConstantPool *pool = method_code(from)->pool;
    if (opcode != OP_INVOKEDYNAMIC && opcode != OP_LDC && !constant_is_var_handle_site(&pool->entries[index])) {
        return resolve_plain_call(pool, index, opcode, failure);
    }
    Method *method = pool->entries[index].resolved;
    if (method) {
        return method;
    }
    method = lower_call_site(pool, index, failure);
    if (method) {
        pool->entries[index].resolved = method;
    }
    return method;
}
