// Finds synchronized blocks by the shape that Java's compilers give them:
//
//     SOURCE; dup; astore N; monitorenter; BODY ...      with a handler for all of BODY: astore; aload N; monitorexit
#include "diagnostics/lock_sites.h"

#include <string.h>

#include "classes/environment.h"
#include "classes/loader.h"
#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"

enum { HANDLER_LENGTH = 3, ENTRY_LENGTH = 4 };

static bool find_unlocked_variable(const Code *code, const ExceptionHandler *handler, uint32_t *variable) {
    Instruction previous = {0};
    uint32_t bci = handler->target;
    for (unsigned i = 0; i < HANDLER_LENGTH && bci < code->length; i++) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        if (instruction.opcode == OP_MONITOREXIT) {
            *variable = previous.index;
            return previous.opcode == OP_ALOAD;
        }
        previous = instruction;
        bci = instruction.next;
    }
    return false;
}

// A NOP if the block has another shape.
static Instruction find_source(const Code *code, uint32_t variable, uint32_t end) {
    Instruction source = {0};
    Instruction last[ENTRY_LENGTH] = {{0}};
    for (uint32_t bci = 0; bci < end; bci = last[0].next) {
        memmove(last + 1, last, sizeof last - sizeof *last);
        last[0] = bytecode_decode(code->bytes, bci);
        if (last[0].opcode == OP_MONITORENTER && last[1].opcode == OP_ASTORE && last[1].index == variable) {
            source = last[2].opcode == OP_DUP ? last[3] : (Instruction){0};
        }
    }
    return source;
}

static const Class *find_loaded(const Class *user, const char *name) {
    const Class *class = environment_find_prebuilt(user->loader, name, false);
    return class ? class : loader_find(user->loader, name);
}

static Object *static_value(const Class *user, MemberReference member) {
    const Class *class = find_loaded(user, member.class_name);
    const Field *field = class ? class_declared_field(class, member.name, member.descriptor) : NULL;
    return field && field->access & ACC_STATIC ? heap_load((const Ref *)(class->statics + field->offset)) : NULL;
}

static void describe_parameter(const Method *method, uint32_t variable, LockSite *site) {
    uint32_t slot = !method_is_static(method);
    site->subtype = variable < slot ? method->owner : NULL;
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        site->type = slot == variable ? type : site->type;
        slot += letter_slots(*type);
    }
}

static LockSite describe_block(const Method *method, const Code *code, uint32_t variable, uint32_t bci) {
    LockSite site = {.variable = (int32_t)variable};
    Instruction source = find_source(code, variable, bci);
    if (source.opcode == OP_ALOAD) {
        describe_parameter(method, source.index, &site);
    } else if (source.opcode == OP_GETFIELD || source.opcode == OP_GETSTATIC) {
        MemberReference member = constant_member(code->pool, source.index);
        site.type = member.descriptor;
        site.likely = source.opcode == OP_GETSTATIC ? static_value(method->owner, member) : NULL;
    } else if (source.opcode == OP_LDC && code->pool->entries[source.index].tag == CONSTANT_CLASS) {
        const Class *class = find_loaded(method->owner, code->pool->entries[source.index].text);
        site.type = "Ljava/lang/Class;";
        site.likely = class ? class_mirror(class) : NULL;
    }
    return site;
}

void lock_sites_for_each(const JavaFrame *frame, bool is_blocked, void (*visit)(const LockSite *site, void *context),
                         void *context) {
    const Method *method = frame->method;
    const Code *code = method_code(method);
    // A nested block's handler comes before those of the blocks around it.
    for (uint32_t i = 0; code && i < code->handler_count; i++) {
        const ExceptionHandler *handler = &code->handlers[i];
        uint32_t variable = 0;
        if (handler->start <= frame->bci && frame->bci < handler->end && !handler->catch_type &&
            find_unlocked_variable(code, handler, &variable)) {
            LockSite site = describe_block(method, code, variable, frame->bci);
            visit(&site, context);
        }
    }
    bool is_entering = is_blocked && code && frame->bci == 0;
    if (method->access & ACC_SYNCHRONIZED && !is_entering) {
        bool is_static = method_is_static(method);
        visit(&(LockSite){LOCK_SITE_METHOD, is_static ? "Ljava/lang/Class;" : NULL, is_static ? NULL : method->owner,
                          is_static ? class_mirror(method->owner) : NULL},
              context);
    }
}

static bool is_named_by(const Class *class, const char *type) {
    size_t length = strlen(class->name);
    return strncmp(class->name, type + 1, length) == 0 && type[1 + length] == ';';
}

static bool fits(const Class *class, const char *type) {
    if (*type == '[') {
        return class_is_array(class);
    }
    for (uint32_t i = 0; class->itable && i <= class->itable_mask; i++) {
        if (class->itable[i].interface && is_named_by(class->itable[i].interface, type)) {
            return true;
        }
    }
    while (class && !is_named_by(class, type)) {
        class = class->super;
    }
    return class != NULL;
}

bool lock_site_admits(const LockSite *site, const Object *object) {
    const Class *class = object_class(object);
    return (!site->type || fits(class, site->type)) && (!site->subtype || class_is_subtype(class, site->subtype));
}
