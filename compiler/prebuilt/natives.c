// The library's methods, native for the most part, whose results do not depend on the run.
#include "findings/findings.h"
#include "prebuilt/evaluation.h"

typedef Datum Native(Evaluation *evaluation, const Datum *arguments);

static Datum zero(Evaluation *evaluation, const Datum *arguments) {
    (void)evaluation;
    (void)arguments;
    return (Datum){0};
}

static Datum same_bits(Evaluation *evaluation, const Datum *arguments) {
    (void)evaluation;
    return arguments[0];
}

static Class *mirrored(Evaluation *evaluation, Datum mirror) {
    REQUIRE(evaluation, mirror.ref);
    return (Class *)mirror.ref->mirrored;
}

// The JDK's own assertions are compiled out; the program's depend on the run's options.
static Datum assertion_status(Evaluation *evaluation, const Datum *arguments) {
    REQUIRE(evaluation, class_is_library(mirrored(evaluation, arguments[0])));
    return (Datum){0};
}

static Datum get_class(Evaluation *evaluation, const Datum *arguments) {
    return (Datum){.ref = evaluation_mirror(evaluation, arguments[0].ref->class)};
}

static Datum component_type(Evaluation *evaluation, const Datum *arguments) {
    return (Datum){.ref = evaluation_mirror(evaluation, mirrored(evaluation, arguments[0])->component)};
}

static Datum primitive_class(Evaluation *evaluation, const Datum *arguments) {
    const char *name = arguments[0].ref->literal;
    for (const char *letter = "ZBCSIJFDV"; name && *letter; letter++) {
        if (strcmp(class_primitive(*letter)->name, name) == 0) {
            return (Datum){.ref = evaluation_mirror(evaluation, class_primitive(*letter))};
        }
    }
    return (Datum){.ref = evaluation_mirror(evaluation, NULL)};
}

static Datum new_array(Evaluation *evaluation, const Datum *arguments) {
    Failure failure;
    Class *component = mirrored(evaluation, arguments[0]);
    REQUIRE(evaluation, component != class_primitive('V'));
    return (Datum){.ref = evaluation_new(evaluation, class_array_of(component, &failure), arguments[1].i)};
}

static Datum copy_elements(Evaluation *evaluation, const Datum *arguments) {
    const Prebuilt *from = arguments[0].ref;
    Prebuilt *to = arguments[2].ref;
    int64_t start = arguments[1].i;
    int64_t place = arguments[3].i;
    int64_t count = arguments[4].i;
    REQUIRE(evaluation, from && to && class_is_array(from->class) && (start | place | count) >= 0 &&
                            start + count <= from->length && place + count <= to->length);
    REQUIRE(evaluation, from->class == to->class ||
                            (from->class->kind == CLASS_REFERENCE_ARRAY && to->class->kind == CLASS_REFERENCE_ARRAY));
    evaluation->steps += (uint64_t)count;
    for (int64_t done = 0; done < count; done++) {
        int64_t i = place > start ? count - 1 - done : done;
        evaluation_store_element(evaluation, to, (int32_t)(place + i),
                                 evaluation_load_element(evaluation, from, (int32_t)(start + i)));
    }
    return (Datum){0};
}

static Datum clone_array(Evaluation *evaluation, const Datum *arguments) {
    const Prebuilt *array = arguments[0].ref;
    Datum copy = {.ref = evaluation_new(evaluation, array->class, (int32_t)array->length)};
    copy_elements(evaluation, (Datum[]){arguments[0], {0}, copy, {0}, {.j = array->length}});
    return copy;
}

static const struct {
    const char *class_name;
    const char *name;
    Native *run;
} natives[] = {
    {"java/lang/Class", "desiredAssertionStatus", assertion_status},
    {"java/lang/Class", "getComponentType", component_type},
    {"java/lang/Class", "getPrimitiveClass", primitive_class},
    {"java/lang/Double", "doubleToRawLongBits", same_bits},
    {"java/lang/Double", "longBitsToDouble", same_bits},
    {"java/lang/Float", "floatToRawIntBits", same_bits},
    {"java/lang/Float", "intBitsToFloat", same_bits},
    {"java/lang/Object", "clone", clone_array},
    {"java/lang/Object", "getClass", get_class},
    {"java/lang/StringUTF16", "isBigEndian", zero},
    {"java/lang/System", "arraycopy", copy_elements},
    {"java/lang/reflect/Array", "newArray", new_array},
};

bool evaluation_call_native(Evaluation *evaluation, const Method *method, const Datum *arguments, Datum *result) {
    for (size_t i = 0; i < G_N_ELEMENTS(natives) && class_is_base(method->owner); i++) {
        if (strcmp(method->name, natives[i].name) == 0 && strcmp(method->owner->name, natives[i].class_name) == 0) {
            *result = natives[i].run(evaluation, arguments);
            return true;
        }
    }
    return false;
}
