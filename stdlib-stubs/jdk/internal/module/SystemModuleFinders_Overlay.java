package jdk.internal.module;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import jdk.internal.jvmc.EmbeddedModuleReader;

/** The system modules are read from the archive. */
class SystemModuleFinders_Overlay {
    private static volatile ModuleFinder cachedSystemModuleFinder;

    static native SystemModules allSystemModules();

    static native ModuleFinder of(SystemModules modules);

    public static ModuleFinder ofSystem() {
        if (cachedSystemModuleFinder == null) {
            cachedSystemModuleFinder = of(allSystemModules());
        }
        return cachedSystemModuleFinder;
    }

    static ModuleReference toModuleReference(ModuleDescriptor descriptor, ModuleTarget target, ModuleHashes hashes,
            ModuleHashes.HashSupplier hasher, ModuleResolution resolution) {
        String name = descriptor.name();
        return new ModuleReferenceImpl(descriptor, EmbeddedModuleReader.location("/".concat(name)),
                EmbeddedModuleReader.supplier(name), null, target, hashes, hasher, resolution);
    }
}
