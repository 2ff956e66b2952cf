// What one thread stores before a volatile write, another sees after reading it, even if it has read the field before.
//| modes = ["optimized"]
public class Publication {
    static class Signals {
        static volatile int asked;
        static volatile int answered;
    }

    static class Data {
        static String text = "0";
        static int number;
    }

    static String afterWaiting(int turn) {
        String before = Data.text;
        Signals.asked = turn;
        while (Signals.answered != turn) {}
        return Data.text == before ? "stale" : "fresh";
    }

    static String whileWaiting(int turn) {
        Signals.asked = turn;
        int answered;
        String text;
        do {
            answered = Signals.answered;
            text = Data.text;
        } while (answered != turn);
        return text;
    }

    static int ofANumber(int turn) {
        int before = Data.number;
        Signals.asked = turn;
        while (Signals.answered != turn) {}
        return Data.number - before;
    }

    static void answer() {
        for (int turn = 1; turn <= 3; turn++) {
            while (Signals.asked != turn) {
                Thread.yield();
            }
            Data.text = "turn " + turn;
            Data.number += turn;
            Signals.answered = turn;
        }
    }

    public static void main(String[] args) {
        new Thread(Publication::answer).start();
        System.out.println(afterWaiting(1));
        System.out.println(whileWaiting(2));
        System.out.println(ofANumber(3));
    }
}
