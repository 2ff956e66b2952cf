// The calls of VarHandle's access modes. site_constants.h gives them constants that say where the handle comes from.
#pragma once

#include "classfile/class_file.h"

#define VAR_HANDLE_CLASS "java/lang/invoke/VarHandle"
#define VAR_HANDLE_TYPE "L" VAR_HANDLE_CLASS ";"

// What an access mode takes after the coordinates, and gives.
typedef enum AccessShape { SHAPE_GET, SHAPE_SET, SHAPE_COMPARE_AND_SET, SHAPE_EXCHANGE, SHAPE_UPDATE } AccessShape;

// A mode's name is its verb and its ordering, such as "Acquire" or "".
typedef struct AccessMode {
    AccessShape shape;
    const char *unsafe_verb; // as jdk.internal.misc.Unsafe has it
    const char *ordering;
} AccessMode;

// False if VarHandle has no such access mode.
bool access_mode_parse(const char *name, AccessMode *mode);

// Such a constant's `bits` hold this, and the index of the static field from which the handle is read, if it is.
enum { VAR_HANDLE_SITE = 1 << 16 };

static inline bool constant_is_var_handle_site(const Constant *constant) {
    return constant->tag == CONSTANT_METHOD && constant->bits & VAR_HANDLE_SITE;
}

// 0 if the handle may come from elsewhere.
static inline unsigned var_handle_site_field(const Constant *constant) {
    return (uint16_t)constant->bits;
}
