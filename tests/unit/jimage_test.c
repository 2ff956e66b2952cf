// Tests the reader of lib/modules on an image of one file, whole and damaged.
// Links: compiler
#include "classpath/jimage.h"

#include <glib.h>
#include <string.h>

#include "unit.h"

typedef struct Sample {
    uint32_t header[7];
    uint32_t redirect;
    uint32_t location_offset;
    uint8_t locations[16];
    char strings[16];
    char files[8];
} Sample;

static const Sample sample = {
    .header = {0xcafedada, 1 << 16, 0, 1, 1, 16, 16},
    .locations = {1 << 3, 1, 2 << 3, 3, 3 << 3, 7, 4 << 3, 9, 5 << 3 | 1, 0, 3, 7 << 3, 5},
    .strings = "\0m\0a/b\0C\0class",
    .files = {'.', '.', '.', 'b', 'y', 't', 'e', 's'},
};

typedef struct Reading {
    const uint8_t *start;
    size_t size;
    char seen[64];
} Reading;

static void note(void *context, const char *module, const char *name, const uint8_t *bytes, size_t size) {
    Reading *reading = context;
    CU_ASSERT(bytes >= reading->start && bytes + size <= reading->start + reading->size);
    g_snprintf(reading->seen, sizeof reading->seen, "%s %s %.*s", module, name, (int)size, bytes);
}

static const char *read_image(Reading *reading) {
    return jimage_read(reading->start, reading->size, note, reading);
}

TEST(a_file_has_its_module_name_and_bytes) {
    Reading reading = {.start = (const uint8_t *)&sample, .size = sizeof sample};
    CU_ASSERT_PTR_NULL(read_image(&reading));
    CU_ASSERT_STRING_EQUAL(reading.seen, "m a/b/C.class bytes");
}

TEST(every_truncation_is_reported) {
    for (size_t size = 0; size < sizeof sample; size++) {
        const char *problem = read_image(&(Reading){.start = (const uint8_t *)&sample, .size = size});
        CU_ASSERT_EQUAL(g_strcmp0(problem, "it is truncated"), 0);
    }
}

TEST(no_changed_byte_leads_outside_the_image) {
    for (size_t position = 0; position < sizeof sample; position++) {
        for (unsigned value = 0; value <= UINT8_MAX; value++) {
            Sample damaged = sample;
            ((uint8_t *)&damaged)[position] = (uint8_t)value;
            read_image(&(Reading){.start = (const uint8_t *)&damaged, .size = sizeof damaged});
        }
    }
}
