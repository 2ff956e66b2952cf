// The twin of archive/archive.h: each put_ function follows the order of its structure's members.
#include "image/archive_writer.h"

#include "closure/closure.h"
#include "host/cache.h"
#include "host/workers.h"
#include "image/digests.h"
#include "image/layer_writer.h"
#include "image/ledger.h"
#include "image/volume.h"

typedef struct ArchiveWriter {
    const Program *program;
    const Loading *loading;
    Section *index; // the structures
    Section *names;
    Section *data;
    GHashTable *offsets; // from the Container of a module or an entry to its Volume's offset in `index`
} ArchiveWriter;

typedef struct EncodedModule {
    const Module *module;
    GBytes *bytes;
} EncodedModule;

static bool compresses(const ArchiveWriter *writer) {
    return writer->program->zlib != NULL;
}

// Frees `bytes`.
static Address put_volume(ArchiveWriter *writer, Volume volume, GBytes *bytes) {
    Section *out = writer->index;
    Address address = section_align(out, out->target->word_size);
    // Where the class path lay is the build's own business.
    g_autofree char *name = g_path_get_basename(volume.kind == VOLUME_FOLDER ? "classes" : volume.name);
    section_put_number(out, volume.kind, 2);
    section_put_number(out, volume.loader, 2);
    section_put_number(out, volume.flags, 4);
    section_put_pointer(out, section_put_text(writer->names, name));
    section_put_pointer(out, section_align(writer->data, sizeof(uint32_t)));
    volume.data = g_bytes_get_data(bytes, NULL);
    section_put_bytes(writer->data, volume.data, g_bytes_get_size(bytes));
    if (volume.kind != VOLUME_ABSENT_MODULE) {
        ledger_add_volume(writer->program, &volume, g_bytes_get_size(bytes));
    }
    g_bytes_unref(bytes);
    return address;
}

static Address put_container(ArchiveWriter *writer, const Container *container, ArchiveLoader loader) {
    Volume volume = {container->kind, loader, 0, container->name, NULL};
    return put_volume(writer, volume, volume_encode(container, compresses(writer), writer->program->jobs));
}

static GBytes *encode_whole_module(const ArchiveWriter *writer, const Container *files) {
    g_autofree char *key = g_strjoin("\n", "module", files->name, writer->loading->jdk->identity,
                                     volume_encoder_version(compresses(writer)), NULL);
    GBytes *bytes = cache_load(writer->program->cache_folder, key);
    if (!bytes) {
        bytes = volume_encode(files, compresses(writer), 1);
        cache_store(writer->program->cache_folder, key, bytes);
    }
    return bytes;
}

static GBytes *encode_declaration(const ArchiveWriter *writer, const Container *files) {
    Container *declaration = container_new(VOLUME_ABSENT_MODULE, files->name);
    container_add(declaration, "module-info.class")->bytes = container_find(files, "module-info.class")->bytes;
    return volume_encode(declaration, compresses(writer), 1);
}

static void encode_module(void *item, void *writer) {
    EncodedModule *encoded = item;
    const Container *files = encoded->module->files;
    encoded->bytes = encoded->module->carried ? encode_whole_module(writer, files) : encode_declaration(writer, files);
}

static Address put_modules(ArchiveWriter *writer) {
    Address address = section_align(writer->index, writer->index->target->word_size);
    g_autoptr(GPtrArray) modules = jdk_list_modules(writer->loading->jdk);
    Workers *encoders = workers_new(writer->program->jobs, encode_module, writer);
    for (unsigned i = 0; i < modules->len; i++) {
        workers_add(encoders, g_memdup2(&(EncodedModule){.module = modules->pdata[i]}, sizeof(EncodedModule)));
    }
    for (EncodedModule *encoded; (encoded = workers_take(encoders, 0)); g_free(encoded)) {
        const Module *module = encoded->module;
        Volume volume = {module->carried ? VOLUME_MODULE : VOLUME_ABSENT_MODULE, module->loader,
                         module->resolved ? VOLUME_DEFAULT_MODULE : 0, module->files->name, NULL};
        size_t offset = put_volume(writer, volume, encoded->bytes).offset;
        g_hash_table_insert(writer->offsets, module->files, GSIZE_TO_POINTER(offset));
    }
    workers_free(encoders);
    return address;
}

static Container *emptied(const Container *container) {
    Container *copy = g_memdup2(container, sizeof *container);
    copy->members = g_hash_table_new(g_str_hash, g_str_equal);
    copy->zip = NULL;
    return copy;
}

static Address put_class_path(ArchiveWriter *writer) {
    Address address = section_align(writer->index, writer->index->target->word_size);
    const GPtrArray *entries = writer->loading->class_path->entries;
    for (unsigned i = 0; i < entries->len; i++) {
        Container *entry = entries->pdata[i];
        Address volume = put_container(writer, writer->program->closure ? emptied(entry) : entry, ARCHIVE_APPLICATION);
        g_hash_table_insert(writer->offsets, entry, GSIZE_TO_POINTER(volume.offset));
    }
    return address;
}

static Address put_needed_resources(ArchiveWriter *writer) {
    const Container *base = jdk_module(writer->loading->jdk, "java.base")->files;
    Container *needed = emptied(base);
    g_autoptr(GPtrArray) members = container_list(base);
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (closure_reads_resource(writer->program->closure, member->name)) {
            container_add(needed, member->name)->bytes = container_read(base, member);
        }
    }
    return put_container(writer, needed, ARCHIVE_BOOT);
}

// The runtime generates any other again.
static Container *generated_in_image(const ArchiveWriter *writer) {
    Container *kept = emptied(writer->loading->generated);
    for (guint i = 0; i < writer->program->image_classes->len; i++) {
        const Class *class = writer->program->image_classes->pdata[i];
        const Member *member = container_find_class(writer->loading->generated, class->name);
        if (member) {
            container_add(kept, member->name)->bytes = member->bytes;
        }
    }
    return kept;
}

// A closed archive keeps the class path's entries, empty, since properties name them.
static void put_archive(ArchiveWriter *writer, Section *out) {
    const Program *program = writer->program;
    const Loading *loading = writer->loading;
    const ClassPath *class_path = loading->class_path;
    bool is_closed = program->closure != NULL;
    g_autoptr(GTree) packages = layer_packages(loading, is_closed);
    LayerWriter layer = {loading, is_closed, writer->index, writer->names, writer->offsets, packages};
    section_put_number(out, is_closed ? 1 : (uint32_t)g_tree_nnodes(loading->jdk->modules), 4);
    section_put_number(out, class_path->entries->len - class_path->modules->len, 4);
    section_put_number(out, (uint32_t)g_tree_nnodes(packages), 4);
    section_put_number(out, class_path->modules->len, 4);
    section_put_number(out, class_path->claims->len, 4);
    section_put_number(out,
                       (loading->jdk->is_limited ? ARCHIVE_LIMITS_MODULES : 0) |
                           (loading->checks_permissions ? ARCHIVE_CHECKS_PERMISSIONS : 0),
                       4);
    section_put_pointer(out, is_closed ? put_needed_resources(writer) : put_modules(writer));
    section_put_pointer(out, put_class_path(writer));
    section_put_pointer(out, layer_put_packages(&layer));
    section_put_pointer(out, is_closed ? (Address){0} : put_container(writer, loading->jdk->stubs, ARCHIVE_BOOT));
    Container *generated = is_closed ? digests_make(program) : generated_in_image(writer);
    section_put_pointer(out, put_container(writer, generated, ARCHIVE_BOOT));
    Container *data = is_closed ? layer_closed_files(loading, program->closed_world) : jdk_data_files(loading->jdk);
    section_put_pointer(out, put_container(writer, data, ARCHIVE_BOOT));
    section_put_pointer(out, layer_put_path_modules(&layer));
    section_put_pointer(out, layer_put_claims(&layer));
    section_put_pointer(out, layer_put_roots(&layer));
}

void archive_writer_run(Program *program, const Loading *loading) {
    ObjectFile *file = object_file_new(program->target);
    g_autoptr(GHashTable) offsets = g_hash_table_new(NULL, NULL);
    ArchiveWriter writer = {.program = program, .loading = loading, .offsets = offsets};
    Section *root = object_file_add_section(file, ".rodata.jvmc.archive", SECTION_CONSTANT);
    writer.index = object_file_add_section(file, ".rodata.jvmc.volumes", SECTION_CONSTANT);
    writer.names = object_file_add_section(file, ".rodata.jvmc.names", SECTION_CONSTANT);
    writer.data = object_file_add_section(file, ".jvmc.archive", SECTION_CONSTANT);
    object_file_define(file, "jvmc_archive", root);
    put_archive(&writer, root);

    char *path = g_build_filename(program->work_folder, "archive.o", NULL);
    object_file_write(file, path);
    g_ptr_array_add(program->objects, path);
}
