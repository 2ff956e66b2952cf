// Tells which packages the options give to the class path.
#include <string.h>

#include "options/options.h"

// Returns what follows "MODULE/PACKAGE=" in the value, or NULL if it is about another package.
static const char *targets_of(const char *value, const char *module, const char *class_name) {
    size_t length = strlen(module);
    if (strncmp(value, module, length) != 0 || value[length] != '/') {
        return NULL;
    }
    value += length + 1;
    for (const char *end = strrchr(class_name, '/'); end && class_name < end; class_name++, value++) {
        if (*value != (*class_name == '/' ? '.' : *class_name)) {
            return NULL;
        }
    }
    return *value == '=' ? value + 1 : NULL;
}

static bool lists_unnamed_modules(const char *targets) {
    static const char unnamed[] = "ALL-UNNAMED";
    while (*targets) {
        size_t length = strcspn(targets, ",");
        if (length == strlen(unnamed) && strncmp(targets, unnamed, length) == 0) {
            return true;
        }
        targets += length + (targets[length] == ',');
    }
    return false;
}

bool options_export(const VmOptions *options, const char *module, const char *class_name) {
    for (const OptionItem *item = options->module_options; item; item = item->next) {
        bool exports = strcmp(item->name, "--add-exports") == 0 || strcmp(item->name, "--add-opens") == 0;
        const char *targets = exports ? targets_of(item->value, module, class_name) : NULL;
        if (targets && lists_unnamed_modules(targets)) {
            return true;
        }
    }
    return false;
}
