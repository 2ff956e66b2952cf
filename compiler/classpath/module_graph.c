// Works out the boot layer from the JDK's own class files.
#include "classpath/module_graph.h"

#include <string.h>

#include "base/fatal.h"
#include "classfile/bytecode.h"

static Arena arena;

static const ClassFile *parse(const Jdk *jdk, const Module *module, const char *class_name) {
    const Member *member = container_find_class(module->files, class_name);
    if (!member) {
        fatal("%s: the module %s has no %s.class", jdk->home, module->files->name, class_name);
    }
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(member->bytes, &size);
    Failure failure;
    const ClassFile *file = class_file_parse(&arena, bytes, size, jdk->class_file_version, &failure);
    if (!file) {
        fatal("%s: %s/%s: %s", jdk->home, module->files->name, member->name, failure.message);
    }
    return file;
}

// The JDK's build writes the names of the boot and the platform modules into the initialisers of two static fields.
static void assign_loaders(const Jdk *jdk, const Code *initializer) {
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    for (uint32_t bci = 0; bci < initializer->length;) {
        Instruction instruction = bytecode_decode(initializer->bytes, bci);
        bci = instruction.next;
        if (instruction.opcode == OP_LDC && initializer->pool->entries[instruction.index].tag == CONSTANT_STRING) {
            g_ptr_array_add(named, jdk_module(jdk, initializer->pool->entries[instruction.index].text));
        }
        if (instruction.opcode != OP_PUTSTATIC) {
            continue;
        }
        const char *field = constant_member(initializer->pool, instruction.index).name;
        bool boot = strcmp(field, "bootModules") == 0;
        for (unsigned i = 0; i < named->len && (boot || strcmp(field, "platformModules") == 0); i++) {
            if (named->pdata[i]) {
                ((Module *)named->pdata[i])->loader = boot ? ARCHIVE_BOOT : ARCHIVE_PLATFORM;
            }
        }
        g_ptr_array_set_size(named, 0);
    }
}

static void read_loaders(const Jdk *jdk) {
    const Module *base = jdk_module(jdk, "java.base");
    const ClassFile *file = parse(jdk, base, "jdk/internal/module/ModuleLoaderMap$Modules");
    for (unsigned i = 0; i < file->method_count; i++) {
        if (strcmp(file->methods[i].name, "<clinit>") == 0) {
            assign_loaders(jdk, file->methods[i].code);
        }
    }
    if (base->loader != ARCHIVE_BOOT) {
        fatal("%s: cannot tell which modules belong to the boot loader", jdk->home);
    }
}

static Module *required_module(const Jdk *jdk, const Module *module, unsigned index) {
    const char *name = module->info.required->pdata[index];
    Module *required = jdk_module(jdk, name);
    if (!required) {
        fatal("%s: the module %s requires %s, which is missing", jdk->home, module->files->name, name);
    }
    return required;
}

static bool provides_for(const Module *provider, const Module *user) {
    for (unsigned i = 0; i < user->info.used->len; i++) {
        if (g_ptr_array_find_with_equal_func(provider->info.provided, user->info.used->pdata[i], g_str_equal, NULL)) {
            return true;
        }
    }
    return false;
}

void module_graph_resolve(const Jdk *jdk, Module *module) {
    if (module->resolved) {
        return;
    }
    module->resolved = true;
    for (unsigned i = 0; i < module->info.required->len; i++) {
        module_graph_resolve(jdk, required_module(jdk, module, i));
    }
    g_autoptr(GPtrArray) modules = jdk_list_modules(jdk);
    for (unsigned i = 0; i < modules->len; i++) {
        if (provides_for(modules->pdata[i], module)) {
            module_graph_resolve(jdk, modules->pdata[i]);
        }
    }
}

void module_graph_carry(const Jdk *jdk, Module *module, const char *reason) {
    if (module->carried || !module->resolved) {
        return;
    }
    module->carried = reason;
    g_autofree char *requirement = g_strconcat("required by ", module->files->name, NULL);
    for (unsigned i = 0; i < module->info.required->len; i++) {
        module_graph_carry(jdk, required_module(jdk, module, i), g_intern_string(requirement));
    }
}

static void add_with_requirements(const Jdk *jdk, Module *module, GHashTable *set) {
    for (unsigned i = 0, is_new = g_hash_table_add(set, module); is_new && i < module->info.required->len; i++) {
        add_with_requirements(jdk, required_module(jdk, module, i), set);
    }
}

void module_graph_limit(Jdk *jdk, const GPtrArray *modules) {
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < modules->len; i++) {
        add_with_requirements(jdk, modules->pdata[i], kept);
    }
    for (GTreeNode *node = g_tree_node_first(jdk->modules); node; node = g_tree_node_next(node)) {
        Module *module = g_tree_node_value(node);
        module->resolved &= g_hash_table_contains(kept, module);
    }
}

void module_graph_read(Jdk *jdk) {
    g_autoptr(GPtrArray) modules = jdk_list_modules(jdk);
    for (unsigned i = 0; i < modules->len; i++) {
        Module *module = modules->pdata[i];
        module->loader = ARCHIVE_APPLICATION;
        if (!module_info_read(parse(jdk, module, "module-info"), &module->info)) {
            fatal("%s: %s/module-info.class is damaged", jdk->home, module->files->name);
        }
    }
    read_loaders(jdk);
    for (unsigned i = 0; i < modules->len; i++) {
        Module *module = modules->pdata[i];
        if (module->info.is_root) {
            module_graph_resolve(jdk, module);
        }
    }
}
