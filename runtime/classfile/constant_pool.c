// Parses the constant pool and the bootstrap methods, and checks that their entries fit together.
#include "classfile/descriptor.h"
#include "classfile/names.h"
#include "classfile/parser.h"

const char *parser_text(Parser *parser, unsigned index, ConstantTag tag) {
    const ConstantPool *pool = parser->file->pool;
    if (!constant_has_tag(pool, index, tag)) {
        parser_fail(parser, "Invalid constant pool index %u", index);
        return NULL;
    }
    return pool->entries[index].text;
}

MemberReference constant_member(const ConstantPool *pool, unsigned index) {
    const Constant *entries = pool->entries;
    const Constant *member = &entries[index];
    const Constant *name_and_type = &entries[member->second];
    bool dynamic = member->tag == CONSTANT_DYNAMIC || member->tag == CONSTANT_INVOKE_DYNAMIC;
    return (MemberReference){dynamic ? NULL : entries[member->first].text, entries[name_and_type->first].text,
                             entries[name_and_type->second].text};
}

bool constant_is_loadable(const ConstantPool *pool, unsigned index) {
    unsigned tag = index < pool->count ? pool->entries[index].tag : CONSTANT_UNUSED;
    return (tag >= CONSTANT_INTEGER && tag <= CONSTANT_STRING) ||
           (tag >= CONSTANT_METHOD_HANDLE && tag <= CONSTANT_DYNAMIC);
}

static bool read_text(Parser *parser, Constant *constant) {
    size_t size = reader_u2(&parser->reader);
    const uint8_t *bytes = reader_take(&parser->reader, size);
    if (!bytes || !name_is_modified_utf8(bytes, size)) {
        return parser_fail(parser, "Illegal UTF8 string in constant pool");
    }
    constant->text = memcpy(arena_allocate(parser->arena, size + 1), bytes, size);
    return true;
}

static unsigned first_version_with(ConstantTag tag) {
    if (tag == CONSTANT_DYNAMIC) {
        return VERSION_NESTS;
    }
    return tag >= CONSTANT_METHOD_HANDLE ? VERSION_METHOD_HANDLES : VERSION_OLDEST;
}

static bool read_constant(Parser *parser, Constant *constant) {
    Reader *reader = &parser->reader;
    constant->tag = reader_u1(reader);
    switch (constant->tag) {
    case CONSTANT_UTF8:
        return read_text(parser, constant);
    case CONSTANT_INTEGER:
    case CONSTANT_FLOAT:
        constant->bits = reader_u4(reader);
        break;
    case CONSTANT_LONG:
    case CONSTANT_DOUBLE:
        constant->bits = (uint64_t)reader_u4(reader) << 32;
        constant->bits |= reader_u4(reader);
        break;
    case CONSTANT_CLASS:
    case CONSTANT_STRING:
    case CONSTANT_METHOD_TYPE:
    case CONSTANT_MODULE:
    case CONSTANT_PACKAGE:
        constant->first = reader_u2(reader);
        break;
    case CONSTANT_FIELD ... CONSTANT_NAME_AND_TYPE:
    case CONSTANT_DYNAMIC:
    case CONSTANT_INVOKE_DYNAMIC:
        constant->first = reader_u2(reader);
        constant->second = reader_u2(reader);
        break;
    case CONSTANT_METHOD_HANDLE:
        constant->first = reader_u1(reader);
        constant->second = reader_u2(reader);
        break;
    default:
        return parser_fail(parser, "Unknown constant tag %u", constant->tag);
    }
    return parser->file->major_version >= first_version_with(constant->tag) ||
           parser_fail(parser, "Class file version does not support constant tag %u", constant->tag);
}

// The entries that refer only to text.
static bool follow_text(Parser *parser, Constant *constant) {
    switch (constant->tag) {
    case CONSTANT_NAME_AND_TYPE:
        return parser_text(parser, constant->first, CONSTANT_UTF8) &&
               parser_text(parser, constant->second, CONSTANT_UTF8);
    case CONSTANT_CLASS:
    case CONSTANT_STRING:
    case CONSTANT_METHOD_TYPE:
    case CONSTANT_MODULE:
    case CONSTANT_PACKAGE:
        constant->text = parser_text(parser, constant->first, CONSTANT_UTF8);
        break;
    default:
        return true;
    }
    if (!constant->text) {
        return false;
    }
    if (constant->tag == CONSTANT_CLASS && !name_is_class_or_array(constant->text)) {
        return parser_fail(parser, "Illegal class name \"%s\"", constant->text);
    }
    return constant->tag != CONSTANT_METHOD_TYPE || name_is_method_descriptor(constant->text) ||
           parser_fail(parser, "Illegal method type \"%s\"", constant->text);
}

static bool is_callable(MemberReference member, ConstantTag tag) {
    if (!name_is_method(member.name) || !name_is_method_descriptor(member.descriptor)) {
        return false;
    }
    return *member.name != '<' || (tag == CONSTANT_METHOD && strcmp(member.name, "<init>") == 0 &&
                                   *descriptor_result(member.descriptor) == 'V');
}

static bool check_member(Parser *parser, unsigned index) {
    const ConstantPool *pool = parser->file->pool;
    const Constant *constant = &pool->entries[index];
    bool dynamic = constant->tag == CONSTANT_DYNAMIC || constant->tag == CONSTANT_INVOKE_DYNAMIC;
    if (!dynamic && (constant->tag < CONSTANT_FIELD || constant->tag > CONSTANT_INTERFACE_METHOD)) {
        return true;
    }
    if (!constant_has_tag(pool, constant->second, CONSTANT_NAME_AND_TYPE) ||
        (!dynamic && !constant_has_tag(pool, constant->first, CONSTANT_CLASS))) {
        return parser_fail(parser, "Invalid member reference at constant pool index %u", index);
    }
    MemberReference member = constant_member(pool, index);
    bool valid = constant->tag == CONSTANT_FIELD || constant->tag == CONSTANT_DYNAMIC
                     ? name_is_field(member.name) && name_is_field_descriptor(member.descriptor)
                     : is_callable(member, constant->tag);
    return valid || parser_fail(parser, "Illegal member \"%s\" with signature \"%s\"", member.name, member.descriptor);
}

static bool is_valid_handle(const ClassFile *file, const Constant *handle) {
    const ConstantPool *pool = file->pool;
    unsigned kind = handle->first;
    if (kind >= HANDLE_GET_FIELD && kind <= HANDLE_PUT_STATIC) {
        return constant_has_tag(pool, handle->second, CONSTANT_FIELD);
    }
    if (kind < HANDLE_INVOKE_VIRTUAL || kind > HANDLE_INVOKE_INTERFACE) {
        return false;
    }
    bool either = (kind == HANDLE_INVOKE_STATIC || kind == HANDLE_INVOKE_SPECIAL) &&
                  file->major_version >= VERSION_DEFAULT_METHODS;
    bool of_interface = kind == HANDLE_INVOKE_INTERFACE ||
                        (either && constant_has_tag(pool, handle->second, CONSTANT_INTERFACE_METHOD));
    return constant_has_tag(pool, handle->second, of_interface ? CONSTANT_INTERFACE_METHOD : CONSTANT_METHOD) &&
           (*constant_member(pool, handle->second).name == '<') == (kind == HANDLE_NEW);
}

// Each round relies on the entries that the rounds before it have checked.
static bool check_constants(Parser *parser) {
    ConstantPool *pool = parser->file->pool;
    for (unsigned i = 1; i < pool->count; i++) {
        if (!follow_text(parser, &pool->entries[i])) {
            return false;
        }
    }
    for (unsigned i = 1; i < pool->count; i++) {
        if (!check_member(parser, i)) {
            return false;
        }
    }
    for (unsigned i = 1; i < pool->count; i++) {
        if (pool->entries[i].tag == CONSTANT_METHOD_HANDLE && !is_valid_handle(parser->file, &pool->entries[i])) {
            return parser_fail(parser, "Bad method handle at constant pool index %u", i);
        }
    }
    return true;
}

bool parse_constant_pool(Parser *parser) {
    ConstantPool *pool = ARENA_NEW(parser->arena, ConstantPool, 1);
    parser->file->pool = pool;
    pool->count = reader_u2(&parser->reader);
    if (pool->count == 0) {
        return parser_fail(parser, "Illegal constant pool size 0");
    }
    pool->entries = ARENA_NEW(parser->arena, Constant, pool->count);
    for (unsigned i = 1; i < pool->count; i++) {
        Constant *constant = &pool->entries[i];
        if (!read_constant(parser, constant)) {
            return false;
        }
        if ((constant->tag == CONSTANT_LONG || constant->tag == CONSTANT_DOUBLE) && ++i == pool->count) {
            return parser_fail(parser, "Invalid constant pool entry %u", i - 1);
        }
    }
    return check_constants(parser);
}

static bool read_bootstrap(Parser *parser, Reader *reader, BootstrapMethod *bootstrap) {
    const ConstantPool *pool = parser->file->pool;
    bootstrap->handle = reader_u2(reader);
    bootstrap->argument_count = reader_u2(reader);
    uint16_t *arguments = ARENA_NEW(parser->arena, uint16_t, bootstrap->argument_count);
    bootstrap->arguments = arguments;
    for (unsigned i = 0; i < bootstrap->argument_count; i++) {
        arguments[i] = reader_u2(reader);
        if (!constant_is_loadable(pool, arguments[i])) {
            return false;
        }
    }
    return constant_has_tag(pool, bootstrap->handle, CONSTANT_METHOD_HANDLE);
}

bool parse_bootstrap_methods(Parser *parser) {
    ConstantPool *pool = parser->file->pool;
    const Attribute *attribute = attributes_find(parser->file->attributes, "BootstrapMethods");
    Reader reader = attribute_reader(attribute);
    pool->bootstrap_count = reader_u2(&reader);
    BootstrapMethod *bootstraps = ARENA_NEW(parser->arena, BootstrapMethod, pool->bootstrap_count);
    pool->bootstraps = bootstraps;
    for (unsigned i = 0; i < pool->bootstrap_count; i++) {
        if (!read_bootstrap(parser, &reader, &bootstraps[i])) {
            return parser_fail(parser, "Bad bootstrap method %u", i);
        }
    }
    if (attribute && !reader_finished(&reader)) {
        return parser_fail(parser, "Bad length on BootstrapMethods");
    }
    for (unsigned i = 1; i < pool->count; i++) {
        const Constant *constant = &pool->entries[i];
        if ((constant->tag == CONSTANT_DYNAMIC || constant->tag == CONSTANT_INVOKE_DYNAMIC) &&
            constant->first >= pool->bootstrap_count) {
            return parser_fail(parser, "Missing bootstrap method %u", constant->first);
        }
    }
    return true;
}
