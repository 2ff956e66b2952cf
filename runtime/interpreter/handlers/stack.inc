// The handlers for constants, local variables and the shuffling of operands.

do_NOP:
    NEXT();

do_COUNT:
    atomic_fetch_add_explicit(&frame->routine->executed, 1, memory_order_relaxed);
    NEXT();

do_CONSTANT:
    PUSH(1, pc->operand.bits);
    NEXT();

do_WIDE_CONSTANT:
    PUSH(2, pc->operand.bits);
    NEXT();

do_LDC:
    SLOW(sp = service_load_constant(frame, sp));
    NEXT();

do_ILOAD:
do_FLOAD:
do_ALOAD:
    PUSH(1, bits_of(*frame_local(frame, pc->index)));
    NEXT();

do_LLOAD:
do_DLOAD:
    PUSH(2, bits_of(*frame_local(frame, pc->index)));
    NEXT();

do_ISTORE:
do_FSTORE:
do_ASTORE:
    *frame_local(frame, pc->index) = value_of(top);
    POP(1);
    NEXT();

do_LSTORE:
do_DSTORE:
    *frame_local(frame, pc->index) = value_of(top);
    POP(2);
    NEXT();

// It writes the whole slot, so that the next load of it need not wait for a partial store.
do_IINC: {
    Value *local = frame_local(frame, pc->index);
    *local = value_of(bits_of(*local) + from_int(pc->operand.value));
    NEXT();
}

do_POP:
    POP(1);
    NEXT();

do_POP2:
    POP(2);
    NEXT();

do_DUP:
    *sp-- = value_of(top);
    NEXT();

do_DUP_X1:
    sp[0] = sp[1];
    sp[1] = value_of(top);
    sp--;
    NEXT();

do_DUP_X2:
    sp[0] = sp[1];
    sp[1] = sp[2];
    sp[2] = value_of(top);
    sp--;
    NEXT();

do_DUP2:
    sp[-1] = sp[1];
    sp[0] = value_of(top);
    sp -= 2;
    NEXT();

do_DUP2_X1:
    sp[-1] = sp[1];
    sp[0] = sp[2];
    sp[1] = value_of(top);
    sp[2] = sp[-1];
    sp -= 2;
    NEXT();

do_DUP2_X2:
    sp[-1] = sp[1];
    sp[0] = sp[2];
    sp[1] = sp[3];
    sp[2] = value_of(top);
    sp[3] = sp[-1];
    sp -= 2;
    NEXT();

do_SWAP: {
    uint64_t under = bits_of(sp[1]);
    sp[1] = value_of(top);
    top = under;
    NEXT();
}

// Decoding and translation leave none of these.
#define SHORT_FORMS(name) do_##name##_0: do_##name##_1: do_##name##_2: do_##name##_3:
SHORT_FORMS(ILOAD) SHORT_FORMS(LLOAD) SHORT_FORMS(FLOAD) SHORT_FORMS(DLOAD) SHORT_FORMS(ALOAD)
SHORT_FORMS(ISTORE) SHORT_FORMS(LSTORE) SHORT_FORMS(FSTORE) SHORT_FORMS(DSTORE) SHORT_FORMS(ASTORE)
SHORT_FORMS(ICONST) do_ICONST_4: do_ICONST_5: do_ICONST_M1: do_BIPUSH: do_SIPUSH: do_ACONST_NULL:
do_LCONST_0: do_LCONST_1: do_FCONST_0: do_FCONST_1: do_FCONST_2: do_DCONST_0: do_DCONST_1:
do_LDC_W: do_LDC2_W: do_WIDE: do_GOTO_W: do_JSR: do_JSR_W: do_RET:
    panic("%s was not translated", opcode_info[pc->code].name);
#undef SHORT_FORMS
