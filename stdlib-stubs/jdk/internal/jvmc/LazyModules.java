package jdk.internal.jvmc;

import java.lang.module.ModuleDescriptor;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.BootLoader;
import jdk.internal.loader.ClassLoaderValue;
import jdk.internal.misc.Unsafe;
import jdk.internal.module.ModuleBootstrap;
import jdk.internal.access.SharedSecrets;

/**
 * Builds the boot layer when something first depends on it, and tells which module a class is in.
 *
 * <p>Until then the only named module is java.base, with a blank descriptor. Overlays call {@link #bootLayer} wherever
 * the library would notice the difference.
 */
public final class LazyModules {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final String BASE_NAME = "java.base";
    private static final Module BASE = newBase();

    private static volatile ModuleLayer layer;
    private static boolean building;

    // For each loader, the named module of each package. Null until a module is defined.
    private static volatile ClassLoaderValue<Map<String, Module>> packages;

    private LazyModules() {}

    private static Module newBase() {
        Module base = SharedSecrets.getJavaLangAccess().defineUnnamedModule(null);
        setField(base, "name", BASE_NAME);
        try {
            setField(base, "descriptor", UNSAFE.allocateInstance(ModuleDescriptor.class));
        } catch (InstantiationException e) {
            throw new InternalError(e);
        }
        return SharedSecrets.getJavaLangAccess().addEnableNativeAccess(base);
    }

    private static void setField(Module module, String name, Object value) {
        UNSAFE.putReferenceVolatile(module, UNSAFE.objectFieldOffset(Module.class, name), value);
    }

    /** The boot layer. Only the thread that is building it gets null, which is what the library expects then. */
    public static ModuleLayer bootLayer() {
        ModuleLayer result = layer;
        return result != null ? result : build();
    }

    private static synchronized ModuleLayer build() {
        if (layer == null && !building) {
            building = true;
            layer = ModuleBootstrap.boot();
        }
        return layer;
    }

    /** Builds the boot layer if the module is java.base, which is incomplete without it. */
    public static void complete(Module module) {
        if (module == BASE) {
            bootLayer();
        }
    }

    /** Whether the module is java.base and the package is one of its java.* ones, all of which it exports. */
    public static boolean isStandardPackage(Module module, String name) {
        return layer == null && module == BASE && name.startsWith("java.") && Embedded.hasPackage(BASE_NAME, name);
    }

    public static boolean isBase(String moduleName) {
        return BASE_NAME.equals(moduleName);
    }

    /** Makes the runtime ask {@link #refusal} about the classes that the loader defines from now on. */
    private static native void noteModules(ClassLoader loader);

    /** Notes a new named module. The library's own object for java.base only lends its descriptor. */
    public static synchronized void define(Module module, ClassLoader loader, Object[] packageNames) {
        if (packages == null) {
            packages = new ClassLoaderValue<>();
        }
        if (loader == null && isBase(module.getName())) {
            setField(BASE, "descriptor", module.getDescriptor());
            module = BASE;
        }
        if (!building || layer != null) {
            noteModules(loader);
        }
        packages.putIfAbsent(loader, new ConcurrentHashMap<>());
        Map<String, Module> modules = packages.get(loader);
        for (Object name : packageNames) {
            Module other = modules.get(name);
            if (other != null) {
                throw new IllegalStateException("Package " + name + " for module " + module.getName()
                        + " is already in another module, " + other.getName() + ", defined to the class loader");
            }
        }
        for (Object name : packageNames) {
            modules.put((String) name, module);
        }
    }

    /** The module of a class that `loader` defined. */
    public static Module moduleOf(Class<?> type, ClassLoader loader) {
        while (type.isArray()) {
            type = type.getComponentType();
        }
        String name = type.isPrimitive() ? BASE_NAME : Embedded.moduleName(type);
        if (isBase(name)) {
            return BASE;
        }
        if (name != null || loader == null) {
            bootLayer();
        }
        return moduleOfPackage(type.getPackageName(), loader);
    }

    /** Why modules keep a class of this loader and name, which may not exist yet, from using a type; or null. */
    private static String refusal(ClassLoader loader, String name, Class<?> type) {
        if (Embedded.pathModuleCount() > 0) {
            bootLayer();
        }
        Module user = moduleOfPackage(name.substring(0, Math.max(0, name.lastIndexOf('.'))), loader);
        Module owner = type.getModule();
        String reason;
        if (!user.canRead(owner)) {
            reason = user + " does not read " + owner;
        } else if (!owner.isExported(type.getPackageName(), user)) {
            reason = owner + " does not export " + type.getPackageName() + " to " + user;
        } else {
            return null;
        }
        return "class " + name + " (in " + user + ") cannot access class " + type.getName() + " (in " + owner
                + ") because " + reason;
    }

    private static Module moduleOfPackage(String name, ClassLoader loader) {
        Map<String, Module> modules = packages != null ? packages.get(loader) : null;
        Module module = modules != null ? modules.get(name) : null;
        if (module != null) {
            return module;
        }
        return loader != null ? loader.getUnnamedModule() : BootLoader.getUnnamedModule();
    }
}
