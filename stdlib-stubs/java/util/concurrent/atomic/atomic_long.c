// The native method of java.util.concurrent.atomic.AtomicLong.
#include "vm/native.h"

// Unsafe.compareAndSetLong is atomic on every target.
NATIVE(atomic_long_is_supported, "java/util/concurrent/atomic/AtomicLong", "VMSupportsCS8", "()Z") {
    return int_value(true);
}
