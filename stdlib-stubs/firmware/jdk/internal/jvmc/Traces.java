package jdk.internal.jvmc;

/** Turns the positions of compiled frames into a stack trace. */
public final class Traces {
    private Traces() {}

    public static StackTraceElement[] describe(Throwable thrown, int[] positions) {
        StackTraceElement[] elements = new StackTraceElement[fill(thrown, positions, null)];
        fill(thrown, positions, elements);
        return elements;
    }

    /** Returns how many elements there are. A trace starts after the methods that made the throwable. */
    private static int fill(Throwable thrown, int[] positions, StackTraceElement[] elements) {
        int count = 0;
        for (int position : positions) {
            for (; position != 0; position = Natives.callerAt(position)) {
                Class<?> type = Natives.classAt(position);
                if (type == null || (count == 0 && type.isInstance(thrown) && isMaking(Natives.methodAt(position)))) {
                    continue;
                }
                if (elements != null) {
                    elements[count] = new StackTraceElement(null, Natives.moduleAt(position), null, type.getName(),
                            Natives.methodAt(position), Natives.fileAt(position), Natives.lineAt(position));
                }
                count++;
            }
        }
        return count;
    }

    private static boolean isMaking(String method) {
        return method.equals("<init>") || method.equals("fillInStackTrace");
    }
}
