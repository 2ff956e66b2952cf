import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

public class Main {
    public static Object kept;

    public static class Cell {
        public int value;
    }

    public interface Source {
        int at(int index);
    }

    public static class Table implements Source {
        public int[] values = {1, 2, 3, 4};

        public int at(int index) {
            return values[index];
        }

        public int read(Cell cell) {
            return cell.value;
        }

        public int add(int... terms) {
            int sum = 0;
            for (int term : terms) {
                sum += term;
            }
            return sum;
        }

        public List<Integer> list() {
            return new ArrayList<>(List.of(5, 6, 7));
        }
    }

    static int hoistsFields(Source source) {
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            sum = sum * 10 + source.at(i);
        }
        return sum;
    }

    static int hoistsChecks(Table table) {
        int sum = 0;
        for (int i = 0; i < table.values.length; i++) {
            sum = sum * 10 + table.values[i] + table.at(0);
        }
        return sum;
    }

    static int forwardsLoads(Table table, int n) {
        Cell cell = new Cell();
        cell.value = n;
        return table.read(cell) * 100 + cell.value;
    }

    static int passesAnArray(Table table, int n) {
        int sum = table.add(n, n + 1);
        System.gc();
        return kept instanceof int[] terms ? sum + 100 * terms[1] : sum;
    }

    static int iterates(Table table) {
        int sum = 0;
        for (int item : table.list()) {
            sum = sum * 10 + item;
        }
        return sum;
    }

    public static void main(String[] args) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {new File("late/").toURI().toURL()});
        Source source = (Source) loader.loadClass("Late$Squares").getConstructor().newInstance();
        System.out.println(hoistsFields(new Table()) + " " + hoistsFields(source));
        for (Table table : List.of(new Table(), (Table) loader.loadClass("Late").getConstructor().newInstance())) {
            System.out.println(hoistsChecks(table) + " " + forwardsLoads(table, 3) + " " + passesAnArray(table, 4) + " "
                + iterates(table));
        }
    }
}
