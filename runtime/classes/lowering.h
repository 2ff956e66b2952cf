// Rewrites to a call of plain bytecode: INVOKEDYNAMIC, the calls of method handles and VarHandles, whose methods take
// the handle first, and an LDC of a constant that the library makes.
//
// Each site gets a hidden class whose first method is static and has the site's descriptor. The class's name follows
// from the host's name and the constant's index, so the runtime finds the one that the compiler put in the image.
#pragma once

#include "classes/class.h"
#include "classfile/writer.h"

#define LINKER_CLASS "java/lang/invoke/SiteLinker"
#define METHOD_TYPE_TYPE "Ljava/lang/invoke/MethodType;"

typedef struct DynamicSite {
    ConstantPool *pool;
    unsigned index;
    const char *name;
    const char *descriptor;
    const BootstrapMethod *bootstrap;
    ClassWriter writer;
    Failure *failure;
    unsigned handle_field; // of a VarHandle's call, which has no `bootstrap`: see var_handle_site_field
    bool is_declined;
} DynamicSite;

// Whether an LDC of the constant is lowered.
static inline bool constant_is_linked(const Constant *constant) {
    return constant->tag >= CONSTANT_METHOD_HANDLE && constant->tag <= CONSTANT_DYNAMIC;
}

// Can collect.
Method *lower_call_site(ConstantPool *pool, unsigned index, Failure *failure);

// Whether a result of lower_call_site leaves any of its work to the library.
bool site_is_linked(const Method *entry);

// The instruction that a method handle of this kind stands for.
Opcode handle_opcode(HandleKind kind);

// The class that a writer has been started for, if it exists; and the defining of that class, which can collect.
Class *generated_class_find(const Class *host, const ClassWriter *writer, unsigned number);
Class *generated_class_define(Class *host, ClassWriter *writer, unsigned number, Failure *failure);

// The rest is for the writers of each kind of site. Those that return false or NULL have filled the site's failure, or
// have declined it. The library's own bootstrap method then links the site, or says what is wrong with it.
bool site_decline(DynamicSite *site);

// A static argument of the bootstrap method, which must be there and have this tag.
const Constant *site_argument(DynamicSite *site, unsigned index, ConstantTag tag);

// Adds the method that the site calls, from the code emitted so far.
void site_add_entry(DynamicSite *site, unsigned max_stack, unsigned max_locals);

// These two emit code that leaves an object of `type`, which a method of SiteLinker makes once. That takes the host,
// and then the `parameters` that are pushed between the two.
size_t site_start_linking(DynamicSite *site, const char *type);
void site_finish_linking(DynamicSite *site, size_t is_linked, const char *name, const char *parameters,
                         const char *type);

bool lower_lambda(DynamicSite *site);
bool lower_flagged_lambda(DynamicSite *site);
bool lower_concatenation(DynamicSite *site);
bool lower_recipe(DynamicSite *site);
bool lower_record_method(DynamicSite *site);
bool lower_type_switch(DynamicSite *site);
bool lower_enum_switch(DynamicSite *site);
bool lower_var_handle_call(DynamicSite *site);
bool lower_handle_call(DynamicSite *site);
bool lower_linked_call(DynamicSite *site);
bool lower_linked_constant(DynamicSite *site);

// A part of a string: fixed text, or else a local variable.
typedef struct Piece {
    const char *text;
    const char *type;
    unsigned variable;
} Piece;

enum { CONCATENATION_STACK = 6 };

// Emits code that returns the pieces joined. Local variables from `*locals` up are free, and it adds those it uses.
void emit_concatenation(ClassWriter *writer, Piece *pieces, unsigned count, unsigned *locals);
