import java.lang.annotation.*;
import java.lang.invoke.VarHandle;
import java.util.AbstractList;

/** What the other seeds lack: annotations, a sealed type, a wide instruction, a protected field and a VarHandle. */
public abstract sealed class Seed extends AbstractList<Object> {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Note {
        int[] numbers();

        Retention nested();
    }

    abstract static non-sealed class Heir extends Seed {}

    static VarHandle handle;

    @Note(numbers = {1, 2}, nested = @Retention(RetentionPolicy.CLASS))
    int step(int count) {
        count += 1000;
        return (int) handle.getAndAdd(this, count > 0 ? super.modCount : count);
    }
}
