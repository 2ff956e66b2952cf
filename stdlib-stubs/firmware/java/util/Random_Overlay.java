package java.util;

import java.util.concurrent.atomic.AtomicLong;

/** Leaves out what serialisation needs, which takes reflection. */
class Random_Overlay {
    private static final AtomicLong seedUniquifier = new AtomicLong(1);
}
