// What the compiler recorded about each call in compiled code. Any thread may ask, and nothing here collects.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "classes/class.h"
#include "heap/roots.h"

// "The frame's stack pointer" is its value just before the call instruction, and on return.
typedef struct CallSite {
    uint32_t frame_size;      // the caller's stack pointer less this frame's; on x86-64 the return address is included
    uint32_t return_distance; // how far below the caller's stack pointer the frame keeps its own return address
    uintptr_t landing_pad;    // 0 if an exception leaves the frame
    const uint8_t *saved;     // for call_site_leave
    const uint8_t *roots;     // for call_site_visit_roots
    uint32_t position;        // for call_site_position
} CallSite;

// One method of the chain that was inlined at a site.
typedef struct SourcePosition {
    Method *method;
    uint32_t bci;
    int32_t line;    // -1 if unknown
    uint32_t caller; // the position that this one is inlined into, or 0
} SourcePosition;

// Returns false if `return_address` is not in compiled Java code.
bool call_site_find(uintptr_t return_address, CallSite *site);

// The return address of the first site after the start of a method, which may be a later method's; or 0.
uintptr_t call_site_first_after(uintptr_t entry);

SourcePosition call_site_position(uint32_t position);

// Visits the frame's references, and moves interior pointers along with their objects. `homes` says, by DWARF register
// number, where the frame's callees have saved each of its registers.
void call_site_visit_roots(const CallSite *site, char *stack_pointer, uintptr_t *const *homes, RootVisitor *visitor);

// Makes `homes` those of the frame's caller.
void call_site_leave(const CallSite *site, char *stack_pointer, uintptr_t **homes);
