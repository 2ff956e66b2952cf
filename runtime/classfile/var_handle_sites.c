// Finds the calls of VarHandle's access modes in a class file, and points them to new constants.
#include "classfile/var_handle_sites.h"

#include "classfile/buffer.h"
#include "classfile/descriptor.h"
#include "classfile/producers.h"

typedef struct Splitter {
    Arena *arena;
    Arena scratch;
    ConstantPool *pool;
    Buffer added; // of Constants
} Splitter;

bool access_mode_parse(const char *name, AccessMode *mode) {
    static const struct {
        const char *verb;
        AccessShape shape;
        const char *orderings[3];
    } families[] = {
        {"get", SHAPE_GET, {"Volatile", "Acquire", "Opaque"}},
        {"set", SHAPE_SET, {"Volatile", "Release", "Opaque"}},
        {"compareAndSet", SHAPE_COMPARE_AND_SET, {0}},
        {"weakCompareAndSet", SHAPE_COMPARE_AND_SET, {"Acquire", "Release", "Plain"}},
        {"compareAndExchange", SHAPE_EXCHANGE, {"Acquire", "Release"}},
        {"getAndSet", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndAdd", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndBitwiseOr", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndBitwiseAnd", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndBitwiseXor", SHAPE_UPDATE, {"Acquire", "Release"}},
    };
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        size_t length = strlen(families[i].verb);
        if (strncmp(name, families[i].verb, length) != 0) {
            continue;
        }
        bool matches = name[length] == '\0';
        for (size_t j = 0; j < 3 && families[i].orderings[j]; j++) {
            matches |= strcmp(name + length, families[i].orderings[j]) == 0;
        }
        if (matches) {
            AccessShape shape = families[i].shape;
            *mode = (AccessMode){shape, shape == SHAPE_SET ? "put" : families[i].verb, name + length};
            return true;
        }
    }
    return false;
}

static bool is_site(const ConstantPool *pool, const Instruction *instruction) {
    if (instruction->opcode != OP_INVOKEVIRTUAL) {
        return false;
    }
    MemberReference member = constant_member(pool, instruction->index);
    AccessMode mode;
    return strcmp(member.class_name, VAR_HANDLE_CLASS) == 0 && access_mode_parse(member.name, &mode);
}

// In a full pool the call keeps its constant, and then fails as a call of a missing native method.
static unsigned site_constant(Splitter *splitter, unsigned method, unsigned handle_field) {
    Constant site = splitter->pool->entries[method];
    site.bits = VAR_HANDLE_SITE | handle_field;
    const Constant *added = (const Constant *)splitter->added.bytes;
    size_t count = splitter->added.size / sizeof site;
    for (size_t i = 0; i < count; i++) {
        if (added[i].second == site.second && added[i].bits == site.bits) {
            return (unsigned)(splitter->pool->count + i);
        }
    }
    if (splitter->pool->count + count >= UINT16_MAX) {
        return method;
    }
    buffer_add(&splitter->added, &site, sizeof site);
    return (unsigned)(splitter->pool->count + count);
}

static unsigned handle_field_of(const ConstantPool *pool, const Producers *producers, const Instruction *call) {
    if (!producers) {
        return 0;
    }
    unsigned argument_slots = descriptor_slots(constant_member(pool, call->index).descriptor);
    Instruction producer = producers_find(producers, call, argument_slots);
    return producer.opcode == OP_GETSTATIC ? producer.index : 0;
}

static void split_code(Splitter *splitter, Code *code) {
    uint8_t *bytes = NULL;
    const Producers *producers = NULL;
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        if (is_site(code->pool, &instruction)) {
            if (!bytes) {
                bytes = arena_copy(splitter->arena, code->bytes, code->length);
                producers = producers_compute(&splitter->scratch, code);
            }
            unsigned index =
                site_constant(splitter, instruction.index, handle_field_of(code->pool, producers, &instruction));
            bytes[bci + 1] = (uint8_t)(index >> 8);
            bytes[bci + 2] = (uint8_t)index;
        }
        bci = instruction.next;
    }
    code->bytes = bytes ? bytes : code->bytes;
}

static bool names_var_handle(const ConstantPool *pool) {
    for (unsigned i = 1; i < pool->count; i++) {
        if (pool->entries[i].tag == CONSTANT_CLASS && strcmp(pool->entries[i].text, VAR_HANDLE_CLASS) == 0) {
            return true;
        }
    }
    return false;
}

void var_handle_sites_split(Arena *arena, ClassFile *file) {
    ConstantPool *pool = file->pool;
    if (!names_var_handle(pool)) {
        return;
    }
    Splitter splitter = {.arena = arena, .pool = pool};
    splitter.added.arena = &splitter.scratch;
    for (unsigned i = 0; i < file->method_count; i++) {
        if (file->methods[i].code) {
            split_code(&splitter, file->methods[i].code);
        }
    }
    if (splitter.added.size > 0) {
        size_t old_size = pool->count * sizeof(Constant);
        pool->entries = memcpy(arena_allocate(arena, old_size + splitter.added.size), pool->entries, old_size);
        memcpy(pool->entries + pool->count, splitter.added.bytes, splitter.added.size);
        pool->count += splitter.added.size / sizeof(Constant);
    }
    arena_free(&splitter.scratch);
}
