// The native methods of CRC32 and Adler32, on zlib.
#include <zlib.h>

#include "jdk/internal/jvmc/native_support.h"

typedef uLong Checksum(uLong value, const Bytef *bytes, uInt size);

static Value update_byte(Checksum *checksum, const Value *arguments) {
    Bytef byte = (Bytef)arguments[1].i;
    return int_value((int32_t)checksum((uint32_t)arguments[0].i, &byte, 1));
}

// The arguments are the value so far, the bytes that start at `base`, the offset and the length.
static Value update_range(Checksum *checksum, const Value *arguments, const Bytef *base) {
    return int_value((int32_t)checksum((uint32_t)arguments[0].i, base + arguments[2].i, (uInt)arguments[3].i));
}

NATIVE(crc_update, "java/util/zip/CRC32", "update", "(II)I") {
    return update_byte(crc32, arguments);
}

NATIVE(crc_update_bytes, "java/util/zip/CRC32", "updateBytes0", "(I[BII)I") {
    return update_range(crc32, arguments, array_elements(arguments[1].ref));
}

NATIVE(crc_update_buffer, "java/util/zip/CRC32", "updateByteBuffer0", "(IJII)I") {
    return update_range(crc32, arguments, native_pointer(arguments[1]));
}

NATIVE(adler_update, "java/util/zip/Adler32", "update", "(II)I") {
    return update_byte(adler32, arguments);
}

NATIVE(adler_update_bytes, "java/util/zip/Adler32", "updateBytes", "(I[BII)I") {
    return update_range(adler32, arguments, array_elements(arguments[1].ref));
}

NATIVE(adler_update_buffer, "java/util/zip/Adler32", "updateByteBuffer", "(IJII)I") {
    return update_range(adler32, arguments, native_pointer(arguments[1]));
}
