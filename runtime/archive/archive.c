// Finds and inflates the files of the archive.
#include "archive/archive.h"

#include <stdio.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "archive/format.h"
#include "base/fatal.h"
#include "packing/unpack.h"

enum { SKIP_BUFFER_SIZE = 4096 };

// A name in two parts, which saves joining them.
typedef struct SplitName {
    const char *stem;
    size_t stem_length;
    const char *suffix;
} SplitName;

static int compare_split(const char *name, SplitName split) {
    int order = strncmp(name, split.stem, split.stem_length);
    return order != 0 ? order : strcmp(name + split.stem_length, split.suffix);
}

static const VolumeEntry *entry_at(const Volume *volume, uint32_t index) {
    return (const VolumeEntry *)(volume->data + sizeof(VolumeHeader)) + index;
}

static const char *name_at(const Volume *volume, uint32_t index) {
    return (const char *)volume->data + entry_at(volume, index)->name;
}

uint32_t archive_file_count(const Volume *volume) {
    return ((const VolumeHeader *)volume->data)->file_count;
}

ArchiveFile archive_file_at(const Volume *volume, uint32_t index) {
    return (ArchiveFile){volume, name_at(volume, index), index, entry_at(volume, index)->size};
}

static uint32_t lower_bound(const Volume *volume, SplitName name) {
    uint32_t low = 0;
    uint32_t high = archive_file_count(volume);
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_split(name_at(volume, middle), name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint32_t archive_lower_bound(const Volume *volume, const char *name) {
    return lower_bound(volume, (SplitName){name, strlen(name), ""});
}

static bool find_with_suffix(const Volume *volume, const char *stem, const char *suffix, ArchiveFile *file) {
    SplitName name = {stem, strlen(stem), suffix};
    uint32_t index = lower_bound(volume, name);
    if (index == archive_file_count(volume) || compare_split(name_at(volume, index), name) != 0) {
        return false;
    }
    *file = archive_file_at(volume, index);
    return true;
}

bool archive_find(const Volume *volume, const char *name, ArchiveFile *file) {
    return find_with_suffix(volume, name, "", file);
}

bool archive_find_class_in(const Volume *volume, const char *class_name, ArchiveFile *file) {
    return find_with_suffix(volume, class_name, ".class", file);
}

bool archive_find_overlay(const char *class_name, const char *suffix, ArchiveFile *file) {
    char ending[32];
    (void)snprintf(ending, sizeof ending, "%s.class", suffix);
    return find_with_suffix(jvmc_archive.stubs, class_name, ending, file);
}

const Volume *archive_module(const char *name) {
    for (uint32_t i = 0; i < jvmc_archive.module_count; i++) {
        if (strcmp(jvmc_archive.modules[i].name, name) == 0) {
            return &jvmc_archive.modules[i];
        }
    }
    return NULL;
}

const Volume *archive_package_module(const char *name, size_t length) {
    const ArchivePackage *package = archive_package(name, length);
    return package ? package->module : NULL;
}

const ArchivePackage *archive_package(const char *name, size_t length) {
    uint32_t low = 0;
    uint32_t high = jvmc_archive.package_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        int order = compare_split(jvmc_archive.packages[middle].name, (SplitName){name, length, ""});
        if (order == 0) {
            return &jvmc_archive.packages[middle];
        }
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

static const Volume *module_of(const char *class_name) {
    const char *slash = strrchr(class_name, '/');
    return slash ? archive_package_module(class_name, (size_t)(slash - class_name)) : NULL;
}

const ArchivePathModule *archive_path_module(const char *class_name) {
    const Volume *module = jvmc_archive.path_module_count ? module_of(class_name) : NULL;
    if (!module || archive_is_of_jdk(module)) {
        return NULL;
    }
    return &jvmc_archive.path_modules[module - jvmc_archive.class_path - jvmc_archive.class_path_count];
}

bool archive_find_class(ArchiveLoader loader, const char *class_name, ArchiveFile *file) {
    const Volume *module = module_of(class_name);
    if (module) {
        return module->loader == loader &&
               (archive_find_class_in(module, class_name, file) ||
                (module->kind == VOLUME_MODULE && archive_find_class_in(jvmc_archive.stubs, class_name, file)));
    }
    for (uint32_t i = 0; loader == ARCHIVE_APPLICATION && i < jvmc_archive.class_path_count; i++) {
        if (archive_find_class_in(&jvmc_archive.class_path[i], class_name, file)) {
            return true;
        }
    }
    return false;
}

static void inflate_exactly(z_stream *stream, void *bytes, uint32_t size, const ArchiveFile *file) {
    stream->next_out = bytes;
    stream->avail_out = size;
    int status = inflate(stream, Z_SYNC_FLUSH);
    if ((status != Z_OK && status != Z_STREAM_END) || stream->avail_out != 0) {
        fatal("cannot read %s from the executable: it is damaged, or memory is short", file->name);
    }
}

const uint8_t *archive_stored_bytes(const ArchiveFile *file) {
    const VolumeEntry *entry = entry_at(file->volume, file->index);
    return entry->block_size == BLOCK_IS_STORED ? file->volume->data + entry->block + entry->start : NULL;
}

// Blocks are small, so inflating one up to the file each time is cheaper than sharing a cache between threads.
void archive_read(const ArchiveFile *file, void *bytes) {
    if (file->size == 0) {
        return;
    }
    const VolumeEntry *entry = entry_at(file->volume, file->index);
    if (entry->start == FILE_IS_PACKED) {
        uint32_t model = ((const VolumeHeader *)file->volume->data)->model;
        if (!packing_unpack(file->volume->data, model, entry->block, bytes, entry->size)) {
            fatal("cannot read %s from the executable: it is damaged", file->name);
        }
        return;
    }
    if (entry->block_size == BLOCK_IS_STORED) {
        memcpy(bytes, archive_stored_bytes(file), entry->size);
        return;
    }
    z_stream stream = {.next_in = file->volume->data + entry->block, .avail_in = entry->block_size};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        fatal("out of memory reading %s from the executable", file->name);
    }
    uint8_t skipped[SKIP_BUFFER_SIZE];
    for (uint32_t left = entry->start; left > 0;) {
        uint32_t step = left < sizeof skipped ? left : sizeof skipped;
        inflate_exactly(&stream, skipped, step, file);
        left -= step;
    }
    inflate_exactly(&stream, bytes, entry->size, file);
    inflateEnd(&stream);
}
