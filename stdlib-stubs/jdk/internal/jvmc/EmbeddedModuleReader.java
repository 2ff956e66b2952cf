package jdk.internal.jvmc;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jdk.internal.access.SharedSecrets;

/** Reads a JDK module from the archive, in place of the JDK's lib/modules. */
public final class EmbeddedModuleReader implements ModuleReader {
    private final String module;
    private volatile boolean closed;

    private EmbeddedModuleReader(String module) {
        this.module = module;
    }

    public static Supplier<ModuleReader> supplier(String module) {
        return () -> new EmbeddedModuleReader(module);
    }

    /** The URI "jrt:" followed by the path. */
    public static URI location(String path) {
        return SharedSecrets.getJavaNetUriAccess().create("jrt", path);
    }

    /** A resource's contents, or null. */
    public static InputStream open(String module, String name) {
        byte[] bytes = Embedded.readResource(module, Objects.requireNonNull(name));
        return bytes != null ? new ByteArrayInputStream(bytes) : null;
    }

    private String openModule() throws IOException {
        if (closed) {
            throw new IOException("ModuleReader is closed");
        }
        return module;
    }

    @Override
    public Optional<URI> find(String name) throws IOException {
        boolean found = Embedded.hasResource(openModule(), Objects.requireNonNull(name));
        return found ? Optional.of(location("/" + module + "/" + name)) : Optional.empty();
    }

    @Override
    public Optional<InputStream> open(String name) throws IOException {
        return Optional.ofNullable(open(openModule(), name));
    }

    @Override
    public Optional<ByteBuffer> read(String name) throws IOException {
        byte[] bytes = Embedded.readResource(openModule(), Objects.requireNonNull(name));
        return bytes != null ? Optional.of(ByteBuffer.wrap(bytes)) : Optional.empty();
    }

    @Override
    public Stream<String> list() throws IOException {
        return Arrays.stream(Embedded.listResources(openModule()));
    }

    @Override
    public void close() {
        closed = true;
    }
}
