package com.example;

import java.io.InputStream;

/** Answers questions about its executable: each pair of arguments is a kind of question and a name. */
public class Probe {
    static final String CONSTANT = "a constant with é, € and \0";

    public static void main(String[] arguments) throws Exception {
        for (int i = 0; i < arguments.length; i += 2) {
            System.out.print(answer(arguments[i], arguments[i + 1]) + ";");
        }
    }

    private static Object answer(String kind, String name) throws Exception {
        switch (kind) {
        case "property":
            return System.getProperty(name);
        case "resource":
            try (InputStream stream = Probe.class.getResourceAsStream("/" + name)) {
                return stream == null ? null : new String(stream.readAllBytes()).trim();
            }
        case "class":
            return Class.forName(name).getSimpleName();
        case "open":
            return Object.class.getModule().isOpen(name, Probe.class.getModule());
        case "assertions":
            return Class.forName(name).desiredAssertionStatus();
        case "constant":
            return Probe.class.getDeclaredField(name).get(null) == CONSTANT;
        default:
            throw new IllegalArgumentException(kind);
        }
    }
}
