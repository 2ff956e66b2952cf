// Reads a lib/modules, and touches all that the reader hands out.
#include <string.h>

#include "classpath/jimage.h"
#include "fuzzer.h"

static void touch(void *context, const char *module, const char *name, const uint8_t *bytes, size_t size) {
    volatile size_t *sum = context;
    *sum += strlen(module) + strlen(name) + (size ? (size_t)bytes[0] + bytes[size - 1] : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    size_t sum = 0;
    jimage_read(bytes, size, touch, &sum);
    return 0;
}
