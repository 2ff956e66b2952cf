// Puts the image together: objects, metadata, and the tables by which the runtime finds them.
#include "image/image.h"

#include <string.h>

#include "classpath/loading.h"
#include "closure/closure.h"
#include "contract/image.h"
#include "elf/signature.h"
#include "image/metadata.h"
#include "image/prebuilt_objects.h"
#include "names/known_members.h"
#include "names/symbols.h"

// A structure that gains a member needs it written here too.
_Static_assert(sizeof(Image) == 24 + 9 * sizeof(void *), "Image");

static void put_literals(ImageObjects *objects, GHashTable *literals) {
    GList *texts = g_list_sort(g_hash_table_get_keys(literals), (GCompareFunc)strcmp);
    for (const GList *item = texts; item; item = item->next) {
        objects_string(objects, item->data);
    }
    g_list_free(texts);
}

static Address put_classes(Metadata *metadata, void *const *classes, uint32_t count) {
    Address address = section_align(metadata->constants, metadata->program->target->word_size);
    for (uint32_t i = 0; i < count; i++) {
        section_put_pointer(metadata->constants, metadata_class(metadata, classes[i]));
    }
    return address;
}

static Address put_class_table(Metadata *metadata, const GPtrArray *classes, uint32_t mask) {
    void **table = g_new0(void *, mask + 1);
    for (unsigned i = 0; i < classes->len; i++) {
        uint32_t slot = ((const Class *)classes->pdata[i])->hash & mask;
        while (table[slot]) {
            slot = (slot + 1) & mask;
        }
        table[slot] = classes->pdata[i];
    }
    Address address = put_classes(metadata, table, mask + 1);
    g_free(table);
    return address;
}

static Address put_options(Metadata *metadata, const char *const *options) {
    for (const char *const *option = options; *option; option++) {
        metadata_text(metadata, *option);
    }
    Address address = section_align(metadata->constants, metadata->program->target->word_size);
    do {
        section_put_pointer(metadata->constants, metadata_text(metadata, *options));
    } while (*options++);
    return address;
}

static void put_native(Metadata *metadata, const Method *method, const char *class_name) {
    section_put_pointer(metadata->constants, metadata_method(metadata, method));
    section_put_pointer(metadata->constants,
                        object_file_weak_symbol(metadata->file, symbol_native(class_name, method)));
}

static Address put_natives(Metadata *metadata, uint32_t *count) {
    const Program *program = metadata->program;
    Address address = section_align(metadata->constants, program->target->word_size);
    for (guint i = 0; program->closure && i < program->image_classes->len; i++) {
        const Class *class = program->image_classes->pdata[i];
        for (const Method *method = class->methods; method < class->methods + class->method_count; method++) {
            if ((method->access & ACC_NATIVE) && class->module && closure_runs(program->closure, method)) {
                put_native(metadata, method, class->name);
                put_native(metadata, method, ANY_JDK_CLASS);
                *count += 2;
            }
        }
    }
    return address;
}

static void put_known_tables(const Metadata *metadata, Section *out) {
    object_file_define(metadata->file, "jvmc_known_classes", out);
    for (KnownClass id = 0; id < KNOWN_CLASS_COUNT; id++) {
        section_put_pointer(out, metadata_class(metadata, known_members_class(id)));
    }
    object_file_define(metadata->file, "jvmc_known_fields", out);
    for (KnownField id = 0; id < KNOWN_FIELD_COUNT; id++) {
        section_put_pointer(out, metadata_field(metadata, known_members_field(id)));
    }
    object_file_define(metadata->file, "jvmc_known_methods", out);
    for (KnownMethod id = 0; id < KNOWN_METHOD_COUNT; id++) {
        section_put_pointer(out, metadata_method(metadata, known_members_method(id)));
    }
}

static void put_root(Metadata *metadata, Section *out, const GPtrArray *classes, const char *const *options) {
    const ImageObjects *objects = metadata->objects;
    uint32_t class_table_mask = image_table_mask(classes->len);
    uint32_t literal_table_mask = 0;
    Address literal_table = objects_write_literal_table(objects, metadata->constants, &literal_table_mask);
    uint32_t native_count = 0;
    Address natives = put_natives(metadata, &native_count);
    object_file_define(metadata->file, "jvmc_image", out);
    section_put_number(out, classes->len, 4);
    section_put_number(out, class_table_mask, 4);
    section_put_number(out, literal_table_mask, 4);
    section_put_number(out, loading_current()->jdk->class_file_version, 4);
    section_put_number(out, metadata->program->closure != NULL, 4);
    section_put_number(out, native_count, 4);
    section_put_pointer(out, put_classes(metadata, classes->pdata, classes->len));
    section_put_pointer(out, put_class_table(metadata, classes, class_table_mask));
    section_put_pointer(out, literal_table);
    section_put_pointer(out, (Address){objects->section->start, 0});
    section_put_pointer(out, objects->leaves);
    section_put_pointer(out, section_align(objects->section, OBJECT_ALIGNMENT));
    section_put_pointer(out, metadata_class(metadata, metadata->program->main_class));
    section_put_pointer(out, put_options(metadata, options));
    section_put_pointer(out, natives);
}

void image_write(Program *program, const char *const *options) {
    const GPtrArray *classes = program->image_classes;
    ObjectFile *file = object_file_new(program->target);
    ImageObjects objects = objects_start(file, classes);
    prebuilt_objects_write(&objects, program);
    put_literals(&objects, program->literals);
    Metadata metadata = metadata_write(program, &objects, classes);
    Section *root = object_file_add_section(file, ".rodata.jvmc.root", SECTION_CONSTANT);
    put_root(&metadata, root, classes, options);
    put_known_tables(&metadata, root);
    signature_write(file);

    char *path = g_build_filename(program->work_folder, "image.o", NULL);
    object_file_write(file, path);
    g_ptr_array_add(program->objects, path);
}
