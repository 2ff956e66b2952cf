// firmware_write_image: constant objects and tables in flash, and static fields and the heap in RAM.
#include "firmware/image.h"

#include "base/name_hash.h"
#include "classes/loader.h"
#include "classfile/descriptor.h"
#include "image/objects.h"
#include "names/known_members.h"
#include "names/literals.h"
#include "names/symbols.h"

static const char *new_label(FirmwareImage *image) {
    return g_strdup_printf(".L%u", image->label_count++);
}

const char *image_put_text(FirmwareImage *image, const char *text) {
    const char *label = text ? g_hash_table_lookup(image->text_labels, text) : NULL;
    if (text && !label) {
        label = new_label(image);
        g_hash_table_insert(image->text_labels, (char *)text, (char *)label);
        g_string_append_printf(image->texts, "%s:\t.byte ", label);
        for (; *text; text++) {
            g_string_append_printf(image->texts, "%u,", (unsigned char)*text);
        }
        g_string_append(image->texts, "0\n");
    }
    return label;
}

// Equal tables are one.
const char *image_put_table(FirmwareImage *image, Record *record) {
    bool is_empty = record->numbers->len == 0;
    g_autoptr(GString) words = g_string_new(NULL);
    record_write(record, words, NULL, 0);
    const char *label = is_empty ? NULL : g_hash_table_lookup(image->table_labels, words->str);
    if (!is_empty && !label) {
        label = new_label(image);
        g_hash_table_insert(image->table_labels, g_strdup(words->str), (char *)label);
        record_write_label(image->flash, label, RECORD_WORD);
        g_string_append(image->flash, words->str);
    }
    return label;
}

// Flash cannot take an identity hash later.
static Record new_object(const char *class_name, size_t size, const char *symbol) {
    Record object = record_new(size);
    uint32_t state = name_hash(symbol) << STATE_PAYLOAD_SHIFT | 1U << 31;
    record_set_symbol(&object, OBJECT_CLASS_OFFSET, symbol_class(contents_library_class(class_name)));
    record_set_bytes(&object, OBJECT_STATE_OFFSET, &state, sizeof state);
    return object;
}

static size_t string_field(const char *name) {
    return known_members_find_field("java/lang/String", name)->offset;
}

// Nor can it take a string's hash code.
static void put_literal(FirmwareImage *image, const char *text) {
    unsigned coder = CODER_LATIN1;
    g_autoptr(GByteArray) elements = literal_bytes(text, &coder);
    uint32_t hash = literal_hash(text);
    const char *value = new_label(image);
    Record string = new_object("java/lang/String", contents_library_class("java/lang/String")->instance_size, text);
    record_set_symbol(&string, string_field("value"), value);
    record_set_bytes(&string, string_field("coder"), &(uint8_t){coder}, sizeof(uint8_t));
    record_set_bytes(&string, string_field("hash"), &hash, sizeof hash);
    record_set_bytes(&string, string_field("hashIsZero"), &(bool){hash == 0}, sizeof(bool));
    record_write(&string, image->flash, symbol_literal(text), OBJECT_ALIGNMENT);

    Record bytes = new_object("[B", array_size(0, elements->len), text);
    record_set_bytes(&bytes, ARRAY_LENGTH_OFFSET, &elements->len, sizeof(int32_t));
    for (guint i = 0; i < elements->len; i++) {
        record_set_bytes(&bytes, ARRAY_ELEMENTS_OFFSET + i, &elements->data[i], 1);
    }
    record_write(&bytes, image->flash, value, OBJECT_ALIGNMENT);
}

static const char *use_literal(const FirmwareImage *image, const char *text) {
    g_hash_table_add(image->firmware->program->literals, (char *)text);
    return symbol_literal(text);
}

static void put_objects(FirmwareImage *image) {
    const GPtrArray *classes = image->contents->classes.items;
    g_string_append(image->flash, "\t.section .rodata" OBJECTS_SECTION ",\"a\"\n");
    record_write_label(image->flash, "jvmc_constants", OBJECT_ALIGNMENT);
    for (guint i = 0; i < classes->len; i++) {
        const char *symbol = symbol_mirror(classes->pdata[i]);
        Record mirror = new_object("java/lang/Class", FIRMWARE_MIRROR_SIZE, symbol);
        record_set_symbol(&mirror, MIRROR_CLASS_OFFSET, symbol_class(classes->pdata[i]));
        record_write(&mirror, image->flash, symbol, OBJECT_ALIGNMENT);
    }
    record_write_label(image->flash, "jvmc_literals", OBJECT_ALIGNMENT);
    GList *texts = g_list_sort(g_hash_table_get_keys(image->firmware->program->literals), (GCompareFunc)strcmp);
    for (const GList *item = texts; item; item = item->next) {
        put_literal(image, item->data);
    }
    g_list_free(texts);
    record_write_label(image->flash, "jvmc_constants_end", OBJECT_ALIGNMENT);
}

// Statics are zeroed RAM, unless one that the code reads starts with a constant.
static void put_statics(FirmwareImage *image, GString *ram, const Class *class) {
    Record statics = record_new(class->statics_size);
    bool has_constants = false;
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        if (!set_has(&image->contents->constants, field)) {
            continue;
        }
        const Constant *constant = field_constant_value(field);
        char letter = descriptor_letter(field->descriptor);
        if (letter == 'L') {
            record_set_symbol(&statics, field->offset, use_literal(image, constant->text));
        } else {
            uint64_t bits = letter == 'Z' ? constant->bits & 1 : constant->bits;
            record_set_bytes(&statics, field->offset, &bits, 1U << letter_size_shift(letter));
        }
        has_constants = true;
    }
    g_string_append(ram, has_constants ? "\t.data\n" : "\t.bss\n");
    record_write(&statics, ram, symbol_statics(class), sizeof(int64_t));
}

static void put_ram(FirmwareImage *image, GString *ram) {
    const Contents *contents = image->contents;
    Record roots = record_new(0);
    for (guint i = 0; i < contents->with_statics.items->len; i++) {
        const Class *class = contents->with_statics.items->pdata[i];
        put_statics(image, ram, class);
        if (class->static_reference_count) {
            record_append_symbol(&roots, symbol_statics(class));
            record_set_bytes(&roots, roots.numbers->len * RECORD_WORD, &class->static_reference_count,
                             sizeof(uint16_t));
        }
    }
    record_append_symbol(&roots, NULL);
    record_write(&roots, image->flash, "jvmc_static_roots", RECORD_WORD);
    g_string_append(ram, "\t.bss\n");
    for (guint i = 0; i < contents->initialized.items->len; i++) {
        record_write_label(ram, symbol_state(contents->initialized.items->pdata[i]), 1);
        g_string_append(ram, "\t.zero 1\n");
    }
    g_string_append(ram, "\t.section .bss.jvmc_heap,\"aw\",%nobits\n");
    record_write_label(ram, "jvmc_heap", FIRMWARE_HEAP_ALIGNMENT);
    g_string_append_printf(ram, "\t.zero %u\n", image->firmware->settings.heap_size);
}

// It ends after the owner, which only a static field needs.
static const char *put_field(FirmwareImage *image, const Field *field) {
    Record record = record_new(0);
    record_set_bytes(&record, 0, field, offsetof(Field, owner));
    record_set_symbol(&record, offsetof(Field, owner), field->access & ACC_STATIC ? symbol_class(field->owner) : NULL);
    return image_put_table(image, &record);
}

static void put_known_members(FirmwareImage *image) {
    Record classes = record_new(0);
    Record fields = record_new(0);
#define KNOWN_CLASS(id, name, use) record_append_symbol(&classes, symbol_class(contents_library_class(name)));
#define KNOWN_FIELD(id, class_name, name)                                                                              \
    record_append_symbol(&fields, put_field(image, known_members_find_field(class_name, name)));
#define KNOWN_ON_BARE_METAL
#include "contract/known.def"
    record_write(&classes, image->flash, "jvmc_known_classes", RECORD_WORD);
    record_write(&fields, image->flash, "jvmc_known_fields", RECORD_WORD);
}

// Literals are in modified UTF-8, which spells each half of a surrogate pair.
static const char *literal_of_option(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    GString *literal = g_string_new(NULL);
    for (const gunichar2 *unit = units; *unit; unit++) {
        g_string_append_unichar(literal, *unit);
    }
    return g_string_free(literal, false);
}

static void put_lists(FirmwareImage *image) {
    const Firmware *firmware = image->firmware;
    Record settings = record_new(0);
    record_set_bytes(&settings, 0, &firmware->settings, sizeof firmware->settings);
    record_write(&settings, image->flash, "jvmc_settings", RECORD_WORD);

    Record throwables = record_new(0);
    for (guint i = 0; i < image->contents->throwables.items->len; i++) {
        record_append_symbol(&throwables, symbol_class(image->contents->throwables.items->pdata[i]));
    }
    record_append_symbol(&throwables, NULL);
    record_write(&throwables, image->flash, "jvmc_throwables", RECORD_WORD);

    Record properties = record_new(0);
    bool is_read = contents_use_native(image->contents, "propertyAt");
    for (const OptionItem *item = firmware->options.properties; is_read && item; item = item->next) {
        record_append_symbol(&properties, use_literal(image, literal_of_option(item->name)));
        record_append_symbol(&properties, use_literal(image, literal_of_option(item->value)));
    }
    record_append_symbol(&properties, NULL);
    record_write(&properties, image->flash, "jvmc_properties", RECORD_WORD);
}

void firmware_write_image(const Firmware *firmware) {
    const Contents *contents = firmware->contents;
    FirmwareImage image = {firmware,
                           contents,
                           g_string_new("\t.section .rodata.jvmc,\"a\"\n"),
                           g_string_new(NULL),
                           g_hash_table_new(g_str_hash, g_str_equal),
                           g_hash_table_new(g_str_hash, g_str_equal),
                           0};
    g_autoptr(GString) ram = g_string_new(NULL);
    for (guint i = 0; i < contents->classes.items->len; i++) {
        image_put_class(&image, contents->classes.items->pdata[i]);
    }
    for (guint i = 0; i < contents->traced.items->len; i++) {
        image_put_method(&image, contents->traced.items->pdata[i]);
    }
    put_known_members(&image);
    put_lists(&image);
    put_ram(&image, ram);
    g_string_append(image.flash, image.texts->str);
    put_objects(&image);
    g_string_append(image.flash, ram->str);
    firmware_add_source(firmware, "image.s", image.flash->str);
}
