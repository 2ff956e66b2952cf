// The native methods of jdk.internal.loader.BootLoader. Every embedded package of the boot loader counts as defined.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "archive/archive.h"
#include "jdk/internal/jvmc/native_support.h"
#include "vm/strings.h"

#define BOOT_LOADER "jdk/internal/loader/BootLoader"

static bool is_boot_module(const Volume *module) {
    return module != NULL && module->kind == VOLUME_MODULE && module->loader == ARCHIVE_BOOT &&
           (module->flags & VOLUME_DEFAULT_MODULE);
}

NATIVE(boot_loader_package_names, BOOT_LOADER, "getSystemPackageNames", "()[Ljava/lang/String;") {
    const char **names = calloc(jvmc_archive.package_count, sizeof *names);
    if (names == NULL) {
        throw_out_of_memory("no native memory for the names of packages");
        return void_value();
    }
    size_t count = 0;
    for (uint32_t i = 0; i < jvmc_archive.package_count; i++) {
        if (is_boot_module(jvmc_archive.packages[i].module)) {
            names[count++] = jvmc_archive.packages[i].name;
        }
    }
    Object *array = native_new_strings(names, count);
    free(names);
    return ref_value(array);
}

NATIVE(boot_loader_package_location, BOOT_LOADER, "getSystemPackageLocation",
       "(Ljava/lang/String;)Ljava/lang/String;") {
    OWNED_TEXT name = string_to_utf8(arguments[0].ref);
    const Volume *module = archive_package_module(name, strlen(name));
    if (!is_boot_module(module)) {
        return ref_value(NULL);
    }
    char location[256];
    (void)snprintf(location, sizeof location, "jrt:/%s", module->name);
    return ref_value(string_from_utf8(location));
}
