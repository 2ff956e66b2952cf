package java.lang;

import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.SecureClassLoader_Overlay;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jvmc.EmbeddedClassPath;
import jdk.internal.jvmc.LazyModules;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.vm.annotation.Hidden;

/** Fills in a mirror on demand, since those of the image start blank, and keeps what HotSpot keeps in hidden fields. */
public class Class_Overlay {
    private ClassLoader classLoader;
    private Module module;
    private volatile Object[] enumConstants;

    private boolean ofBootLoader;
    private ProtectionDomain domain;
    private Object[] signerList;
    private InitializerFailure initializerFailure;

    private native ClassLoader definingLoader();

    /** The class for whose call site this one was generated or whose nest it joined, or null. */
    private native Class<?> hostClass();

    /** Calls the method {@code values} that the compiler gave this enum; null if there is none. */
    private native Object[] enumValues();

    private native Object[] getEnumConstantsShared$original();

    // Reflection would make every program that looks up an enum's constants dynamic, and is slow to start.
    Object[] getEnumConstantsShared() {
        if (enumConstants == null && self().isEnum()) {
            enumConstants = enumValues();
        }
        return enumConstants != null || Embedded.isClosed() ? enumConstants : getEnumConstantsShared$original();
    }

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }

    ClassLoader getClassLoader0() {
        ClassLoader loader = classLoader;
        return loader != null || ofBootLoader ? loader : findLoader();
    }

    private ClassLoader findLoader() {
        ClassLoader loader = definingLoader();
        classLoader = loader;
        ofBootLoader = loader == null;
        return loader;
    }

    public Module getModule() {
        Module result = module;
        if (result == null) {
            module = result = LazyModules.moduleOf(self(), getClassLoader0());
        }
        return result;
    }

    public ProtectionDomain getProtectionDomain0() {
        Class<?> origin = self().isArray() ? self().getComponentType() : hostClass();
        if (origin != null) {
            return ((Class_Overlay) (Object) origin).getProtectionDomain0();
        }
        if (domain == null && getClassLoader0() instanceof BuiltinClassLoader) {
            CodeSource source = EmbeddedClassPath.codeSourceOf(self());
            if (source != null) {
                signerList = source.getCertificates();
                domain = ((SecureClassLoader_Overlay) (Object) classLoader).getProtectionDomain(source);
            }
        }
        return domain;
    }

    public Object[] getSigners() {
        if (self().isArray()) {
            return self().getComponentType().getSigners();
        }
        getProtectionDomain0(); // which finds those of a class of the class path
        return signerList != null ? signerList.clone() : null;
    }

    void setSigners(Object[] signers) {
        signerList = signers;
    }

    /** Returns what the thread that ran the initialiser is to throw. */
    @Hidden
    private Error noteInitializerFailure(Throwable thrown) {
        initializerFailure = new InitializerFailure(thrown, Thread.currentThread().getName());
        return thrown instanceof Error error ? error : new ExceptionInInitializerError(thrown);
    }

    @Hidden
    private void throwEarlierFailure() {
        Error error = new NoClassDefFoundError("Could not initialize class ".concat(self().getName()));
        if (initializerFailure != null) {
            error.initCause(initializerFailure.describe());
        }
        throw error;
    }
}
