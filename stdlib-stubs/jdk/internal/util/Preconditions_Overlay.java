package jdk.internal.util;

import java.util.List;

/** Words the messages without a Formatter, which would bring the locale providers into every program. */
class Preconditions_Overlay {
    private static String outOfBoundsMessage(String kind, List<? extends Number> values) {
        int count = values != null ? values.size() : 0;
        if (count == 2 && "checkIndex".equals(kind)) {
            return "Index " + values.get(0) + " out of bounds for length " + values.get(1);
        }
        boolean hasSize = "checkFromIndexSize".equals(kind);
        if (count == 3 && (hasSize || "checkFromToIndex".equals(kind))) {
            return "Range [" + values.get(0) + ", " + (hasSize ? values.get(0) + " + " : "") + values.get(1)
                    + ") out of bounds for length " + values.get(2);
        }
        return "Range check failed" + (kind != null || values != null ? ":" : "") + (kind != null ? " " + kind : "")
                + (values != null ? " " + values : "");
    }
}
