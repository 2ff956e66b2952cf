// Writes class files.
#include "classfile/writer.h"

#include "classfile/descriptor.h"
#include "classfile/parser.h"

enum { CODE_ATTRIBUTE_OVERHEAD = 12 };

ClassWriter writer_start(Arena *arena, const char *name) {
    Buffer empty = {.arena = arena};
    return (ClassWriter){arena, name,  "java/lang/Object", ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, empty, empty, empty,
                         empty, empty, .constant_count = 1};
}

static uint16_t start_constant(ClassWriter *writer, ConstantTag tag) {
    buffer_u1(&writer->constants, tag);
    return writer->constant_count++;
}

static uint16_t add_text(ClassWriter *writer, const char *text) {
    uint16_t index = start_constant(writer, CONSTANT_UTF8);
    buffer_u2(&writer->constants, (uint32_t)strlen(text));
    buffer_add_text(&writer->constants, text);
    return index;
}

static uint16_t add_named(ClassWriter *writer, ConstantTag tag, const char *text) {
    uint16_t text_index = add_text(writer, text);
    uint16_t index = start_constant(writer, tag);
    buffer_u2(&writer->constants, text_index);
    return index;
}

static uint16_t add_pair(ClassWriter *writer, ConstantTag tag, uint16_t first, uint16_t second) {
    uint16_t index = start_constant(writer, tag);
    buffer_u2(&writer->constants, first);
    buffer_u2(&writer->constants, second);
    return index;
}

void writer_add_interface(ClassWriter *writer, const char *name) {
    buffer_u2(&writer->interfaces, add_named(writer, CONSTANT_CLASS, name));
}

static void start_member(ClassWriter *writer, Buffer *table, uint16_t access, const char *name,
                         const char *descriptor) {
    buffer_u2(table, access);
    buffer_u2(table, add_text(writer, name));
    buffer_u2(table, add_text(writer, descriptor));
}

void writer_add_field(ClassWriter *writer, uint16_t access, const char *name, const char *descriptor) {
    start_member(writer, &writer->fields, access, name, descriptor);
    buffer_u2(&writer->fields, 0);
    writer->field_count++;
}

void writer_add_method(ClassWriter *writer, uint16_t access, const char *name, const char *descriptor,
                       unsigned max_stack, unsigned max_locals) {
    Buffer *methods = &writer->methods;
    start_member(writer, methods, access, name, descriptor);
    writer->method_count++;
    buffer_u2(methods, writer->code.size > 0);
    if (writer->code.size == 0) {
        return;
    }
    buffer_u2(methods, add_text(writer, "Code"));
    buffer_u4(methods, (uint32_t)writer->code.size + CODE_ATTRIBUTE_OVERHEAD);
    buffer_u2(methods, max_stack);
    buffer_u2(methods, max_locals);
    buffer_u4(methods, (uint32_t)writer->code.size);
    buffer_add(methods, writer->code.bytes, writer->code.size);
    buffer_u4(methods, 0); // no handlers and no attributes
    writer->code.size = 0;
}

static void add_table(Buffer *file, size_t count, const Buffer *table) {
    buffer_u2(file, (uint32_t)count);
    buffer_add(file, table->bytes, table->size);
}

Buffer writer_finish(ClassWriter *writer) {
    uint16_t this_class = add_named(writer, CONSTANT_CLASS, writer->name);
    uint16_t super_class = writer->super_name ? add_named(writer, CONSTANT_CLASS, writer->super_name) : 0;
    Buffer file = {.arena = writer->arena};
    buffer_u4(&file, CLASS_FILE_MAGIC);
    buffer_u4(&file, VERSION_NESTS);
    add_table(&file, writer->constant_count, &writer->constants);
    buffer_u2(&file, writer->access);
    buffer_u2(&file, this_class);
    buffer_u2(&file, super_class);
    add_table(&file, writer->interfaces.size / 2, &writer->interfaces);
    add_table(&file, writer->field_count, &writer->fields);
    add_table(&file, writer->method_count, &writer->methods);
    buffer_u2(&file, 0);
    return file;
}

void emit_op(ClassWriter *writer, Opcode opcode) {
    buffer_u1(&writer->code, opcode);
}

static void emit_with_operand(ClassWriter *writer, Opcode opcode, uint16_t operand) {
    emit_op(writer, opcode);
    buffer_u2(&writer->code, operand);
}

void emit_int(ClassWriter *writer, int16_t value) {
    emit_with_operand(writer, OP_SIPUSH, (uint16_t)value);
}

void emit_long(ClassWriter *writer, uint64_t bits) {
    emit_with_operand(writer, OP_LDC2_W, start_constant(writer, CONSTANT_LONG));
    buffer_u4(&writer->constants, (uint32_t)(bits >> 32));
    buffer_u4(&writer->constants, (uint32_t)bits);
    writer->constant_count++;
}

void emit_string(ClassWriter *writer, const char *text) {
    emit_with_operand(writer, OP_LDC_W, add_named(writer, CONSTANT_STRING, text));
}

// Loads, stores and returns each come in this order of types.
static Opcode for_type(Opcode int_opcode, const char *type) {
    static const char order[] = "IJFDLV";
    const char *found = strchr(order, descriptor_letter(type));
    return int_opcode + (found ? (unsigned)(found - order) : 0);
}

static void emit_local(ClassWriter *writer, Opcode opcode, unsigned variable) {
    if (variable > UINT8_MAX) {
        emit_op(writer, OP_WIDE);
        emit_with_operand(writer, opcode, (uint16_t)variable);
        return;
    }
    emit_op(writer, opcode);
    buffer_u1(&writer->code, variable);
}

void emit_load(ClassWriter *writer, const char *type, unsigned variable) {
    emit_local(writer, for_type(OP_ILOAD, type), variable);
}

void emit_store(ClassWriter *writer, const char *type, unsigned variable) {
    emit_local(writer, for_type(OP_ISTORE, type), variable);
}

unsigned emit_parameters(ClassWriter *writer, const char *descriptor, unsigned first) {
    for (const char *type = descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        emit_load(writer, type, first);
        first += letter_slots(*type);
    }
    return first;
}

void emit_return(ClassWriter *writer, const char *type) {
    emit_op(writer, for_type(OP_IRETURN, type));
}

void emit_class_op(ClassWriter *writer, Opcode opcode, const char *class_name) {
    emit_with_operand(writer, opcode, add_named(writer, CONSTANT_CLASS, class_name));
}

void emit_member_op(ClassWriter *writer, Opcode opcode, ConstantTag tag, MemberReference member) {
    uint16_t class = add_named(writer, CONSTANT_CLASS, member.class_name);
    uint16_t name = add_text(writer, member.name);
    uint16_t name_and_type = add_pair(writer, CONSTANT_NAME_AND_TYPE, name, add_text(writer, member.descriptor));
    emit_with_operand(writer, opcode, add_pair(writer, tag, class, name_and_type));
    if (opcode == OP_INVOKEINTERFACE) {
        buffer_u1(&writer->code, descriptor_slots(member.descriptor) + 1);
        buffer_u1(&writer->code, 0);
    }
}

void emit_field_op(ClassWriter *writer, Opcode opcode, const char *class_name, const char *name,
                   const char *descriptor) {
    emit_member_op(writer, opcode, CONSTANT_FIELD, (MemberReference){class_name, name, descriptor});
}

void emit_call(ClassWriter *writer, Opcode opcode, const char *class_name, const char *name, const char *descriptor) {
    emit_member_op(writer, opcode, CONSTANT_METHOD, (MemberReference){class_name, name, descriptor});
}

size_t emit_branch(ClassWriter *writer, Opcode opcode) {
    size_t branch = writer->code.size;
    emit_with_operand(writer, opcode, 0);
    return branch;
}

void emit_landing(ClassWriter *writer, size_t branch) {
    buffer_patch_u2(&writer->code, branch + 1, (uint32_t)(writer->code.size - branch));
}
