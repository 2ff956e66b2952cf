// Splits attribute tables, and checks the attributes that linking and reflection read later.
#include <string.h>

#include "classfile/names.h"
#include "classfile/parser.h"

// A shape spells out an attribute's items of two bytes: C a class, U text, N a name and type, - any number. In lower
// case the item may also be zero.
typedef struct AttributeForm {
    const char *name;
    const char *shape;
    uint8_t count_size; // of the number of repeats that comes first, or 0 if the shape occurs once
    uint8_t first_version;
} AttributeForm;

static const AttributeForm forms[] = {
    {"SourceFile", "U", 0, VERSION_OLDEST},
    {"Exceptions", "C", 2, VERSION_OLDEST},
    {"InnerClasses", "Ccu-", 2, VERSION_OLDEST},
    {"MethodParameters", "--", 1, VERSION_OLDEST},
    {"Signature", "U", 0, VERSION_ANNOTATIONS},
    {"EnclosingMethod", "Cn", 0, VERSION_ANNOTATIONS},
    {"NestHost", "C", 0, VERSION_NESTS},
    {"NestMembers", "C", 2, VERSION_NESTS},
    {"PermittedSubclasses", "C", 2, VERSION_SEALED},
    {"Record", NULL, 2, VERSION_RECORDS},
};

const Attribute *attributes_find(Attributes attributes, const char *name) {
    for (unsigned i = 0; i < attributes.count; i++) {
        if (strcmp(attributes.items[i].name, name) == 0) {
            return &attributes.items[i];
        }
    }
    return NULL;
}

static const AttributeForm *find_form(const char *name) {
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (*forms[i].name == *name && strcmp(forms[i].name, name) == 0) {
            return &forms[i];
        }
    }
    return NULL;
}

bool parse_attributes(Parser *parser, Reader *reader, Attributes *attributes) {
    unsigned count = reader_u2(reader);
    Attribute *items = ARENA_NEW(parser->arena, Attribute, count);
    *attributes = (Attributes){items, 0};
    for (unsigned i = 0; i < count; i++) {
        Attribute attribute = {.name = parser_text(parser, reader_u2(reader), CONSTANT_UTF8)};
        attribute.size = reader_u4(reader);
        attribute.bytes = reader_take(reader, attribute.size);
        if (!attribute.name || !attribute.bytes) {
            return parser_fail(parser, "Bad attribute name or length");
        }
        // An attribute means nothing in a file older than itself.
        const AttributeForm *form = find_form(attribute.name);
        if (!form || parser->file->major_version >= form->first_version) {
            items[attributes->count++] = attribute;
        }
    }
    return true;
}

static bool item_fits(const ConstantPool *pool, char item, unsigned value) {
    if (item == '-' || (value == 0 && item >= 'a')) {
        return true;
    }
    if (item == 'C' || item == 'c') {
        return constant_has_tag(pool, value, CONSTANT_CLASS);
    }
    return constant_has_tag(pool, value, item == 'U' || item == 'u' ? CONSTANT_UTF8 : CONSTANT_NAME_AND_TYPE);
}

static bool read_shape(const ConstantPool *pool, Reader *reader, const char *shape) {
    for (; *shape; shape++) {
        if (!item_fits(pool, *shape, reader_u2(reader))) {
            return false;
        }
    }
    return true;
}

static bool read_record_component(Parser *parser, Reader *reader) {
    const char *name = parser_text(parser, reader_u2(reader), CONSTANT_UTF8);
    const char *descriptor = parser_text(parser, reader_u2(reader), CONSTANT_UTF8);
    Attributes attributes;
    if (!name || !descriptor || !name_is_field(name) || !name_is_field_descriptor(descriptor) ||
        !parse_attributes(parser, reader, &attributes)) {
        return false;
    }
    const Attribute *signature = attributes_find(attributes, "Signature");
    Reader signature_reader = attribute_reader(signature);
    return !signature || read_shape(parser->file->pool, &signature_reader, "U");
}

static bool has_form(Parser *parser, const Attribute *attribute, const AttributeForm *form) {
    Reader reader = attribute_reader(attribute);
    unsigned repeats = 1;
    if (form->count_size) {
        repeats = form->count_size == 1 ? reader_u1(&reader) : reader_u2(&reader);
    }
    for (unsigned i = 0; i < repeats; i++) {
        if (form->shape ? !read_shape(parser->file->pool, &reader, form->shape)
                        : !read_record_component(parser, &reader)) {
            return false;
        }
    }
    return reader_finished(&reader);
}

bool parser_check_attributes(Parser *parser, Attributes attributes) {
    for (const Attribute *attribute = attributes.items; attribute < attributes.items + attributes.count; attribute++) {
        const AttributeForm *form = find_form(attribute->name);
        if (form && attributes_find(attributes, attribute->name) != attribute) {
            return parser_fail(parser, "Multiple %s attributes", attribute->name);
        }
        if (form && !has_form(parser, attribute, form)) {
            return parser_fail(parser, "Bad %s attribute", attribute->name);
        }
    }
    return true;
}
