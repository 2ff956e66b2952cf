// What the parts of the class-file parser share. Each function that returns false or NULL has filled the failure.
#pragma once

#include "classfile/reader.h"

#define CLASS_FILE_MAGIC 0xcafebabeU

// The first major versions with each feature.
enum {
    VERSION_OLDEST = 45,
    VERSION_ANNOTATIONS = 49,
    VERSION_STACK_MAPS = 50,
    VERSION_METHOD_HANDLES = 51,
    VERSION_DEFAULT_METHODS = 52,
    VERSION_MODULES = 53,
    VERSION_NESTS = 55,
    VERSION_PREVIEWS = 56,
    VERSION_RECORDS = 60,
    VERSION_SEALED = 61,
};

typedef struct Parser {
    Arena *arena;
    Reader reader;
    ClassFile *file;
    Failure *failure;
} Parser;

// A ClassFormatError, which blames truncation if the file has run out.
bool parser_fail(Parser *parser, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline bool constant_has_tag(const ConstantPool *pool, unsigned index, ConstantTag tag) {
    return index < pool->count && pool->entries[index].tag == tag;
}

// The text of a constant, which must have this tag.
const char *parser_text(Parser *parser, unsigned index, ConstantTag tag);

bool parse_constant_pool(Parser *parser);
bool parse_bootstrap_methods(Parser *parser);
bool constant_is_loadable(const ConstantPool *pool, unsigned index);

bool parse_members(Parser *parser);
bool parse_attributes(Parser *parser, Reader *reader, Attributes *attributes);
bool parser_check_attributes(Parser *parser, Attributes attributes);
uint8_t parse_hints(const MemberInfo *member);

Code *parse_code(Parser *parser, const MemberInfo *method, const Attribute *attribute);
bool code_inline_subroutines(Code *code, Arena *arena, Failure *failure);
