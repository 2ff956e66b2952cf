package java.io;

import java.nio.charset.Charset;

class PrintStream_Since21 {
    public Charset charset() {
        return Charset.defaultCharset();
    }
}
