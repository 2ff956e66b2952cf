// The twin of classes/class.h: each put_ function follows the order of its structure's members.
#include "image/metadata.h"

#include "classfile/descriptor.h"
#include "classpath/loading.h"
#include "closure/closure.h"
#include "contract/abi.h"
#include "image/ledger.h"
#include "image/prebuilt_objects.h"
#include "image/selection.h"
#include "names/known_members.h"
#include "names/symbols.h"

#define FIELD_SIZE(word) (8 + 3 * (word))

// A structure that gains a member needs it written here too.
_Static_assert(sizeof(Field) == FIELD_SIZE(sizeof(void *)), "Field");
_Static_assert(sizeof(Method) == METHOD_SIZE(sizeof(void *)), "Method");
_Static_assert(sizeof(Class) == CLASS_VTABLE_OFFSET(sizeof(void *)), "Class");

_Static_assert(sizeof(Address) == sizeof(Symbol *) + sizeof(uint64_t), "addresses are compared as bytes");

// What the image keeps of a class's members.
typedef struct Members {
    Address fields;
    Address methods;
    unsigned field_count;
    unsigned method_count;
    unsigned conflict_count;
} Members;

static const char *const loader_symbols[] = {"jvmc_boot_loader", "jvmc_platform_loader", "jvmc_application_loader"};

static const Address null_address;

static unsigned word_size(const Metadata *metadata) {
    return metadata->program->target->word_size;
}

static Address address_of(const Metadata *metadata, const void *thing) {
    const Address *address = g_hash_table_lookup(metadata->addresses, thing);
    return address ? *address : null_address;
}

Address metadata_class(const Metadata *metadata, const Class *class) {
    return address_of(metadata, class);
}

Address metadata_field(const Metadata *metadata, const Field *field) {
    return address_of(metadata, field);
}

Address metadata_method(const Metadata *metadata, const Method *method) {
    return address_of(metadata, method);
}

static Address selected_method(const Metadata *metadata, const Method *method) {
    Address address = address_of(metadata, method);
    return method && !address.symbol ? metadata->left_out : address;
}

Address metadata_text(Metadata *metadata, const char *text) {
    if (!text) {
        return null_address;
    }
    size_t known = GPOINTER_TO_SIZE(g_hash_table_lookup(metadata->texts, text));
    if (known) {
        return (Address){metadata->constants->start, known - 1};
    }
    Address address = section_put_text(metadata->constants, text);
    g_hash_table_insert(metadata->texts, (void *)text, GSIZE_TO_POINTER(address.offset + 1));
    return address;
}

// Equal tables share one copy, as those of a class and of its subclasses often do.
static Address put_pointers(Metadata *metadata, const Address *pointers, size_t count) {
    g_autoptr(GBytes) key = g_bytes_new(pointers, count * sizeof *pointers);
    size_t known = GPOINTER_TO_SIZE(g_hash_table_lookup(metadata->tables, key));
    if (known) {
        return (Address){metadata->constants->start, known - 1};
    }
    Address address = section_align(metadata->constants, word_size(metadata));
    for (size_t i = 0; i < count; i++) {
        section_put_pointer(metadata->constants, pointers[i]);
    }
    g_hash_table_insert(metadata->tables, g_steal_pointer(&key), GSIZE_TO_POINTER(address.offset + 1));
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
    const Program *program = metadata->program;
    bool compiled = g_hash_table_contains(program->compiled, method);
    bool runs = !program->closure ||
                (closure_runs(program->closure, method) && (!program->closed_world || (method->access & ACC_NATIVE)));
    if (symbols_name(method)) {
        object_file_define(metadata->file, symbol_method(method), out);
    }
    section_put_number(out, method->access, 2);
    section_put_number(out, method->flags | (compiled || runs ? 0 : METHOD_LEFT_OUT), 2);
    section_put_number(out, closure_table_index(program, method), 2);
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
        bool is_unread =
            constant && constant->tag == CONSTANT_STRING && !selection_has_constant(metadata->program, field);
        if (!constant || is_unread) {
            continue;
        }
        char letter = descriptor_letter(field->descriptor);
        uint64_t bits = letter == 'L' ? objects_string(metadata->objects, constant->text) : constant->bits;
        section_set_number(out, statics.offset + field->offset, letter == 'Z' ? bits & 1 : bits,
                           1U << letter_size_shift(letter));
    }
    const Prebuilt *values = prebuilt_in_image(metadata->program, class);
    if (values) {
        prebuilt_fill(metadata->objects, values, out, statics.offset);
    }
    return statics;
}

static Address put_selected_methods(Metadata *metadata, const ItableEntry *entry) {
    if (!entry->methods || entry->interface->method_count == 0) {
        return null_address;
    }
    g_autofree Address *methods = g_new(Address, entry->interface->method_count);
    size_t count = 0;
    for (unsigned i = 0; i < entry->interface->method_count; i++) {
        if (closure_keeps_slot(metadata->program, entry->interface, i)) {
            methods[count++] = selected_method(metadata, entry->methods[i]);
        }
    }
    return put_pointers(metadata, methods, count);
}

static Address put_itable(Metadata *metadata, const Class *class) {
    if (!class->itable) {
        return null_address;
    }
    size_t size = class->itable_mask + 1U;
    g_autofree Address *words = g_new(Address, 2 * size);
    for (size_t i = 0; i < size; i++) {
        words[2 * i] = metadata_class(metadata, class->itable[i].interface);
        words[2 * i + 1] = put_selected_methods(metadata, &class->itable[i]);
    }
    return put_pointers(metadata, words, 2 * size);
}

static Address put_interfaces(Metadata *metadata, const Class *class) {
    g_autofree Address *interfaces = g_new(Address, class->interface_count);
    for (unsigned i = 0; i < class->interface_count; i++) {
        interfaces[i] = metadata_class(metadata, class->interfaces[i]);
    }
    return put_pointers(metadata, interfaces, class->interface_count);
}

static Address put_reference_offsets(Metadata *metadata, const Class *class) {
    Address address = section_align(metadata->constants, sizeof(uint32_t));
    for (unsigned i = 0; i < class->reference_count; i++) {
        section_put_number(metadata->constants, class->reference_offsets[i], sizeof(uint32_t));
    }
    return address;
}

static bool has_slot(const Metadata *metadata, const Class *class, unsigned index) {
    return selection_has_dispatch(metadata->program, class) && closure_keeps_slot(metadata->program, class, index);
}

static void put_class_numbers(Metadata *metadata, const Class *class, const Members *members) {
    unsigned vtable_length = 0;
    for (unsigned i = 0; i < class->vtable_length; i++) {
        vtable_length += has_slot(metadata, class, i);
    }
    // The compiler has made every access check that a closed image can come to.
    unsigned flags = class->flags | CLASS_IN_IMAGE | (metadata->program->closure ? CLASS_TRUSTED : 0);
    Section *out = metadata->classes;
    section_put_number(out, class->instance_size, 4);
    section_put_number(out, prebuilt_in_image(metadata->program, class) ? CLASS_INITIALIZED : class->state, 1);
    section_put_number(out, class->kind, 1);
    section_put_number(out, class->element_shift, 1);
    section_put_number(out, class->strength, 1);
    section_put_number(out, class->itable_mask, 2);
    section_put_number(out, class->itable_shift, 1);
    section_put_number(out, class->itable_collides, 1);
    section_put_number(out, class->hash, 4);
    section_put_number(out, objects_mirror(metadata->objects, class), sizeof(Ref));
    section_put_number(out, class->fields_end, 4);
    section_put_number(out, class->statics_size, 4);
    section_put_number(out, class->static_reference_count, 2);
    section_put_number(out, class->reference_count, 2);
    section_put_number(out, class->access, 2);
    section_put_number(out, flags, 2);
    section_put_number(out, class->depth, 2);
    section_put_number(out, vtable_length, 2);
    section_put_number(out, class->interface_count, 2);
    section_put_number(out, members->field_count, 2);
    section_put_number(out, members->method_count, 2);
    section_put_number(out, members->conflict_count, 2);
}

static Address loader_address(const Metadata *metadata, const Loader *loader) {
    ptrdiff_t index = loader ? loader - loading_current()->loaders : ARCHIVE_BOOT;
    return object_file_symbol(metadata->file, loader_symbols[index]);
}

static void put_class(Metadata *metadata, const Class *class, const Members *members) {
    Section *out = metadata->classes;
    section_align(out, sizeof(int64_t));
    object_file_define(metadata->file, symbol_class(class), out);
    put_class_numbers(metadata, class, members);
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
    section_put_pointer(out, members->fields);
    section_put_pointer(out, members->methods);
    section_put_pointer(out, put_reference_offsets(metadata, class));
    section_put_pointer(out, put_statics(metadata, class));
    section_put_pointer(out, metadata_class(metadata, class->host));
    section_put_pointer(out, null_address); // group
    section_put_pointer(out, null_address); // file
    section_put_pointer(out, null_address); // attachment
    for (unsigned i = 0; i < class->vtable_length; i++) {
        if (has_slot(metadata, class, i)) {
            section_put_pointer(out, selected_method(metadata, class->vtable[i]));
        }
    }
}

static void place(Metadata *metadata, const void *thing, Address address) {
    g_hash_table_insert(metadata->addresses, (void *)thing, g_memdup2(&address, sizeof address));
}

static Members put_members(Metadata *metadata, const Class *class) {
    Members members = {section_align(metadata->fields, 1), section_align(metadata->methods, 1), 0, 0, 0};
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        if (selection_has_field(metadata->program, field)) {
            place(metadata, field, section_align(metadata->fields, 1));
            put_field(metadata, field);
            members.field_count++;
        }
    }
    for (unsigned i = 0; i < (unsigned)class->method_count + class->conflict_count; i++) {
        if (selection_has_method(metadata->program, &class->methods[i])) {
            place(metadata, &class->methods[i], section_align(metadata->methods, 1));
            put_method(metadata, &class->methods[i]);
            ++*(i < class->method_count ? &members.method_count : &members.conflict_count);
        }
    }
    return members;
}

// The runtime may want a field's offset although its class is not there.
static void put_stray_known_fields(Metadata *metadata) {
    for (KnownField id = 0; id < KNOWN_FIELD_COUNT; id++) {
        const Field *field = known_members_field(id);
        if (field && !address_of(metadata, field).symbol) {
            place(metadata, field, section_align(metadata->fields, 1));
            put_field(metadata, field);
        }
    }
}

static void put_left_out(Metadata *metadata) {
    Method stand_in = {.table_index = NO_TABLE_INDEX,
                       .argument_slots = 1,
                       .owner = known_members_class(KNOWN_CLASS_OBJECT),
                       .name = "<the target of a virtual call>",
                       .descriptor = "()V"};
    metadata->left_out = section_align(metadata->methods, 1);
    put_method(metadata, &stand_in);
}

static uint64_t written_size(const Metadata *metadata) {
    return (uint64_t)metadata->constants->bytes->len + metadata->fields->bytes->len + metadata->statics->bytes->len +
           metadata->classes->bytes->len + metadata->methods->bytes->len;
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
    metadata.tables = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    metadata.addresses = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < classes->len; i++) {
        place(&metadata, classes->pdata[i], object_file_symbol(file, symbol_class(classes->pdata[i])));
    }
    g_autofree Members *members = g_new(Members, classes->len);
    for (unsigned i = 0; i < classes->len; i++) {
        uint64_t before = written_size(&metadata);
        members[i] = put_members(&metadata, classes->pdata[i]);
        ledger_add_class(program, classes->pdata[i], PART_METADATA, written_size(&metadata) - before);
    }
    if (program->closure) {
        put_stray_known_fields(&metadata);
        put_left_out(&metadata);
    }
    for (unsigned i = 0; i < classes->len; i++) {
        uint64_t before = written_size(&metadata);
        put_class(&metadata, classes->pdata[i], &members[i]);
        ledger_add_class(program, classes->pdata[i], PART_METADATA, written_size(&metadata) - before);
    }
    return metadata;
}
