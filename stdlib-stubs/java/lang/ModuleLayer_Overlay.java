package java.lang;

import jdk.internal.jvmc.LazyModules;

class ModuleLayer_Overlay {
    public static ModuleLayer boot() {
        return LazyModules.bootLayer();
    }
}
