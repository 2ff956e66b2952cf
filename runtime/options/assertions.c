// Decides from -ea and -da whether a class's assertions are enabled.
#include <string.h>

#include "options/options.h"

// Compares the first `length` bytes of a name that has dots with one that has slashes.
static bool same_name(const char *dotted, const char *internal, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (internal[i] != (dotted[i] == '.' ? '/' : dotted[i])) {
            return false;
        }
    }
    return true;
}

// Returns 0 if the rule's target does not cover the class, and else more the narrower the target is.
static size_t specificity(const char *target, const char *class_name) {
    size_t length = strlen(target);
    if (length < 3 || strcmp(target + length - 3, "...") != 0) {
        return same_name(target, class_name, length + 1) ? SIZE_MAX : 0;
    }
    if (length == 3) {
        return strchr(class_name, '/') ? 0 : 1;
    }
    return same_name(target, class_name, length - 2) ? length : 0;
}

bool options_assertions_enabled(const VmOptions *options, const char *class_name, bool is_system) {
    bool enabled = is_system ? options->system_assertions : options->assertions;
    size_t best = 1;
    for (const OptionItem *rule = options->assertion_rules; rule; rule = rule->next) {
        size_t rank = specificity(rule->value, class_name);
        if (rank >= best) {
            best = rank;
            enabled = strcmp(rule->name, "-ea") == 0;
        }
    }
    return enabled;
}
