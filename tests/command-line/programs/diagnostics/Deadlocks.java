import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Brings threads into every kind of wait, says "ready", and ends when its input does. */
public class Deadlocks {
    static final class Account {
        synchronized void pay(Account other, CountDownLatch both) {
            meet(both);
            other.receive();
        }

        synchronized void receive() {}
    }

    static final class Outer {}

    static final class Inner {}

    static final class Door {}

    static void meet(CountDownLatch both) {
        both.countDown();
        while (both.getCount() > 0) {
            Thread.yield();
        }
    }

    static void monitorThenLock(Object monitor, ReentrantLock lock, CountDownLatch both) {
        synchronized (monitor) {
            meet(both);
            lock.lock();
        }
    }

    static void lockThenMonitor(Object monitor, ReentrantLock lock, CountDownLatch both) {
        lock.lock();
        meet(both);
        // This is one line because HotSpot's interpreter reports the line after the one that blocks.
        synchronized (monitor) { lock.unlock(); }
    }

    static synchronized void nest(Outer outer, Inner inner) throws InterruptedException {
        synchronized (outer) {
            synchronized (inner) {
                Thread.sleep(Long.MAX_VALUE);
            }
        }
    }

    static void await(Door door) throws InterruptedException {
        synchronized (door) {
            door.wait();
        }
    }

    interface Task {
        void run() throws InterruptedException;
    }

    static final class Worker extends Thread {
        final Task task;

        Worker(String name, Task task) {
            super(name);
            this.task = task;
            setDaemon(true);
            start();
        }

        @Override
        public void run() {
            try {
                task.run();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }

        void reach(State state) {
            while (getState() != state) {
                Thread.yield();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Account left = new Account();
        Account right = new Account();
        CountDownLatch payers = new CountDownLatch(2);
        Worker first = new Worker("pays-right", () -> left.pay(right, payers));
        Worker second = new Worker("pays-left", () -> right.pay(left, payers));
        first.reach(Thread.State.BLOCKED);
        second.reach(Thread.State.BLOCKED);

        Door monitor = new Door();
        ReentrantLock lock = new ReentrantLock();
        CountDownLatch mixers = new CountDownLatch(2);
        Worker parked = new Worker("wants-lock", () -> monitorThenLock(monitor, lock, mixers));
        new Worker("wants-monitor", () -> lockThenMonitor(monitor, lock, mixers)).reach(Thread.State.BLOCKED);
        parked.reach(Thread.State.WAITING);

        Outer outer = new Outer();
        Inner inner = new Inner();
        new Worker("sleeps", () -> nest(outer, inner)).reach(Thread.State.TIMED_WAITING);
        new Worker("waits", () -> await(new Door())).reach(Thread.State.WAITING);
        new Worker("parks", () -> {
            while (true) {
                LockSupport.parkNanos(Long.MAX_VALUE);
            }
        }).reach(Thread.State.TIMED_WAITING);
        System.gc();
        System.out.println("ready");
        System.in.read();
        System.out.println("done");
    }
}
