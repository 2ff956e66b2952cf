// The native method of java.lang.ProcessEnvironment.
#include <string.h>
#include <unistd.h>

#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"

// Names and values take turns in the result. An entry without "=" is no variable.
NATIVE(process_environment_environ, "java/lang/ProcessEnvironment", "environ", "()[[B") {
    int32_t count = 0;
    for (char **entry = environ; *entry; entry++) {
        count += strchr(*entry, '=') != NULL;
    }
    Class *class = class_array_or_throw(known_class(KNOWN_CLASS_BYTE_ARRAY));
    Object *result = class ? heap_new_array(class, 2 * count) : NULL;
    HANDLE(result);
    int32_t filled = 0;
    for (char **entry = environ; result && *entry && filled < 2 * count; entry++) {
        const char *equals = strchr(*entry, '=');
        for (int part = 0; equals && part < 2; part++) {
            Object *bytes = part == 0 ? native_new_bytes(*entry, (size_t)(equals - *entry))
                                      : native_new_bytes(equals + 1, strlen(equals + 1));
            if (!bytes) {
                return void_value();
            }
            heap_store(element_slot(result, filled++), bytes);
        }
    }
    return ref_value(result);
}
