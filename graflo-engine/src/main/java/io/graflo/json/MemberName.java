package io.graflo.json;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A comma, a name and a colon, encoded once. */
public final class MemberName {
    /** A name of up to so many bytes is written as two words, which is quicker than a call that copies it. */
    static final int SHORT = 2 * Long.BYTES;

    final byte[] bytes;
    final long first;
    final long second;

    /** Encodes that name. */
    public MemberName(String name) {
        bytes = ("," + JsonBuffer.text(name) + ":").getBytes(StandardCharsets.UTF_8);
        byte[] start = Arrays.copyOf(bytes, SHORT);
        first = ByteWords.at(start, 0);
        second = ByteWords.at(start, Long.BYTES);
    }
}
