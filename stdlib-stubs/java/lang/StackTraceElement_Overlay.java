package java.lang;

import jdk.internal.jvmc.Embedded;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.misc.VM;

/** Names a frame's loader and module without starting the module system for the JDK's own classes. */
final class StackTraceElement_Overlay {
    private static final byte BUILTIN_CLASS_LOADER = 0x1;
    private static final byte JDK_NON_UPGRADEABLE_MODULE = 0x2;

    private transient Class<?> declaringClassObject;
    private String classLoaderName;
    private String moduleName;
    private String moduleVersion;
    private byte format;

    /** The VM has set {@code moduleName} if the class belongs to the JDK or to the module path. */
    private synchronized void computeFormat() {
        Class<?> type = declaringClassObject;
        if (type == null) {
            return;
        }
        declaringClassObject = null;
        ClassLoader loader = type.getClassLoader0();
        classLoaderName = loader == null ? null : loader.name();
        format = loader instanceof BuiltinClassLoader ? BUILTIN_CLASS_LOADER : 0;
        if (Embedded.isOfModulePath(type)) {
            moduleVersion = Embedded.pathModuleVersion(type);
        } else if (moduleName != null) {
            moduleVersion = VM.getSavedProperty("java.version");
            format |= JDK_NON_UPGRADEABLE_MODULE;
        } else if (loader != null && !Embedded.isClosed() && type.getModule().isNamed()) {
            moduleName = type.getModule().getName();
            moduleVersion = type.getModule().getDescriptor().rawVersion().orElse(null);
        }
    }
}
