// Spells classes and methods as Java's error messages do. Each result is a value, so it can go straight into a format:
//
//     failure_set(failure, error, "no %s", text_of_class(class).text);
#pragma once

#include "classes/class.h"

#ifdef JVMC_BARE_METAL
enum { MESSAGE_TEXT_SIZE = 96 }; // it must fit in the stack's reserve
#else
enum { MESSAGE_TEXT_SIZE = 512 };
#endif

// Longer text is cut short.
typedef struct MessageText {
    char text[MESSAGE_TEXT_SIZE];
} MessageText;

// Turns an internal name into what Class.getName gives, or back. A hidden class's dot is a slash there.
static inline void class_name_swap_separators(char *name) {
    for (; *name; name++) {
        if (*name == '/' || *name == '.') {
            *name = *name == '/' ? '.' : '/';
        }
    }
}

MessageText text_of_name(const char *class_name);
MessageText text_of_class(const Class *class);

// The type that starts a descriptor, as "java.lang.String[]", and a method descriptor's parameters, as "int, long".
MessageText text_of_type(const char *type);
MessageText text_of_parameters(const char *descriptor);

// "void a.B.run(int, java.lang.String[])"
MessageText text_of_member(MemberReference method);
MessageText text_of_method(const Method *method);

// "a.B and a.C are in unnamed module of loader 'app'", or where each of them is.
MessageText text_of_places(const Class *first, const Class *second);
MessageText text_of_whereabouts(const Class *class); // "a.B is in ..."
const char *text_of_loader(const Loader *loader);

// "int" for I; NULL for a letter that is no primitive type's.
const char *primitive_name(char letter);

// The type letter of a class's values.
char class_letter(const Class *class);
