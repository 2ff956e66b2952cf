// HotSpotDiagnosticMXBean.dumpHeap.
#include <string.h>

#include "diagnostics/heap_dump.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"

NATIVE(diagnostic_dump_heap, "com/sun/management/internal/HotSpotDiagnostic", "dumpHeap0", "(Ljava/lang/String;Z)V") {
    OWNED_TEXT path = platform_text_encode(arguments[1].ref);
    if (!path) {
        return void_value();
    }
    if (arguments[2].i) {
        heap_collect();
    }
    uint64_t size = 0;
    int error = heap_dump_write(path, &size);
    if (error) {
        throw_new("java/io/IOException", "%s", strerror(error));
    }
    return void_value();
}
