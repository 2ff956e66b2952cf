#include "stack/call_sites.h"

#include <stdatomic.h>

#include "base/varint.h"
#include "contract/site_format.h"

// A site as the tables give it. A frame size of 0 says that there is none at this address.
typedef struct DecodedSite {
    uint32_t return_address;
    uint32_t frame_size;
    uint32_t return_distance;
    uint32_t landing_pad;
    uint32_t saved;
    uint32_t roots;
    uint32_t position;
} DecodedSite;

// Exceptions and collections walk the same few frames again and again. `version` is odd while a thread writes, and a
// reader that sees it change decodes the site for itself.
typedef struct CachedSite {
    _Alignas(32) _Atomic uint32_t version;
    volatile DecodedSite site;
} CachedSite;

enum { CACHE_BITS = 10, UNCACHED_SEARCHES = 64 };

static CachedSite cache[1 << CACHE_BITS];

static const SiteGroup *find_group(int32_t return_address) {
    uint32_t count = jvmc_site_group_count;
    const SiteGroup *group = jvmc_site_groups;
    if (!count || return_address < group->return_address) {
        return NULL;
    }
    while (count > 1) {
        uint32_t half = count / 2;
        group += group[half].return_address <= return_address ? half : 0;
        count -= half;
    }
    return group;
}

static DecodedSite decode(uint32_t return_address) {
    DecodedSite site = {.return_address = return_address};
    const SiteGroup *group = find_group((int32_t)(return_address - (uintptr_t)jvmc_site_groups));
    if (!group) {
        return site;
    }
    const uint8_t *next = jvmc_site_data + group->offset;
    const uint8_t *frame = jvmc_site_shapes + varint_read(&next);
    uint32_t address = (uint32_t)((uintptr_t)jvmc_site_groups + (uint32_t)group->return_address);
    uint32_t position = 0;
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        uint32_t step = varint_read(&next);
        address += step >> 1;
        uint32_t landing_pad = step & 1 ? address + (uint32_t)zigzag_decode(varint_read(&next)) : 0;
        uint32_t roots = varint_read(&next);
        position += (uint32_t)zigzag_decode(varint_read(&next));
        if (address == return_address) {
            site.frame_size = varint_read(&frame);
            site.return_distance = varint_read(&frame);
            site.landing_pad = landing_pad;
            site.saved = (uint32_t)(frame - jvmc_site_shapes);
            site.roots = roots;
            site.position = position;
            break;
        }
    }
    return site;
}

static inline bool expand(const volatile DecodedSite *decoded, CallSite *site) {
    site->frame_size = decoded->frame_size;
    site->return_distance = decoded->return_distance;
    site->landing_pad = decoded->landing_pad;
    site->saved = jvmc_site_shapes + decoded->saved;
    site->roots = jvmc_site_shapes + decoded->roots;
    site->position = decoded->position;
    return site->frame_size != 0;
}

__attribute__((noinline)) static bool decode_only(uint32_t return_address, CallSite *site) {
    DecodedSite decoded = decode(return_address);
    return expand(&decoded, site);
}

__attribute__((noinline)) static bool decode_and_remember(uint32_t return_address, CachedSite *cached, CallSite *site) {
    DecodedSite decoded = decode(return_address);
    uint32_t version = atomic_load_explicit(&cached->version, memory_order_relaxed) & ~1U;
    if (atomic_compare_exchange_strong(&cached->version, &version, version + 1)) {
        atomic_thread_fence(memory_order_release);
        cached->site = decoded;
        atomic_store_explicit(&cached->version, version + 2, memory_order_release);
    }
    return expand(&decoded, site);
}

bool call_site_find(uintptr_t return_address, CallSite *site) {
    uint32_t address = (uint32_t)return_address;
    if (address != return_address) {
        return false;
    }
    // Start-up asks for a few sites, which are not worth a page fault each.
    static _Atomic unsigned early_count;
    unsigned count = atomic_load_explicit(&early_count, memory_order_relaxed);
    if (count < UNCACHED_SEARCHES) {
        atomic_store_explicit(&early_count, count + 1, memory_order_relaxed);
        return decode_only(address, site);
    }
    CachedSite *cached = &cache[address * 0x9e3779b1U >> (32 - CACHE_BITS)];
    uint32_t version = atomic_load_explicit(&cached->version, memory_order_acquire);
    bool matches = cached->site.return_address == address;
    bool found = expand(&cached->site, site);
    atomic_thread_fence(memory_order_acquire);
    if (matches && version % 2 == 0 && atomic_load_explicit(&cached->version, memory_order_relaxed) == version) {
        return found;
    }
    return decode_and_remember(address, cached, site);
}

uintptr_t call_site_first_after(uintptr_t entry) {
    const SiteGroup *before = find_group((int32_t)(entry - (uintptr_t)jvmc_site_groups));
    const SiteGroup *group = before ? before + 1 : jvmc_site_groups;
    bool exists = group < jvmc_site_groups + jvmc_site_group_count;
    return exists ? (uintptr_t)jvmc_site_groups + (uintptr_t)group->return_address : 0;
}

SourcePosition call_site_position(uint32_t position) {
    const uint8_t *next = jvmc_site_data + position;
    uint32_t scope = position - varint_read(&next);
    SourcePosition result;
    result.bci = varint_read(&next);
    result.line = zigzag_decode(varint_read(&next));
    next = jvmc_site_data + scope;
    result.method = (Method *)((uintptr_t)jvmc_site_methods + (uintptr_t)jvmc_site_methods[varint_read(&next)]);
    result.line += (int32_t)varint_read(&next) + SITE_NATIVE_LINE;
    uint32_t distance = varint_read(&next);
    result.caller = distance ? scope - distance : 0;
    return result;
}

static uintptr_t *read_slot(const uint8_t **next, char *stack_pointer, uintptr_t *const *homes) {
    uint32_t slot = varint_read(next);
    return slot < SITE_REGISTER_SLOTS ? homes[slot] : (uintptr_t *)stack_pointer + (slot - SITE_REGISTER_SLOTS);
}

// Adds `sign` times its base to each interior pointer.
static const uint8_t *rebase(const uint8_t *next, char *stack_pointer, uintptr_t *const *homes, intptr_t sign) {
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        uintptr_t *derived = read_slot(&next, stack_pointer, homes);
        *derived += (uintptr_t)sign * *read_slot(&next, stack_pointer, homes);
    }
    return next;
}

void call_site_visit_roots(const CallSite *site, char *stack_pointer, uintptr_t *const *homes, RootVisitor *visitor) {
    const uint8_t *next = rebase(site->roots, stack_pointer, homes, -1);
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        visitor->visit(visitor, (Object **)read_slot(&next, stack_pointer, homes));
    }
    rebase(site->roots, stack_pointer, homes, 1);
}

void call_site_leave(const CallSite *site, char *stack_pointer, uintptr_t **homes) {
    const uint8_t *next = site->saved;
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        uint32_t number = varint_read(&next);
        homes[number] = (uintptr_t *)(stack_pointer + site->frame_size - varint_read(&next));
    }
}
