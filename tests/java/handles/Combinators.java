// Every combinator of MethodHandles, call sites, and the ways in which a handle selects and fails.
//| modes = ["all-interpreted", "stress"]
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.lang.invoke.VarHandle.AccessMode;
import java.util.*;
import java.util.function.*;

public class Combinators {
    interface Action {
        Object run() throws Throwable;
    }

    interface Greeter {
        default String greet() {
            return "hello " + secret();
        }

        private String secret() {
            return "quietly";
        }

        static String make() {
            return "made";
        }

        int size();
    }

    abstract static class Base implements Greeter {
        String name() {
            return "base";
        }
    }

    static class Middle extends Base {
        String name() {
            return "middle";
        }

        public int size() {
            return 2;
        }
    }

    static final class Leaf extends Middle {
        static final Lookup LOOKUP = lookup();

        String name() {
            return "leaf";
        }
    }

    static class Late {
        static long count = 40;

        static {
            System.out.println("Late is initialised");
        }

        static long next() {
            return ++count;
        }
    }

    static class Broken {
        static int value = Integer.parseInt("broken");

        static void run() {}
    }

    static final MethodHandle ADD = find("add", int.class, int.class, int.class);
    static final MethodHandle MIX = find("mix", String.class, boolean.class, byte.class, char.class, short.class, int.class,
            long.class, float.class, double.class, String.class, float.class, double.class, long.class, Object.class);
    static MethodHandle nothing;
    volatile char letter = 'a';
    String text = "text";

    static int add(int left, int right) {
        return left + right;
    }

    static String mix(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text, float g,
            double e, long k, Object last) {
        return Arrays.asList(z, b, c, s, i, j, f, d, text, g, e, k, last).toString();
    }

    static String cleanUp(Throwable thrown, String result, String input) {
        return thrown + " " + result + " " + input;
    }

    static String frames(int ignored) {
        return Arrays.stream(new Throwable().getStackTrace()).map(StackTraceElement::getMethodName).toList().toString();
    }

    static int recurse(MethodHandle self, long depth, Object held) throws Throwable {
        return (int) self.invokeExact(self, depth + 1, (Object) new int[1]) + held.hashCode();
    }

    static MethodHandle find(String name, Class<?> result, Class<?>... parameters) {
        try {
            return lookup().findStatic(Combinators.class, name, methodType(result, parameters));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static void show(String label, Action action) {
        try {
            System.out.println(label + ": " + action.run());
        } catch (Throwable e) {
            Throwable cause = e.getCause();
            System.out.println(label + ": " + e.toString().replaceAll("@\\w+| \\(.*loader.*|(?<=AbstractMethodError).*", "")
                    + (cause == null ? "" : ", from " + cause.getClass()));
        }
    }

    static void calls() throws Throwable {
        show("every type", () -> (String) MIX.invokeExact(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, 1.5f, 2.5, "s",
                3.5f, 4.5, -5L, (Object) null));
        show("bound", () -> insertArguments(MIX, 0, false, (byte) 1, 'd', (short) 2, 3, 4L, 5f, 6.0).invoke("t", 7, 8, 9, 1));
        show("wrong type", () -> (long) ADD.invokeExact(1, 2));
        show("inconvertible", () -> ADD.invoke("1", 2));
        show("bad box", () -> ADD.invoke((Object) 1L, 2));
        show("null handle", () -> (int) nothing.invokeExact(1, 2));
        show("narrowed", () -> (byte) explicitCastArguments(ADD, methodType(byte.class, double.class, long.class))
                .invokeExact(200.7, 1L << 32));
        show("frames", () -> dropArguments(find("frames", String.class, int.class), 0, long.class).invoke(1, 2));
        show("reflectively", () -> MethodHandle.class.getMethod("invoke", Object[].class).invoke(ADD, (Object) null));
        show("invoker", () -> exactInvoker(ADD.type()).invoke(ADD, 1, 2) + " " + invoker(ADD.type().generic()).invoke(ADD, 3, 4)
                + " " + spreadInvoker(ADD.type(), 1).invoke(ADD, 5, new int[] {6}));
        show("found invoker", () -> lookup().findVirtual(MethodHandle.class, "invokeExact", ADD.type()).invoke(ADD, 7, 8));
        show("widest", () -> identity(int[].class).asCollector(int[].class, 254).asType(MethodType.genericMethodType(254))
                .invokeWithArguments(Collections.nCopies(254, 1)) instanceof int[] all ? Arrays.stream(all).sum() : 0);
        MethodHandle recurse = find("recurse", int.class, MethodHandle.class, long.class, Object.class);
        show("overflow", () -> recurse(recurse, 0, ""));
    }

    static void selection() throws Throwable {
        MethodType text = methodType(String.class);
        MethodHandle name = lookup().findVirtual(Base.class, "name", text);
        show("virtual", () -> name.invoke(new Middle()) + " " + name.invoke(new Leaf()));
        show("null receiver", () -> (String) name.invokeExact((Base) null));
        show("special", () -> Leaf.LOOKUP.findSpecial(Base.class, "name", text, Leaf.class).invoke(new Leaf()));
        show("abstract special", () -> privateLookupIn(Middle.class, lookup())
                .findSpecial(Base.class, "size", methodType(int.class), Middle.class).invoke(new Leaf()));
        for (Class<?> holder : List.of(Greeter.class, Base.class, Leaf.class)) {
            for (String method : List.of("greet", "secret", "toString", "make")) {
                show(holder.getSimpleName() + "." + method, () -> {
                    MethodHandle handle = lookup().findVirtual(holder, method, text);
                    return lookup().revealDirect(handle) + " " + ((String) handle.invoke(new Leaf())).split("@")[0];
                });
            }
        }
        MethodHandle size = lookup().unreflect(Greeter.class.getMethod("size"));
        show("interface", () -> size.invoke(new Leaf()));
        show("not implemented", () -> explicitCastArguments(size, methodType(int.class, Object.class)).invoke("text"));
        show("interface static", () -> lookup().findStatic(Greeter.class, "make", text).invoke());
        show("array clone", () -> ((int[]) publicLookup().findVirtual(int[].class, "clone", methodType(Object.class))
                .invoke(new int[3])).length);
        show("native", () -> lookup().findVirtual(Object.class, "getClass", methodType(Class.class)).invoke(1.0));
        show("abstract class", () -> lookup().findConstructor(Base.class, methodType(void.class)).invoke());
        show("caller", () -> ((Lookup) lookup().findStatic(MethodHandles.class, "lookup", methodType(Lookup.class)).invoke())
                .lookupClass().getName().split("/")[0]);
        show("by name", () -> lookup().findStatic(Class.class, "forName", methodType(Class.class, String.class))
                .invoke("Combinators"));
        MethodHandle next = lookup().findStatic(Late.class, "next", methodType(long.class));
        MethodHandle count = lookup().findStaticGetter(Late.class, "count", long.class);
        System.out.println("Late is found");
        show("initialised", () -> next.invoke() + " " + count.invoke());
        MethodHandle broken = lookup().findStatic(Broken.class, "run", methodType(void.class));
        show("broken", () -> broken.invoke());
        show("still broken", () -> broken.invoke());
    }

    static void lookups() throws Throwable {
        Lookup stranger = lookup().in(Objects.class);
        MethodType ints = ADD.type();
        show("missing", () -> lookup().findStatic(Combinators.class, "add", methodType(int.class)));
        show("missing field", () -> lookup().findGetter(Combinators.class, "text", Object.class));
        show("not virtual", () -> lookup().findVirtual(Combinators.class, "add", ints));
        show("not static", () -> lookup().findStaticGetter(Combinators.class, "text", String.class));
        show("public lookup", () -> publicLookup().findGetter(Combinators.class, "text", String.class));
        show("stranger", () -> stranger + " " + stranger.findStatic(Combinators.class, "add", ints));
        show("dropped", () -> lookup().dropLookupMode(Lookup.PACKAGE).findStatic(Combinators.class, "add", ints));
        show("private", () -> lookup().findVirtual(ArrayList.class, "grow", methodType(Object[].class)));
        show("private field", () -> lookup().findGetter(ArrayList.class, "size", int.class));
        show("protected", () -> lookup().findVirtual(Object.class, "clone", methodType(Object.class)).type());
        show("closed", () -> privateLookupIn(String.class, lookup()));
        show("internal", () -> lookup().findClass("jdk.internal.misc.Unsafe"));
        show("basic", () -> lookup().findVirtual(MethodHandle.class, "invokeBasic", ints));
        show("final", () -> lookup().findStaticSetter(Combinators.class, "ADD", MethodHandle.class));
        show("reflected", () -> reflectAs(java.lang.reflect.Method.class, ADD) + " " + ADD.describeConstable().get()
                .resolveConstantDesc(lookup()));
    }

    static void combinators() throws Throwable {
        MethodHandle upper = lookup().findVirtual(String.class, "toUpperCase", methodType(String.class));
        MethodHandle length = lookup().findVirtual(String.class, "length", methodType(int.class));
        MethodHandle cleanUp = find("cleanUp", String.class, Throwable.class, String.class, String.class);
        MethodHandle below = filterReturnValue(insertArguments(lookup().findStatic(Integer.class, "compare", ADD.type()), 1, 100),
                explicitCastArguments(insertArguments(lookup().findStatic(Math.class, "min", ADD.type()), 0, 0),
                        methodType(boolean.class, int.class)));
        MethodHandle doubled = permuteArguments(ADD, methodType(int.class, int.class), 0, 0);
        show("fold", () -> foldArguments(ADD, doubled).invoke(4));
        show("collect", () -> collectArguments(ADD, 1, ADD).invoke(1, 2, 3));
        show("finally", () -> tryFinally(upper, cleanUp).invoke("a"));
        show("finally throws", () -> tryFinally(dropArguments(throwException(String.class, Error.class)
                .bindTo(new Error("thrown")), 0, String.class), cleanUp).invoke("a"));
        show("while", () -> whileLoop(constant(int.class, 3), below, doubled).invoke());
        show("do while", () -> doWhileLoop(constant(int.class, 300), doubled, below).invoke());
        show("iterated", () -> iteratedLoop(null, null, filterArguments(ADD, 1, length)).invoke(List.of("ab", "cde")));
        show("switch", () -> tableSwitch(dropArguments(zero(int.class), 0, int.class), doubled, identity(int.class), doubled)
                .invoke(2));
        show("dropped", () -> dropReturn(dropArgumentsToMatch(length, 0, List.of(long.class, String.class), 1)).invoke(1, ""));
        show("arrays", () -> {
            Object array = arrayConstructor(double[].class).invoke(2);
            arrayElementSetter(double[].class).invoke(array, 1, 7);
            return arrayElementGetter(double[].class).invoke(array, 1) + " " + arrayLength(double[].class).invoke(array);
        });
        Combinators object = new Combinators();
        show("fields", () -> {
            lookup().findSetter(Combinators.class, "letter", char.class).invoke(object, 'z');
            lookup().unreflectSetter(Combinators.class.getDeclaredField("text")).invoke(object, "new");
            return lookup().findGetter(Combinators.class, "letter", char.class).invoke(object) + object.text;
        });
        VarHandle letter = lookup().findVarHandle(Combinators.class, "letter", char.class);
        VarHandle text = lookup().findVarHandle(Combinators.class, "text", String.class);
        show("var handle", () -> letter.toMethodHandle(AccessMode.GET_AND_ADD).invoke(object, (char) 1) + " "
                + varHandleExactInvoker(AccessMode.GET, letter.accessModeType(AccessMode.GET)).invoke(letter, object));
        show("unsupported", () -> text.isAccessModeSupported(AccessMode.GET_AND_ADD) + " "
                + text.toMethodHandle(AccessMode.GET_AND_ADD).invoke(object, ""));
        show("exact var handle", () -> (int) letter.withInvokeExactBehavior().get(object));
    }

    static void callSites() throws Throwable {
        for (CallSite site : List.of(new MutableCallSite(ADD.type()), new VolatileCallSite(ADD), new ConstantCallSite(ADD))) {
            MethodHandle invoker = site.dynamicInvoker();
            show(site.getClass().getSimpleName(), () -> invoker.invoke(3, 4));
            show("retargeted", () -> {
                site.setTarget(dropArguments(identity(int.class), 0, int.class));
                return invoker.invoke(3, 4);
            });
        }
        SwitchPoint point = new SwitchPoint();
        MethodHandle guarded = point.guardWithTest(constant(String.class, "valid"), constant(String.class, "invalid"));
        show("switch point", () -> guarded.invoke());
        SwitchPoint.invalidateAll(new SwitchPoint[] {point});
        show("switch point", () -> guarded.invoke());
        show("concatenation", () -> StringConcatFactory.makeConcatWithConstants(lookup(), "join",
                methodType(String.class, long.class, Object.class), "\1<\2>\1", 2.5).getTarget().invoke(1, 'c'));
        show("as interface", () -> MethodHandleProxies.asInterfaceInstance(IntBinaryOperator.class, ADD).applyAsInt(1, 2));
    }

    public static void main(String[] args) throws Throwable {
        calls();
        selection();
        lookups();
        combinators();
        callSites();
    }
}
