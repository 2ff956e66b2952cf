#include "analysis/member_guesses.h"

#include "classes/lowering.h"
#include "findings/findings.h"

struct MemberClues {
    bool looks_up_methods;
    GHashTable *names;
    GPtrArray *holders; // Classes, in the order that they were met
    GHashTable *is_holder;
};

static MemberClues *clues_of(Reachability *analysis) {
    if (!analysis->member_clues) {
        analysis->member_clues = g_new(MemberClues, 1);
        *analysis->member_clues = (MemberClues){false, g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new(),
                                                g_hash_table_new(NULL, NULL)};
    }
    return analysis->member_clues;
}

static void note_holder(MemberClues *clues, Class *class) {
    for (; class && class->kind == CLASS_INSTANCE && g_hash_table_add(clues->is_holder, class); class = class->super) {
        g_ptr_array_add(clues->holders, class);
    }
}

// A dynamic constant may be among its own arguments, hence the depth.
static void note_constant(MemberClues *clues, ConstantPool *pool, unsigned index, unsigned depth) {
    enum { MOST_DEPTH = 3 };
    const Constant *constant = &pool->entries[index];
    Failure failure;
    if (constant->tag == CONSTANT_STRING) {
        g_hash_table_add(clues->names, (char *)constant->text);
    } else if (constant->tag == CONSTANT_CLASS) {
        note_holder(clues, resolve_class(pool, index, &failure));
    } else if (constant->tag == CONSTANT_METHOD_HANDLE) {
        clues->looks_up_methods = true;
        g_hash_table_add(clues->names, (char *)constant_member(pool, constant->second).name);
        note_holder(clues, resolve_class(pool, pool->entries[constant->second].first, &failure));
    } else if (constant->tag >= CONSTANT_DYNAMIC && depth < MOST_DEPTH) {
        const BootstrapMethod *bootstrap = &pool->bootstraps[constant->first];
        g_hash_table_add(clues->names, (char *)constant_member(pool, index).name);
        note_constant(clues, pool, bootstrap->handle, depth + 1);
        for (unsigned i = 0; i < bootstrap->argument_count; i++) {
            note_constant(clues, pool, bootstrap->arguments[i], depth + 1);
        }
    }
}

static bool finds_method(const Method *method) {
    static const char *const of_lookup[] = {"findStatic", "findVirtual", "findSpecial", "bind", NULL};
    static const char *const of_class[] = {"getMethod", "getDeclaredMethod", NULL};
    const char *owner = method->owner->name;
    return (g_str_equal(owner, "java/lang/invoke/MethodHandles$Lookup") && g_strv_contains(of_lookup, method->name)) ||
           (g_str_equal(owner, "java/lang/Class") && g_strv_contains(of_class, method->name));
}

void note_member_clues(Reachability *analysis, const Instruction *instruction, const Method *callee) {
    Method *user = analysis->current;
    if (class_is_library(user->owner) || (user->owner->flags & CLASS_HIDDEN)) {
        return;
    }
    MemberClues *clues = clues_of(analysis);
    if (instruction->opcode == OP_LDC || (instruction->opcode == OP_INVOKEDYNAMIC && site_is_linked(callee))) {
        note_constant(clues, method_code(user)->pool, instruction->index, 0);
    } else if (finds_method(callee)) {
        clues->looks_up_methods = true;
        note_holder(clues, user->owner);
    }
}

// The library has too many overrides to guess at.
static void reach_with_overrides(Reachability *analysis, Method *method) {
    reach_root(analysis, method);
    const GPtrArray *instances = class_findings(method->owner)->instances;
    for (guint i = 0; method_needs_selection(method) && i < instances->len; i++) {
        Method *override = class_select_method(instances->pdata[i], method);
        if (!class_is_library(override->owner)) {
            reach_root(analysis, override);
        }
    }
}

void guess_at_members(Reachability *analysis) {
    const MemberClues *clues = clues_of(analysis);
    for (guint i = 0; clues->looks_up_methods && i < clues->holders->len; i++) {
        Class *class = clues->holders->pdata[i];
        for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
            if (g_hash_table_contains(clues->names, method->name) && !method_is_initializer(method) &&
                (analysis->open >> subsystem_of(class, method->name) & 1)) {
                reach_with_overrides(analysis, method);
            }
        }
    }
}
