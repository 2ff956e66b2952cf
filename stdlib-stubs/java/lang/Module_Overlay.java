package java.lang;

import java.lang.module.ModuleDescriptor;
import jdk.internal.jvmc.LazyModules;

/** Completes java.base on demand. The library's own records of reads and exports are the only ones. */
class Module_Overlay {
    private ClassLoader loader;
    private ModuleDescriptor descriptor;

    private native boolean isStaticallyExportedOrOpen(String name, Module other, boolean open);

    private native boolean isReflectivelyExportedOrOpen(String name, Module other, boolean open);

    public ModuleDescriptor getDescriptor() {
        LazyModules.complete((Module) (Object) this);
        return descriptor;
    }

    private boolean implIsExportedOrOpen(String name, Module other, boolean open) {
        Module self = (Module) (Object) this;
        if (!self.isNamed() || ((!open || other == self) && LazyModules.isStandardPackage(self, name))) {
            return true;
        }
        ModuleDescriptor complete = getDescriptor();
        if (other == self || complete.isOpen() || complete.isAutomatic()) {
            return complete.packages().contains(name);
        }
        return isStaticallyExportedOrOpen(name, other, open) || isReflectivelyExportedOrOpen(name, other, open);
    }

    private static void defineModule0(Module module, boolean open, String version, String location, Object[] packages) {
        LazyModules.define(module, ((Module_Overlay) (Object) module).loader, packages);
    }

    private static void addReads0(Module from, Module to) {}

    private static void addExports0(Module from, String name, Module to) {}

    private static void addExportsToAll0(Module from, String name) {}

    private static void addExportsToAllUnnamed0(Module from, String name) {}
}
