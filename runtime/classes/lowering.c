// Picks the writer for a call site, and defines the class that it writes.
#include "classes/lowering.h"

#include <string.h>

#include "classes/environment.h"
#include "classes/messages.h"
#include "classfile/var_handle_sites.h"

static const char bootstrap_error[] = "java/lang/BootstrapMethodError";

typedef struct Lowering {
    const char *class_name;
    const char *method_name;
    const char *label; // in the generated class's name
    bool (*write)(DynamicSite *site);
} Lowering;

static const Lowering lowerings[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", "Lambda", lower_lambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", "Lambda", lower_flagged_lambda},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", "Concat", lower_concatenation},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", "Concat", lower_recipe},
    {"java/lang/runtime/ObjectMethods", "bootstrap", "Record", lower_record_method},
};

static const Lowering var_handle_lowering = {.label = "VarHandle", .write = lower_var_handle_call};

Opcode handle_opcode(HandleKind kind) {
    static const Opcode opcodes[] = {
        [HANDLE_GET_FIELD] = OP_GETFIELD,
        [HANDLE_GET_STATIC] = OP_GETSTATIC,
        [HANDLE_PUT_FIELD] = OP_PUTFIELD,
        [HANDLE_PUT_STATIC] = OP_PUTSTATIC,
        [HANDLE_INVOKE_VIRTUAL] = OP_INVOKEVIRTUAL,
        [HANDLE_INVOKE_STATIC] = OP_INVOKESTATIC,
        [HANDLE_INVOKE_SPECIAL] = OP_INVOKESPECIAL,
        [HANDLE_NEW] = OP_INVOKESPECIAL,
        [HANDLE_INVOKE_INTERFACE] = OP_INVOKEINTERFACE,
    };
    return opcodes[kind];
}

bool site_fail(DynamicSite *site, const char *problem) {
    return failure_set(site->failure, bootstrap_error, "call site %s%s in %s: %s", site->name, site->descriptor,
                       text_of_class(site->pool->owner).text, problem);
}

const Constant *site_argument(DynamicSite *site, unsigned index, ConstantTag tag) {
    const BootstrapMethod *bootstrap = site->bootstrap;
    if (index >= bootstrap->argument_count || site->pool->entries[bootstrap->arguments[index]].tag != tag) {
        site_fail(site, "a static argument is missing or has the wrong type");
        return NULL;
    }
    return &site->pool->entries[bootstrap->arguments[index]];
}

void site_add_entry(DynamicSite *site, unsigned max_stack, unsigned max_locals) {
    writer_add_method(&site->writer, ACC_PRIVATE | ACC_STATIC, "call$site", site->descriptor, max_stack, max_locals);
}

static const Lowering *find_lowering(const DynamicSite *site) {
    MemberReference method = constant_member(site->pool, site->pool->entries[site->bootstrap->handle].second);
    for (size_t i = 0; i < sizeof lowerings / sizeof *lowerings; i++) {
        if (strcmp(lowerings[i].class_name, method.class_name) == 0 &&
            strcmp(lowerings[i].method_name, method.name) == 0) {
            return &lowerings[i];
        }
    }
    failure_set(site->failure, bootstrap_error, "jvmc does not implement the bootstrap method %s.%s, used by %s",
                text_of_name(method.class_name).text, method.name, text_of_class(site->pool->owner).text);
    return NULL;
}

static const char *file_name_for(Arena *arena, const ConstantPool *pool, const Lowering *lowering, unsigned index) {
    // An overlay has constants of its own, whose indices may be those of the class's.
    unsigned number = index + pool->layer * (unsigned)UINT16_MAX;
    char *name = arena_format(arena, "%s$$%s$%u", pool->owner->name, lowering->label, number);
    char *dot = strchr(name, '.');
    if (dot) {
        *dot = '_';
    }
    return name;
}

static Class *define_written(DynamicSite *site, const char *suffix) {
    Class *host = site->pool->owner;
    Buffer file = writer_finish(&site->writer);
    environment_lock();
    ClassSource source = {
        .bytes = arena_copy(&host->loader->arena, file.bytes, file.size),
        .size = file.size,
        .module = host->module,
        .flags = CLASS_HIDDEN | CLASS_TRUSTED | CLASS_SKIPS_ACCESS,
        .host = host,
        .suffix = suffix,
    };
    environment_unlock();
    return class_define(host->loader, NULL, &source, site->failure);
}

Method *lower_call_site(ConstantPool *pool, unsigned index, Failure *failure) {
    MemberReference member = constant_member(pool, index);
    DynamicSite site = {pool, member.name, member.descriptor, .failure = failure};
    const Constant *constant = &pool->entries[index];
    const Lowering *lowering = &var_handle_lowering;
    if (constant_is_var_handle_site(constant)) {
        site.handle_field = var_handle_site_field(constant);
    } else {
        site.bootstrap = &pool->bootstraps[constant->first];
        lowering = find_lowering(&site);
    }
    if (!lowering) {
        return NULL;
    }
    Arena scratch = {0};
    site.writer = writer_start(&scratch, file_name_for(&scratch, pool, lowering, index));
    const char *suffix = arena_format(&scratch, "0x%016x", index);
    Class *class = loader_find(pool->owner->loader, arena_format(&scratch, "%s.%s", site.writer.name, suffix));
    if (!class && lowering->write(&site)) {
        class = define_written(&site, suffix);
    }
    arena_free(&scratch);
    return class ? &class->methods[0] : NULL;
}
