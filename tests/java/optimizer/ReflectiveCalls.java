//| modes = ["optimized"]
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** A reflective call that is made often goes by another way, with the same results. */
public class ReflectiveCalls {
    interface Named {
        String name();
    }

    public static class Base implements Named {
        final String text;

        public Base(byte small, String word, double fraction) {
            text = small + word + fraction;
            if (small < 0) {
                throw new IllegalStateException(text);
            }
        }

        public String name() {
            return "base " + text;
        }

        private float scale(float factor, short count) {
            return factor * count;
        }
    }

    public static class Derived extends Base {
        public Derived() {
            super((byte) 1, "d", 2);
        }

        @Override
        public String name() {
            System.gc();
            return "derived " + text;
        }
    }

    public static String mixed(boolean z, float f, char c, double d, Object o, long j, float g, int i, double e, String s) {
        return z + " " + f + c + d + o + j + " " + g + " " + i + " " + e + s;
    }

    public static long many(int a, int b, int c, int d, int e, int f, int g) {
        return a + 2L * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g;
    }

    public static byte narrow(int n) {
        return (byte) n;
    }

    public static boolean odd(long n) {
        return n % 2 != 0;
    }

    public static double half(double n) {
        return n / 2;
    }

    public static void fail(Object message) {
        throw new ClassCastException((String) message);
    }

    interface Attempt {
        Object run() throws ReflectiveOperationException;
    }

    // Once java has generated an accessor, it words a refusal differently.
    static String outcome(Attempt attempt) {
        try {
            return String.valueOf(attempt.run());
        } catch (InvocationTargetException e) {
            return "threw " + e.getCause();
        } catch (ReflectiveOperationException | RuntimeException e) {
            return e.getClass().getName();
        }
    }

    static Method method(Class<?> owner, String name) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new AssertionError(name);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> self = ReflectiveCalls.class;
        Method mixed = method(self, "mixed"), many = method(self, "many"), narrow = method(self, "narrow");
        Method odd = method(self, "odd"), half = method(self, "half"), fail = method(self, "fail");
        Method name = method(Named.class, "name"), scale = method(Base.class, "scale");
        Method lookup = MethodHandles.class.getMethod("lookup");
        Constructor<Base> base = Base.class.getConstructor(byte.class, String.class, double.class);
        Base derived = new Derived();
        for (int i = 0; i < 24; i++) {
            int n = i;
            Attempt[] attempts = {
                () -> mixed.invoke(null, n % 2 == 0, -1.5f * n, '\uffee', n / 3.0, null, -1L << n, 2f, -n, 1e300, "s" + n),
                () -> many.invoke(null, n, 1, 2, 3, 4, 5, 6),
                () -> narrow.invoke("ignored", 120 + n),
                () -> odd.invoke(null, (long) n) + " " + odd.invoke(null, n),
                () -> half.invoke(null, (double) n) + " " + half.invoke(null, (float) n),
                () -> half.invoke(null, "text"),
                () -> half.invoke(null, (Object) null),
                () -> half.invoke(null),
                () -> fail.invoke(null, "message" + n),
                () -> name.invoke(derived) + " " + name.invoke(base.newInstance((byte) n, "w", 0.5), (Object[]) null),
                () -> name.invoke("not named"),
                () -> name.invoke(null),
                () -> scale.invoke(derived, 0.25f, (short) -n),
                () -> base.newInstance((byte) -1, null, (double) n),
                () -> base.newInstance(1, "w", 0.5),
                () -> lookup.invoke(null),
            };
            for (Attempt attempt : attempts) {
                System.out.println(outcome(attempt));
            }
        }
    }
}
