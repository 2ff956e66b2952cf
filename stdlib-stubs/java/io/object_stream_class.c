// The native methods of java.io.ObjectStreamClass.
#include "jdk/internal/jvmc/native_support.h"

#define STREAM_CLASS "java/io/ObjectStreamClass"

EMPTY_NATIVE(stream_class_init_native, STREAM_CLASS, "initNative", "()V")

NATIVE(stream_class_has_initializer, STREAM_CLASS, "hasStaticInitializer", "(Ljava/lang/Class;)Z") {
    return int_value(class_declared_method(mirror_class(arguments[0].ref), "<clinit>", "()V") != NULL);
}
