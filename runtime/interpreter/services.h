// The interpreter's slow paths. Its frame is saved before each call, since all of them can collect or throw.
// A function that takes the `top` of the operand stack returns the new one.
#pragma once

#include "interpreter/activation.h"

Value *service_get_volatile(const Field *field, Value *top);
Value *service_put_volatile(const Field *field, Value *top);

Object *service_new_finalizable(Class *class);
Value *service_new_multi_array(const Frame *frame, Value *top);

// The method that an interface call runs, or NULL. The receiver is not null.
Method *service_select_interface(const CheckedCall *call, Object *receiver);

// Releases a method's lock, whether or not an exception is pending.
void service_unlock(Object *lock);

// Returns the frame's handler for the pending exception, which stays pending. If there is none, it releases the frame's
// lock and returns NULL.
Operation *service_find_handler(Frame *frame);
