// Takes zlib's place in an executable for a system that has none. The archive is then stored as it is, so only the
// native methods of java.util.zip call these, and each of them throws.
#include <zlib.h>

#include "vm/exceptions.h"

static int refuse(void) {
    throw_new("java/lang/UnsatisfiedLinkError",
              "java.util.zip needs zlib, which the target lacked when this executable was built");
    return Z_VERSION_ERROR;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define STAND_IN(Result, name, ...)                                                                                    \
    Result name(__VA_ARGS__) {                                                                                         \
        return (Result)refuse();                                                                                       \
    }

// NOLINTBEGIN(misc-unused-parameters)
STAND_IN(uLong, adler32, uLong adler, const Bytef *buf, uInt len)
STAND_IN(uLong, crc32, uLong crc, const Bytef *buf, uInt len)
STAND_IN(int, deflate, z_streamp strm, int flush)
STAND_IN(int, deflateEnd, z_streamp strm)
STAND_IN(int, deflateInit2_, z_streamp strm, int level, int method, int windowBits, int memLevel, int strategy,
         const char *version, int stream_size)
STAND_IN(int, deflateParams, z_streamp strm, int level, int strategy)
STAND_IN(int, deflateReset, z_streamp strm)
STAND_IN(int, deflateSetDictionary, z_streamp strm, const Bytef *dictionary, uInt dictLength)
STAND_IN(int, inflate, z_streamp strm, int flush)
STAND_IN(int, inflateEnd, z_streamp strm)
STAND_IN(int, inflateInit2_, z_streamp strm, int windowBits, const char *version, int stream_size)
STAND_IN(int, inflateReset, z_streamp strm)
STAND_IN(int, inflateSetDictionary, z_streamp strm, const Bytef *dictionary, uInt dictLength)
// NOLINTEND(misc-unused-parameters)
