// Finds classes in the image. One counts as loaded once it or a subtype has been asked for by name or initialised.
#include "loading/image_classes.h"

#include <string.h>

#include "archive/archive.h"
#include "base/name_hash.h"
#include "classes/environment.h"
#include "classes/messages.h"
#include "contract/image.h"

// By slot of the image's table, or NULL. The metadata lock guards it.
static bool *asked_for;

static uint32_t find_slot(const Loader *loader, const char *name, bool primitive) {
    uint32_t hash = name_hash(name);
    for (uint32_t slot = hash;; slot++) {
        const Class *class = jvmc_image.class_table[slot & jvmc_image.class_table_mask];
        if (!class || (class->hash == hash && class->loader == loader &&
                       (class->kind == CLASS_PRIMITIVE) == primitive && strcmp(class->name, name) == 0)) {
            return slot & jvmc_image.class_table_mask;
        }
    }
}

static bool is_untouched(const Class *class) {
    return class->state == CLASS_UNVERIFIED || class->state == CLASS_LINKED;
}

Class *environment_find_prebuilt(const Loader *loader, const char *name, bool primitive) {
    uint32_t slot = find_slot(loader, name, primitive);
    Class *class = jvmc_image.class_table[slot];
    if (class && loader == &jvmc_application_loader && is_untouched(class)) {
        environment_lock();
        asked_for = asked_for ? asked_for : ARENA_NEW(class_arena(class), bool, jvmc_image.class_table_mask + 1);
        asked_for[slot] = true;
        environment_unlock();
    }
    return class;
}

Class *image_class_awaiting_load(const Loader *loader, const char *name) {
    Class *class = loader == &jvmc_application_loader ? jvmc_image.class_table[find_slot(loader, name, false)] : NULL;
    environment_lock();
    for (uint32_t slot = 0; class && slot <= jvmc_image.class_table_mask; slot++) {
        const Class *other = jvmc_image.class_table[slot];
        if (other && class_is_subtype(other, class) && (!is_untouched(other) || (asked_for && asked_for[slot]))) {
            class = NULL;
        }
    }
    environment_unlock();
    return class;
}

static bool was_compiled_from(const Class *class, const ClassSource *source) {
    ArchiveFile file;
    if (!archive_find_class(ARCHIVE_APPLICATION, class->name, &file) || file.size != source->size) {
        return false;
    }
    Arena scratch = {0};
    uint8_t *bytes = arena_allocate(&scratch, file.size);
    archive_read(&file, bytes);
    bool is_same = memcmp(bytes, source->bytes, file.size) == 0;
    arena_free(&scratch);
    return is_same;
}

bool image_class_adopt(Class *class, const ClassSource *source, Failure *failure) {
    if (!was_compiled_from(class, source)) {
        return failure_set(failure, "java/lang/LinkageError",
                           "%s was compiled into the executable, and cannot be replaced by other bytes; take it off "
                           "the class path",
                           text_of_class(class).text);
    }
    return environment_find_prebuilt(class->loader, class->name, false) == class;
}
