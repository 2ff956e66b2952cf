import jdk.incubator.vector.IntVector;

public class Vectors {
    public static void main(String[] args) {
        System.out.println(IntVector.zero(IntVector.SPECIES_PREFERRED).addIndex(2));
    }
}
