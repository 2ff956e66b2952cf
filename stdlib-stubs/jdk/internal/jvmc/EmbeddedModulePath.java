package jdk.internal.jvmc;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The modules that the build resolved on the module path. The compiler has checked them, and listed their packages. */
public final class EmbeddedModulePath implements ModuleFinder {
    private final Map<String, ModuleReference> modules = new HashMap<>();

    public EmbeddedModulePath() {
        String[] names = names();
        for (int i = 0; i < names.length; i++) {
            EmbeddedEntry entry = EmbeddedClassPath.entryOfModule(i);
            modules.put(names[i], new Reference(new Declaration(declaration(i)).describe(names[i], entry), entry));
        }
    }

    private static native String[] names();

    /** Lines, as compiler/classpath/module_path.h describes them. */
    private static native String declaration(int index);

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(modules.get(Objects.requireNonNull(name)));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return new HashSet<>(modules.values());
    }

    private static final class Declaration implements Supplier<Set<String>> {
        private final String[] lines;

        Declaration(String text) {
            lines = text.split("\n");
        }

        private Set<String> values(String key) {
            Set<String> values = new HashSet<>();
            for (String line : lines) {
                if (line.startsWith(key)) {
                    values.add(line.substring(key.length()));
                }
            }
            return values;
        }

        /** The packages. */
        @Override
        public Set<String> get() {
            return values("package ");
        }

        ModuleDescriptor describe(String name, EmbeddedEntry entry) {
            byte[] explicit = entry.read("module-info.class");
            if (explicit != null) {
                return ModuleDescriptor.read(ByteBuffer.wrap(explicit), this);
            }
            ModuleDescriptor.Builder builder = ModuleDescriptor.newAutomaticModule(name).packages(get());
            for (String version : values("version ")) {
                builder.version(version);
            }
            for (String mainClass : values("main ")) {
                builder.mainClass(mainClass);
            }
            for (String provides : values("provides ")) {
                List<String> names = Arrays.asList(provides.split(" "));
                builder.provides(names.get(0), names.subList(1, names.size()));
            }
            return builder.build();
        }
    }

    private static final class Reference extends ModuleReference {
        private final EmbeddedEntry entry;

        Reference(ModuleDescriptor descriptor, EmbeddedEntry entry) {
            super(descriptor, entry.uri());
            this.entry = entry;
        }

        @Override
        public ModuleReader open() {
            return new Reader(entry);
        }

        @Override
        public String toString() {
            return "[module " + descriptor().name() + ", location=" + location().orElseThrow() + "]";
        }
    }

    private static final class Reader implements ModuleReader {
        private volatile EmbeddedEntry entry; // null once it is closed

        Reader(EmbeddedEntry entry) {
            this.entry = entry;
        }

        private EmbeddedEntry openEntry() throws IOException {
            EmbeddedEntry result = entry;
            if (result == null) {
                throw new IOException("ModuleReader is closed");
            }
            return result;
        }

        @Override
        public Optional<URI> find(String name) throws IOException {
            return Optional.ofNullable(openEntry().uriOf(name));
        }

        @Override
        public Optional<InputStream> open(String name) throws IOException {
            byte[] bytes = openEntry().read(name);
            return bytes != null ? Optional.of(new ByteArrayInputStream(bytes)) : ModuleReader.super.open(name);
        }

        @Override
        public Stream<String> list() throws IOException {
            return openEntry().names().stream();
        }

        @Override
        public void close() {
            entry = null;
        }
    }
}
