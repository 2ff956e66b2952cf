package jdk.internal.reflect;

import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import jdk.internal.vm.annotation.Hidden;

/**
 * A reflective call that compiled code makes itself, with no C frame. It fills every argument register, so one call
 * instruction serves any method whose arguments fit in them. Where an argument needs converting or refusing it
 * declines, and a native method does the work.
 */
final class RegisterCall extends MethodAccessorImpl {
    static final Object DECLINED = new Object();
    static final int NATIVE_CALLS = 16; // that JDK 17 makes first

    private static final int WORDS = 6;
    private static final int FLOATS = 4;
    private static final long ABOVE_FLOAT = 0xffffffff00000000L; // RISC-V wants these bits set

    private final long method;
    private final boolean selects;
    private final boolean wrapsExceptions;
    private final Class<?> receiverType; // null for a static method
    private final Class<?>[] types;      // with the box's class for a primitive type
    private final char[] letters;
    private final char resultLetter;

    private RegisterCall(long method, Executable member, boolean wrapsExceptions) {
        this.method = method;
        this.wrapsExceptions = wrapsExceptions;
        receiverType = Modifier.isStatic(member.getModifiers()) ? null : member.getDeclaringClass();
        selects = receiverType != null && member instanceof Method;
        resultLetter = member instanceof Method ? RawValues.letterOf(((Method) member).getReturnType()) : 'V';
        types = member.getParameterTypes();
        letters = new char[types.length];
        for (int i = 0; i < types.length; i++) {
            letters[i] = RawValues.letterOf(types[i]);
            types[i] = letters[i] == 'L' ? types[i] : boxOf(letters[i]);
        }
    }

    /** Returns null if the call cannot be made in this way, or not before its class is initialised. */
    static RegisterCall of(Executable member, boolean wrapsExceptions) {
        long method = isAvailable() ? callableAddress(member, WORDS, FLOATS) : 0;
        return method == 0 ? null : new RegisterCall(method, member, wrapsExceptions);
    }

    private static Class<?> boxOf(char letter) {
        return switch (letter) {
            case 'Z' -> Boolean.class;
            case 'B' -> Byte.class;
            case 'C' -> Character.class;
            case 'S' -> Short.class;
            case 'I' -> Integer.class;
            case 'J' -> Long.class;
            case 'F' -> Float.class;
            default -> Double.class;
        };
    }

    /** The compiler makes this true on the targets where it implements the four methods after the next. */
    private static boolean isAvailable() {
        return false;
    }

    private static native long callableAddress(Executable member, int words, int floats);

    /** The method that runs for this receiver, or 0. */
    private static native long select(long method, Object receiver);

    /** Each word is a reference plus a number, of which one is zero. */
    private static native Object callForReference(long method, Object r0, long n0, Object r1, long n1, Object r2,
            long n2, Object r3, long n3, Object r4, long n4, Object r5, long n5, double f0, double f1, double f2,
            double f3);

    private static native long callForWord(long method, Object r0, long n0, Object r1, long n1, Object r2, long n2,
            Object r3, long n3, Object r4, long n4, Object r5, long n5, double f0, double f1, double f2, double f3);

    private static native double callForFloat(long method, Object r0, long n0, Object r1, long n1, Object r2, long n2,
            Object r3, long n3, Object r4, long n4, Object r5, long n5, double f0, double f1, double f2, double f3);

    private static long bitsOf(char letter, Object box) {
        return switch (letter) {
            case 'Z' -> (Boolean) box ? 1 : 0;
            case 'B' -> (Byte) box;
            case 'C' -> (Character) box;
            case 'S' -> (Short) box;
            case 'I' -> (Integer) box;
            case 'J' -> (Long) box;
            case 'F' -> Float.floatToRawIntBits((Float) box) | ABOVE_FLOAT;
            default -> Double.doubleToRawLongBits((Double) box);
        };
    }

    /** For a constructor, the receiver is the new object. Returns DECLINED if it has called nothing. */
    @Hidden
    @Override
    public Object invoke(Object receiver, Object[] arguments) throws InvocationTargetException {
        if (!isAvailable() || (arguments == null ? 0 : arguments.length) != types.length
                || (receiverType != null && !receiverType.isInstance(receiver))) {
            return DECLINED;
        }
        long target = selects ? select(method, receiver) : method;
        if (target == 0) {
            return DECLINED;
        }
        Object r0 = receiverType == null ? null : receiver, r1 = null, r2 = null, r3 = null, r4 = null, r5 = null;
        long n0 = 0, n1 = 0, n2 = 0, n3 = 0, n4 = 0, n5 = 0;
        double f0 = 0, f1 = 0, f2 = 0, f3 = 0;
        for (int i = 0, word = receiverType == null ? 0 : 1, floats = 0; i < types.length; i++) {
            Object argument = arguments[i];
            char letter = letters[i];
            if (argument == null ? letter != 'L' : !types[i].isInstance(argument)) {
                return DECLINED;
            }
            Object reference = letter == 'L' ? argument : null;
            long bits = letter == 'L' ? 0 : bitsOf(letter, argument);
            switch (letter == 'F' || letter == 'D' ? WORDS + floats++ : word++) {
                case 0 -> { r0 = reference; n0 = bits; }
                case 1 -> { r1 = reference; n1 = bits; }
                case 2 -> { r2 = reference; n2 = bits; }
                case 3 -> { r3 = reference; n3 = bits; }
                case 4 -> { r4 = reference; n4 = bits; }
                case 5 -> { r5 = reference; n5 = bits; }
                case WORDS -> f0 = Double.longBitsToDouble(bits);
                case WORDS + 1 -> f1 = Double.longBitsToDouble(bits);
                case WORDS + 2 -> f2 = Double.longBitsToDouble(bits);
                default -> f3 = Double.longBitsToDouble(bits);
            }
        }
        long bits;
        try {
            if (resultLetter == 'L') {
                return callForReference(target, r0, n0, r1, n1, r2, n2, r3, n3, r4, n4, r5, n5, f0, f1, f2, f3);
            }
            bits = resultLetter == 'F' || resultLetter == 'D'
                    ? Double.doubleToRawLongBits(
                            callForFloat(target, r0, n0, r1, n1, r2, n2, r3, n3, r4, n4, r5, n5, f0, f1, f2, f3))
                    : callForWord(target, r0, n0, r1, n1, r2, n2, r3, n3, r4, n4, r5, n5, f0, f1, f2, f3);
        } catch (Throwable thrown) {
            if (wrapsExceptions) {
                throw new InvocationTargetException(thrown);
            }
            throw thrown;
        }
        return RawValues.box(resultLetter, bits);
    }

    /** Makes an instance of a class that is initialised and has no finalizer, or returns DECLINED. */
    @Hidden
    Object construct(Class<?> made, Object[] arguments) throws InstantiationException, InvocationTargetException {
        Object instance = Unsafe.getUnsafe().allocateInstance(made);
        return invoke(instance, arguments) == DECLINED ? DECLINED : instance;
    }
}
