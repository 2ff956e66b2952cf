// Fuses the pairs of operations that fusions.def lists.
#include <stdatomic.h>

#include "interpreter/operation.h"

#define PAIR(first, second) ((first) * OPERATION_CODE_COUNT + (second))

void operation_fuse_with_previous(Operation *operation) {
    Operation *previous = operation - 1;
    switch (PAIR(previous->code, operation->code)) {
#define FUSION(first_family, first, second_family, second)                                                             \
    case PAIR(first_family##_##first, second_family##_##second):                                                       \
        atomic_store_explicit(&previous->code, FUSED_##first##_THEN_##second, memory_order_release);                   \
        break;
#include "interpreter/fusions.def"
#undef FUSION
    }
}
