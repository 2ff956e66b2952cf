// Writes the sites of pattern switches, as java.lang.runtime.SwitchBootstraps specifies them. Such a site takes a value
// and the index at which to start. It gives the index of the first label that matches, their count if none does, or -1
// for null.
#include <string.h>

#include "classes/lowering.h"
#include "classfile/descriptor.h"

enum { VALUE, START, VARIABLE_COUNT };
enum { SWITCH_STACK = 3 };

static void emit_match(ClassWriter *writer, int16_t index) {
    emit_int(writer, index);
    emit_op(writer, OP_IRETURN);
}

// Returns the branch that is taken if the value is no instance of the class.
static size_t emit_type_test(ClassWriter *writer, const char *class_name) {
    emit_load(writer, "L", VALUE);
    emit_class_op(writer, OP_INSTANCEOF, class_name);
    return emit_branch(writer, OP_IFEQ);
}

static void emit_getter(ClassWriter *writer, const char *class_name, const char *name, const char *descriptor) {
    emit_load(writer, "L", VALUE);
    emit_class_op(writer, OP_CHECKCAST, class_name);
    emit_call(writer, OP_INVOKEVIRTUAL, class_name, name, descriptor);
}

// Compares two values on the stack, of which the first is a string.
static void emit_match_if_equal(ClassWriter *writer, int16_t index) {
    emit_call(writer, OP_INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z");
    size_t differs = emit_branch(writer, OP_IFEQ);
    emit_match(writer, index);
    emit_landing(writer, differs);
}

static void emit_number_label(ClassWriter *writer, int16_t index, int32_t number) {
    static const MemberReference getters[] = {{"java/lang/Number", "intValue", "()I"},
                                              {"java/lang/Character", "charValue", "()C"}};
    for (size_t i = 0; i < sizeof getters / sizeof *getters; i++) {
        size_t is_other = emit_type_test(writer, getters[i].class_name);
        emit_getter(writer, getters[i].class_name, getters[i].name, getters[i].descriptor);
        emit_long(writer, (uint32_t)number);
        emit_op(writer, OP_L2I);
        size_t differs = emit_branch(writer, OP_IF_ICMPNE);
        emit_match(writer, index);
        emit_landing(writer, is_other);
        emit_landing(writer, differs);
    }
}

// A constant that the enum no longer has must simply not match, so it is compared by name.
static void emit_enum_label(ClassWriter *writer, int16_t index, const char *class_name, const char *name) {
    size_t is_other = emit_type_test(writer, class_name);
    emit_string(writer, name);
    emit_getter(writer, "java/lang/Enum", "name", "()Ljava/lang/String;");
    emit_match_if_equal(writer, index);
    emit_landing(writer, is_other);
}

// The last of `count` arguments, if the constant is the result of calling the `of` method of that class, or else NULL.
// It is a string.
static const Constant *last_argument_of(const ConstantPool *pool, const Constant *constant, const char *class_name,
                                        unsigned count) {
    const BootstrapMethod *bootstrap = constant->tag == CONSTANT_DYNAMIC ? &pool->bootstraps[constant->first] : NULL;
    if (!bootstrap || bootstrap->argument_count != count + 1 ||
        pool->entries[bootstrap->arguments[0]].tag != CONSTANT_METHOD_HANDLE) {
        return NULL;
    }
    MemberReference invoker = constant_member(pool, pool->entries[bootstrap->handle].second);
    MemberReference factory = constant_member(pool, pool->entries[bootstrap->arguments[0]].second);
    const Constant *last = &pool->entries[bootstrap->arguments[count]];
    bool matches = strcmp(invoker.class_name, "java/lang/invoke/ConstantBootstraps") == 0 &&
                   strcmp(invoker.name, "invoke") == 0 && strcmp(factory.class_name, class_name) == 0 &&
                   strcmp(factory.name, "of") == 0 && last->tag == CONSTANT_STRING;
    return matches ? last : NULL;
}

// javac spells a qualified constant as EnumDesc.of(ClassDesc.of("a.Enum"), "NAME").
static bool emit_described_label(DynamicSite *site, int16_t index, const Constant *label) {
    const ConstantPool *pool = site->pool;
    const Constant *name = last_argument_of(pool, label, "java/lang/Enum$EnumDesc", 2);
    const Constant *type = name ? &pool->entries[pool->bootstraps[label->first].arguments[1]] : NULL;
    const Constant *type_name = type ? last_argument_of(pool, type, "java/lang/constant/ClassDesc", 1) : NULL;
    if (!type_name) {
        return false;
    }
    char *class_name = arena_format(site->writer.arena, "%s", type_name->text);
    for (char *dot = strchr(class_name, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    emit_enum_label(&site->writer, index, class_name, name->text);
    return true;
}

// A string stands for a constant of `enum_name`, if that is not NULL. Returns false for a label that is left to the
// library, such as a primitive type.
static bool emit_label(DynamicSite *site, int16_t index, const char *enum_name) {
    ClassWriter *writer = &site->writer;
    const Constant *label = &site->pool->entries[site->bootstrap->arguments[index]];
    if (label->tag == CONSTANT_CLASS) {
        size_t is_other = emit_type_test(writer, label->text);
        emit_match(writer, index);
        emit_landing(writer, is_other);
    } else if (label->tag == CONSTANT_STRING && enum_name) {
        emit_enum_label(writer, index, enum_name, label->text);
    } else if (label->tag == CONSTANT_STRING) {
        emit_string(writer, label->text);
        emit_load(writer, "L", VALUE);
        emit_match_if_equal(writer, index);
    } else if (label->tag == CONSTANT_INTEGER && !enum_name) {
        emit_number_label(writer, index, (int32_t)label->bits);
    } else {
        return !enum_name && emit_described_label(site, index, label);
    }
    return true;
}

static bool write_switch(DynamicSite *site, const char *enum_name) {
    enum { MOST_LABELS = 1000 }; // so that the code fits in a method
    ClassWriter *writer = &site->writer;
    const char *type = site->descriptor + 1;
    if (*type == ')' || descriptor_letter(type) != 'L' || strcmp(descriptor_skip(type), "I)I") != 0 ||
        site->bootstrap->argument_count > MOST_LABELS) {
        return site_decline(site);
    }
    int16_t count = (int16_t)site->bootstrap->argument_count;
    emit_load(writer, "I", START);
    emit_int(writer, (int16_t)(count + 1));
    emit_call(writer, OP_INVOKESTATIC, "java/util/Objects", "checkIndex", "(II)I");
    emit_op(writer, OP_POP);
    emit_load(writer, "L", VALUE);
    size_t is_present = emit_branch(writer, OP_IFNONNULL);
    emit_match(writer, -1);
    emit_landing(writer, is_present);
    for (int16_t index = 0; index < count; index++) {
        emit_load(writer, "I", START);
        emit_int(writer, index);
        size_t is_passed = emit_branch(writer, OP_IF_ICMPGT);
        if (!emit_label(site, index, enum_name)) {
            return site_decline(site);
        }
        emit_landing(writer, is_passed);
    }
    emit_match(writer, count);
    site_add_entry(site, SWITCH_STACK, VARIABLE_COUNT);
    return true;
}

bool lower_type_switch(DynamicSite *site) {
    return write_switch(site, NULL);
}

bool lower_enum_switch(DynamicSite *site) {
    const char *type = site->descriptor + 1;
    if (*type != 'L') {
        return site_decline(site);
    }
    return write_switch(site, arena_format(site->writer.arena, "%.*s", (int)strcspn(type + 1, ";"), type + 1));
}
