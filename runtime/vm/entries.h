// The C functions behind the stubs of contract/entries.def.
#pragma once

#include "classes/class.h"

void entry_check_stack(void);
void entry_poll(void);
void entry_initialize(Class *class);
Object *entry_new_instance(Class *class);
Object *entry_new_array(Class *class, int32_t length);
Object *entry_new_multi_array(Class *class, Object *lengths);
void entry_register_finalizer(Object *object);
Object *entry_clone(Object *object);
int32_t entry_identity_hash(Object *object);
void entry_array_copy(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length);
Method *entry_select_member(Object *member, Object *receiver);
Method *entry_select_form(Object *handle);
Object *entry_allocate_instance(Object *mirror);
void entry_fill_in_stack_trace(Object *throwable);
void entry_monitor_enter(Object *object);
void entry_monitor_exit(Object *object);
void entry_throw(Object *throwable);
void entry_left_out(void);
void entry_throw_null_pointer(void);
void entry_throw_division_by_zero(void);
void entry_throw_array_index(int32_t index, int32_t length);
void entry_throw_array_store(Object *value);
void entry_throw_class_cast(Object *object, Class *class);
void entry_throw_not_implemented(Object *receiver, Class *interface);
void entry_throw_failure(const char *error, const char *message);
