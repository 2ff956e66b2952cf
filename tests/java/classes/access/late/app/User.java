package app;

import java.util.function.IntConsumer;

public class User implements IntConsumer {
    public void accept(int choice) {
        switch (choice) {
        case 0 -> lib.api.Front.run();
        case 1 -> lib.inner.Back.run();
        default -> java.sql.Date.valueOf("2001-02-03");
        }
    }
}
