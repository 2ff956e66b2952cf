// Computes reference maps as a dataflow whose state is a map and the depth of the stack.
#include "classfile/reference_maps.h"

#include "classfile/dataflow.h"
#include "classfile/descriptor.h"
#include "classfile/stack_effect.h"

// Bits at and above a state's `end` are clear.
typedef struct MapFlow {
    Dataflow flow;
    ReferenceMaps *result;
    uint32_t *ends; // by bytecode index
    uint8_t *map;
    uint32_t end; // the first slot above the stack
} MapFlow;

static void set_slot(MapFlow *self, unsigned slot, bool is_reference) {
    uint8_t *byte = &self->map[slot / 8];
    *byte = (uint8_t)((*byte & ~(1U << slot % 8)) | (unsigned)is_reference << slot % 8);
}

static void push(MapFlow *self, char letter) {
    set_slot(self, self->end, letter == 'L');
    self->end += letter_slots(letter);
}

static bool pop_slot(MapFlow *self) {
    bool is_reference = reference_map_has(self->map, --self->end);
    set_slot(self, self->end, false);
    return is_reference;
}

static void load_state(MapFlow *self, uint32_t bci) {
    memcpy(self->map, reference_map_at(self->result, bci), self->result->map_size);
    self->end = self->ends[bci];
}

static void raise_exception(Dataflow *flow, uint32_t bci, __attribute__((unused)) const ExceptionHandler *handler) {
    MapFlow *self = (MapFlow *)flow;
    load_state(self, bci);
    while (self->end > flow->code->max_locals) {
        pop_slot(self);
    }
    push(self, 'L');
}

static void execute(Dataflow *flow, const Instruction *instruction) {
    MapFlow *self = (MapFlow *)flow;
    load_state(self, instruction->bci);
    StackEffect effect = stack_effect(flow->code->pool, instruction);
    bool popped[STACK_EFFECT_MOST_COPIES] = {false};
    for (unsigned i = 0; i < effect.pops; i++) {
        popped[i % STACK_EFFECT_MOST_COPIES] = pop_slot(self);
    }
    for (const char *digit = effect.copies; *digit; digit++) {
        push(self, popped[*digit - '0'] ? 'L' : 'I');
    }
    push(self, effect.result);
    if (instruction->opcode >= OP_ISTORE && instruction->opcode <= OP_ASTORE) {
        for (unsigned i = 0; i < effect.pops; i++) {
            set_slot(self, instruction->index + i, popped[i]);
        }
    }
}

static bool merge(Dataflow *flow, uint32_t bci, bool is_first) {
    MapFlow *self = (MapFlow *)flow;
    uint8_t *target = self->result->maps + (size_t)bci * self->result->map_size;
    bool changed = false;
    for (uint32_t i = 0; i < self->result->map_size; i++) {
        uint8_t merged = is_first ? self->map[i] : target[i] & self->map[i];
        changed |= merged != target[i];
        target[i] = merged;
    }
    self->ends[bci] = self->end;
    return changed;
}

ReferenceMaps *reference_maps_compute(Arena *arena, const Code *code, const char *descriptor, bool is_static) {
    uint32_t map_size = ((uint32_t)code->max_locals + code->max_stack) / 8 + 1;
    ReferenceMaps *result = arena_allocate(arena, sizeof(ReferenceMaps) + (size_t)map_size * code->length);
    result->map_size = map_size;

    Arena scratch = {0};
    MapFlow self = {
        .flow = {code, raise_exception, execute, merge},
        .result = result,
        .ends = ARENA_NEW(&scratch, uint32_t, code->length),
        .map = ARENA_NEW(&scratch, uint8_t, map_size),
    };
    push(&self, is_static ? 'V' : 'L');
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        push(&self, descriptor_letter(type));
    }
    self.end = code->max_locals;
    dataflow_run(&self.flow, &scratch);
    arena_free(&scratch);
    return result;
}
