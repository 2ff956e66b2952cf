// A class file, parsed and checked for format. All text is modified UTF-8, which has no zero bytes, and ends in one.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"
#include "classfile/failure.h"

typedef struct Class Class;

enum {
    ACC_PUBLIC = 0x0001,
    ACC_PRIVATE = 0x0002,
    ACC_PROTECTED = 0x0004,
    ACC_STATIC = 0x0008,
    ACC_FINAL = 0x0010,
    ACC_SUPER = 0x0020,
    ACC_SYNCHRONIZED = 0x0020,
    ACC_VOLATILE = 0x0040,
    ACC_BRIDGE = 0x0040,
    ACC_TRANSIENT = 0x0080,
    ACC_VARARGS = 0x0080,
    ACC_NATIVE = 0x0100,
    ACC_INTERFACE = 0x0200,
    ACC_ABSTRACT = 0x0400,
    ACC_STRICT = 0x0800,
    ACC_SYNTHETIC = 0x1000,
    ACC_ANNOTATION = 0x2000,
    ACC_ENUM = 0x4000,
    ACC_MODULE = 0x8000,
};

typedef enum ConstantTag {
    CONSTANT_UNUSED = 0,
    CONSTANT_UTF8 = 1,
    CONSTANT_INTEGER = 3,
    CONSTANT_FLOAT = 4,
    CONSTANT_LONG = 5,
    CONSTANT_DOUBLE = 6,
    CONSTANT_CLASS = 7,
    CONSTANT_STRING = 8,
    CONSTANT_FIELD = 9,
    CONSTANT_METHOD = 10,
    CONSTANT_INTERFACE_METHOD = 11,
    CONSTANT_NAME_AND_TYPE = 12,
    CONSTANT_METHOD_HANDLE = 15,
    CONSTANT_METHOD_TYPE = 16,
    CONSTANT_DYNAMIC = 17,
    CONSTANT_INVOKE_DYNAMIC = 18,
    CONSTANT_MODULE = 19,
    CONSTANT_PACKAGE = 20,
} ConstantTag;

typedef enum HandleKind {
    HANDLE_GET_FIELD = 1,
    HANDLE_GET_STATIC,
    HANDLE_PUT_FIELD,
    HANDLE_PUT_STATIC,
    HANDLE_INVOKE_VIRTUAL,
    HANDLE_INVOKE_STATIC,
    HANDLE_INVOKE_SPECIAL,
    HANDLE_NEW,
    HANDLE_INVOKE_INTERFACE,
} HandleKind;

typedef struct Constant {
    uint8_t tag;
    _Atomic bool is_missing; // belongs to classes/resolve.h
    uint16_t first;          // the entry's indices, in the file's order; a method handle's kind is `first`
    uint16_t second;
    union {
        const char *text; // of UTF8, and already followed for CLASS, STRING, METHOD_TYPE, MODULE and PACKAGE
        uint64_t bits;    // of a number
    };
    void *_Atomic resolved; // belongs to classes/resolve.h
} Constant;

typedef struct BootstrapMethod {
    uint16_t handle;
    uint16_t argument_count;
    const uint16_t *arguments;
} BootstrapMethod;

typedef struct ConstantPool {
    Class *owner; // the class on whose behalf its entries are resolved; set when the class is defined
    Constant *entries;
    const BootstrapMethod *bootstraps;
    uint16_t count;
    uint16_t bootstrap_count;
    uint8_t layer; // 0 in the class's own pool, and different in each of its overlays'
} ConstantPool;

// A field, a method or a dynamic constant or call site, which has no `class_name`.
typedef struct MemberReference {
    const char *class_name;
    const char *name;
    const char *descriptor;
} MemberReference;

typedef struct Attribute {
    const char *name;
    const uint8_t *bytes;
    uint32_t size;
} Attribute;

typedef struct Attributes {
    const Attribute *items;
    uint16_t count;
} Attributes;

typedef struct ExceptionHandler {
    uint32_t start;
    uint32_t end;
    uint32_t target;
    uint16_t catch_type; // 0 catches everything
} ExceptionHandler;

// A method's body. Instructions are whole, branches and handlers land on them, and constants have the right tags.
typedef struct Code {
    ConstantPool *pool; // not the class's own where an overlay supplied the method
    const uint8_t *bytes;
    uint32_t length;
    uint16_t max_stack;
    uint16_t max_locals;
    const ExceptionHandler *handlers;
    uint32_t handler_count;
    Attributes attributes;
} Code;

// Code whose subroutines were inlined has this attribute, with a name that no class file can spell. It holds pairs of
// two-byte numbers: where a JSR was and SUBROUTINE_CALL, or where a RET was and its variable.
#define SUBROUTINE_MARKS "\377Subroutines"
enum { SUBROUTINE_CALL = UINT16_MAX };

// Annotations by which the JDK speaks to its VM.
enum {
    HINT_HIDDEN = 1 << 0,
    HINT_CALLER_SENSITIVE = 1 << 1,
    HINT_FORCE_INLINE = 1 << 2,
    HINT_NEVER_INLINE = 1 << 3,
    HINT_STABLE = 1 << 4,
};

typedef struct MemberInfo {
    const char *name;
    const char *descriptor;
    uint16_t access;
    uint8_t hints;
    bool added; // by an overlay
    Code *code; // NULL for fields and for abstract and native methods
    Attributes attributes;
    ConstantPool *pool; // the one that `attributes` refer to
} MemberInfo;

typedef struct MemberIndex MemberIndex;

typedef struct ClassFile {
    uint16_t minor_version;
    uint16_t major_version;
    uint16_t access;
    uint16_t interface_count;
    uint16_t field_count;
    uint16_t method_count;
    const char *name;
    const char *super_name; // NULL for java/lang/Object
    const char **interface_names;
    ConstantPool *pool;
    MemberInfo *fields;
    MemberInfo *methods;
    const MemberIndex *field_index; // a large class has these once the file is attached to it
    const MemberIndex *method_index;
    Attributes attributes;
    // What verification is to report, because a method's code was not as Code promises and has been replaced; or NULL.
    const Failure *code_fault;
} ClassFile;

// The result lives in `arena` and points into `bytes`. Returns NULL with a ClassFormatError, or with an
// UnsupportedClassVersionError for a major version above `newest_version`. Subroutines are already inlined. The
// attributes that the VM reads are well formed, annotations and stack maps apart.
ClassFile *class_file_parse(Arena *arena, const uint8_t *bytes, size_t size, unsigned newest_version, Failure *failure);

const Attribute *attributes_find(Attributes attributes, const char *name);
MemberReference constant_member(const ConstantPool *pool, unsigned index);

// Returns -1 when the code has no line numbers.
int code_line(const Code *code, uint32_t bci);
