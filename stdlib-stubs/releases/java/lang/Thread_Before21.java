package java.lang;

class Thread_Before21 {
    /** Always null: a thread holds its status, priority and the like itself. */
    private Object holder;
}
