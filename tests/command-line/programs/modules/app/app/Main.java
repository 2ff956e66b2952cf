package app;

import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URL;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import legacy.Tool;
import library.Greeter;

/** Prints what a module can tell about itself and the others. */
public class Main {
    public static void main(String[] args) throws Exception {
        show("early resource", () -> read(ClassLoader.getSystemResource("top.txt")));
        show("trace", () -> new Throwable().getStackTrace()[0] + " " + Greeter.here() + " " + Tool.here());
        show("cast", () -> (Greeter) (Object) new Main[0]);
        show("link", () -> new library.internal.Secret().getClass());
        show("read", () -> new provider.Plain().greet());
        for (String name : List.of("jdk.module.main", "jdk.module.main.class", "jdk.module.addmods.0")) {
            show(name, () -> System.getProperty(name));
        }
        show("paths", () -> System.getProperty("java.class.path").isEmpty() + " " + (System.getProperty("jdk.module.path") != null));
        show("layer", () -> ModuleLayer.boot().modules().stream().map(Module::getName).sorted().toList());
        for (Class<?> type : List.of(Main.class, Greeter.class, Tool.class)) {
            describe(type);
        }
        show("services", () -> ServiceLoader.load(Greeter.class).stream().map(p -> p.get().greet()).sorted().toList());
        show("undeclared service", () -> ServiceLoader.load(Runnable.class));
        show("proxy", () -> java.lang.reflect.Proxy.newProxyInstance(Main.class.getClassLoader(),
                new Class<?>[] {Greeter.class}, (proxy, method, arguments) -> "proxied") instanceof Greeter g ? g.greet() : "");
        for (String name : List.of("library.internal.Secret", "library.Hidden", "java.sql.Date", "Outsider", "unused.Unused")) {
            show(name, () -> Class.forName(name).getModule().getName());
        }
        show("reflect", () -> Class.forName("library.internal.Secret").getConstructor().newInstance().getClass());
        show("open", () -> Class.forName("library.internal.Secret").getDeclaredField("value").trySetAccessible());
        show("by module", () -> Class.forName(Greeter.class.getModule(), "app.Main") + " " + Class.forName(Main.class.getModule(), "app.Main"));
        ClassLoader loader = Main.class.getClassLoader();
        for (String name : List.of("app/closed.txt", "app/open/open.txt", "library/data.txt", "legacy/tool.txt", "top.txt", "none")) {
            show(name, () -> read(loader.getResource(name)) + " " + read(Main.class.getResource("/" + name)) + " "
                    + read(Greeter.class.getModule().getResourceAsStream(name)) + " "
                    + Collections.list(loader.getResources(name)).size());
        }
        show("folder", () -> loader.getResource("app/open").toString().endsWith("/app/open/"));
    }

    private static void describe(Class<?> type) throws Exception {
        ModuleDescriptor module = type.getModule().getDescriptor();
        show(module.toNameAndVersion(), () -> List.of(module.modifiers(), module.mainClass(), new TreeSet<>(module.packages()),
                new TreeSet<>(module.requires()), new TreeSet<>(module.exports()), module.uses(), module.provides()));
        Package own = type.getPackage();
        show("package", () -> own + " " + own.isSealed() + " " + (type.getClassLoader().getDefinedPackage(own.getName()) == own));
        show("source", () -> type.getProtectionDomain().getCodeSource().getLocation().getPath().replaceAll(".*/", ""));
        ResolvedModule resolved = ModuleLayer.boot().configuration().findModule(module.name()).orElseThrow();
        show("reads", () -> resolved.reads().stream().map(ResolvedModule::name).sorted(Comparator.naturalOrder()).toList());
        try (ModuleReader reader = resolved.reference().open()) {
            show("files", () -> reader.list().filter(name -> !name.endsWith("/")).sorted().toList());
        }
    }

    private static String read(URL url) throws Exception {
        return url == null ? null : read(url.openStream());
    }

    private static String read(InputStream in) throws Exception {
        return in == null ? null : new String(in.readAllBytes()).strip();
    }

    private static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception | Error e) {
            System.out.println(label + ": " + e);
        }
    }
}
