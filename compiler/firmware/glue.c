// Writes the C between Java and the program's own C: native methods one way, and `main` and exports the other.
#include "base/fatal.h"
#include "classes/jni_names.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "firmware/contents.h"
#include "host/tool.h"
#include "names/symbols.h"

// The twins of these are in runtime/firmware/boundary.h and jni_calls.h.
static const char prelude[] = "#include <stdbool.h>\n"
                              "#include <stdint.h>\n"
                              "extern char firmware_jni_env[];\n"
                              "unsigned jni_enter(void);\n"
                              "void jni_leave(unsigned outer);\n"
                              "void *jni_local(void *object);\n"
                              "bool firmware_enter(void *class);\n"
                              "bool firmware_leave(void);\n"
                              "int firmware_run_main(void *class, void (*main)(void *));\n";

typedef enum Side { SIDE_JAVA, SIDE_JNI, SIDE_EXPORT } Side;

static const char *c_type(const char *type, Side side) {
    static const char letters[] = "ZBCSIJFDVL";
    static const char *const names[] = {"bool",    "int8_t", "uint16_t", "int16_t", "int32_t",
                                        "int64_t", "float",  "double",   "void",    "void *"};
    char letter = descriptor_letter(type);
    if (side == SIDE_JAVA && strchr("ZBCS", letter)) {
        return "int32_t";
    }
    return side == SIDE_JNI && letter == 'Z' ? "uint8_t" : names[strchr(letters, letter) - letters];
}

// `first` is the parameters that come before those of the descriptor.
static void append_signature(GString *out, const char *name, const char *first, const Method *method, Side side) {
    g_string_append_printf(out, "%s %s(%s", c_type(descriptor_result(method->descriptor), side), name, first);
    unsigned count = 0;
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type), count++) {
        g_string_append_printf(out, "%s%s p%u", count || *first ? ", " : "", c_type(type, side), count);
    }
    g_string_append(out, count || *first ? ")" : "void)");
}

static void append_arguments(GString *out, const Method *method, bool follow_others) {
    unsigned count = 0;
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type), count++) {
        g_string_append(out, count || follow_others ? ", " : "");
        g_string_append_printf(out, descriptor_letter(type) == 'L' ? "jni_local(p%u)" : "p%u", count);
    }
    g_string_append(out, ");\n");
}

// As javac -h decides it: among the methods that share `access`, another has this name.
static bool is_overloaded(const Method *method, unsigned access) {
    const Class *class = method->owner;
    for (const Method *other = class->methods; other < class->methods + class->method_count; other++) {
        if (other != method && (other->access & access) == access && strcmp(other->name, method->name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *c_name(const Method *method, bool is_long) {
    static Arena names;
    return jni_name(&names, method->owner->name, method->name, is_long ? method->descriptor : NULL);
}

// The symbols of the C objects, with a new line before and after each. Others may come from -l, or a later link.
static char *list_definitions(const Firmware *firmware, bool *is_complete) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, JVMC_LLVM_TOOLS "/llvm-nm", "--defined-only", "--extern-only", "-j", NULL);
    *is_complete = !firmware->program->static_library;
    unsigned count = 0;
    for (guint i = 0; i < firmware->link_inputs->len; i++) {
        const char *input = firmware->link_inputs->pdata[i];
        *is_complete &= *input != '-' || strcmp(input, "-lm") == 0;
        if (*input != '-') {
            g_strv_builder_add(command, input);
            count++;
        }
    }
    g_auto(GStrv) words = g_strv_builder_end(command);
    g_autofree char *symbols = count ? tool_ask((const char *const *)words) : g_strdup("");
    return g_strconcat("\n", symbols, "\n", NULL);
}

static bool is_listed(const char *list, const char *symbol) {
    g_autofree char *line = g_strconcat("\n", symbol, "\n", NULL);
    return strstr(list, line) != NULL;
}

// JNI looks for the short name first.
static const char *find_definition(const Firmware *firmware, const Method *method, const char *list, bool is_complete) {
    for (int is_long = 0; is_long <= 1; is_long++) {
        if (is_listed(list, c_name(method, is_long))) {
            return c_name(method, is_long);
        }
    }
    const char *expected = c_name(method, is_overloaded(method, ACC_NATIVE));
    if (is_complete) {
        contents_refuse(&(Step){method, -1, g_hash_table_lookup(firmware->contents->callers, method)},
                        "calls a native method, but no C object on the command line defines %s:", expected);
    }
    return expected;
}

static void append_native(GString *out, const Method *method, const char *definition, unsigned number) {
    g_autofree char *target = g_strdup_printf("definition%u", number);
    g_autofree char *name = g_strdup_printf("native%u", number);
    const char *receiver = method_is_static(method) ? "" : "void *self";
    const char *result = descriptor_result(method->descriptor);
    append_signature(out, target, "void *env, void *self", method, SIDE_JNI);
    g_string_append_printf(out, " __asm__(\"%s\");\n", definition);
    append_signature(out, name, receiver, method, SIDE_JAVA);
    g_string_append_printf(out, " __asm__(\"%s\");\n", symbol_code(method));
    g_string_append_printf(out, "extern char mirror%u[] __asm__(\"%s\");\n", number, symbol_mirror(method->owner));
    append_signature(out, name, receiver, method, SIDE_JAVA);
    g_string_append(out, " {\n    unsigned outer = jni_enter();\n    ");
    if (*result != 'V') {
        g_string_append_printf(out, "%s result = ", c_type(result, SIDE_JNI));
    }
    g_string_append_printf(out, "%s(firmware_jni_env, ", target);
    g_string_append_printf(out, *receiver ? "jni_local(self)" : "jni_local(mirror%u)", number);
    append_arguments(out, method, true);
    g_string_append(out, "    jni_leave(outer);\n");
    if (descriptor_letter(result) == 'L') {
        g_string_append(out, "    return result ? *(void **)result : 0;\n");
    } else if (*result != 'V') {
        g_string_append(out, *result == 'Z' ? "    return result != 0;\n" : "    return result;\n");
    }
    g_string_append(out, "}\n");
}

static const char *export_name(const Method *method) {
    return c_name(method, is_overloaded(method, ACC_PUBLIC | ACC_STATIC)) + strlen("Java_");
}

static const char *main_name(const Program *program) {
    return program->static_library ? c_name(program->main_method, false) + strlen("Java_") : "jvmc_main";
}

static void append_export(GString *out, const Method *method, unsigned number) {
    g_autofree char *target = g_strdup_printf("method%u", number);
    const char *result = descriptor_result(method->descriptor);
    append_signature(out, target, "", method, SIDE_JAVA);
    g_string_append_printf(out, " __asm__(\"%s\");\n", symbol_code(method));
    append_signature(out, export_name(method), "", method, SIDE_EXPORT);
    g_string_append(out, " {\n");
    if (*result != 'V') {
        g_string_append_printf(out, "    %s result = 0;\n", c_type(result, SIDE_JAVA));
    }
    g_string_append_printf(out, "    if (firmware_enter(main_class)) %s%s(", *result != 'V' ? "result = " : "", target);
    append_arguments(out, method, false);
    g_string_append(out,
                    *result != 'V' ? "    return firmware_leave() ? result : 0;\n}\n" : "    firmware_leave();\n}\n");
}

void firmware_write_glue(const Firmware *firmware) {
    const Program *program = firmware->program;
    const Contents *contents = firmware->contents;
    g_autoptr(GString) out = g_string_new(prelude);
    g_string_append_printf(out, "extern char main_class[] __asm__(\"%s\");\n", symbol_class(program->main_class));
    if (program->main_method) {
        g_string_append_printf(out,
                               "void main_method(void *) __asm__(\"%s\");\n"
                               "int %s(void) { return firmware_run_main(main_class, main_method); }\n",
                               symbol_code(program->main_method), main_name(program));
    }
    for (guint i = 0; i < contents->exports.items->len; i++) {
        append_export(out, contents->exports.items->pdata[i], i);
    }
    bool is_complete = false;
    g_autofree char *definitions = contents->bound_natives.items->len ? list_definitions(firmware, &is_complete) : NULL;
    for (guint i = 0; i < contents->bound_natives.items->len; i++) {
        const Method *method = contents->bound_natives.items->pdata[i];
        append_native(out, method, find_definition(firmware, method, definitions, is_complete), i);
    }
    firmware_add_source(firmware, "glue.c", out->str);
}

GPtrArray *firmware_declare_exports(const Firmware *firmware, GString *header) {
    const Program *program = firmware->program;
    const GPtrArray *exports = firmware->contents->exports.items;
    if (!program->main_method && !exports->len) {
        fatal("%s: has nothing to export: no main, and no public static method with only primitive types",
              text_of_class(program->main_class).text);
    }
    GPtrArray *names = g_ptr_array_new();
    if (program->main_method) {
        g_string_append_printf(header, "// Runs main. Returns 0, or 1 after an exception.\nint %s(void);\n\n",
                               main_name(program));
        g_ptr_array_add(names, (char *)main_name(program));
    }
    for (guint i = 0; i < exports->len; i++) {
        append_signature(header, export_name(exports->pdata[i]), "", exports->pdata[i], SIDE_EXPORT);
        g_string_append(header, ";\n");
        g_ptr_array_add(names, (char *)export_name(exports->pdata[i]));
    }
    return names;
}
