// The platform's MXBeans: memory, collections and their notifications, threads, locks and the operating system.
//| options = ["-XX:+UseSerialGC", "-Xmx64m", "-XX:ActiveProcessorCount=3"]
//| modes = ["all-interpreted"]
import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import javax.management.*;
import javax.management.openmbean.CompositeData;

public class Monitoring {
    static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    static Object sink;

    static void show(Object... words) {
        System.out.println(Arrays.deepToString(words));
    }

    static Thread daemon(String name, Callable<?> body) {
        Thread thread = new Thread(new FutureTask<>(body), name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static ThreadInfo await(Thread thread, Thread.State state, Class<?> lock) throws Exception {
        while (true) {
            ThreadInfo info = THREADS.getThreadInfo(new long[] {thread.getId()}, false, false)[0];
            if (info.getThreadState() == state && info.getLockName().startsWith(lock.getName())) {
                return THREADS.getThreadInfo(new long[] {thread.getId()}, true, true)[0];
            }
            Thread.sleep(5);
        }
    }

    static void memory() throws Exception {
        BlockingQueue<Notification> events = new LinkedBlockingQueue<>();
        NotificationListener listener = (event, unused) -> events.add(event);
        com.sun.management.GarbageCollectorMXBean full = null;
        for (var collector : ManagementFactory.getPlatformMXBeans(com.sun.management.GarbageCollectorMXBean.class)) {
            show(collector.getName(), new TreeSet<>(List.of(collector.getMemoryPoolNames())));
            full = collector;
        }
        ((NotificationEmitter) full).addNotificationListener(listener, null, null);
        sink = new byte[8 << 20];
        System.gc();
        var info = GarbageCollectionNotificationInfo.from((CompositeData) events.take().getUserData());
        show(info.getGcName(), info.getGcAction(), info.getGcCause(), info.getGcInfo().getId(),
                info.getGcInfo().getMemoryUsageAfterGc().get("Tenured Gen").getUsed() > 8 << 20);
        show(full.getCollectionCount(), full.getLastGcInfo().getId(), full.getLastGcInfo().getDuration() >= 0);
        ((NotificationEmitter) full).removeNotificationListener(listener);

        MemoryPoolMXBean old = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Tenured Gen")).findAny().orElseThrow();
        ((NotificationEmitter) ManagementFactory.getMemoryMXBean()).addNotificationListener(listener, null, null);
        old.setCollectionUsageThreshold(4 << 20);
        System.gc();
        show(events.take().getType(), old.isCollectionUsageThresholdExceeded(), old.getMemoryManagerNames());
        sink = null;
        System.gc();
        show("peak", old.getPeakUsage().getUsed() > 8 << 20, old.getCollectionUsage().getUsed() < 8 << 20);
        old.resetPeakUsage();
        show("after a reset", old.getPeakUsage().getUsed() < 8 << 20);
    }

    static void locks() throws Exception {
        THREADS.setThreadContentionMonitoringEnabled(true);
        Object monitor = new BitSet();
        ReentrantLock lock = new ReentrantLock();
        Phaser both = new Phaser(2);
        Thread first = daemon("first", () -> {
            synchronized (monitor) {
                both.arriveAndAwaitAdvance();
                lock.lock();
                return null;
            }
        });
        Thread second = daemon("second", () -> {
            lock.lock();
            both.arriveAndAwaitAdvance();
            synchronized (monitor) {
                return null;
            }
        });
        ThreadInfo parked = await(first, Thread.State.WAITING, ReentrantLock.class);
        ThreadInfo blocked = await(second, Thread.State.BLOCKED, BitSet.class);
        show(parked.getLockOwnerName(), parked.getLockedMonitors()[0].getClassName(), parked.getWaitedCount() > 0);
        show(blocked.getLockOwnerName(), blocked.getLockedSynchronizers()[0].getClassName(),
                blocked.getBlockedCount() > 0, blocked.getBlockedTime() >= 0);
        show("deadlocks", THREADS.findMonitorDeadlockedThreads(), THREADS.findDeadlockedThreads().length);
        Thread ended = daemon("ended", () -> null);
        ended.join();
        show("ended", THREADS.getThreadInfo(ended.getId()), THREADS.getThreadCpuTime(ended.getId()));
        show("counts", THREADS.getPeakThreadCount() >= 4, THREADS.getTotalStartedThreadCount() >= 4,
                THREADS.getDaemonThreadCount() >= 2, THREADS.getThreadCpuTime(first.getId()) > 0);
    }

    public static void main(String[] arguments) throws Exception {
        memory();
        locks();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 100_000; i++) {
            sink = new byte[984];
        }
        show("megabytes allocated", (THREADS.getCurrentThreadAllocatedBytes() - before) / 1_000_000);

        var system = ManagementFactory.getPlatformMXBean(UnixOperatingSystemMXBean.class);
        long open = system.getOpenFileDescriptorCount();
        java.nio.channels.Pipe pipe = java.nio.channels.Pipe.open();
        show(system.getAvailableProcessors(), system.getTotalMemorySize(), system.getMaxFileDescriptorCount(),
                system.getOpenFileDescriptorCount() >= open + 2, pipe.sink().isOpen(), system.getCpuLoad() <= 1);
        show(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("ObjectAlignmentInBytes").getValue());

        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        for (ObjectName name : server.queryNames(new ObjectName("java.lang:*"), null)) {
            for (MBeanAttributeInfo attribute : server.getMBeanInfo(name).getAttributes()) {
                // The process's name takes a look-up of the host's.
                if (attribute.isReadable() && !attribute.getName().matches("Name|.*Threshold.*|BootClassPath")) {
                    server.getAttribute(name, attribute.getName());
                }
            }
        }
    }
}
