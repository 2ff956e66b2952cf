// String.intern.
#include "vm/native.h"
#include "vm/strings.h"

NATIVE(string_intern_native, "java/lang/String", "intern", "()Ljava/lang/String;") {
    return ref_value(string_intern(arguments[0].ref));
}
