// The native methods of the incubating vector API, which then runs its own scalar code.
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "vm/strings.h"

#define SUPPORT "jdk/internal/vm/vector/VectorSupport"

enum { VECTOR_BYTES = 16 };

CONSTANT_NATIVE(vector_register_natives, SUPPORT, "registerNatives", "()I", 0)

NATIVE(vector_most_lanes, SUPPORT, "getMaxLaneCount", "(Ljava/lang/Class;)I") {
    return int_value(VECTOR_BYTES >> letter_size_shift(class_letter(mirror_class(arguments[0].ref))));
}

NATIVE(vector_processor_features, SUPPORT, "getCPUFeatures", "()Ljava/lang/String;") {
    return ref_value(string_literal(""));
}
