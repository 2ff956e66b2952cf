// Reads LocalVariableTable attributes, which nothing has checked: a row that makes no sense is left out.
#include "debug/variables.h"

#include "classfile/descriptor.h"
#include "classfile/names.h"
#include "classfile/reader.h"

static void add_parameter(GArray *variables, const char *name, const char *type, uint32_t slot) {
    Variable variable = {name, type, slot, 0, UINT32_MAX, variables->len + 1};
    g_array_append_val(variables, variable);
}

static void add_parameters(GArray *variables, const Method *method) {
    uint32_t slot = 0;
    if (!method_is_static(method)) {
        g_autofree char *type = g_strconcat("L", method->owner->name, ";", NULL);
        add_parameter(variables, "this", g_intern_string(type), slot++);
    }
    unsigned number = 0;
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        g_autofree char *name = g_strdup_printf("arg%u", number++);
        add_parameter(variables, g_intern_string(name), type, slot);
        slot += letter_slots(*type);
    }
}

static const char *text_at(const ConstantPool *pool, unsigned index) {
    return index < pool->count && pool->entries[index].tag == CONSTANT_UTF8 ? pool->entries[index].text : NULL;
}

static void add_row(GArray *variables, const Code *code, Reader *reader) {
    Variable row = {.start = reader_u2(reader)};
    row.end = row.start + reader_u2(reader);
    row.name = text_at(code->pool, reader_u2(reader));
    row.type = text_at(code->pool, reader_u2(reader));
    row.slot = reader_u2(reader);
    if (!row.name || !*row.name || !row.type || !name_is_field_descriptor(row.type) || row.slot >= code->max_locals) {
        return;
    }
    for (guint i = 0; row.start == 0 && i < variables->len; i++) {
        Variable *known = &g_array_index(variables, Variable, i);
        if (known->parameter && known->slot == row.slot) {
            known->name = row.name;
            return;
        }
    }
    g_array_append_val(variables, row);
}

static int by_start(const void *left, const void *right) {
    return (int)((const Variable *)left)->start - (int)((const Variable *)right)->start;
}

GArray *variables_of(const Method *method) {
    GArray *variables = g_array_new(false, false, sizeof(Variable));
    const Code *code = method_code(method);
    add_parameters(variables, method);
    for (unsigned i = 0; i < code->attributes.count; i++) {
        if (strcmp(code->attributes.items[i].name, "LocalVariableTable") != 0) {
            continue;
        }
        Reader reader = attribute_reader(&code->attributes.items[i]);
        for (unsigned count = reader_u2(&reader); count > 0 && !reader.overrun; count--) {
            add_row(variables, code, &reader);
        }
    }
    g_array_sort(variables, by_start); // which is stable
    return variables;
}
