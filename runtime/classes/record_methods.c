// Writes a record's equals, hashCode and toString, as java.lang.runtime.ObjectMethods specifies them.
#include "classes/conversion.h"
#include "classes/lowering.h"
#include "classfile/descriptor.h"
#include "classfile/nesting.h"

enum { FIRST_GETTER = 2, HASH_MULTIPLIER = 31, COMPARISON_STACK = 4 };

typedef struct Record {
    DynamicSite *site;
    ClassWriter *writer;
    Class *class;
    const char *class_name; // as constants spell it
    const char *names;      // of the components, with semicolons between
    MemberReference *fields;
    unsigned count;
} Record;

static void emit_component(const Record *record, unsigned variable, unsigned index) {
    emit_load(record->writer, "L", variable);
    emit_member_op(record->writer, OP_GETFIELD, CONSTANT_FIELD, record->fields[index]);
}

static void emit_result_unless(ClassWriter *writer, Opcode condition, bool result) {
    size_t branch = emit_branch(writer, condition);
    emit_int(writer, result);
    emit_op(writer, OP_IRETURN);
    emit_landing(writer, branch);
}

// Compares two values, and returns the branch that is taken if they are equal.
static Opcode emit_comparison(ClassWriter *writer, char letter) {
    switch (letter) {
    case 'L':
        emit_call(writer, OP_INVOKESTATIC, "java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
        return OP_IFNE;
    case 'F':
    case 'D':
        emit_call(writer, OP_INVOKESTATIC, wrapper_name(letter), "compare", letter == 'F' ? "(FF)I" : "(DD)I");
        return OP_IFEQ;
    case 'J':
        emit_op(writer, OP_LCMP);
        return OP_IFEQ;
    default:
        return OP_IF_ICMPEQ;
    }
}

static void write_equals(const Record *record) {
    ClassWriter *writer = record->writer;
    emit_load(writer, "L", 0);
    emit_load(writer, "L", 1);
    emit_result_unless(writer, OP_IF_ACMPNE, true);
    emit_load(writer, "L", 1);
    emit_class_op(writer, OP_INSTANCEOF, record->class_name);
    emit_result_unless(writer, OP_IFNE, false);
    emit_load(writer, "L", 1);
    emit_class_op(writer, OP_CHECKCAST, record->class_name);
    emit_store(writer, "L", 1);
    // The library compares the last component first, which a component's own equals can notice.
    for (unsigned i = record->count; i-- > 0;) {
        emit_component(record, 0, i);
        emit_component(record, 1, i);
        emit_result_unless(writer, emit_comparison(writer, descriptor_letter(record->fields[i].descriptor)), false);
    }
    emit_int(writer, true);
    emit_op(writer, OP_IRETURN);
    site_add_entry(record->site, COMPARISON_STACK, 2);
}

static void write_hash_code(const Record *record) {
    ClassWriter *writer = record->writer;
    emit_int(writer, 0);
    for (unsigned i = 0; i < record->count; i++) {
        emit_int(writer, HASH_MULTIPLIER);
        emit_op(writer, OP_IMUL);
        emit_component(record, 0, i);
        char letter = descriptor_letter(record->fields[i].descriptor);
        if (letter == 'L') {
            emit_call(writer, OP_INVOKESTATIC, "java/util/Objects", "hashCode", "(Ljava/lang/Object;)I");
        } else if (strchr("ZJFD", letter)) {
            emit_call(writer, OP_INVOKESTATIC, wrapper_name(letter), "hashCode",
                      arena_format(writer->arena, "(%c)I", letter));
        }
        emit_op(writer, OP_IADD);
    }
    emit_op(writer, OP_IRETURN);
    site_add_entry(record->site, COMPARISON_STACK, 1);
}

static const char *simple_name(const Record *record) {
    const char *nested = inner_class_named(class_file_of(record->class), record->class_name).simple_name;
    const char *slash = strrchr(record->class_name, '/');
    if (nested) {
        return nested;
    }
    return slash ? slash + 1 : record->class_name;
}

static void write_to_string(const Record *record) {
    ClassWriter *writer = record->writer;
    Piece *pieces = ARENA_NEW(writer->arena, Piece, 2 * record->count + 1);
    Piece *next = pieces;
    unsigned locals = 1;
    const char *names = record->names;
    const char *lead = arena_format(writer->arena, "%s[", simple_name(record));
    for (unsigned i = 0; i < record->count; i++) {
        size_t length = strcspn(names, ";");
        const char *type = record->fields[i].descriptor;
        *next++ = (Piece){.text = arena_format(writer->arena, "%s%.*s=", i ? ", " : lead, (int)length, names)};
        *next++ = (Piece){.type = type, .variable = locals};
        emit_component(record, 0, i);
        emit_store(writer, type, locals);
        locals += letter_slots(*type);
        names += length + (names[length] == ';');
    }
    next->text = arena_format(writer->arena, "%s]", record->count ? "" : lead);
    emit_concatenation(writer, pieces, 2 * record->count + 1, &locals);
    site_add_entry(record->site, CONCATENATION_STACK, locals);
}

static bool read_getters(Record *record) {
    DynamicSite *site = record->site;
    record->count = site->bootstrap->argument_count - FIRST_GETTER;
    record->fields = ARENA_NEW(record->writer->arena, MemberReference, record->count);
    for (unsigned i = 0; i < record->count; i++) {
        const Constant *getter = site_argument(site, FIRST_GETTER + i, CONSTANT_METHOD_HANDLE);
        if (!getter) {
            return false;
        }
        record->fields[i] = constant_member(site->pool, getter->second);
        if (getter->first != HANDLE_GET_FIELD || strcmp(record->fields[i].class_name, record->class_name) != 0) {
            return site_decline(site);
        }
    }
    return true;
}

static bool site_is(const Record *record, const char *name, const char *descriptor_end) {
    const char *descriptor = arena_format(record->writer->arena, "(L%s;%s", record->class_name, descriptor_end);
    return strcmp(record->site->name, name) == 0 && strcmp(record->site->descriptor, descriptor) == 0;
}

bool lower_record_method(DynamicSite *site) {
    const Constant *class = site_argument(site, 0, CONSTANT_CLASS);
    const Constant *names = site_argument(site, 1, CONSTANT_STRING);
    if (!class || !names) {
        return false;
    }
    Record record = {site, &site->writer, site->pool->owner, class->text, names->text, NULL, 0};
    // The generated class checks no access, so it may read only its host's fields.
    if (strcmp(class->text, class_file_of(record.class)->name) != 0) {
        return site_decline(site);
    }
    if (!read_getters(&record)) {
        return false;
    }
    if (site_is(&record, "equals", "Ljava/lang/Object;)Z")) {
        write_equals(&record);
    } else if (site_is(&record, "hashCode", ")I")) {
        write_hash_code(&record);
    } else if (site_is(&record, "toString", ")Ljava/lang/String;")) {
        write_to_string(&record);
    } else {
        return site_decline(site);
    }
    return true;
}
