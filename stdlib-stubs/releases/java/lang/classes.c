// The native methods that java.lang.Class has from JDK 21 on.
#include "classes/loader.h"
#include "contract/image.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"

#define CLASS "java/lang/Class"

NATIVE(class_record_loaders, CLASS, "recordLoaders", "()V") {
    for (uint32_t i = 0; i < jvmc_image.class_count; i++) {
        const Class *class = jvmc_image.classes[i];
        if (class->loader->object) {
            heap_store(field_slot(class_mirror(class), known_offset(KNOWN_FIELD_CLASS_LOADER)), class->loader->object);
        }
    }
    return void_value();
}

NATIVE(class_raw_access_flags, CLASS, "getClassAccessFlagsRaw0", "()I") {
    return int_value(mirror_class(arguments[0].ref)->access);
}

NATIVE(class_file_version, CLASS, "getClassFileVersion0", "()I") {
    const ClassFile *file = class_file_of(mirror_class(arguments[0].ref));
    uint32_t version = file ? (uint32_t)file->minor_version << 16 | file->major_version : jvmc_image.class_file_version;
    return int_value((int32_t)version);
}
