// Picks the writer for a call site, and defines the class that it writes.
#include "classes/lowering.h"

#include <string.h>

#include "classes/environment.h"
#include "classfile/var_handle_sites.h"

#define SUFFIX_FORMAT "0x%016x"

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
    {"java/lang/runtime/SwitchBootstraps", "typeSwitch", "Switch", lower_type_switch},
    {"java/lang/runtime/SwitchBootstraps", "enumSwitch", "Switch", lower_enum_switch},
};

static const Lowering var_handle_lowering = {.label = "VarHandle", .write = lower_var_handle_call};
static const Lowering handle_lowering = {.label = "Handle", .write = lower_handle_call};
static const Lowering call_lowering = {.label = "Site", .write = lower_linked_call};
static const Lowering constant_lowering = {.label = "Constant", .write = lower_linked_constant};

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

bool site_decline(DynamicSite *site) {
    site->is_declined = true;
    return false;
}

const Constant *site_argument(DynamicSite *site, unsigned index, ConstantTag tag) {
    const BootstrapMethod *bootstrap = site->bootstrap;
    if (index >= bootstrap->argument_count || site->pool->entries[bootstrap->arguments[index]].tag != tag) {
        site_decline(site);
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
    return &call_lowering;
}

// Also reads the site's constant.
static const Lowering *choose_lowering(DynamicSite *site) {
    const Constant *constant = &site->pool->entries[site->index];
    if (constant_is_linked(constant)) {
        return &constant_lowering;
    }
    MemberReference member = constant_member(site->pool, site->index);
    site->name = member.name;
    site->descriptor = member.descriptor;
    if (constant->tag == CONSTANT_INVOKE_DYNAMIC) {
        site->bootstrap = &site->pool->bootstraps[constant->first];
        return find_lowering(site);
    }
    site->handle_field = constant_is_var_handle_site(constant) ? var_handle_site_field(constant) : 0;
    AccessMode mode;
    return access_mode_parse(member.name, &mode) ? &var_handle_lowering : &handle_lowering;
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

Class *generated_class_find(const Class *host, const ClassWriter *writer, unsigned number) {
    return loader_find(host->loader, arena_format(writer->arena, "%s." SUFFIX_FORMAT, writer->name, number));
}

Class *generated_class_define(Class *host, ClassWriter *writer, unsigned number, Failure *failure) {
    Buffer file = writer_finish(writer);
    environment_lock();
    ClassSource source = {
        .bytes = arena_copy(class_arena(host), file.bytes, file.size),
        .size = file.size,
        .module = host->module,
        .flags = CLASS_HIDDEN | CLASS_TRUSTED | CLASS_SKIPS_ACCESS,
        .host = host,
        .group = host->group,
        .suffix = arena_format(writer->arena, SUFFIX_FORMAT, number),
    };
    environment_unlock();
    return class_define(host->loader, NULL, &source, failure);
}

static bool write_site(DynamicSite *site, const Lowering *lowering) {
    if (lowering->write(site)) {
        return true;
    }
    site->writer = writer_start(site->writer.arena, site->writer.name);
    return site->is_declined && lower_linked_call(site);
}

Method *lower_call_site(ConstantPool *pool, unsigned index, Failure *failure) {
    DynamicSite site = {pool, index, .failure = failure};
    const Lowering *lowering = choose_lowering(&site);
    Arena scratch = {0};
    site.writer = writer_start(&scratch, file_name_for(&scratch, pool, lowering, index));
    Class *class = generated_class_find(pool->owner, &site.writer, index);
    if (!class && write_site(&site, lowering)) {
        class = generated_class_define(pool->owner, &site.writer, index, failure);
    }
    arena_free(&scratch);
    return class ? &class->methods[0] : NULL;
}
