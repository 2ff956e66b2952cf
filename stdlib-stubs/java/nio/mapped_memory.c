// The native methods of java.nio.MappedMemoryUtils, which serves MappedByteBuffer.
#include <stdlib.h>
#include <sys/mman.h>

#include "jdk/internal/jvmc/native_support.h"

#define MAPPED_MEMORY "java/nio/MappedMemoryUtils"

static Value advise(const Value *arguments, int advice) {
    check_io(BLOCKING(madvise(native_pointer(arguments[0]), (size_t)arguments[1].j, advice)));
    return void_value();
}

NATIVE(mapped_is_loaded, MAPPED_MEMORY, "isLoaded0", "(JJJ)Z") {
    size_t page_count = (size_t)arguments[2].j;
    OWNED_TEXT pages = calloc(page_count + 1, 1);
    if (pages == NULL) {
        throw_out_of_memory("no native memory for a list of pages");
        return void_value();
    }
    check_io(mincore(native_pointer(arguments[0]), (size_t)arguments[1].j, (unsigned char *)pages));
    size_t loaded = 0;
    while (loaded < page_count && (pages[loaded] & 1)) {
        loaded++;
    }
    return int_value(loaded == page_count);
}

NATIVE(mapped_load, MAPPED_MEMORY, "load0", "(JJ)V") {
    return advise(arguments, MADV_WILLNEED);
}

NATIVE(mapped_unload, MAPPED_MEMORY, "unload0", "(JJ)V") {
    return advise(arguments, MADV_DONTNEED);
}

NATIVE(mapped_force, MAPPED_MEMORY, "force0", "(Ljava/io/FileDescriptor;JJ)V") {
    check_io(BLOCKING(msync(native_pointer(arguments[1]), (size_t)arguments[2].j, MS_SYNC)));
    return void_value();
}
