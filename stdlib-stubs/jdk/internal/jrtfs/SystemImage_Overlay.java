package jdk.internal.jrtfs;

import java.io.IOException;

class SystemImage_Overlay {
    static SystemImage open() throws IOException {
        return new EmbeddedImage();
    }
}
