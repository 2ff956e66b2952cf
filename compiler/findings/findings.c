#include "findings/findings.h"

#include "verifier/verifier.h"

MethodFindings *method_findings(Method *method) {
    if (!method->attachment) {
        method->attachment = g_new0(MethodFindings, 1);
    }
    return method->attachment;
}

ClassFindings *class_findings(Class *class) {
    if (!class->attachment) {
        ClassFindings *findings = g_new0(ClassFindings, 1);
        findings->instances = g_ptr_array_new();
        findings->virtual_calls = g_ptr_array_new();
        class->attachment = findings;
    }
    return class->attachment;
}

const Failure *class_verification_fault(Class *class) {
    ClassFindings *findings = class_findings(class);
    Failure failure;
    if (!findings->verification_fault && !class_verify(class, &failure)) {
        findings->verification_fault = g_memdup2(&failure, sizeof failure);
    }
    return findings->verification_fault;
}

const GPtrArray *class_call_targets(Class *type, Method *resolved) {
    ClassFindings *findings = class_findings(type);
    findings->targets = findings->targets ? findings->targets : g_hash_table_new(NULL, NULL);
    GPtrArray *targets = g_hash_table_lookup(findings->targets, resolved);
    if (targets) {
        return targets;
    }
    targets = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < findings->instances->len; i++) {
        Method *target = class_select_method(findings->instances->pdata[i], resolved);
        if (g_hash_table_add(seen, target)) {
            g_ptr_array_add(targets, target);
        }
    }
    g_hash_table_insert(findings->targets, resolved, targets);
    return targets;
}
