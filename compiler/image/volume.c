// Packs neighbouring files into blocks, since class files are small and those of a package repeat each other.
#include "image/volume.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/fatal.h"
#include "classfile/delta_filter.h"
#include "classpath/jar.h"
#include "vm/archive_format.h"

// Reading a file inflates its block up to it, so this bounds the time that is spent on other files.
enum { BLOCK_SIZE = 32 << 10, COMPRESSION_LEVEL = 6, MEMORY_LEVEL = 8, FORMAT_VERSION = 2 };

typedef struct Encoder {
    const Container *container;
    bool compresses;
    GByteArray *out;
    VolumeEntry *entries;
    GByteArray *block;
    unsigned block_first; // the first entry of the open block
} Encoder;

const char *volume_encoder_version(bool compresses) {
    g_autofree char *text = g_strdup_printf("%d %d %d %s", FORMAT_VERSION, BLOCK_SIZE, COMPRESSION_LEVEL,
                                            compresses ? zlibVersion() : "stored");
    return g_intern_string(text);
}

static void check_room(const Encoder *encoder, uint64_t size) {
    if (encoder->out->len + size > INT32_MAX) {
        fatal("%s: is too large for an executable to carry", encoder->container->name);
    }
}

// Returns the block's compressed size.
static uint32_t deflate_block(Encoder *encoder) {
    z_stream stream = {.next_in = encoder->block->data, .avail_in = encoder->block->len};
    int status = deflateInit2(&stream, COMPRESSION_LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    uint32_t start = encoder->out->len;
    uint64_t bound = deflateBound(&stream, encoder->block->len);
    check_room(encoder, bound);
    g_byte_array_set_size(encoder->out, start + (uint32_t)bound);
    stream.next_out = encoder->out->data + start;
    stream.avail_out = (uint32_t)bound;
    if (status != Z_OK || deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        fatal("%s: out of memory while compressing it", encoder->container->name);
    }
    uint32_t size = (uint32_t)stream.total_out;
    deflateEnd(&stream);
    g_byte_array_set_size(encoder->out, start + size);
    return size;
}

static uint32_t store_block(Encoder *encoder) {
    check_room(encoder, encoder->block->len);
    g_byte_array_append(encoder->out, encoder->block->data, encoder->block->len);
    return BLOCK_IS_STORED;
}

static void close_block(Encoder *encoder, unsigned end) {
    uint32_t start = encoder->out->len;
    uint32_t size = encoder->compresses ? deflate_block(encoder) : store_block(encoder);
    g_byte_array_set_size(encoder->block, 0);
    for (; encoder->block_first < end; encoder->block_first++) {
        encoder->entries[encoder->block_first].block = GUINT32_TO_LE(start);
        encoder->entries[encoder->block_first].block_size = GUINT32_TO_LE(size);
    }
}

static void add_contents(Encoder *encoder, unsigned index, GBytes *contents) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    if (encoder->block->len > 0 && encoder->block->len + size > BLOCK_SIZE) {
        close_block(encoder, index);
    }
    encoder->entries[index].start = GUINT32_TO_LE(encoder->block->len);
    encoder->entries[index].size = GUINT32_TO_LE((uint32_t)size);
    g_byte_array_append(encoder->block, bytes, (unsigned)size);
    if (encoder->compresses && size > 0) {
        delta_filter(encoder->block->data + encoder->block->len - size, size, FILTER_ENCODE);
    }
}

// The first member stands for the jar itself, and the others point into it.
static void add_jar(Encoder *encoder, const GPtrArray *members) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(encoder->container->zip_bytes, &size);
    uint32_t start = encoder->out->len;
    check_room(encoder, size);
    g_byte_array_append(encoder->out, bytes, (unsigned)size);
    for (unsigned i = 0; i < members->len; i++) {
        JarPlace place = i > 0 ? jar_locate(encoder->container, members->pdata[i]) : (JarPlace){.size = (uint32_t)size};
        encoder->entries[i].block = GUINT32_TO_LE(start + place.offset);
        encoder->entries[i].block_size = GUINT32_TO_LE(place.deflated_size ? place.deflated_size : BLOCK_IS_STORED);
        encoder->entries[i].size = GUINT32_TO_LE(place.size);
    }
}

static void add_files(Encoder *encoder, const GPtrArray *members) {
    for (unsigned i = 0; i < members->len; i++) {
        add_contents(encoder, i, container_read(encoder->container, members->pdata[i]));
    }
    close_block(encoder, members->len);
}

GBytes *volume_encode(const Container *container, bool compresses) {
    g_autoptr(GPtrArray) members = container_list(container);
    bool keeps_jar = container->zip && compresses;
    Member whole_jar = {.name = ARCHIVE_WHOLE_JAR};
    if (keeps_jar) {
        g_ptr_array_insert(members, 0, &whole_jar);
    }
    g_autoptr(GByteArray) block = g_byte_array_new();
    VolumeEntry *entries = g_new0(VolumeEntry, members->len + 1);
    Encoder encoder = {container, compresses, g_byte_array_new(), entries, block, 0};
    VolumeHeader header = {GUINT32_TO_LE(members->len), GUINT32_TO_LE(compresses && !keeps_jar)};
    unsigned entries_size = members->len * (unsigned)sizeof *entries;
    g_byte_array_append(encoder.out, (const uint8_t *)&header, sizeof header);
    g_byte_array_set_size(encoder.out, sizeof header + entries_size);
    for (unsigned i = 0; i < members->len; i++) {
        const char *name = ((const Member *)members->pdata[i])->name;
        entries[i].name = GUINT32_TO_LE(encoder.out->len);
        g_byte_array_append(encoder.out, (const uint8_t *)name, (unsigned)strlen(name) + 1);
    }
    (keeps_jar ? add_jar : add_files)(&encoder, members);
    memcpy(encoder.out->data + sizeof header, entries, entries_size);
    g_free(entries);
    return g_byte_array_free_to_bytes(encoder.out);
}
