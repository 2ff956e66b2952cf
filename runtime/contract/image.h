// The data that the compiler lays out in an executable, ready for use. Compiled code's tables are in
// stack/call_sites.h, the known members in contract/known.h, and bytecode and resources in archive/archive.h.
//
// On a 64-bit target the executable is not position independent and lies below 2 GiB. Metadata made at run time lies
// between 2 and 4 GiB, and the heap between 4 and 32 GiB. On 32-bit Linux the system places those two, above the image.
// A shared library has the same map, and starts only if the dynamic linker could give it the address that it asks for.
#pragma once

#include "classes/class.h"

// The loaders that the image's classes belong to. The runtime defines them.
extern Loader jvmc_boot_loader;
extern Loader jvmc_platform_loader;
extern Loader jvmc_application_loader;

// As the class of a native method, it stands for each of the JDK's: see vm/native.h.
#define ANY_JDK_CLASS "*"

typedef struct ImageNative {
    const Method *method;
    Value (*function)(Value *arguments); // NULL if the runtime lacks it
} ImageNative;

typedef struct Image {
    uint32_t class_count;
    uint32_t class_table_mask;
    uint32_t literal_table_mask;
    uint32_t class_file_version; // the newest major version that the JDK accepts
    // The image holds all the classes, methods and fields that the program can use, and no others. The archive then has
    // only their digests (contract/digest_format.h), and only `natives` are linked.
    uint32_t closed;
    uint32_t native_count;

    Class *const *classes;     // all of them, with arrays and primitives
    Class *const *class_table; // probed linearly from `hash & class_table_mask` until NULL
    const Ref *literal_table;  // strings, probed linearly from `hashCode() & literal_table_mask` until 0

    // Objects, back to back. They never move or die, and all are writable. Only those before `leaves` can come to
    // refer to the heap; the rest are literals and arrays of numbers. A mirror has only its class word and its
    // `componentType` filled in.
    char *objects;
    char *leaves;
    char *objects_end;

    Class *main_class;
    const char *const *options; // the baked-in VM options, ended by NULL
    const ImageNative *natives;
} Image;

extern const Image jvmc_image;

// As 17 for JDK 17.
static inline unsigned image_jdk_release(void) {
    enum { RELEASE_TO_CLASS_FILE_VERSION = 44 };
    return jvmc_image.class_file_version - RELEASE_TO_CLASS_FILE_VERSION;
}
