// Asks the library, which keeps the only record of reads and exports, whether modules allow an access.
#include <stdlib.h>

#include "classes/environment.h"
#include "classes/messages.h"
#include "classes/runtime_classes.h"
#include "object/strings.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/known.h"
#include "vm/options.h"

bool environment_check_modules(const Class *from, const Class *class, Failure *failure) {
    // This much can be told without building the boot layer.
    if (!(from->flags & CLASS_MODULAR) && class->module && options_export(&vm_options, class->module, class->name)) {
        return true;
    }
    failure->error = NULL;
    Object *name = string_from_utf8(text_of_class(from).text);
    if (!name) {
        return false;
    }
    Value arguments[] = {{.ref = from->loader->object}, {.ref = name}, {.ref = class_mirror(class)}};
    Object *refusal = java_call(known_method(KNOWN_METHOD_MODULES_REFUSAL), arguments).ref;
    if (refusal) {
        char *text = string_to_utf8(refusal);
        failure_set(failure, "java/lang/IllegalAccessError", "%s", text);
        free(text);
    }
    return !refusal && !exception_pending();
}
