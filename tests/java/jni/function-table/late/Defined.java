public class Defined {
    @Override
    public String toString() {
        return "defined in " + getClass().getClassLoader().getName();
    }
}
