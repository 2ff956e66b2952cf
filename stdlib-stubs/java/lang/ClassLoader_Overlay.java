package java.lang;

/** Ties a program's own loader to the runtime's record of it. */
abstract class ClassLoader_Overlay {
    /** The address of its Loader (runtime/classes/loader.h), or 0 until it needs one. */
    private long metadata;
}
