// Checks text, names and descriptors.
#include "classfile/names.h"

#include <string.h>

bool name_is_modified_utf8(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size;) {
        uint8_t lead = bytes[i++];
        if (lead >= 1 && lead < 0x80) {
            continue;
        }
        if (lead < 0xc0 || lead >= 0xf0) {
            return false;
        }
        for (int following = lead < 0xe0 ? 1 : 2; following > 0; following--, i++) {
            if (i == size || (bytes[i] & 0xc0) != 0x80) {
                return false;
            }
        }
    }
    return true;
}

static const char *skip_simple_name(const char *name) {
    while (*name && *name != '.' && *name != ';' && *name != '[' && *name != '/') {
        name++;
    }
    return name;
}

// These return NULL at a malformed name or type.
static const char *skip_class_name(const char *name) {
    for (;;) {
        const char *end = skip_simple_name(name);
        if (end == name) {
            return NULL;
        }
        if (*end != '/') {
            return end;
        }
        name = end + 1;
    }
}

static const char *skip_type(const char *type) {
    const char *element = type;
    while (*element == '[') {
        element++;
    }
    if (element - type > MAXIMUM_DIMENSIONS) {
        return NULL;
    }
    if (*element == 'L') {
        const char *end = skip_class_name(element + 1);
        return end && *end == ';' ? end + 1 : NULL;
    }
    return *element && strchr("IZJBCDFS", *element) ? element + 1 : NULL;
}

bool name_is_field(const char *name) {
    return *name && !*skip_simple_name(name);
}

bool name_is_method(const char *name) {
    if (*name == '<') {
        return strcmp(name, "<init>") == 0 || strcmp(name, "<clinit>") == 0;
    }
    return *name && !name[strcspn(name, ".;[/<>")];
}

bool name_is_class(const char *name) {
    const char *end = skip_class_name(name);
    return end && !*end;
}

bool name_is_class_or_array(const char *name) {
    return *name == '[' ? name_is_field_descriptor(name) : name_is_class(name);
}

bool name_is_field_descriptor(const char *descriptor) {
    const char *end = skip_type(descriptor);
    return end && !*end;
}

bool name_is_method_descriptor(const char *descriptor) {
    if (*descriptor != '(') {
        return false;
    }
    const char *type = descriptor + 1;
    while (type && *type != ')') {
        type = skip_type(type);
    }
    return type && (strcmp(type, ")V") == 0 || name_is_field_descriptor(type + 1));
}
