package io.graflo.files.read;

import io.graflo.spi.source.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Text of another charset as UTF-8. */
final class Utf8Transcoder extends TextFilter {
    private final CharsetDecoder decoder;
    private final ByteBuffer source = ByteBuffer.allocate(BUFFER);
    private final CharBuffer chars;

    Utf8Transcoder(InputStream in, Charset charset) {
        super(in);
        decoder = charset.newDecoder();
        chars = CharBuffer.allocate(BUFFER * (int) Math.ceil(decoder.maxCharsPerByte()));
    }

    @Override
    boolean produce(ByteArrayOutputStream out) throws IOException {
        source.position(source.position() + in.readNBytes(source.array(), source.position(), source.remaining()));
        boolean last = source.hasRemaining();
        CoderResult result = decoder.decode(source.flip(), chars.clear(), last);
        out.writeBytes(chars.flip().toString().getBytes(StandardCharsets.UTF_8));
        if (result.isError()) {
            throw new BadInputException(
                    1,
                    "the text is not valid " + decoder.charset().name() + " at byte 0x"
                            + HexFormat.of().toHexDigits(source.get(source.position()))
                            + "; set encoding to the charset in which the file was saved, such as utf-8, windows-1250"
                            + " (Central Europe), x-MacRoman (old Macs) or IBM850 (DOS)");
        }
        source.compact();
        return !last;
    }
}
