// A dataflow in which each slot of a frame holds the index of the instruction that made its value.
#include "classfile/producers.h"

#include "classfile/dataflow.h"
#include "classfile/descriptor.h"
#include "classfile/stack_effect.h"

enum { UNKNOWN = UINT16_MAX, MOST_SLOTS = 1 << 22 };

typedef struct Frame {
    uint32_t top; // the local variables come first, then the stack
    uint16_t slots[];
} Frame;

struct Producers {
    Dataflow flow;
    Arena *arena;
    Frame **frames; // before each instruction that is reached
    Frame *working;
    bool broken;
};

static size_t frame_size(const Code *code) {
    return sizeof(Frame) + sizeof(uint16_t) * ((size_t)code->max_locals + code->max_stack);
}

static void push(Producers *self, uint16_t producer, unsigned count) {
    self->broken |= self->working->top + count > (uint32_t)self->flow.code->max_locals + self->flow.code->max_stack;
    for (unsigned i = 0; i < count && !self->broken; i++) {
        self->working->slots[self->working->top++] = producer;
    }
}

static void raise_exception(Dataflow *flow, uint32_t bci, __attribute__((unused)) const ExceptionHandler *handler) {
    Producers *self = (Producers *)flow;
    memcpy(self->working, self->frames[bci], frame_size(flow->code));
    self->working->top = flow->code->max_locals;
    push(self, UNKNOWN, 1);
}

static void execute(Dataflow *flow, const Instruction *instruction) {
    Producers *self = (Producers *)flow;
    const Frame *before = self->frames[instruction->bci];
    Frame *after = memcpy(self->working, before, frame_size(flow->code));
    StackEffect effect = stack_effect(flow->code->pool, instruction);
    Opcode opcode = instruction->opcode;
    bool loads = opcode >= OP_ILOAD && opcode <= OP_ALOAD;
    unsigned written = opcode >= OP_ISTORE && opcode <= OP_ASTORE ? effect.pops : opcode == OP_IINC;
    self->broken |= before->top < flow->code->max_locals + effect.pops ||
                    ((loads || written) && instruction->index + loads + written > flow->code->max_locals);
    if (self->broken) {
        return;
    }
    after->top -= effect.pops;
    for (unsigned i = 0; i < written; i++) {
        after->slots[instruction->index + i] = opcode == OP_IINC ? UNKNOWN : before->slots[before->top - 1];
    }
    for (const char *digit = effect.copies; *digit; digit++) {
        push(self, before->slots[before->top - 1 - (uint32_t)(*digit - '0')], 1);
    }
    push(self, loads ? before->slots[instruction->index] : (uint16_t)instruction->bci, letter_slots(effect.result));
}

static bool merge(Dataflow *flow, uint32_t bci, bool is_first) {
    Producers *self = (Producers *)flow;
    if (is_first) {
        self->frames[bci] = arena_copy(self->arena, self->working, frame_size(flow->code));
        return true;
    }
    Frame *frame = self->frames[bci];
    self->broken |= frame->top != self->working->top;
    bool changed = false;
    for (uint32_t i = 0; i < frame->top && !self->broken; i++) {
        if (frame->slots[i] != self->working->slots[i] && frame->slots[i] != UNKNOWN) {
            frame->slots[i] = UNKNOWN;
            changed = true;
        }
    }
    return changed;
}

const Producers *producers_compute(Arena *arena, const Code *code) {
    if ((uint64_t)code->length * ((uint32_t)code->max_locals + code->max_stack) > MOST_SLOTS) {
        return NULL;
    }
    Producers *self = ARENA_NEW(arena, Producers, 1);
    *self = (Producers){.flow = {code, raise_exception, execute, merge},
                        .arena = arena,
                        .frames = ARENA_NEW(arena, Frame *, code->length),
                        .working = arena_allocate(arena, frame_size(code))};
    push(self, UNKNOWN, code->max_locals);
    dataflow_run(&self->flow, arena);
    return self->broken ? NULL : self;
}

Instruction producers_find(const Producers *producers, const Instruction *user, unsigned slots_above) {
    const Code *code = producers->flow.code;
    const Frame *frame = producers->frames[user->bci];
    bool exists = frame && frame->top > code->max_locals + slots_above;
    uint16_t producer = exists ? frame->slots[frame->top - 1 - slots_above] : UNKNOWN;
    return producer == UNKNOWN ? (Instruction){.opcode = OP_NOP} : bytecode_decode(code->bytes, producer);
}
