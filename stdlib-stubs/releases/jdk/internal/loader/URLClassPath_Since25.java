package jdk.internal.loader;

import java.net.URL;
import java.util.Enumeration;

/** Adds what the other stubs call, and which went with the security manager. */
public class URLClassPath_Since25 {
    public URLClassPath_Since25(URL[] locations) {}

    public native URL findResource(String name);

    public native Enumeration<URL> findResources(String name);

    public URL findResource(String name, boolean check) {
        return findResource(name);
    }

    public Enumeration<URL> findResources(String name, boolean check) {
        return findResources(name);
    }

    public static URL checkURL(URL url) {
        return url;
    }
}
