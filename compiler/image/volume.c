// Class files are packed if there are enough to repay a model. Other files are small too, so neighbours share a block.
#include "image/volume.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "archive/format.h"
#include "base/fatal.h"
#include "classpath/jar.h"
#include "host/workers.h"
#include "packing/pack.h"

// Reading a file inflates its block up to it, so this bounds the time that is spent on other files.
enum { BLOCK_SIZE = 32 << 10, COMPRESSION_LEVEL = 6, MEMORY_LEVEL = 8, FORMAT_VERSION = 6 };

enum { LEAST_PACKED_SIZE = 128 << 10, MOST_PACKED_SIZE = 256 << 20 };

// The classes that much of java.base names are large, and most programs read them, so they are stored as they are.
enum { MOST_USES_IN_BASE = 120 };

enum { MOST_WAITING_BLOCKS = 256 };

typedef struct Block {
    GByteArray *bytes;
    unsigned first; // its entries
    unsigned end;
} Block;

typedef struct Encoder {
    const Container *container;
    bool compresses;
    GByteArray *out;
    VolumeEntry *entries;
    Block open;
    Workers *deflaters; // of Blocks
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

static void deflate_block(void *item, void *context) {
    Block *block = item;
    const Encoder *encoder = context;
    if (!encoder->compresses) {
        return;
    }
    g_autoptr(GByteArray) plain = block->bytes;
    z_stream stream = {.next_in = plain->data, .avail_in = plain->len};
    int status = deflateInit2(&stream, COMPRESSION_LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    block->bytes = g_byte_array_set_size(g_byte_array_new(), (guint)deflateBound(&stream, plain->len));
    stream.next_out = block->bytes->data;
    stream.avail_out = block->bytes->len;
    if (status != Z_OK || deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        fatal("%s: out of memory while compressing it", encoder->container->name);
    }
    g_byte_array_set_size(block->bytes, (guint)stream.total_out);
    deflateEnd(&stream);
}

static void place_blocks(Encoder *encoder, unsigned backlog) {
    for (Block *block; (block = workers_take(encoder->deflaters, backlog)); g_free(block)) {
        g_autoptr(GByteArray) bytes = block->bytes;
        check_room(encoder, bytes->len);
        for (unsigned i = block->first; i < block->end; i++) {
            if (!encoder->entries[i].block) {
                encoder->entries[i].block = encoder->out->len;
                encoder->entries[i].block_size = encoder->compresses ? bytes->len : BLOCK_IS_STORED;
            }
        }
        g_byte_array_append(encoder->out, bytes->data, bytes->len);
    }
}

static void close_block(Encoder *encoder) {
    workers_add(encoder->deflaters, g_memdup2(&encoder->open, sizeof encoder->open));
    encoder->open = (Block){g_byte_array_new(), encoder->open.end, encoder->open.end};
    place_blocks(encoder, MOST_WAITING_BLOCKS);
}

static void add_contents(Encoder *encoder, GBytes *contents) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    if (encoder->open.bytes->len > 0 && encoder->open.bytes->len + size > BLOCK_SIZE) {
        close_block(encoder);
    }
    GByteArray *block = encoder->open.bytes;
    VolumeEntry *entry = &encoder->entries[encoder->open.end++];
    entry->start = block->len;
    entry->size = (uint32_t)size;
    g_byte_array_append(block, bytes, (unsigned)size);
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
        encoder->entries[i].block = start + place.offset;
        encoder->entries[i].block_size = place.deflated_size ? place.deflated_size : BLOCK_IS_STORED;
        encoder->entries[i].size = place.size;
    }
}

// Gives a `block` to the entries that it deals with.
static void pack_classes(Encoder *encoder, const GPtrArray *members) {
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(PackedFile));
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    uint64_t total = 0;
    for (unsigned i = 0; i < members->len; i++) {
        if (g_str_has_suffix(((const Member *)members->pdata[i])->name, ".class")) {
            PackedFile file = {.contents = container_read(encoder->container, members->pdata[i]),
                               .name = encoder->entries[i].name};
            total += g_bytes_get_size(file.contents);
            g_array_append_val(files, file);
            g_ptr_array_add(entries, &encoder->entries[i]);
        }
    }
    if (total < LEAST_PACKED_SIZE || total > MOST_PACKED_SIZE) {
        return;
    }
    bool is_base = encoder->container->kind == VOLUME_MODULE && strcmp(encoder->container->name, "java.base") == 0;
    uint32_t model =
        pack_class_files(encoder->out, (PackedFile *)files->data, files->len, is_base ? MOST_USES_IN_BASE : UINT_MAX);
    ((VolumeHeader *)encoder->out->data)->model = model;
    for (unsigned i = 0; i < files->len; i++) {
        const PackedFile *file = &g_array_index(files, PackedFile, i);
        VolumeEntry *entry = entries->pdata[i];
        uint32_t size = (uint32_t)g_bytes_get_size(file->contents);
        if (file->is_popular) {
            *entry = (VolumeEntry){file->name, encoder->out->len, BLOCK_IS_STORED, 0, size};
            g_byte_array_append(encoder->out, g_bytes_get_data(file->contents, NULL), size);
        } else if (file->size > 0) {
            *entry = (VolumeEntry){file->name, file->offset, file->size, FILE_IS_PACKED, size};
        }
    }
}

static void add_files(Encoder *encoder, const GPtrArray *members, unsigned threads) {
    encoder->open.bytes = g_byte_array_new();
    pack_classes(encoder, members);
    encoder->deflaters = workers_new(threads, deflate_block, encoder);
    for (unsigned i = 0; i < members->len; i++) {
        if (encoder->entries[i].block) {
            encoder->open.end++;
        } else {
            add_contents(encoder, container_read(encoder->container, members->pdata[i]));
        }
    }
    close_block(encoder);
    place_blocks(encoder, 0);
    workers_free(encoder->deflaters);
    g_byte_array_unref(encoder->open.bytes);
}

GBytes *volume_encode(const Container *container, bool compresses, unsigned threads) {
    g_autoptr(GPtrArray) members = container_list(container);
    bool keeps_jar = container->zip && compresses;
    Member whole_jar = {.name = ARCHIVE_WHOLE_JAR};
    if (keeps_jar) {
        g_ptr_array_insert(members, 0, &whole_jar);
    }
    VolumeEntry *entries = g_new0(VolumeEntry, members->len + 1);
    Encoder encoder = {container, compresses, g_byte_array_new(), .entries = entries};
    VolumeHeader header = {members->len, 0};
    unsigned entries_size = members->len * (unsigned)sizeof *entries;
    g_byte_array_append(encoder.out, (const uint8_t *)&header, sizeof header);
    g_byte_array_set_size(encoder.out, sizeof header + entries_size);
    for (unsigned i = 0; i < members->len; i++) {
        const char *name = ((const Member *)members->pdata[i])->name;
        entries[i].name = encoder.out->len;
        g_byte_array_append(encoder.out, (const uint8_t *)name, (unsigned)strlen(name) + 1);
    }
    if (keeps_jar) {
        add_jar(&encoder, members);
    } else {
        add_files(&encoder, members, threads);
    }
    memcpy(encoder.out->data + sizeof header, entries, entries_size);
    g_free(entries);
    return g_byte_array_free_to_bytes(encoder.out);
}
