// Runs a method's verified bytecode on sets of values. A branch that no value takes is not followed.
#include "classes/lookup.h"
#include "classfile/descriptor.h"
#include "classfile/stack_effect.h"
#include "closure/effects.h"
#include "closure/solver.h"
#include "findings/findings.h"
#include "findings/stable_fields.h"
#include "names/known_members.h"

// The local variables and then the operands. The second slot of a long or a double holds the empty set.
typedef struct Frame {
    const ValueSet **slots;
    uint32_t top;
    bool changed;
} Frame;

typedef struct Scan {
    Closure *closure;
    Activity *activity;
    const Flow *flow;
    const Code *code;
    Arena arena;
    Frame *starts; // by FlowBlock.order
    Frame frame;
} Scan;

static void flow_to(Scan *scan, uint32_t bci, const Frame *frame) {
    Frame *start = &scan->starts[scan->flow->at[bci]->order];
    if (!start->slots) {
        *start = (Frame){ARENA_NEW(&scan->arena, const ValueSet *, frame->top + 1), frame->top, true};
    }
    for (uint32_t i = 0; i < frame->top; i++) {
        const ValueSet *joined = value_set_join(start->slots[i], frame->slots[i]);
        start->changed |= joined != start->slots[i];
        start->slots[i] = joined;
    }
}

static Class *named_class(Scan *scan, unsigned index) {
    Failure failure;
    Class *class = resolve_class(scan->code->pool, index, &failure);
    if (class) {
        g_hash_table_add(scan->closure->bytecode_names, class);
    } else {
        solver_fail_to_link(scan->closure, &failure);
    }
    return class;
}

static void flow_to_handlers(Scan *scan, const FlowBlock *block) {
    Frame caught = {scan->frame.slots, scan->code->max_locals + 1U, false};
    const ValueSet *bottom_operand = caught.slots[caught.top - 1];
    for (guint i = 0; i < block->handlers->len; i++) {
        const ExceptionHandler *handler = block->handlers->pdata[i];
        Class *type =
            handler->catch_type ? named_class(scan, handler->catch_type) : known_members_class(KNOWN_CLASS_THROWABLE);
        if (type && solver_instances(scan->closure, type)->len) {
            caught.slots[caught.top - 1] = value_set_add(NULL, (Atom){.kind = ATOM_SUBTYPES, .class = type});
            flow_to(scan, handler->target, &caught);
        }
    }
    caught.slots[caught.top - 1] = bottom_operand;
}

static const ValueSet *scan_constant(Scan *scan, unsigned index) {
    const Constant *constant = &scan->code->pool->entries[index];
    switch (constant->tag) {
    case CONSTANT_INTEGER:
        return value_set_number((int32_t)constant->bits);
    case CONSTANT_FLOAT ... CONSTANT_DOUBLE:
        return value_set_any_number();
    case CONSTANT_STRING:
        effects_of_literal(scan->closure, constant->text);
        return solver_literal(constant->text);
    case CONSTANT_CLASS: {
        Atom mirror = {ATOM_MIRROR, known_members_class(KNOWN_CLASS_CLASS), .mirrored = named_class(scan, index)};
        if (mirror.mirrored) {
            effects_of_mirror(scan->closure, mirror.mirrored);
        }
        return mirror.mirrored ? value_set_add(NULL, mirror) : NULL;
    }
    default:
        solver_obstruct(scan->closure, "loads a method handle or a dynamic constant");
        return NULL;
    }
}

// A field or a result that is narrower than int may change the number.
static const ValueSet *as_stored(char letter, const ValueSet *values) {
    int32_t number = 0;
    bool may_change = value_set_is_number(values, &number) && letter != 'I' && (number & ~1) != 0;
    return may_change ? value_set_any_number() : values;
}

static const ValueSet *scan_field(Scan *scan, const Instruction *instruction, const ValueSet **operands) {
    Closure *closure = scan->closure;
    Opcode opcode = instruction->opcode;
    Failure failure;
    Field *field = resolve_field(scan->activity->method, instruction->index, opcode, &failure);
    if (!field) {
        solver_fail_to_link(closure, &failure);
        return NULL;
    }
    named_class(scan, scan->code->pool->entries[instruction->index].first);
    g_hash_table_add(closure->bytecode_names, field);
    Method *getter = opcode == OP_GETSTATIC && closure->program->target->bare_metal ? field_getter(field) : NULL;
    if (getter) {
        solver_initialize(closure, field->owner);
        return solver_call_named(closure, getter, operands);
    }
    int64_t bits = 0;
    bool is_constant = opcode == OP_GETSTATIC && (field->access & ACC_FINAL) && strchr("ZIJ", *field->descriptor) &&
                       field_constant(field, &bits);
    // Compiled code does not initialise a class of the library for the sake of a constant.
    bool skips_initializer = is_constant && closure->program->closed_world && class_is_library(field->owner);
    if ((field->access & ACC_STATIC) && !skips_initializer) {
        solver_initialize(closure, field->owner);
    }
    if (is_constant) {
        return *field->descriptor == 'Z' ? value_set_number((int32_t)bits) : value_set_any_number();
    }
    if (!(field->access & ACC_STATIC) && !solver_may_be_instance(closure, operands[0], NULL)) {
        return NULL;
    }
    if (opcode == OP_GETSTATIC || opcode == OP_GETFIELD) {
        return solver_read(closure, solver_field(closure, field));
    }
    solver_write(closure, solver_field(closure, field), as_stored(*field->descriptor, operands[opcode == OP_PUTFIELD]));
    return value_set_any_number();
}

static const ValueSet *scan_call(Scan *scan, const Instruction *instruction, const ValueSet **operands) {
    Closure *closure = scan->closure;
    Failure failure;
    Method *method = resolve_method(scan->activity->method, instruction->index, instruction->opcode, &failure);
    if (!method) {
        solver_fail_to_link(closure, &failure);
        return NULL;
    }
    if (method->flags & METHOD_POLYMORPHIC) {
        solver_obstruct(closure, "calls a method handle");
        return NULL;
    }
    if (effects_skip_call(closure, method)) {
        scan->activity->reached[instruction->bci] = false;
        return NULL;
    }
    g_hash_table_add(closure->bytecode_names, method);
    effects_on_arguments(closure, method, operands);
    bool names_class = instruction->opcode != OP_INVOKEDYNAMIC;
    Class *named = names_class ? named_class(scan, scan->code->pool->entries[instruction->index].first) : NULL;
    if (method_is_static(method)) {
        solver_initialize(closure, method->owner);
        return solver_call_named(closure, method, operands);
    }
    if (instruction->opcode != OP_INVOKESPECIAL) {
        return solver_call_virtual(closure, named, method, operands);
    }
    // The interpreter first resolves the method that the constant names, which a superclass may override.
    MemberReference member = constant_member(scan->code->pool, instruction->index);
    g_hash_table_add(closure->bytecode_names, class_lookup_method(named, member.name, member.descriptor));
    return solver_may_be_instance(closure, operands[0], NULL) ? solver_call_named(closure, method, operands) : NULL;
}

static const ValueSet *scan_allocation(Scan *scan, const Instruction *instruction) {
    enum { FIRST_TYPE_CODE = 4 };
    Opcode opcode = instruction->opcode;
    Failure failure;
    Class *class = opcode == OP_NEWARRAY ? class_primitive("ZCFDBSIJ"[instruction->value - FIRST_TYPE_CODE])
                                         : named_class(scan, instruction->index);
    if (!class) {
        return NULL;
    }
    if (opcode == OP_NEWARRAY || opcode == OP_ANEWARRAY) {
        class = class_array_of(class, &failure);
    } else if (opcode == OP_NEW && (class->access & (ACC_ABSTRACT | ACC_INTERFACE))) {
        failure_set(&failure, "java/lang/InstantiationError", "%s", class->name);
        class = NULL;
    }
    if (!class) {
        solver_fail_to_link(scan->closure, &failure);
        return NULL;
    }
    g_hash_table_add(scan->closure->bytecode_names, class);
    return opcode == OP_NEW ? solver_instantiate(scan->closure, class) : solver_type(scan->closure, class)->exact;
}

static const ValueSet *scan_element(const ValueSet *arrays) {
    const ValueSet *elements = NULL;
    FOR_EACH_ATOM(atom, arrays) {
        if (atom->class) {
            Class *type = atom->class->component;
            type = type && type->kind != CLASS_PRIMITIVE ? type : known_members_class(KNOWN_CLASS_OBJECT);
            elements = value_set_add(elements, (Atom){.kind = ATOM_SUBTYPES, .class = type});
        }
    }
    return elements ? value_set_join(elements, value_set_null()) : NULL;
}

static const ValueSet *scan_type_test(Scan *scan, const Instruction *instruction, const ValueSet *values) {
    bool is_cast = instruction->opcode == OP_CHECKCAST;
    Class *type = named_class(scan, instruction->index);
    if (type && is_cast) {
        return value_set_cast(values, type);
    }
    if (is_cast) {
        return value_set_null();
    }
    return type && solver_may_be_instance(scan->closure, values, type) ? value_set_any_number() : value_set_number(0);
}

// Returns the values that the instruction pushes: any number if it pushes nothing, and none if it cannot complete.
static const ValueSet *scan_operation(Scan *scan, const Instruction *instruction, const ValueSet **operands) {
    const ValueSet **locals = scan->frame.slots;
    switch (instruction->opcode) {
    case OP_ACONST_NULL:
        return value_set_null();
    case OP_SIPUSH:
        return value_set_number(instruction->value);
    case OP_LDC:
        return scan_constant(scan, instruction->index);
    case OP_ILOAD:
    case OP_ALOAD:
        return locals[instruction->index];
    case OP_ISTORE ... OP_ASTORE:
        return locals[instruction->index] = operands[0];
    case OP_IINC:
        return locals[instruction->index] = value_set_any_number();
    case OP_AALOAD:
        return scan_element(operands[0]);
    case OP_GETSTATIC ... OP_PUTFIELD:
        return scan_field(scan, instruction, operands);
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        return scan_call(scan, instruction, operands);
    case OP_NEW ... OP_ANEWARRAY:
    case OP_MULTIANEWARRAY:
        return scan_allocation(scan, instruction);
    case OP_CHECKCAST:
    case OP_INSTANCEOF:
        return scan_type_test(scan, instruction, operands[0]);
    default:
        return value_set_any_number();
    }
}

// Whether a conditional branch can be taken, or else whether it can fall through.
static bool may_branch(Scan *scan, Opcode opcode, const ValueSet **operands, bool taken) {
    int32_t left = 0;
    int32_t right = 0;
    if (opcode == OP_IFNULL || opcode == OP_IFNONNULL) {
        return (opcode == OP_IFNULL) == taken ? value_set_has_null(operands[0])
                                              : solver_may_be_instance(scan->closure, operands[0], NULL);
    }
    if (opcode <= OP_IFLE && value_set_is_number(operands[0], &left)) {
        return bytecode_condition_holds(opcode - OP_IFEQ, left, 0) == taken;
    }
    if (opcode >= OP_IF_ICMPEQ && opcode <= OP_IF_ICMPLE && value_set_is_number(operands[0], &left) &&
        value_set_is_number(operands[1], &right)) {
        return bytecode_condition_holds(opcode - OP_IF_ICMPEQ, left, right) == taken;
    }
    return true;
}

static void scan_switch(Scan *scan, const Instruction *instruction, const ValueSet *keys) {
    int32_t key = 0;
    bool is_known = value_set_is_number(keys, &key);
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        SwitchCase item = bytecode_switch_case(instruction, i);
        if (!is_known || item.key == key) {
            flow_to(scan, item.target, &scan->frame);
        }
        if (is_known && item.key == key) {
            return;
        }
    }
    flow_to(scan, instruction->target, &scan->frame);
}

static void scan_return(Scan *scan, const ValueSet *values) {
    char letter = *descriptor_result(scan->activity->method->descriptor);
    solver_write(scan->closure, &scan->activity->result, as_stored(letter, values));
}

// Returns whether the next instruction can follow.
static bool scan_control(Scan *scan, const Instruction *instruction, const ValueSet **operands) {
    Opcode opcode = instruction->opcode;
    if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        scan_switch(scan, instruction, operands[0]);
    } else if (opcode >= OP_IRETURN && opcode <= OP_RETURN) {
        scan_return(scan, opcode == OP_RETURN ? value_set_any_number() : operands[0]);
    } else if (opcode == OP_GOTO || (opcode != OP_ATHROW && may_branch(scan, opcode, operands, true))) {
        flow_to(scan, instruction->target, &scan->frame);
    }
    return bytecode_falls_through(opcode) && may_branch(scan, opcode, operands, false);
}

// Returns whether the next instruction can follow.
static bool scan_instruction(Scan *scan, const Instruction *instruction) {
    Frame *frame = &scan->frame;
    StackEffect effect = stack_effect(scan->code->pool, instruction);
    frame->top -= effect.pops;
    const ValueSet **operands = frame->slots + frame->top;
    if (bytecode_branches(instruction->opcode) || !bytecode_falls_through(instruction->opcode)) {
        return scan_control(scan, instruction, operands);
    }
    if (*effect.copies) {
        const ValueSet *popped[STACK_EFFECT_MOST_COPIES];
        memcpy((void *)popped, (const void *)operands, effect.pops * sizeof(ValueSet *));
        for (const char *digit = effect.copies; *digit; digit++) {
            frame->slots[frame->top++] = popped[effect.pops - 1 - (unsigned)(*digit - '0')];
        }
        return true;
    }
    const ValueSet *result = scan_operation(scan, instruction, operands);
    for (unsigned i = 0; i < letter_slots(effect.result); i++) {
        frame->slots[frame->top++] = i == 0 ? result : NULL;
    }
    return result != NULL;
}

static void scan_block(Scan *scan, const FlowBlock *block) {
    Frame *start = &scan->starts[block->order];
    start->changed = false;
    scan->frame.top = start->top;
    memcpy((void *)scan->frame.slots, (const void *)start->slots, start->top * sizeof(ValueSet *));
    scan->closure->bci = block->start;
    scan->closure->is_cold = block->cold;
    flow_to_handlers(scan, block);
    for (uint32_t bci = block->start; bci < block->end;) {
        Instruction instruction = bytecode_decode(scan->code->bytes, bci);
        Opcode opcode = instruction.opcode;
        scan->closure->bci = bci;
        scan->activity->reached[bci] = true;
        effects_of_instruction(scan->closure, opcode);
        if (!scan_instruction(scan, &instruction)) {
            return;
        }
        if ((opcode >= OP_ISTORE && opcode <= OP_ASTORE) || opcode == OP_IINC) {
            flow_to_handlers(scan, block);
        }
        bci = instruction.next;
    }
    flow_to(scan, block->end, &scan->frame);
}

void solver_scan_code(Closure *closure, Activity *activity) {
    const Flow *flow = flow_of(activity->method);
    const Code *code = flow->code;
    if (!activity->reached) {
        activity->reached = g_new0(bool, code->length);
        activity->sites = g_new0(CallSite, code->length);
    }
    Scan scan = {closure, activity, flow, code, .frame.top = code->max_locals};
    unsigned slot_count = code->max_locals + code->max_stack + 1U;
    scan.starts = ARENA_NEW(&scan.arena, Frame, flow->blocks->len);
    scan.frame.slots = ARENA_NEW(&scan.arena, const ValueSet *, slot_count);
    for (unsigned i = 0; i < activity->method->argument_slots; i++) {
        scan.frame.slots[i] = activity->parameters[i];
    }
    flow_to(&scan, 0, &scan.frame);
    for (bool progress = true; progress && !closure->obstacle;) {
        progress = false;
        for (guint i = 0; i < flow->blocks->len; i++) {
            if (scan.starts[i].changed) {
                scan_block(&scan, flow->blocks->pdata[i]);
                progress = true;
            }
        }
    }
    arena_free(&scan.arena);
}
