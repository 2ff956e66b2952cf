// Removes JSR and RET by copying each subroutine once for each call. A null stands in for the return address.
//
// A copy holds the instructions that its entry reaches, less those that one of its callers reaches too: a jump to such
// an instruction leaves the subroutine.
#include <string.h>

#include "classfile/buffer.h"
#include "classfile/bytecode.h"
#include "classfile/parser.h"

enum { MAXIMUM_LENGTH = 65535, MAXIMUM_WORK = 1 << 23, SKIP_WIDE_JUMP = 8 };

typedef struct Copy Copy;
struct Copy {
    Copy *caller; // NULL for the method's own body
    Copy *next;
    uint32_t entry;
    uint32_t call;       // the JSR in the caller
    uint32_t resume;     // the instruction after it
    bool *reaches;       // by old index
    uint32_t *positions; // the new index for each old one, even of instructions that the copy does not hold
};

typedef struct Inliner {
    const Code *code;
    Arena scratch;
    Buffer output;
    Buffer lines;
    Buffer marks; // see SUBROUTINE_MARKS
    Copy *first;
    Copy *last;
    size_t work;
    const char *problem;
} Inliner;

static bool reach(bool *reaches, uint32_t bci) {
    bool is_new = !reaches[bci];
    reaches[bci] = true;
    return is_new;
}

static bool reach_successors(const Code *code, const Instruction *instruction, bool *reaches) {
    bool grew = bytecode_falls_through(instruction->opcode) && reach(reaches, instruction->next);
    if (bytecode_branches(instruction->opcode) && instruction->opcode != OP_JSR) {
        grew |= reach(reaches, instruction->target);
    }
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        grew |= reach(reaches, bytecode_switch_case(instruction, i).target);
    }
    for (uint32_t i = 0; i < code->handler_count; i++) {
        if (instruction->bci >= code->handlers[i].start && instruction->bci < code->handlers[i].end) {
            grew |= reach(reaches, code->handlers[i].target);
        }
    }
    return grew;
}

static void find_reached(const Code *code, Copy *copy) {
    for (bool grew = reach(copy->reaches, copy->entry); grew;) {
        grew = false;
        for (uint32_t bci = 0; bci < code->length;) {
            Instruction instruction = bytecode_decode(code->bytes, bci);
            grew |= copy->reaches[bci] && reach_successors(code, &instruction, copy->reaches);
            bci = instruction.next;
        }
    }
}

static Copy *add_copy(Inliner *inliner, Copy wanted) {
    size_t size = (size_t)inliner->code->length + 1;
    Copy *copy = arena_copy(&inliner->scratch, &wanted, sizeof wanted);
    copy->reaches = ARENA_NEW(&inliner->scratch, bool, size);
    copy->positions = ARENA_NEW(&inliner->scratch, uint32_t, size);
    find_reached(inliner->code, copy);
    *(inliner->last ? &inliner->last->next : &inliner->first) = copy;
    inliner->last = copy;
    inliner->work += size;
    if (inliner->work > MAXIMUM_WORK) {
        inliner->problem = "Too many subroutine calls";
    }
    return copy;
}

static Copy *holder(Copy *copy, uint32_t bci) {
    Copy *outermost = NULL;
    for (; copy; copy = copy->caller) {
        outermost = copy->reaches[bci] ? copy : outermost;
    }
    return outermost;
}

static uint32_t position(Copy *copy, uint32_t bci) {
    return holder(copy, bci)->positions[bci];
}

static void emit_jump(Inliner *inliner, Copy *copy, uint32_t target) {
    uint32_t from = (uint32_t)inliner->output.size;
    buffer_u1(&inliner->output, OP_GOTO_W);
    buffer_u4(&inliner->output, position(copy, target) - from);
}

static Copy *callee(Inliner *inliner, Copy *caller, const Instruction *call) {
    for (Copy *copy = caller->next; copy; copy = copy->next) {
        if (copy->caller == caller && copy->call == call->bci) {
            return copy;
        }
    }
    for (const Copy *active = caller; active; active = active->caller) {
        if (active->entry == call->target) {
            inliner->problem = "Recursive call to jsr entry";
        }
    }
    return add_copy(inliner, (Copy){.caller = caller, .entry = call->target, .call = call->bci, .resume = call->next});
}

// One RET can leave several subroutines, by naming the variable in which an outer one stored its address.
static void emit_return(Inliner *inliner, Copy *copy, uint32_t variable) {
    Copy *left = copy;
    for (Copy *active = copy; active->caller; active = active->caller) {
        Instruction entry = bytecode_decode(inliner->code->bytes, active->entry);
        if (entry.opcode == OP_ASTORE && entry.index == variable) {
            left = active;
            break;
        }
    }
    if (!left->caller) {
        inliner->problem = "Illegal return from subroutine";
        return;
    }
    emit_jump(inliner, left->caller, left->resume);
}

static void emit_switch(Inliner *inliner, Copy *copy, const Instruction *instruction) {
    Buffer *output = &inliner->output;
    uint32_t from = (uint32_t)output->size;
    buffer_u1(output, OP_LOOKUPSWITCH);
    while (output->size % 4) {
        buffer_u1(output, 0);
    }
    buffer_u4(output, position(copy, instruction->target) - from);
    buffer_u4(output, instruction->case_count);
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        SwitchCase branch = bytecode_switch_case(instruction, i);
        buffer_u4(output, (uint32_t)branch.key);
        buffer_u4(output, position(copy, branch.target) - from);
    }
}

// Conditions come in pairs of opposites.
static Opcode opposite(Opcode condition) {
    Opcode first = condition >= OP_IFNULL ? OP_IFNULL : OP_IFEQ;
    return first + ((condition - first) ^ 1);
}

static void emit_instruction(Inliner *inliner, Copy *copy, const Instruction *instruction) {
    Buffer *output = &inliner->output;
    Opcode opcode = instruction->opcode;
    if (opcode == OP_JSR || opcode == OP_RET) {
        buffer_u2(&inliner->marks, (uint32_t)output->size);
        buffer_u2(&inliner->marks, opcode == OP_JSR ? SUBROUTINE_CALL : instruction->index);
    }
    if (opcode == OP_JSR) {
        buffer_u1(output, OP_ACONST_NULL);
        emit_jump(inliner, callee(inliner, copy, instruction), instruction->target);
        return;
    }
    if (opcode == OP_RET) {
        emit_return(inliner, copy, instruction->index);
    } else if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        emit_switch(inliner, copy, instruction);
    } else if (bytecode_branches(opcode)) {
        if (opcode != OP_GOTO) {
            buffer_u1(output, opposite(opcode));
            buffer_u2(output, SKIP_WIDE_JUMP);
        }
        emit_jump(inliner, copy, instruction->target);
    } else {
        buffer_add(output, inliner->code->bytes + instruction->bci, instruction->next - instruction->bci);
    }
    if (bytecode_falls_through(opcode) && instruction->next == inliner->code->length) {
        inliner->problem = "Falling off the end of the code";
    } else if (bytecode_falls_through(opcode) && holder(copy, instruction->next) != copy) {
        emit_jump(inliner, copy, instruction->next);
    }
}

static void emit_copy(Inliner *inliner, Copy *copy) {
    const Code *code = inliner->code;
    int last_line = -1;
    for (uint32_t bci = 0; bci < code->length && !inliner->problem;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        copy->positions[bci] = (uint32_t)inliner->output.size;
        if (holder(copy, bci) == copy) {
            int line = code_line(code, bci);
            if (line != last_line && line >= 0) {
                buffer_u2(&inliner->lines, copy->positions[bci]);
                buffer_u2(&inliner->lines, (uint32_t)line);
            }
            last_line = line;
            emit_instruction(inliner, copy, &instruction);
        }
        bci = instruction.next;
    }
    copy->positions[code->length] = (uint32_t)inliner->output.size;
    // Only a JSR at the very end, whose subroutine had better not return, leaves this unreported.
    if (copy->reaches[code->length]) {
        buffer_u1(&inliner->output, OP_ACONST_NULL);
        buffer_u1(&inliner->output, OP_ATHROW);
    }
    if (inliner->output.size > MAXIMUM_LENGTH) {
        inliner->problem = "Method too large once its subroutines are inlined";
    }
}

static void emit_copies(Inliner *inliner) {
    inliner->output.size = 0;
    inliner->lines.size = 0;
    inliner->marks.size = 0;
    buffer_u2(&inliner->lines, 0);
    for (Copy *copy = inliner->first; copy && !inliner->problem; copy = copy->next) {
        emit_copy(inliner, copy);
    }
    buffer_patch_u2(&inliner->lines, 0, (uint32_t)(inliner->lines.size / 4));
}

static Attribute make_attribute(Arena *arena, const char *name, const Buffer *contents) {
    return (Attribute){name, arena_copy(arena, contents->bytes, contents->size), (uint32_t)contents->size};
}

static void replace_code(Inliner *inliner, Code *code, Arena *arena) {
    Buffer handlers = {.arena = &inliner->scratch};
    for (Copy *copy = inliner->first; copy; copy = copy->next) {
        for (uint32_t i = 0; i < code->handler_count; i++) {
            const ExceptionHandler *old = &code->handlers[i];
            ExceptionHandler handler = {copy->positions[old->start], copy->positions[old->end], 0, old->catch_type};
            if (handler.start < handler.end) {
                handler.target = position(copy, old->target);
                buffer_add(&handlers, &handler, sizeof handler);
            }
        }
    }
    Attribute tables[] = {make_attribute(arena, "LineNumberTable", &inliner->lines),
                          make_attribute(arena, SUBROUTINE_MARKS, &inliner->marks)};
    code->attributes = (Attributes){arena_copy(arena, tables, sizeof tables), sizeof tables / sizeof *tables};
    code->handlers = arena_copy(arena, handlers.bytes, handlers.size);
    code->handler_count = (uint32_t)(handlers.size / sizeof(ExceptionHandler));
    code->bytes = arena_copy(arena, inliner->output.bytes, inliner->output.size);
    code->length = (uint32_t)inliner->output.size;
}

bool code_inline_subroutines(Code *code, Arena *arena, Failure *failure) {
    Inliner inliner = {.code = code};
    inliner.output = inliner.lines = inliner.marks = (Buffer){.arena = &inliner.scratch};
    add_copy(&inliner, (Copy){0});
    // No instruction's size depends on its target, so the first round finds every position for the second.
    emit_copies(&inliner);
    emit_copies(&inliner);
    if (!inliner.problem) {
        replace_code(&inliner, code, arena);
    }
    arena_free(&inliner.scratch);
    return !inliner.problem || failure_set(failure, "java/lang/VerifyError", "%s", inliner.problem);
}
