// Rebuilds the expression that was null from the method's bytecode, in HotSpot's words.
#include "vm/null_message.h"

#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "classfile/origins.h"
#include "classfile/reader.h"
#include "classfile/stack_effect.h"

#define PACKAGE "java.lang."

enum { MOST_DETAIL = 5, LOCAL_VARIABLE_ENTRY_SIZE = 10 };

typedef struct Describer {
    Arena *arena;
    const Method *method;
    const Code *code;
    Origins **origins;
} Describer;

// From IALOAD to SALOAD, and from IASTORE to SASTORE.
static const char *const array_kinds[] = {"int", "long", "float", "double", "object", "byte/boolean", "char", "short"};

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// Among parameters, HotSpot shortens whatever starts with these names.
static void shorten_common_names(char *parameters) {
    for (char *name = parameters; *name; name += strcspn(name, ",")) {
        name += strspn(name, ", ");
        if (starts_with(name, PACKAGE "Object") || starts_with(name, PACKAGE "String")) {
            memmove(name, name + strlen(PACKAGE), strlen(name) - strlen(PACKAGE) + 1);
        }
    }
}

static const char *qualified_name(const Describer *self, MemberReference member) {
    MessageText name = text_of_name(member.class_name);
    bool is_common = strcmp(name.text, PACKAGE "Object") == 0 || strcmp(name.text, PACKAGE "String") == 0;
    return arena_format(self->arena, "%s.%s", name.text + (is_common ? strlen(PACKAGE) : 0), member.name);
}

static const char *describe_call(const Describer *self, unsigned index) {
    MemberReference member = constant_member(self->code->pool, index);
    MessageText parameters = text_of_parameters(member.descriptor);
    shorten_common_names(parameters.text);
    return arena_format(self->arena, "%s(%s)", qualified_name(self, member), parameters.text);
}

static const char *declared_name(const Code *code, const Instruction *load) {
    const Attribute *table = attributes_find(code->attributes, "LocalVariableTable");
    for (uint32_t at = 2; table && at + LOCAL_VARIABLE_ENTRY_SIZE <= table->size; at += LOCAL_VARIABLE_ENTRY_SIZE) {
        const uint8_t *entry = table->bytes + at;
        unsigned name = bytes_u2(entry + 4);
        if (bytes_u2(entry + 8) == load->index && load->bci - bytes_u2(entry) <= bytes_u2(entry + 2) &&
            name < code->pool->count && code->pool->entries[name].tag == CONSTANT_UTF8) {
            return code->pool->entries[name].text;
        }
    }
    return NULL;
}

static const char *describe_local(const Describer *self, const Instruction *load, const Origins *at_use) {
    const char *name = declared_name(self->code, load);
    if (name) {
        return name;
    }
    if (load->index >= self->method->argument_slots || load->index >= ORIGINS_TRACKED_LOCALS ||
        at_use->written_locals >> load->index & 1) {
        return arena_format(self->arena, "<local%u>", load->index);
    }
    unsigned number = 0;
    unsigned slot = !method_is_static(self->method);
    for (const char *type = self->method->descriptor + 1; slot <= load->index; type = descriptor_skip(type)) {
        slot += letter_slots(*type);
        number++;
    }
    return number ? arena_format(self->arena, "<parameter%u>", number) : "this";
}

// Finds the instruction that produced the operand `depth` slots below the top, as the one at `bci` starts.
static bool find_source(const Describer *self, uint32_t bci, unsigned depth, Instruction *source) {
    const Origins *origins = self->origins[bci];
    uint32_t origin = origins ? origins->stack[origins->depth - 1 - depth] : ORIGIN_UNKNOWN;
    if (origin == ORIGIN_UNKNOWN) {
        return false;
    }
    *source = bytecode_decode(self->code->bytes, origin);
    return true;
}

// Returns NULL if the operand cannot be described.
static const char *describe_operand(const Describer *self, uint32_t bci, unsigned depth, unsigned detail) {
    Instruction source;
    if (!detail || !find_source(self, bci, depth, &source)) {
        return NULL;
    }
    switch (source.opcode) {
    case OP_ILOAD:
    case OP_ALOAD:
        return describe_local(self, &source, self->origins[bci]);
    case OP_ACONST_NULL:
        return "null";
    case OP_SIPUSH:
        return arena_format(self->arena, "%d", source.value);
    case OP_IALOAD:
    case OP_AALOAD: {
        const char *array = describe_operand(self, source.bci, 1, detail - 1);
        const char *index = describe_operand(self, source.bci, 0, detail);
        return arena_format(self->arena, "%s[%s]", array ? array : "...", index ? index : "...");
    }
    case OP_GETSTATIC:
        return qualified_name(self, constant_member(self->code->pool, source.index));
    case OP_GETFIELD: {
        const char *object = describe_operand(self, source.bci, 0, detail - 1);
        const char *name = constant_member(self->code->pool, source.index).name;
        return object ? arena_format(self->arena, "%s.%s", object, name) : name;
    }
    case OP_INVOKEVIRTUAL ... OP_INVOKEINTERFACE:
        return describe_call(self, source.index);
    default:
        return NULL;
    }
}

static const char *describe_action(const Describer *self, const Instruction *instruction) {
    const ConstantPool *pool = self->code->pool;
    Opcode opcode = instruction->opcode;
    switch (opcode) {
    case OP_IALOAD ... OP_SALOAD:
        return arena_format(self->arena, "load from %s array", array_kinds[opcode - OP_IALOAD]);
    case OP_IASTORE ... OP_SASTORE:
        return arena_format(self->arena, "store to %s array", array_kinds[opcode - OP_IASTORE]);
    case OP_ARRAYLENGTH:
        return "read the array length";
    case OP_ATHROW:
        return "throw exception";
    case OP_MONITORENTER:
        return "enter synchronized block";
    case OP_MONITOREXIT:
        return "exit synchronized block";
    case OP_GETFIELD:
    case OP_PUTFIELD:
        return arena_format(self->arena, "%s field \"%s\"", opcode == OP_GETFIELD ? "read" : "assign",
                            constant_member(pool, instruction->index).name);
    case OP_INVOKEVIRTUAL:
    case OP_INVOKESPECIAL:
    case OP_INVOKEINTERFACE:
        if (strcmp(constant_member(pool, instruction->index).name, "<init>") == 0) {
            return NULL;
        }
        return arena_format(self->arena, "invoke \"%s\"", describe_call(self, instruction->index));
    default:
        return NULL;
    }
}

const char *null_message(Arena *arena, const Method *method, uint32_t bci) {
    Describer self = {arena, method, method_code(method), NULL};
    Instruction instruction = bytecode_decode(self.code->bytes, bci);
    const char *action = describe_action(&self, &instruction);
    if (!action) {
        return NULL;
    }
    self.origins = origins_compute(arena, self.code);
    unsigned depth = stack_effect(self.code->pool, &instruction).pops - 1; // the null is always the deepest operand
    const char *cause = describe_operand(&self, bci, depth, MOST_DETAIL);
    Instruction source;
    if (!cause || !find_source(&self, bci, depth, &source)) {
        return arena_format(arena, "Cannot %s", action);
    }
    bool is_result = source.opcode >= OP_INVOKEVIRTUAL && source.opcode <= OP_INVOKEINTERFACE;
    return arena_format(arena, "Cannot %s because %s\"%s\" is null", action, is_result ? "the return value of " : "",
                        cause);
}
