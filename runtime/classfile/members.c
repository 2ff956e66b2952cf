// Parses and checks a class file's fields and methods.
#include "base/name_hash.h"
#include "classfile/descriptor.h"
#include "classfile/names.h"
#include "classfile/parser.h"

enum {
    VISIBILITY = ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED,
    FIELD_MODIFIERS = VISIBILITY | ACC_STATIC | ACC_FINAL | ACC_VOLATILE | ACC_TRANSIENT | ACC_SYNTHETIC | ACC_ENUM,
    METHOD_MODIFIERS = VISIBILITY | ACC_STATIC | ACC_FINAL | ACC_SYNCHRONIZED | ACC_BRIDGE | ACC_VARARGS | ACC_NATIVE |
                       ACC_ABSTRACT | ACC_STRICT | ACC_SYNTHETIC,
    MAXIMUM_ARGUMENT_SLOTS = 255,
};

static bool has_one_visibility(unsigned access) {
    unsigned visibility = access & VISIBILITY;
    return (visibility & (visibility - 1)) == 0;
}

static bool are_field_modifiers(const ClassFile *file, unsigned access) {
    if (file->access & ACC_INTERFACE) {
        return (access & ~(unsigned)ACC_SYNTHETIC) == (ACC_PUBLIC | ACC_STATIC | ACC_FINAL);
    }
    return has_one_visibility(access) && !((access & ACC_FINAL) && (access & ACC_VOLATILE));
}

static bool are_method_modifiers(const ClassFile *file, const MemberInfo *method) {
    unsigned access = method->access;
    unsigned not_abstract = ACC_PRIVATE | ACC_STATIC | ACC_FINAL | ACC_NATIVE;
    if (file->major_version >= VERSION_ANNOTATIONS) {
        not_abstract |= ACC_SYNCHRONIZED | (file->major_version < VERSION_SEALED ? ACC_STRICT : 0);
    }
    if (!has_one_visibility(access) || ((access & ACC_ABSTRACT) && (access & not_abstract))) {
        return false;
    }
    if (*method->name == '<') {
        return !(file->access & ACC_INTERFACE) &&
               !(access & (ACC_STATIC | ACC_FINAL | ACC_SYNCHRONIZED | ACC_NATIVE | ACC_ABSTRACT));
    }
    if (!(file->access & ACC_INTERFACE)) {
        return true;
    }
    if (file->major_version < VERSION_DEFAULT_METHODS) {
        return (access & ACC_PUBLIC) && (access & ACC_ABSTRACT);
    }
    return (access & (ACC_PUBLIC | ACC_PRIVATE)) && !(access & (ACC_FINAL | ACC_SYNCHRONIZED | ACC_NATIVE));
}

static ConstantTag constant_tag_for(const char *descriptor) {
    switch (*descriptor) {
    case 'J':
        return CONSTANT_LONG;
    case 'F':
        return CONSTANT_FLOAT;
    case 'D':
        return CONSTANT_DOUBLE;
    case 'L':
    case '[':
        return CONSTANT_STRING;
    default:
        return CONSTANT_INTEGER;
    }
}

static bool check_constant_value(Parser *parser, const MemberInfo *field) {
    const Attribute *attribute = attributes_find(field->attributes, "ConstantValue");
    if (!attribute || !(field->access & ACC_STATIC)) {
        return true;
    }
    ConstantTag tag = constant_tag_for(field->descriptor);
    bool valid = attribute->size == 2 && constant_has_tag(field->pool, bytes_u2(attribute->bytes), tag) &&
                 (tag != CONSTANT_STRING || strcmp(field->descriptor, "Ljava/lang/String;") == 0);
    return valid || parser_fail(parser, "Inconsistent constant value type of field \"%s\"", field->name);
}

static bool finish_field(Parser *parser, MemberInfo *field) {
    field->access &= FIELD_MODIFIERS;
    if (!name_is_field(field->name) || !name_is_field_descriptor(field->descriptor)) {
        return parser_fail(parser, "Illegal field \"%s\" with signature \"%s\"", field->name, field->descriptor);
    }
    if (!are_field_modifiers(parser->file, field->access)) {
        return parser_fail(parser, "Field \"%s\" has illegal modifiers 0x%X", field->name, field->access);
    }
    return check_constant_value(parser, field);
}

static bool check_method_modifiers(Parser *parser, MemberInfo *method) {
    method->access &= METHOD_MODIFIERS;
    if (strcmp(method->name, "<clinit>") != 0) {
        return are_method_modifiers(parser->file, method) ||
               parser_fail(parser, "Method \"%s\" has illegal modifiers 0x%X", method->name, method->access);
    }
    if (parser->file->major_version >= VERSION_METHOD_HANDLES &&
        (!(method->access & ACC_STATIC) || strcmp(method->descriptor, "()V") != 0)) {
        return parser_fail(parser, "Method <clinit> is not static or takes arguments");
    }
    method->access = ACC_STATIC;
    return true;
}

static bool finish_method(Parser *parser, MemberInfo *method) {
    if (!name_is_method(method->name) || !name_is_method_descriptor(method->descriptor) ||
        (*method->name == '<' && *descriptor_result(method->descriptor) != 'V')) {
        return parser_fail(parser, "Illegal method \"%s\" with signature \"%s\"", method->name, method->descriptor);
    }
    if (!check_method_modifiers(parser, method)) {
        return false;
    }
    if (descriptor_slots(method->descriptor) + !(method->access & ACC_STATIC) > MAXIMUM_ARGUMENT_SLOTS) {
        return parser_fail(parser, "Too many arguments in method signature");
    }
    const Attribute *code = attributes_find(method->attributes, "Code");
    if (method->access & (ACC_NATIVE | ACC_ABSTRACT)) {
        return !code || parser_fail(parser, "Code attribute in native or abstract methods");
    }
    if (!code) {
        return parser_fail(parser, "Absent Code attribute in method that is not native or abstract");
    }
    method->code = parse_code(parser, method, code);
    return method->code != NULL;
}

static bool read_member(Parser *parser, MemberInfo *member) {
    member->pool = parser->file->pool;
    member->access = reader_u2(&parser->reader);
    member->name = parser_text(parser, reader_u2(&parser->reader), CONSTANT_UTF8);
    member->descriptor = parser_text(parser, reader_u2(&parser->reader), CONSTANT_UTF8);
    if (!member->name || !member->descriptor || !parse_attributes(parser, &parser->reader, &member->attributes)) {
        return false;
    }
    member->hints = parse_hints(member);
    return parser_check_attributes(parser, member->attributes);
}

static const MemberInfo *find_duplicate(const MemberInfo *members, unsigned count, Arena *scratch) {
    size_t size = 2 * (size_t)count + 1;
    const MemberInfo **seen = ARENA_NEW(scratch, const MemberInfo *, size);
    for (const MemberInfo *member = members; member < members + count; member++) {
        size_t slot = name_hash(member->name) % size;
        for (; seen[slot]; slot = (slot + 1) % size) {
            if (strcmp(seen[slot]->name, member->name) == 0 &&
                strcmp(seen[slot]->descriptor, member->descriptor) == 0) {
                return member;
            }
        }
        seen[slot] = member;
    }
    return NULL;
}

static MemberInfo *parse_table(Parser *parser, uint16_t *count, bool (*finish)(Parser *, MemberInfo *)) {
    *count = reader_u2(&parser->reader);
    MemberInfo *members = ARENA_NEW(parser->arena, MemberInfo, *count);
    for (unsigned i = 0; i < *count; i++) {
        if (!read_member(parser, &members[i]) || !finish(parser, &members[i])) {
            return NULL;
        }
    }
    Arena scratch = {0};
    const MemberInfo *duplicate = find_duplicate(members, *count, &scratch);
    arena_free(&scratch);
    if (duplicate) {
        parser_fail(parser, "Duplicate %s name \"%s\" with signature \"%s\"",
                    *duplicate->descriptor == '(' ? "method" : "field", duplicate->name, duplicate->descriptor);
        return NULL;
    }
    return members;
}

bool parse_members(Parser *parser) {
    ClassFile *file = parser->file;
    file->fields = parse_table(parser, &file->field_count, finish_field);
    file->methods = file->fields ? parse_table(parser, &file->method_count, finish_method) : NULL;
    return file->methods != NULL;
}
