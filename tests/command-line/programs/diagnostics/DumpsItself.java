import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

/** Makes the objects of Leak, and dumps them on request. */
public class DumpsItself {
    public static void main(String[] args) throws IOException {
        Object counter = new Leak.OnlyOnStack();
        Leak.weak = new WeakReference<>(counter);
        Leak.large[299_999] = -7;
        for (int i = 0; i < 1000; i++) {
            Leak.remember();
        }
        HotSpotDiagnosticMXBean bean = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        bean.dumpHeap(args[0], true);
        try {
            bean.dumpHeap(args[0], false);
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(bean.getVMOption("HeapDumpOnOutOfMemoryError").getValue());
        Reference.reachabilityFence(counter);
    }
}
