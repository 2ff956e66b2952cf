package java.util;

import java.io.ObjectStreamField;
import java.util.concurrent.atomic.AtomicLong;
import jdk.internal.misc.Unsafe;

/** Finds the offset of the seed without reflection, since every ConcurrentHashMap may initialise this class. */
class Random_Overlay {
    private static final AtomicLong seedUniquifier = new AtomicLong(8682522807148012L);
    private static final ObjectStreamField[] serialPersistentFields = {
        new ObjectStreamField("seed", long.class),
        new ObjectStreamField("nextNextGaussian", double.class),
        new ObjectStreamField("haveNextNextGaussian", boolean.class),
    };
    private static final Unsafe unsafe = Unsafe.getUnsafe();
    private static final long seedOffset = unsafe.objectFieldOffset(Random.class, "seed");
}
