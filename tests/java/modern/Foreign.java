// An instance main method that calls C and is called back, on its own thread and on one that C starts.
//| release = 25
//| modes = ["all-interpreted"]
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.*;

class Foreign {
    final Linker linker = Linker.nativeLinker();

    MethodHandle function(String name, FunctionDescriptor type, Linker.Option... options) {
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), type, options);
    }

    MemorySegment callback(String name, FunctionDescriptor type, Arena arena) throws Exception {
        return linker.upcallStub(MethodHandles.lookup().findStatic(Foreign.class, name, type.toMethodType()), type, arena);
    }

    static int descending(MemorySegment left, MemorySegment right) {
        System.gc();
        return right.reinterpret(1).get(JAVA_BYTE, 0) - left.reinterpret(1).get(JAVA_BYTE, 0);
    }

    static MemorySegment onOtherThread(MemorySegment argument) {
        return MemorySegment.ofAddress(argument.address() + (Thread.currentThread().isDaemon() ? 1 : 2));
    }

    void main() throws Throwable {
        try (Arena arena = Arena.ofShared()) {
            MemorySegment text = arena.allocateFrom("bdac");
            function("qsort", FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG, JAVA_LONG, ADDRESS))
                    .invoke(text, 4L, 1L, callback("descending", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS), arena));
            byte[] copy = "......".getBytes();
            function("memcpy", FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, JAVA_LONG), Linker.Option.critical(true))
                    .invoke(MemorySegment.ofArray(copy).asSlice(1), text, 4L);
            IO.println(new String(copy));

            StructLayout quotient = MemoryLayout.structLayout(JAVA_INT, JAVA_INT);
            var pair = (MemorySegment) function("div", FunctionDescriptor.of(quotient, JAVA_INT, JAVA_INT))
                    .invoke(arena, -7, 2);
            IO.println(pair.get(JAVA_INT, 0) + " " + pair.get(JAVA_INT, 4));

            MemorySegment state = arena.allocate(Linker.Option.captureStateLayout());
            Object result = function("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT),
                    Linker.Option.captureCallState("errno")).invoke(state, -1);
            IO.println(result + " " + state.get(JAVA_INT, 0));

            MemorySegment word = arena.allocate(JAVA_LONG);
            function("pthread_create", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS)).invoke(word,
                    MemorySegment.NULL, callback("onOtherThread", FunctionDescriptor.of(ADDRESS, ADDRESS), arena),
                    MemorySegment.ofAddress(40));
            function("pthread_join", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, ADDRESS))
                    .invoke(word.get(JAVA_LONG, 0), word);
            IO.println(word.get(JAVA_LONG, 0));
        }
    }
}
