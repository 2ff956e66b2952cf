// The compact form of LLVM's stack maps and unwind tables, which the compiler writes and stack/call_sites.c reads.
//
// Sites are in groups, sorted by address. Records are varints, and are named by offset. jvmc_site_data holds these:
//
//   group     frame, count, then for each site: twice its distance from the last one, plus 1 if the signed distance to
//             its landing pad follows; roots; the signed difference of its position from the last one's
//   scope     a method, or one inlined call of it: index in jvmc_site_methods, first line - SITE_NATIVE_LINE, the
//             distance back to the caller's position or 0
//   position  the distance back to its scope, bytecode index, the signed difference of its line from the scope's
//
// jvmc_site_shapes holds the records that all methods share, which keeps their offsets short:
//
//   frame     size, the return address's distance below the frame's top, count, then for each saved register: its
//             DWARF number and its distance
//   roots     count, then for each interior pointer: its slot, its base's slot; count, then each reference's slot
//
// A slot is a saved register's DWARF number, or SITE_REGISTER_SLOTS plus a count of words from the stack pointer.
#pragma once

#include <stdint.h>

enum { SITES_PER_GROUP = 8, SITE_REGISTER_SLOTS = 32, SITE_NATIVE_LINE = -2 };

typedef struct SiteGroup {
    int32_t return_address; // of its first site, less the address of jvmc_site_groups
    uint32_t offset;
} SiteGroup;

extern const uint32_t jvmc_site_group_count;
extern const SiteGroup jvmc_site_groups[];
extern const int32_t jvmc_site_methods[]; // addresses, less the table's own, since a shared library can hold no others
extern const uint8_t jvmc_site_shapes[];
extern const uint8_t jvmc_site_data[];
