// The filter gives any bytes back exactly, and makes real class files compress better.
// Links: compiler
#include "classfile/delta_filter.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "classpath/jdk.h"
#include "unit.h"

enum { SEED = 11, ROUNDS = 8 };

static GPtrArray *class_files(void) {
    static GPtrArray *files;
    if (!files) {
        g_autofree char *no_stubs = g_dir_make_tmp(NULL, NULL);
        const Container *module = jdk_module(jdk_open(NULL, no_stubs), "java.logging")->files;
        (void)remove(no_stubs);
        g_autoptr(GPtrArray) members = container_list(module);
        files = g_ptr_array_new();
        for (guint i = 0; i < members->len; i++) {
            g_ptr_array_add(files, container_read(module, members->pdata[i]));
        }
    }
    return files;
}

static bool comes_back(const uint8_t *bytes, size_t size) {
    g_autofree uint8_t *copy = g_memdup2(bytes, size);
    delta_filter(copy, size, FILTER_ENCODE);
    delta_filter(copy, size, FILTER_DECODE);
    return memcmp(copy, bytes, size) == 0;
}

static size_t deflated_size(const uint8_t *bytes, size_t size) {
    uLongf result = compressBound(size);
    uint8_t *out = g_malloc(result);
    CU_ASSERT_EQUAL(compress(out, &result, bytes, size), Z_OK);
    g_free(out);
    return result;
}

TEST(whole_damaged_and_truncated_files_come_back) {
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (guint i = 0; i < class_files()->len; i++) {
        size_t size = 0;
        const uint8_t *original = g_bytes_get_data(class_files()->pdata[i], &size);
        g_autofree uint8_t *bytes = g_memdup2(original, size);
        for (unsigned round = 0; round < ROUNDS && size > 0; round++) {
            CU_ASSERT(comes_back(bytes, size));
            CU_ASSERT(comes_back(bytes, (size_t)g_rand_int_range(random, 1, (gint32)size + 1)));
            bytes[g_rand_int_range(random, 0, (gint32)size)] = (uint8_t)g_rand_int(random);
        }
    }
}

TEST(class_files_shrink_by_a_tenth) {
    size_t plain = 0;
    size_t filtered = 0;
    for (guint i = 0; i < class_files()->len; i++) {
        size_t size = 0;
        const uint8_t *original = g_bytes_get_data(class_files()->pdata[i], &size);
        g_autofree uint8_t *bytes = g_memdup2(original, size);
        plain += deflated_size(bytes, size);
        delta_filter(bytes, size, FILTER_ENCODE);
        filtered += deflated_size(bytes, size);
    }
    CU_ASSERT(filtered < plain - plain / 10);
}
