import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public class Late extends Main.Table {
    public static class Squares implements Main.Source {
        public long notAnArray = -1;

        public int at(int index) {
            return index * index;
        }
    }

    public int at(int index) {
        values = new int[] {8, 9};
        return 0;
    }

    public int read(Main.Cell cell) {
        return cell.value++;
    }

    public int add(int... terms) {
        Main.kept = terms;
        return 1;
    }

    public List<Integer> list() {
        return new ArrayList<>(List.of(1)) {
            public Iterator<Integer> iterator() {
                return List.of(2, 3).iterator();
            }
        };
    }
}
