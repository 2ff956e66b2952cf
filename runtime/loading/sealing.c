// Remembers which entry has won each contested package.
#include "loading/sealing.h"

#include <string.h>

#include "classes/environment.h"
#include "classes/loader.h"
#include "classes/messages.h"
#include "contract/image.h"

// By claim, or NULL. The metadata lock guards it.
static bool *has_won;

static bool is_about(const ArchiveClaim *claim, const char *class_name) {
    size_t length = strlen(claim->package);
    return strncmp(claim->package, class_name, length) == 0 && strrchr(class_name, '/') == class_name + length;
}

bool sealing_check(const Volume *entry, const char *class_name, Failure *failure) {
    const ArchiveClaim *own = NULL;
    const ArchiveClaim *winner = NULL;
    environment_lock();
    for (uint32_t i = 0; i < jvmc_archive.claim_count; i++) {
        const ArchiveClaim *claim = &jvmc_archive.claims[i];
        if (is_about(claim, class_name)) {
            own = &jvmc_archive.class_path[claim->entry] == entry ? claim : own;
            winner = claim->has_won || (has_won && has_won[i]) ? claim : winner;
        }
    }
    if (own && !winner) {
        has_won = has_won ? has_won : ARENA_NEW(&jvmc_application_loader.arena, bool, jvmc_archive.claim_count);
        has_won[own - jvmc_archive.claims] = true;
        winner = own;
    }
    environment_unlock();
    if (!own || own == winner || (!own->seals && !winner->seals)) {
        return true;
    }
    return failure_set(failure, "java/lang/SecurityException",
                       winner->seals ? "sealing violation: package %s is sealed"
                                     : "sealing violation: can't seal package %s: already defined",
                       text_of_name(own->package).text);
}
