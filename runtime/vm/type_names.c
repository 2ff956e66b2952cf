// Turns internal names and descriptors into the names that people read.
#include "vm/type_names.h"

#include "classfile/descriptor.h"

static const char *const primitive_names[] = {
    ['B' - 'A'] = "byte", ['C' - 'A'] = "char",  ['D' - 'A'] = "double", ['F' - 'A'] = "float",   ['I' - 'A'] = "int",
    ['J' - 'A'] = "long", ['S' - 'A'] = "short", ['V' - 'A'] = "void",   ['Z' - 'A'] = "boolean",
};

char *type_name_of_class(Arena *arena, const char *internal_name) {
    char *name = arena_copy(arena, internal_name, strlen(internal_name) + 1);
    for (char *letter = name; *letter; letter++) {
        if (*letter == '/' || *letter == '.') {
            *letter = *letter == '/' ? '.' : '/';
        }
    }
    return name;
}

char *type_name_of_descriptor(Arena *arena, const char *type) {
    size_t dimensions = strspn(type, "[");
    type += dimensions;
    char *name = *type == 'L'
                     ? type_name_of_class(arena, arena_format(arena, "%.*s", (int)strcspn(type + 1, ";"), type + 1))
                     : arena_format(arena, "%s", primitive_names[*type - 'A']);
    while (dimensions--) {
        name = arena_format(arena, "%s[]", name);
    }
    return name;
}

const char *type_names_of_parameters(Arena *arena, const char *descriptor, char *(*spell)(Arena *, const char *)) {
    const char *list = "";
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        list = arena_format(arena, "%s%s%s", list, *list ? ", " : "", spell(arena, type));
    }
    return list;
}
