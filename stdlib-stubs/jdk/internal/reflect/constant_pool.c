// jdk.internal.reflect.ConstantPool, through which the library decodes annotations. Its handle on a pool is the mirror.
#include "classes/loader.h"
#include "classes/lookup.h"
#include "java/lang/reflect/members.h"

#define POOL "jdk/internal/reflect/ConstantPool"
#define AT "(Ljava/lang/Object;I)"
#define TAG(name) (1U << CONSTANT_##name)
#define METHOD_TAGS (TAG(METHOD) | TAG(INTERFACE_METHOD))
#define MEMBER_TAGS (TAG(FIELD) | METHOD_TAGS)

static ConstantPool *pool_of(const Value *arguments) {
    return class_file_of(mirror_class(arguments[1].ref))->pool;
}

// The constant that a native method is asked for; NULL with an exception pending unless it has one of the tags.
static const Constant *constant_at(const Value *arguments, unsigned tags) {
    const ConstantPool *pool = pool_of(arguments);
    int32_t index = arguments[2].i;
    bool exists = index > 0 && index < pool->count;
    if (exists && (tags >> pool->entries[index].tag & 1)) {
        return &pool->entries[index];
    }
    throw_new("java/lang/IllegalArgumentException", "%s",
              exists ? "Wrong type at constant pool index" : "Constant pool index out of bounds");
    return NULL;
}

NATIVE(class_constant_pool, "java/lang/Class", "getConstantPool", "()L" POOL ";") {
    Object *pool = mirror_class(arguments[0].ref)->kind == CLASS_INSTANCE ? reflect_new(POOL) : NULL;
    return ref_value(pool && reflect_set(&pool, "constantPoolOop", arguments[0].ref) ? pool : NULL);
}

NATIVE(pool_size, POOL, "getSize0", "(Ljava/lang/Object;)I") {
    return int_value(pool_of(arguments)->count);
}

NATIVE(pool_tag, POOL, "getTagAt0", AT "B") {
    const Constant *constant = constant_at(arguments, ~0U);
    return int_value(constant ? constant->tag : 0);
}

static uint64_t bits_at(const Value *arguments, unsigned tags) {
    const Constant *constant = constant_at(arguments, tags);
    return constant ? constant->bits : 0;
}

NATIVE(pool_int, POOL, "getIntAt0", AT "I") {
    return int_value((int32_t)bits_at(arguments, TAG(INTEGER)));
}

NATIVE(pool_float, POOL, "getFloatAt0", AT "F") {
    return int_value((int32_t)bits_at(arguments, TAG(FLOAT)));
}

NATIVE(pool_long, POOL, "getLongAt0", AT "J") {
    return long_value((int64_t)bits_at(arguments, TAG(LONG)));
}

NATIVE(pool_double, POOL, "getDoubleAt0", AT "D") {
    return long_value((int64_t)bits_at(arguments, TAG(DOUBLE)));
}

NATIVE(pool_string, POOL, "getStringAt0", AT "Ljava/lang/String;") {
    const Constant *constant = constant_at(arguments, TAG(STRING));
    return ref_value(constant ? string_literal(constant->text) : NULL);
}

NATIVE(pool_text, POOL, "getUTF8At0", AT "Ljava/lang/String;") {
    const Constant *constant = constant_at(arguments, TAG(UTF8));
    return ref_value(constant ? string_from_utf8(constant->text) : NULL);
}

static Class *class_at(ConstantPool *pool, unsigned index, bool load) {
    Class *resolved = pool->entries[index].resolved;
    if (resolved || load) {
        return reflect_resolve(pool, index);
    }
    return loader_find(pool->owner->loader, pool->entries[index].text);
}

static Value mirror_at(const Value *arguments, bool load) {
    return mirror_value(
        constant_at(arguments, TAG(CLASS)) ? class_at(pool_of(arguments), (unsigned)arguments[2].i, load) : NULL);
}

NATIVE(pool_class, POOL, "getClassAt0", AT "Ljava/lang/Class;") {
    return mirror_at(arguments, true);
}

NATIVE(pool_loaded_class, POOL, "getClassAtIfLoaded0", AT "Ljava/lang/Class;") {
    return mirror_at(arguments, false);
}

static Value member_at(const Value *arguments, unsigned tags, bool load) {
    ConstantPool *pool = pool_of(arguments);
    const Constant *constant = constant_at(arguments, tags);
    const Class *class = constant ? class_at(pool, constant->first, load) : NULL;
    if (!class) {
        return ref_value(NULL);
    }
    MemberReference member = constant_member(pool, (unsigned)arguments[2].i);
    const Field *field = class_lookup_field(class, member.name, member.descriptor);
    const Method *method = class_lookup_method(class, member.name, member.descriptor);
    if (!field && !method) {
        throw_new("java/lang/RuntimeException", "Unable to look up %s in target class", member.name);
        return ref_value(NULL);
    }
    return ref_value(field ? reflect_field(field) : reflect_method(method));
}

NATIVE(pool_method, POOL, "getMethodAt0", AT "Ljava/lang/reflect/Member;") {
    return member_at(arguments, METHOD_TAGS, true);
}

NATIVE(pool_loaded_method, POOL, "getMethodAtIfLoaded0", AT "Ljava/lang/reflect/Member;") {
    return member_at(arguments, METHOD_TAGS, false);
}

NATIVE(pool_field, POOL, "getFieldAt0", AT "Ljava/lang/reflect/Field;") {
    return member_at(arguments, TAG(FIELD), true);
}

NATIVE(pool_loaded_field, POOL, "getFieldAtIfLoaded0", AT "Ljava/lang/reflect/Field;") {
    return member_at(arguments, TAG(FIELD), false);
}

NATIVE(pool_class_index, POOL, "getClassRefIndexAt0", AT "I") {
    const Constant *constant = constant_at(arguments, MEMBER_TAGS);
    return int_value(constant ? constant->first : 0);
}

NATIVE(pool_name_and_type_index, POOL, "getNameAndTypeRefIndexAt0", AT "I") {
    const Constant *constant = constant_at(arguments, MEMBER_TAGS | TAG(INVOKE_DYNAMIC));
    return int_value(constant ? constant->second : 0);
}

static Object *text_at(size_t index, void *texts) {
    return string_from_utf8(((const char **)texts)[index]);
}

NATIVE(pool_member_texts, POOL, "getMemberRefInfoAt0", AT "[Ljava/lang/String;") {
    if (!constant_at(arguments, MEMBER_TAGS)) {
        return void_value();
    }
    MemberReference member = constant_member(pool_of(arguments), (unsigned)arguments[2].i);
    const char *texts[] = {member.class_name, member.name, member.descriptor};
    return ref_value(native_make_strings(3, text_at, texts));
}

NATIVE(pool_name_and_type_texts, POOL, "getNameAndTypeRefInfoAt0", AT "[Ljava/lang/String;") {
    const Constant *constant = constant_at(arguments, TAG(NAME_AND_TYPE));
    if (!constant) {
        return void_value();
    }
    const Constant *entries = pool_of(arguments)->entries;
    const char *texts[] = {entries[constant->first].text, entries[constant->second].text};
    return ref_value(native_make_strings(2, text_at, texts));
}
