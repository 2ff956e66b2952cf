#include "llvm/backend.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/Error.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Linker.h>
#include <llvm-c/Support.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/Config/llvm-config.h>

#include "base/fatal.h"
#include "llvm/address_sinking.h"
#include "llvm/frame_linking.h"

#define COMBINE "instcombine<no-verify-fixpoint>"

typedef struct Pipeline {
    const char *optimize;
    const char *finish; // once statepoints are explicit and the accessors are defined
    LLVMCodeGenOptLevel level;
} Pipeline;

// The full pipeline starts by taking invariant tests out of loops, which -O2 does not.
static const Pipeline pipelines[EFFORT_COUNT] = {
    [EFFORT_QUICK] = {NULL, "always-inline", LLVMCodeGenLevelNone},
    [EFFORT_LIGHT] = {"function(early-cse<memssa>,simplifycfg," COMBINE
                      ",jump-threading,loop-mssa(loop-rotate,licm),simplifycfg)",
                      "always-inline,function(early-cse)", LLVMCodeGenLevelDefault},
    [EFFORT_FULL] = {"function(early-cse<memssa>,simplifycfg," COMBINE ","
                     "loop-mssa(loop-rotate,licm,simple-loop-unswitch<nontrivial>),simplifycfg),"
                     "default<O2>",
                     "always-inline,function(early-cse," COMBINE ")", LLVMCodeGenLevelDefault},
};

// Pushed arguments would be missing from the recorded frame size. Left to itself, LLVM stores every live reference
// before each call and loads it again afterwards; the last four options leave that to its optimising register
// allocator.
static const char *const llvm_options[] = {"jvmc", "-no-x86-call-frame-opt", "-vectorize-slp=false",
#if LLVM_VERSION_MAJOR >= 20
                                           // It finds some functions cold, and must not move them from their order.
                                           "-profile-guided-section-prefix=false",
#endif
                                           "-optimize-regalloc", "-max-registers-for-gc-values=64",
                                           "-fixup-allow-gcptr-in-csr", "-use-registers-for-gc-values-in-landing-pad"};

struct Backend {
    LLVMTargetRef target;
    const char *triple;
    const char *cpu;
    const char *features;
    const char *abi;
    bool links_frames;
    bool has_one_thread;
    bool position_independent;
    char *layout;
    char *accessors;
    char *identities[EFFORT_COUNT];
};

static LLVMTargetMachineRef make_machine(const Backend *backend, Effort effort) {
    LLVMTargetMachineOptionsRef options = LLVMCreateTargetMachineOptions();
    LLVMTargetMachineOptionsSetCPU(options, backend->cpu);
    LLVMTargetMachineOptionsSetFeatures(options, backend->features);
    LLVMTargetMachineOptionsSetABI(options, backend->abi);
    LLVMTargetMachineOptionsSetCodeGenOptLevel(options, pipelines[effort].level);
    LLVMTargetMachineOptionsSetRelocMode(options, backend->position_independent ? LLVMRelocPIC : LLVMRelocStatic);
    LLVMTargetMachineOptionsSetCodeModel(options, LLVMCodeModelSmall);
    LLVMTargetMachineRef machine = LLVMCreateTargetMachineWithOptions(backend->target, backend->triple, options);
    LLVMDisposeTargetMachineOptions(options);
    return machine;
}

static void describe(Backend *backend) {
    unsigned version[3];
    LLVMGetVersion(&version[0], &version[1], &version[2]);
    g_autoptr(GString) options = g_string_new(backend->position_independent ? "PIC " : "");
    for (size_t i = 0; i < G_N_ELEMENTS(llvm_options); i++) {
        g_string_append(options, llvm_options[i]);
    }
    for (int effort = 0; effort < EFFORT_COUNT; effort++) {
        const Pipeline *pipeline = &pipelines[effort];
        backend->identities[effort] = g_strdup_printf(
            JVMC_VERSION " %u.%u.%u %s %s %s %s %s %s %d\n%s", version[0], version[1], version[2], backend->triple,
            backend->cpu, backend->features, options->str, pipeline->optimize ? pipeline->optimize : "",
            pipeline->finish, pipeline->level, backend->accessors);
    }
}

Backend *backend_new(const Program *program) {
    LLVMInitializeAllTargetInfos();
    LLVMInitializeAllTargets();
    LLVMInitializeAllTargetMCs();
    LLVMInitializeAllAsmPrinters();
    LLVMInitializeAllAsmParsers();
    LLVMParseCommandLineOptions(G_N_ELEMENTS(llvm_options), llvm_options, NULL);

    Backend *backend = g_new0(Backend, 1);
    bool native = strcmp(program->cpu, "native") == 0;
    backend->triple = program->target->llvm_triple;
    backend->abi = program->target->abi;
    backend->links_frames = target_links_frames(program->target);
    backend->has_one_thread = program->target->bare_metal;
    backend->position_independent = program->target->position_independent;
    backend->cpu = native ? LLVMGetHostCPUName() : program->cpu;
    backend->features = native ? LLVMGetHostCPUFeatures() : program->target->features;
    char *message = NULL;
    if (LLVMGetTargetFromTriple(backend->triple, &backend->target, &message)) {
        fatal("%s", message);
    }
    LLVMTargetMachineRef machine = make_machine(backend, EFFORT_QUICK);
    LLVMTargetDataRef data = LLVMCreateTargetDataLayout(machine);
    backend->layout = LLVMCopyStringRepOfTargetData(data);
    LLVMDisposeTargetData(data);
    LLVMDisposeTargetMachine(machine);
    backend->accessors = module_accessors(program);
    describe(backend);
    return backend;
}

const char *backend_identity(const Backend *backend, Effort effort) {
    return backend->identities[effort];
}

static LLVMModuleRef parse(const Backend *backend, LLVMContextRef context, const char *layout_suffix,
                           const char *body) {
    g_autofree char *text = g_strdup_printf("target datalayout = \"%s%s\"\ntarget triple = \"%s\"\n%s", backend->layout,
                                            layout_suffix, backend->triple, body);
    LLVMModuleRef module = NULL;
    char *message = NULL;
    if (LLVMParseIRInContext(context, LLVMCreateMemoryBufferWithMemoryRange(text, strlen(text), "java", true), &module,
                             &message)) {
        panic("LLVM rejected generated code: %s", message);
    }
    return module;
}

// LLVM's passes trust their input, and would turn a fault of ours into a crash or into wrong code.
static void verify(LLVMModuleRef module) {
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function)) {
        size_t length = 0;
        if (!LLVMIsDeclaration(function) && LLVMVerifyFunction(function, LLVMPrintMessageAction)) {
            panic("the IR of %s is not valid", LLVMGetValueName2(function, &length));
        }
    }
}

static void run_passes(const Backend *backend, LLVMModuleRef module, LLVMTargetMachineRef machine, const char *passes) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    // A linked frame has no place for a vector of references.
    LLVMPassBuilderOptionsSetLoopVectorization(options, !backend->links_frames);
    LLVMErrorRef error = LLVMRunPasses(module, passes, machine, options);
    if (error) {
        panic("LLVM rejected its passes: %s", LLVMGetErrorMessage(error));
    }
    LLVMDisposePassBuilderOptions(options);
}

// Making a machine is slow, and one must not be shared between threads.
static LLVMTargetMachineRef machine_for_thread(const Backend *backend, Effort effort) {
    static _Thread_local LLVMTargetMachineRef machines[EFFORT_COUNT];
    if (!machines[effort]) {
        machines[effort] = make_machine(backend, effort);
    }
    return machines[effort];
}

static LLVMModuleRef lower(const Backend *backend, Effort effort, LLVMContextRef context, const GString *text) {
    LLVMTargetMachineRef machine = machine_for_thread(backend, effort);
    LLVMContextSetDiscardValueNames(context, false);
    // References are not integers until their accessors are expanded.
    LLVMModuleRef module = parse(backend, context, "-ni:1", text->str);
    verify(module);
    LLVMContextSetDiscardValueNames(context, true);
    if (pipelines[effort].optimize) {
        run_passes(backend, module, machine, pipelines[effort].optimize);
        addresses_sink(module);
    }
    run_passes(backend, module, machine, "rewrite-statepoints-for-gc");
    LLVMContextSetDiscardValueNames(context, false);
    LLVMSetDataLayout(module, backend->layout);
    if (backend->links_frames) {
        frames_link(module);
    }
    if (LLVMLinkModules2(module, parse(backend, context, "", backend->accessors))) {
        panic("LLVM could not link the accessors");
    }
    LLVMContextSetDiscardValueNames(context, true);
    run_passes(backend, module, machine, pipelines[effort].finish);
    if (backend->has_one_thread) {
        run_passes(backend, module, machine, "function(lower-atomic)");
    }
    return module;
}

// Disposes of the module and its context.
static GByteArray *generate(LLVMTargetMachineRef machine, LLVMModuleRef module, Emit form) {
    LLVMMemoryBufferRef buffer = NULL;
    char *message = NULL;
    LLVMCodeGenFileType type = form == EMIT_ASSEMBLY ? LLVMAssemblyFile : LLVMObjectFile;
    if (form == EMIT_LLVM) {
        char *text = LLVMPrintModuleToString(module);
        buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), "java");
        LLVMDisposeMessage(text);
    } else if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, type, &message, &buffer)) {
        panic("LLVM could not generate code: %s", message);
    }
    GByteArray *object = g_byte_array_new();
    g_byte_array_append(object, (const guint8 *)LLVMGetBufferStart(buffer), (guint)LLVMGetBufferSize(buffer));
    LLVMDisposeMemoryBuffer(buffer);
    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMDisposeModule(module);
    LLVMContextDispose(context);
    return object;
}

GByteArray *backend_compile(const Backend *backend, Effort effort, const GString *text) {
    return generate(machine_for_thread(backend, effort), lower(backend, effort, LLVMContextCreate(), text),
                    EMIT_OBJECT);
}

GByteArray *backend_merge(const Backend *backend, const GArray *modules, Emit form) {
    LLVMContextRef context = LLVMContextCreate();
    LLVMModuleRef whole = parse(backend, context, "", "");
    Effort most = EFFORT_QUICK;
    for (guint i = 0; i < modules->len; i++) {
        ModuleText part = g_array_index(modules, ModuleText, i);
        most = MAX(most, part.effort);
        if (LLVMLinkModules2(whole, lower(backend, part.effort, context, part.text))) {
            panic("LLVM could not merge the modules");
        }
    }
    return generate(machine_for_thread(backend, most), whole, form);
}
