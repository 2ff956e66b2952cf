#include "llvm/stack_maps.h"

#include <string.h>

#include "base/fatal.h"
#include "contract/site_format.h"

enum {
    VERSION = 3,
    REGISTER = 1,
    DIRECT = 2,
    INDIRECT = 3,
    CONSTANT = 4,
    CONSTANT_INDEX = 5,
    LEADING_CONSTANTS = 3,
    SLOT_SIZE = 8
};

typedef struct __attribute__((packed)) Header {
    uint8_t version;
    uint8_t reserved[3];
    uint32_t function_count;
    uint32_t constant_count;
    uint32_t record_count;
} Header;

typedef struct __attribute__((packed)) FunctionRecord {
    uint64_t address;
    uint64_t stack_size;
    uint64_t record_count;
} FunctionRecord;

typedef struct __attribute__((packed)) Location {
    uint8_t kind;
    uint8_t reserved;
    uint16_t size;
    uint16_t dwarf_register;
    uint16_t padding;
    int32_t offset;
} Location;

typedef struct __attribute__((packed)) SiteRecord {
    uint64_t id;
    uint32_t offset;
    uint16_t flags;
    uint16_t location_count;
    Location locations[];
} SiteRecord;

static bool is_constant(const Location *location) {
    return location->kind == CONSTANT || location->kind == CONSTANT_INDEX;
}

static void add_root(GArray *roots, RootPair pair) {
    guint index = 0;
    while (index < roots->len && g_array_index(roots, RootPair, index).derived < pair.derived) {
        index++;
    }
    if (index == roots->len || g_array_index(roots, RootPair, index).derived != pair.derived) {
        g_array_insert_val(roots, index, pair);
    } else if (pair.base == pair.derived) {
        g_array_index(roots, RootPair, index) = pair;
    }
}

static uint32_t slot_of(const Location *location) {
    if (location->kind == REGISTER && location->dwarf_register < SITE_REGISTER_SLOTS) {
        return location->dwarf_register;
    }
    if (location->kind != INDIRECT || location->offset < 0) {
        panic("a reference is neither in a register nor on the stack at a call");
    }
    return SITE_REGISTER_SLOTS + (uint32_t)location->offset / SLOT_SIZE;
}

// The leading constants end with a count of "deopt" operands. The only such are llvm/debug_locals.c's: an array in the
// frame, and how many references it starts with.
static unsigned read_debuggers_roots(const SiteRecord *record, GArray *roots) {
    const Location *array = &record->locations[LEADING_CONSTANTS];
    unsigned operand_count = (unsigned)array[-1].offset;
    if (operand_count && (array->kind != DIRECT || array->offset < 0)) {
        panic("a debuggable method's locals are not in its frame");
    }
    for (int32_t i = 0; operand_count && i < array[1].offset; i++) {
        uint32_t slot = SITE_REGISTER_SLOTS + (uint32_t)(array->offset / SLOT_SIZE + i);
        add_root(roots, (RootPair){slot, slot});
    }
    return operand_count;
}

// A location is wider than a slot when it holds a vector of references.
static GArray *read_roots(const SiteRecord *record) {
    GArray *roots = g_array_new(false, false, sizeof(RootPair));
    for (unsigned i = LEADING_CONSTANTS + read_debuggers_roots(record, roots); i + 1 < record->location_count; i += 2) {
        const Location *base = &record->locations[i];
        const Location *derived = base + 1;
        if (is_constant(base)) {
            continue;
        }
        for (uint32_t lane = 0; lane < base->size / SLOT_SIZE; lane++) {
            add_root(roots, (RootPair){slot_of(base) + lane, slot_of(base) + lane});
        }
        for (uint32_t lane = 0; !is_constant(derived) && lane < derived->size / SLOT_SIZE; lane++) {
            add_root(roots, (RootPair){slot_of(base) + (base->size > SLOT_SIZE ? lane : 0), slot_of(derived) + lane});
        }
    }
    return roots;
}

// After its locations a record has, each padded to 8 bytes, a list of live registers that is empty for statepoints.
static const SiteRecord *next_record(const SiteRecord *record) {
    size_t size = sizeof *record + record->location_count * sizeof(Location);
    return (const SiteRecord *)((const uint8_t *)record + (size + 7) / 8 * 8 + 8);
}

static UnwindInfo find_unwind_info(const GArray *infos, uint64_t start) {
    for (guint i = 0; i < infos->len; i++) {
        if (g_array_index(infos, UnwindInfo, i).start == start) {
            return g_array_index(infos, UnwindInfo, i);
        }
    }
    panic("a function has no unwind information");
}

static void clear_site(void *site) {
    g_array_unref(((MappedSite *)site)->roots);
}

static void clear_function(void *function) {
    g_array_unref(((MappedFunction *)function)->sites);
}

GArray *stack_maps_read(const ElfObject *object) {
    GArray *functions = g_array_new(false, false, sizeof(MappedFunction));
    g_array_set_clear_func(functions, clear_function);
    const Elf64_Shdr *section = elf_section(object, ".llvm_stackmaps");
    if (!section) {
        return functions;
    }
    g_autoptr(GArray) infos = unwind_info_read(object);
    const Header *header = (const Header *)(object->bytes + section->sh_offset);
    if (header->version != VERSION) {
        panic("stack map version %u is not understood", header->version);
    }
    const FunctionRecord *records = (const FunctionRecord *)(header + 1);
    const SiteRecord *record = (const SiteRecord *)((const uint8_t *)&records[header->function_count] +
                                                    header->constant_count * sizeof(uint64_t));
    for (uint32_t i = 0; i < header->function_count; i++) {
        Referent code = elf_follow(object, section, (const uint8_t *)&records[i]);
        if (records[i].stack_size > UINT32_MAX) {
            panic("the frame of %s has no fixed size", code.symbol);
        }
        MappedFunction function = {g_intern_string(code.symbol), (uint32_t)records[i].stack_size,
                                   find_unwind_info(infos, code.offset), g_array_new(false, false, sizeof(MappedSite))};
        g_array_set_clear_func(function.sites, clear_site);
        for (uint64_t j = 0; j < records[i].record_count; j++, record = next_record(record)) {
            MappedSite site = {(uint32_t)record->id, record->offset,
                               unwind_info_landing(&function.unwind, record->offset), read_roots(record)};
            g_array_append_val(function.sites, site);
        }
        g_array_append_val(functions, function);
    }
    return functions;
}
