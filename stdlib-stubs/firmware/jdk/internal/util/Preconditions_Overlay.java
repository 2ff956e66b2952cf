package jdk.internal.util;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Words the messages without Formatter. */
class Preconditions_Overlay {
    public static <X extends RuntimeException> BiFunction<String, List<Number>, X> outOfBoundsExceptionFormatter(
            Function<String, X> maker) {
        return new ExceptionMaker<>(maker);
    }

    private static RuntimeException make(Object formatter, String subject, long length) {
        String message = subject + " out of bounds for length " + length;
        return formatter instanceof ExceptionMaker<?> maker
                ? maker.apply(message, null)
                : new IndexOutOfBoundsException(message);
    }

    private static RuntimeException outOfBoundsCheckIndex(BiFunction<?, ?, ?> formatter, long index, long length) {
        return make(formatter, "Index " + index, length);
    }

    private static RuntimeException outOfBoundsCheckIndex(BiFunction<?, ?, ?> formatter, int index, int length) {
        return outOfBoundsCheckIndex(formatter, (long) index, length);
    }

    private static RuntimeException outOfBoundsCheckFromToIndex(
            BiFunction<?, ?, ?> formatter, long from, long to, long length) {
        return make(formatter, "Range [" + from + ", " + to + ")", length);
    }

    private static RuntimeException outOfBoundsCheckFromToIndex(
            BiFunction<?, ?, ?> formatter, int from, int to, int length) {
        return outOfBoundsCheckFromToIndex(formatter, (long) from, to, length);
    }

    private static RuntimeException outOfBoundsCheckFromIndexSize(
            BiFunction<?, ?, ?> formatter, long from, long size, long length) {
        return make(formatter, "Range [" + from + ", " + from + " + " + size + ")", length);
    }

    private static RuntimeException outOfBoundsCheckFromIndexSize(
            BiFunction<?, ?, ?> formatter, int from, int size, int length) {
        return outOfBoundsCheckFromIndexSize(formatter, (long) from, size, length);
    }
}
