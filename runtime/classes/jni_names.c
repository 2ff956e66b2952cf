// Escapes modified UTF-8 into a C identifier.
#include "classes/jni_names.h"

#include <stdbool.h>
#include <stdio.h>

#include "classfile/descriptor.h"

enum { LONGEST_ESCAPE = sizeof "_0ffff" - 1 };

static unsigned next_unit(const char **text) {
    unsigned unit = (uint8_t)*(*text)++;
    if (unit >= 0xc0) {
        unsigned following = unit >= 0xe0 ? 2 : 1;
        for (unit &= 0x3fU >> following; following > 0; following--) {
            unit = unit << 6 | (*(*text)++ & 0x3fU);
        }
    }
    return unit;
}

static bool is_plain(unsigned unit) {
    return (unit >= '0' && unit <= '9') || (unit >= 'A' && unit <= 'Z') || (unit >= 'a' && unit <= 'z');
}

static char *escape(char *out, const char *text, const char *end) {
    static const char numbered[] = "_;[";
    while (text < end) {
        unsigned unit = next_unit(&text);
        const char *special = unit > 0 && unit < 0x80 ? strchr(numbered, (int)unit) : NULL;
        if (is_plain(unit) || unit == '/') {
            *out++ = unit == '/' ? '_' : (char)unit;
        } else if (special) {
            out += sprintf(out, "_%d", (int)(special - numbered) + 1);
        } else {
            out += sprintf(out, "_0%04x", unit);
        }
    }
    return out;
}

char *jni_name(Arena *arena, const char *class_name, const char *method_name, const char *descriptor) {
    size_t length = strlen(class_name) + strlen(method_name) + (descriptor ? strlen(descriptor) : 0);
    char *name = arena_allocate(arena, sizeof "Java____" + LONGEST_ESCAPE * length);
    char *out = escape(stpcpy(name, "Java_"), class_name, strchr(class_name, '\0'));
    out = escape(stpcpy(out, "_"), method_name, strchr(method_name, '\0'));
    if (descriptor) {
        escape(stpcpy(out, "__"), descriptor + 1, descriptor_result(descriptor) - 1);
    }
    return name;
}
