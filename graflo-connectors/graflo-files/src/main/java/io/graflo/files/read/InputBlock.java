package io.graflo.files.read;

import io.graflo.json.ByteWords;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.source.BadInputException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * Whole records as UTF-8, from {@link #START} of an array, and then {@link ByteWords#PADDING} bytes, which are zeros unless
 * the block is only peeked at. A line ends with LF, CR or both.
 */
final class InputBlock {
    /** One byte stays free before the text, for a bracket that makes a part of a JSON array an array. */
    static final int START = 1;

    /** After a byte beyond ASCII, so many characters are left to the decoder before looking for ASCII again. */
    private static final int DECODED_RUN = 256;

    final byte[] bytes;
    final int end;
    final boolean last;

    InputBlock(byte[] bytes, int end, boolean last) {
        this.bytes = bytes;
        this.end = end;
        this.last = last;
    }

    static boolean isBreak(byte b) {
        return b == '\n' || b == '\r';
    }

    static boolean isSpace(byte b) {
        return b == ' ' || b == '\t' || isBreak(b);
    }

    /** The offset after the last line break in that range, or -1. A final CR does not count, as an LF may follow it. */
    static int lastLineEnd(byte[] bytes, int from, int to) {
        for (int at = to - 1; at >= from; at--) {
            if (bytes[at] == '\n' || (bytes[at] == '\r' && at < to - 1)) {
                return at + 1;
            }
        }
        return -1;
    }

    /** The offset of the first line break from there on, or the end. */
    int lineEnd(int from) {
        int at = from;
        while (at < end && !isBreak(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The start of the line after the one that holds that offset, or the end. */
    int nextLine(int from) {
        int at = lineEnd(from);
        return Math.min(end, at + 1 < end && bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1);
    }

    /** How many line breaks are in that range. */
    int breaks(int from, int to) {
        return breaks(bytes, from, to);
    }

    static int breaks(byte[] bytes, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            if (bytes[at] == '\r' || (bytes[at] == '\n' && bytes[at - 1] != '\r')) {
                count++;
            }
        }
        return count;
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /**
     * Refuses bytes before that offset that are not valid, which parsers would let pass or replace.
     *
     * @return whether all of them are ASCII
     */
    boolean checkEncoding(int to) {
        int at = ByteWords.asciiEnd(bytes, START, to);
        if (at == to) {
            return true;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        CharBuffer out = CharBuffer.allocate(DECODED_RUN);
        while (at < to) {
            ByteBuffer in = ByteBuffer.wrap(bytes, at, to - at);
            if (decoder.decode(in, out.clear(), true).isError()) {
                throw badEncoding(in.position());
            }
            at = ByteWords.asciiEnd(bytes, in.position(), to);
        }
        return false;
    }

    private BadInputException badEncoding(int at) {
        String message = "byte 0x" + HexFormat.of().toHexDigits(bytes[at])
                + " is not valid UTF-8; if Windows or Excel saved the file, add encoding: windows-1252, or else the"
                + " charset that it has";
        return new BadInputException(1L + breaks(START, at), message, Option.ENCODING.of("windows-1252"));
    }
}
