// A forward dataflow in which each slot of a frame holds the index of the instruction that made its value.
#include "classfile/producers.h"

#include "classfile/descriptor.h"

enum { UNKNOWN = UINT16_MAX, MOST_SLOTS = 1 << 22 };

typedef struct Frame {
    uint32_t top; // the local variables come first, then the stack
    bool changed;
    uint16_t slots[];
} Frame;

struct Producers {
    Arena *arena;
    const Code *code;
    Frame **frames; // before each instruction that is reached
    bool changed;
    bool broken;
};

static size_t frame_size(const Code *code) {
    return sizeof(Frame) + sizeof(uint16_t) * ((size_t)code->max_locals + code->max_stack);
}

static void push(Producers *producers, Frame *frame, uint16_t origin, unsigned count) {
    producers->broken |= frame->top + count > (uint32_t)producers->code->max_locals + producers->code->max_stack;
    for (unsigned i = 0; i < count && !producers->broken; i++) {
        frame->slots[frame->top++] = origin;
    }
}

static uint16_t pop(Producers *producers, Frame *frame, unsigned count) {
    producers->broken |= frame->top < producers->code->max_locals + count;
    if (producers->broken || count == 0) {
        return UNKNOWN;
    }
    frame->top -= count;
    return frame->slots[frame->top];
}

static void flow_to(Producers *producers, const Frame *frame, uint32_t bci) {
    Frame *target = bci < producers->code->length ? producers->frames[bci] : NULL;
    if (bci >= producers->code->length || (target && target->top != frame->top)) {
        producers->broken = true;
    } else if (!target) {
        producers->frames[bci] = arena_copy(producers->arena, frame, frame_size(producers->code));
        producers->changed = producers->frames[bci]->changed = true;
    } else {
        for (uint32_t i = 0; i < frame->top; i++) {
            if (target->slots[i] != frame->slots[i] && target->slots[i] != UNKNOWN) {
                target->slots[i] = UNKNOWN;
                producers->changed = target->changed = true;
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
static void shuffle(Producers *producers, Frame *frame, Opcode opcode) {
    static const struct {
        unsigned taken;
        const char *given;
    } shuffles[] = {{1, ""},     {2, ""},      {1, "00"},     {2, "010"}, {3, "0210"},
                    {2, "1010"}, {3, "10210"}, {4, "103210"}, {2, "01"}};
    uint16_t taken[4] = {0};
    for (unsigned i = 0; i < shuffles[opcode - OP_POP].taken; i++) {
        taken[i] = pop(producers, frame, 1);
    }
    for (const char *slot = shuffles[opcode - OP_POP].given; *slot; slot++) {
        push(producers, frame, taken[*slot - '0'], 1);
    }
}

static void access_local(Producers *producers, Frame *frame, const Instruction *instruction) {
    const OpcodeInfo *info = &opcode_info[instruction->opcode];
    unsigned loaded = slots_of_letters(info->pushes);
    unsigned stored = slots_of_letters(info->pops);
    unsigned touched = instruction->opcode == OP_IINC ? 1 : loaded + stored;
    if (instruction->index + touched > producers->code->max_locals) {
        producers->broken = true;
    } else if (loaded) {
        push(producers, frame, frame->slots[instruction->index], loaded);
    } else {
        uint16_t origin = pop(producers, frame, stored);
        frame->slots[instruction->index] = frame->slots[instruction->index + touched - 1] = origin;
    }
}

static void access_member(Producers *producers, Frame *frame, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    const char *descriptor = constant_member(producers->code->pool, instruction->index).descriptor;
    const char *result = descriptor;
    if (opcode >= OP_INVOKEVIRTUAL) {
        pop(producers, frame, descriptor_slots(descriptor));
        result = descriptor_result(descriptor);
    } else if (opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD) {
        pop(producers, frame, letter_slots(*descriptor));
        result = "V";
    }
    bool has_receiver = opcode >= OP_GETFIELD && opcode != OP_INVOKESTATIC && opcode != OP_INVOKEDYNAMIC;
    pop(producers, frame, has_receiver);
    push(producers, frame, (uint16_t)instruction->bci, letter_slots(*result));
}

static unsigned constant_slots(const ConstantPool *pool, unsigned index) {
    ConstantTag tag = pool->entries[index].tag;
    if (tag == CONSTANT_DYNAMIC) {
        return letter_slots(*constant_member(pool, index).descriptor);
    }
    return tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE ? 2 : 1;
}

static void execute(Producers *producers, Frame *frame, const Instruction *instruction) {
    const OpcodeInfo *info = &opcode_info[instruction->opcode];
    switch (instruction->opcode) {
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_IINC:
        access_local(producers, frame, instruction);
        break;
    case OP_POP ... OP_SWAP:
        shuffle(producers, frame, instruction->opcode);
        break;
    case OP_GETSTATIC ... OP_INVOKEDYNAMIC:
        access_member(producers, frame, instruction);
        break;
    case OP_LDC:
        push(producers, frame, (uint16_t)instruction->bci, constant_slots(producers->code->pool, instruction->index));
        break;
    default:
        pop(producers, frame,
            instruction->opcode == OP_MULTIANEWARRAY ? (unsigned)instruction->value : slots_of_letters(info->pops));
        push(producers, frame, (uint16_t)instruction->bci, slots_of_letters(info->pushes));
    }
}

static void visit(Producers *producers, Frame *frame, const Instruction *instruction) {
    const Code *code = producers->code;
    for (uint32_t i = 0; i < code->handler_count; i++) {
        if (instruction->bci >= code->handlers[i].start && instruction->bci < code->handlers[i].end) {
            memcpy(frame, producers->frames[instruction->bci], frame_size(code));
            frame->top = code->max_locals;
            push(producers, frame, UNKNOWN, 1);
            flow_to(producers, frame, code->handlers[i].target);
        }
    }
    memcpy(frame, producers->frames[instruction->bci], frame_size(code));
    execute(producers, frame, instruction);
    if (bytecode_falls_through(instruction->opcode)) {
        flow_to(producers, frame, instruction->next);
    }
    if (bytecode_branches(instruction->opcode)) {
        flow_to(producers, frame, instruction->target);
    }
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        flow_to(producers, frame, bytecode_switch_case(instruction, i).target);
    }
}

const Producers *producers_compute(Arena *arena, const Code *code) {
    if ((uint64_t)code->length * ((uint32_t)code->max_locals + code->max_stack) > MOST_SLOTS) {
        return NULL;
    }
    Producers *producers = ARENA_NEW(arena, Producers, 1);
    *producers = (Producers){.arena = arena, .code = code, .frames = ARENA_NEW(arena, Frame *, code->length)};
    Frame *frame = arena_allocate(arena, frame_size(code));
    push(producers, frame, UNKNOWN, code->max_locals);
    flow_to(producers, frame, 0);
    while (producers->changed && !producers->broken) {
        producers->changed = false;
        for (uint32_t bci = 0; bci < code->length && !producers->broken; bci++) {
            if (producers->frames[bci] && producers->frames[bci]->changed) {
                producers->frames[bci]->changed = false;
                Instruction instruction = bytecode_decode(code->bytes, bci);
                visit(producers, frame, &instruction);
            }
        }
    }
    return producers->broken ? NULL : producers;
}

Instruction producers_find(const Producers *producers, const Instruction *user, unsigned slots_above) {
    const Frame *frame = producers->frames[user->bci];
    bool exists = frame && frame->top > producers->code->max_locals + slots_above;
    uint16_t origin = exists ? frame->slots[frame->top - 1 - slots_above] : UNKNOWN;
    return origin == UNKNOWN ? (Instruction){.opcode = OP_NOP} : bytecode_decode(producers->code->bytes, origin);
}
