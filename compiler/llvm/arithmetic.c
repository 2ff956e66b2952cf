// IR for arithmetic. Java defines what LLVM does not: overflow, MIN / -1, wide shifts and casts out of range.
#include "llvm/emitter.h"

#define SHIFT_INT(operation) "%_count = and i32 $B, 31\n%_ = " operation " i32 $A, %_count"
#define SHIFT_LONG(operation)                                                                                          \
    "%_count = and i32 $B, 63\n%_wide = zext i32 %_count to i64\n%_ = " operation " i64 $A, %_wide"
#define SAFE_DIVISOR "%_negates = icmp eq $T $B, -1\n%_divisor = select i1 %_negates, $T 1, $T $B\n"
#define DIVIDE                                                                                                         \
    SAFE_DIVISOR "%_quotient = sdiv $T $A, %_divisor\n%_negated = sub $T 0, $A\n"                                      \
                 "%_ = select i1 %_negates, $T %_negated, $T %_quotient"
#define REMAINDER SAFE_DIVISOR "%_ = srem $T $A, %_divisor"
#define NARROW(type, extension) "%_narrow = trunc i32 $A to " type "\n%_ = " extension " " type " %_narrow to i32"
#define THREE_WAY(less, greater)                                                                                       \
    "%_less = " less " $A, $B\n%_greater = " greater " $A, $B\n%_sign = zext i1 %_greater to i32\n"                    \
    "%_ = select i1 %_less, i32 -1, i32 %_sign"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the macros join pieces of IR.
static const char *const templates[OPCODE_COUNT] = {
    [OP_IADD... OP_LADD] = "%_ = add $T $A, $B",
    [OP_FADD... OP_DADD] = "%_ = fadd $T $A, $B",
    [OP_ISUB... OP_LSUB] = "%_ = sub $T $A, $B",
    [OP_FSUB... OP_DSUB] = "%_ = fsub $T $A, $B",
    [OP_IMUL... OP_LMUL] = "%_ = mul $T $A, $B",
    [OP_FMUL... OP_DMUL] = "%_ = fmul $T $A, $B",
    [OP_IDIV... OP_LDIV] = DIVIDE,
    [OP_FDIV... OP_DDIV] = "%_ = fdiv $T $A, $B",
    [OP_IREM... OP_LREM] = REMAINDER,
    [OP_FREM... OP_DREM] = "%_ = frem $T $A, $B",
    [OP_INEG... OP_LNEG] = "%_ = sub $T 0, $A",
    [OP_FNEG... OP_DNEG] = "%_ = fneg $T $A",
    [OP_ISHL] = SHIFT_INT("shl"),
    [OP_LSHL] = SHIFT_LONG("shl"),
    [OP_ISHR] = SHIFT_INT("ashr"),
    [OP_LSHR] = SHIFT_LONG("ashr"),
    [OP_IUSHR] = SHIFT_INT("lshr"),
    [OP_LUSHR] = SHIFT_LONG("lshr"),
    [OP_IAND... OP_LAND] = "%_ = and $T $A, $B",
    [OP_IOR... OP_LOR] = "%_ = or $T $A, $B",
    [OP_IXOR... OP_LXOR] = "%_ = xor $T $A, $B",
    [OP_I2L] = "%_ = sext i32 $A to i64",
    [OP_I2F... OP_I2D] = "%_ = sitofp i32 $A to $T",
    [OP_L2I] = "%_ = trunc i64 $A to i32",
    [OP_L2F... OP_L2D] = "%_ = sitofp i64 $A to $T",
    [OP_F2I... OP_F2L] = "%_ = call $T @llvm.fptosi.sat.$T.f32(float $A)",
    [OP_F2D] = "%_ = fpext float $A to double",
    [OP_D2I... OP_D2L] = "%_ = call $T @llvm.fptosi.sat.$T.f64(double $A)",
    [OP_D2F] = "%_ = fptrunc double $A to float",
    [OP_I2B] = NARROW("i8", "sext"),
    [OP_I2C] = NARROW("i16", "zext"),
    [OP_I2S] = NARROW("i16", "sext"),
    [OP_LCMP] = THREE_WAY("icmp slt i64", "icmp sgt i64"),
    [OP_FCMPL] = THREE_WAY("fcmp ult float", "fcmp ogt float"),
    [OP_FCMPG] = THREE_WAY("fcmp olt float", "fcmp ugt float"),
    [OP_DCMPL] = THREE_WAY("fcmp ult double", "fcmp ogt double"),
    [OP_DCMPG] = THREE_WAY("fcmp olt double", "fcmp ugt double"),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void emit_comparison(Emitter *emitter, const Node *node) {
    static const char *const integer[] = {"icmp eq", "icmp ne", "icmp slt", "icmp sge", "icmp sgt", "icmp sle"};
    static const char *const floating[] = {"fcmp oeq", "fcmp une", "fcmp olt", "fcmp oge", "fcmp ogt", "fcmp ole"};
    const Node *left = node_input(node, 0);
    bool is_floating = left->type == TYPE_FLOAT || left->type == TYPE_DOUBLE;
    emit(emitter, "%_ = $S $a, $B\n", (is_floating ? floating : integer)[node->condition], left);
}

bool emit_arithmetic(Emitter *emitter, const Node *node) {
    switch (node->kind) {
    case NODE_ARITHMETIC:
        emit(emitter, "$s\n", templates[node->opcode]);
        return true;
    case NODE_PRIMITIVE:
        emit(emitter, "$s\n", node->primitive->instructions);
        return true;
    case NODE_COMPARE:
        emit_comparison(emitter, node);
        return true;
    case NODE_WIDEN:
        emit(emitter, "%_ = zext i1 $A to i32\n");
        return true;
    default:
        return false;
    }
}
