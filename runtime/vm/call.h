// Calls Java code from C, whether it is compiled, interpreted or native.
//
// Arguments take one Value each, the receiver first. They are copied before anything can collect. An exception is left
// pending, and the result is then zero.
#pragma once

#include "classes/class.h"

// Runs exactly `method`, after initialising its class if it is static.
Value java_call(Method *method, const Value *arguments);

// Runs the method that the receiver selects.
Value java_call_virtual(Method *method, const Value *arguments);

// Initialises the class, makes an instance and runs `constructor` on it with `arguments`, which hold no receiver.
Object *java_new(Method *constructor, const Value *arguments);
