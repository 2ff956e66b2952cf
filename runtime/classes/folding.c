// Evaluates the expressions from which libraries get the offsets that they give to Unsafe.
#include "classes/folding.h"

#include <string.h>

#include "classes/initializer.h"

#define CLASS_TYPE "Ljava/lang/Class;"

// Bounds the work, and ends a cycle of fields.
enum { MOST_STEPS = 32 };

typedef struct Evaluation {
    Arena scratch;
    Failure failure; // only leaves the field unfolded
    unsigned steps;
    bool asks_unsafe; // a program can watch any other field change from its default
} Evaluation;

static bool calls_unsafe(const Expression *expression, const char *name, const char *descriptor) {
    return expression_calls(expression, "jdk/internal/misc/Unsafe", name, descriptor) ||
           expression_calls(expression, "sun/misc/Unsafe", name, descriptor);
}

// Of a call whose last operands are a class and a name.
static bool evaluate_field_offset(Evaluation *evaluation, const Expression *call, int64_t *value) {
    Expression class_operand = expression_operand(call, 1);
    Expression name_operand = expression_operand(call, 0);
    const char *name = expression_string(&name_operand);
    const Class *class = name ? expression_class(&class_operand, &evaluation->failure) : NULL;
    const Field *field = class ? class_declared_field(class, name, NULL) : NULL;
    if (!field || field->access & ACC_STATIC) {
        return false;
    }
    *value = field->offset;
    return true;
}

static bool evaluate_layout(Evaluation *evaluation, const Expression *call, int64_t *value) {
    Expression operand = expression_operand(call, 0);
    if (calls_unsafe(call, "objectFieldOffset", "(" CLASS_TYPE "Ljava/lang/String;)J")) {
        return evaluate_field_offset(evaluation, call, value);
    }
    if (calls_unsafe(call, "objectFieldOffset", "(Ljava/lang/reflect/Field;)J")) {
        return expression_calls(&operand, "java/lang/Class", "getDeclaredField", NULL) &&
               evaluate_field_offset(evaluation, &operand, value);
    }
    bool is_base = calls_unsafe(call, "arrayBaseOffset", NULL);
    bool is_scale = calls_unsafe(call, "arrayIndexScale", "(" CLASS_TYPE ")I");
    const Class *array = is_base || is_scale ? expression_class(&operand, &evaluation->failure) : NULL;
    if (!array || !class_is_array(array)) {
        return false;
    }
    *value = is_base ? ARRAY_ELEMENTS_OFFSET : 1 << array->element_shift;
    return true;
}

static bool evaluate(Evaluation *evaluation, Expression expression, int64_t *value);

// Each field on the way must itself rest on Unsafe.
static bool evaluate_field(Evaluation *evaluation, const Field *field, int64_t *value) {
    evaluation->asks_unsafe = false;
    return field && strchr("IJ", *field->descriptor) &&
           evaluate(evaluation, initializer_value(&evaluation->scratch, field), value) && evaluation->asks_unsafe;
}

static bool evaluate(Evaluation *evaluation, Expression expression, int64_t *value) {
    int64_t operand = 0;
    if (++evaluation->steps > MOST_STEPS) {
        return false;
    }
    switch (expression.instruction.opcode) {
    case OP_SIPUSH:
        *value = expression.instruction.value;
        return true;
    case OP_I2L:
        return evaluate(evaluation, expression_operand(&expression, 0), value);
    case OP_ISUB:
        if (!evaluate(evaluation, expression_operand(&expression, 0), &operand) ||
            !evaluate(evaluation, expression_operand(&expression, 1), value)) {
            return false;
        }
        *value = (int32_t)(*value - operand);
        return true;
    case OP_GETSTATIC:
        return evaluate_field(evaluation, expression_static_field(&expression, &evaluation->failure), value);
    case OP_INVOKESTATIC:
        // A scale becomes a shift by way of this.
        if (!expression_calls(&expression, "java/lang/Integer", "numberOfLeadingZeros", "(I)I") ||
            !evaluate(evaluation, expression_operand(&expression, 0), &operand)) {
            return false;
        }
        *value = operand ? __builtin_clz((uint32_t)operand) : 32;
        return true;
    default:
        evaluation->asks_unsafe = true;
        return evaluate_layout(evaluation, &expression, value);
    }
}

bool field_folded_constant(Field *field, int64_t *bits) {
    Evaluation evaluation = {0};
    bool folded = evaluate_field(&evaluation, field, bits);
    arena_free(&evaluation.scratch);
    return folded;
}
