#include "analysis/findings.h"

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
