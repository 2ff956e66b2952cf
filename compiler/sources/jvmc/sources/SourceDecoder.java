package jvmc.sources;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Reads a file as its byte order mark says, and else as UTF-8. javac itself refuses a mark. */
final class SourceDecoder extends CharsetDecoder {
    private CharsetDecoder chosen;

    SourceDecoder(Charset charset) {
        super(charset, 1, 1);
    }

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
        String start = StandardCharsets.ISO_8859_1.decode(in.slice(in.position(), Math.min(in.remaining(), 3))).toString();
        if (start.equals("\357\273\277")) {
            in.position(in.position() + 3);
        }
        return start.startsWith("\377\376") || start.startsWith("\376\377") ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    }
}
