package jdk.internal.util;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A formatter for Preconditions that is given the finished message. */
final class ExceptionMaker<X extends RuntimeException> implements BiFunction<String, List<Number>, X> {
    private final Function<String, X> maker;

    ExceptionMaker(Function<String, X> maker) {
        this.maker = maker;
    }

    @Override
    public X apply(String message, List<Number> unused) {
        return maker.apply(message);
    }
}
