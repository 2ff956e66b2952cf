// The handlers for jumps, and the search for an exception's handler.

#define BRANCH(name, popped, condition)                                                                                \
    do_##name:                                                                                                         \
    if (condition) {                                                                                                   \
        POP(popped);                                                                                                   \
        JUMP(pc->operand.target);                                                                                      \
    }                                                                                                                  \
    POP(popped);                                                                                                       \
    NEXT();

#define INTEGER_BRANCHES(name, operator)                                                                               \
    BRANCH(IF##name, 1, as_int(top) operator (0))                                                                      \
    BRANCH(IF_ICMP##name, 2, sp[1].i operator as_int(top))

INTEGER_BRANCHES(EQ, ==)
INTEGER_BRANCHES(NE, !=)
INTEGER_BRANCHES(LT, <)
INTEGER_BRANCHES(GE, >=)
INTEGER_BRANCHES(GT, >)
INTEGER_BRANCHES(LE, <=)
BRANCH(IF_ACMPEQ, 2, sp[1].ref == as_object(top))
BRANCH(IF_ACMPNE, 2, sp[1].ref != as_object(top))
BRANCH(IFNULL, 1, !as_object(top))
BRANCH(IFNONNULL, 1, as_object(top))

do_GOTO:
    JUMP(pc->operand.target);

do_TABLESWITCH:
    pc = table_target(pc->operand.table, as_int(top));
    POP(1);
    JUMP(pc);

do_LOOKUPSWITCH:
    pc = lookup_target(pc->operand.table, as_int(top));
    POP(1);
    JUMP(pc);

poll:
    SLOW(safepoint_poll());
    DISPATCH();

do_ATHROW:
    FAIL_IF(!as_object(top), null_pointer)
    THROW(exception_throw(as_object(top)));

null_pointer:
    THROW(throw_null_pointer());

// An exception is pending, and the frame's operation is saved. Looking for a handler can load classes, so the floor
// rises as frames are popped.
unwind:
    activation->frame = frame;
    if (!frame) {
        return activation_leave(activation, void_value());
    }
    activation->top = sp = frame_empty_top(frame);
    if (!activation_fits(activation, frame_lowest(frame))) {
        return activation_resize(activation, frame_lowest(frame), RESUME_FRAME);
    }
    pc = service_find_handler(frame);
    if (!pc) {
        frame = frame->caller;
        goto unwind;
    }
    REPLACE(0, 1, from_object(exception_take()));
    JUMP(pc);
