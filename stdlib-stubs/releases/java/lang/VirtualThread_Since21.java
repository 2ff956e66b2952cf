package java.lang;

import jdk.internal.vm.Continuation_Since21;

/** Tells a continuation whose it is. There is no tool interface to notify. */
class VirtualThread_Since21 {
    private Continuation_Since21 cont;

    private native void runContinuation$original();

    private void runContinuation() {
        cont.owner = (Thread) (Object) this;
        runContinuation$original();
    }

    private void notifyJvmtiStart() {}

    private void notifyJvmtiEnd() {}

    private void notifyJvmtiMount(boolean hide) {}

    private void notifyJvmtiUnmount(boolean hide) {}

    private void notifyJvmtiHideFrames(boolean hide) {}
}
