// IR for the counters of --profile-generate, and the table of them that contract/profile_format.h describes.
#include "llvm/counters.h"

#include "llvm/emitter.h"

bool emit_counter(Emitter *emitter, const Node *node) {
    if (node->kind != NODE_COUNT && node->kind != NODE_COUNT_RECEIVER) {
        return false;
    }
    const char *symbol = emitter->function->symbol;
    emit_declaration(emitter, "@\"counters:%s\" = external dso_local global [0 x i64]\n", symbol);
    emit(emitter, "%_slot = getelementptr i64, ptr @\"counters:$S\", i32 $d\n", symbol, (int)node->bits);
    if (node->kind == NODE_COUNT) {
        emit(emitter, "%_old = load i64, ptr %_slot$M\n%_new = add i64 %_old, 1\nstore i64 %_new, ptr %_slot$M\n",
             "counter", "counter");
    } else {
        emit_declaration(emitter, "declare dso_local void @profile_count_receiver(ptr, ptr) nounwind willreturn "
                                  "memory(argmem: readwrite) \"gc-leaf-function\"\n");
        emit(emitter, "call void @profile_count_receiver(ptr %_slot, ptr $A)$M\n", "counter");
    }
    return true;
}

void counters_write(const Program *program, const GPtrArray *functions, GString *assembly) {
    g_string_append_printf(assembly, "\t.section %s\n\t.balign %u\n\t.globl jvmc_profile_saver\n",
                           program->shared_library ? ".data.rel.ro, \"aw\"" : ".rodata", program->target->word_size);
    g_string_append_printf(assembly, "jvmc_profile_saver:\n\t.dc.a %s\n",
                           program->counts_profile ? "profile_save" : "0");
    if (!program->counts_profile) {
        return;
    }
    g_string_append(assembly, "\t.globl jvmc_tallies\njvmc_tallies:\n");
    for (guint i = 0; i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        g_string_append_printf(assembly, "\t.dc.a \"counters:%s\", .Ltally%u\n", function->symbol, i);
    }
    g_string_append(assembly, "\t.dc.a 0, 0\n");
    for (guint i = 0; i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        g_autofree char *text = g_strescape(function->tally, NULL);
        g_string_append_printf(assembly, "\t.comm \"counters:%s\", %zu, 8\n.Ltally%u:\n\t.asciz \"%s\"\n",
                               function->symbol, function->counter_count * sizeof(uint64_t), i, text);
    }
}
