// Parses a Code attribute and checks the static constraints of section 4.9.1 of the JVM specification.
#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "classfile/names.h"
#include "classfile/parser.h"

enum { MAXIMUM_CODE_LENGTH = 65535, FIRST_ARRAY_TYPE = 4, LAST_ARRAY_TYPE = 11 };

typedef struct CodeCheck {
    const Code *code;
    unsigned version;
    bool has_subroutines;
    uint8_t *starts; // a bit for each byte: whether an instruction starts there
} CodeCheck;

int code_line(const Code *code, uint32_t bci) {
    int line = -1;
    uint32_t best_start = 0;
    for (unsigned i = 0; i < code->attributes.count; i++) {
        if (strcmp(code->attributes.items[i].name, "LineNumberTable") != 0) {
            continue;
        }
        Reader reader = attribute_reader(&code->attributes.items[i]);
        for (unsigned count = reader_u2(&reader); count > 0; count--) {
            uint32_t start = reader_u2(&reader);
            int number = reader_u2(&reader);
            if (start == bci) {
                return number;
            }
            if (start < bci && start >= best_start) {
                best_start = start;
                line = number;
            }
        }
    }
    return line;
}

static bool switch_is_whole(const Code *code, uint32_t bci) {
    Reader reader = {code->bytes + bci, code->bytes + code->length, false};
    reader_take(&reader, ((bci + 4) & ~3U) - bci + 4);
    int64_t first = (int32_t)reader_u4(&reader);
    bool is_table = code->bytes[bci] == OP_TABLESWITCH;
    int64_t size = is_table ? 4 * ((int32_t)reader_u4(&reader) - first + 1) : 8 * first;
    return !reader.overrun && size >= is_table && (uint64_t)size <= reader_remaining(&reader);
}

static bool instruction_is_whole(const Code *code, uint32_t bci) {
    unsigned opcode = code->bytes[bci];
    uint32_t room = code->length - bci;
    if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        return switch_is_whole(code, bci);
    }
    if (opcode != OP_WIDE) {
        return opcode < OPCODE_COUNT && opcode_info[opcode].length <= room;
    }
    if (room < 4) {
        return false;
    }
    unsigned widened = code->bytes[bci + 1];
    return (widened >= OP_ILOAD && widened <= OP_ALOAD) || (widened >= OP_ISTORE && widened <= OP_ASTORE) ||
           widened == OP_RET || (widened == OP_IINC && room >= 6);
}

static bool is_start(const CodeCheck *check, uint32_t bci) {
    return bci < check->code->length && (check->starts[bci / 8] >> bci % 8 & 1);
}

static bool padding_is_valid(const CodeCheck *check, const Instruction *instruction) {
    for (uint32_t at = instruction->bci + 1; instruction->cases && at % 4 != 0; at++) {
        if (check->code->bytes[at] != 0) {
            return check->version >= VERSION_METHOD_HANDLES;
        }
    }
    return true;
}

static bool targets_are_valid(const CodeCheck *check, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        SwitchCase branch = bytecode_switch_case(instruction, i);
        if (!is_start(check, branch.target) || (i > 0 && bytecode_switch_case(instruction, i - 1).key >= branch.key)) {
            return false;
        }
    }
    return is_start(check, instruction->target) && padding_is_valid(check, instruction);
}

static bool load_is_valid(const CodeCheck *check, const Instruction *instruction) {
    const ConstantPool *pool = check->code->pool;
    if (!constant_is_loadable(pool, instruction->index)) {
        return false;
    }
    unsigned tag = pool->entries[instruction->index].tag;
    if (tag == CONSTANT_CLASS && check->version < VERSION_ANNOTATIONS) {
        return false;
    }
    bool wide = tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE ||
                (tag == CONSTANT_DYNAMIC && letter_slots(*constant_member(pool, instruction->index).descriptor) == 2);
    return wide == (check->code->bytes[instruction->bci] == OP_LDC2_W);
}

static bool call_is_valid(const CodeCheck *check, const Instruction *instruction) {
    const ConstantPool *pool = check->code->pool;
    const uint8_t *at = check->code->bytes + instruction->bci;
    Opcode opcode = instruction->opcode;
    unsigned index = instruction->index;
    if (opcode == OP_INVOKEDYNAMIC) {
        return constant_has_tag(pool, index, CONSTANT_INVOKE_DYNAMIC) && at[3] == 0 && at[4] == 0;
    }
    if (constant_has_tag(pool, index, CONSTANT_METHOD)) {
        return opcode != OP_INVOKEINTERFACE &&
               (opcode == OP_INVOKESPECIAL || *constant_member(pool, index).name != '<');
    }
    if (!constant_has_tag(pool, index, CONSTANT_INTERFACE_METHOD)) {
        return false;
    }
    if (opcode == OP_INVOKEINTERFACE) {
        return at[3] == descriptor_slots(constant_member(pool, index).descriptor) + 1 && at[4] == 0;
    }
    return opcode != OP_INVOKEVIRTUAL && check->version >= VERSION_DEFAULT_METHODS;
}

static bool class_use_is_valid(const ConstantPool *pool, const Instruction *instruction) {
    if (!constant_has_tag(pool, instruction->index, CONSTANT_CLASS)) {
        return false;
    }
    size_t dimensions = strspn(pool->entries[instruction->index].text, "[");
    switch (instruction->opcode) {
    case OP_NEW:
        return dimensions == 0;
    case OP_ANEWARRAY:
        return dimensions < MAXIMUM_DIMENSIONS;
    case OP_MULTIANEWARRAY:
        return instruction->value >= 1 && (size_t)instruction->value <= dimensions;
    default:
        return true;
    }
}

static bool operands_are_valid(CodeCheck *check, const Instruction *instruction) {
    const Code *code = check->code;
    switch (instruction->opcode) {
    case OP_ILOAD:
    case OP_FLOAD:
    case OP_ALOAD:
    case OP_ISTORE:
    case OP_FSTORE:
    case OP_ASTORE:
    case OP_IINC:
        return instruction->index < code->max_locals;
    case OP_LLOAD:
    case OP_DLOAD:
    case OP_LSTORE:
    case OP_DSTORE:
        return instruction->index + 1 < code->max_locals;
    case OP_JSR:
    case OP_RET:
        check->has_subroutines = true;
        return check->version < VERSION_METHOD_HANDLES &&
               (instruction->opcode == OP_RET ? instruction->index < code->max_locals
                                              : is_start(check, instruction->target));
    case OP_LDC:
        return load_is_valid(check, instruction);
    case OP_GETSTATIC ... OP_PUTFIELD:
        return constant_has_tag(code->pool, instruction->index, CONSTANT_FIELD);
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        return call_is_valid(check, instruction);
    case OP_NEW:
    case OP_ANEWARRAY:
    case OP_CHECKCAST:
    case OP_INSTANCEOF:
    case OP_MULTIANEWARRAY:
        return class_use_is_valid(code->pool, instruction);
    case OP_NEWARRAY:
        return instruction->value >= FIRST_ARRAY_TYPE && instruction->value <= LAST_ARRAY_TYPE;
    default:
        return !bytecode_branches(instruction->opcode) || targets_are_valid(check, instruction);
    }
}

// Returns what is wrong at `*bci`, or NULL.
static const char *find_bad_instruction(CodeCheck *check, uint32_t *bci) {
    const Code *code = check->code;
    for (*bci = 0; *bci < code->length;) {
        if (!instruction_is_whole(code, *bci)) {
            return "Bad instruction";
        }
        check->starts[*bci / 8] |= (uint8_t)(1 << *bci % 8);
        unsigned length = opcode_info[code->bytes[*bci]].length;
        *bci = length ? *bci + length : bytecode_decode(code->bytes, *bci).next;
    }
    for (*bci = 0; *bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, *bci);
        if (!operands_are_valid(check, &instruction)) {
            return "Illegal operand";
        }
        *bci = instruction.next;
    }
    return NULL;
}

static bool handlers_meet_instructions(const CodeCheck *check) {
    const Code *code = check->code;
    for (const ExceptionHandler *handler = code->handlers; handler < code->handlers + code->handler_count; handler++) {
        if (!is_start(check, handler->start) || !is_start(check, handler->target) ||
            (handler->end != code->length && !is_start(check, handler->end))) {
            return false;
        }
    }
    return true;
}

static bool check_instructions(const Parser *parser, const MemberInfo *method, Code *code, Failure *fault) {
    uint8_t starts[MAXIMUM_CODE_LENGTH / 8 + 1];
    memset(starts, 0, code->length / 8 + 1);
    CodeCheck check = {code, parser->file->major_version, false, starts};
    uint32_t bci = 0;
    const char *problem = find_bad_instruction(&check, &bci);
    if (problem) {
        return failure_set(fault, "java/lang/VerifyError", "%s at %s.%s%s @%u", problem, parser->file->name,
                           method->name, method->descriptor, (unsigned)bci);
    }
    if (!handlers_meet_instructions(&check)) {
        return failure_set(fault, "java/lang/ClassFormatError", "Illegal exception table in method %s.%s%s",
                           parser->file->name, method->name, method->descriptor);
    }
    return !check.has_subroutines || code_inline_subroutines(code, parser->arena, fault);
}

// A fault in the instructions is an error only when the class is verified. Until then others may look at the code.
static void make_sound(Parser *parser, const MemberInfo *method, Code *code) {
    static const uint8_t stand_in[] = {OP_ACONST_NULL, OP_ATHROW};
    Failure fault;
    if (check_instructions(parser, method, code, &fault)) {
        return;
    }
    *code = (Code){code->pool, stand_in, sizeof stand_in, 1, code->max_locals, .handlers = code->handlers};
    if (!parser->file->code_fault) {
        parser->file->code_fault = arena_copy(parser->arena, &fault, sizeof fault);
    }
}

static bool check_handlers(Parser *parser, const MemberInfo *method, const Code *code) {
    for (const ExceptionHandler *handler = code->handlers; handler < code->handlers + code->handler_count; handler++) {
        if (handler->start >= handler->end || handler->end > code->length || handler->target >= code->length ||
            (handler->catch_type && !constant_has_tag(code->pool, handler->catch_type, CONSTANT_CLASS))) {
            return parser_fail(parser, "Illegal exception table in method \"%s\"", method->name);
        }
    }
    return true;
}

static void read_handlers(Parser *parser, Reader *reader, Code *code) {
    code->handler_count = reader_u2(reader);
    ExceptionHandler *handlers = ARENA_NEW(parser->arena, ExceptionHandler, code->handler_count);
    code->handlers = handlers;
    for (uint32_t i = 0; i < code->handler_count; i++) {
        handlers[i].start = reader_u2(reader);
        handlers[i].end = reader_u2(reader);
        handlers[i].target = reader_u2(reader);
        handlers[i].catch_type = reader_u2(reader);
    }
}

static bool check_sizes(Parser *parser, const MemberInfo *method, const Code *code, const Reader *reader) {
    if (!reader_finished(reader)) {
        return parser_fail(parser, "Code segment has wrong length");
    }
    if (code->length == 0 || code->length > MAXIMUM_CODE_LENGTH) {
        return parser_fail(parser, "Invalid method Code length %lu", (unsigned long)code->length);
    }
    if (descriptor_slots(method->descriptor) + !(method->access & ACC_STATIC) > code->max_locals) {
        return parser_fail(parser, "Arguments can't fit into locals");
    }
    for (unsigned i = 0; i < code->attributes.count; i++) {
        const Attribute *table = &code->attributes.items[i];
        if (strcmp(table->name, "LineNumberTable") == 0 &&
            (table->size < 2 || table->size != 2 + 4U * bytes_u2(table->bytes))) {
            return parser_fail(parser, "LineNumberTable attribute has wrong length");
        }
        if (strcmp(table->name, "StackMapTable") == 0 && parser->file->major_version >= VERSION_STACK_MAPS &&
            table != attributes_find(code->attributes, table->name)) {
            return parser_fail(parser, "Multiple StackMapTable attributes");
        }
    }
    return true;
}

Code *parse_code(Parser *parser, const MemberInfo *method, const Attribute *attribute) {
    Reader reader = attribute_reader(attribute);
    Code *code = ARENA_NEW(parser->arena, Code, 1);
    code->pool = parser->file->pool;
    code->max_stack = reader_u2(&reader);
    code->max_locals = reader_u2(&reader);
    code->length = reader_u4(&reader);
    code->bytes = reader_take(&reader, code->length);
    read_handlers(parser, &reader, code);
    if (!parse_attributes(parser, &reader, &code->attributes) || !check_sizes(parser, method, code, &reader) ||
        !check_handlers(parser, method, code)) {
        return NULL;
    }
    make_sound(parser, method, code);
    return code;
}
