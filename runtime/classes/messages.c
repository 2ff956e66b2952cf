// Spells classes and methods for error messages.
#include "classes/messages.h"

#include <stdarg.h>
#include <stdio.h>

#include "classes/loader.h"
#include "classfile/descriptor.h"

static const char primitive_letters[] = "IJZBCSFDV";
static const char *const primitive_names[] = {"int",   "long",  "boolean", "byte", "char",
                                              "short", "float", "double",  "void"};

const char *primitive_name(char letter) {
    const char *found = letter ? strchr(primitive_letters, letter) : NULL;
    return found ? primitive_names[found - primitive_letters] : NULL;
}

char class_letter(const Class *class) {
    for (size_t i = 0; class->kind == CLASS_PRIMITIVE && primitive_letters[i]; i++) {
        // Two letters tell them apart, and reflection asks for each argument of each call.
        if (memcmp(class->name, primitive_names[i], 2) == 0) {
            return primitive_letters[i];
        }
    }
    return 'L';
}

__attribute__((format(printf, 2, 3))) static void append(MessageText *message, const char *format, ...) {
    size_t used = strlen(message->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text + used, sizeof message->text - used, format, arguments);
    va_end(arguments);
}

MessageText text_of_name(const char *class_name) {
    MessageText message = {""};
    append(&message, "%s", class_name);
    class_name_swap_separators(message.text);
    return message;
}

MessageText text_of_class(const Class *class) {
    return text_of_name(class->name);
}

MessageText text_of_type(const char *type) {
    MessageText message = {""};
    const char *element = type + strspn(type, "[");
    if (*element == 'L') {
        append(&message, "%.*s", (int)strcspn(element + 1, ";"), element + 1);
        class_name_swap_separators(message.text);
    } else {
        append(&message, "%s", primitive_name(*element));
    }
    for (; type < element; type++) {
        append(&message, "[]");
    }
    return message;
}

MessageText text_of_parameters(const char *descriptor) {
    MessageText message = {""};
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        append(&message, "%s%s", type == descriptor + 1 ? "" : ", ", text_of_type(type).text);
    }
    return message;
}

MessageText text_of_member(MemberReference method) {
    MessageText message = text_of_type(descriptor_result(method.descriptor));
    append(&message, " %s.%s(%s)", text_of_name(method.class_name).text, method.name,
           text_of_parameters(method.descriptor).text);
    return message;
}

MessageText text_of_method(const Method *method) {
    return text_of_member((MemberReference){method->owner->name, method->name, method->descriptor});
}

const char *text_of_loader(const Loader *loader) {
    return loader && loader->label ? loader->label : "'bootstrap'";
}

static MessageText text_of_place(const Class *class) {
    MessageText message = {""};
    NamedModule module = class_module(class);
    append(&message, "%s%s%s%s of loader %s", module.name ? "module " : "unnamed module",
           module.name ? module.name : "", module.version ? "@" : "", module.version ? module.version : "",
           text_of_loader(class->loader));
    return message;
}

MessageText text_of_whereabouts(const Class *class) {
    MessageText message = text_of_class(class);
    append(&message, " is in %s", text_of_place(class).text);
    return message;
}

MessageText text_of_places(const Class *first, const Class *second) {
    MessageText first_place = text_of_place(first);
    MessageText second_place = text_of_place(second);
    MessageText message = text_of_class(first);
    if (first->loader == second->loader && strcmp(first_place.text, second_place.text) == 0) {
        append(&message, " and %s are in %s", text_of_class(second).text, first_place.text);
    } else {
        append(&message, " is in %s; %s is in %s", first_place.text, text_of_class(second).text, second_place.text);
    }
    return message;
}
