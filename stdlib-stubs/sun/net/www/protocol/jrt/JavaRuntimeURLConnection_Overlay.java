package sun.net.www.protocol.jrt;

import java.net.URL;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jimage.ImageReader;
import jdk.internal.loader.Resource;
import jdk.internal.loader.URLClassPath;

/** A jrt: URL reads from the archive. */
class JavaRuntimeURLConnection_Overlay {
    private static ImageReader reader;

    static {
        reader = null;
    }

    private static native URL toJrtURL(String module);

    private static native URL toJrtURL(String module, String name);

    private static Resource findResource(String module, String name) {
        URL url = URLClassPath.checkURL(toJrtURL(module, name));
        byte[] bytes = url != null ? Embedded.readResource(module, name) : null;
        return bytes != null ? new EmbeddedResource(name, url, toJrtURL(module), bytes) : null;
    }
}
