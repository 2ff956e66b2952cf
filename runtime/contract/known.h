// The members of contract/known.def, which the image holds ready: known_class(KNOWN_CLASS_STRING).
#pragma once

#include "classes/class.h"

typedef enum KnownClass {
#define KNOWN_CLASS(id, name, use) KNOWN_CLASS_##id,
#include "contract/known.def"
    KNOWN_CLASS_COUNT
} KnownClass;

typedef enum KnownField {
#define KNOWN_FIELD(id, class_name, name) KNOWN_FIELD_##id,
#include "contract/known.def"
    KNOWN_FIELD_COUNT
} KnownField;

typedef enum KnownMethod {
#define KNOWN_METHOD(id, class_name, name, descriptor, use) KNOWN_METHOD_##id,
#include "contract/known.def"
    KNOWN_METHOD_COUNT
} KnownMethod;

extern Class *const jvmc_known_classes[];
extern Field *const jvmc_known_fields[];
extern Method *const jvmc_known_methods[];

static inline Class *known_class(KnownClass id) {
    return jvmc_known_classes[id];
}

static inline Field *known_field(KnownField id) {
    return jvmc_known_fields[id];
}

static inline uint32_t known_offset(KnownField id) {
    return jvmc_known_fields[id]->offset;
}

static inline Method *known_method(KnownMethod id) {
    return jvmc_known_methods[id];
}
