// The twin of vm/archive.h: each put_ function follows the order of its structure's members.
#include "image/archive_writer.h"

#include "closure/closure.h"
#include "driver/cache.h"
#include "image/digests.h"
#include "image/object_file.h"
#include "image/volume.h"
#include "report/ledger.h"

typedef struct ArchiveWriter {
    const Program *program;
    const Loading *loading;
    Section *index; // the structures
    Section *names;
    Section *data;
    GHashTable *module_offsets; // from a Module to its Volume's offset in `index`
} ArchiveWriter;

static bool compresses(const ArchiveWriter *writer) {
    return writer->program->zlib != NULL;
}

// Frees `bytes`.
static Address put_volume(ArchiveWriter *writer, Volume volume, GBytes *bytes) {
    Section *out = writer->index;
    Address address = section_align(out, out->target->word_size);
    section_put_number(out, volume.kind, 2);
    section_put_number(out, volume.loader, 2);
    section_put_number(out, volume.flags, 4);
    section_put_pointer(out, section_put_text(writer->names, volume.name));
    section_put_pointer(out, section_align(writer->data, sizeof(uint32_t)));
    volume.data = g_bytes_get_data(bytes, NULL);
    section_put_bytes(writer->data, volume.data, g_bytes_get_size(bytes));
    if (volume.kind != VOLUME_ABSENT_MODULE) {
        ledger_add_volume(writer->program, &volume);
    }
    g_bytes_unref(bytes);
    return address;
}

static Address put_container(ArchiveWriter *writer, const Container *container, ArchiveLoader loader) {
    Volume volume = {container->kind, loader, 0, container->name, NULL};
    return put_volume(writer, volume, volume_encode(container, compresses(writer)));
}

static GBytes *encode_whole_module(const ArchiveWriter *writer, const Container *files) {
    g_autofree char *key = g_strjoin("\n", "module", files->name, writer->loading->jdk->identity,
                                     volume_encoder_version(compresses(writer)), NULL);
    GBytes *bytes = cache_load(writer->program->cache_folder, key);
    if (!bytes) {
        bytes = volume_encode(files, compresses(writer));
        cache_store(writer->program->cache_folder, key, bytes);
    }
    return bytes;
}

static GBytes *encode_declaration(const ArchiveWriter *writer, const Container *files) {
    Container *declaration = container_new(VOLUME_ABSENT_MODULE, files->name);
    container_add(declaration, "module-info.class")->bytes = container_find(files, "module-info.class")->bytes;
    return volume_encode(declaration, compresses(writer));
}

static Address put_modules(ArchiveWriter *writer) {
    Address address = section_align(writer->index, writer->index->target->word_size);
    g_autoptr(GPtrArray) modules = jdk_list_modules(writer->loading->jdk);
    for (unsigned i = 0; i < modules->len; i++) {
        Module *module = modules->pdata[i];
        Volume volume = {module->carried ? VOLUME_MODULE : VOLUME_ABSENT_MODULE, module->loader,
                         module->resolved ? VOLUME_DEFAULT_MODULE : 0, module->files->name, NULL};
        GBytes *bytes =
            module->carried ? encode_whole_module(writer, module->files) : encode_declaration(writer, module->files);
        g_hash_table_insert(writer->module_offsets, module, GSIZE_TO_POINTER(put_volume(writer, volume, bytes).offset));
    }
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
        put_container(writer, writer->program->closure ? emptied(entry) : entry, ARCHIVE_APPLICATION);
    }
    return address;
}

static Address put_packages(ArchiveWriter *writer) {
    Section *out = writer->index;
    Address address = section_align(out, out->target->word_size);
    for (GTreeNode *node = g_tree_node_first(writer->loading->jdk->packages); node; node = g_tree_node_next(node)) {
        size_t module = GPOINTER_TO_SIZE(g_hash_table_lookup(writer->module_offsets, g_tree_node_value(node)));
        section_put_pointer(out, section_put_text(writer->names, g_tree_node_key(node)));
        section_put_pointer(out, (Address){out->start, module});
        const ModuleInfo *info = &((const Module *)g_tree_node_value(node))->info;
        section_put_number(out, g_hash_table_contains(info->exported, g_tree_node_key(node)), out->target->word_size);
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

// The class path's entries remain, since a property names them.
static void put_closed_archive(ArchiveWriter *writer, Section *out) {
    static const Address none;
    section_put_number(out, 1, 4);
    section_put_number(out, writer->loading->class_path->entries->len, 4);
    section_put_zeroes(out, 8);
    section_put_pointer(out, put_needed_resources(writer));
    section_put_pointer(out, put_class_path(writer));
    section_put_pointer(out, none);
    section_put_pointer(out, none);
    section_put_pointer(out, put_container(writer, digests_make(writer->program), ARCHIVE_BOOT));
    section_put_pointer(out, put_container(writer, container_new(VOLUME_JAVA_HOME, "java.home"), ARCHIVE_BOOT));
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

static void put_archive(ArchiveWriter *writer, Section *out) {
    const Loading *loading = writer->loading;
    section_put_number(out, (uint32_t)g_tree_nnodes(loading->jdk->modules), 4);
    section_put_number(out, loading->class_path->entries->len, 4);
    section_put_number(out, (uint32_t)g_tree_nnodes(loading->jdk->packages), 4);
    section_put_zeroes(out, 4);
    section_put_pointer(out, put_modules(writer));
    section_put_pointer(out, put_class_path(writer));
    section_put_pointer(out, put_packages(writer));
    section_put_pointer(out, put_container(writer, loading->jdk->stubs, ARCHIVE_BOOT));
    section_put_pointer(out, put_container(writer, generated_in_image(writer), ARCHIVE_BOOT));
    section_put_pointer(out, put_container(writer, jdk_data_files(loading->jdk), ARCHIVE_BOOT));
}

void archive_writer_run(Program *program, const Loading *loading) {
    ObjectFile *file = object_file_new(program->target);
    g_autoptr(GHashTable) module_offsets = g_hash_table_new(NULL, NULL);
    ArchiveWriter writer = {.program = program, .loading = loading, .module_offsets = module_offsets};
    Section *root = object_file_add_section(file, ".rodata.jvmc.archive", SECTION_CONSTANT);
    writer.index = object_file_add_section(file, ".rodata.jvmc.volumes", SECTION_CONSTANT);
    writer.names = object_file_add_section(file, ".rodata.jvmc.names", SECTION_CONSTANT);
    writer.data = object_file_add_section(file, ".jvmc.archive", SECTION_CONSTANT);
    object_file_define(file, "jvmc_archive", root);
    if (program->closure) {
        put_closed_archive(&writer, root);
    } else {
        put_archive(&writer, root);
    }

    char *path = g_build_filename(program->work_folder, "archive.o", NULL);
    object_file_write(file, path);
    g_ptr_array_add(program->objects, path);
}
