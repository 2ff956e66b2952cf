package jvmc.sources;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.charset.spi.CharsetProvider;
import java.util.Iterator;
import java.util.List;

/** Gives javac the encoding "x-jvmc-source". What annotation processors write in it is UTF-8. */
public final class Provider extends CharsetProvider {
    private static final Charset CHARSET = new Charset("x-jvmc-source", null) {
        @Override
        public boolean contains(Charset other) {
            return true;
        }

        @Override
        public CharsetDecoder newDecoder() {
            return new SourceDecoder(this);
        }

        @Override
        public CharsetEncoder newEncoder() {
            return StandardCharsets.UTF_8.newEncoder();
        }
    };

    @Override
    public Iterator<Charset> charsets() {
        return List.of(CHARSET).iterator();
    }

    @Override
    public Charset charsetForName(String name) {
        return CHARSET.name().equals(name) ? CHARSET : null;
    }
}
