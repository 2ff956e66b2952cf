package library.internal;

public class Secret {
    private int value;
}
