// Tests that the runtime reads back the volumes that the compiler writes.
// Links: compiler runtime
#include "archive/archive.h"

#include <string.h>

#include "image/volume.h"
#include "unit.h"

enum { FILE_COUNT = 300, SEED = 7 };

static Volume modules[2];
static Volume class_path[2];
static Volume stubs;
static const ArchivePackage packages[] = {{"java/lang", &modules[0], true}, {"java/sql", &modules[1], true}};

const Archive jvmc_archive = {.module_count = 2,
                              .class_path_count = 2,
                              .package_count = 2,
                              .modules = modules,
                              .class_path = class_path,
                              .packages = packages,
                              .stubs = &stubs};

static const uint8_t *encode(const Container *container) {
    return g_bytes_get_data(volume_encode(container, true, 3), NULL);
}

static Volume volume_of(VolumeKind kind, ArchiveLoader loader, const char *first, const char *second) {
    Container *container = container_new(kind, first);
    container_add(container, first);
    container_add(container, second);
    return (Volume){kind, loader, VOLUME_DEFAULT_MODULE, first, encode(container)};
}

static const Volume *source_of(ArchiveLoader loader, const char *name) {
    ArchiveFile file;
    return archive_find_class(loader, name, &file) ? file.volume : NULL;
}

TEST(files_of_every_size_come_back) {
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    Container *container = container_new(VOLUME_JAR, "random");
    for (unsigned i = 0; i < FILE_COUNT; i++) {
        size_t size = (size_t)g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 0, 18));
        char *bytes = g_malloc(size);
        for (size_t j = 0; j < size; j++) {
            bytes[j] = (char)g_rand_int_range(random, 0, i % 2 ? 4 : 256);
        }
        g_autofree char *name = g_strdup_printf("folder/%u", i);
        container_add(container, name)->bytes = g_bytes_new_take(bytes, size);
    }
    Volume volume = {.data = encode(container)};
    CU_ASSERT_EQUAL(archive_file_count(&volume), FILE_COUNT);
    g_autoptr(GPtrArray) members = container_list(container);
    for (unsigned i = 0; i < members->len; i++) {
        const Member *member = members->pdata[i];
        ArchiveFile file = {0};
        CU_ASSERT_FATAL(archive_find(&volume, member->name, &file) && file.index == i);
        void *bytes = g_malloc(file.size);
        archive_read(&file, bytes);
        g_autoptr(GBytes) contents = g_bytes_new_take(bytes, file.size);
        CU_ASSERT(g_bytes_equal(contents, member->bytes));
    }
    CU_ASSERT_STRING_EQUAL(archive_file_at(&volume, archive_lower_bound(&volume, "folder/")).name, "folder/0");
    CU_ASSERT_EQUAL(archive_lower_bound(&volume, "g"), FILE_COUNT);
}

TEST(an_empty_volume_has_no_files) {
    Volume volume = {.data = encode(container_new(VOLUME_FOLDER, "empty"))};
    ArchiveFile file;
    CU_ASSERT_FALSE(archive_find(&volume, "", &file));
}

TEST(each_loader_finds_only_its_own_classes) {
    modules[0] = volume_of(VOLUME_MODULE, ARCHIVE_BOOT, "java/lang/Object.class", "java/lang/Objects.txt");
    modules[1] = volume_of(VOLUME_MODULE, ARCHIVE_PLATFORM, "java/sql/Date.class", "module-info.class");
    class_path[0] = volume_of(VOLUME_JAR, ARCHIVE_APPLICATION, "A.class", "java/sql/Fake.class");
    class_path[1] = volume_of(VOLUME_JAR, ARCHIVE_APPLICATION, "A.class", "java/B.class");
    stubs = volume_of(VOLUME_STUBS, ARCHIVE_BOOT, "java/lang/Added.class", "java/lang/Object_Overlay.class");
    CU_ASSERT_PTR_EQUAL(source_of(ARCHIVE_BOOT, "java/lang/Object"), &modules[0]);
    CU_ASSERT_PTR_EQUAL(source_of(ARCHIVE_BOOT, "java/lang/Added"), &stubs);
    CU_ASSERT_PTR_EQUAL(source_of(ARCHIVE_PLATFORM, "java/sql/Date"), &modules[1]);
    CU_ASSERT_PTR_EQUAL(source_of(ARCHIVE_APPLICATION, "A"), &class_path[0]);
    CU_ASSERT_PTR_EQUAL(source_of(ARCHIVE_APPLICATION, "java/B"), &class_path[1]);
    CU_ASSERT_PTR_NULL(source_of(ARCHIVE_BOOT, "java/sql/Date"));
    CU_ASSERT_PTR_NULL(source_of(ARCHIVE_BOOT, "java/lang/Obj"));
    CU_ASSERT_PTR_NULL(source_of(ARCHIVE_PLATFORM, "A"));
    CU_ASSERT_PTR_NULL(source_of(ARCHIVE_APPLICATION, "java/sql/Fake"));
    ArchiveFile file;
    CU_ASSERT(archive_find_overlay("java/lang/Object", "_Overlay", &file));
    CU_ASSERT(!archive_find_overlay("java/lang/Added", "_Overlay", &file));
}
