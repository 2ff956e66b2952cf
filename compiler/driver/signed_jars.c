// Asks the JDK's jarsigner, and remembers the jars that it has passed.
#include "driver/signed_jars.h"

#include <stdio.h>

#include "base/fatal.h"
#include "host/cache.h"
#include "host/tool.h"

static gboolean is_signature(void *name, G_GNUC_UNUSED void *member, G_GNUC_UNUSED void *context) {
    return g_str_has_prefix(name, "META-INF/") && g_str_has_suffix(name, ".SF");
}

static void check(const Jdk *jdk, const Container *jar, const char *cache_folder) {
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, jar->zip_bytes);
    g_autofree char *key = g_strjoin("\n", "signed jar", digest, jdk->identity, NULL);
    g_autoptr(GBytes) passed = cache_load(cache_folder, key);
    if (passed) {
        return;
    }
    g_autofree char *jarsigner = g_build_filename(jdk->home, "bin", "jarsigner", NULL);
    g_autofree char *path = g_canonicalize_filename(jar->name, NULL);
    if (!g_file_test(jarsigner, G_FILE_TEST_IS_EXECUTABLE)) {
        fprintf(stderr, "jvmc: warning: %s: its signature is not checked, since there is no %s\n", jar->name,
                jarsigner);
        return;
    }
    if (!tool_run_quietly((const char *[]){jarsigner, "-J-XX:TieredStopAtLevel=1", "-verify", path, NULL})) {
        fatal("%s: does not match its signature; see jarsigner -verify, and sign it again or remove META-INF/*.SF",
              jar->name);
    }
    passed = g_bytes_new_static("passed", sizeof "passed");
    cache_store(cache_folder, key, passed);
}

void signed_jars_check(const Loading *loading, const char *cache_folder) {
    for (unsigned i = 0; i < loading->class_path->entries->len; i++) {
        const Container *entry = loading->class_path->entries->pdata[i];
        if (entry->zip && g_hash_table_find(entry->members, is_signature, NULL)) {
            check(loading->jdk, entry, cache_folder);
        }
    }
}
