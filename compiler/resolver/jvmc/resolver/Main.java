package jvmc.resolver;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Prints the boot layer as compiler/classpath/module_path.h describes. All is sorted, so that builds are repeatable. */
public final class Main {
    private final Map<String, Module> modules = new TreeMap<>();
    private final StringBuilder text = new StringBuilder();

    public static void main(String[] arguments) throws IOException {
        System.out.write(new Main().describeLayer().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private String describeLayer() {
        for (Module module : ModuleLayer.boot().modules()) {
            if (module != Main.class.getModule()) {
                modules.put(module.getName(), module);
            }
        }
        for (Module module : modules.values()) {
            URI location = ModuleLayer.boot().configuration().findModule(module.getName()).get().reference().location().get();
            line("module", module.getName());
            line("main", module.getDescriptor().mainClass().orElse(null));
            if (!location.getScheme().equals("jrt")) {
                line("location", location.toASCIIString());
                describe(module.getDescriptor());
                describeAccess(module);
            }
        }
        return text.toString();
    }

    private void line(String key, String value) {
        if (value != null) {
            text.append(key).append(' ').append(value.replace('\n', ' ')).append('\n');
        }
    }

    private void lines(String key, Collection<String> values) {
        for (String value : new TreeSet<>(values)) {
            line(key, value);
        }
    }

    private void describe(ModuleDescriptor descriptor) {
        line("version", descriptor.rawVersion().orElse(null));
        lines("package", descriptor.packages());
        for (ModuleDescriptor.Provides provides : new TreeSet<>(descriptor.provides())) {
            line("provides", provides.service().concat(" ").concat(String.join(" ", provides.providers())));
        }
    }

    private void describeAccess(Module module) {
        for (String name : new TreeSet<>(module.getPackages())) {
            line("exports", module.isExported(name) ? name : null);
        }
        line("sees", module.canRead(ClassLoader.getSystemClassLoader().getUnnamedModule()) ? "" : null);
        for (Module other : modules.values()) {
            for (String name : new TreeSet<>(other.getPackages())) {
                line("sees", module.canRead(other) && other.isExported(name, module) ? name : null);
            }
        }
    }
}
