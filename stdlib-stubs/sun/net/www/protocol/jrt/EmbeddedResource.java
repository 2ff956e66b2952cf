package sun.net.www.protocol.jrt;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import jdk.internal.loader.Resource;

/** A resource of a JDK module, read from the archive. */
final class EmbeddedResource extends Resource {
    private final String name;
    private final URL url;
    private final URL moduleUrl;
    private final byte[] bytes;

    EmbeddedResource(String name, URL url, URL moduleUrl, byte[] bytes) {
        this.name = name;
        this.url = url;
        this.moduleUrl = moduleUrl;
        this.bytes = bytes;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public URL getURL() {
        return url;
    }

    @Override
    public URL getCodeSourceURL() {
        return moduleUrl;
    }

    @Override
    public InputStream getInputStream() {
        return new ByteArrayInputStream(bytes);
    }

    @Override
    public int getContentLength() {
        return bytes.length;
    }
}
