// Lowers the signature-polymorphic methods of MethodHandle.
//
// All calls whose types are alike, once every reference reads as Object and every small integer as int, share a
// generated class: their shape. Its methods are static, and are those of ShapeMethod, in that order.
#pragma once

#include <string.h>

#include "classes/lowering.h"

#define METHOD_HANDLE_CLASS "java/lang/invoke/MethodHandle"
#define METHOD_HANDLE_TYPE "L" METHOD_HANDLE_CLASS ";"
#define SHAPE_CLASS_PREFIX METHOD_HANDLE_CLASS "$$Shape$"

// The last two have no code. The interpreter and compiled code select a method, by vm/method_handles.h, and call that.
typedef enum ShapeMethod {
    SHAPE_INVOKE,      // (handle, arguments): goes one of the next two ways
    SHAPE_ENTER_FORM,  // (handle, arguments): passes all to the method of the handle's form, which must have one
    SHAPE_CALL_MEMBER, // (arguments, MemberName): passes the arguments to that member
    SHAPE_NONE
} ShapeMethod;

static inline ShapeMethod shape_method_of(const Method *method) {
    const Class *owner = method->owner;
    bool is_shape = (owner->flags & CLASS_SKIPS_ACCESS) &&
                    strncmp(owner->name, SHAPE_CLASS_PREFIX, strlen(SHAPE_CLASS_PREFIX)) == 0;
    return is_shape ? (ShapeMethod)(method - owner->methods) : SHAPE_NONE;
}

// Whether a METHOD_POLYMORPHIC method is invokeBasic or a linkTo method, by which the library's own code calls.
bool handle_method_is_basic(const Method *method);

// The method of a shape that stands in for such a one, when it is called with this descriptor.
Method *lower_basic_call(const Method *method, const char *descriptor, Failure *failure);

// With a handle on the stack, and then arguments for `descriptor`, calls it without checking its type.
void emit_basic_call(ClassWriter *writer, const char *descriptor);

// Emits the same for the handle on the stack and the variables from `first` on, which it adds as the site's method.
void site_add_handle_call(DynamicSite *site, const char *descriptor, unsigned first);
