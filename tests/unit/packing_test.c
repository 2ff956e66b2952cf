// Packed class files come back exactly, whatever they hold, and take little room.
// Links: compiler
#include <stdio.h>
#include <string.h>

#include "classpath/jdk.h"
#include "packing/pack.h"
#include "packing/unpack.h"
#include "unit.h"

enum { SEED = 11, DAMAGED_COPIES = 40 };

typedef struct Outcome {
    unsigned packed_count;
    size_t plain_size;
    size_t packed_size;
} Outcome;

static GPtrArray *class_files(const char *module_name, const char *prefix) {
    static Jdk *jdk;
    if (!jdk) {
        g_autofree char *no_stubs = g_dir_make_tmp(NULL, NULL);
        jdk = jdk_open(NULL, no_stubs);
        (void)remove(no_stubs);
    }
    const Container *module = jdk_module(jdk, module_name)->files;
    g_autoptr(GPtrArray) members = container_list(module);
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (g_str_has_prefix(member->name, prefix) && g_str_has_suffix(member->name, ".class")) {
            g_ptr_array_add(files, g_bytes_ref(container_read(module, member)));
        }
    }
    return files;
}

static Outcome pack_and_compare(const GPtrArray *contents) {
    static const char name[] = "java/lang/Object.class";
    g_autoptr(GByteArray) volume = g_byte_array_new();
    g_byte_array_append(volume, (const uint8_t *)" ", 1);
    g_byte_array_append(volume, (const uint8_t *)name, sizeof name);
    g_autofree PackedFile *files = g_new0(PackedFile, contents->len);
    for (guint i = 0; i < contents->len; i++) {
        files[i] = (PackedFile){.contents = contents->pdata[i], .name = 1};
    }
    uint32_t model = pack_class_files(volume, files, contents->len, UINT_MAX);
    Outcome outcome = {.packed_size = volume->len};
    for (const PackedFile *file = files; file < files + contents->len; file++) {
        size_t size = 0;
        const uint8_t *expected = g_bytes_get_data(file->contents, &size);
        g_autofree uint8_t *actual = g_malloc(size);
        if (file->size > 0) {
            CU_ASSERT(packing_unpack(volume->data, model, file->offset, actual, (uint32_t)size));
            CU_ASSERT(memcmp(actual, expected, size) == 0);
            outcome.packed_count++;
            outcome.plain_size += size;
        }
    }
    return outcome;
}

TEST(the_base_module_shrinks_to_a_fifth) {
    g_autoptr(GPtrArray) files = class_files("java.base", "");
    Outcome outcome = pack_and_compare(files);
    CU_ASSERT(outcome.packed_count > files->len - files->len / 100);
    CU_ASSERT(outcome.packed_size < outcome.plain_size / 5);
}

TEST(texts_in_every_script_come_back) {
    g_autoptr(GPtrArray) files = class_files("jdk.localedata", "sun/text/resources/cldr/");
    CU_ASSERT(files->len > 0 && pack_and_compare(files).packed_count == files->len);
}

TEST(a_damaged_file_comes_back_or_is_refused) {
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GPtrArray) files = class_files("java.logging", "");
    for (guint i = 0, count = files->len; i < count * DAMAGED_COPIES; i++) {
        size_t size = 0;
        const uint8_t *original = g_bytes_get_data(files->pdata[i % count], &size);
        size = i / count > 0 ? size : (size_t)g_rand_int_range(random, 1, (gint32)size);
        uint8_t *bytes = g_memdup2(original, size);
        bytes[g_rand_int_range(random, 0, (gint32)size)] = (uint8_t)g_rand_int(random);
        g_ptr_array_add(files, g_bytes_new_take(bytes, size));
    }
    g_ptr_array_add(files, g_bytes_new("", 0));
    unsigned packed_count = pack_and_compare(files).packed_count;
    CU_ASSERT(packed_count > files->len / 4 && packed_count < files->len);
}
