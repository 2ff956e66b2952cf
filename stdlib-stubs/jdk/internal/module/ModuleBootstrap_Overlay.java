package jdk.internal.module;

import java.lang.module.ModuleFinder;
import java.util.Set;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jvmc.EmbeddedModulePath;

/** The boot layer has the modules that the build resolved, whatever has become of the properties since. */
class ModuleBootstrap_Overlay {
    private static ModuleFinder finderFor(String property) {
        return property.equals("jdk.module.path") && Embedded.pathModuleCount() > 0 ? new EmbeddedModulePath() : null;
    }

    private static Set<String> addModules() {
        String roots = Embedded.rootModules();
        return roots != null ? Set.of(roots.split(",")) : Set.of();
    }

    private static Set<String> limitModules() {
        return Embedded.limitsModules() ? addModules() : Set.of();
    }
}
