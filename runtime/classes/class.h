// Linked classes. The compiler builds these structures with the same code as the runtime and writes them to the image.
//
// Each structure lists its numbers, then its pointers, so that a member's offset on any target follows from the word
// size: see contract/abi.h. A change here needs its twin in compiler/image/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "classfile/class_file.h"
#include "object/model.h"

typedef struct ClassGroup ClassGroup;
typedef struct Loader Loader;

typedef enum ClassKind { CLASS_INSTANCE, CLASS_PRIMITIVE_ARRAY, CLASS_REFERENCE_ARRAY, CLASS_PRIMITIVE } ClassKind;

// A class starts as CLASS_UNVERIFIED unless it is trusted and its supertypes are verified: see verifier/verifier.h.
typedef enum ClassState {
    CLASS_LINKED,
    CLASS_INITIALIZING,
    CLASS_FAILED,
    CLASS_INITIALIZED,
    CLASS_UNVERIFIED
} ClassState;

// The strength of a subclass of java.lang.ref.Reference, whose `referent` is left out of `reference_offsets`.
typedef enum Strength { STRENGTH_NONE, STRENGTH_SOFT, STRENGTH_WEAK, STRENGTH_FINAL, STRENGTH_PHANTOM } Strength;

enum {
    CLASS_IN_IMAGE = 1 << 0,
    CLASS_HIDDEN = 1 << 1,       // generated for a call site or by Lookup.defineHiddenClass; traces omit its frames
    CLASS_FINALIZABLE = 1 << 2,  // it has a finalize method that does something
    CLASS_HAS_DEFAULTS = 1 << 3, // an interface with a method that is neither abstract nor static
    CLASS_TRUSTED = 1 << 4,      // the JDK's or ours: not verified
    CLASS_SKIPS_ACCESS = 1 << 5, // generated code that acts with its host's rights
    CLASS_SEALED = 1 << 6,
    CLASS_KEEPS_GROUPS = 1 << 7, // an instance can keep classes from being unloaded: see heap/roots.h
    CLASS_MODULAR = 1 << 8, // in a JDK package that is not exported to all, or perhaps in a module of the program's
    CLASS_SELF_COMPARABLE = 1 << 10, // it is declared as C implements Comparable<C>
    // The top bits are public, private, protected, static and final as the source had them: see class_modifiers.
    CLASS_MODIFIER_SHIFT = 11,
    CLASS_MODIFIER_MASK = 0x1f,
};

enum {
    METHOD_HIDDEN = 1 << 0, // traces omit it
    METHOD_CALLER_SENSITIVE = 1 << 1,
    METHOD_CONFLICT = 1 << 2,    // an abstract stand-in for conflicting default methods
    METHOD_POLYMORPHIC = 1 << 3, // signature polymorphic
    METHOD_FORCE_INLINE = 1 << 4,
    METHOD_NEVER_INLINE = 1 << 5,
    METHOD_ADDED = 1 << 6,     // by an overlay: reflection omits it
    METHOD_LEFT_OUT = 1 << 15, // of a closed image, which has no code for it
};

enum {
    FIELD_ADDED = 1 << 0,  // by an overlay: reflection omits it
    FIELD_STABLE = 1 << 1, // the JDK promises that it changes at most once, from its default value
};

enum { CLASS_DISPLAY_SIZE = 8, NO_TABLE_INDEX = 0xffff };

typedef struct Field {
    uint32_t offset; // in an instance, or from the owner's `statics`
    uint16_t access;
    uint16_t flags;
    Class *owner;
    const char *name;
    const char *descriptor;
} Field;

typedef struct Method {
    uint16_t access;
    uint16_t flags;
    // In the vtable; for a method of an interface, in that interface's itable entry, where it is the method's index in
    // `methods`. NO_TABLE_INDEX for one that needs no selection: static, private, a constructor, or new and final.
    uint16_t table_index;
    uint16_t argument_slots; // the receiver included
    // Compiled code, or else jvmc_call_interpreted, which also serves native and abstract methods. See contract/abi.h.
    const void *entry;
    Class *owner;
    const char *name;
    const char *descriptor;
    void *_Atomic attachment; // the interpreter's, or in the compiler the analysis's; NULL in an image
} Method;

typedef struct ItableEntry {
    Class *interface; // NULL in an empty entry
    Method **methods; // the selected methods, by table_index; NULL where the class is abstract or an interface
} ItableEntry;

struct Class {
    uint32_t instance_size; // aligned, with the header; 0 for arrays
    _Atomic uint8_t state;  // ClassState. With no initialiser to run, inherited or its own, it skips CLASS_LINKED
    uint8_t kind;           // ClassKind
    uint8_t element_shift;  // of an array: the logarithm of an element's size
    uint8_t strength;       // Strength
    uint16_t itable_mask;
    uint8_t itable_shift;
    bool itable_collides; // some interface is not in the entry where the search for it starts
    uint32_t hash;        // name_hash(name)
    Ref mirror;           // a root
    uint32_t fields_end;  // where a subclass's fields may start
    uint32_t statics_size;
    uint16_t static_reference_count; // these are the first Refs of `statics`, and roots
    uint16_t reference_count;
    uint16_t access;
    uint16_t flags;
    uint16_t depth; // of superclasses: 0 for Object and primitives, 1 for interfaces and arrays
    uint16_t vtable_length;
    uint16_t interface_count;
    uint16_t field_count;
    uint16_t method_count;
    uint16_t conflict_count; // METHOD_CONFLICT stand-ins, which follow the declared methods in `methods`

    // display[d] is the superclass at depth d, this class included, or NULL. Interfaces and arrays hold only Object.
    Class *display[CLASS_DISPLAY_SIZE];
    // Every interface that the class implements or is, probed linearly from class_itable_home.
    // At least one entry is empty.
    ItableEntry *itable;
    Class *component;           // of an array
    Class *_Atomic array_class; // NULL until needed
    Class *super;
    Class **interfaces;      // the direct ones
    const char *name;        // "java/lang/String", "[I" or "int"
    const char *source_file; // or NULL
    const char *module;      // the JDK module's name, or NULL
    Loader *loader;
    Field *fields; // in the order of `file`'s, as are the methods
    Method *methods;
    const uint32_t *reference_offsets; // of an instance's strong reference fields, inherited ones too, ascending
    uint8_t *statics;                  // outside the heap and below 4 GiB, so stores need no barrier
    Class *host;                       // of a generated or hidden class
    ClassGroup *group;                 // NULL if it is never unloaded
    ClassFile *_Atomic file;           // NULL in an image: use class_file_of
    void *_Atomic attachment;          // the runtime's, or in the compiler the analysis's; NULL in an image
    Method *vtable[];
};

static inline bool class_is_interface(const Class *class) {
    return class->access & ACC_INTERFACE;
}

static inline bool class_is_array(const Class *class) {
    return class->kind == CLASS_PRIMITIVE_ARRAY || class->kind == CLASS_REFERENCE_ARRAY;
}

// The innermost component of an array class, and any other class itself.
static inline const Class *class_element(const Class *class) {
    while (class->component) {
        class = class->component;
    }
    return class;
}

static inline uint32_t class_itable_home(const Class *class, const Class *interface) {
    return interface->hash >> class->itable_shift & class->itable_mask;
}

static inline bool method_is_static(const Method *method) {
    return method->access & ACC_STATIC;
}

static inline size_t object_size_as(const Object *object, const Class *class) {
    if (class->kind == CLASS_INSTANCE) {
        return class->instance_size;
    }
    return (size_t)array_size(class->element_shift, (uint32_t)array_length(object));
}

static inline size_t object_size(const Object *object) {
    return object_size_as(object, object_class(object));
}

// None of these collects or fails. Compiled code calls the first two directly.
bool class_is_subtype(const Class *class, const Class *target);
const ItableEntry *class_find_itable(const Class *class, const Class *interface);
Field *class_declared_field(const Class *class, const char *name, const char *descriptor); // NULL matches any type
Method *class_declared_method(const Class *class, const char *name, const char *descriptor);
// The method that a virtual or interface call of `resolved` runs on `receiver`; NULL if it lacks that interface.
Method *class_select_method(const Class *receiver, Method *resolved);

// As Class.getModifiers, which for a nested class is not `access`.
unsigned class_modifiers(const Class *class);

// The class file, with its overlay applied; for a class of the image it is decoded on first use. Does not collect.
ClassFile *class_file_of(Class *class);

// A method's body with subroutines inlined, so that it holds no JSR or RET; NULL if it is abstract or native.
// Every bytecode index in jvmc refers to this code. Does not collect.
const Code *method_code(const Method *method);
