// The bytes of one volume of the archive, which the compiler writes and archive/archive.c reads in place:
//
//     VolumeHeader, VolumeEntry[file_count], names, packed class files, blocks
//
// Numbers are little-endian, and offsets count from the header. A block is a raw deflate stream of whole files,
// or those files as they are where the target has no zlib. A jar is one stored block, and each of its compressed
// files is a block inside that one. The class files of a large volume are not in blocks: see packing/format.h.
#pragma once

#include <stdint.h>

enum { BLOCK_IS_STORED = 0, FILE_IS_PACKED = INT32_MAX };

typedef struct VolumeHeader {
    uint32_t file_count;
    uint32_t model; // of its packed files, or 0
} VolumeHeader;

typedef struct VolumeEntry {
    uint32_t name;
    uint32_t block;
    uint32_t block_size; // compressed, or BLOCK_IS_STORED
    uint32_t start;      // in the inflated block; or FILE_IS_PACKED, and then the block is the file's stream
    uint32_t size;
} VolumeEntry;
