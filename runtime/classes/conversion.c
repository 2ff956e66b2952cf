// Casts, widening, boxing and unboxing in generated code.
#include "classes/conversion.h"

#include "classes/messages.h"
#include "classfile/descriptor.h"

static const char wrapped_letters[] = "ZCBSIJFD";
static const char *const wrapper_names[] = {"java/lang/Boolean", "java/lang/Character", "java/lang/Byte",
                                            "java/lang/Short",   "java/lang/Integer",   "java/lang/Long",
                                            "java/lang/Float",   "java/lang/Double"};

const char *wrapper_name(char letter) {
    return wrapper_names[strchr(wrapped_letters, letter) - wrapped_letters];
}

// The primitive type that a class boxes, or 0.
static char wrapped_letter(const char *class_name) {
    for (size_t i = 0; wrapped_letters[i]; i++) {
        if (strcmp(wrapper_names[i], class_name) == 0) {
            return wrapped_letters[i];
        }
    }
    return 0;
}

const char *type_class_name(Arena *arena, const char *type) {
    int length = (int)(descriptor_skip(type) - type);
    return *type == 'L' ? arena_format(arena, "%.*s", length - 2, type + 1) : arena_format(arena, "%.*s", length, type);
}

static void emit_widening(ClassWriter *writer, char from, char to) {
    static const struct {
        char from;
        char to;
        Opcode opcode;
    } widenings[] = {{'I', 'J', OP_I2L}, {'I', 'F', OP_I2F}, {'I', 'D', OP_I2D},
                     {'J', 'F', OP_L2F}, {'J', 'D', OP_L2D}, {'F', 'D', OP_F2D}};
    char on_stack = strchr("JFD", from) ? from : 'I';
    for (size_t i = 0; i < sizeof widenings / sizeof *widenings; i++) {
        if (widenings[i].from == on_stack && widenings[i].to == to) {
            emit_op(writer, widenings[i].opcode);
        }
    }
}

void emit_boxing(ClassWriter *writer, char letter) {
    const char *wrapper = wrapper_name(letter);
    emit_call(writer, OP_INVOKESTATIC, wrapper, "valueOf", arena_format(writer->arena, "(%c)L%s;", letter, wrapper));
}

static void emit_cast(ClassWriter *writer, const char *from_name, const char *to_name) {
    if (strcmp(from_name, to_name) != 0 && strcmp(to_name, "java/lang/Object") != 0) {
        emit_class_op(writer, OP_CHECKCAST, to_name);
    }
}

static void emit_unboxing(ClassWriter *writer, const char *from_name, char to) {
    char boxed = wrapped_letter(from_name);
    const char *holder = from_name;
    if (!boxed) {
        boxed = to;
        holder = to == 'Z' || to == 'C' ? wrapper_name(to) : "java/lang/Number";
        emit_cast(writer, from_name, holder);
    }
    emit_call(writer, OP_INVOKEVIRTUAL, holder, arena_format(writer->arena, "%sValue", primitive_name(boxed)),
              arena_format(writer->arena, "()%c", boxed));
    emit_widening(writer, boxed, to);
}

static void convert_primitive(ClassWriter *writer, char from, const char *to) {
    if (descriptor_letter(to) != 'L') {
        emit_widening(writer, from, *to);
        return;
    }
    char boxed = wrapped_letter(type_class_name(writer->arena, to));
    emit_widening(writer, from, boxed);
    emit_boxing(writer, boxed ? boxed : from);
}

void emit_conversion(ClassWriter *writer, const char *from, const char *enforced, const char *to) {
    if (descriptor_letter(from) != 'L') {
        convert_primitive(writer, *from, to);
        return;
    }
    const char *name = type_class_name(writer->arena, from);
    if (descriptor_letter(enforced) == 'L') {
        const char *enforced_name = type_class_name(writer->arena, enforced);
        emit_cast(writer, name, enforced_name);
        name = enforced_name;
    }
    if (descriptor_letter(to) == 'L') {
        emit_cast(writer, name, type_class_name(writer->arena, to));
    } else {
        emit_unboxing(writer, name, *to);
    }
}
