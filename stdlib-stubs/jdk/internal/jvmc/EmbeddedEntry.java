package jdk.internal.jvmc;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.security.CodeSigner;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import jdk.internal.loader.URLClassPath;
import sun.net.www.ParseUtil;
import sun.net.www.protocol.jar.Handler;
import sun.net.www.protocol.jar.JarURLConnection;

/** An entry of the class path, or a module. A jar's files are found and read through the archive, with no JarFile. */
public final class EmbeddedEntry {
    private static final String VERSIONS = "META-INF/versions/";
    private static final int FIRST_VERSION = 8;

    private final int index;
    private final String path;
    private final URL location;
    private final URLClassPath folder; // null for a jar

    // These are worked out on first use, to the same effect by any thread.
    private Boolean isMultiRelease;
    private Boolean isSigned;

    private Manifest manifest;
    private JarFile verifyingJar;

    EmbeddedEntry(int index, String path, URL location, URLClassPath folder) {
        this.index = index;
        this.path = path;
        this.location = location;
        this.folder = folder;
    }

    // The archive's names are in standard UTF-8.
    private static native boolean has(int index, byte[] name);

    private static native byte[] read(int index, byte[] name);

    private static native String[] list(int index, byte[] prefix);

    private static byte[] encode(String name) {
        return name.concat("\0").getBytes(StandardCharsets.UTF_8);
    }

    private boolean has(String name) {
        return !name.isEmpty() && name.indexOf(0) < 0 && has(index, encode(name));
    }

    public URL location() {
        return location;
    }

    URI uri() {
        return URI.create("file://".concat(location.getFile()));
    }

    /** The URI of a module's file or folder, or null. */
    URI uriOf(String name) {
        String stored = has(name) ? name : name.concat("/");
        if (!has(stored)) {
            return null;
        }
        String start = folder != null ? "file://" + location.getFile() : "jar:file://" + location.getFile() + "!/";
        return URI.create(start.concat(ParseUtil.encodePath(versionedName(stored), false)));
    }

    /** A file's contents, or null. */
    byte[] read(String name) {
        return has(name) && !name.endsWith("/") ? read(index, encode(name)) : null;
    }

    /** A multi-release jar has each file once, under its plain name. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        for (String name : list(index, encode(""))) {
            if (!name.isEmpty() && !(name.startsWith(VERSIONS) && isMultiRelease())) {
                names.add(name);
            }
        }
        return names;
    }

    boolean hasFileIn(String folderName, String suffix) {
        for (String name : list(index, encode(folderName))) {
            if (name.indexOf('/', folderName.length()) < 0 && name.endsWith(suffix)) {
                return true;
            }
        }
        return false;
    }

    /** Null for a folder, or a jar that has none. */
    public synchronized Manifest manifest() {
        return manifest != null ? manifest : (manifest = readManifest());
    }

    private Manifest readManifest() {
        for (String name : Embedded.isJar(index) ? list(index, encode("META-INF/")) : new String[0]) {
            if (name.equalsIgnoreCase(JarFile.MANIFEST_NAME)) {
                try {
                    return new Manifest(new ByteArrayInputStream(read(index, encode(name))));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return null;
    }

    private boolean isMultiRelease() {
        if (isMultiRelease == null) {
            isMultiRelease = list(index, encode(VERSIONS)).length > 0 && manifest() != null
                    && Boolean.parseBoolean(manifest().getMainAttributes().getValue("Multi-Release"));
        }
        return isMultiRelease;
    }

    private boolean isSigned() {
        if (isSigned == null) {
            isSigned = folder == null && hasFileIn("META-INF/", ".SF");
        }
        return isSigned;
    }

    private String versionedName(String name) {
        if (!name.startsWith("META-INF/") && isMultiRelease()) {
            for (int version = Runtime.version().feature(); version >= FIRST_VERSION; version--) {
                String versioned = VERSIONS + version + "/" + name;
                if (has(versioned) || has(versioned.concat("/"))) {
                    return versioned;
                }
            }
        }
        return name;
    }

    URL findResource(String name) {
        if (folder != null) {
            return folder.findResource(name, false);
        }
        if (!has(name) && !has(name.concat("/"))) {
            return null;
        }
        String file = location + "!/" + ParseUtil.encodePath(versionedName(name), false);
        try {
            // A signed jar's files are checked as they are read.
            return new URL("jar", "", -1, file, has(name) && !isSigned() ? new Shortcut(file, name) : new Handler());
        } catch (MalformedURLException e) {
            throw new InternalError(e);
        }
    }

    /** Null unless the file is signed. A JarFile knows the signers once it has read and checked the file. */
    synchronized CodeSigner[] signersOf(String name) {
        if (!isSigned()) {
            return null;
        }
        try {
            if (verifyingJar == null) {
                verifyingJar = new JarFile(new File(path), true, JarFile.OPEN_READ, Runtime.version());
            }
            JarEntry entry = verifyingJar.getJarEntry(name);
            try (InputStream in = verifyingJar.getInputStream(entry)) {
                in.readAllBytes();
            }
            return entry.getCodeSigners();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads one file without opening its jar. All else, such as a URL that is resolved against its own, does open it. */
    private final class Shortcut extends Handler {
        private final String file;
        private final String name;

        Shortcut(String file, String name) {
            this.file = file;
            this.name = name;
        }

        @Override
        protected URLConnection openConnection(URL url) throws IOException {
            return !file.equals(url.getFile()) ? super.openConnection(url) : new JarURLConnection(url, this) {
                @Override
                public InputStream getInputStream() throws IOException {
                    return connected ? super.getInputStream() : new ByteArrayInputStream(read(index, encode(name)));
                }
            };
        }
    }
}
