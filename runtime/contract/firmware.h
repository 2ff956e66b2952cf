// What the compiler lays out for firmware: see compiler/firmware/. Classes, Class objects and literals lie in flash.
//
// A Class has no `fields` or `methods`, and its `interfaces` are those that must be initialised with it. Its vtable and
// itables hold the addresses of code, or NULL where nothing calls. A mirror ends after its class word.
#pragma once

#include "classes/class.h"

enum {
    FIRMWARE_MIRROR_SIZE = 16,
    FIRMWARE_HEAP_ALIGNMENT = 512, // a card, and a block of mark bits
    FIRMWARE_STACK_RESERVE = 2048, // under the deepest Java frame: for the collector, native methods and interrupts
};

// Every member is a uint32_t, so the compiler copies its own.
typedef struct FirmwareSettings {
    uint32_t heap_size;
    uint32_t stack_size;
    uint32_t young_size;
    uint32_t new_ratio;
    uint32_t survivor_ratio;
    uint32_t maximum_tenuring_threshold;
    uint32_t gc_stress;
    uint32_t verify_before_gc;
    uint32_t verify_after_gc;
    uint32_t keeps_traces;
} FirmwareSettings;

// Class.attachment. A member is NULL if the class has none, or if the program never asks.
typedef struct ClassDetails {
    uint8_t *state; // in RAM, for a class whose own `state` is not CLASS_INITIALIZED
    void (*initializer)(void);
    Object *(*enum_values)(void);
    const char *simple_name;
    const char *canonical_name;
    uintptr_t asserts;
} ClassDetails;

typedef struct StaticRoots {
    Ref *first;
    uintptr_t count;
} StaticRoots;

extern const FirmwareSettings jvmc_settings;
extern char jvmc_heap[];
extern char jvmc_constants[], jvmc_literals[], jvmc_constants_end[]; // mirrors, then each String and its bytes

// Each of these ends with NULL.
extern const StaticRoots jvmc_static_roots[];
extern Class *const jvmc_throwables[];  // what C code may throw by name
extern Object *const jvmc_properties[]; // names and values by turns

static inline const ClassDetails *class_details(const Class *class) {
    return class->attachment;
}
