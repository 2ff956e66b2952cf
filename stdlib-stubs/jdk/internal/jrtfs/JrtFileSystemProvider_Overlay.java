package jdk.internal.jrtfs;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Map;
import jdk.internal.util.StaticProperty;

/** Another JDK's image is read by that JDK's jrt-fs.jar, which the embedded java.home has no need of. */
class JrtFileSystemProvider_Overlay {
    private FileSystem newFileSystem(String home, URI uri, Map<String, ?> environment) throws IOException {
        if (Path.of(home).equals(Path.of(StaticProperty.javaHome()))) {
            return new JrtFileSystem((JrtFileSystemProvider) (Object) this, environment);
        }
        return newFileSystem$original(home, uri, environment);
    }

    private native FileSystem newFileSystem$original(String home, URI uri, Map<String, ?> environment)
            throws IOException;
}
