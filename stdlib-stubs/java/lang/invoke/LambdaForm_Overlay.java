package java.lang.invoke;

import java.lang.invoke.LambdaForm.Kind;

/** Turns a form into bytecode when it first runs. Most forms are only steps on the way to another, and never do. */
class LambdaForm_Overlay {
    MemberName vmentry;
    Kind kind;

    /** Whether callers may skip this form and call the handle's member. See runtime/classes/handle_calls.c. */
    boolean onlyCallsMember;

    private native boolean forceInterpretation();

    public void prepare() {
        onlyCallsMember = kind == Kind.DIRECT_INVOKE_STATIC || kind == Kind.DIRECT_INVOKE_STATIC_INIT
                || kind == Kind.DIRECT_INVOKE_VIRTUAL || kind == Kind.DIRECT_INVOKE_SPECIAL;
    }

    void compileToBytecode() {}

    final void ensureEntry() {
        if (vmentry == null) {
            vmentry = makeEntry();
        }
    }

    private MemberName makeEntry() {
        LambdaForm form = (LambdaForm) (Object) this;
        MethodType type = form.methodType();
        try {
            if (!forceInterpretation()) {
                return InvokerBytecodeGenerator.generateCustomizedCode(form, type);
            }
        } catch (InvokerBytecodeGenerator.BytecodeGenerationException tooLarge) {
            // The library can also interpret a form.
        }
        return InvokerBytecodeGenerator.generateLambdaFormInterpreterEntryPoint(type);
    }
}
