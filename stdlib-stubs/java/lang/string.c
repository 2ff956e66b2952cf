// String.intern.
#include "object/strings.h"
#include "vm/native.h"

NATIVE(string_intern_native, "java/lang/String", "intern", "()Ljava/lang/String;") {
    return ref_value(string_intern(arguments[0].ref));
}
