// Overwrites the placeholders that the initialiser of UnsafeConstants stores. That of BIG_ENDIAN suits every target.
#include "threads/unsafe_constants.h"

#include "contract/known.h"
#include "loading/runtime_classes.h"
#include "platform/memory.h"
#include "platform/processor.h"

static void *address_of(KnownField id) {
    const Field *field = known_field(id);
    return field->owner->statics + field->offset;
}

bool unsafe_constants_initialize(void) {
    if (!class_initialize(known_field(KNOWN_FIELD_UNSAFE_CONSTANTS_PAGE_SIZE)->owner)) {
        return false;
    }
    *(int32_t *)address_of(KNOWN_FIELD_UNSAFE_CONSTANTS_ADDRESS_SIZE) = sizeof(void *);
    *(int32_t *)address_of(KNOWN_FIELD_UNSAFE_CONSTANTS_PAGE_SIZE) = (int32_t)memory_page_size();
    *(bool *)address_of(KNOWN_FIELD_UNSAFE_CONSTANTS_UNALIGNED_ACCESS) = processor_allows_unaligned_access;
    return true;
}
