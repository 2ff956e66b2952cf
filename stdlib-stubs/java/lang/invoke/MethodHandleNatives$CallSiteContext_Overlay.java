package java.lang.invoke;

class MethodHandleNatives$CallSiteContext_Overlay {
    /** No code depends on a call site's target, so nothing needs a cleaner. */
    static MethodHandleNatives.CallSiteContext make(CallSite site) {
        return null;
    }
}
