package java.lang;

class ThreadGroup_Since21 {
    /** The runtime calls this for a thread that attaches itself. A group no longer keeps a list. */
    void add(Thread thread) {}
}
