package shop;

import java.util.ArrayList;
import java.util.List;

/** Something to step through. The test finds its lines by the words in their comments. */
public class Till {
    static class Named {
        String name;
    }

    static final class Item extends Named {
        int cents;
        Item next;
        long[] sales = {7, 8, 9};
    }

    static int opened = 41;
    double rate = 0.5;

    long total(List<Item> items, boolean rounds) {
        long sum = 0; // first
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            sum += item.cents; // adds
        }
        if (rounds) {
            return sum / 10 * 10; // rounds
        }
        return sum;
    }

    static void tidy() {
        System.gc();
        opened++; // collected
    }

    static Item item(String name, int cents, Item next) {
        Item item = new Item();
        item.name = name;
        item.cents = cents;
        item.next = next;
        return item;
    }

    public static void main(String[] args) {
        char grade = 'A';
        float weight = 1.5f;
        short small = -3;
        int[] numbers = {1, 2, 3};
        Item tea = item("tea", 250, item("milk", 99, null));
        List<Item> items = new ArrayList<>(List.of(tea, tea.next));
        long total = new Till().total(items, true); // calls
        tidy();
        try {
            numbers[args.length + 3] = 1;
        } catch (ArrayIndexOutOfBoundsException failure) {
            total++; // caught
        }
        System.out.println(total);
    }
}
