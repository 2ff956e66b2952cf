#include "llvm/codegen.h"

//
// A library method that is inlined wherever it is called gets no code of its own. The main thread builds each graph,
// since that loads classes, and workers turn the graphs into text meanwhile.
#include <errno.h>

#include "base/fatal.h"
#include "contract/abi.h"
#include "findings/findings.h"
#include "host/progress.h"
#include "host/whole_file.h"
#include "host/workers.h"
#include "names/symbols.h"
#include "prebuilt/prebuilt.h"
#include "ssa/build.h"
#include "ssa/passes.h"
#include "ssa/queries.h"
#include "llvm/bundle.h"
#include "llvm/counters.h"
#include "llvm/site_tables.h"
#include "llvm/units.h"

// Enough to keep the workers busy, and few enough to stay in the processor's cache.
enum { MOST_WAITING_GRAPHS = 64 };

typedef struct Codegen {
    Program *program;
    SiteTables *tables;
    GPtrArray *wanted; // Methods, in the order that they were asked for
    GHashTable *asked; // those, and whole lists of a call's targets
    Workers *emitters; // of Translations
    GPtrArray *functions;
    Bundle bundle;
    unsigned cached_units;
} Codegen;

typedef struct Translation {
    Graph *graph;
    Function *function;
} Translation;

static void want(Codegen *codegen, Method *method) {
    if (method && method_is_initializer(method) && prebuilt_initializes(codegen->program, method->owner)) {
        return;
    }
    if (method && method_findings(method)->reachable && method_is_compilable(codegen->program, method) &&
        g_hash_table_add(codegen->asked, method)) {
        g_ptr_array_add(codegen->wanted, method);
        progress_add_steps(1);
    }
}

static void want_callees(Node *node, void *context) {
    if (node->kind == NODE_CALL) {
        want(context, node->method);
    } else if (node->kind == NODE_CALL_SELECTED) {
        Codegen *codegen = context;
        const GPtrArray *targets = class_call_targets(node->receiver, node->method);
        guint count = g_hash_table_add(codegen->asked, (void *)targets) ? targets->len : 0;
        for (guint i = 0; i < count; i++) {
            want(codegen, targets->pdata[i]);
        }
    }
}

static void dump_graph(const char *folder, const Graph *graph) {
    g_autofree char *name = g_strdelimit(g_strdup_printf("%.200s.ssa", symbol_code(graph->method)), "/", '.');
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = graph_dump(graph);
    whole_file_write(path, text, -1);
}

static void dump_reachability(const Program *program) {
    if (g_mkdir_with_parents(program->dump_folder, 0777) != 0) {
        fatal("%s: %s", program->dump_folder, g_strerror(errno));
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < program->methods->len; i++) {
        const Method *caller = method_findings(program->methods->pdata[i])->reached_from;
        g_string_append_printf(text, "%s from %s\n", symbol_code(program->methods->pdata[i]),
                               caller ? symbol_code(caller) : "root");
    }
    g_autofree char *path = g_build_filename(program->dump_folder, "reachable.txt", NULL);
    whole_file_write(path, text->str, -1);
}

static void translate(Codegen *codegen, Method *method) {
    Program *program = codegen->program;
    Graph *graph = graph_build(program, method);
    if (!graph && program->closed_world) {
        fatal("the world is not closed: %s has bytecode that only the interpreter can run", symbol_code(method));
    }
    if (!graph) {
        // The interpreter will run it, and cannot say what it calls.
        for (guint i = 0; i < program->methods->len; i++) {
            Method *other = program->methods->pdata[i];
            want(codegen, method_findings(other)->reached_from == method ? other : NULL);
        }
        return;
    }
    graph_optimize(program, graph);
    if (program->dump_folder) {
        dump_graph(program->dump_folder, graph);
    }
    if (!program->target->bare_metal) {
        graph_for_each_node(graph, want_callees, codegen); // firmware's methods are listed exactly
    }
    g_hash_table_add(program->compiled, method);
    workers_add(codegen->emitters, g_memdup2(&(Translation){.graph = graph}, sizeof(Translation)));
}

static void emit_text(void *item, void *program) {
    Translation *translation = item;
    translation->function = function_emit(program, translation->graph);
}

static void collect_functions(Codegen *codegen, unsigned backlog) {
    for (Translation *done; (done = workers_take(codegen->emitters, backlog)); g_free(done)) {
        Function *function = done->function;
        for (guint i = 0; i < function->literals->len; i++) {
            g_hash_table_add(codegen->program->literals, function->literals->pdata[i]);
        }
        site_tables_add_positions(codegen->tables, function);
        g_ptr_array_add(codegen->functions, function);
        graph_free(done->graph);
    }
}

static void record_sites(SiteTables *tables, const Unit *unit) {
    if (!unit->mapped) {
        for (guint i = 0; i < unit->functions->len; i++) {
            site_tables_add_linked_function(tables, unit->functions->pdata[i]);
        }
        return;
    }
    guint next = 0;
    for (guint i = 0; i < unit->functions->len && next < unit->mapped->len; i++) {
        const Function *function = unit->functions->pdata[i];
        const MappedFunction *mapped = &g_array_index(unit->mapped, MappedFunction, next);
        if (strcmp(mapped->symbol, function->symbol) == 0) {
            site_tables_add_function(tables, function, mapped);
            next++;
        }
    }
    if (next < unit->mapped->len) {
        panic("LLVM reordered the functions of a module");
    }
}

// A direct call looks the same whether or not its target is compiled, which keeps the caller's code cacheable.
static void write_thunks(const Codegen *codegen, GString *assembly) {
    const Program *program = codegen->program;
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    g_string_append(assembly, "\t.text\n\t.balign 4\n");
    for (guint i = 0; program->target->interpreter_thunk && i < codegen->functions->len; i++) {
        const GPtrArray *callees = ((const Function *)codegen->functions->pdata[i])->callees;
        for (guint j = 0; j < callees->len; j++) {
            Method *callee = callees->pdata[j];
            if (g_hash_table_contains(program->compiled, callee) || !g_hash_table_add(written, callee)) {
                continue;
            }
            g_autofree char *address = g_strdup_printf("\"%s\"", symbol_method(callee));
            g_string_append_printf(assembly, "\t.globl \"%s\"\n\"%s\":\n", symbol_code(callee), symbol_code(callee));
            g_string_append_printf(assembly, program->target->interpreter_thunk, address);
        }
    }
    // LLVM's unwind tables must name a personality routine, though only a debugger ever reads them.
    g_string_append(assembly, "\t.globl jvmc_personality\njvmc_personality:\n");
}

static void write_tables(const Codegen *codegen) {
    g_autoptr(GString) assembly = g_string_new(NULL);
    write_thunks(codegen, assembly);
    site_tables_write(codegen->tables, assembly);
    counters_write(codegen->program, codegen->functions, assembly);
    char *path = g_build_filename(codegen->program->work_folder, "sites.s", NULL);
    whole_file_write(path, assembly->str, -1);
    g_ptr_array_add(codegen->program->objects, path);
}

static void finish_unit(const Unit *unit, void *context) {
    Codegen *codegen = context;
    record_sites(codegen->tables, unit);
    bundle_add(&codegen->bundle, unit->object);
    codegen->cached_units += unit->cached;
}

static void compile_functions(Codegen *codegen) {
    Program *program = codegen->program;
    codegen->bundle = bundle_open(program);
    units_compile(program, codegen->functions, finish_unit, codegen);
    bundle_close(&codegen->bundle, program);
    progress_note("%u methods reachable, %u compiled in %u units, of which %u were cached", program->methods->len,
                  codegen->functions->len, codegen->bundle.count, codegen->cached_units);
}

void codegen_run(Program *program) {
    Codegen codegen = {.program = program,
                       .tables = site_tables_new(program->target),
                       .wanted = g_ptr_array_new(),
                       .asked = g_hash_table_new(NULL, NULL),
                       .emitters = workers_new(program->jobs, emit_text, program),
                       .functions = g_ptr_array_new()};
    if (program->dump_folder) {
        dump_reachability(program);
    }
    for (guint i = 0; i < program->methods->len; i++) {
        Method *method = program->methods->pdata[i];
        bool serves_interpreter = !program->closure && method_is_leaf(program, method);
        if (method_findings(method)->root || serves_interpreter || !class_is_library(method->owner) ||
            program->interpret_class_path) {
            want(&codegen, method);
        }
    }
    for (guint i = 0; i < codegen.wanted->len; i++) {
        translate(&codegen, codegen.wanted->pdata[i]);
        collect_functions(&codegen, MOST_WAITING_GRAPHS);
        progress_step();
    }
    collect_functions(&codegen, 0);
    workers_free(codegen.emitters);
    progress_stage("machine code");
    compile_functions(&codegen);
    write_tables(&codegen);
}
