package jdk.internal.jvmc;

import java.net.URL;
import jdk.internal.loader.URLClassPath_Since25;

class EmbeddedClassPath_Since25 {
    private static URLClassPath_Since25 search(URL[] locations) {
        return new URLClassPath_Since25(locations);
    }
}
