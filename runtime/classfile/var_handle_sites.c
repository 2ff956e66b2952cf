// Names the access modes of VarHandle.
#include "classfile/var_handle_sites.h"

#include <string.h>

bool access_mode_parse(const char *name, AccessMode *mode) {
    static const struct {
        const char *verb;
        AccessShape shape;
        const char *orderings[3];
    } families[] = {
        {"get", SHAPE_GET, {"Volatile", "Acquire", "Opaque"}},
        {"set", SHAPE_SET, {"Volatile", "Release", "Opaque"}},
        {"compareAndSet", SHAPE_COMPARE_AND_SET, {0}},
        {"weakCompareAndSet", SHAPE_COMPARE_AND_SET, {"Acquire", "Release", "Plain"}},
        {"compareAndExchange", SHAPE_EXCHANGE, {"Acquire", "Release"}},
        {"getAndSet", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndAdd", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndBitwiseOr", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndBitwiseAnd", SHAPE_UPDATE, {"Acquire", "Release"}},
        {"getAndBitwiseXor", SHAPE_UPDATE, {"Acquire", "Release"}},
    };
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        size_t length = strlen(families[i].verb);
        if (strncmp(name, families[i].verb, length) != 0) {
            continue;
        }
        bool matches = name[length] == '\0';
        for (size_t j = 0; j < 3 && families[i].orderings[j]; j++) {
            matches |= strcmp(name + length, families[i].orderings[j]) == 0;
        }
        if (matches) {
            AccessShape shape = families[i].shape;
            *mode = (AccessMode){shape, shape == SHAPE_SET ? "put" : families[i].verb, name + length};
            return true;
        }
    }
    return false;
}
