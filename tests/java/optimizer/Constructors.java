// The final fields of a record are trusted only once its constructor has stored them.
//| modes = ["optimized"]
public class Constructors {
    static int early;

    record Clamped(int value) {
        Clamped(int value) {
            early += value();
            if (value < 3) {
                this.value = 3;
            } else {
                this.value = value;
            }
        }
    }

    record Total(int value) {
        Total(int value) {
            int total = 1;
            for (int i = 0; i < value; i++) {
                total += i;
            }
            this.value = total;
        }
    }

    static int readInItsConstructor(int n) {
        return new Clamped(n).value();
    }

    // A loop among its arguments makes the object come first, and this one's exit makes its constructor seem rare.
    static int constructedSeldom(int n) {
        return new Total(switch (n & 1) {
            default -> {
                while (n % 2 != 0 || n % 3 != 0 || n % 5 != 0) {
                    n++;
                }
                yield n;
            }
        }).value();
    }

    public static void main(String[] args) {
        for (int n = 0; n < 6; n++) {
            System.out.println(readInItsConstructor(n) + " " + early + " " + constructedSeldom(n));
        }
    }
}
