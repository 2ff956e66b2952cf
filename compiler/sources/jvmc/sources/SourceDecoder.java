package jvmc.sources;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Reads a file as its byte order mark says, else as UTF-8 if it is that, else as Windows-1252 with a warning. */
final class SourceDecoder extends CharsetDecoder {
    private CharsetDecoder chosen;

    SourceDecoder(Charset charset) {
        super(charset, 1, 1);
    }

    /** javac passes a whole file at once. */
    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        if (chosen == null) {
            chosen = choose(in).newDecoder();
        }
        return chosen.decode(in, out, false);
    }

    @Override
    protected void implReset() {
        chosen = null;
    }

    private static Charset choose(ByteBuffer in) {
        String bytes = StandardCharsets.ISO_8859_1.decode(in.slice()).toString();
        if (bytes.startsWith("\377\376") || bytes.startsWith("\376\377")) {
            return StandardCharsets.UTF_16;
        }
        if (bytes.startsWith("\357\273\277")) {
            in.position(in.position() + 3);
            return StandardCharsets.UTF_8;
        }
        ByteBuffer rest = in.slice();
        if (!StandardCharsets.UTF_8.newDecoder().decode(rest, CharBuffer.allocate(bytes.length()), false).isError()) {
            return StandardCharsets.UTF_8;
        }
        Charset western = Charset.forName("windows-1252");
        int start = bytes.lastIndexOf('\n', rest.position()) + 1;
        String line = western.decode(rest.position(start)).toString().lines().findFirst().orElseThrow();
        System.err.println("jvmc: warning: a source is not UTF-8, so it is read as Windows-1252; pass -encoding if this "
                + "line of it looks wrong: " + line.strip());
        return western;
    }
}
