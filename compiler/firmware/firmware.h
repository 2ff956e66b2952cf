// Builds for a bare-metal target: see docs/firmware.md. These stages take the places of the usual ones of their names.
#pragma once

#include "contract/firmware.h"
#include "options/options.h"
#include "program.h"

typedef struct MemoryRange {
    uint32_t start;
    uint32_t size;
} MemoryRange;

typedef struct Contents Contents;

typedef struct Firmware {
    Program *program;
    const char *runtime_folder; // the target's
    const char *shared_folder;  // what all bare-metal targets share
    const char *output;
    const GPtrArray *link_inputs;
    MemoryRange flash; // neither is known for a static library
    MemoryRange ram;
    FirmwareSettings settings;
    VmOptions options;
    const Contents *contents;
} Firmware;

// Checks the options. `flash` and `ram` are as the user wrote them, or NULL; `words` are the VM options.
void firmware_configure(Firmware *firmware, const char *flash, const char *ram, const char *const *words);

// Call before the closure is found.
void firmware_skip_initializers(void);

// Narrows the closure to `contents` and Program.methods, or ends the build with a call chain to what the target lacks.
void firmware_select(Firmware *firmware);

// These add a file to Program.objects: the classes and constants, and the C between Java and the program's own C.
void firmware_write_image(const Firmware *firmware);
void firmware_write_glue(const Firmware *firmware);

// Each writes `staged`, which is to become `output`. The second also writes the header.
void firmware_link_image(const Firmware *firmware, const char *staged);
void firmware_link_library(const Firmware *firmware, const char *staged);

// Appends the C declarations of what a static library offers. Returns their names, in an array that the caller frees.
GPtrArray *firmware_declare_exports(const Firmware *firmware, GString *header);

// Writes a file in the work folder, and adds it to Program.objects.
void firmware_add_source(const Firmware *firmware, const char *name, const char *text);
