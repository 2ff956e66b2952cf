// Writes the sites that the library links when they first run: those of any bootstrap method, and the loads of method
// types, method handles and dynamic constants. Each keeps what java.lang.invoke.SiteLinker gave it in a static field.
#include "classes/conversion.h"
#include "classes/handle_calls.h"
#include "classfile/descriptor.h"

#define OBJECT_TYPE "Ljava/lang/Object;"
#define CALL_SITE_CLASS "java/lang/invoke/CallSite"

enum { LINKING_STACK = 3 };

static const char linked_field[] = "linked";

bool site_is_linked(const Method *entry) {
    return class_declared_field(entry->owner, linked_field, NULL) != NULL;
}

size_t site_start_linking(DynamicSite *site, const char *type) {
    ClassWriter *writer = &site->writer;
    writer_add_field(writer, ACC_PRIVATE | ACC_STATIC, linked_field, type);
    emit_field_op(writer, OP_GETSTATIC, writer->name, linked_field, type);
    emit_op(writer, OP_DUP);
    size_t is_linked = emit_branch(writer, OP_IFNONNULL);
    emit_op(writer, OP_POP);
    emit_class_op(writer, OP_LDC_W, class_file_of(site->pool->owner)->name);
    return is_linked;
}

void site_finish_linking(DynamicSite *site, size_t is_linked, const char *name, const char *parameters,
                         const char *type) {
    ClassWriter *writer = &site->writer;
    emit_call(writer, OP_INVOKESTATIC, LINKER_CLASS, name,
              arena_format(writer->arena, "(Ljava/lang/Class;%s)%s", parameters, type));
    emit_op(writer, OP_DUP);
    emit_field_op(writer, OP_PUTSTATIC, writer->name, linked_field, type);
    emit_landing(writer, is_linked);
}

// The linker reads the class's own constants, which an overlay's are not.
static bool emit_linked_constant(DynamicSite *site) {
    if (site->pool != class_file_of(site->pool->owner)->pool) {
        return failure_set(site->failure, "java/lang/BootstrapMethodError",
                           "the overlay of %s has a constant that must be linked at run time", site->pool->owner->name);
    }
    size_t is_linked = site_start_linking(site, OBJECT_TYPE);
    emit_int(&site->writer, (int16_t)site->index);
    emit_op(&site->writer, OP_I2C);
    site_finish_linking(site, is_linked, "constant", "I", OBJECT_TYPE);
    return true;
}

bool lower_linked_call(DynamicSite *site) {
    if (!emit_linked_constant(site)) {
        return false;
    }
    emit_call(&site->writer, OP_INVOKEVIRTUAL, CALL_SITE_CLASS, "getTarget", "()" METHOD_HANDLE_TYPE);
    site_add_handle_call(site, site->descriptor, 0);
    return true;
}

static const char *type_of_constant(const ConstantPool *pool, unsigned index) {
    switch (pool->entries[index].tag) {
    case CONSTANT_METHOD_TYPE:
        return METHOD_TYPE_TYPE;
    case CONSTANT_METHOD_HANDLE:
        return METHOD_HANDLE_TYPE;
    default:
        return constant_member(pool, index).descriptor;
    }
}

bool lower_linked_constant(DynamicSite *site) {
    if (!emit_linked_constant(site)) {
        return false;
    }
    const char *type = type_of_constant(site->pool, site->index);
    if (descriptor_letter(type) != 'L') {
        emit_conversion(&site->writer, OBJECT_TYPE, "V", type);
    }
    emit_return(&site->writer, type);
    site->descriptor = arena_format(site->writer.arena, "()%s", type);
    site_add_entry(site, LINKING_STACK, 0);
    return true;
}
