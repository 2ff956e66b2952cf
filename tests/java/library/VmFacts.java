//| modes = ["all-interpreted"]
//| args = ["one", "two words"]
//| options = ["-XX:+UseParallelGC", "-XX:MaxDirectMemorySize=3m", "-Xss2m", "-XX:HeapDumpPath=dumps"]
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.concurrent.Callable;

/** What libraries expect of the VM, though no specification promises it. */
public class VmFacts {
    private static Object secret = "first";

    interface Shape {
        static void make() {}
    }

    static class Spare {}

    static class Definer extends ClassLoader {
        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception | LinkageError e) {
            System.out.println(e + ", caused by " + e.getCause());
        }
    }

    private static void staticFieldThroughItsClass() throws Exception {
        Field holder = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        holder.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) holder.get(null);
        long offset = unsafe.staticFieldOffset(VmFacts.class.getDeclaredField("secret"));
        System.out.println(unsafe.getObject(VmFacts.class, offset));
        unsafe.putObjectVolatile(VmFacts.class, offset, new String("second"));
        System.gc();
        System.out.println(secret + " " + unsafe.getObjectVolatile(VmFacts.class, offset));
    }

    private static void linkingErrors() throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        byte[] spare = VmFacts.class.getResourceAsStream("VmFacts$Spare.class").readAllBytes();
        show(() -> new Definer().define("Other", spare));
        show(() -> Spare.class.getConstructors().length + "" + new Spare().equals(lookup.defineClass(spare)));
        show(() -> lookup.findVirtual(Shape.class, "make", MethodType.methodType(void.class)));
        show(() -> lookup.findConstructor(Integer.class, MethodType.methodType(void.class)));
        show(() -> lookup.findGetter(Spare.class, "absent", int.class));
        for (String name : new String[] {"invoke", "invokeExact"}) {
            show(() -> MethodHandle.class.getMethod(name, Object[].class)
                    .invoke(MethodHandles.zero(int.class), (Object) new Object[0]));
        }
        spare[7] = 99;
        show(() -> new Definer().define(null, spare));
    }

    public static void main(String[] args) throws Exception {
        System.out.println(System.getProperty("sun.java.command"));
        System.out.println(java.sql.Date.class.getProtectionDomain().getCodeSource());
        System.out.println(ManagementFactory.getCompilationMXBean().getTotalCompilationTime() >= 0);
        HotSpotDiagnosticMXBean options = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        for (String name : "UseSerialGC UseParallelGC MaxDirectMemorySize ThreadStackSize HeapDumpPath".split(" ")) {
            System.out.println(name + "=" + options.getVMOption(name).getValue());
        }
        staticFieldThroughItsClass();
        linkingErrors();
    }
}
