package sun.management;

import java.util.Arrays;
import jdk.internal.misc.VM;

class VMManagementImpl_Overlay {
    private static boolean compTimeMonitoringSupport;
    private static boolean threadContentionMonitoringSupport;
    private static boolean currentThreadCpuTimeSupport;
    private static boolean otherThreadCpuTimeSupport;
    private static boolean objectMonitorUsageSupport;
    private static boolean synchronizerUsageSupport;
    private static boolean threadAllocatedMemorySupport;

    private static String getVersion0() {
        return Runtime.version().feature() < 21 ? "3.0" : "4.0";
    }

    private static void initOptionalSupportFields() {
        compTimeMonitoringSupport = true;
        threadContentionMonitoringSupport = true;
        currentThreadCpuTimeSupport = true;
        otherThreadCpuTimeSupport = true;
        objectMonitorUsageSupport = true;
        synchronizerUsageSupport = true;
        threadAllocatedMemorySupport = true;
    }

    // ThreadImpl reads these two once, and then keeps its own switches.
    public boolean isThreadCpuTimeEnabled() {
        return true;
    }

    public boolean isThreadAllocatedMemoryEnabled() {
        return true;
    }

    // A run compiles nothing.
    public long getTotalCompileTime() {
        return 0;
    }

    public boolean getVerboseClass() {
        return false;
    }

    private int getProcessId() {
        return (int) ProcessHandle.current().pid();
    }

    public String[] getVmArguments0() {
        return VM.getRuntimeArguments();
    }

    public int getAvailableProcessors() {
        return Runtime.getRuntime().availableProcessors();
    }

    public int getLiveThreadCount() {
        return Threads.all().length;
    }

    public int getDaemonThreadCount() {
        return (int) Arrays.stream(Threads.all()).filter(Thread::isDaemon).count();
    }
}
