// Writes the small class files that stand in for call sites. They have no stack maps, and so are not to be verified.
#pragma once

#include "classfile/buffer.h"
#include "classfile/bytecode.h"
#include "classfile/class_file.h"

typedef struct ClassWriter {
    Arena *arena; // holds everything, the result included
    const char *name;
    const char *super_name;
    uint16_t access;
    Buffer constants;
    Buffer interfaces;
    Buffer fields;
    Buffer methods;
    Buffer code; // of the method being written
    uint16_t constant_count;
    uint16_t field_count;
    uint16_t method_count;
} ClassWriter;

// Starts a final, synthetic subclass of Object, unless `super_name` or `access` is changed.
ClassWriter writer_start(Arena *arena, const char *name);
void writer_add_interface(ClassWriter *writer, const char *name);
void writer_add_field(ClassWriter *writer, uint16_t access, const char *name, const char *descriptor);

// Adds a method whose body is what has been emitted since the last one. If nothing has, it has no body.
void writer_add_method(ClassWriter *writer, uint16_t access, const char *name, const char *descriptor,
                       unsigned max_stack, unsigned max_locals);
Buffer writer_finish(ClassWriter *writer);

// These emit instructions. A type is a field descriptor, of which only the first letter counts.
void emit_op(ClassWriter *writer, Opcode opcode);
void emit_int(ClassWriter *writer, int16_t value);
void emit_long(ClassWriter *writer, uint64_t bits);
void emit_string(ClassWriter *writer, const char *text);
void emit_load(ClassWriter *writer, const char *type, unsigned variable);
void emit_store(ClassWriter *writer, const char *type, unsigned variable);
void emit_return(ClassWriter *writer, const char *type);

// Loads a descriptor's parameters, which are the variables from `first` on. Returns the variable after them.
unsigned emit_parameters(ClassWriter *writer, const char *descriptor, unsigned first);

// NEW, ANEWARRAY, CHECKCAST, INSTANCEOF or LDC_W.
void emit_class_op(ClassWriter *writer, Opcode opcode, const char *class_name);

// A field access or a call, by a constant with this tag.
void emit_member_op(ClassWriter *writer, Opcode opcode, ConstantTag tag, MemberReference member);
void emit_field_op(ClassWriter *writer, Opcode opcode, const char *class_name, const char *name,
                   const char *descriptor);
void emit_call(ClassWriter *writer, Opcode opcode, const char *class_name, const char *name, const char *descriptor);

// A forward branch, which lands where its result is given to emit_landing.
size_t emit_branch(ClassWriter *writer, Opcode opcode);
void emit_landing(ClassWriter *writer, size_t branch);
