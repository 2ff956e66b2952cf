// Picks out the annotations by which the JDK speaks to its VM. A malformed annotation just ends the search.
#include <string.h>

#include "classfile/parser.h"

enum { MAXIMUM_NESTING = 32 };

static const struct {
    const char *type;
    uint8_t hint;
} hint_types[] = {
    {"Ljdk/internal/vm/annotation/Hidden;", HINT_HIDDEN},
    {"Ljdk/internal/reflect/CallerSensitive;", HINT_CALLER_SENSITIVE},
    {"Ljdk/internal/vm/annotation/ForceInline;", HINT_FORCE_INLINE},
    {"Ljdk/internal/vm/annotation/DontInline;", HINT_NEVER_INLINE},
    {"Ljdk/internal/vm/annotation/Stable;", HINT_STABLE},
};

// Skips the elements of an annotation, which are named, or those of an array.
static void skip_elements(Reader *reader, bool named, unsigned depth) {
    reader->overrun |= depth > MAXIMUM_NESTING;
    for (unsigned count = reader_u2(reader); count > 0 && !reader->overrun; count--) {
        reader_take(reader, named ? 2 : 0);
        uint8_t tag = reader_u1(reader);
        if (tag != '[') {
            reader_take(reader, tag == 'e' ? 4 : 2);
        }
        if (tag == '[' || tag == '@') {
            skip_elements(reader, tag == '@', depth + 1);
        }
    }
}

static uint8_t hint_for(const char *type) {
    for (size_t i = 0; i < sizeof hint_types / sizeof *hint_types; i++) {
        if (strcmp(hint_types[i].type, type) == 0) {
            return hint_types[i].hint;
        }
    }
    return 0;
}

uint8_t parse_hints(const MemberInfo *member) {
    Reader reader = attribute_reader(attributes_find(member->attributes, "RuntimeVisibleAnnotations"));
    uint8_t hints = 0;
    for (unsigned count = reader_u2(&reader); count > 0 && !reader.overrun; count--) {
        unsigned type = reader_u2(&reader);
        if (constant_has_tag(member->pool, type, CONSTANT_UTF8)) {
            hints |= hint_for(member->pool->entries[type].text);
        }
        skip_elements(&reader, true, 0);
    }
    return hints;
}
