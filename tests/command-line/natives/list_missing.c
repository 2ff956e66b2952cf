// Asks the runtime which native methods of a class it has no definition for.
#include <stdio.h>
#include <stdlib.h>

#include "vm/native.h"
#include "vm/strings.h"

NATIVE(missing_from, "ListMissing", "missingFrom", "(Ljava/lang/Class;)Ljava/lang/String;") {
    const Class *class = mirror_class(arguments[0].ref);
    char *text = NULL;
    size_t size = 0;
    FILE *lines = open_memstream(&text, &size);
    for (const Method *method = class->methods; method < class->methods + class->method_count; method++) {
        // An overlay may declare a method that only another release has.
        if (method->access & ACC_NATIVE && !(method->flags & (METHOD_POLYMORPHIC | METHOD_ADDED)) &&
            !native_find(method)) {
            (void)fprintf(lines, "%s.%s\n", class->name, method->name);
        }
    }
    (void)fclose(lines);
    Object *result = string_from_utf8(text);
    free(text);
    return ref_value(result);
}
