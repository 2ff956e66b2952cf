// Links the Java of stdlib-stubs against each JDK. javac has only checked it against JDK 17, and against the overlays'
// own declarations.
// Links: compiler
#include <stdio.h>
#include <string.h>

#include "classes/resolve.h"
#include "classpath/loading.h"
#include "unit.h"

static bool links(const Method *method, Instruction instruction) {
    Failure failure = {.error = NULL};
    Opcode opcode = instruction.opcode;
    bool linked = true;
    if (opcode >= OP_GETSTATIC && opcode <= OP_PUTFIELD) {
        linked = resolve_field(method, instruction.index, opcode, &failure);
    } else if (opcode >= OP_INVOKEVIRTUAL && opcode <= OP_INVOKEDYNAMIC) {
        linked = resolve_method(method, instruction.index, opcode, &failure);
    }
    if (!linked) {
        printf("\n%s.%s: %s: %s", method->owner->name, method->name, failure.error, failure.message);
    }
    return linked;
}

static void check_class(Class *class, bool is_stub) {
    for (const Method *method = class->methods; method < class->methods + class->method_count; method++) {
        const Code *code = method_code(method);
        for (uint32_t bci = 0; code && (is_stub || code->pool->layer) && bci < code->length;) {
            Instruction instruction = bytecode_decode(code->bytes, bci);
            CU_ASSERT(links(method, instruction));
            bci = instruction.next;
        }
    }
}

// Cuts off an overlay's suffix. False for an overlay that this JDK does not get.
static bool name_class(char *name, const Jdk *jdk) {
    char *suffix = strrchr(name, '_');
    for (unsigned kind = 0; suffix && kind < OVERLAY_KIND_COUNT; kind++) {
        if (g_strcmp0(suffix, overlay_suffix(kind, jdk->class_file_version)) == 0) {
            *suffix = '\0';
            return true;
        }
    }
    return !suffix;
}

TEST(every_member_that_the_stubs_use_is_in_the_jdk) {
    Jdk *jdk = jdk_open(NULL, JVMC_STUBS);
    Loading *loading = loading_start(jdk, class_path_new(jdk_release_of(jdk->class_file_version)));
    g_autoptr(GPtrArray) members = container_list(jdk->stubs);
    for (unsigned i = 0; i < members->len; i++) {
        const char *file = ((Member *)members->pdata[i])->name;
        g_autofree char *name = g_strndup(file, strcspn(file, "."));
        if (!g_str_has_suffix(file, ".class") || !name_class(name, jdk)) {
            continue;
        }
        Failure failure;
        bool is_stub = container_find_class(jdk->stubs, name) != NULL;
        Class *class = class_load(&loading->loaders[ARCHIVE_APPLICATION], name, &failure);
        // An overlay's class may be gone from a later release, and with it the superclass of one of our own.
        CU_ASSERT(class || strcmp(failure.error, "java/lang/NoClassDefFoundError") == 0);
        if (class) {
            check_class(class, is_stub);
        } else if (!failure_is_absence(&failure, name)) {
            printf("\n%s: %s: %s", name, failure.error, failure.message);
        }
    }
}
