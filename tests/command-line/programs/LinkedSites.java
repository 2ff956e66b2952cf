import static jdk.internal.org.objectweb.asm.Opcodes.*;

import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup;
import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import jdk.internal.org.objectweb.asm.*;

/** Writes the class Sites, whose instructions javac never emits, and whose bootstrap methods are in Bootstraps. */
public class LinkedSites {
    static final String OBJECT = "Ljava/lang/Object;";
    static final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    static final List<String> names = new ArrayList<>();

    static Handle bootstrap(Class<?> owner, String name) {
        var method = Arrays.stream(owner.getDeclaredMethods()).filter(m -> m.getName().equals(name)).findAny().get();
        return new Handle(H_INVOKESTATIC, Type.getInternalName(owner), name, Type.getMethodDescriptor(method), false);
    }

    static void add(String name, Type result, Consumer<MethodVisitor> body) {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, name, Type.getMethodDescriptor(result), null, null);
        body.accept(code);
        code.visitInsn(result.getOpcode(IRETURN));
        code.visitMaxs(0, 0);
        names.add(name);
    }

    static void addConstant(String name, Object constant) {
        String type = constant instanceof ConstantDynamic dynamic ? dynamic.getDescriptor() : OBJECT;
        add(name, Type.getType(type), code -> code.visitLdcInsn(constant));
    }

    static void addSite(String method, String name, Handle bootstrap, Object... arguments) {
        add(method, Type.getType(String.class), code -> {
            code.visitLdcInsn(1L << 40);
            code.visitInsn(ICONST_2);
            code.visitInvokeDynamicInsn(name, "(JI)Ljava/lang/String;", bootstrap, arguments);
        });
    }

    static void addMain() {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        code.visitLdcInsn(Type.getObjectType("Sites"));
        for (String name : names) {
            code.visitInsn(DUP);
            code.visitLdcInsn(name);
            code.visitMethodInsn(INVOKESTATIC, "Bootstraps", "runTwice", "(Ljava/lang/Class;Ljava/lang/String;)V", false);
        }
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    public static void main(String[] args) throws Exception {
        writer.visit(V17, ACC_PUBLIC, "Sites", null, "java/lang/Object", null);
        Handle link = bootstrap(Bootstraps.class, "link");
        Handle compute = bootstrap(Bootstraps.class, "compute");
        ConstantDynamic shared = new ConstantDynamic("shared", OBJECT, compute, "text");
        addSite("first", "retargets", link, 1, 2f, 3L, 4.0, Type.getType(int[].class), shared);
        addSite("second", "retargets", link, 1, 2f, 3L, 4.0, Type.getType(int[].class), shared);
        addSite("refused", "refuses", link);
        addSite("mistyped", "mistypes", link);
        addSite("joined", "join", bootstrap(StringConcatFactory.class, "makeConcatWithConstants"), "\1 \2 \1", shared);
        addSite("misjoined", "join", bootstrap(StringConcatFactory.class, "makeConcatWithConstants"), "\1");
        addConstant("sharedConstant", shared);
        addConstant("nothing", new ConstantDynamic("nothing", OBJECT, compute));
        addConstant("widened", new ConstantDynamic("widened", "D", compute, 7));
        addConstant("flag", new ConstantDynamic("flag", "Z", bootstrap(ConstantBootstraps.class, "explicitCast"), 3));
        addConstant("miscast", new ConstantDynamic("miscast", "Ljava/util/List;", compute, 7));
        addConstant("methodType", Type.getMethodType("([JLSites;)V"));
        addConstant("missingType", Type.getMethodType("()LMissing;"));
        addConstant("hiddenType", Type.getMethodType("()Ljava/util/RegularEnumSet;"));
        addConstant("getter", new Handle(H_GETSTATIC, "java/lang/Integer", "SIZE", "I", false));
        addConstant("constructor", new Handle(H_NEWINVOKESPECIAL, "java/util/ArrayList", "<init>", "(I)V", false));
        addConstant("invoker", new Handle(H_INVOKEVIRTUAL, "java/lang/invoke/MethodHandle", "invoke", "(I)J", false));
        addConstant("missingMethod", new Handle(H_INVOKESTATIC, "Sites", "missing", "()V", false));
        addConstant("privateMethod", new Handle(H_INVOKESTATIC, "Bootstraps", "secret", "()V", false));
        addMain();
        Files.write(Path.of(args[0], "Sites.class"), writer.toByteArray());
    }
}

class Bootstraps {
    private static void secret() {}

    static String answer(MutableCallSite site, long first, int second) {
        site.setTarget(MethodHandles.dropArguments(MethodHandles.constant(String.class, "retargeted"), 0, long.class, int.class));
        return first + " " + second;
    }

    static CallSite link(Lookup caller, String name, MethodType type, Object... arguments) throws Exception {
        System.out.println("linking " + name + type + " for " + caller + " with " + List.of(arguments));
        if (name.equals("refuses")) {
            throw new Exception("refused");
        }
        MutableCallSite site = new MutableCallSite(type);
        site.setTarget(caller.findStatic(Bootstraps.class, "answer", type.insertParameterTypes(0, MutableCallSite.class))
                .bindTo(site));
        return name.equals("mistypes") ? new ConstantCallSite(MethodHandles.zero(int.class)) : site;
    }

    static Object compute(Lookup caller, String name, Class<?> type, Object... arguments) {
        System.out.println("computing " + name + " as " + type);
        return arguments.length > 0 ? arguments[0] : null;
    }

    static void runTwice(Class<?> sites, String name) throws ReflectiveOperationException {
        for (int i = 0; i < 2; i++) {
            try {
                System.out.println(name + ": " + sites.getMethod(name).invoke(null));
            } catch (java.lang.reflect.InvocationTargetException e) {
                System.out.println(name + ": " + e.getCause().getClass());
            }
        }
    }
}
