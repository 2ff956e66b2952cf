// What reflection says of annotations, type annotations, generics, records, nests and unusual classes.
//| modes = ["all-interpreted"]
import static java.lang.annotation.ElementType.*;

import java.io.Serializable;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

public class Metadata {
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE_USE, TYPE_PARAMETER})
    @interface T {
        int value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @Repeatable(Tags.class)
    @interface Tag {
        String value() default "é\0\uD83D\uDE00";
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Tags {
        Tag[] value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Every {
        boolean z() default true;
        byte b() default -1;
        char c() default '\n';
        short s() default -300;
        long j() default Long.MIN_VALUE;
        float f() default Float.NaN;
        double d() default -0.0;
        Class<?>[] types() default {void.class, int[][].class, Map.Entry.class};
        Thread.State state() default Thread.State.NEW;
        Tag nested() default @Tag;
        long[] none() default {};
    }

    @Tag("a") @Tag("b")
    abstract static class Generic<@T(1) K extends @T(2) Number & @T(3) Comparable<? super K>, V>
            extends @T(4) AbstractMap<@T(5) K, V @T(6) []> implements @T(7) Serializable {
        @Every(j = 1) protected volatile Map.@T(8) Entry<@T(9) ? extends @T(10) K, int @T(11) [] @T(12) []> field;
        static final transient long CONSTANT = 1L << 40;

        @T(13) <X extends Exception> Generic(@Tag int first, @Every @T(14) List<?>... rest) throws @T(15) X {}

        abstract <@T(16) R extends V> @T(17) R[] pick(@T(18) Generic<K, V> this, @Tag("p") K key) throws @T(19) Error;

        class Inner<W> {
            Inner(@T(20) Generic<K, V> Generic.this, @Tag("inner") W value) {}
        }
    }

    abstract static class Heir extends Generic<Integer, String> implements Supplier<String> {
        Heir() {
            super(0);
        }

        public synchronized String get() {
            return "";
        }

        private static native void absent(Generic<Long, ?>.Inner<String> inner);
    }

    sealed interface Shape permits Point, Kind {}

    record Point<N extends Number>(@Tag("x") @T(21) int x, List<@T(22) N> rest, String... names) implements Shape {
        Point {}
    }

    record Empty() {}

    enum Kind implements Shape {
        @Tag("first") PLAIN(1),
        SPECIAL(2) {};

        Kind(@Tag("code") int code) {}
    }

    static final Object IN_INITIALIZER = new Object() {};
    final Class<?> inConstructor;

    Metadata(int captured) {
        class Local {
            Local(@Tag("local") String text) {
                System.out.print(captured);
            }
        }
        inConstructor = Local.class;
    }

    static void print(Object... parts) {
        String line = Arrays.deepToString(parts).replaceAll("\\$\\$Lambda[$\\d]*/0x\\w+", "Lambda");
        // An annotation lists its defaults in the order of its methods, which is not specified.
        System.out.println(line.contains("Every(") ? sorted(line.split("[, ()]+")) : line);
    }

    static <M> List<M> sorted(M[] members) {
        return Arrays.stream(members).sorted(Comparator.comparing(Object::toString)).toList();
    }

    static void describeVariables(GenericDeclaration declaration) {
        for (TypeVariable<?> variable : declaration.getTypeParameters()) {
            print(variable, variable.getAnnotations(), variable.getAnnotatedBounds(), variable.getGenericDeclaration());
        }
    }

    static void describe(Executable member) {
        print(member.toGenericString(), member.getModifiers(), member.getAnnotations(), member.getParameterAnnotations());
        print(member.getAnnotatedReturnType(), member.getAnnotatedReceiverType(), member.getAnnotatedParameterTypes(),
                member.getAnnotatedExceptionTypes(), member instanceof Method method ? method.getDefaultValue() : "");
        for (Parameter parameter : member.getParameters()) {
            print(parameter, parameter.isNamePresent(), parameter.getModifiers());
        }
        describeVariables(member);
    }

    static void describe(Class<?> type) {
        print(type.toGenericString(), type.getModifiers(), type.getSimpleName(), type.getCanonicalName(), type.getTypeName());
        print(type.getDeclaringClass(), type.getEnclosingClass(), type.getEnclosingMethod(), type.getEnclosingConstructor(),
                type.getNestHost(), type.getPermittedSubclasses(), sorted(type.getDeclaredClasses()));
        print(type.isAnonymousClass(), type.isLocalClass(), type.isMemberClass(), type.isEnum(), type.isRecord(),
                type.isSealed(), type.isSynthetic(), type.isHidden(), type.getSigners(), type.getPackage(), type.getEnumConstants());
        print(type.getAnnotations(), type.getDeclaredAnnotations(), type.getAnnotationsByType(Tag.class));
        print(type.getSuperclass(), type.getGenericInterfaces(), type.getAnnotatedSuperclass(), type.getAnnotatedInterfaces());
        describeVariables(type);
        for (RecordComponent part : type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            print(part, part.getGenericSignature(), part.getAnnotatedType(), part.getAnnotations(), part.getAccessor());
        }
        for (Field field : type.getDeclaredFields()) {
            print(field.toGenericString(), field.getModifiers(), field.getAnnotatedType(), field.getAnnotations());
        }
        sorted(type.getDeclaredConstructors()).forEach(Metadata::describe);
        sorted(type.getDeclaredMethods()).forEach(Metadata::describe);
    }

    public static void main(String[] args) throws Exception {
        int captured = args.length;
        IntSupplier lambda = () -> captured;
        for (Class<?> type : List.of(Every.class, Tag.class, Generic.class, Generic.Inner.class, Heir.class, Shape.class,
                Point.class, Empty.class, Kind.class, Kind.SPECIAL.getClass(), IN_INITIALIZER.getClass(),
                new Metadata(0).inConstructor, int.class, void.class, long[][].class, Heir[].class, Shape[].class)) {
            describe(type);
        }
        Class<?> hidden = lambda.getClass();
        print(hidden.isHidden(), hidden.isSynthetic(), hidden.getNestHost(), hidden.getModifiers(), hidden.getInterfaces(),
                hidden.getDeclaredFields(), hidden.getDeclaredConstructors(), hidden.getDeclaredMethods(),
                hidden.getProtectionDomain() == Metadata.class.getProtectionDomain(), hidden.getPackageName());
        print(sorted(Metadata.class.getNestMembers()), sorted(Shape[].class.getMethods()), Heir.class.getMethods().length);
        Every first = Generic.class.getDeclaredField("field").getAnnotation(Every.class);
        print(first.hashCode() == first.hashCode(), first.equals(first), first.nested().value().length(), first.types());
        print(Thread.class.getMethod("stop").getAnnotations(), Runnable.class.getAnnotations(),
                Class.class.getMethod("forName", String.class).getAnnotations(), Deprecated.class.getAnnotations());
        for (Class<?> type : List.of(Class.class, ClassLoader.class, Module.class, Thread.class, Throwable.class,
                System.class, Proxy.class, java.lang.invoke.MethodHandle.class, String.class, Field.class)) {
            print(type, type.getDeclaredFields().length, type.getDeclaredMethods().length, type.getDeclaredClasses().length);
        }
    }
}
