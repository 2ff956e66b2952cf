// Errors and text results of the native methods of sun.nio.fs.
#include "sun/nio/fs/unix_exception.h"

#include <string.h>

#include "vm/call.h"

void throw_unix_exception(int error) {
    Object *exception = java_new(known_method(KNOWN_METHOD_UNIX_EXCEPTION_INIT), (Value[]){int_value(error)});
    if (exception != NULL) {
        exception_throw(exception);
    }
}

Value check_unix(int64_t result) {
    if (result < 0) {
        throw_unix_exception(errno);
    }
    return int_value((int32_t)result);
}

Value text_as_bytes(const char *text) {
    return ref_value(native_new_bytes(text, strlen(text)));
}

NATIVE(unix_strerror, DISPATCHER, "strerror", "(I)[B") {
    return text_as_bytes(strerror(INT(0)));
}
