// Reads a manifest, and splits every header into words.
#include <stdlib.h>

#include "classpath/manifest.h"
#include "fuzzer.h"

static void split(void *name, G_GNUC_UNUSED void *value, void *manifest) {
    g_strfreev(manifest_words(manifest, name));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *problem = NULL;
    g_autoptr(GHashTable) manifest = manifest_parse((const char *)bytes, size, &problem);
    if (!manifest == !problem) {
        abort();
    }
    if (manifest) {
        g_hash_table_foreach(manifest, split, manifest);
    }
    return 0;
}
