// The JDK's own offsets and VarHandles fold to constants.
// Links: compiler
#include "classes/folding.h"

#include <stdio.h>

#include "classes/resolve.h"
#include "classfile/var_handle_sites.h"
#include "classpath/loading.h"
#include "unit.h"

#define CONCURRENT "java/util/concurrent/"

static Class *load(const char *name) {
    static Loading *loading;
    if (!loading) {
        char *no_stubs = g_dir_make_tmp(NULL, NULL);
        Jdk *jdk = jdk_open(NULL, no_stubs);
        remove(no_stubs);
        g_free(no_stubs);
        loading = loading_start(jdk, class_path_new(jdk_release_of(jdk->class_file_version)));
    }
    Failure failure;
    Class *class = class_load(&loading->loaders[ARCHIVE_BOOT], name, &failure);
    CU_ASSERT_PTR_NOT_NULL_FATAL(class);
    return class;
}

// -1 if the field does not fold.
static int64_t folded(Class *class, const char *name) {
    int64_t bits = 0;
    return field_folded_constant(class_declared_field(class, name, NULL), &bits) ? bits : -1;
}

TEST(offsets_and_shifts_fold) {
    Class *map = load(CONCURRENT "ConcurrentHashMap");
    CU_ASSERT_EQUAL(folded(map, "SIZECTL"), class_declared_field(map, "sizeCtl", NULL)->offset);
    CU_ASSERT_EQUAL(folded(map, "ABASE"), ARRAY_ELEMENTS_OFFSET);
    CU_ASSERT_EQUAL(folded(map, "ASHIFT"), 2);
    CU_ASSERT_EQUAL(folded(load("sun/misc/Unsafe"), "ARRAY_LONG_INDEX_SCALE"), 8);
}

TEST(what_the_run_decides_does_not_fold) {
    CU_ASSERT_EQUAL(folded(load(CONCURRENT "ConcurrentHashMap"), "NCPU"), -1);
    CU_ASSERT_EQUAL(folded(load("jdk/internal/misc/UnsafeConstants"), "PAGE_SIZE"), -1);
    CU_ASSERT_EQUAL(folded(load("jdk/internal/misc/Unsafe"), "ADDRESS_SIZE"), -1);
}

// Only a call that may need a method handle has a field, for its AccessDescriptor.
static unsigned check_calls(const Method *method) {
    unsigned count = 0;
    const Code *code = method_code(method);
    for (uint32_t bci = 0; code && bci < code->length;) {
        Instruction call = bytecode_decode(code->bytes, bci);
        if (call.opcode == OP_INVOKEVIRTUAL && constant_is_var_handle_site(&code->pool->entries[call.index])) {
            Failure failure;
            const Method *lowered = resolve_method(method, call.index, call.opcode, &failure);
            CU_ASSERT(lowered && method_is_static(lowered) && lowered->owner->field_count == 0);
            count++;
        }
        bci = call.next;
    }
    return count;
}

TEST(the_handles_of_the_concurrent_classes_are_known) {
    static const char *const names[] = {
        CONCURRENT "CompletableFuture",
        CONCURRENT "ConcurrentLinkedDeque",
        CONCURRENT "ConcurrentLinkedQueue",
        CONCURRENT "ConcurrentSkipListMap",
        CONCURRENT "Exchanger",
        CONCURRENT "ForkJoinPool",
        CONCURRENT "ForkJoinPool$WorkQueue",
        CONCURRENT "ForkJoinTask",
        CONCURRENT "FutureTask",
        CONCURRENT "LinkedTransferQueue",
        CONCURRENT "Phaser",
        CONCURRENT "SynchronousQueue$TransferStack",
        CONCURRENT "atomic/AtomicBoolean",
        CONCURRENT "atomic/AtomicLongArray",
        CONCURRENT "atomic/AtomicReference",
        CONCURRENT "atomic/AtomicReferenceArray",
        CONCURRENT "atomic/Striped64",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const Class *class = load(names[i]);
        unsigned calls = 0;
        for (unsigned j = 0; j < class->method_count; j++) {
            calls += check_calls(&class->methods[j]);
        }
        CU_ASSERT(calls > 0);
    }
}
