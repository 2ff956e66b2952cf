// The traits of an x86-64 processor.
#include "platform/processor.h"

const bool processor_allows_unaligned_access = true;

void processor_pause(void) {
    __builtin_ia32_pause();
}
