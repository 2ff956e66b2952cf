// An executable carries java.base with its providers, the modules of the image's classes, those that the class path
// names or whose services it names, and all that these require. One that may define classes of its own, or that
// computes the name of one, or that has javac, carries every headless module.
#include "image/carried.h"

#include <string.h>

#include "classfile/descriptor.h"
#include "classfile/producers.h"
#include "classpath/module_graph.h"
#include "image/jni_use.h"

// java.base finds these by itself, for the locale, charset, algorithm, logger or socket that a run asks for.
static const char *const base_modules[] = {"java.base",      "java.logging", "jdk.charsets", "jdk.crypto.ec",
                                           "jdk.localedata", "jdk.net",      "jdk.random",   "jdk.zipfs"};

static void note_class(const Loading *loading, const char *name) {
    Module *module = jdk_module_of_class(loading->jdk, name);
    if (module) {
        module_graph_carry(loading->jdk, module, "the class path names one of its classes");
        return;
    }
    // The search makes a partial folder list the class's package.
    const Container *container = NULL;
    class_path_find(loading->class_path, name, &container);
}

// The text may be a class's name, with slashes or dots, the name of its file, a descriptor or a signature.
static void note_text(const Loading *loading, const char *text) {
    if (g_str_has_suffix(text, ".class")) {
        const char *start = text + (*text == '/');
        g_autofree char *name = g_strndup(start, strlen(start) - strlen(".class"));
        note_class(loading, name);
        return;
    }
    if (!strchr(text, ';')) {
        g_autofree char *name = g_strdelimit(g_strdup(text), ".", '/');
        note_class(loading, name);
        return;
    }
    for (const char *next = strchr(text, 'L'); next; next = strchr(next, 'L')) {
        size_t length = strcspn(++next, ";<:");
        g_autofree char *name = g_strndup(next, length);
        note_class(loading, name);
        next += length;
    }
}

// Stands among the texts for a look-up whose name is not a constant.
static const char computed_name[] = "\377computed name";

static bool looks_up_class(const Code *code, const Instruction *instruction) {
    if (instruction->opcode != OP_INVOKESTATIC && instruction->opcode != OP_INVOKEVIRTUAL) {
        return false;
    }
    MemberReference method = constant_member(code->pool, instruction->index);
    bool is_for_name = strcmp(method.name, "forName") == 0 && strcmp(method.class_name, "java/lang/Class") == 0;
    return (is_for_name || strcmp(method.name, "loadClass") == 0) &&
           g_str_has_prefix(method.descriptor, "(Ljava/lang/String;");
}

static bool computes_class_name(Arena *arena, const Code *code) {
    const Producers *producers = NULL;
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction call = bytecode_decode(code->bytes, bci);
        if (looks_up_class(code, &call)) {
            producers = producers ? producers : producers_compute(arena, code);
            unsigned slots = descriptor_slots(constant_member(code->pool, call.index).descriptor);
            if (!producers || producers_find(producers, &call, slots - 1).opcode != OP_LDC) {
                return true;
            }
        }
        bci = call.next;
    }
    return false;
}

static bool names_permission_check(const ConstantPool *pool, unsigned index) {
    if (pool->entries[index].tag != CONSTANT_METHOD) {
        return false;
    }
    MemberReference method = constant_member(pool, index);
    return strcmp(method.name, "checkPermission") == 0 && g_str_has_prefix(method.class_name, "java/security/Access");
}

// A class that does not parse fails when it is loaded, and so needs nothing.
static void scan_class(const Loading *loading, GBytes *contents, GHashTable *texts) {
    Arena arena = {0};
    Failure failure;
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    const ClassFile *file = class_file_parse(&arena, bytes, size, loading->jdk->class_file_version, &failure);
    for (unsigned i = 0; file && i < file->pool->count; i++) {
        const Constant *constant = &file->pool->entries[i];
        loading_current()->checks_permissions |= names_permission_check(file->pool, i);
        if (constant->tag == CONSTANT_UTF8 && !g_hash_table_contains(texts, constant->text)) {
            g_hash_table_add(texts, g_strdup(constant->text));
            note_text(loading, constant->text);
        }
    }
    if (file) {
        jni_use_note_class(file);
    }
    for (unsigned i = 0; file && i < file->method_count && !g_hash_table_contains(texts, computed_name); i++) {
        if (file->methods[i].code && computes_class_name(&arena, file->methods[i].code)) {
            g_hash_table_add(texts, g_strdup(computed_name));
        }
    }
    arena_free(&arena);
}

// Tells whether there was a class that had not been scanned.
static bool scan_class_path(const Loading *loading, GHashTable *scanned, GHashTable *texts) {
    unsigned before = g_hash_table_size(scanned);
    for (unsigned i = 0; i < loading->class_path->entries->len; i++) {
        const Container *entry = loading->class_path->entries->pdata[i];
        g_autoptr(GPtrArray) members = container_list(entry);
        for (unsigned j = 0; j < members->len; j++) {
            Member *member = members->pdata[j];
            if (g_str_has_suffix(member->name, ".class") && g_hash_table_add(scanned, member)) {
                scan_class(loading, container_read(entry, member), texts);
            }
        }
    }
    return g_hash_table_size(scanned) != before;
}

// Class files that hold one of these texts can define classes, which may use any module.
static const char *const defining_texts[] = {"java/net/URLClassLoader", "defineClass", "defineHiddenClass", NULL};

// With one of these they can give javac --release, or a command line that may hold it.
static const char *const release_texts[] = {"--release", "com/sun/tools/javac/Main", "java/util/spi/ToolProvider",
                                            NULL};

// With one of these they can draw, measure text, or convert images and colours.
static const char *const graphics_texts[] = {"java/awt/Graphics2D",
                                             "java/awt/image/BufferedImage",
                                             "java/awt/font/FontRenderContext",
                                             "java/awt/FontMetrics",
                                             "java/awt/color/ICC_Profile",
                                             "java/awt/color/ColorSpace",
                                             "javax/imageio/ImageIO",
                                             "getAvailableFontFamilyNames",
                                             "getAllFonts",
                                             NULL};

// The library asks for these services on behalf of a program that names the class, or that carries the module.
static const struct {
    const char *user;
    const char *service;
} indirect_services[] = {
    {"java/security/Security", "java/security/Provider"},
    {"java/security/cert/CertStore", "java/security/Provider"},
    {"javax/security/sasl/Sasl", "java/security/Provider"},
    {"javax/security/auth/login/LoginContext", "javax/security/auth/spi/LoginModule"},
    {"javax/management/remote/JMXConnectorFactory", "javax/management/remote/JMXConnectorProvider"},
    {"javax/management/remote/JMXConnectorServerFactory", "javax/management/remote/JMXConnectorServerProvider"},
    {"java.management", "sun/management/spi/PlatformMBeanProvider"},
    {"jdk.compiler", "com/sun/tools/doclint/DocLint"},
};

// A module loads classes of these others by name.
static const struct {
    const char *module;
    const char *companion;
} companions[] = {
    {"java.naming", "jdk.naming.dns"},
    {"java.naming", "jdk.naming.rmi"},
    {"java.security.jgss", "jdk.security.jgss"},
};

static bool is_headless(const Jdk *jdk, const Module *module) {
    bool result = strcmp(module->files->name, "java.desktop") != 0;
    for (unsigned i = 0; result && i < module->info.required->len; i++) {
        result = is_headless(jdk, jdk_module(jdk, module->info.required->pdata[i]));
    }
    return result;
}

static bool has_any(GHashTable *texts, const char *const *wanted) {
    bool result = false;
    for (; *wanted; wanted++) {
        result |= g_hash_table_contains(texts, *wanted);
    }
    return result;
}

static bool provides_named_service(const Module *module, GHashTable *texts) {
    bool result = false;
    for (unsigned i = 0; i < module->info.provided->len; i++) {
        result |= g_hash_table_contains(texts, module->info.provided->pdata[i]);
    }
    return result;
}

static bool is_carried(const Jdk *jdk, const char *name) {
    const Module *module = jdk_module(jdk, name);
    return module && module->carried;
}

static void carry_providers(const Jdk *jdk, GHashTable *texts) {
    for (size_t i = 0; i < G_N_ELEMENTS(indirect_services); i++) {
        const char *user = indirect_services[i].user;
        if (g_hash_table_contains(texts, user) || is_carried(jdk, user)) {
            g_hash_table_add(texts, g_strdup(indirect_services[i].service));
        }
    }
    g_autoptr(GPtrArray) modules = jdk_list_modules(jdk);
    for (unsigned i = 0; i < modules->len; i++) {
        if (provides_named_service(modules->pdata[i], texts)) {
            module_graph_carry(jdk, modules->pdata[i], "it provides a service that the program can ask for");
        }
    }
}

static void carry_companions(const Jdk *jdk) {
    for (size_t i = 0; i < G_N_ELEMENTS(companions); i++) {
        Module *companion = jdk_module(jdk, companions[i].companion);
        if (companion && is_carried(jdk, companions[i].module)) {
            module_graph_carry(jdk, companion, "another module loads its classes by name");
        }
    }
}

static void carry_headless_modules(const Jdk *jdk, const char *reason) {
    g_autoptr(GPtrArray) modules = jdk_list_modules(jdk);
    for (unsigned i = 0; i < modules->len; i++) {
        if (is_headless(jdk, modules->pdata[i])) {
            module_graph_carry(jdk, modules->pdata[i], reason);
        }
    }
}

static void carry_indirect_modules(const Jdk *jdk, GHashTable *texts) {
    carry_providers(jdk, texts);
    carry_companions(jdk);
    if (has_any(texts, defining_texts)) {
        jni_use_require();
        carry_headless_modules(jdk, "the class path defines classes");
    } else if (g_hash_table_contains(texts, computed_name)) {
        carry_headless_modules(jdk, "the class path loads a class by a computed name");
    } else if (is_carried(jdk, "jdk.compiler")) {
        carry_headless_modules(jdk, "the program can compile against it");
    }
}

// They are the JDK's own, for its machine, and only that machine's runtime has a libjava.so.
static void carry_graphics_libraries(Jdk *jdk, const Program *program, const char *library_folder) {
    g_autofree char *libjava = g_build_filename(library_folder, program->target->triple, "libjava.so", NULL);
    if (!program->static_link && !program->shared_library && g_file_test(libjava, G_FILE_TEST_EXISTS)) {
        jdk->libjava = g_steal_pointer(&libjava);
        jni_use_require();
        if (jdk_release_of(jdk->class_file_version) >= 25) {
            jni_use_require_foreign_linker(); // which shapes text
        }
    }
}

void carried_choose(const Loading *loading, const Program *program, const char *library_folder) {
    const GPtrArray *image_classes = program->image_classes;
    bool adds_desktop = is_carried(loading->jdk, "java.desktop");
    bool adds_compiler = is_carried(loading->jdk, "jdk.compiler");
    for (size_t i = 0; i < G_N_ELEMENTS(base_modules); i++) {
        Module *module = jdk_module(loading->jdk, base_modules[i]);
        if (module) {
            module_graph_carry(loading->jdk, module, "it is java.base, or java.base looks for it by itself");
        }
    }
    for (unsigned i = 0; i < image_classes->len; i++) {
        const Class *class = image_classes->pdata[i];
        if (class->module) {
            module_graph_carry(loading->jdk, jdk_module(loading->jdk, class->module),
                               "the image has one of its classes");
        }
    }
    g_autoptr(GHashTable) scanned = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    while (scan_class_path(loading, scanned, texts)) {
        // A partial folder grows as its classes are scanned.
    }
    carry_indirect_modules(loading->jdk, texts);
    if (adds_desktop || (is_carried(loading->jdk, "java.desktop") && has_any(texts, graphics_texts))) {
        carry_graphics_libraries(loading->jdk, program, library_folder);
    }
    loading->jdk->needs_older_apis =
        adds_compiler || (is_carried(loading->jdk, "jdk.compiler") && has_any(texts, release_texts));
}
