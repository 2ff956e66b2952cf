// The least of classes/environment.h: one thread, no image and no modules. Its includer defines environment_load.
#pragma once

#include "classes/environment.h"
#include "classfile/parser.h"

#define UNUSED __attribute__((unused))

static Loader boot;

void environment_lock(void) {}

void environment_unlock(void) {}

unsigned environment_class_file_version(void) {
    return VERSION_SEALED;
}

Loader *environment_boot_loader(void) {
    return &boot;
}

Class *environment_find_prebuilt(UNUSED const Loader *loader, UNUSED const char *name, UNUSED bool primitive) {
    return NULL;
}

bool environment_check_modules(UNUSED const Class *from, UNUSED const Class *class, UNUSED Failure *failure) {
    return true;
}

bool environment_admit(UNUSED Class *class, UNUSED const ClassSource *source, UNUSED Failure *failure) {
    return true;
}

ClassFile *class_file_of(Class *class) {
    return class->file;
}
