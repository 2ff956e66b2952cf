// Objects that are replaced by scalars, made late or merged must keep their identity and their contents.
//| modes = ["optimized", "stress"]
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.LinkedList;
import java.util.List;

public class Escapes {
    record Pair(int left, Object right) {}

    static final class Counter {
        int count;
    }

    static final class Fixed {
        final int value;

        Fixed(int value) {
            this.value = value;
        }
    }

    static final class Holder {
        Object held;
        int turns;
    }

    static Object first;
    static Object second;

    static int escapesTwice(int n) {
        Pair pair = new Pair(n, new Pair(n + 1, null));
        if (n % 2 == 0) {
            if (n % 3 == 0) {
                first = pair;
            }
        }
        if (n % 4 == 0) {
            if (n % 3 == 0) {
                second = pair;
            }
        }
        return pair.left() + ((Pair) pair.right()).left();
    }

    static int changedThroughTheCopy(int n) {
        Counter counter = new Counter();
        counter.count = n;
        if (n > 3) {
            if (n > 5) {
                first = counter;
                ((Counter) first).count += 100;
            }
        }
        return counter.count;
    }

    static int changedAfterEscaping(int n) {
        Counter counter = new Counter();
        first = null;
        if (n > 3) {
            if (n > 5) {
                first = counter;
            }
        }
        counter.count = n;
        return first == null ? -1 : ((Counter) first).count;
    }

    // Only once the holder is gone is it known that the object is no Holder, and has no such fields.
    static int storedToAsAnotherClass(int n) {
        Counter counter = new Counter();
        counter.count = n;
        Holder holder = new Holder();
        holder.held = counter;
        for (int i = 0; i < n; i++) {
            holder.turns++;
        }
        if (holder.held instanceof Holder other) {
            other.held = "text";
            other.turns = n;
        }
        first = null;
        if (n > 3) {
            if (n > 5) {
                first = counter;
            }
        }
        return holder.turns;
    }

    static int finalSetByReflection(int n, Field field) throws IllegalAccessException {
        Fixed fixed = new Fixed(n);
        if (n > 3) {
            if (n > 5) {
                field.setInt(fixed, -n);
            }
        }
        return fixed.value;
    }

    static Pair accumulates(int n) {
        Pair total = new Pair(0, "start");
        for (int i = 0; i < n; i++) {
            if (i % 3 != 0) {
                total = new Pair(total.left() + i, i % 2 == 0 ? total.right() : "odd");
            }
        }
        return total;
    }

    static int keepsTheBest(int n) {
        Pair best = null;
        for (int i = 0; i < n; i++) {
            Pair next = i % 2 == 0 ? null : new Pair(i * 7 % 5, null);
            if (next != null && (best == null || next.left() > best.left())) {
                best = next;
            }
        }
        return best.left();
    }

    static int changedThroughAMerge(int n) {
        Counter left = new Counter();
        Counter right = new Counter();
        Counter chosen = n % 2 == 0 ? left : right;
        chosen.count = n;
        left.count += 1000;
        return left.count + 3 * right.count + 7 * chosen.count;
    }

    static int changedInTheNextTurn(int n) {
        Counter previous = null;
        int sum = 0;
        for (int i = 0; i < n; i++) {
            if (previous != null) {
                previous.count++;
                sum += previous.count;
            }
            previous = new Counter();
            previous.count = i;
        }
        return sum;
    }

    static boolean mergedWithItself(int n) {
        Pair one = new Pair(1, null);
        Pair either = n % 2 == 0 ? one : new Pair(1, null);
        first = one;
        second = either;
        return first == second;
    }

    static int sum(List<Integer> list, boolean grows) {
        int sum = 0;
        for (int item : list) {
            if (item == 4) {
                break;
            }
            if (grows) {
                list.add(item);
            }
            sum += item;
        }
        return sum;
    }

    public static void main(String[] args) throws Exception {
        Field field = Fixed.class.getDeclaredField("value");
        field.setAccessible(true);
        for (int n = 0; n <= 12; n++) {
            first = second = null;
            System.out.print(escapesTwice(n) + " " + first + " " + (first == second) + " ");
            System.out.print(changedThroughTheCopy(n) + " " + changedAfterEscaping(n) + " ");
            System.out.print(finalSetByReflection(n, field) + " " + accumulates(n) + " ");
            System.out.print(changedThroughAMerge(n) + " " + changedInTheNextTurn(n) + " " + mergedWithItself(n) + " ");
            System.out.print(storedToAsAnotherClass(n) + " " + (first == null ? 0 : ((Counter) first).count) + " ");
            try {
                System.out.println(keepsTheBest(n));
            } catch (NullPointerException e) {
                System.out.println("none");
            }
        }
        List<Integer> numbers = List.of(1, 2, 3, 4, 5);
        for (List<Integer> list : List.of(numbers, new ArrayList<>(numbers), new LinkedList<>(numbers))) {
            try {
                System.out.println(sum(list, false));
                System.out.println(sum(list, true));
            } catch (ConcurrentModificationException | UnsupportedOperationException e) {
                System.out.println(e);
            }
        }
    }
}
