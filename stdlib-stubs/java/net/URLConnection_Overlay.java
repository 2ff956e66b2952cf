package java.net;

import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The JDK's one provider of content handlers is in java.desktop. Only images and sounds need that to be carried. */
class URLConnection_Overlay {
    private ContentHandler lookupContentHandlerViaProvider(String type) {
        boolean needsDesktop = type.startsWith("image/") || type.startsWith("audio/");
        Iterator<ContentHandlerFactory> factories =
                ServiceLoader.load(ContentHandlerFactory.class, ClassLoader.getSystemClassLoader()).iterator();
        ContentHandler handler = null;
        for (boolean hasMore = true; hasMore && handler == null; ) {
            try {
                hasMore = factories.hasNext();
                handler = hasMore ? factories.next().createContentHandler(type) : null;
            } catch (ServiceConfigurationError e) {
                if (needsDesktop || !String.valueOf(e.getCause()).contains("--add-modules=java.desktop")) {
                    throw e;
                }
            }
        }
        return handler;
    }
}
