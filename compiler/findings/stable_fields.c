#include "findings/stable_fields.h"

#include "classes/folding.h"
#include "classfile/bytecode.h"
#include "findings/findings.h"

enum { FIRST_VERSION_WITH_STRICT_FINALS = 53 };

static bool stores_final_static(const Class *class, const Code *code) {
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        if (instruction.opcode == OP_PUTSTATIC) {
            MemberReference member = constant_member(code->pool, instruction.index);
            const Field *field = class_declared_field(class, member.name, member.descriptor);
            if (field && (field->access & ACC_FINAL)) {
                return true;
            }
        }
        bci = instruction.next;
    }
    return false;
}

// Old class files may store to their final fields from any method.
static bool reassigns_finals(Class *class) {
    ClassFindings *findings = class_findings(class);
    if (findings->finals_scanned || class_file_of(class)->major_version >= FIRST_VERSION_WITH_STRICT_FINALS) {
        return findings->reassigns_finals;
    }
    findings->finals_scanned = true;
    for (unsigned i = 0; i < class->method_count; i++) {
        const Code *code = method_code(&class->methods[i]);
        if (code && !method_is_initializer(&class->methods[i]) && stores_final_static(class, code)) {
            findings->reassigns_finals = true;
        }
    }
    return findings->reassigns_finals;
}

bool field_is_stable(const Field *field) {
    Class *owner = field->owner;
    if (!(field->access & ACC_FINAL)) {
        return false;
    }
    if (field->access & ACC_STATIC) {
        // System.setOut and its kin change final fields.
        return strcmp(owner->name, "java/lang/System") != 0 && !reassigns_finals(owner);
    }
    if ((owner->flags & CLASS_HIDDEN) || strcmp(owner->super->name, "java/lang/Record") == 0) {
        return true;
    }
    bool is_value = strcmp(field->name, "value") == 0 || strcmp(field->name, "coder") == 0;
    return class_is_library(owner) &&
           ((field->access & ACC_SYNTHETIC) || (is_value && g_str_has_prefix(owner->name, "java/lang/")));
}

Method *field_getter(const Field *field) {
    g_autofree char *descriptor = g_strconcat("()", field->descriptor, NULL);
    Method *getter = class_declared_method(field->owner, field->name, descriptor);
    return getter && (getter->flags & METHOD_ADDED) ? getter : NULL;
}

static bool is_named(const Field *field, const char *class_name, const char *name) {
    return strcmp(field->name, name) == 0 && strcmp(field->owner->name, class_name) == 0;
}

bool field_constant(Field *field, int64_t *bits) {
    if (is_named(field, "java/lang/String", "COMPACT_STRINGS") ||
        flow_is_library_assertion_flag(field->owner, field->name)) {
        *bits = 1;
        return true;
    }
    if (is_named(field, "jdk/internal/misc/UnsafeConstants", "BIG_ENDIAN")) {
        *bits = 0;
        return true;
    }
    return field_folded_constant(field, bits);
}
