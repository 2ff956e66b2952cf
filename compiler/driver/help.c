#include "driver/help.h"

#include <stdio.h>
#include <string.h>

#include "driver/near_miss.h"
#include "driver/option_table.h"
#include "target.h"

enum { SYNOPSIS_WIDTH = 23 };

static void print_option(const Option *option, bool is_full) {
    g_autofree char *synopsis = option_synopsis(option, !is_full);
    bool fits = strlen(synopsis) <= SYNOPSIS_WIDTH;
    if (!fits) {
        printf("  %s\n", synopsis);
    }
    printf("  %-*s %s\n", SYNOPSIS_WIDTH, fits ? synopsis : "", option->summary);
}

void help_print(bool is_full) {
    puts("usage: jvmc [options] Foo.class | Foo.java... | app.jar | -cp PATH a.b.Main\n"
         "Compiles a Java program into a native executable that needs no JDK.");
    if (!is_full) {
        putchar('\n');
    }
    for (const Option *option = option_table; option->summary; option++) {
        if (is_full && !option->spellings) {
            printf("\n%s:\n", option->summary);
        } else if (is_full || option->is_brief) {
            print_option(option, is_full);
        }
    }
    puts("\nVM options such as -Xmx256m and -Dname=value become the executable's defaults;");
    puts(is_full ? "JVMC_OPTIONS overrides them when it runs. C objects and libraries (.o, .a, .so)\n"
                   "are linked in. @FILE reads more arguments from FILE. See also man jvmc."
                 : "JVMC_OPTIONS overrides them when it runs. More: jvmc --help-all, man jvmc.");
}

static void offer(const char *prefix, const char *word, const char *ending) {
    if (g_str_has_prefix(word, prefix)) {
        printf("%s%s\n", word, ending);
    }
}

static void complete_value(const char *value, const char *prefix) {
    if (!value) {
        puts(":inputs");
    } else if (strcmp(value, "FILE") == 0 || strcmp(value, "PATH") == 0) {
        puts(":files");
    } else if (strcmp(value, "DIR") == 0) {
        puts(":folders");
    } else if (strcmp(value, "TRIPLE") == 0) {
        for (unsigned i = 0; target_at(i); i++) {
            offer(prefix, target_at(i)->triple, "");
        }
    } else if (strchr(value, '|')) {
        g_auto(GStrv) choices = g_strsplit(value, "|", -1);
        for (char **choice = choices; *choice; choice++) {
            offer(prefix, *choice, "");
        }
    }
}

void help_print_completions(const char *word) {
    const char *equals = strchr(word, '=');
    if (equals) {
        g_autofree char *name = g_strndup(word, (size_t)(equals - word));
        OptionMatch match = option_match(name);
        complete_value(match.option && !match.value ? match.option->value : NULL, equals + 1);
        g_free(match.spelling);
        return;
    }
    for (const Option *option = option_table; option->summary; option++) {
        g_auto(GStrv) spellings = option_spellings(option, false);
        for (char **spelling = spellings; *spelling; spelling++) {
            offer(word, *spelling, *option_separator(option, *spelling) == '=' ? "=" : "");
        }
    }
    for (const char *const *name = near_miss_vm_options; *name; name++) {
        offer(word, *name, "");
    }
}
