// Writes the shapes of calls, and the methods that stand in for MethodHandle.invoke and invokeExact.
#include "classes/handle_calls.h"

#include "classes/environment.h"
#include "classes/resolve.h"
#include "classfile/descriptor.h"

#define OBJECT_TYPE "Ljava/lang/Object;"
#define MEMBER_TYPE "Ljava/lang/invoke/MemberName;"
#define FORM_CLASS "java/lang/invoke/LambdaForm"
#define DIRECT_CLASS "java/lang/invoke/DirectMethodHandle"

enum { SPARE_STACK = 3 };

typedef struct Shape {
    const char *name;
    const char *parameters;
    const char *result;
} Shape;

static char basic_letter(const char *type) {
    return strchr("ZBCS", *type) ? (char)'I' : descriptor_letter(type);
}

static const char *basic_type(Arena *arena, char letter) {
    return letter == 'L' ? OBJECT_TYPE : arena_format(arena, "%c", letter);
}

// The shape of the first `count` parameters and the result.
static Shape shape_of(Arena *arena, const char *descriptor, unsigned count) {
    char *letters = arena_allocate(arena, count + 1);
    Buffer parameters = {.arena = arena};
    const char *type = descriptor + 1;
    for (unsigned i = 0; i < count; i++, type = descriptor_skip(type)) {
        letters[i] = basic_letter(type);
        buffer_add_text(&parameters, basic_type(arena, letters[i]));
    }
    buffer_u1(&parameters, 0);
    char result = basic_letter(descriptor_result(descriptor));
    return (Shape){arena_format(arena, SHAPE_CLASS_PREFIX "%s_%c", letters, result), (const char *)parameters.bytes,
                   basic_type(arena, result)};
}

static void emit_form(ClassWriter *writer) {
    emit_load(writer, "L", 0);
    emit_field_op(writer, OP_GETFIELD, METHOD_HANDLE_CLASS, "form", "L" FORM_CLASS ";");
}

// A handle that only calls a method needs no bytecode for its form.
static void write_shape(ClassWriter *writer, Shape shape) {
    const char *with_handle =
        arena_format(writer->arena, "(" METHOD_HANDLE_TYPE "%s)%s", shape.parameters, shape.result);
    const char *with_member = arena_format(writer->arena, "(%s" MEMBER_TYPE ")%s", shape.parameters, shape.result);
    emit_form(writer);
    emit_field_op(writer, OP_GETFIELD, FORM_CLASS, "onlyCallsMember", "Z");
    size_t does_more = emit_branch(writer, OP_IFEQ);
    emit_parameters(writer, arena_format(writer->arena, "(%s)", shape.parameters), 1);
    emit_load(writer, "L", 0);
    emit_field_op(writer, OP_GETFIELD, DIRECT_CLASS, "member", MEMBER_TYPE);
    emit_call(writer, OP_INVOKESTATIC, writer->name, "callMember", with_member);
    emit_return(writer, shape.result);

    emit_landing(writer, does_more);
    emit_form(writer);
    emit_call(writer, OP_INVOKEVIRTUAL, FORM_CLASS, "ensureEntry", "()V");
    unsigned slots = emit_parameters(writer, with_handle, 0);
    emit_call(writer, OP_INVOKESTATIC, writer->name, "enterForm", with_handle);
    emit_return(writer, shape.result);
    writer_add_method(writer, ACC_STATIC, "invokeBasic", with_handle, slots + 1, slots);
    writer_add_method(writer, ACC_STATIC | ACC_NATIVE, "enterForm", with_handle, 0, 0);
    writer_add_method(writer, ACC_STATIC | ACC_NATIVE, "callMember", with_member, 0, 0);
}

bool handle_method_is_basic(const Method *method) {
    return !(method->access & ACC_PUBLIC) && strcmp(method->name, "linkToNative") != 0;
}

Method *lower_basic_call(const Method *method, const char *descriptor, Failure *failure) {
    bool takes_member = method_is_static(method);
    Arena scratch = {0};
    Shape shape = shape_of(&scratch, descriptor, descriptor_parameter_count(descriptor) - takes_member);
    ClassWriter writer = writer_start(&scratch, shape.name);
    Class *class = generated_class_find(method->owner, &writer, 0);
    if (!class) {
        write_shape(&writer, shape);
        class = generated_class_define(method->owner, &writer, 0, failure);
    }
    arena_free(&scratch);
    return class ? &class->methods[takes_member ? SHAPE_CALL_MEMBER : SHAPE_INVOKE] : NULL;
}

void emit_basic_call(ClassWriter *writer, const char *descriptor) {
    emit_call(writer, OP_INVOKEVIRTUAL, METHOD_HANDLE_CLASS, "invokeBasic", descriptor);
}

void site_add_handle_call(DynamicSite *site, const char *descriptor, unsigned first) {
    ClassWriter *writer = &site->writer;
    unsigned locals = emit_parameters(writer, descriptor, first);
    emit_basic_call(writer, descriptor);
    emit_return(writer, descriptor_result(descriptor));
    site_add_entry(site, locals + SPARE_STACK, locals);
}

bool lower_handle_call(DynamicSite *site) {
    ClassWriter *writer = &site->writer;
    const char *descriptor = site->descriptor;
    emit_load(writer, "L", 0);
    size_t is_linked = site_start_linking(site, METHOD_TYPE_TYPE);
    emit_string(writer, descriptor);
    site_finish_linking(site, is_linked, "methodType", "Ljava/lang/String;", METHOD_TYPE_TYPE);
    if (strcmp(site->name, "invoke") == 0) {
        emit_call(writer, OP_INVOKEVIRTUAL, METHOD_HANDLE_CLASS, "asType", "(" METHOD_TYPE_TYPE ")" METHOD_HANDLE_TYPE);
    } else {
        emit_call(writer, OP_INVOKESTATIC, "java/lang/invoke/Invokers", "checkExactType",
                  "(" METHOD_HANDLE_TYPE METHOD_TYPE_TYPE ")V");
        emit_load(writer, "L", 0);
    }
    site->descriptor = arena_format(writer->arena, "(" METHOD_HANDLE_TYPE "%s", descriptor + 1);
    site_add_handle_call(site, descriptor, 1);
    return true;
}
