// The operands are past the threshold of Toom-Cook multiplication, which later JDKs do with fork-join tasks.
import java.math.BigInteger;

public class Large {
    public static void main(String[] args) {
        BigInteger large = BigInteger.ONE.shiftLeft(8000).subtract(BigInteger.TEN);
        System.out.println(large.multiply(large.add(BigInteger.TWO)).hashCode());
        System.out.println(large.multiply(large).hashCode());
    }
}
