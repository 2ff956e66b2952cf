#include "analysis/reachability.h"

#include "analysis/application_start.h"
#include "analysis/framework_guesses.h"
#include "analysis/library_guesses.h"
#include "analysis/library_roots.h"
#include "analysis/member_guesses.h"
#include "analysis/reflection_guesses.h"
#include "classes/lowering.h"
#include "closure/closure.h"
#include "findings/findings.h"

Class *analysis_load(const Reachability *analysis, const char *name) {
    Failure failure;
    return class_load(analysis->program->application_loader, name, &failure);
}

static void reach_method(Reachability *analysis, Method *method) {
    if (!method || (method->access & (ACC_ABSTRACT | ACC_NATIVE)) || class_verification_fault(method->owner)) {
        return;
    }
    MethodFindings *findings = method_findings(method);
    const Closure *closure = analysis->program->closure;
    if (!findings->reachable && (!closure || closure_runs(closure, method))) {
        findings->reachable = true;
        findings->reached_from = analysis->current;
        analysis->class_path_methods += !class_is_library(method->owner);
        g_ptr_array_add(analysis->program->methods, method);
        g_ptr_array_add(analysis->pending, method);
    }
}

void reach_root(Reachability *analysis, Method *method) {
    if (!method) {
        return;
    }
    method_findings(method)->root = true;
    reach_method(analysis, method);
    if (method_is_static(method)) {
        reach_initialization(analysis, method->owner);
    } else if (method_is_constructor(method)) {
        reach_instance(analysis, method->owner);
    }
}

void reach_methods(Reachability *analysis, Class *class, const char *name) {
    for (unsigned i = 0; class && i < class->method_count; i++) {
        if (!name || strcmp(class->methods[i].name, name) == 0) {
            reach_root(analysis, &class->methods[i]);
        }
    }
}

void reach_initialization(Reachability *analysis, Class *class) {
    ClassFindings *findings = class_findings(class);
    if (findings->initialized || class_is_array(class) || class_verification_fault(class)) {
        return;
    }
    findings->initialized = true;
    if (subsystem_of(class, "<clinit>") != SUBSYSTEM_NEVER) {
        reach_root(analysis, class_declared_method(class, "<clinit>", "()V"));
    }
    guess_at_initialized_class(analysis, class);
    if (class_is_interface(class) || !class->super) {
        return;
    }
    reach_initialization(analysis, class->super);
    for (uint32_t i = 0; i <= class->itable_mask; i++) {
        Class *interface = class->itable[i].interface;
        if (interface && (interface->flags & CLASS_HAS_DEFAULTS)) {
            reach_initialization(analysis, interface);
        }
    }
}

static void add_instance(Reachability *analysis, Class *type, Class *class) {
    ClassFindings *findings = class_findings(type);
    g_ptr_array_add(findings->instances, class);
    for (guint i = 0; i < findings->virtual_calls->len; i++) {
        reach_method(analysis, class_select_method(class, findings->virtual_calls->pdata[i]));
    }
}

void reach_instance(Reachability *analysis, Class *class) {
    ClassFindings *findings = class_findings(class);
    if (findings->instantiated || class->kind != CLASS_INSTANCE || (class->access & (ACC_ABSTRACT | ACC_INTERFACE))) {
        return;
    }
    findings->instantiated = true;
    reach_initialization(analysis, class);
    guess_at_instance(analysis, class);
    for (Class *type = class; type; type = type->super) {
        add_instance(analysis, type, class);
    }
    for (uint32_t i = 0; i <= class->itable_mask; i++) {
        if (class->itable[i].interface) {
            add_instance(analysis, class->itable[i].interface, class);
        }
    }
}

static void reach_virtual_call(Reachability *analysis, Class *receiver, Method *resolved) {
    ClassFindings *findings = class_findings(class_is_array(receiver) ? resolved->owner : receiver);
    if (g_ptr_array_find(findings->virtual_calls, resolved, NULL)) {
        return;
    }
    g_ptr_array_add(findings->virtual_calls, resolved);
    for (guint i = 0; i < findings->instances->len; i++) {
        reach_method(analysis, class_select_method(findings->instances->pdata[i], resolved));
    }
}

void reach_subsystems(Reachability *analysis, SubsystemSet subsystems) {
    analysis->open |= subsystems;
    for (int i = 0; i < SUBSYSTEM_COUNT; i++) {
        if ((subsystems >> i & 1) && analysis->waiting[i]) {
            g_ptr_array_extend_and_steal(analysis->pending, g_steal_pointer(&analysis->waiting[i]));
        }
    }
}

// On the library's paths to a throw, only the making of the exception is followed, not the building of its message.
static bool is_followed(Reachability *analysis, bool cold, Class *class, const char *member) {
    Method *user = analysis->current;
    if (cold) {
        return class_is_throwable(class) && strcmp(member, "<init>") == 0 &&
               subsystem_of(class, member) == SUBSYSTEM_CORE;
    }
    Subsystem subsystem = subsystem_of(class, member);
    bool is_program = subsystems_open_for(user->owner);
    if (is_program || method_findings(user)->facade_depth > 0) {
        reach_subsystems(analysis, subsystem_opened_by_use(subsystem, !is_program));
    }
    if (analysis->open >> subsystem & 1) {
        return true;
    }
    GPtrArray **waiting = &analysis->waiting[subsystem];
    *waiting = *waiting ? *waiting : g_ptr_array_new();
    if (!(*waiting)->len || (*waiting)->pdata[(*waiting)->len - 1] != user) {
        g_ptr_array_add(*waiting, user);
    }
    return false;
}

static void note_facade(Reachability *analysis, Method *callee) {
    enum { FACADE_DEPTH = 3 };
    const Class *user = analysis->current->owner;
    unsigned above = user == callee->owner ? method_findings(analysis->current)->facade_depth : 0;
    above = subsystems_open_for(user) ? FACADE_DEPTH + 1 : above;
    MethodFindings *findings = method_findings(callee);
    if (above > findings->facade_depth + 1 && class_is_base(callee->owner)) {
        findings->facade_depth = above - 1;
        if (findings->reachable) {
            g_ptr_array_add(analysis->pending, callee);
        }
    }
}

static void scan_call(Reachability *analysis, const Code *code, const Instruction *instruction, bool cold) {
    Failure failure;
    Method *callee = resolve_method(analysis->current, instruction->index, instruction->opcode, &failure);
    // A throwable's static factory is as much its making as a constructor is.
    bool is_factory = cold && callee && method_is_static(callee);
    if (!callee || !is_followed(analysis, cold, callee->owner, is_factory ? "<init>" : callee->name)) {
        return;
    }
    note_facade(analysis, callee);
    guess_at_call(analysis, callee);
    guess_at_library_call(analysis, callee);
    note_member_clues(analysis, instruction, callee);
    if (method_is_static(callee)) {
        reach_initialization(analysis, callee->owner);
    }
    if (instruction->opcode == OP_INVOKESPECIAL || !method_needs_selection(callee)) {
        reach_method(analysis, callee);
        return;
    }
    Class *receiver = resolve_class(code->pool, code->pool->entries[instruction->index].first, &failure);
    reach_virtual_call(analysis, receiver, callee);
}

static void scan_instruction(Reachability *analysis, const Code *code, const Instruction *instruction, bool cold) {
    Failure failure;
    Opcode opcode = instruction->opcode;
    if ((opcode >= OP_INVOKEVIRTUAL && opcode <= OP_INVOKEDYNAMIC) ||
        (opcode == OP_LDC && constant_is_linked(&code->pool->entries[instruction->index]))) {
        scan_call(analysis, code, instruction, cold);
    } else if (opcode == OP_GETSTATIC || opcode == OP_PUTSTATIC) {
        Field *field = resolve_field(analysis->current, instruction->index, opcode, &failure);
        if (field && is_followed(analysis, cold, field->owner, field->name)) {
            reach_initialization(analysis, field->owner);
        }
    } else if (opcode == OP_NEW) {
        Class *class = resolve_class(code->pool, instruction->index, &failure);
        if (class && is_followed(analysis, cold, class, "<init>")) {
            reach_instance(analysis, class);
        }
    } else if (opcode == OP_LDC && !cold) {
        guess_at_constant(analysis, code->pool, instruction->index);
        note_member_clues(analysis, instruction, NULL);
    }
}

static void scan_method(Reachability *analysis, Method *method) {
    const Flow *flow = flow_of(method);
    analysis->current = method;
    for (guint i = 0; i < flow->blocks->len; i++) {
        const FlowBlock *block = flow->blocks->pdata[i];
        for (uint32_t bci = block->start; bci < block->end;) {
            Instruction instruction = bytecode_decode(flow->code->bytes, bci);
            scan_instruction(analysis, flow->code, &instruction, block->cold && class_is_library(method->owner));
            bci = instruction.next;
        }
    }
}

static void reach_known_class(Reachability *analysis, const char *name) {
    Failure failure;
    Class *class = class_load(analysis->program->boot_loader, name, &failure);
    if (class && (analysis->open >> subsystem_of(class, "<init>") & 1)) {
        reach_instance(analysis, class);
    }
}

// The image writer reports a known member that is missing.
static void reach_known_method(Reachability *analysis, const char *owner, const char *name, const char *descriptor) {
    Failure failure;
    Class *class = class_load(analysis->program->boot_loader, owner, &failure);
    Method *method = class ? class_declared_method(class, name, descriptor) : NULL;
    reach_root(analysis, method);
    if (method && method_needs_selection(method)) {
        reach_virtual_call(analysis, class, method);
    }
}

enum { NAMED = false, MADE = true, COLD = false, HOT = true };

static const struct {
    const char *class_name;
    const char *method_name;
    const char *descriptor;
    bool used;
} known_members[] = {
#define KNOWN_CLASS(id, name, use) {name, NULL, NULL, use},
#define KNOWN_METHOD(id, class_name, name, descriptor, use) {class_name, name, descriptor, use},
#include "contract/known.def"
};

static void reach_known_members(Reachability *analysis) {
    analysis->current = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(known_members); i++) {
        if (known_members[i].used && known_members[i].method_name) {
            reach_known_method(analysis, known_members[i].class_name, known_members[i].method_name,
                               known_members[i].descriptor);
        } else if (known_members[i].used) {
            reach_known_class(analysis, known_members[i].class_name);
        }
    }
}

// Nearly every application builds the boot layer, finds locale data and initialises a class that has a VarHandle.
static void open_start_up_of_application(Reachability *analysis) {
    if (is_application(analysis)) {
        reach_subsystems(analysis, WITH(MODULES) | WITH(LOADERS) | WITH(LOCALES) | WITH(FIELD_HANDLES));
        reach_application_start(analysis);
    }
}

// What ran interpreted in a profiled run is what the guesses missed.
static void reach_interpreted_methods(Reachability *analysis, const GArray *methods) {
    for (guint i = 0; i < methods->len; i++) {
        const InterpretedMethod *seen = &g_array_index(methods, InterpretedMethod, i);
        Class *class = analysis_load(analysis, seen->class_name);
        Method *method = class ? class_declared_method(class, seen->name, seen->descriptor) : NULL;
        reach_root(analysis, method);
        if (method && !method_is_static(method)) {
            reach_instance(analysis, class);
        }
    }
}

void analysis_run(Program *program) {
    Reachability analysis = {.program = program, .pending = g_ptr_array_new(), .open = WITH(CORE) | WITH(FREE_LOCKS)};
    reach_initialization(&analysis, program->main_class);
    reach_root(&analysis, program->main_method);
    if (program->shared_library) {
        reach_public_methods(&analysis);
    }
    if (program->profile) {
        reach_interpreted_methods(&analysis, profile_interpreted(program->profile));
    }
    for (guint next = 0; next < analysis.pending->len;) {
        while (next < analysis.pending->len) {
            scan_method(&analysis, analysis.pending->pdata[next++]);
        }
        // Which of the runtime's classes matter depends on the subsystems that are open by now.
        reach_known_members(&analysis);
        guess_at_members(&analysis);
        guess_at_serial_methods(&analysis);
        open_start_up_of_application(&analysis);
    }
    if (is_application(&analysis) && !program->closure) {
        serve_interpreted_callers(&analysis);
    }
}
