// Parses a class file's outline: its version, its name and its supertypes.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "classfile/parser.h"
#include "options/options.h"

enum {
    CLASS_MODIFIERS =
        ACC_PUBLIC | ACC_FINAL | ACC_SUPER | ACC_INTERFACE | ACC_ABSTRACT | ACC_SYNTHETIC | ACC_ANNOTATION | ACC_ENUM
};

bool parser_fail(Parser *parser, const char *format, ...) {
    static const char error[] = "java/lang/ClassFormatError";
    if (parser->reader.overrun) {
        return failure_set(parser->failure, error, "Truncated class file");
    }
    char problem[FAILURE_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    const char *name = parser->file->name;
    return failure_set(parser->failure, error, "%s in class file%s%s", problem, name ? " " : "", name ? name : "");
}

static bool parse_version(Parser *parser, unsigned newest_version) {
    static const char error[] = "java/lang/UnsupportedClassVersionError";
    uint32_t magic = reader_u4(&parser->reader);
    if (magic != CLASS_FILE_MAGIC) {
        return parser_fail(parser, "Incompatible magic value %lu", (unsigned long)magic);
    }
    unsigned minor = parser->file->minor_version = reader_u2(&parser->reader);
    unsigned major = parser->file->major_version = reader_u2(&parser->reader);
    if (parser->reader.overrun) {
        return parser_fail(parser, "No version");
    }
    if (major > newest_version) {
        return failure_set(parser->failure, error,
                           "has been compiled by a more recent version of the Java Runtime (class file version %u.%u), "
                           "this version of the Java Runtime only recognizes class file versions up to %u.0",
                           major, minor, newest_version);
    }
    const char *fault = NULL;
    if (major >= VERSION_PREVIEWS && minor == UINT16_MAX) {
        fault = major != newest_version       ? "needs the preview features of another release"
                : !vm_options.enables_preview ? "needs preview features; pass --enable-preview"
                                              : NULL;
    } else if (major < VERSION_OLDEST || (major >= VERSION_PREVIEWS && minor != 0)) {
        fault = "was compiled with an invalid version";
    }
    return !fault || failure_set(parser->failure, error, "(class file version %u.%u) %s", major, minor, fault);
}

static bool are_legal_modifiers(unsigned access, unsigned version) {
    bool modern = version >= VERSION_ANNOTATIONS;
    if ((access & ACC_ABSTRACT) && (access & ACC_FINAL)) {
        return false;
    }
    if (access & ACC_INTERFACE) {
        return (access & ACC_ABSTRACT) && !(modern && (access & (ACC_SUPER | ACC_ENUM)));
    }
    return !(modern && (access & ACC_ANNOTATION));
}

static bool parse_identity(Parser *parser) {
    ClassFile *file = parser->file;
    unsigned access = reader_u2(&parser->reader);
    file->name = parser_text(parser, reader_u2(&parser->reader), CONSTANT_CLASS);
    if (!file->name) {
        return false;
    }
    if ((access & ACC_MODULE) && file->major_version >= VERSION_MODULES) {
        file->access = ACC_MODULE;
        return true;
    }
    if ((access & ACC_INTERFACE) && file->major_version < VERSION_STACK_MAPS) {
        access |= ACC_ABSTRACT; // early compilers left it out
    }
    file->access = access & CLASS_MODIFIERS;
    if (!are_legal_modifiers(access, file->major_version)) {
        return parser_fail(parser, "Illegal class modifiers 0x%X", access);
    }
    return *file->name != '[' || parser_fail(parser, "Bad class name");
}

static const char *supertype_name(Parser *parser, unsigned index) {
    const char *name = parser_text(parser, index, CONSTANT_CLASS);
    if (name && *name == '[') {
        parser_fail(parser, "Bad supertype name \"%s\"", name);
        return NULL;
    }
    return name;
}

static bool parse_superclass(Parser *parser) {
    static const char object[] = "java/lang/Object";
    ClassFile *file = parser->file;
    unsigned index = reader_u2(&parser->reader);
    if (index == 0 && (file->access == ACC_MODULE || strcmp(file->name, object) == 0)) {
        return true;
    }
    file->super_name = supertype_name(parser, index);
    if (!file->super_name) {
        return false;
    }
    return !(file->access & ACC_INTERFACE) || strcmp(file->super_name, object) == 0 ||
           parser_fail(parser, "Interfaces must have java.lang.Object as superclass");
}

static bool parse_interfaces(Parser *parser) {
    ClassFile *file = parser->file;
    file->interface_count = reader_u2(&parser->reader);
    file->interface_names = ARENA_NEW(parser->arena, const char *, file->interface_count);
    for (unsigned i = 0; i < file->interface_count; i++) {
        const char *name = supertype_name(parser, reader_u2(&parser->reader));
        if (!name) {
            return false;
        }
        for (unsigned earlier = 0; earlier < i; earlier++) {
            if (strcmp(file->interface_names[earlier], name) == 0) {
                return parser_fail(parser, "Duplicate interface name \"%s\"", name);
            }
        }
        file->interface_names[i] = name;
    }
    return true;
}

ClassFile *class_file_parse(Arena *arena, const uint8_t *bytes, size_t size, unsigned newest_version,
                            Failure *failure) {
    ClassFile *file = ARENA_NEW(arena, ClassFile, 1);
    Parser parser = {arena, {bytes, bytes ? bytes + size : NULL, false}, file, failure};
    bool parsed = parse_version(&parser, newest_version) && parse_constant_pool(&parser) && parse_identity(&parser) &&
                  parse_superclass(&parser) && parse_interfaces(&parser) && parse_members(&parser) &&
                  parse_attributes(&parser, &parser.reader, &file->attributes) &&
                  (reader_finished(&parser.reader) || parser_fail(&parser, "Extra bytes at the end")) &&
                  parse_bootstrap_methods(&parser) && parser_check_attributes(&parser, file->attributes);
    return parsed ? file : NULL;
}
