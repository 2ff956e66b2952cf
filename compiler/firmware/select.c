// firmware_select: follows the SSA graphs from the roots. Code generation then builds the same graphs again.
#include "classes/loader.h"
#include "classes/messages.h"
#include "closure/closure.h"
#include "closure/lacks.h"
#include "findings/findings.h"
#include "firmware/contents.h"
#include "names/known_members.h"
#include "ssa/build.h"
#include "ssa/passes.h"
#include "ssa/queries.h"

typedef struct Selection {
    Program *program;
    Contents *contents;
    Method *method;      // whose graph is being read, or NULL
    const Node *node;    // in that graph
    OrderedSet read;     // the library's static final Fields that are read
    GHashTable *readers; // a Step for each of those
    GHashTable *stored;
} Selection;

static OrderedSet set_new(void) {
    return (OrderedSet){g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
}

static bool set_add(OrderedSet *set, void *item) {
    bool is_new = g_hash_table_add(set->members, item);
    if (is_new) {
        g_ptr_array_add(set->items, item);
    }
    return is_new;
}

static const Step *step_new(const Method *method, int line, const Step *caller) {
    return g_memdup2(&(Step){method, line, caller}, sizeof(Step));
}

static const Step *step_at(const Position *position, const Step *outer) {
    const Code *code = method_code(position->method);
    return step_new(position->method, code ? code_line(code, position->bci) : -1,
                    position->caller ? step_at(position->caller, outer) : outer);
}

static const Step *here(const Selection *selection) {
    if (!selection->method) {
        return NULL;
    }
    const Step *outer = g_hash_table_lookup(selection->contents->callers, selection->method);
    const Position *position = selection->node ? selection->node->position : NULL;
    return position ? step_at(position, outer) : step_new(selection->method, -1, outer);
}

static _Noreturn void lack(const Selection *selection, const Step *step, const char *what) {
    contents_refuse(step, "needs %s, which %s lacks:", what, selection->program->target->triple);
}

static void reach_method(Selection *selection, Method *method, const Step *caller) {
    Contents *contents = selection->contents;
    if (g_hash_table_contains(contents->callers, method)) {
        return;
    }
    caller = caller ? caller : here(selection);
    g_hash_table_insert(contents->callers, method, (void *)caller);
    const char *what = firmware_lack_of(method);
    if (what) {
        lack(selection, step_new(method, -1, caller), what);
    }
    if (method->access & ACC_ABSTRACT) {
        contents_refuse(caller, "calls %s on a class that does not implement it:", text_of_method(method).text);
    }
    if (!(method->access & ACC_NATIVE)) {
        method_findings(method)->reachable = method_findings(method)->root = true;
        g_ptr_array_add(selection->program->methods, method);
    } else if (!class_is_library(method->owner)) {
        set_add(&contents->bound_natives, method);
    }
}

static void reach_class(Selection *selection, Class *class) {
    if (class && set_add(&selection->contents->classes, class)) {
        reach_class(selection, class->super);
        reach_class(selection, class->component);
    }
}

static void reach_statics(Selection *selection, Class *class) {
    set_add(&selection->contents->with_statics, class);
}

static void reach_initialization(Selection *selection, Class *class) {
    if (class->state == CLASS_INITIALIZED || !set_add(&selection->contents->initialized, class)) {
        return;
    }
    reach_class(selection, class);
    if (!class_is_interface(class)) {
        reach_initialization(selection, class->super);
    }
    g_autoptr(GPtrArray) interfaces = contents_default_interfaces(class);
    for (guint i = 0; i < interfaces->len; i++) {
        reach_initialization(selection, interfaces->pdata[i]);
    }
    Method *initializer = class_declared_method(class, "<clinit>", "()V");
    if (initializer) {
        reach_method(selection, initializer, NULL);
    }
}

static void dispatch(Selection *selection, const Class *class, const Selector *selector) {
    Method *selected = contents_select(selection->program, class, selector);
    if (selected) {
        reach_method(selection, selected, selector->step);
    }
}

static void reach_instance(Selection *selection, Class *class) {
    const GArray *selectors = selection->contents->selectors;
    if (set_add(&selection->contents->instantiated, class)) {
        reach_class(selection, class);
        for (guint i = 0; i < selectors->len; i++) {
            dispatch(selection, class, &g_array_index(selectors, Selector, i));
        }
    }
}

static void reach_selector(Selection *selection, Class *receiver, Method *method) {
    Contents *contents = selection->contents;
    for (guint i = 0; i < contents->selectors->len; i++) {
        const Selector *known = &g_array_index(contents->selectors, Selector, i);
        if (known->receiver == receiver && known->method == method) {
            return;
        }
    }
    Selector selector = {receiver, method, here(selection)};
    g_array_append_val(contents->selectors, selector);
    for (guint i = 0; i < contents->instantiated.items->len; i++) {
        dispatch(selection, contents->instantiated.items->pdata[i], &selector);
    }
}

static void reach_throwable(Selection *selection, Class *class) {
    set_add(&selection->contents->throwables, class);
    reach_instance(selection, class);
}

// Code that was made from a variable handle ignores the handle itself: see firmware_skip_initializers.
static bool must_be_set(const Field *field) {
    return class_is_library(field->owner) && (field->access & ACC_FINAL) &&
           strcmp(field->descriptor, "Ljava/lang/invoke/VarHandle;") != 0;
}

static void scan_field(Selection *selection, const Node *node) {
    Field *field = node->field;
    if (!(field->access & ACC_STATIC)) {
        if (class_is_library(field->owner) && strcmp(field->owner->name, "java/lang/Class") == 0) {
            lack(selection, here(selection), "reflection");
        }
    } else if (node->kind == NODE_STORE_FIELD) {
        g_hash_table_add(selection->stored, field);
    } else if (field_constant_value(field)) {
        set_add(&selection->contents->constants, field);
    } else if (must_be_set(field) && set_add(&selection->read, field)) {
        g_hash_table_insert(selection->readers, field, (void *)here(selection));
    }
}

static void scan_runtime_call(Selection *selection, const Node *node) {
    if (node->entry == ENTRY_register_finalizer) {
        lack(selection, here(selection), "finalization");
    } else if (node->entry == ENTRY_new_multi_array) {
        for (Class *class = node_input(node, 0)->class; class_is_array(class); class = class->component) {
            reach_instance(selection, class);
        }
    } else if (node->entry == ENTRY_throw_failure && class_is_library(node->position->method->owner)) {
        lack(selection, here(selection), node_input(node, 1)->text);
    } else if (node->entry == ENTRY_throw_failure) {
        reach_throwable(selection, contents_library_class(node_input(node, 0)->text));
    }
}

static void scan_operands(Selection *selection, const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Node *input = node_input(node, i);
        if (input->kind == NODE_CLASS || input->kind == NODE_MIRROR) {
            reach_class(selection, input->class);
        } else if (input->kind == NODE_STATICS) {
            reach_statics(selection, input->class);
        }
    }
    bool is_traced = program_keeps_traces(selection->program);
    for (const Position *position = node->position; is_traced && position; position = position->caller) {
        set_add(&selection->contents->traced, position->method);
        reach_class(selection, position->method->owner);
    }
}

static void scan_node(Node *node, void *context) {
    Selection *selection = context;
    selection->node = node;
    scan_operands(selection, node);
    switch (node->kind) {
    case NODE_CALL:
        reach_method(selection, node->method, NULL);
        break;
    case NODE_CALL_SELECTED:
        reach_selector(selection, node->receiver, node->method);
        break;
    case NODE_CALL_RUNTIME:
        scan_runtime_call(selection, node);
        break;
    case NODE_INTERFACE_METHOD:
        reach_class(selection, node->method->owner);
        break;
    case NODE_INSTANCE_OF:
    case NODE_CHECK_CAST:
    case NODE_CHECK_INTERFACE:
        reach_class(selection, node->class);
        break;
    case NODE_NEW:
    case NODE_NEW_ARRAY:
        reach_instance(selection, node->class);
        break;
    case NODE_INITIALIZE:
        reach_initialization(selection, node->class);
        break;
    case NODE_LOAD_FIELD:
    case NODE_STORE_FIELD:
        scan_field(selection, node);
        break;
    default:
        break;
    }
}

static void scan_method(Selection *selection, Method *method) {
    selection->method = method;
    selection->node = NULL;
    Graph *graph = graph_build(selection->program, method);
    if (!graph) {
        lack(selection, here(selection), "an interpreter for this method");
    }
    graph_optimize(selection->program, graph);
    graph_for_each_node(graph, scan_node, selection);
    graph_free(graph);
    selection->method = NULL;
}

// What the runtime does with any class that it is shown, once the program can ask it to.
static void reach_on_request(Selection *selection) {
    const Contents *contents = selection->contents;
    bool binds = contents->bound_natives.items->len > 0;
    for (guint i = 0; i < contents->bound_natives.items->len; i++) {
        reach_class(selection, ((Method *)contents->bound_natives.items->pdata[i])->owner);
    }
    bool makes_arrays = contents_use_native(contents, "newArray");
    for (const char *letter = "ZBCSIJFD"; *letter; letter++) {
        if (binds || (makes_arrays && set_has(&contents->classes, class_primitive(*letter)))) {
            reach_instance(selection, contents_library_class((const char[]){'[', *letter, '\0'}));
        }
    }
    bool lists_enums = contents_use_native(contents, "enumValues");
    bool initializes = contents_use_native(contents, "initialize");
    const Closure *closure = selection->program->closure;
    for (guint i = 0; i < contents->classes.items->len; i++) {
        Class *class = contents->classes.items->pdata[i];
        if (lists_enums && closure_runs(closure, contents_enum_values(class))) {
            reach_initialization(selection, class);
            reach_method(selection, contents_enum_values(class), NULL);
        }
        if (initializes && closure_initializes(closure, class)) {
            reach_initialization(selection, class);
        }
        if (makes_arrays && class_is_array(class)) {
            reach_instance(selection, class);
        }
    }
}

enum { NAMED = false, MADE = true };

static void reach_known_field(Selection *selection, const Field *field) {
    if (field->access & ACC_STATIC) {
        reach_class(selection, field->owner);
        reach_statics(selection, field->owner);
    }
}

static void reach_runtime(Selection *selection) {
#define KNOWN_CLASS(id, name, use) ((use) ? reach_instance : reach_class)(selection, contents_library_class(name));
#define KNOWN_FIELD(id, class_name, name) reach_known_field(selection, known_members_find_field(class_name, name));
#define KNOWN_ON_BARE_METAL
#include "contract/known.def"
    const GPtrArray *thrown = closure_thrown_by_name(selection->program->closure);
    for (guint i = 0; i < thrown->len; i++) {
        reach_throwable(selection, thrown->pdata[i]);
    }
    const Class *throwable = contents_library_class("java/lang/Throwable");
    reach_method(selection, class_declared_method(throwable, "<init>", "(Ljava/lang/String;)V"), NULL);
    Class *upcalls = contents_library_class("jdk/internal/jvmc/Upcalls");
    for (Method *method = upcalls->methods; method < upcalls->methods + upcalls->method_count; method++) {
        if (method_is_static(method)) {
            reach_method(selection, method, NULL);
        }
    }
}

static void reach_program(Selection *selection) {
    const Program *program = selection->program;
    Class *class = program->main_class;
    reach_class(selection, class);
    reach_initialization(selection, class);
    if (program->main_method) {
        reach_method(selection, program->main_method, NULL);
    }
    for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
        if (program_exports(program, method)) {
            set_add(&selection->contents->exports, method);
            reach_method(selection, method, NULL);
        }
    }
}

// An overlay that replaces an initialiser leaves out the fields that firmware cannot have.
static void check_statics_are_set(const Selection *selection) {
    for (guint i = 0; i < selection->read.items->len; i++) {
        const Field *field = selection->read.items->pdata[i];
        if (!g_hash_table_contains(selection->stored, field)) {
            lack(selection, g_hash_table_lookup(selection->readers, field),
                 g_strdup_printf("%s.%s", text_of_class(field->owner).text, field->name));
        }
    }
}

// For the report. A class that has only code needs no metadata.
static GPtrArray *list_classes(const Selection *selection) {
    const GPtrArray *classes = selection->contents->classes.items;
    const GPtrArray *methods = selection->program->methods;
    OrderedSet all = set_new();
    for (guint i = 0; i < classes->len + methods->len; i++) {
        set_add(&all, i < classes->len ? classes->pdata[i] : ((Method *)methods->pdata[i - classes->len])->owner);
    }
    return all.items;
}

// These initialisers only look up variable handles, which the compiler turns into plain accesses.
// closure/bare_metal.def names the fields that those write.
void firmware_skip_initializers(void) {
    static const char *const names[] = {
        "java/util/concurrent/atomic/AtomicBoolean",        "java/util/concurrent/atomic/AtomicIntegerArray",
        "java/util/concurrent/atomic/AtomicLongArray",      "java/util/concurrent/atomic/AtomicReference",
        "java/util/concurrent/atomic/AtomicReferenceArray", "java/util/concurrent/ConcurrentLinkedQueue",
        "java/lang/invoke/VarHandleReferences$Array",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        contents_library_class(names[i])->state = CLASS_INITIALIZED;
    }
}

void firmware_select(Firmware *firmware) {
    Contents *contents = g_new(Contents, 1);
    *contents = (Contents){g_hash_table_new(NULL, NULL),
                           g_array_new(false, false, sizeof(Selector)),
                           set_new(),
                           set_new(),
                           set_new(),
                           set_new(),
                           set_new(),
                           set_new(),
                           set_new(),
                           set_new(),
                           set_new()};
    Selection selection = {firmware->program, contents, .read = set_new(), .readers = g_hash_table_new(NULL, NULL),
                           .stored = g_hash_table_new(NULL, NULL)};
    g_ptr_array_set_size(firmware->program->methods, 0);
    // The program comes first, so that a chain starts in it wherever it can.
    reach_program(&selection);
    const GPtrArray *methods = firmware->program->methods;
    guint next = 0;
    do {
        while (next < methods->len) {
            scan_method(&selection, methods->pdata[next++]);
        }
        reach_runtime(&selection);
        reach_on_request(&selection);
    } while (next < methods->len);
    check_statics_are_set(&selection);
    firmware->contents = contents;
    firmware->program->image_classes = list_classes(&selection);
}
