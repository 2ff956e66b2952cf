// Packs a class file, damaged or not. If the packer takes it, it must come back byte for byte.
#include <stdlib.h>
#include <string.h>

#include "fuzzer.h"
#include "packing/pack.h"
#include "packing/unpack.h"

// With several copies, texts are worth sharing.
enum { COPIES = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char name[] = "Seed.class";
    g_autoptr(GBytes) contents = g_bytes_new(bytes, size);
    g_autoptr(GByteArray) volume = g_byte_array_append(g_byte_array_new(), (const uint8_t *)"", 1);
    g_byte_array_append(volume, (const uint8_t *)name, sizeof name);
    PackedFile files[COPIES];
    for (unsigned i = 0; i < COPIES; i++) {
        files[i] = (PackedFile){.contents = contents, .name = 1};
    }
    uint32_t model = pack_class_files(volume, files, size % 2 ? COPIES : 1, UINT_MAX);
    g_autofree uint8_t *unpacked = g_malloc(size);
    if (files->size > 0 && (!packing_unpack(volume->data, model, files->offset, unpacked, (uint32_t)size) ||
                            memcmp(unpacked, bytes, size) != 0)) {
        abort();
    }
    return 0;
}
