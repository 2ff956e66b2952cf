#include "library/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contract/image.h"
#include "options/options.h"
#include "threads/safepoint.h"

typedef struct Hooks {
    int (*print)(FILE *stream, const char *format, va_list arguments);
    void (*exit)(jint status);
    void (*abort)(void);
} Hooks;

static Hooks hooks;

static void print(const char *format, ...) __attribute__((format(printf, 1, 2)));

static void print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)(hooks.print ? hooks.print : vfprintf)(stderr, format, arguments);
    va_end(arguments);
}

void host_report(const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    print("jvmc: error: %s\n", text);
}

void host_exit(int status) {
    safe_region_enter(); // the host's code may use JNI, or wait for a thread that collects
    if (hooks.exit) {
        hooks.exit(status);
    }
    exit(status);
}

// The link sends the library's own calls of `abort` here.
_Noreturn void c_library_abort(void) __asm__("__real_abort");
_Noreturn void host_abort(void) __asm__("__wrap_abort");

void host_abort(void) {
    if (hooks.abort) {
        hooks.abort();
    }
    c_library_abort();
}

static bool take_hook(const JavaVMOption *option) {
    if (strcmp(option->optionString, "vfprintf") == 0) {
        hooks.print = option->extraInfo;
    } else if (strcmp(option->optionString, "exit") == 0) {
        hooks.exit = option->extraInfo;
    } else if (strcmp(option->optionString, "abort") == 0) {
        hooks.abort = option->extraInfo;
    } else {
        return false;
    }
    return true;
}

static bool is_unknown(const char *word) {
    VmOptions trial = options_defaults();
    const char *problem = options_parse(&trial, (const char *[]){word, NULL});
    bool result = problem && strcmp(problem + strlen(word), ": " OPTIONS_UNKNOWN) == 0;
    arena_free(&trial.arena);
    return result;
}

jint host_take_options(const JavaVMInitArgs *arguments) {
    arena_free(&vm_options.arena);
    vm_options = options_defaults();
    hooks = (Hooks){0};
    const char **words = ARENA_NEW(&vm_options.arena, const char *, (size_t)arguments->nOptions + 1);
    size_t count = 0;
    jint error = JNI_EINVAL;
    for (const JavaVMOption *option = arguments->options; option != arguments->options + arguments->nOptions;
         option++) {
        if (!option->optionString) {
            host_report("JNI_CreateJavaVM: option %d is NULL", (int)(option - arguments->options));
            return JNI_EINVAL;
        }
        if (take_hook(option)) {
            continue;
        }
        bool is_known = !is_unknown(option->optionString);
        if (is_known || !arguments->ignoreUnrecognized) {
            // The host may reuse its strings.
            words[count++] = arena_format(&vm_options.arena, "%s", option->optionString);
            error = is_known ? error : JNI_ERR;
        }
    }
    const char *problem = options_parse(&vm_options, jvmc_image.options);
    problem = problem ? problem : options_parse(&vm_options, words);
    problem = problem ? problem : options_parse_environment(&vm_options);
    if (problem) {
        host_report("%s", problem);
    }
    return problem ? error : JNI_OK;
}
