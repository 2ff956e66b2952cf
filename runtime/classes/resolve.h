// Resolves constants as chapter 5 of the JVM specification has it, access checks included, for compiler and runtime.
//
// Each function returns NULL and fills `failure` when it fails. At run time each can run Java code and so collect.
// None initialises a class.
#pragma once

#include "classes/class.h"
#include "classfile/bytecode.h"

// Finds a class or array class by internal name. A class that is not there is a NoClassDefFoundError.
Class *class_load(Loader *loader, const char *name, Failure *failure);
// The same for the type that starts at `type`, in a descriptor.
Class *class_load_type(Loader *loader, const char *type, Failure *failure);
Class *class_array_of(Class *component, Failure *failure);
Class *class_primitive(char letter);

Class *resolve_class(ConstantPool *pool, unsigned index, Failure *failure);

// `opcode` is the instruction of `from` that uses the constant: its own linking errors are checked as well.
Field *resolve_field(const Method *from, unsigned index, Opcode opcode, Failure *failure);

// Fills `failure` with the NoSuchFieldError of the JDK's release.
void resolve_report_missing_field(MemberReference field, Failure *failure);

// For INVOKESPECIAL the result is the method to run. For INVOKEINTERFACE it may belong to Object, and the caller checks
// that the receiver implements the interface that the constant names. For INVOKEDYNAMIC it is a static method of a
// generated class, with the call site's descriptor, so the instruction then acts as INVOKESTATIC.
// The same goes for a signature-polymorphic method, whose static method takes the handle first, and for an LDC whose
// constant_is_linked.
// For another INVOKEVIRTUAL the result may belong to an interface, and is then selected through the itable: vtables
// hold only the methods of classes. A result with NO_TABLE_INDEX is the method to run.
Method *resolve_method(const Method *from, unsigned index, Opcode opcode, Failure *failure);

// The same for a member that no constant names. A NULL `from` is exempt from access checks and loading constraints.
Method *resolve_named_method(Class *from, Class *named, MemberReference member, Opcode opcode, Failure *failure);

// Resolves the member of a METHOD_HANDLE constant that calls a method, as the matching instruction would.
Method *resolve_handle_method(ConstantPool *pool, unsigned index, Failure *failure);
