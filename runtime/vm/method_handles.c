// The slow path of selecting a MemberName's method, and the services by which compiled code selects.
#include "vm/method_handles.h"

#include "loading/runtime_classes.h"
#include "vm/entries.h"
#include "vm/exceptions.h"
#include "vm/faults.h"

Method *member_select(Object *member, const Object *receiver) {
    Method *selected = member_select_quickly(member, receiver);
    if (selected) {
        return selected;
    }
    Method *method = member_method(member);
    if (method_is_static(method)) {
        return class_initialize(method->owner) ? method : NULL;
    }
    selected = receiver ? class_select_method(object_class(receiver), method) : NULL;
    if (!receiver) {
        throw_null_pointer();
    } else if (!selected) {
        throw_not_implemented(object_class(receiver), method->owner);
    } else {
        throw_inaccessible_implementation(object_class(receiver), selected);
    }
    return NULL;
}

Method *entry_select_member(Object *member, Object *receiver) {
    return member_select(member, receiver);
}

Method *entry_select_form(Object *handle) {
    return handle_form_method(handle);
}
