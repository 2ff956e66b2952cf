// Runs verified bytecode on an evaluation's objects. Whatever would throw ends the attempt.
#include "base/arithmetic.h"
#include "classfile/descriptor.h"
#include "prebuilt/evaluation.h"

enum { MOST_STEPS = 1 << 20, MOST_DEPTH = 32, MOST_FRAME_SLOTS = 64, FIRST_TYPE_CODE = 4 };

typedef struct Frame {
    Evaluation *evaluation;
    Method *method;
    ConstantPool *pool;
    Datum *locals;
    Datum *top;
    Failure failure;
} Frame;

static void push(Frame *frame, char letter, Datum value) {
    *frame->top = value;
    frame->top += letter == 'V' ? 0 : letter_slots(letter);
}

static Datum pop(Frame *frame, char letter) {
    frame->top -= letter_slots(letter);
    return *frame->top;
}

static Prebuilt *pop_object(Frame *frame) {
    Prebuilt *object = pop(frame, 'L').ref;
    REQUIRE(frame->evaluation, object);
    return object;
}

static Class *class_at(Frame *frame, unsigned index) {
    Class *class = resolve_class(frame->pool, index, &frame->failure);
    REQUIRE(frame->evaluation, class);
    return class;
}

static void shuffle(Frame *frame, Opcode opcode) {
    const char *order = bytecode_shuffle(opcode);
    Datum taken[4];
    size_t count = (size_t)(*order++ - '0');
    frame->top -= count;
    memcpy(taken, frame->top, count * sizeof(Datum));
    for (; *order; order++) {
        *frame->top++ = taken[*order - '0'];
    }
}

static void compute(Frame *frame, Opcode opcode) {
    const OpcodeInfo *info = &opcode_info[opcode];
    Datum right = info->pops[1] ? pop(frame, info->pops[1]) : (Datum){0};
    Datum result;
    REQUIRE(frame->evaluation, datum_compute(opcode, pop(frame, info->pops[0]), right, &result));
    push(frame, *info->pushes, result);
}

static bool is_taken(Frame *frame, Opcode opcode) {
    Datum right = opcode >= OP_IF_ICMPEQ && opcode <= OP_IF_ACMPNE ? pop(frame, 'I') : (Datum){0};
    Datum left = pop(frame, 'I');
    if (opcode >= OP_IF_ACMPEQ) {
        return (left.ref == right.ref) == (opcode == OP_IF_ACMPEQ || opcode == OP_IFNULL);
    }
    return bytecode_condition_holds((opcode - OP_IFEQ) % (OP_IF_ICMPEQ - OP_IFEQ), left.i, right.i);
}

static void access_field(Frame *frame, const Instruction *instruction) {
    Evaluation *evaluation = frame->evaluation;
    Opcode opcode = instruction->opcode;
    const Field *field = resolve_field(frame->method, instruction->index, opcode, &frame->failure);
    REQUIRE(evaluation, field);
    bool stores = opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD;
    Datum value = stores ? pop(frame, *field->descriptor) : (Datum){0};
    Prebuilt *object = field->access & ACC_STATIC ? evaluation_initialize(evaluation, field->owner) : pop_object(frame);
    if (stores) {
        evaluation_store(evaluation, object, field, value);
    } else {
        push(frame, *field->descriptor, evaluation_load(evaluation, object, field));
    }
}

static void call(Frame *frame, const Instruction *instruction) {
    Evaluation *evaluation = frame->evaluation;
    Opcode opcode = instruction->opcode;
    Method *method = resolve_method(frame->method, instruction->index, opcode, &frame->failure);
    REQUIRE(evaluation, method != NULL);
    REQUIRE(evaluation, opcode != OP_INVOKEVIRTUAL || !method_is_static(method));
    frame->top -= method->argument_slots;
    const Prebuilt *receiver = frame->top->ref;
    if (!method_is_static(method)) {
        REQUIRE(evaluation, receiver);
    }
    if (opcode == OP_INVOKEVIRTUAL || opcode == OP_INVOKEINTERFACE) {
        const Class *named = class_at(frame, frame->pool->entries[instruction->index].first);
        method = class_is_subtype(receiver->class, named) ? class_select_method(receiver->class, method) : NULL;
        REQUIRE(evaluation, method && (opcode == OP_INVOKEVIRTUAL || (method->access & (ACC_PUBLIC | ACC_PRIVATE))));
    }
    push(frame, *descriptor_result(method->descriptor), evaluation_call(evaluation, method, frame->top));
}

static void allocate(Frame *frame, const Instruction *instruction) {
    Evaluation *evaluation = frame->evaluation;
    Class *class = instruction->opcode == OP_NEWARRAY
                       ? class_primitive("ZCFDBSIJ"[instruction->value - FIRST_TYPE_CODE])
                       : class_at(frame, instruction->index);
    int32_t length = 0;
    if (instruction->opcode == OP_NEW) {
        REQUIRE(evaluation, !(class->access & (ACC_ABSTRACT | ACC_INTERFACE)));
        evaluation_initialize(evaluation, class);
    } else {
        class = class_array_of(class, &frame->failure);
        length = pop(frame, 'I').i;
    }
    push(frame, 'L', (Datum){.ref = evaluation_new(evaluation, class, length)});
}

static void test_type(Frame *frame, const Instruction *instruction) {
    Datum object = pop(frame, 'L');
    bool is_instance = object.ref && class_is_subtype(object.ref->class, class_at(frame, instruction->index));
    REQUIRE(frame->evaluation, instruction->opcode == OP_INSTANCEOF || is_instance || !object.ref);
    push(frame, 'L', instruction->opcode == OP_INSTANCEOF ? (Datum){.i = is_instance} : object);
}

static void access_element(Frame *frame, Opcode opcode) {
    const OpcodeInfo *info = &opcode_info[opcode];
    Datum value = info->pops[2] ? pop(frame, info->pops[2]) : (Datum){0};
    int32_t index = pop(frame, 'I').i;
    if (info->pops[2]) {
        evaluation_store_element(frame->evaluation, pop_object(frame), index, value);
    } else {
        push(frame, *info->pushes, evaluation_load_element(frame->evaluation, pop_object(frame), index));
    }
}

static void load_constant(Frame *frame, unsigned index) {
    const Constant *constant = &frame->pool->entries[index];
    push(frame, constant->tag == CONSTANT_LONG || constant->tag == CONSTANT_DOUBLE ? 'J' : 'I',
         evaluation_constant(frame->evaluation, frame->pool, constant));
}

static void execute(Frame *frame, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    const OpcodeInfo *info = &opcode_info[opcode];
    switch (opcode) {
    case OP_ACONST_NULL:
    case OP_SIPUSH:
        push(frame, 'I', (Datum){.j = opcode == OP_SIPUSH ? instruction->value : 0});
        break;
    case OP_LCONST_0 ... OP_LCONST_1:
        push(frame, 'J', (Datum){.j = opcode - OP_LCONST_0});
        break;
    case OP_FCONST_0 ... OP_FCONST_2:
        push(frame, 'F', (Datum){.f = (float)(opcode - OP_FCONST_0)});
        break;
    case OP_DCONST_0 ... OP_DCONST_1:
        push(frame, 'D', (Datum){.d = opcode - OP_DCONST_0});
        break;
    case OP_LDC:
        load_constant(frame, instruction->index);
        break;
    case OP_ILOAD ... OP_ALOAD:
        push(frame, *info->pushes, frame->locals[instruction->index]);
        break;
    case OP_ISTORE ... OP_ASTORE:
        frame->locals[instruction->index] = pop(frame, *info->pops);
        break;
    case OP_IALOAD ... OP_SALOAD:
    case OP_IASTORE ... OP_SASTORE:
        access_element(frame, opcode);
        break;
    case OP_POP ... OP_SWAP:
        shuffle(frame, opcode);
        break;
    case OP_IADD ... OP_LXOR:
    case OP_I2L ... OP_DCMPG:
        compute(frame, opcode);
        break;
    case OP_IINC:
        frame->locals[instruction->index].j = (int64_t)frame->locals[instruction->index].i + instruction->value;
        break;
    case OP_GETSTATIC ... OP_PUTFIELD:
        access_field(frame, instruction);
        break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        call(frame, instruction);
        break;
    case OP_NEW ... OP_ANEWARRAY:
        allocate(frame, instruction);
        break;
    case OP_ARRAYLENGTH:
        push(frame, 'I', (Datum){.j = pop_object(frame)->length});
        break;
    case OP_CHECKCAST ... OP_INSTANCEOF:
        test_type(frame, instruction);
        break;
    default:
        REQUIRE(frame->evaluation, false);
    }
}

// Returns where to go on.
static uint32_t step(Frame *frame, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        return bytecode_switch_target(instruction, pop(frame, 'I').i);
    }
    if (bytecode_branches(opcode)) {
        return opcode == OP_GOTO || is_taken(frame, opcode) ? instruction->target : instruction->next;
    }
    execute(frame, instruction);
    return instruction->next;
}

Datum evaluation_call(Evaluation *evaluation, Method *method, const Datum *arguments) {
    Datum result = {0};
    if (evaluation_call_native(evaluation, method, arguments, &result)) {
        return result;
    }
    if (method_is_static(method)) {
        evaluation_initialize(evaluation, method->owner);
    }
    const Code *code = method_code(method);
    REQUIRE(evaluation, code && code->max_locals + code->max_stack <= MOST_FRAME_SLOTS &&
                            !(method->access & ACC_SYNCHRONIZED) && ++evaluation->depth <= MOST_DEPTH);
    Datum slots[MOST_FRAME_SLOTS + 1] = {0};
    for (unsigned i = 0; i < method->argument_slots; i++) {
        slots[i] = arguments[i];
    }
    Frame frame = {evaluation, method, code->pool, slots, slots + code->max_locals, {0}};
    Instruction instruction = bytecode_decode(code->bytes, 0);
    while (instruction.opcode < OP_IRETURN || instruction.opcode > OP_RETURN) {
        REQUIRE(evaluation, ++evaluation->steps <= MOST_STEPS);
        instruction = bytecode_decode(code->bytes, step(&frame, &instruction));
    }
    evaluation->depth--;
    char letter = *descriptor_result(method->descriptor);
    result = letter == 'V' ? result : pop(&frame, letter);
    return strchr("ZBCS", letter) ? (Datum){.i = java_narrow(letter, result.i)} : result;
}
