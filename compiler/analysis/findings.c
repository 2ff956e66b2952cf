#include "analysis/findings.h"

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
