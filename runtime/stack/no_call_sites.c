// The call sites of an executable that holds no compiled Java code: there are none.
#include "base/fatal.h"
#include "stack/call_sites.h"

#define UNUSED __attribute__((unused))

__attribute__((weak)) bool call_site_find(UNUSED uintptr_t return_address, UNUSED CallSite *site) {
    return false;
}

__attribute__((weak)) SourcePosition call_site_position(UNUSED uint32_t position) {
    panic("there is no compiled code");
}

__attribute__((weak)) void call_site_visit_roots(UNUSED const CallSite *site, UNUSED char *stack_pointer,
                                                 UNUSED RootVisitor *visitor) {
    panic("there is no compiled code");
}

__attribute__((weak)) void call_site_restore_registers(UNUSED const CallSite *site, UNUSED const char *stack_pointer,
                                                       UNUSED uintptr_t *registers) {
    panic("there is no compiled code");
}
