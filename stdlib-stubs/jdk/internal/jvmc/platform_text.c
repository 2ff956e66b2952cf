// Converts between Java strings and the locale's encoding. Anything but ASCII goes through the library's charsets.
#include "jdk/internal/jvmc/platform_text.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "contract/image.h"
#include "jdk/internal/jvmc/native_support.h"
#include "vm/call.h"
#include "vm/strings.h"

#define PLAIN_UTF8 "C.UTF-8"

PlatformLocale platform_locale;

static bool names_one_locale(void) {
    for (char **variable = environ; *variable; variable++) {
        if (strncmp(*variable, "LC_", 3) == 0 && strncmp(*variable, "LC_ALL=", 7) != 0) {
            return false;
        }
    }
    return true;
}

// C.UTF-8, the locale of most containers, differs from "C" only in its encoding, if the system has it.
static bool names_plain_utf8(void) {
    const char *all = getenv("LC_ALL");
    const char *name = all && *all ? all : getenv("LANG");
    return name && strcmp(name, PLAIN_UTF8) == 0 && !getenv("LOCPATH") && !getenv("LANGUAGE") &&
           access("/usr/lib/locale/C.utf8/LC_CTYPE", R_OK) == 0;
}

static void note_current_locale(void) {
    const char *encoding = nl_langinfo(CODESET);
    platform_locale = (PlatformLocale){nl_langinfo(NL_LOCALE_NAME(LC_MESSAGES)), nl_langinfo(NL_LOCALE_NAME(LC_CTYPE)),
                                       strcmp(encoding, "EUC-JP") == 0 ? "EUC-JP-LINUX" : encoding};
}

// As on java, one category that cannot be loaded leaves all as "C". Loading the twelve is a fifth of start-up, though.
void platform_text_initialize(void) {
    if (!names_one_locale()) {
        (void)setlocale(LC_ALL, "");
    } else if (jvmc_image.closed && names_plain_utf8()) {
        // The program has no C code of its own that could ask the C library.
        platform_locale = (PlatformLocale){PLAIN_UTF8, PLAIN_UTF8, "UTF-8"};
        return;
    } else if (setlocale(LC_CTYPE, "")) {
        (void)setlocale(LC_MESSAGES, "");
    }
    // The runtime's own logs keep their decimal point.
    (void)setlocale(LC_NUMERIC, "C");
    note_current_locale();
}

void platform_text_initialize_as_guest(void) {
    locale_t named = newlocale(LC_ALL_MASK, "", NULL);
    locale_t former = uselocale(named ? named : newlocale(LC_ALL_MASK, "C", NULL));
    note_current_locale();
    uselocale(former);
}

static bool is_ascii(const char *text) {
    while (*text != '\0' && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

Object *platform_text_decode(const char *text) {
    if (is_ascii(text)) {
        return string_from_utf8(text);
    }
    Value bytes = ref_value(native_new_bytes(text, strlen(text)));
    return bytes.ref != NULL ? java_call(known_method(KNOWN_METHOD_PLATFORM_TEXT_DECODE), &bytes).ref : NULL;
}

char *platform_text_encode(Object *string) {
    if (string == NULL) {
        throw_null_pointer();
        return NULL;
    }
    char *text = string_to_utf8(string);
    if (is_ascii(text)) {
        return text;
    }
    free(text);
    Object *bytes = java_call(known_method(KNOWN_METHOD_PLATFORM_TEXT_ENCODE), (Value[]){ref_value(string)}).ref;
    if (bytes == NULL) {
        return NULL;
    }
    text = strndup(array_elements(bytes), (size_t)array_length(bytes));
    if (text == NULL) {
        throw_out_of_memory("no native memory for a string");
    }
    return text;
}

NATIVE(platform_text_encoding_name, "jdk/internal/jvmc/PlatformText", "encodingName", "()Ljava/lang/String;") {
    return ref_value(string_from_utf8(platform_locale.encoding));
}
