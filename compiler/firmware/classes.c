// Writes the classes of a firmware image, with only the table entries that some call selects.
#include "classes/messages.h"
#include "classfile/nesting.h"
#include "closure/closure.h"
#include "firmware/image.h"
#include "image/ledger.h"
#include "names/symbols.h"

#define CLASS_POINTER(member) POINTER_OFFSET(Class, display, member)
#define DETAIL(member) POINTER_OFFSET(ClassDetails, state, member)

static const char *symbol_if_held(const FirmwareImage *image, const Class *class) {
    return set_has(&image->contents->classes, class) ? symbol_class(class) : NULL;
}

// Fills in the vtable if `interface` is NULL.
static void fill_table(const FirmwareImage *image, const Class *class, const Class *interface, Record *table,
                       size_t start) {
    const GArray *selectors = image->contents->selectors;
    for (guint i = 0; set_has(&image->contents->instantiated, class) && i < selectors->len; i++) {
        const Selector *selector = &g_array_index(selectors, Selector, i);
        const Class *owner = selector->method->owner;
        const Program *program = image->firmware->program;
        const Method *selected = contents_select(program, class, selector);
        if (selected && (class_is_interface(owner) ? owner : NULL) == interface) {
            record_set_symbol(table, start + closure_table_index(program, selector->method) * RECORD_WORD,
                              symbol_code(selected));
        }
    }
}

// An interface that is not in the image cannot be asked for.
static const char *put_itable(FirmwareImage *image, const Class *class, Class *numbers) {
    g_autoptr(GPtrArray) interfaces = g_ptr_array_new();
    for (uint32_t i = 0; class->itable && i <= class->itable_mask; i++) {
        if (symbol_if_held(image, class->itable[i].interface)) {
            g_ptr_array_add(interfaces, class->itable[i].interface);
        }
    }
    numbers->itable_mask = interfaces->len ? (uint16_t)((1U << g_bit_storage(interfaces->len)) - 1) : 0;
    numbers->itable_collides = true;
    Record itable = record_new((numbers->itable_mask + 1U) * 2 * RECORD_WORD);
    for (guint i = 0; i < interfaces->len; i++) {
        const Class *interface = interfaces->pdata[i];
        uint32_t slot = class_itable_home(numbers, interface);
        while (itable.symbols->pdata[2 * slot]) {
            slot = (slot + 1) & numbers->itable_mask;
        }
        Record methods = record_new(0);
        fill_table(image, class, interface, &methods, 0);
        record_set_symbol(&itable, 2 * slot * RECORD_WORD, symbol_class(interface));
        record_set_symbol(&itable, (2 * slot + 1) * RECORD_WORD, image_put_table(image, &methods));
    }
    return image_put_table(image, &itable);
}

static char *simple_name(Class *class) {
    if (class->kind == CLASS_INSTANCE && !(class->flags & CLASS_HIDDEN)) {
        InnerClass nested = inner_class_named(class_file_of(class), class->name);
        if (nested.inner) {
            return g_strdup(nested.simple_name ? nested.simple_name : "");
        }
    }
    return class_is_array(class) ? NULL : g_path_get_basename(class->name);
}

// A class file's InnerClasses lists each class that encloses it.
static char *canonical_name(const ClassFile *file, const char *name, unsigned depth) {
    InnerClass nested = file ? inner_class_named(file, name) : (InnerClass){0};
    if (!nested.inner) {
        return g_strdelimit(g_strdup(name), "/", '.');
    }
    if (!nested.outer || !nested.simple_name || depth > inner_class_count(file)) {
        return NULL;
    }
    g_autofree char *outer = canonical_name(file, file->pool->entries[nested.outer].text, depth + 1);
    return outer ? g_strconcat(outer, ".", nested.simple_name, NULL) : NULL;
}

static void describe_names(FirmwareImage *image, Class *class, Record *details) {
    if (contents_use_native(image->contents, "simpleName")) {
        record_set_symbol(details, DETAIL(simple_name), image_put_text(image, simple_name(class)));
    }
    if (contents_use_native(image->contents, "canonicalName") && !class_is_array(class) &&
        !(class->flags & CLASS_HIDDEN)) {
        const ClassFile *file = class->kind == CLASS_INSTANCE ? class_file_of(class) : NULL;
        record_set_symbol(details, DETAIL(canonical_name), image_put_text(image, canonical_name(file, class->name, 0)));
    }
}

static const char *put_details(FirmwareImage *image, Class *class) {
    const Contents *contents = image->contents;
    Record details = record_new(sizeof(ClassDetails) / sizeof(void *) * RECORD_WORD);
    if (set_has(&contents->initialized, class)) {
        const Method *initializer = class_declared_method(class, "<clinit>", "()V");
        record_set_symbol(&details, DETAIL(state), symbol_state(class));
        record_set_symbol(&details, DETAIL(initializer), initializer ? symbol_code(initializer) : NULL);
    }
    if (contents_use_native(contents, "enumValues") &&
        g_hash_table_contains(contents->callers, contents_enum_values(class))) {
        record_set_symbol(&details, DETAIL(enum_values), symbol_code(contents_enum_values(class)));
    }
    describe_names(image, class, &details);
    bool asserts = !class->module && class->kind == CLASS_INSTANCE &&
                   options_assertions_enabled(&image->firmware->options, class->name, false);
    record_set_bytes(&details, DETAIL(asserts), &asserts, sizeof asserts);
    return image_put_table(image, &details);
}

static const char *put_default_interfaces(FirmwareImage *image, const Class *class, uint16_t *count) {
    Record list = record_new(0);
    g_autoptr(GPtrArray) interfaces = contents_default_interfaces(class);
    *count = set_has(&image->contents->initialized, class) ? (uint16_t)interfaces->len : 0;
    for (unsigned i = 0; i < *count; i++) {
        record_append_symbol(&list, symbol_class(interfaces->pdata[i]));
    }
    return image_put_table(image, &list);
}

static const char *put_reference_offsets(FirmwareImage *image, const Class *class) {
    Record offsets = record_new(0);
    if (class->reference_count && set_has(&image->contents->instantiated, class)) {
        record_set_bytes(&offsets, 0, class->reference_offsets, class->reference_count * sizeof(uint32_t));
    }
    return image_put_table(image, &offsets);
}

void image_put_class(FirmwareImage *image, Class *class) {
    Class numbers;
    memcpy(&numbers, class, sizeof numbers);
    numbers.field_count = numbers.method_count = numbers.conflict_count = 0;
    Record record = record_new(CLASS_POINTER(vtable));
    fill_table(image, class, NULL, &record, CLASS_POINTER(vtable));
    numbers.vtable_length = (uint16_t)(record.numbers->len - CLASS_POINTER(vtable) / RECORD_WORD);
    for (unsigned i = 0; i < CLASS_DISPLAY_SIZE; i++) {
        record_set_symbol(&record, CLASS_POINTER(display) + i * RECORD_WORD, symbol_if_held(image, class->display[i]));
    }
    record_set_symbol(&record, CLASS_POINTER(itable), put_itable(image, class, &numbers));
    record_set_symbol(&record, CLASS_POINTER(component), symbol_if_held(image, class->component));
    record_set_symbol(&record, CLASS_POINTER(array_class), symbol_if_held(image, class->array_class));
    record_set_symbol(&record, CLASS_POINTER(super), symbol_if_held(image, class->super));
    record_set_symbol(&record, CLASS_POINTER(interfaces),
                      put_default_interfaces(image, class, &numbers.interface_count));
    record_set_symbol(&record, CLASS_POINTER(name), image_put_text(image, class->name));
    if (image->firmware->settings.keeps_traces) {
        record_set_symbol(&record, CLASS_POINTER(source_file), image_put_text(image, class->source_file));
        record_set_symbol(&record, CLASS_POINTER(module), image_put_text(image, class->module));
    }
    record_set_symbol(&record, CLASS_POINTER(reference_offsets), put_reference_offsets(image, class));
    record_set_symbol(&record, CLASS_POINTER(statics),
                      set_has(&image->contents->with_statics, class) ? symbol_statics(class) : NULL);
    record_set_symbol(&record, CLASS_POINTER(attachment), put_details(image, class));
    record_set_bytes(&record, 0, &numbers, offsetof(Class, display));
    record_set_symbol(&record, offsetof(Class, mirror), symbol_mirror(class));
    ledger_add_class(image->firmware->program, class, PART_METADATA, record.numbers->len * RECORD_WORD);
    record_write(&record, image->flash, symbol_class(class), RECORD_WORD);
}

// It ends after the name, which is all that a trace needs.
void image_put_method(FirmwareImage *image, const Method *method) {
    Record record = record_new(0);
    record_set_bytes(&record, 0, method, offsetof(Method, entry));
    record_set_symbol(&record, POINTER_OFFSET(Method, entry, owner), symbol_class(method->owner));
    record_set_symbol(&record, POINTER_OFFSET(Method, entry, name), image_put_text(image, method->name));
    record_write(&record, image->flash, symbol_method(method), RECORD_WORD);
}
