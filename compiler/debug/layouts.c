// A reference in a field is a shifted address. So each class has a twin, for such narrow pointers to point at, which
// says that its contents lie at the address shifted back. LLVM has no way to say that of a structure.
#include "debug/layouts.h"

#include "classes/loader.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "contract/abi.h"
#include "debug/dwarf.h"
#include "host/whole_file.h"
#include "names/symbols.h"

// The kinds of label. A primitive type's number is its letter, and the others' is the class's index.
enum { PRIMITIVE_TYPE = 'p', OBJECT = 'o', TWIN = 't', NARROW_POINTER = 'n', ELEMENTS = 'e', TWIN_ELEMENTS = 'f' };
enum { CLASS_POINTER = 'c', CLASS = 'k', TEXT_POINTER = 's' };

typedef struct Layouts {
    const Program *program;
    GString *out;
    GHashTable *indices; // by a class's descriptor
} Layouts;

static char *descriptor_of(const Class *class) {
    return class_is_array(class) ? g_strdup(class->name) : g_strconcat("L", class->name, ";", NULL);
}

// A class that the image lacks counts as Object.
static void write_type(const Layouts *layouts, const char *descriptor) {
    if (descriptor_letter(descriptor) != 'L') {
        dwarf_type(layouts->out, PRIMITIVE_TYPE, (unsigned char)*descriptor);
        return;
    }
    void *index = g_hash_table_lookup(layouts->indices, "Ljava/lang/Object;");
    g_hash_table_lookup_extended(layouts->indices, descriptor, NULL, &index);
    dwarf_type(layouts->out, NARROW_POINTER, GPOINTER_TO_UINT(index));
}

static void write_member(GString *out, const char *name, char kind, unsigned number, unsigned offset) {
    dwarf_entry(out, DWARF_MEMBER);
    dwarf_name(out, name);
    dwarf_type(out, kind, number);
    dwarf_number(out, offset);
}

static void write_fields(const Layouts *layouts, const Class *class) {
    if (class->super) {
        write_fields(layouts, class->super);
    }
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        if (!(field->access & ACC_STATIC)) {
            dwarf_entry(layouts->out, DWARF_MEMBER);
            dwarf_name(layouts->out, field->name);
            write_type(layouts, field->descriptor);
            dwarf_number(layouts->out, field->offset);
        }
    }
}

// The count is worked out from the elements' address, which in a twin is an offset from the narrow pointer.
static void write_elements(const Layouts *layouts, const Class *class, unsigned index, bool is_twin) {
    GString *out = layouts->out;
    const guint8 count[] = {DWARF_OP_PUSH_OBJECT_ADDRESS,
                            DWARF_OP_LIT0 + ARRAY_ELEMENTS_OFFSET,
                            DWARF_OP_MINUS,
                            (guint8)(DWARF_OP_LIT0 + (is_twin ? layouts->program->target->ref_shift : 0)),
                            DWARF_OP_SHL,
                            DWARF_OP_LIT0 + ARRAY_LENGTH_OFFSET,
                            DWARF_OP_PLUS,
                            DWARF_OP_DEREF_SIZE,
                            sizeof(int32_t)};
    dwarf_label(out, is_twin ? TWIN_ELEMENTS : ELEMENTS, index);
    dwarf_entry(out, DWARF_ARRAY);
    write_type(layouts, class->name + 1);
    dwarf_entry(out, DWARF_RANGE);
    dwarf_expression(out, count, sizeof count);
    dwarf_end_children(out);
}

static void write_structure(const Layouts *layouts, const Class *class, unsigned index, const char *name,
                            bool is_twin) {
    GString *out = layouts->out;
    dwarf_label(out, is_twin ? TWIN : OBJECT, index);
    dwarf_entry(out, is_twin ? DWARF_MOVED_STRUCTURE : DWARF_STRUCTURE);
    dwarf_name(out, name);
    dwarf_number(out, class_is_array(class) ? ARRAY_ELEMENTS_OFFSET : MAX(class->instance_size, OBJECT_HEADER_SIZE));
    if (is_twin) {
        const guint8 place[] = {DWARF_OP_PUSH_OBJECT_ADDRESS,
                                (guint8)(DWARF_OP_LIT0 + layouts->program->target->ref_shift), DWARF_OP_SHL};
        dwarf_expression(out, place, sizeof place);
    }
    write_member(out, "Class", CLASS_POINTER, 0, OBJECT_CLASS_OFFSET);
    if (class_is_array(class)) {
        write_member(out, "length", PRIMITIVE_TYPE, 'I', ARRAY_LENGTH_OFFSET);
        write_member(out, "elements", is_twin ? TWIN_ELEMENTS : ELEMENTS, index, ARRAY_ELEMENTS_OFFSET);
    } else {
        write_fields(layouts, class);
    }
    dwarf_end_children(out);
    if (class_is_array(class)) {
        write_elements(layouts, class, index, is_twin);
    }
    dwarf_entry(out, DWARF_TYPEDEF);
    dwarf_name(out, name);
    dwarf_type(out, is_twin ? TWIN : OBJECT, index);
}

static void write_narrow_pointer(GString *out, char kind, char target_kind, unsigned number) {
    dwarf_label(out, kind, number);
    dwarf_entry(out, DWARF_POINTER);
    dwarf_type(out, target_kind, number);
    dwarf_number(out, sizeof(Ref));
}

static void write_class(const Layouts *layouts, const Class *class, unsigned index) {
    MessageText name = class_is_array(class) ? text_of_type(class->name) : text_of_class(class);
    g_autofree char *twin_name = g_strconcat("narrow.", name.text, NULL);
    write_structure(layouts, class, index, name.text, false);
    write_structure(layouts, class, index, twin_name, true);
    write_narrow_pointer(layouts->out, NARROW_POINTER, TWIN, index);
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        if (field->access & ACC_STATIC) {
            g_autofree char *full_name = g_strconcat(name.text, ".", field->name, NULL);
            dwarf_entry(layouts->out, DWARF_VARIABLE);
            dwarf_name(layouts->out, full_name);
            write_type(layouts, field->descriptor);
            dwarf_address(layouts->out, symbol_statics(class), field->offset, layouts->program->target->word_size);
        }
    }
}

static void write_primitive(GString *out, char letter, const char *name, unsigned encoding) {
    dwarf_label(out, PRIMITIVE_TYPE, (unsigned char)letter);
    dwarf_entry(out, DWARF_BASE_TYPE);
    dwarf_name(out, name);
    dwarf_number(out, encoding);
    dwarf_number(out, 1U << letter_size_shift(letter));
}

static void write_primitives(GString *out) {
#define PRIMITIVE(letter, name, encoding, number) write_primitive(out, letter, name, number);
#include "debug/primitives.def"
#undef PRIMITIVE
}

// Of a Class structure, only the name is described.
static void write_class_word(GString *out, unsigned word_size) {
    unsigned words_from_name = (offsetof(Class, vtable) - offsetof(Class, name)) / sizeof(void *);
    dwarf_label(out, TEXT_POINTER, 0);
    dwarf_entry(out, DWARF_POINTER);
    dwarf_type(out, PRIMITIVE_TYPE, 'B');
    dwarf_number(out, word_size);
    dwarf_label(out, CLASS, 0);
    dwarf_entry(out, DWARF_STRUCTURE);
    dwarf_name(out, "jvmc.Class");
    dwarf_number(out, CLASS_VTABLE_OFFSET(word_size));
    write_member(out, "name", TEXT_POINTER, 0, CLASS_VTABLE_OFFSET(word_size) - words_from_name * word_size);
    dwarf_end_children(out);
    write_narrow_pointer(out, CLASS_POINTER, CLASS, 0);
}

void layouts_write(Program *program) {
    if (!program->debug_info) {
        return;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Layouts layouts = {program, out, indices};
    const Class *const *classes = (const Class *const *)program->image_classes->pdata;
    for (guint i = 0; i < program->image_classes->len; i++) {
        if (classes[i]->kind != CLASS_PRIMITIVE) {
            g_hash_table_insert(indices, descriptor_of(classes[i]), GUINT_TO_POINTER(i));
        }
    }
    dwarf_begin_unit(out, "classes", program->target->word_size);
    write_primitives(out);
    write_class_word(out, program->target->word_size);
    for (guint i = 0; i < program->image_classes->len; i++) {
        if (classes[i]->kind != CLASS_PRIMITIVE) {
            write_class(&layouts, classes[i], i);
        }
    }
    dwarf_end_unit(out);
    char *path = g_build_filename(program->work_folder, "layouts.s", NULL);
    whole_file_write(path, out->str, (gssize)out->len);
    g_ptr_array_add(program->objects, path);
}
