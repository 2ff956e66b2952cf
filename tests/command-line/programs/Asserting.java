public class Asserting {
    public static void main(String[] args) {
        System.out.println(String.class.desiredAssertionStatus() + " " + new java.util.TreeMap<>(java.util.Map.of(1, 2)));
    }
}
