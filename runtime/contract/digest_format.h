// What a closed image keeps of a class file: the parsed form of the parts that can be needed, after overlays.
// The compiler has checked it, so reading it takes no parser. Numbers are big-endian, and text ends in a zero.
//
//     digest      text name, u2 major version, u1 pool count, pools, attributes, a method for each of Class.methods
//     pool        u1 layer, u2 size, u2 bootstrap count, a u2 handle for each, constants, u2 zero
//     constant    u2 index, u1 tag, then text, or else u2 first, u2 second and u8 bits
//     method      u1 zero if it has no code; else u1 its pool from 1, u2 max stack, u2 max locals, u4 length, bytes,
//                 u4 handler count, (u4 start, u4 end, u4 target, u2 catch type) for each, attributes
//     attributes  u2 count, (text, u4 size, bytes) for each
#pragma once

#include "classfile/class_file.h"

static inline bool digest_has_text(ConstantTag tag) {
    return tag == CONSTANT_UTF8 || tag == CONSTANT_CLASS || tag == CONSTANT_STRING || tag == CONSTANT_METHOD_TYPE;
}
