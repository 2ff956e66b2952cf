//| release = 25
//| modes = ["all-interpreted"]
import java.lang.constant.ClassDesc;

/** On java the lambda initialises the classes of descriptors, in the only order that works. */
public class Descriptors {
    public static void main(String[] args) {
        Runnable action = () -> System.out.println(ClassDesc.ofDescriptor("I"));
        action.run();
    }
}
