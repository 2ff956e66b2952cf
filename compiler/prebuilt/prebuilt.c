// Decides which classes start out initialised, and keeps their static fields.
#include "prebuilt/prebuilt.h"

#include "classes/loader.h"
#include "debug/debuggable.h"
#include "findings/findings.h"
#include "findings/stable_fields.h"
#include "prebuilt/evaluation.h"
#include "verifier/verifier.h"

enum { MOST_BYTES = 64 << 10, MOST_NESTED_ATTEMPTS = 32 };

typedef struct Census {
    const Class *maker;
    GHashTable *seen;
    bool only_fixed;
    uint64_t bytes;
} Census;

static Method *initializer_of(const Class *class) {
    return class_declared_method(class, "<clinit>", "()V");
}

// The library lets no program drop its tables of numbers, or the elements of its arrays.
static void count_object(Prebuilt *object, uint32_t offset, bool fixed, void *context) {
    Census *census = context;
    bool is_table = class_is_library(census->maker) && object->class->kind == CLASS_PRIMITIVE_ARRAY;
    if (object->maker != census->maker || (census->only_fixed && !fixed && !is_table) || census->bytes > MOST_BYTES ||
        !g_hash_table_add(census->seen, object)) {
        return;
    }
    (void)offset;
    const Class *class = object->class;
    census->bytes += class_is_array(class) ? array_size(class->element_shift, object->length) : class->instance_size;
    prebuilt_for_each_reference(object, count_object, census);
}

static uint64_t bytes_held(const Prebuilt *statics, bool only_fixed) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Census census = {statics->maker, seen, only_fixed, 0};
    prebuilt_for_each_reference(statics, count_object, &census);
    return census.bytes;
}

// Other initialisers may read these arrays: the compiler's own, such as an enum's values, and the library's tables.
static void freeze_arrays(const Class *class, const Prebuilt *statics) {
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        bool is_array = (field->access & ACC_STATIC) && *field->descriptor == '[' && field_is_stable(field);
        Prebuilt *array = is_array ? statics->slots[field->offset].ref : NULL;
        if (array && array->maker == class) {
            array->frozen |= (field->access & ACC_SYNTHETIC) ||
                             (class_is_library(class) && array->class->kind == CLASS_PRIMITIVE_ARRAY);
        }
    }
}

static void initialize_interfaces(Evaluation *evaluation, const Class *class) {
    for (unsigned i = 0; i < class->interface_count; i++) {
        initialize_interfaces(evaluation, class->interfaces[i]);
        if (class->interfaces[i]->flags & CLASS_HAS_DEFAULTS) {
            evaluation_initialize(evaluation, class->interfaces[i]);
        }
    }
}

static void initialize_supertypes(Evaluation *evaluation, Class *class) {
    Failure failure;
    REQUIRE(evaluation, class_verify(class, &failure));
    if (!class_is_interface(class) && class->super) {
        evaluation_initialize(evaluation, class->super);
        initialize_interfaces(evaluation, class);
    }
}

static bool evaluate(Evaluation *evaluation) {
    Class *class = evaluation->class;
    if (setjmp(evaluation->refused)) {
        return false;
    }
    // The runtime gives these their values, and -Xint is for running the class path in the interpreter.
    REQUIRE(evaluation, strcmp(class->name, "jdk/internal/misc/UnsafeConstants") != 0 &&
                            (class_is_library(class) || !evaluation->program->interpret_class_path));
    REQUIRE(evaluation, !class->loader->tracks_use);
    Prebuilt *statics = arena_allocate(&evaluation->arena, sizeof(Prebuilt) + class->statics_size * sizeof(Datum));
    statics->maker = class;
    initialize_supertypes(evaluation, class);
    evaluation->statics = statics;
    if (initializer_of(class)) {
        evaluation_call(evaluation, initializer_of(class), NULL);
    }
    uint64_t bytes = bytes_held(statics, false);
    return bytes <= MOST_BYTES && bytes == bytes_held(statics, true);
}

// An attempt that is under way counts as failed: the result of a cycle depends on where the run enters it.
static Prebuilt *attempt(const Program *program, Class *class) {
    static unsigned nesting;
    ClassFindings *findings = class_findings(class);
    if (findings->prebuilding_tried || nesting >= MOST_NESTED_ATTEMPTS) {
        return findings->prebuilt;
    }
    findings->prebuilding_tried = true;
    Evaluation evaluation = {.program = program, .class = class};
    nesting++;
    if (evaluate(&evaluation)) {
        findings->prebuilt = evaluation.statics;
        freeze_arrays(class, evaluation.statics);
    } else {
        arena_free(&evaluation.arena);
    }
    nesting--;
    return findings->prebuilt;
}

Prebuilt *evaluation_initialize(Evaluation *evaluation, Class *class) {
    if (class == evaluation->class) {
        return evaluation->statics;
    }
    if (!initializer_of(class)) {
        initialize_supertypes(evaluation, class);
        return NULL;
    }
    Prebuilt *statics = attempt(evaluation->program, class);
    REQUIRE(evaluation, statics);
    return statics;
}

bool prebuilt_initializes(const Program *program, Class *class) {
    if (!program_optimizes(program, class) || program->target->bare_metal || class->kind != CLASS_INSTANCE) {
        return false;
    }
    Method *initializer = initializer_of(class);
    return (!initializer || method_findings(initializer)->reachable) && attempt(program, class);
}

const Prebuilt *prebuilt_statics(const Class *class) {
    return class->attachment ? class_findings((Class *)class)->prebuilt : NULL;
}
