package java.lang.invoke;

import java.lang.invoke.VarHandle.AccessDescriptor;
import java.lang.invoke.VarHandle.AccessMode;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.Hidden;

/** What the generated methods of call sites ask of the library. See runtime/classes/linked_sites.c. */
final class SiteLinker {
    private static final int METHOD_HANDLE = 15;
    private static final int METHOD_TYPE = 16;
    private static final int DYNAMIC = 17;

    /** The first attempt to finish resolving a constant decides for all, even if it fails. */
    private static final class Outcome {
        final Object value;
        final LinkageError error;

        Outcome(Object value, LinkageError error) {
            this.value = value;
            this.error = error;
        }
    }

    /** Each class's outcomes, by the constant's index. */
    private static final class Outcomes extends ClassValue<ConcurrentHashMap<Integer, Outcome>> {
        static final Outcomes ALL = new Outcomes();

        @Override
        protected ConcurrentHashMap<Integer, Outcome> computeValue(Class<?> host) {
            return new ConcurrentHashMap<>();
        }
    }

    private SiteLinker() {}

    private static native int tag(Class<?> host, int index);

    /** A number, a string or a class. */
    private static native Object plainConstant(Class<?> host, int index);

    /** The name and the descriptor of a constant, or of the member that a method handle names. */
    private static native String name(Class<?> host, int index);

    private static native String descriptor(Class<?> host, int index);

    /** A method handle's kind and class; or else the indices of a bootstrap method and its arguments. */
    private static native int[] operands(Class<?> host, int index);

    /** Resolves the types in a descriptor, in their order. */
    private static native Class<?>[] types(Class<?> host, String descriptor);

    @DontInline
    static MethodType methodType(Class<?> host, String descriptor) {
        Class<?>[] types = types(host, descriptor);
        return MethodHandleNatives.findMethodHandleType(types[types.length - 1], Arrays.copyOf(types, types.length - 1));
    }

    @DontInline
    static AccessDescriptor access(Class<?> host, String modeName, String descriptor) {
        AccessMode mode = AccessMode.valueFromMethodName(modeName);
        return new AccessDescriptor(methodType(host, descriptor), mode.at.ordinal(), mode.ordinal());
    }

    /** The value of a loadable constant, or the CallSite of an invokedynamic. */
    @DontInline
    @Hidden
    static Object constant(Class<?> host, int index) {
        int tag = tag(host, index);
        if (tag < METHOD_HANDLE) {
            return plainConstant(host, index);
        }
        ConcurrentHashMap<Integer, Outcome> outcomes = Outcomes.ALL.get(host);
        if (!outcomes.containsKey(index)) {
            try {
                outcomes.putIfAbsent(index, new Outcome(resolve(host, index, tag), null));
            } catch (LinkageError error) {
                outcomes.putIfAbsent(index, new Outcome(null, error));
            }
        }
        Outcome outcome = outcomes.get(index);
        if (outcome.error != null) {
            throw outcome.error;
        }
        return outcome.value;
    }

    @Hidden
    private static Object resolve(Class<?> host, int index, int tag) {
        if (tag == METHOD_TYPE) {
            return typeOf(host, index);
        }
        int[] operands = operands(host, index);
        String name = name(host, index);
        if (tag == METHOD_HANDLE) {
            Class<?> holder = (Class<?>) plainConstant(host, operands[1]);
            return MethodHandleNatives.linkMethodHandleConstant(host, operands[0], holder, name, typeOf(host, index));
        }
        MethodHandle bootstrap = (MethodHandle) constant(host, operands[0]);
        Object type = typeOf(host, index);
        Object[] arguments = operands.length > 1 ? new Object[operands.length - 1] : null;
        for (int i = 1; i < operands.length; i++) {
            arguments[i - 1] = constant(host, operands[i]);
        }
        return tag == DYNAMIC ? ConstantBootstraps.makeConstant(bootstrap, name, (Class<?>) type, arguments, host)
                              : CallSite.makeSite(bootstrap, name, (MethodType) type, arguments, host);
    }

    private static Object typeOf(Class<?> host, int index) {
        String descriptor = descriptor(host, index);
        return descriptor.charAt(0) == '(' ? methodType(host, descriptor) : types(host, descriptor)[0];
    }
}
