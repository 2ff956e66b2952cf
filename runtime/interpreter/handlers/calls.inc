// The handlers for calls and returns.

// Declares `receiver`.
#define CHECK_RECEIVER(argument_slots)                                                                                 \
    *sp = value_of(top);                                                                                               \
    Object *receiver = sp[(argument_slots) - 1].ref;                                                                   \
    FAIL_IF(!receiver, null_pointer)

do_CALL_STATIC:
    *sp = value_of(top);
    callee = pc->operand.routine;
    goto call;

do_CALL_DIRECT: {
    callee = pc->operand.routine;
    CHECK_RECEIVER(callee->argument_slots)
    goto call;
}

do_CALL_INTERFACE: {
    Method *method = pc->operand.method;
    CHECK_RECEIVER(method->argument_slots)
    const ItableEntry *entry = class_find_itable(object_class(receiver), method->owner);
    Method *selected = entry ? entry->methods[method->table_index] : NULL;
    if (UNLIKELY(!selected || !(selected->access & ACC_PUBLIC))) {
        SLOW(selected = service_select_interface(&(CheckedCall){method->owner, method}, receiver));
    }
    callee = routine_of(selected);
    goto call;
}

do_CALL_CHECKED_INTERFACE: {
    CHECK_RECEIVER(pc->operand.checked_call->method->argument_slots)
    Method *selected;
    SLOW(selected = service_select_interface(pc->operand.checked_call, receiver));
    callee = routine_of(selected);
    goto call;
}

// The shape's own bytecode takes over wherever a class or a form is not ready, or the call fails.
do_CALL_HANDLE: {
    callee = pc->operand.routine;
    unsigned slots = callee->argument_slots - 1U;
    CHECK_RECEIVER(slots + 1)
    Object *member = handle_member(receiver);
    Method *selected =
        member ? member_select_quickly(member, slots ? sp[slots - 1].ref : NULL) : handle_form_method(receiver);
    if (selected && member) {
        for (; slots > 0; slots--) {
            sp[slots] = sp[slots - 1];
        }
        sp++;
    }
    callee = selected ? routine_of(selected) : callee;
    goto call;
}

do_CALL_MEMBER: {
    Method *selected;
    SLOW(selected = member_select(sp->ref, sp[pc->operand.routine->argument_slots - 1].ref));
    sp++;
    callee = routine_of(selected);
    goto call;
}

do_CALL_VIRTUAL: {
    CHECK_RECEIVER(pc->operand.selector.argument_slots)
    callee = routine_of(object_class(receiver)->vtable[pc->operand.selector.table_index]);
}

// The whole operand stack is in memory, and ends with the arguments of `callee`.
call:
    frame->operation = pc;
    if (callee->kind != ROUTINE_BYTECODE) {
        activation->frame = frame;
        // On a continuation a native method gets an activation of its own, which it may suspend or hand over.
        if (callee->kind == ROUTINE_COMPILED || current_thread->carrier) {
            return activation_call_compiled(activation, callee, sp);
        }
        top = bits_of(activation_call_native(activation, callee, sp));
        FAIL_IF(exception_pending(), unwind)
        sp += callee->argument_slots - callee->result_slots;
        if (!callee->result_slots) {
            RESTORE();
        }
        NEXT();
    }

// Here `frame` is NULL if this is the activation's first call.
push_frame: {
    Frame *pushed = (Frame *)(sp + callee->argument_slots - callee->local_count) - 1;
    uintptr_t lowest = (uintptr_t)pushed - callee->room;
    if (UNLIKELY(lowest < current_thread->overflow_limit || !activation_fits(activation, lowest))) {
        activation->frame = frame;
        activation->top = sp;
        if (lowest < current_thread->overflow_limit) {
            activation->top += callee->argument_slots; // which may not be where the instruction had them
            throw_stack_overflow();
            goto unwind;
        }
        activation->method = callee->method;
        return activation_resize(activation, lowest, RESUME_CALL);
    }
    pushed->caller = frame;
    pushed->routine = callee;
    frame = pushed;
    sp = frame_empty_top(frame);
    pc = callee->operations;
    FAIL_IF(callee->method->access & ACC_SYNCHRONIZED, lock_frame)
    JUMP(pc);
}

lock_frame:
    frame->lock = method_is_static(frame->routine->method) ? class_mirror(frame->routine->method->owner)
                                                           : frame_caller_top(frame)[-1].ref;
    SAVE();
    wait = monitor_enter_or_defer(frame->lock);
    if (UNLIKELY(wait)) {
        return activation_await_monitor(activation, wait, RESUME_FRAME);
    }
    FAIL_IF(exception_pending(), abandon_frame)
    JUMP(pc);

// The frame does not hold its lock, so its own handlers must not see the exception.
abandon_frame:
    frame = frame->caller;
    goto unwind;

do_FULL_RETURN:
    if (frame->routine->method->access & ACC_SYNCHRONIZED) {
        SAVE();
        monitor_exit(frame->lock);
        FAIL_IF(exception_pending(), abandon_frame)
        RESTORE();
    }
    if (!frame->routine->result_slots) {
        goto do_RETURN;
    }
    if (frame->routine->result_slots == 1 && frame->routine->result_letter != 'L') {
        top = from_int(java_narrow(frame->routine->result_letter, as_int(top)));
    }

do_IRETURN:
do_LRETURN:
do_FRETURN:
do_DRETURN:
do_ARETURN:
    sp = frame_caller_top(frame) - frame->routine->result_slots;
    goto pop_frame;

do_RETURN:
    sp = frame_caller_top(frame);
    RESTORE();

pop_frame:
    frame = frame->caller;
    if (!frame) {
        return activation_leave(activation, value_of(top));
    }
    pc = frame->operation + 1;
    if (UNLIKELY(!activation_fits(activation, frame_lowest(frame)))) {
        SAVE();
        return activation_resize(activation, frame_lowest(frame), RESUME_FRAME);
    }
    DISPATCH();
