// Revisits the instructions whose state has changed, the earliest first, until none is left.
#include "classfile/dataflow.h"

typedef enum Mark { MARK_UNREACHED, MARK_CHANGED, MARK_SETTLED } Mark;

typedef struct Worklist {
    Dataflow *flow;
    uint8_t *marks;    // by bytecode index
    uint32_t earliest; // nothing before it has changed
} Worklist;

static void flow_to(Worklist *list, uint32_t bci) {
    bool is_first = list->marks[bci] == MARK_UNREACHED;
    if (list->flow->merge(list->flow, bci, is_first) || is_first) {
        list->marks[bci] = MARK_CHANGED;
        list->earliest = bci < list->earliest ? bci : list->earliest;
    }
}

static void visit(Worklist *list, uint32_t bci) {
    Dataflow *flow = list->flow;
    const Code *code = flow->code;
    for (const ExceptionHandler *handler = code->handlers; handler < code->handlers + code->handler_count; handler++) {
        if (handler->start <= bci && bci < handler->end) {
            flow->raise(flow, bci, handler);
            flow_to(list, handler->target);
        }
    }
    Instruction instruction = bytecode_decode(code->bytes, bci);
    flow->execute(flow, &instruction);
    if (bytecode_falls_through(instruction.opcode) && instruction.next < code->length) {
        flow_to(list, instruction.next);
    }
    if (bytecode_branches(instruction.opcode)) {
        flow_to(list, instruction.target);
    }
    for (uint32_t i = 0; i < instruction.case_count; i++) {
        flow_to(list, bytecode_switch_case(&instruction, i).target);
    }
}

void dataflow_run(Dataflow *flow, Arena *scratch) {
    Worklist list = {flow, ARENA_NEW(scratch, uint8_t, flow->code->length), 0};
    flow_to(&list, 0);
    while (list.earliest < flow->code->length) {
        uint32_t bci = list.earliest++;
        if (list.marks[bci] == MARK_CHANGED) {
            list.marks[bci] = MARK_SETTLED;
            visit(&list, bci);
        }
    }
}
