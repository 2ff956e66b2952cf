// The native methods of java.lang.Object.
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "threads/monitor.h"
#include "vm/entries.h"

#define OBJECT "java/lang/Object"

NATIVE(object_get_class, OBJECT, "getClass", "()Ljava/lang/Class;") {
    return ref_value(class_mirror(object_class(arguments[0].ref)));
}

NATIVE(object_hash_code, OBJECT, "hashCode", "()I") {
    return int_value(identity_hash(arguments[0].ref));
}

NATIVE(object_clone_native, OBJECT, "clone", "()Ljava/lang/Object;") {
    return ref_value(entry_clone(arguments[0].ref));
}

NATIVE(object_notify, OBJECT, "notify", "()V") {
    monitor_notify(arguments[0].ref, false);
    return void_value();
}

NATIVE(object_notify_all, OBJECT, "notifyAll", "()V") {
    monitor_notify(arguments[0].ref, true);
    return void_value();
}

NATIVE(object_wait, OBJECT, "wait", "(J)V") {
    monitor_wait(arguments[0].ref, arguments[1].j);
    return void_value();
}

RENAMED_NATIVE(object_wait, OBJECT, "wait0", "(J)V")
