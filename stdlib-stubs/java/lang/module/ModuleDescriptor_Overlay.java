package java.lang.module;

import java.util.Set;

/** A blank descriptor, which only java.base has and never hands out, defers to the real one: see LazyModules. */
class ModuleDescriptor_Overlay {
    private Set<String> packages;
    private Set<String> uses;

    public Set<String> packages() {
        return packages != null ? packages : Object.class.getModule().getDescriptor().packages();
    }

    public Set<String> uses() {
        return uses != null ? uses : Object.class.getModule().getDescriptor().uses();
    }
}
