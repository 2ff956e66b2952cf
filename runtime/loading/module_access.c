// Asks the library, which keeps the only record of reads and exports, whether modules allow an access.
#include <stdlib.h>
#include <string.h>

#include "archive/archive.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "contract/image.h"
#include "contract/known.h"
#include "loading/runtime_classes.h"
#include "options/options.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/strings.h"

// This much can be told without building the boot layer.
static bool was_allowed_at_start(const Class *from, const Class *class) {
    const char *owner = class_module(class).name;
    const char *slash = strrchr(class->name, '/');
    const ArchivePackage *package = owner && slash ? archive_package(class->name, (size_t)(slash - class->name)) : NULL;
    const ArchivePathModule *user = from->loader == &jvmc_application_loader ? archive_path_module(from->name) : NULL;
    if (user && (package || !(class->flags & CLASS_MODULAR))) {
        size_t bit = package ? (size_t)(package - jvmc_archive.packages) : jvmc_archive.package_count;
        return user->sees[bit / 8] >> bit % 8 & 1;
    }
    return !(from->flags & CLASS_MODULAR) && package &&
           (package->is_exported || options_export(&vm_options, owner, class->name));
}

bool environment_check_modules(const Class *from, const Class *class, Failure *failure) {
    if (was_allowed_at_start(from, class)) {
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
