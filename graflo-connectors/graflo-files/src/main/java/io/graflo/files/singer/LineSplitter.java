package io.graflo.files.singer;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Splits a stream into lines as they come, so that a bad one is seen even if the tap then says no more. */
final class LineSplitter {
    private final InputStream in;
    private final int maxLength;
    private byte[] bytes = new byte[1 << 16];
    private int filled;
    private int next;
    private boolean ended;

    /** The current line is from here to {@link #end}, in {@link #bytes()}. */
    int start;

    int end;

    LineSplitter(InputStream in, int maxLength) {
        this.in = in;
        this.maxLength = maxLength;
    }

    byte[] bytes() {
        return bytes;
    }

    /** Whether the stream has ended, with or without a last line break. */
    boolean ended() {
        return ended;
    }

    /** Moves to the next line, if there is one. */
    boolean next() throws IOException {
        start = next;
        end = next;
        while (true) {
            while (end < filled && bytes[end] != '\n') {
                end++;
            }
            if (end - start > maxLength) {
                throw new IOException("a message is longer than " + maxLength + " bytes; raise --max-record-bytes");
            }
            if (end < filled || ended) {
                next = Math.min(end + 1, filled);
                return start < filled;
            }
            fill();
        }
    }

    private void fill() throws IOException {
        System.arraycopy(bytes, start, bytes, 0, filled - start);
        filled -= start;
        end -= start;
        start = 0;
        if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * filled);
        }
        int count = in.read(bytes, filled, bytes.length - filled);
        ended = count < 0;
        filled += Math.max(count, 0);
    }
}
