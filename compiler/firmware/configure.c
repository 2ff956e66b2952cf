// Turns the options into a memory map and the runtime's settings.
#include <string.h>

#include "base/fatal.h"
#include "firmware/firmware.h"

enum {
    KILOBYTE = 1024,
    SMALLEST_HEAP = 8 * KILOBYTE,
    SMALLEST_STACK = 2 * FIRMWARE_STACK_RESERVE,
    LARGEST_DEFAULT_STACK = 64 * KILOBYTE,
    LIBRARY_HEAP = 32 * KILOBYTE,
    LIBRARY_STACK = 8 * KILOBYTE,
    VECTOR_TABLE_ALIGNMENT = 128,
    PROTECTION_ALIGNMENT = 32,
};

static MemoryRange parse_range(const char *option, const char *text, unsigned alignment, const char *example) {
    if (!text) {
        fatal("%s: firmware needs the board's memory map, such as %s=%s; or -o NAME.a makes a static library", option,
              option, example);
    }
    g_auto(GStrv) parts = g_strsplit(text, ":", -1);
    uint64_t start = 0;
    uint64_t size = 0;
    if (g_strv_length(parts) != 2 || !options_read_scaled(parts[0], &start) || !options_read_scaled(parts[1], &size) ||
        size == 0) {
        fatal("%s=%s: expected ORIGIN:SIZE, such as %s", option, text, example);
    }
    if (start > UINT32_MAX || size > UINT32_MAX - start) {
        fatal("%s=%s: does not end below 4 GB", option, text);
    }
    if (start % alignment) {
        fatal("%s=%s: its origin must be a multiple of %u", option, text, alignment);
    }
    return (MemoryRange){(uint32_t)start, (uint32_t)size};
}

static void read_memory_map(Firmware *firmware, const char *flash_text, const char *ram_text) {
    MemoryRange flash = firmware->flash = parse_range("--flash", flash_text, VECTOR_TABLE_ALIGNMENT, "0x0:1M");
    MemoryRange ram = firmware->ram = parse_range("--ram", ram_text, PROTECTION_ALIGNMENT, "0x20000000:128K");
    if (flash.start < ram.start + ram.size && ram.start < flash.start + flash.size) {
        fatal("--flash=%s and --ram=%s overlap", flash_text, ram_text);
    }
}

static void refuse(const Firmware *firmware, bool is_given, const char *option, const char *reason) {
    if (is_given) {
        fatal("%s: is not for %s, %s", option, firmware->program->target->triple, reason);
    }
}

static void refuse_what_is_missing(const Firmware *firmware) {
    const Program *program = firmware->program;
    const VmOptions *options = &firmware->options;
    refuse(firmware, program->interpret_class_path, "-Xint", "which has no interpreter");
    refuse(firmware, options->print_interpreted, "-XX:+PrintInterpreted", "which has no interpreter");
    refuse(firmware, options->ignores_explicit_gc, "-XX:+DisableExplicitGC", "whose System.gc always collects");
    refuse(firmware, options->log_gc, "-Xlog:gc", "whose collector keeps no log");
    refuse(firmware, options->pretenure_size_threshold, "-XX:PretenureSizeThreshold", "whose regions are small");
    refuse(firmware, strcmp(program->collector->name, precise_fast_paths.name) != 0, "--gc",
           "which has only the precise collector");
    g_autofree char *runtime = g_build_filename(firmware->runtime_folder, "libjvmc_runtime.a", NULL);
    if (!g_file_test(runtime, G_FILE_TEST_IS_REGULAR)) {
        fatal("--target=%s: jvmc was built without its runtime, %s; install %s and run scripts/build again",
              program->target->triple, runtime, program->target->packages);
    }
}

static uint32_t choose_size(const char *option, uint64_t given, uint64_t otherwise, unsigned least) {
    if (given && given < least) {
        fatal("%s: the least is %uk", option, least / KILOBYTE);
    }
    return (uint32_t)(given ? given : MAX(otherwise, least)) / KILOBYTE * KILOBYTE;
}

void firmware_configure(Firmware *firmware, const char *flash, const char *ram, const char *const *words) {
    VmOptions *options = &firmware->options;
    *options = options_defaults();
    options->is_for_firmware = true;
    options_parse(options, words);
    refuse_what_is_missing(firmware);
    bool is_library = firmware->program->static_library;
    if (is_library && (flash || ram || firmware->link_inputs->len)) {
        fatal("%s: a static library takes no memory map and no C objects; they belong to the firmware's own link",
              firmware->output);
    }
    if (is_library && firmware->program->report) {
        fatal("--report: measures a whole image; pass --flash and --ram in place of -o %s", firmware->output);
    }
    if (!is_library) {
        read_memory_map(firmware, flash, ram);
    }
    uint64_t heap = MAX(is_library ? LIBRARY_HEAP : firmware->ram.size / 2, options->initial_heap_size);
    uint32_t stack = is_library ? LIBRARY_STACK : MIN(firmware->ram.size / 8, LARGEST_DEFAULT_STACK);
    firmware->settings = (FirmwareSettings){
        .heap_size = choose_size("-Xmx", options->maximum_heap_size, heap, SMALLEST_HEAP),
        .stack_size = choose_size("-Xss", options->stack_size, stack, SMALLEST_STACK),
        .young_size = (uint32_t)options->young_size,
        .new_ratio = options->new_ratio,
        .survivor_ratio = options->survivor_ratio,
        .maximum_tenuring_threshold = options->maximum_tenuring_threshold,
        .gc_stress = options->gc_stress,
        .verify_before_gc = options->verify_before_gc,
        .verify_after_gc = options->verify_after_gc,
        .keeps_traces = program_keeps_traces(firmware->program),
    };
}
