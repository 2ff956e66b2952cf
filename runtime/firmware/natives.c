// The methods of jdk.internal.jvmc.Natives that concern the board, the heap and numbers.
#include <math.h>

#include "firmware/boundary.h"
#include "heap/heap.h"
#include "heap/references.h"
#include "java/lang/strict_math/strict_math.h"
#include "platform/bare_metal/jvmc_board.h"
#include "vm/strings.h"

FIRMWARE_NATIVE(void, board_write, "write(I[BII)V", (int32_t stream, Object *bytes, int32_t start, int32_t count)) {
    jvmc_console_write(stream, (const char *)array_elements(bytes) + start, (size_t)count);
}

FIRMWARE_NATIVE(int64_t, board_nanoseconds, "nanoseconds()J", (void)) {
    return jvmc_nanoseconds();
}

FIRMWARE_NATIVE(int64_t, board_epoch_milliseconds, "epochMilliseconds()J", (void)) {
    return jvmc_epoch_milliseconds();
}

FIRMWARE_NATIVE(void, board_halt, "halt(I)V", (int32_t status)) {
    jvmc_halt(status);
}

FIRMWARE_NATIVE(Object *, property_at, "propertyAt(I)" STRING_TYPE, (int32_t index)) {
    return jvmc_properties[index];
}

FIRMWARE_NATIVE(void, memory_collect, "collect()V", (void)) {
    heap_collect();
}

FIRMWARE_NATIVE(int32_t, memory_size, "heapSize()I", (void)) {
    return (int32_t)heap_maximum_bytes();
}

FIRMWARE_NATIVE(int32_t, memory_used, "heapUsed()I", (void)) {
    return (int32_t)heap_used_bytes();
}

FIRMWARE_NATIVE(Object *, take_cleared_references, "takeClearedReferences()" OBJECT_TYPE, (void)) {
    return references_take_pending();
}

FIRMWARE_NATIVE(int32_t, length_of_array, "arrayLength(" OBJECT_TYPE ")I", (const Object *array)) {
    return array_length(array);
}

FIRMWARE_NATIVE(Object *, find_literal, "findLiteral(" STRING_TYPE ")" STRING_TYPE, (Object * string)) {
    for (char *next = jvmc_literals; next < jvmc_constants_end; next += object_size((Object *)next)) {
        if (object_class((Object *)next) == object_class(string) && string_equals((Object *)next, string)) {
            return (Object *)next;
        }
    }
    return NULL;
}

#define UNARY(name, function)                                                                                          \
    double native_##name(double x) __asm__("java/lang/StrictMath." #name "(D)D");                                      \
    double native_##name(double x) {                                                                                   \
        return function(x);                                                                                            \
    }
#define BINARY(name, function)                                                                                         \
    double native_##name(double x, double y) __asm__("java/lang/StrictMath." #name "(DD)D");                           \
    double native_##name(double x, double y) {                                                                         \
        return function(x, y);                                                                                         \
    }
#include "java/lang/strict_math/functions.def"
