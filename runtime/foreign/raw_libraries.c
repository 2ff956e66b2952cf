// The native methods of RawNativeLibraries, which opens the libraries that a SymbolLookup searches.
#include <dlfcn.h>

#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "jni/libraries.h"

#define LIBRARIES "jdk/internal/loader/RawNativeLibraries"

NATIVE(raw_libraries_load, LIBRARIES, "load0", "(L" LIBRARIES "$RawNativeLibraryImpl;Ljava/lang/String;)Z") {
    OWNED_TEXT name = platform_text_encode(arguments[1].ref);
    void *handle = name ? jni_libraries_open(name) : NULL;
    if (name && !handle) {
        exception_take(); // the library throws another
    }
    native_set_long(arguments[0].ref, "handle", pointer_value(handle).j);
    return int_value(handle != NULL);
}

NATIVE(raw_libraries_unload, LIBRARIES, "unload0", "(Ljava/lang/String;J)V") {
    BLOCKING(dlclose(native_pointer(arguments[1])));
    return void_value();
}
