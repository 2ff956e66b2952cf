// A forward dataflow in which each slot of a frame holds the index of the instruction that made its value.
#include "classfile/origins.h"

#include "classfile/descriptor.h"

enum { UNKNOWN = UINT16_MAX, MOST_SLOTS = 1 << 22 };

typedef struct Frame {
    uint32_t top; // the local variables come first, then the stack
    bool changed;
    uint16_t slots[];
} Frame;

struct Origins {
    Arena *arena;
    const Code *code;
    Frame **frames; // before each instruction that is reached
    bool changed;
    bool broken;
};

static size_t frame_size(const Code *code) {
    return sizeof(Frame) + sizeof(uint16_t) * ((size_t)code->max_locals + code->max_stack);
}

static void push(Origins *origins, Frame *frame, uint16_t origin, unsigned count) {
    origins->broken |= frame->top + count > (uint32_t)origins->code->max_locals + origins->code->max_stack;
    for (unsigned i = 0; i < count && !origins->broken; i++) {
        frame->slots[frame->top++] = origin;
    }
}

static uint16_t pop(Origins *origins, Frame *frame, unsigned count) {
    origins->broken |= frame->top < origins->code->max_locals + count;
    if (origins->broken || count == 0) {
        return UNKNOWN;
    }
    frame->top -= count;
    return frame->slots[frame->top];
}

static void flow_to(Origins *origins, const Frame *frame, uint32_t bci) {
    Frame *target = bci < origins->code->length ? origins->frames[bci] : NULL;
    if (bci >= origins->code->length || (target && target->top != frame->top)) {
        origins->broken = true;
    } else if (!target) {
        origins->frames[bci] = arena_copy(origins->arena, frame, frame_size(origins->code));
        origins->changed = origins->frames[bci]->changed = true;
    } else {
        for (uint32_t i = 0; i < frame->top; i++) {
            if (target->slots[i] != frame->slots[i] && target->slots[i] != UNKNOWN) {
                target->slots[i] = UNKNOWN;
                origins->changed = target->changed = true;
            }
        }
    }
}

static unsigned slots_of_letters(const char *letters) {
    unsigned slots = 0;
    for (; *letters; letters++) {
        slots += letter_slots(*letters);
    }
    return slots;
}

// POP to SWAP. Slots are numbered from the top of the stack.
static void shuffle(Origins *origins, Frame *frame, Opcode opcode) {
    static const struct {
        unsigned taken;
        const char *given;
    } shuffles[] = {{1, ""},     {2, ""},      {1, "00"},     {2, "010"}, {3, "0210"},
                    {2, "1010"}, {3, "10210"}, {4, "103210"}, {2, "01"}};
    uint16_t taken[4] = {0};
    for (unsigned i = 0; i < shuffles[opcode - OP_POP].taken; i++) {
        taken[i] = pop(origins, frame, 1);
    }
    for (const char *slot = shuffles[opcode - OP_POP].given; *slot; slot++) {
        push(origins, frame, taken[*slot - '0'], 1);
    }
}

static void access_local(Origins *origins, Frame *frame, const Instruction *instruction) {
    const OpcodeInfo *info = &opcode_info[instruction->opcode];
    unsigned loaded = slots_of_letters(info->pushes);
    unsigned stored = slots_of_letters(info->pops);
    unsigned touched = instruction->opcode == OP_IINC ? 1 : loaded + stored;
    if (instruction->index + touched > origins->code->max_locals) {
        origins->broken = true;
    } else if (loaded) {
        push(origins, frame, frame->slots[instruction->index], loaded);
    } else {
        uint16_t origin = pop(origins, frame, stored);
        frame->slots[instruction->index] = frame->slots[instruction->index + touched - 1] = origin;
    }
}

static void access_member(Origins *origins, Frame *frame, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    const char *descriptor = constant_member(origins->code->pool, instruction->index).descriptor;
    const char *result = descriptor;
    if (opcode >= OP_INVOKEVIRTUAL) {
        pop(origins, frame, descriptor_slots(descriptor));
        result = descriptor_result(descriptor);
    } else if (opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD) {
        pop(origins, frame, letter_slots(*descriptor));
        result = "V";
    }
    bool has_receiver = opcode >= OP_GETFIELD && opcode != OP_INVOKESTATIC && opcode != OP_INVOKEDYNAMIC;
    pop(origins, frame, has_receiver);
    push(origins, frame, (uint16_t)instruction->bci, letter_slots(*result));
}

static unsigned constant_slots(const ConstantPool *pool, unsigned index) {
    ConstantTag tag = pool->entries[index].tag;
    if (tag == CONSTANT_DYNAMIC) {
        return letter_slots(*constant_member(pool, index).descriptor);
    }
    return tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE ? 2 : 1;
}

static void execute(Origins *origins, Frame *frame, const Instruction *instruction) {
    const OpcodeInfo *info = &opcode_info[instruction->opcode];
    switch (instruction->opcode) {
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_IINC:
        access_local(origins, frame, instruction);
        break;
    case OP_POP ... OP_SWAP:
        shuffle(origins, frame, instruction->opcode);
        break;
    case OP_GETSTATIC ... OP_INVOKEDYNAMIC:
        access_member(origins, frame, instruction);
        break;
    case OP_LDC:
        push(origins, frame, (uint16_t)instruction->bci, constant_slots(origins->code->pool, instruction->index));
        break;
    default:
        pop(origins, frame,
            instruction->opcode == OP_MULTIANEWARRAY ? (unsigned)instruction->value : slots_of_letters(info->pops));
        push(origins, frame, (uint16_t)instruction->bci, slots_of_letters(info->pushes));
    }
}

static void visit(Origins *origins, Frame *frame, const Instruction *instruction) {
    const Code *code = origins->code;
    for (uint32_t i = 0; i < code->handler_count; i++) {
        if (instruction->bci >= code->handlers[i].start && instruction->bci < code->handlers[i].end) {
            memcpy(frame, origins->frames[instruction->bci], frame_size(code));
            frame->top = code->max_locals;
            push(origins, frame, UNKNOWN, 1);
            flow_to(origins, frame, code->handlers[i].target);
        }
    }
    memcpy(frame, origins->frames[instruction->bci], frame_size(code));
    execute(origins, frame, instruction);
    if (bytecode_falls_through(instruction->opcode)) {
        flow_to(origins, frame, instruction->next);
    }
    if (bytecode_branches(instruction->opcode)) {
        flow_to(origins, frame, instruction->target);
    }
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        flow_to(origins, frame, bytecode_switch_case(instruction, i).target);
    }
}

const Origins *origins_compute(Arena *arena, const Code *code) {
    if ((uint64_t)code->length * ((uint32_t)code->max_locals + code->max_stack) > MOST_SLOTS) {
        return NULL;
    }
    Origins *origins = ARENA_NEW(arena, Origins, 1);
    *origins = (Origins){.arena = arena, .code = code, .frames = ARENA_NEW(arena, Frame *, code->length)};
    Frame *frame = arena_allocate(arena, frame_size(code));
    push(origins, frame, UNKNOWN, code->max_locals);
    flow_to(origins, frame, 0);
    while (origins->changed && !origins->broken) {
        origins->changed = false;
        for (uint32_t bci = 0; bci < code->length && !origins->broken; bci++) {
            if (origins->frames[bci] && origins->frames[bci]->changed) {
                origins->frames[bci]->changed = false;
                Instruction instruction = bytecode_decode(code->bytes, bci);
                visit(origins, frame, &instruction);
            }
        }
    }
    return origins->broken ? NULL : origins;
}

Instruction origins_producer(const Origins *origins, const Instruction *user, unsigned slots_above) {
    const Frame *frame = origins->frames[user->bci];
    bool exists = frame && frame->top > origins->code->max_locals + slots_above;
    uint16_t origin = exists ? frame->slots[frame->top - 1 - slots_above] : UNKNOWN;
    return origin == UNKNOWN ? (Instruction){.opcode = OP_NOP} : bytecode_decode(origins->code->bytes, origin);
}
