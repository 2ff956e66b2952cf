// Checks the names in module options against the boot layer.
#include "process/closed_options.h"

#include <stdio.h>
#include <string.h>

#include "archive/archive.h"
#include "base/fatal.h"
#include "options/options.h"

typedef struct Checker {
    Arena arena;
    const char *layer; // it starts with a line break
    const char *option;
} Checker;

static const char *cut(Checker *checker, const char *text, const char *separators) {
    return arena_format(&checker->arena, "%.*s", (int)strcspn(text, separators), text);
}

// Returns the module's line, or warns and returns NULL.
static const char *find_module(Checker *checker, const char *name) {
    const char *line = strstr(checker->layer, arena_format(&checker->arena, "\n%s ", name));
    if (!line) {
        (void)fprintf(stderr, "WARNING: Unknown module: %s specified to %s\n", name, checker->option);
    }
    return line ? cut(checker, line + 1, "\n") : NULL;
}

// The text starts with MODULE= or MODULE/PACKAGE=.
static bool check_source(Checker *checker, const char *text) {
    const char *module = cut(checker, text, "/=");
    const char *line = find_module(checker, module);
    const char *package = text[strlen(module)] == '/' ? cut(checker, text + strlen(module) + 1, "=") : NULL;
    if (line && package && !strstr(line, arena_format(&checker->arena, " %s ", package))) {
        (void)fprintf(stderr, "WARNING: package %s not in %s\n", package, module);
        return false;
    }
    return line != NULL;
}

static void check_targets(Checker *checker, const char *list) {
    while (*list) {
        const char *name = cut(checker, list, ",");
        if (*name && strcmp(name, "ALL-UNNAMED") != 0) {
            find_module(checker, name);
        }
        list += strlen(name) + (list[strlen(name)] == ',');
    }
}

static void check_option(Checker *checker, const char *value) {
    ArchiveFile file;
    if (strcmp(checker->option, "--enable-native-access") == 0) {
        check_targets(checker, value);
    } else if (archive_find(jvmc_archive.java_home, CLOSED_REFUSAL_FILE, &file)) {
        fatal("JVMC_OPTIONS: %s: a closed world was linked without it; build with it, and without --closed-world",
              checker->option);
    } else if (check_source(checker, value)) {
        check_targets(checker, strchr(value, '=') + 1);
    }
}

void closed_options_check(void) {
    static const char *const in_order[] = {"--add-reads", "--add-exports", "--add-opens", "--enable-native-access"};
    Checker checker = {0};
    ArchiveFile file;
    archive_find(jvmc_archive.java_home, CLOSED_LAYER_FILE, &file);
    char *layer = arena_allocate(&checker.arena, file.size + 2);
    *layer = '\n';
    archive_read(&file, layer + 1);
    checker.layer = layer;
    for (size_t i = 0; i < sizeof in_order / sizeof *in_order; i++) {
        checker.option = in_order[i];
        for (const OptionItem *item = vm_options.module_options; item; item = item->next) {
            if (strcmp(item->name, checker.option) == 0) {
                check_option(&checker, item->value);
            }
        }
    }
    arena_free(&checker.arena);
}
