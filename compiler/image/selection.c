#include "image/selection.h"

#include "classfile/nesting.h"
#include "classfile/reader.h"
#include "classpath/loading.h"
#include "closure/closure.h"
#include "findings/findings.h"
#include "image/prebuilt_objects.h"
#include "names/known_members.h"
#include "names/symbols.h"
#include "options/options.h"
#include "prebuilt/prebuilt.h"

static bool is_used(const Program *program, const void *thing) {
    return symbols_name(thing) || closure_runtime_uses(program->closure, thing) ||
           (!program->closed_world && closure_bytecode_names(program->closure, thing));
}

static bool needs_method(const Program *program, const Method *method) {
    bool is_called = !program->closed_world || (method->access & ACC_NATIVE);
    return is_used(program, method) || g_hash_table_contains(program->compiled, method) ||
           (is_called && closure_runs(program->closure, method));
}

bool selection_has_class(const Program *program, const Class *class) {
    return g_hash_table_contains(program->image_class_set, class);
}

bool selection_has_field(const Program *program, const Field *field) {
    // A heap dump needs the names of the fields that only compiled code uses.
    return !program->closure || is_used(program, field) ||
           (vm_options.dump_heap_on_out_of_memory && closure_bytecode_names(program->closure, field));
}

bool selection_has_constant(const Program *program, const Field *field) {
    return selection_has_field(program, field) || closure_bytecode_names(program->closure, field);
}

// An initialiser stays even if it cannot run, so that the runtime never takes it for done.
bool selection_has_method(const Program *program, const Method *method) {
    return !program->closure || needs_method(program, method) || method_is_initializer(method);
}

bool selection_has_dispatch(const Program *program, const Class *class) {
    return !program->closed_world || class_is_array(class) || closure_instantiates(program->closure, class);
}

static bool needs_class(const Program *program, const Class *class) {
    bool result = is_used(program, class);
    for (unsigned i = 0; i < class->field_count && !program->target->bare_metal; i++) {
        result |= is_used(program, &class->fields[i]);
    }
    for (unsigned i = 0; i < (unsigned)class->method_count + class->conflict_count; i++) {
        result |= needs_method(program, &class->methods[i]);
    }
    return result;
}

// Any other class can be loaded from the archive.
static bool starts_in_image(const Program *program, Class *class) {
    bool result = class->kind == CLASS_PRIMITIVE || class == program->main_class || symbols_name(class) ||
                  class_findings(class)->initialized;
    for (unsigned i = 0; i < (unsigned)class->method_count + class->conflict_count; i++) {
        result |= symbols_name(&class->methods[i]) || g_hash_table_contains(program->compiled, &class->methods[i]);
    }
    return result;
}

static void add_class(Program *program, Class *class);

static void add_named_class(Program *program, ConstantPool *pool, unsigned index) {
    Failure failure;
    add_class(program, index ? resolve_class(pool, index, &failure) : NULL);
}

static void add_enclosing_classes(Program *program, const ClassFile *file) {
    const Attribute *enclosing = attributes_find(file->attributes, "EnclosingMethod");
    add_named_class(program, file->pool, enclosing ? bytes_u2(enclosing->bytes) : 0);
    add_named_class(program, file->pool, inner_class_named(file, file->name).outer);
}

static void add_class(Program *program, Class *class) {
    if (!class || !g_hash_table_add(program->image_class_set, class)) {
        return;
    }
    g_ptr_array_add(program->image_classes, class);
    add_class(program, class->super);
    add_class(program, class->component);
    add_class(program, class->host);
    for (unsigned i = 0; i < class->interface_count; i++) {
        add_class(program, class->interfaces[i]);
    }
    if (program->closure && class->file && closure_reads_nesting(program->closure)) {
        add_enclosing_classes(program, class->file);
    }
}

typedef struct PrebuiltWalk {
    Program *program;
    GHashTable *seen;
} PrebuiltWalk;

// The class that made an object comes too, since loading it later would make the object again.
static void add_classes_of_object(Prebuilt *object, G_GNUC_UNUSED uint32_t offset, G_GNUC_UNUSED bool fixed,
                                  void *context) {
    const PrebuiltWalk *walk = context;
    add_class(walk->program, (Class *)object->mirrored);
    if (object->maker && g_hash_table_add(walk->seen, object)) {
        add_class(walk->program, object->class);
        add_class(walk->program, (Class *)object->maker);
        prebuilt_for_each_reference(object, add_classes_of_object, context);
    }
}

static void add_prebuilt_classes(Program *program) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < program->image_classes->len; i++) {
        const Prebuilt *statics = prebuilt_in_image(program, program->image_classes->pdata[i]);
        if (statics) {
            prebuilt_for_each_reference(statics, add_classes_of_object, &(PrebuiltWalk){program, seen});
        }
    }
}

static void add_known_classes(Program *program) {
    for (KnownClass id = 0; id < KNOWN_CLASS_COUNT; id++) {
        add_class(program, known_members_class(id));
    }
    for (KnownField id = 0; id < KNOWN_FIELD_COUNT; id++) {
        add_class(program, known_members_field(id) ? known_members_field(id)->owner : NULL);
    }
    for (KnownMethod id = 0; id < KNOWN_METHOD_COUNT; id++) {
        add_class(program, known_members_method(id) ? known_members_method(id)->owner : NULL);
    }
}

// Initialising a class writes to it, to its methods and often to its mirror, and each page written costs a fault.
static int page_rank(const Program *program, Class *class) {
    if (class->state == CLASS_INITIALIZED || prebuilt_in_image(program, class)) {
        return 2;
    }
    return class_findings(class)->initialized ? 0 : 1;
}

static int compare_classes(const void *left, const void *right, void *program) {
    Class *first = *(Class *const *)left;
    Class *second = *(Class *const *)right;
    int order = page_rank(program, first) - page_rank(program, second);
    order = order != 0 ? order : strcmp(first->name, second->name);
    return order != 0 ? order : first->kind - second->kind;
}

void selection_run(Program *program) {
    const GPtrArray *loaded = loading_current()->classes;
    program->image_classes = g_ptr_array_new();
    program->image_class_set = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < loaded->len; i++) {
        if (program->closure ? needs_class(program, loaded->pdata[i]) : starts_in_image(program, loaded->pdata[i])) {
            add_class(program, loaded->pdata[i]);
        }
    }
    if (!program->closure) {
        add_known_classes(program);
    }
    add_prebuilt_classes(program);
    // The order of loading must not show in the output.
    g_ptr_array_sort_with_data(program->image_classes, compare_classes, program);
}
