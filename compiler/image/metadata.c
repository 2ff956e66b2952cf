// The twin of classes/class.h: each put_ function follows the order of its structure's members.
#include "image/metadata.h"

#include "base/fatal.h"
#include "classfile/descriptor.h"
#include "classpath/loading.h"
#include "image/symbols.h"
#include "vm/abi.h"

#define FIELD_SIZE(word) (8 + 3 * (word))

// A structure that gains a member needs it written here too.
_Static_assert(sizeof(Field) == FIELD_SIZE(sizeof(void *)), "Field");
_Static_assert(sizeof(Method) == METHOD_SIZE(sizeof(void *)), "Method");
_Static_assert(sizeof(Class) == CLASS_VTABLE_OFFSET(sizeof(void *)), "Class");

typedef struct ClassAddresses {
    Address class;
    Address methods;
    Address fields;
} ClassAddresses;

static const char *const loader_symbols[] = {"jvmc_boot_loader", "jvmc_platform_loader", "jvmc_application_loader"};

static const Address null_address;

static unsigned word_size(const Metadata *metadata) {
    return metadata->program->target->word_size;
}

static const ClassAddresses *addresses_of(const Metadata *metadata, const Class *class) {
    const ClassAddresses *addresses = g_hash_table_lookup(metadata->addresses, class);
    if (!addresses) {
        panic("the image refers to %s, which is not in it", class->name);
    }
    return addresses;
}

Address metadata_class(const Metadata *metadata, const Class *class) {
    return class ? addresses_of(metadata, class)->class : null_address;
}

Address metadata_field(const Metadata *metadata, const Field *field) {
    if (!field) {
        return null_address;
    }
    uint64_t index = (uint64_t)(field - field->owner->fields);
    return address_plus(addresses_of(metadata, field->owner)->fields, index * FIELD_SIZE(word_size(metadata)));
}

Address metadata_method(const Metadata *metadata, const Method *method) {
    if (!method) {
        return null_address;
    }
    uint64_t index = (uint64_t)(method - method->owner->methods);
    return address_plus(addresses_of(metadata, method->owner)->methods, index * METHOD_SIZE(word_size(metadata)));
}

// Tells whether `key` is in the constants already. If not, the caller writes it at `address`.
static bool find_or_place(Metadata *metadata, GHashTable *placed, const void *key, unsigned alignment,
                          Address *address) {
    size_t known = GPOINTER_TO_SIZE(g_hash_table_lookup(placed, key));
    if (known) {
        *address = (Address){metadata->constants->start, known - 1};
        return true;
    }
    *address = section_align(metadata->constants, alignment);
    g_hash_table_insert(placed, (void *)key, GSIZE_TO_POINTER(address->offset + 1));
    return false;
}

Address metadata_text(Metadata *metadata, const char *text) {
    Address address = null_address;
    if (text && !find_or_place(metadata, metadata->texts, text, 1, &address)) {
        section_put_text(metadata->constants, text);
    }
    return address;
}

static void put_field(Metadata *metadata, const Field *field) {
    Section *out = metadata->fields;
    section_put_number(out, field->offset, 4);
    section_put_number(out, field->access, 2);
    section_put_number(out, field->flags, 2);
    section_put_pointer(out, metadata_class(metadata, field->owner));
    section_put_pointer(out, metadata_text(metadata, field->name));
    section_put_pointer(out, metadata_text(metadata, field->descriptor));
}

static void put_method(Metadata *metadata, const Method *method) {
    Section *out = metadata->methods;
    bool compiled = g_hash_table_contains(metadata->program->compiled, method);
    section_put_number(out, method->access, 2);
    section_put_number(out, method->flags, 2);
    section_put_number(out, method->table_index, 2);
    section_put_number(out, method->argument_slots, 2);
    section_put_pointer(out,
                        object_file_symbol(metadata->file, compiled ? symbol_code(method) : "jvmc_call_interpreted"));
    section_put_pointer(out, metadata_class(metadata, method->owner));
    section_put_pointer(out, metadata_text(metadata, method->name));
    section_put_pointer(out, metadata_text(metadata, method->descriptor));
    section_put_pointer(out, null_address);
}

static Address put_statics(Metadata *metadata, const Class *class) {
    Section *out = metadata->statics;
    Address statics = section_align(out, sizeof(int64_t));
    object_file_define(metadata->file, symbol_statics(class), out);
    section_put_zeroes(out, class->statics_size);
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        const Constant *constant = field->access & ACC_STATIC ? field_constant_value(field) : NULL;
        if (!constant) {
            continue;
        }
        char letter = descriptor_letter(field->descriptor);
        uint64_t bits = letter == 'L' ? objects_string(metadata->objects, constant->text) : constant->bits;
        section_set_number(out, statics.offset + field->offset, letter == 'Z' ? bits & 1 : bits,
                           1U << letter_size_shift(letter));
    }
    return statics;
}

static Address put_selected_methods(Metadata *metadata, const ItableEntry *entry) {
    Address address = null_address;
    if (!entry->methods || entry->interface->method_count == 0 ||
        find_or_place(metadata, metadata->tables, entry->methods, word_size(metadata), &address)) {
        return address;
    }
    for (unsigned i = 0; i < entry->interface->method_count; i++) {
        section_put_pointer(metadata->constants, metadata_method(metadata, entry->methods[i]));
    }
    return address;
}

static Address put_itable(Metadata *metadata, const Class *class) {
    if (!class->itable) {
        return null_address;
    }
    Address *selected = g_new(Address, class->itable_mask + 1);
    for (uint32_t i = 0; i <= class->itable_mask; i++) {
        selected[i] = put_selected_methods(metadata, &class->itable[i]);
    }
    Address address;
    if (!find_or_place(metadata, metadata->tables, class->itable, word_size(metadata), &address)) {
        for (uint32_t i = 0; i <= class->itable_mask; i++) {
            section_put_pointer(metadata->constants, metadata_class(metadata, class->itable[i].interface));
            section_put_pointer(metadata->constants, selected[i]);
        }
    }
    g_free(selected);
    return address;
}

static Address put_interfaces(Metadata *metadata, const Class *class) {
    Address address = section_align(metadata->constants, word_size(metadata));
    for (unsigned i = 0; i < class->interface_count; i++) {
        section_put_pointer(metadata->constants, metadata_class(metadata, class->interfaces[i]));
    }
    return address;
}

static Address put_reference_offsets(Metadata *metadata, const Class *class) {
    Address address = section_align(metadata->constants, sizeof(uint32_t));
    for (unsigned i = 0; i < class->reference_count; i++) {
        section_put_number(metadata->constants, class->reference_offsets[i], sizeof(uint32_t));
    }
    return address;
}

static void put_class_numbers(Metadata *metadata, const Class *class) {
    Section *out = metadata->classes;
    section_put_number(out, class->instance_size, 4);
    section_put_number(out, class->state, 1);
    section_put_number(out, class->kind, 1);
    section_put_number(out, class->element_shift, 1);
    section_put_number(out, class->strength, 1);
    section_put_number(out, class->itable_mask, 4);
    section_put_number(out, class->hash, 4);
    section_put_number(out, objects_mirror(metadata->objects, class), sizeof(Ref));
    section_put_number(out, class->fields_end, 4);
    section_put_number(out, class->statics_size, 4);
    section_put_number(out, class->static_reference_count, 2);
    section_put_number(out, class->reference_count, 2);
    section_put_number(out, class->access, 2);
    section_put_number(out, class->flags | CLASS_IN_IMAGE, 2);
    section_put_number(out, class->depth, 2);
    section_put_number(out, class->vtable_length, 2);
    section_put_number(out, class->interface_count, 2);
    section_put_number(out, class->field_count, 2);
    section_put_number(out, class->method_count, 2);
    section_put_number(out, class->conflict_count, 2);
}

static Address loader_address(const Metadata *metadata, const Loader *loader) {
    ptrdiff_t index = loader ? loader - loading_current()->loaders : ARCHIVE_BOOT;
    return object_file_symbol(metadata->file, loader_symbols[index]);
}

static void put_class(Metadata *metadata, const Class *class) {
    Section *out = metadata->classes;
    section_align(out, sizeof(int64_t));
    object_file_define(metadata->file, symbol_class(class), out);
    put_class_numbers(metadata, class);
    for (unsigned i = 0; i < CLASS_DISPLAY_SIZE; i++) {
        section_put_pointer(out, metadata_class(metadata, class->display[i]));
    }
    section_put_pointer(out, put_itable(metadata, class));
    section_put_pointer(out, metadata_class(metadata, class->component));
    section_put_pointer(out, metadata_class(metadata, class->array_class));
    section_put_pointer(out, metadata_class(metadata, class->super));
    section_put_pointer(out, put_interfaces(metadata, class));
    section_put_pointer(out, metadata_text(metadata, class->name));
    section_put_pointer(out, metadata_text(metadata, class->source_file));
    section_put_pointer(out, metadata_text(metadata, class->module));
    section_put_pointer(out, loader_address(metadata, class->loader));
    section_put_pointer(out, addresses_of(metadata, class)->fields);
    section_put_pointer(out, addresses_of(metadata, class)->methods);
    section_put_pointer(out, put_reference_offsets(metadata, class));
    section_put_pointer(out, put_statics(metadata, class));
    section_put_pointer(out, metadata_class(metadata, class->host));
    section_put_pointer(out, null_address); // file
    section_put_pointer(out, null_address); // attachment
    for (unsigned i = 0; i < class->vtable_length; i++) {
        section_put_pointer(out, metadata_method(metadata, class->vtable[i]));
    }
}

static void put_members(Metadata *metadata, const Class *class) {
    for (unsigned i = 0; i < class->field_count; i++) {
        put_field(metadata, &class->fields[i]);
    }
    object_file_define(metadata->file, symbol_methods(class), metadata->methods);
    for (unsigned i = 0; i < (unsigned)class->method_count + class->conflict_count; i++) {
        put_method(metadata, &class->methods[i]);
    }
}

static void assign_addresses(Metadata *metadata, const GPtrArray *classes) {
    Address fields = section_align(metadata->fields, 1);
    for (unsigned i = 0; i < classes->len; i++) {
        Class *class = classes->pdata[i];
        ClassAddresses *addresses = g_new(ClassAddresses, 1);
        *addresses = (ClassAddresses){object_file_symbol(metadata->file, symbol_class(class)),
                                      object_file_symbol(metadata->file, symbol_methods(class)), fields};
        g_hash_table_insert(metadata->addresses, class, addresses);
        fields = address_plus(fields, class->field_count * FIELD_SIZE(word_size(metadata)));
    }
}

Metadata metadata_write(const Program *program, ImageObjects *objects, const GPtrArray *classes) {
    ObjectFile *file = objects->file;
    Metadata metadata = {.program = program, .file = file, .objects = objects};
    metadata.constants = object_file_add_section(file, ".rodata.jvmc.constants", SECTION_CONSTANT);
    metadata.fields = object_file_add_section(file, ".rodata.jvmc.fields", SECTION_CONSTANT);
    metadata.statics = object_file_add_section(file, ".data.jvmc.statics", SECTION_WRITABLE);
    metadata.classes = object_file_add_section(file, ".data.jvmc.classes", SECTION_WRITABLE);
    metadata.methods = object_file_add_section(file, ".data.jvmc.methods", SECTION_WRITABLE);
    metadata.texts = g_hash_table_new(g_str_hash, g_str_equal);
    metadata.tables = g_hash_table_new(NULL, NULL);
    metadata.addresses = g_hash_table_new(NULL, NULL);
    assign_addresses(&metadata, classes);
    for (unsigned i = 0; i < classes->len; i++) {
        put_class(&metadata, classes->pdata[i]);
        put_members(&metadata, classes->pdata[i]);
    }
    return metadata;
}
