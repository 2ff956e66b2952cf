// Follows values through a static initialiser.
#include "classes/initializer.h"

#include <string.h>

#include "classes/conversion.h"
#include "classes/lookup.h"
#include "classes/resolve.h"
#include "classfile/parser.h"

// Counts the stores that may be to the field, and finds the last of them.
static unsigned find_stores(const Code *code, const Field *field, Instruction *store) {
    unsigned count = 0;
    for (uint32_t bci = 0; code && bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        if (instruction.opcode == OP_PUTSTATIC &&
            strcmp(constant_member(code->pool, instruction.index).name, field->name) == 0) {
            *store = instruction;
            count++;
        }
        bci = instruction.next;
    }
    return count;
}

// Older class files may set a final field in any method of its class.
static bool is_stored_elsewhere(const Field *field, const Method *initializer) {
    Class *class = field->owner;
    Instruction store;
    for (unsigned i = 0; class_file_of(class)->major_version < VERSION_MODULES && i < class->method_count; i++) {
        if (&class->methods[i] != initializer && find_stores(method_code(&class->methods[i]), field, &store) > 0) {
            return true;
        }
    }
    return false;
}

static bool names_field(const Code *code, const Instruction *store, const Field *field) {
    MemberReference member = constant_member(code->pool, store->index);
    return strcmp(member.class_name, field->owner->name) == 0 && strcmp(member.descriptor, field->descriptor) == 0;
}

Expression initializer_value(Arena *scratch, const Field *field) {
    bool is_constant = (field->access & ACC_STATIC) && (field->access & ACC_FINAL);
    const Method *initializer = is_constant ? class_declared_method(field->owner, "<clinit>", "()V") : NULL;
    Expression store = {.code = initializer ? method_code(initializer) : NULL};
    if (find_stores(store.code, field, &store.instruction) == 1 && names_field(store.code, &store.instruction, field) &&
        !is_stored_elsewhere(field, initializer)) {
        store.producers = producers_compute(scratch, store.code);
    }
    return expression_operand(&store, 0);
}

Expression expression_operand(const Expression *expression, unsigned slots_above) {
    Expression operand = {expression->code, expression->producers, {.opcode = OP_NOP}};
    if (expression->producers && expression->instruction.opcode != OP_NOP) {
        operand.instruction = producers_find(expression->producers, &expression->instruction, slots_above);
    }
    return operand;
}

bool expression_calls(const Expression *expression, const char *class_name, const char *name, const char *descriptor) {
    if (expression->instruction.opcode != OP_INVOKEVIRTUAL && expression->instruction.opcode != OP_INVOKESTATIC) {
        return false;
    }
    MemberReference member = constant_member(expression->code->pool, expression->instruction.index);
    return strcmp(member.class_name, class_name) == 0 && strcmp(member.name, name) == 0 &&
           (!descriptor || strcmp(member.descriptor, descriptor) == 0);
}

static bool loads_constant(const Expression *expression, ConstantTag tag) {
    return expression->instruction.opcode == OP_LDC &&
           expression->code->pool->entries[expression->instruction.index].tag == tag;
}

const char *expression_string(const Expression *expression) {
    return loads_constant(expression, CONSTANT_STRING)
               ? expression->code->pool->entries[expression->instruction.index].text
               : NULL;
}

Class *expression_class(const Expression *expression, Failure *failure) {
    if (loads_constant(expression, CONSTANT_CLASS)) {
        return resolve_class(expression->code->pool, expression->instruction.index, failure);
    }
    if (expression->instruction.opcode != OP_GETSTATIC) {
        return NULL;
    }
    // int.class is Integer.TYPE.
    MemberReference member = constant_member(expression->code->pool, expression->instruction.index);
    for (const char *letter = "ZCBSIJFD"; *letter; letter++) {
        if (strcmp(member.name, "TYPE") == 0 && strcmp(member.class_name, wrapper_name(*letter)) == 0) {
            return class_primitive(*letter);
        }
    }
    return NULL;
}

Field *constant_field(ConstantPool *pool, unsigned index, Failure *failure) {
    MemberReference member = constant_member(pool, index);
    const Class *class = resolve_class(pool, pool->entries[index].first, failure);
    return class ? class_lookup_field(class, member.name, member.descriptor) : NULL;
}

Field *expression_static_field(const Expression *expression, Failure *failure) {
    return expression->instruction.opcode == OP_GETSTATIC
               ? constant_field(expression->code->pool, expression->instruction.index, failure)
               : NULL;
}
