// The handlers for constants, local variables and the shuffling of operands.

#define LOCAL() (*frame_local(frame, pc->index))

// The operations that can start a pair of fusions.def. IINC writes its whole slot, since a load after a partial store
// would stall.
#define STEP_CONSTANT() PUSH(1, pc->operand.bits)
#define STEP_ILOAD() PUSH(1, bits_of(LOCAL()))
#define STEP_ISTORE() (LOCAL() = value_of(top), POP(1))
#define STEP_LLOAD() PUSH(2, bits_of(LOCAL()))
#define STEP_LSTORE() (LOCAL() = value_of(top), POP(2))
#define STEP_DUP() (*sp-- = value_of(top))
#define STEP_IINC() (LOCAL() = value_of(bits_of(LOCAL()) + from_int(pc->operand.value)))

#define FUSION(first_family, first, second_family, second)                                                             \
    do_##first##_THEN_##second:                                                                                        \
    STEP_##first();                                                                                                    \
    pc++;                                                                                                              \
    goto do_##second;
#include "interpreter/fusions.def"
#undef FUSION

do_NOP:
    NEXT();

do_COUNT:
    atomic_fetch_add_explicit(&frame->routine->executed, 1, memory_order_relaxed);
    NEXT();

do_CONSTANT:
    STEP_CONSTANT();
    NEXT();

do_WIDE_CONSTANT:
    PUSH(2, pc->operand.bits);
    NEXT();

do_ILOAD:
    STEP_ILOAD();
    NEXT();

do_LLOAD:
    STEP_LLOAD();
    NEXT();

do_ISTORE:
    STEP_ISTORE();
    NEXT();

do_LSTORE:
    STEP_LSTORE();
    NEXT();

do_IINC:
    STEP_IINC();
    NEXT();

do_POP:
    POP(1);
    NEXT();

do_POP2:
    POP(2);
    NEXT();

do_DUP:
    STEP_DUP();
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
do_FLOAD: do_DLOAD: do_ALOAD: do_FSTORE: do_DSTORE: do_ASTORE:
do_LDC_W: do_LDC2_W: do_WIDE: do_GOTO_W: do_JSR: do_JSR_W: do_RET:
    panic("%s was not translated", opcode_info[pc->code].name);
#undef SHORT_FORMS
