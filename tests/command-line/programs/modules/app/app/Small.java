package app;

import library.Greeter;

/** Does nothing dynamic. */
public class Small {
    public static void main(String[] args) {
        System.out.println(Greeter.here() + " " + new Throwable().getStackTrace()[0]);
    }
}
