#include "stack/call_sites.h"

#include "base/varint.h"
#include "stack/site_format.h"

static const SiteGroup *find_group(uintptr_t return_address) {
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

bool call_site_find(uintptr_t return_address, CallSite *site) {
    const SiteGroup *group = find_group(return_address);
    if (!group) {
        return false;
    }
    const uint8_t *next = jvmc_site_data + group->offset;
    const uint8_t *frame = jvmc_site_data + varint_read(&next);
    uintptr_t address = group->return_address;
    uint32_t position = 0;
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        address += varint_read(&next);
        uint32_t landing = varint_read(&next);
        uint32_t roots = varint_read(&next);
        position += (uint32_t)zigzag_decode(varint_read(&next));
        if (address == return_address) {
            site->frame_size = varint_read(&frame);
            site->return_distance = varint_read(&frame);
            site->landing_pad = landing ? address + (uintptr_t)(intptr_t)zigzag_decode(landing - 1) : 0;
            site->saved = frame;
            site->roots = jvmc_site_data + roots;
            site->position = position;
            return true;
        }
    }
    return false;
}

SourcePosition call_site_position(uint32_t position) {
    const uint8_t *next = jvmc_site_data + position;
    SourcePosition result;
    result.method = (Method *)(uintptr_t)jvmc_site_methods[varint_read(&next)];
    result.bci = varint_read(&next);
    result.line = (int32_t)varint_read(&next) + SITE_NATIVE_LINE;
    result.caller = varint_read(&next);
    return result;
}

// Adds `sign` times its base to each interior pointer.
static const uint8_t *rebase(const uint8_t *next, uintptr_t *slots, intptr_t sign) {
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        uint32_t derived = varint_read(&next);
        slots[derived] += (uintptr_t)sign * slots[varint_read(&next)];
    }
    return next;
}

void call_site_visit_roots(const CallSite *site, char *stack_pointer, RootVisitor *visitor) {
    uintptr_t *slots = (uintptr_t *)stack_pointer;
    const uint8_t *next = rebase(site->roots, slots, -1);
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        visitor->visit(visitor, (Object **)&slots[varint_read(&next)]);
    }
    rebase(site->roots, slots, 1);
}

void call_site_restore_registers(const CallSite *site, const char *stack_pointer, uintptr_t *registers) {
    const uint8_t *next = site->saved;
    for (uint32_t count = varint_read(&next); count > 0; count--) {
        uint32_t number = varint_read(&next);
        registers[number] = *(const uintptr_t *)(stack_pointer + site->frame_size - varint_read(&next));
    }
}
