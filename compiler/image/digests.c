// Constants keep their indices, so that bytecode and the names of generated classes stay as they are.
#include "image/digests.h"

#include "classes/loader.h"
#include "classfile/buffer.h"
#include "classfile/nesting.h"
#include "closure/closure.h"
#include "contract/digest_format.h"
#include "image/selection.h"

enum { LOCAL_VARIABLE_ENTRY_SIZE = 10, INNER_CLASS_ENTRY_SIZE = 8 };

typedef struct Digester {
    const Program *program;
    Arena arena;
    GPtrArray *pools; // the class's own comes first
    GHashTable *used; // the set of Constants
    Buffer body;      // what follows the pools
} Digester;

static void use_constant(Digester *digester, const ConstantPool *pool, unsigned index) {
    Constant *constant = index && index < pool->count ? &pool->entries[index] : NULL;
    if (!constant || !g_hash_table_add(digester->used, constant)) {
        return;
    }
    if (constant->tag >= CONSTANT_FIELD && constant->tag <= CONSTANT_NAME_AND_TYPE) {
        use_constant(digester, pool, constant->first);
    } else if (constant->tag == CONSTANT_INVOKE_DYNAMIC) {
        use_constant(digester, pool, pool->bootstraps[constant->first].handle);
    }
    if (constant->tag >= CONSTANT_FIELD && !digest_has_text(constant->tag)) {
        use_constant(digester, pool, constant->second);
    }
}

static void put_text(Buffer *out, const char *text) {
    buffer_add(out, text, strlen(text) + 1);
}

static void put_attributes(Buffer *out, const Attribute *const *attributes, unsigned count) {
    size_t count_position = out->size;
    unsigned present = 0;
    buffer_u2(out, 0);
    for (unsigned i = 0; i < count; i++) {
        if (attributes[i]) {
            put_text(out, attributes[i]->name);
            buffer_u4(out, attributes[i]->size);
            buffer_add(out, attributes[i]->bytes, attributes[i]->size);
            present++;
        }
    }
    buffer_patch_u2(out, count_position, present);
}

// Only the rows about the class itself and about its members in the image are kept.
static const Attribute *inner_classes(Digester *digester, const Class *class) {
    const ClassFile *file = class->file;
    const Attribute *whole = attributes_find(file->attributes, "InnerClasses");
    Buffer rows = {.arena = &digester->arena};
    buffer_u2(&rows, 0);
    for (unsigned i = 0; i < inner_class_count(file); i++) {
        InnerClass row = inner_class_at(file, i);
        const char *name = file->pool->entries[row.inner].text;
        const Class *inner = loader_find(class->loader, name);
        bool is_member = row.outer && strcmp(file->pool->entries[row.outer].text, file->name) == 0;
        if (inner == class || (is_member && inner && selection_has_class(digester->program, inner))) {
            const uint8_t *bytes = whole->bytes + 2 + (size_t)i * INNER_CLASS_ENTRY_SIZE;
            buffer_add(&rows, bytes, INNER_CLASS_ENTRY_SIZE);
            use_constant(digester, file->pool, row.inner);
            use_constant(digester, file->pool, row.outer);
            use_constant(digester, file->pool, bytes_u2(bytes + 4));
        }
    }
    buffer_patch_u2(&rows, 0, (uint32_t)(rows.size / INNER_CLASS_ENTRY_SIZE));
    Attribute attribute = {"InnerClasses", rows.bytes, (uint32_t)rows.size};
    return arena_copy(&digester->arena, &attribute, sizeof attribute);
}

static void put_class_attributes(Digester *digester, const Class *class) {
    const ClassFile *file = class->file;
    if (!closure_reads_nesting(digester->program->closure)) {
        put_attributes(&digester->body, NULL, 0);
        return;
    }
    const Attribute *enclosing = attributes_find(file->attributes, "EnclosingMethod");
    for (unsigned at = 0; enclosing && at < enclosing->size; at += 2) {
        use_constant(digester, file->pool, bytes_u2(enclosing->bytes + at));
    }
    const Attribute *kept[] = {inner_classes(digester, class), enclosing, attributes_find(file->attributes, "Record")};
    put_attributes(&digester->body, kept, G_N_ELEMENTS(kept));
}

static bool has_constant(Opcode opcode) {
    return opcode == OP_LDC || (opcode >= OP_GETSTATIC && opcode <= OP_NEW) || opcode == OP_ANEWARRAY ||
           opcode == OP_CHECKCAST || opcode == OP_INSTANCEOF || opcode == OP_MULTIANEWARRAY;
}

static void use_operands(Digester *digester, const Method *method, const Code *code) {
    const Program *program = digester->program;
    bool is_compiled = g_hash_table_contains(program->compiled, method);
    for (uint32_t bci = 0; bci < code->length;) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        bool is_string = instruction.opcode == OP_LDC && code->pool->entries[instruction.index].tag == CONSTANT_STRING;
        // A missing constant passes for a reference, so only a string that the interpreter loads need be there.
        bool is_loaded = !is_compiled && closure_runs_instruction(program->closure, method, bci);
        if (is_string ? is_loaded : has_constant(instruction.opcode)) {
            use_constant(digester, code->pool, instruction.index);
        }
        bci = instruction.next;
    }
}

// Compiled code has its own table of lines, and keeps its bytecode only for the messages of NullPointerException.
static void put_code(Digester *digester, const Method *method, const Code *code) {
    Buffer *out = &digester->body;
    guint pool = 0;
    if (!g_ptr_array_find(digester->pools, code->pool, &pool)) {
        pool = digester->pools->len;
        g_ptr_array_add(digester->pools, code->pool);
    }
    use_operands(digester, method, code);
    buffer_u1(out, pool + 1);
    buffer_u2(out, code->max_stack);
    buffer_u2(out, code->max_locals);
    buffer_u4(out, code->length);
    buffer_add(out, code->bytes, code->length);
    buffer_u4(out, code->handler_count);
    for (const ExceptionHandler *handler = code->handlers; handler < code->handlers + code->handler_count; handler++) {
        buffer_u4(out, handler->start);
        buffer_u4(out, handler->end);
        buffer_u4(out, handler->target);
        buffer_u2(out, handler->catch_type);
        use_constant(digester, code->pool, handler->catch_type);
    }
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (const Attribute *item = code->attributes.items; item < code->attributes.items + code->attributes.count;
         item++) {
        bool names_locals = strcmp(item->name, "LocalVariableTable") == 0;
        for (uint32_t at = 2; names_locals && at + LOCAL_VARIABLE_ENTRY_SIZE <= item->size;
             at += LOCAL_VARIABLE_ENTRY_SIZE) {
            use_constant(digester, code->pool, bytes_u2(item->bytes + at + 4));
        }
        if (names_locals || (strcmp(item->name, "LineNumberTable") == 0 &&
                             !g_hash_table_contains(digester->program->compiled, method))) {
            g_ptr_array_add(kept, (void *)item);
        }
    }
    put_attributes(out, (const Attribute *const *)kept->pdata, kept->len);
}

static void put_pool(const Digester *digester, const ConstantPool *pool, Buffer *out) {
    buffer_u1(out, pool->layer);
    buffer_u2(out, pool->count);
    buffer_u2(out, pool->bootstrap_count);
    for (unsigned i = 0; i < pool->bootstrap_count; i++) {
        buffer_u2(out, pool->bootstraps[i].handle);
    }
    for (unsigned i = 1; i < pool->count; i++) {
        const Constant *constant = &pool->entries[i];
        if (!g_hash_table_contains(digester->used, constant)) {
            continue;
        }
        buffer_u2(out, i);
        buffer_u1(out, constant->tag);
        if (digest_has_text(constant->tag)) {
            put_text(out, constant->text);
        } else {
            buffer_u2(out, constant->first);
            buffer_u2(out, constant->second);
            buffer_u4(out, (uint32_t)(constant->bits >> 32));
            buffer_u4(out, (uint32_t)constant->bits);
        }
    }
    buffer_u2(out, 0);
}

static GBytes *digest_class(const Program *program, const Class *class) {
    g_autoptr(GPtrArray) pools = g_ptr_array_new();
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    Digester digester = {.program = program, .pools = pools, .used = used};
    digester.body.arena = &digester.arena;
    g_ptr_array_add(pools, class->file->pool);
    put_class_attributes(&digester, class);
    for (const Method *method = class->methods; method < class->methods + class->method_count; method++) {
        if (method_code(method) && selection_has_method(program, method) && closure_runs(program->closure, method)) {
            put_code(&digester, method, method_code(method));
        } else if (selection_has_method(program, method)) {
            buffer_u1(&digester.body, 0);
        }
    }
    Buffer out = {.arena = &digester.arena};
    put_text(&out, class->file->name);
    buffer_u2(&out, class->file->major_version);
    buffer_u1(&out, pools->len);
    for (guint i = 0; i < pools->len; i++) {
        put_pool(&digester, pools->pdata[i], &out);
    }
    buffer_add(&out, digester.body.bytes, digester.body.size);
    GBytes *bytes = g_bytes_new(out.bytes, out.size);
    arena_free(&digester.arena);
    return bytes;
}

Container *digests_make(const Program *program) {
    Container *digests = container_new(VOLUME_GENERATED, "digests");
    for (guint i = 0; i < program->image_classes->len; i++) {
        const Class *class = program->image_classes->pdata[i];
        if (class->kind == CLASS_INSTANCE) {
            container_add(digests, class->name)->bytes = digest_class(program, class);
        }
    }
    return digests;
}
