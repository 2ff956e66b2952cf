#include "analysis/cold_calls.h"

#include "analysis/findings.h"

static const struct {
    const char *prefix; // of a class's name
    const char *member; // or NULL for all, which leaves calls from within the prefix warm
} cold_parts[] = {
    {"java/lang/SecurityManager", NULL},
    {"java/security/AccessControlContext", "optimize"},
    {"java/security/AccessController", "checkPermission"},
    {"java/security/Policy", NULL},
    {"sun/security/util/Debug", NULL},
    {"jdk/internal/event/", NULL},
    {"jdk/internal/logger/", NULL},
    {"sun/util/logging/", NULL},
};

bool call_is_cold(const Method *caller, const Class *class, const char *member) {
    if (!caller || !class_is_library(caller->owner)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(cold_parts); i++) {
        if (!g_str_has_prefix(class->name, cold_parts[i].prefix)) {
            continue;
        }
        if (cold_parts[i].member ? strcmp(member, cold_parts[i].member) == 0
                                 : !g_str_has_prefix(caller->owner->name, cold_parts[i].prefix)) {
            return true;
        }
    }
    return false;
}
