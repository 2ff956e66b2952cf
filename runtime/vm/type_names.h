// Spells classes, types and methods as Java's messages do. The results live in the arena.
#pragma once

#include "base/arena.h"

// As Class.getName: "java.lang.String", "[Ljava.lang.String;", and "a.B/0x1" for a hidden class.
char *type_name_of_class(Arena *arena, const char *internal_name);

// The type at the start of a descriptor, as source code has it: "java.lang.String[]" or "int".
char *type_name_of_descriptor(Arena *arena, const char *type);

// The parameters of a method descriptor, each spelt by `spell`: "int, java.lang.String".
const char *type_names_of_parameters(Arena *arena, const char *descriptor, char *(*spell)(Arena *, const char *));
