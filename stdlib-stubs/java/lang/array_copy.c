// System.arraycopy, for interpreted and reflective callers.
#include "vm/arrays.h"
#include "vm/native.h"

NATIVE(system_array_copy, "java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V") {
    arrays_copy(arguments[0].ref, arguments[1].i, arguments[2].ref, arguments[3].i, arguments[4].i);
    return void_value();
}
