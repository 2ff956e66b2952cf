// Stands in for class loading, and in a closed world for the interpreter. The link of a closed image sends every call
// of NAME to __wrap_NAME, and so drops the original with all that only it uses. compiler/image/link.c lists the names.
#include "vm/closed_image.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "archive/archive.h"
#include "base/fatal.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "classfile/reader.h"
#include "contract/digest_format.h"
#include "stack/walk.h"

Class *closed_load(Loader *loader, const char *name, Failure *failure) __asm__("__wrap_environment_load");
Class *closed_define(Loader *loader, const char *name) __asm__("__wrap_class_define");
bool closed_verify(const Class *class) __asm__("__wrap_class_verify");
ClassFile *closed_file_of(Class *class) __asm__("__wrap_class_file_of");
void closed_interpret(void) __asm__("__wrap_interpreter_run");
void closed_translate(void) __asm__("__wrap_operations_translate");

static bool print_frame(const JavaFrame *frame, void *context) {
    (void)fprintf(context, "\tat %s.%s\n", text_of_class(frame->method->owner).text, frame->method->name);
    return true;
}

void closed_image_lacks(const char *kind, const char *name) {
    (void)fprintf(stderr,
                  "jvmc: error: the %s %s was left out of this executable; build with --add-modules=java.base\n", kind,
                  name);
    stack_for_each_frame(current_thread, print_frame, stderr);
    _Exit(EXIT_FAILURE);
}

Class *closed_load(Loader *loader, const char *name, __attribute__((unused)) Failure *failure) {
    for (const Loader *parent = loader->parent; parent; parent = parent->parent) {
        Class *class = environment_find_prebuilt(parent, name, false);
        if (class) {
            return class;
        }
    }
    closed_image_lacks("class", text_of_name(name).text);
}

Class *closed_define(__attribute__((unused)) Loader *loader, const char *name) {
    closed_image_lacks("class", name ? text_of_name(name).text : "of a call site");
}

bool closed_verify(const Class *class) {
    if (class->state == CLASS_UNVERIFIED) {
        closed_image_lacks("code of", text_of_class(class).text);
    }
    return true;
}

void closed_interpret(void) {
    panic("a closed world has no interpreter");
}

void closed_translate(void) {
    closed_interpret();
}

static const char *read_text(Reader *reader) {
    return (const char *)reader_take(reader, strlen((const char *)reader->next) + 1);
}

static Attributes read_attributes(Arena *arena, Reader *reader) {
    uint16_t count = reader_u2(reader);
    Attribute *items = ARENA_NEW(arena, Attribute, count);
    for (Attribute *item = items; item < items + count; item++) {
        item->name = read_text(reader);
        item->size = reader_u4(reader);
        item->bytes = reader_take(reader, item->size);
    }
    return (Attributes){items, count};
}

static void read_constant(Reader *reader, Constant *constant) {
    constant->tag = reader_u1(reader);
    if (digest_has_text(constant->tag)) {
        constant->text = read_text(reader);
        return;
    }
    constant->first = reader_u2(reader);
    constant->second = reader_u2(reader);
    constant->bits = (uint64_t)reader_u4(reader) << 32;
    constant->bits |= reader_u4(reader);
}

static void read_pool(Arena *arena, Reader *reader, ConstantPool *pool) {
    pool->layer = reader_u1(reader);
    pool->count = reader_u2(reader);
    pool->entries = ARENA_NEW(arena, Constant, pool->count);
    pool->bootstrap_count = reader_u2(reader);
    BootstrapMethod *bootstraps = ARENA_NEW(arena, BootstrapMethod, pool->bootstrap_count);
    for (unsigned i = 0; i < pool->bootstrap_count; i++) {
        bootstraps[i].handle = reader_u2(reader);
    }
    pool->bootstraps = bootstraps;
    for (unsigned index = reader_u2(reader); index; index = reader_u2(reader)) {
        read_constant(reader, &pool->entries[index]);
    }
}

static Code *read_code(Arena *arena, Reader *reader, ConstantPool *pool) {
    Code *code = ARENA_NEW(arena, Code, 1);
    code->pool = pool;
    code->max_stack = reader_u2(reader);
    code->max_locals = reader_u2(reader);
    code->length = reader_u4(reader);
    code->bytes = reader_take(reader, code->length);
    code->handler_count = reader_u4(reader);
    ExceptionHandler *handlers = ARENA_NEW(arena, ExceptionHandler, code->handler_count);
    for (ExceptionHandler *handler = handlers; handler < handlers + code->handler_count; handler++) {
        handler->start = reader_u4(reader);
        handler->end = reader_u4(reader);
        handler->target = reader_u4(reader);
        handler->catch_type = reader_u2(reader);
    }
    code->handlers = handlers;
    code->attributes = read_attributes(arena, reader);
    return code;
}

static ClassFile *read_digest(Arena *arena, Reader *reader, Class *class) {
    ClassFile *file = ARENA_NEW(arena, ClassFile, 1);
    file->name = read_text(reader);
    file->major_version = reader_u2(reader);
    unsigned pool_count = reader_u1(reader);
    file->pool = ARENA_NEW(arena, ConstantPool, pool_count);
    for (unsigned i = 0; i < pool_count; i++) {
        file->pool[i].owner = class;
        read_pool(arena, reader, &file->pool[i]);
    }
    file->attributes = read_attributes(arena, reader);
    file->method_count = class->method_count;
    file->methods = ARENA_NEW(arena, MemberInfo, file->method_count);
    for (unsigned i = 0; i < file->method_count; i++) {
        unsigned pool = reader_u1(reader);
        file->methods[i].code = pool ? read_code(arena, reader, &file->pool[pool - 1]) : NULL;
    }
    return file;
}

ClassFile *closed_file_of(Class *class) {
    if (class->file || class->kind != CLASS_INSTANCE) {
        return class->file;
    }
    ArchiveFile stored;
    if (!archive_find(jvmc_archive.generated, class->name, &stored)) {
        closed_image_lacks("class file of", text_of_class(class).text);
    }
    environment_lock();
    if (!class->file) {
        Arena *arena = &class->loader->arena;
        uint8_t *bytes = arena_allocate(arena, stored.size);
        archive_read(&stored, bytes);
        Reader reader = {bytes, bytes + stored.size, false};
        class->file = read_digest(arena, &reader, class);
    }
    environment_unlock();
    return class->file;
}
