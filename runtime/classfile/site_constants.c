// Finds the calls that need constants of their own, and points them to those.
#include "classfile/site_constants.h"

#include "classfile/buffer.h"
#include "classfile/descriptor.h"
#include "classfile/producers.h"
#include "classfile/var_handle_sites.h"

typedef struct Splitter {
    Arena *arena;
    Arena scratch;
    ConstantPool *pool;
    Buffer added;  // of Constants
    bool *is_used; // for each constant: whether an INVOKEDYNAMIC has taken it
} Splitter;

// In a full pool the call keeps its constant.
static unsigned add_constant(Splitter *splitter, const Constant *constant, unsigned original) {
    size_t index = splitter->pool->count + splitter->added.size / sizeof *constant;
    if (index >= UINT16_MAX) {
        return original;
    }
    buffer_add(&splitter->added, constant, sizeof *constant);
    return (unsigned)index;
}

static bool calls_var_handle(const ConstantPool *pool, const Instruction *instruction) {
    if (instruction->opcode != OP_INVOKEVIRTUAL) {
        return false;
    }
    MemberReference member = constant_member(pool, instruction->index);
    AccessMode mode;
    return strcmp(member.class_name, VAR_HANDLE_CLASS) == 0 && access_mode_parse(member.name, &mode);
}

static unsigned var_handle_constant(Splitter *splitter, unsigned method, unsigned handle_field) {
    Constant site = splitter->pool->entries[method];
    site.bits = VAR_HANDLE_SITE | handle_field;
    const Constant *added = (const Constant *)splitter->added.bytes;
    for (size_t i = 0; i < splitter->added.size / sizeof site; i++) {
        if (added[i].second == site.second && added[i].bits == site.bits) {
            return (unsigned)(splitter->pool->count + i);
        }
    }
    return add_constant(splitter, &site, method);
}

static unsigned handle_field_of(const ConstantPool *pool, const Producers *producers, const Instruction *call) {
    if (!producers) {
        return 0;
    }
    unsigned argument_slots = descriptor_slots(constant_member(pool, call->index).descriptor);
    Instruction producer = producers_find(producers, call, argument_slots);
    return producer.opcode == OP_GETSTATIC ? producer.index : 0;
}

// Nobody can tell that concatenations share a site.
static unsigned dynamic_constant(Splitter *splitter, unsigned index) {
    const ConstantPool *pool = splitter->pool;
    const Constant *handle = &pool->entries[pool->bootstraps[pool->entries[index].first].handle];
    bool is_shared = splitter->is_used[index] && strcmp(constant_member(pool, handle->second).class_name,
                                                        "java/lang/invoke/StringConcatFactory") != 0;
    splitter->is_used[index] = true;
    return is_shared ? add_constant(splitter, &pool->entries[index], index) : index;
}

static void split_code(Splitter *splitter, Code *code) {
    uint8_t *bytes = NULL;
    const Producers *producers = NULL;
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        unsigned index = instruction.index;
        if (instruction.opcode == OP_INVOKEDYNAMIC) {
            index = dynamic_constant(splitter, index);
        } else if (calls_var_handle(code->pool, &instruction)) {
            producers = producers ? producers : producers_compute(&splitter->scratch, code);
            index = var_handle_constant(splitter, index, handle_field_of(code->pool, producers, &instruction));
        }
        if (index != instruction.index) {
            bytes = bytes ? bytes : arena_copy(splitter->arena, code->bytes, code->length);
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

void site_constants_split(Arena *arena, ClassFile *file) {
    ConstantPool *pool = file->pool;
    if (pool->bootstrap_count == 0 && !names_var_handle(pool)) {
        return;
    }
    Splitter splitter = {.arena = arena, .pool = pool};
    splitter.added.arena = &splitter.scratch;
    splitter.is_used = ARENA_NEW(&splitter.scratch, bool, pool->count);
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
