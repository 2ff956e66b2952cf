// Parses, links and verifies a class file, and then runs the analyses that rely on verified code.
//
// The classes that it names are made up, in a way that lets most of what javac writes pass.
#include <stdlib.h>
#include <string.h>

#include "../unit/class_environment.h"
#include "classfile/origins.h"
#include "classfile/parser.h"
#include "classfile/reference_maps.h"
#include "classfile/writer.h"
#include "fuzzer.h"
#include "verifier/verifier.h"

// Each analysis keeps a whole frame for each instruction, so larger methods only make the fuzzer slow.
enum { MOST_ANALYSED_SLOTS = 1 << 20 };

static bool has_word(const char *name, const char *const *words) {
    while (*words && !strstr(name, *words)) {
        words++;
    }
    return *words != NULL;
}

Class *environment_load(Loader *loader, const char *name, Failure *failure) {
    static const char *const throwables[] = {"Exception", "Error", NULL};
    static const char *const classes[] = {"/Object", "Throwable", "Abstract", "Record", "Enum", "Loader", "Base", NULL};
    if (strstr(name, "no/")) {
        failure_set(failure, "java/lang/NoClassDefFoundError", "%s", name);
        return NULL;
    }
    ClassWriter writer = writer_start(&loader->arena, name);
    writer.access = ACC_PUBLIC;
    if (has_word(name, throwables)) {
        writer.super_name = "java/lang/Throwable";
    } else if (has_word(name, classes)) {
        writer.super_name = strcmp(name, "java/lang/Object") == 0 ? NULL : "java/lang/Object";
        writer_add_field(&writer, ACC_PROTECTED, "modCount", "I");
        writer_add_method(&writer, ACC_PROTECTED | ACC_NATIVE, "clone", "()Ljava/lang/Object;", 0, 0);
    } else {
        writer.access |= ACC_INTERFACE | ACC_ABSTRACT;
    }
    Buffer file = writer_finish(&writer);
    return class_define(loader, name, &(ClassSource){.bytes = file.bytes, .size = file.size}, failure);
}

static void analyse(const MemberInfo *method) {
    const Code *code = method->code;
    if (code && (uint64_t)code->length * ((uint32_t)code->max_locals + code->max_stack) <= MOST_ANALYSED_SLOTS) {
        reference_maps_compute(&boot.arena, code, method->descriptor, method->access & ACC_STATIC);
        origins_compute(&boot.arena, code);
        code_line(code, code->length - 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Failure failure = {0};
    Class *class = class_define(&boot, NULL, &(ClassSource){.bytes = bytes, .size = size}, &failure);
    if (class && class_verify(class, &failure)) {
        for (unsigned i = 0; i < class->file->method_count; i++) {
            analyse(&class->file->methods[i]);
        }
    } else if (!failure.error) {
        abort();
    }
    arena_free(&boot.arena);
    boot = (Loader){0};
    return 0;
}
