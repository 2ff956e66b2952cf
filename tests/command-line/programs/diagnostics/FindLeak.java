import java.io.File;
import java.util.Comparator;
import java.util.stream.Stream;
import org.graalvm.visualvm.lib.jfluid.heap.*;

/** Describes dumps of Leak with VisualVM's reader. */
public class FindLeak {
    static Instance first(Heap heap, String className) {
        return heap.getJavaClassByName(className).getInstances().get(0);
    }

    static void printLeak(Heap heap) {
        JavaClass largest = heap.getAllClasses().stream().max(Comparator.comparing(JavaClass::getAllInstancesSize)).get();
        Instance suspect = largest.getInstances().stream()
                .filter(array -> ((PrimitiveArrayInstance) array).getLength() == 2000).findFirst().get();
        StringBuilder path = new StringBuilder("leak:");
        for (Instance link = suspect; !link.isGCRoot(); link = link.getNearestGCRootPointer()) {
            path.append(' ').append(link.getJavaClass().getName());
        }
        System.out.println(path);
    }

    static void printValues(Heap heap) {
        JavaClass leak = heap.getJavaClassByName("Leak");
        Instance list = (Instance) leak.getValueOfStaticField("sessions");
        Instance session = ((ObjectArrayInstance) list.getValueOfField("elementData")).getValues().get(12);
        System.out.print("session:");
        Stream.of("serial", "kind", "load", "open").forEach(name -> System.out.print(" " + session.getValueOfField(name)));
        Instance user = (Instance) session.getValueOfField("user");
        System.out.println(" " + ((PrimitiveArrayInstance) user.getValueOfField("value")).getLength() + " "
                + ((PrimitiveArrayInstance) session.getValueOfField("history")).getValues().get(1999));
        System.out.println("large: "
                + ((PrimitiveArrayInstance) leak.getValueOfStaticField("large")).getValues().get(299_999));
        Object referent = ((Instance) leak.getValueOfStaticField("weak")).getValueOfField("referent");
        System.out.println("weak: " + first(heap, "Leak$OnlyOnStack").equals(referent));
    }

    static void printStackRoot(Heap heap) {
        for (GCRoot root : heap.getGCRoots(first(heap, "Leak$OnlyOnStack"))) {
            if (root instanceof JavaFrameGCRoot frame) {
                System.out.println("held by: " + frame.getThreadGCRoot().getStackTrace()[frame.getFrameNumber()]);
                return;
            }
        }
    }

    static long countDangling(Heap heap) {
        return heap.getGCRoots().stream().filter(root -> root.getInstance() == null).count();
    }

    public static void main(String[] args) throws Exception {
        for (String name : args) {
            Heap heap = HeapFactory.createHeap(new File(name));
            printLeak(heap);
            printValues(heap);
            printStackRoot(heap);
            System.out.println("dangling roots: " + countDangling(heap));
        }
    }
}
