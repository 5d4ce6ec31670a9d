package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32C;

/**
 * Lines as bytes that another JVM can merge without parsing them. Each is three lengths of a byte or so, its own key if
 * it has one, and its text. The first length also has the line's two flags.
 * Packed lines of one type can be joined end to end.
 */
public final class PackedLines {
    private static final byte[] NO_KEY = {};
    private static final int STORED = 1;
    private static final int INSERT_ONLY = 2;
    private static final int FLAGS = 4;
    private static final int MORE = 0x80;
    private static final int BITS = 7;

    private PackedLines() {}

    /** Appends one of the lines. */
    public static void pack(LineBuffer lines, int line, JsonBuffer out) {
        byte[] own = Objects.requireNonNullElse(lines.ownKey(line), NO_KEY);
        int start = lines.start(line);
        length(
                FLAGS * own.length + (line < lines.earlier ? STORED : 0) + (lines.isInsertOnly(line) ? INSERT_ONLY : 0),
                out);
        length(lines.keyEnd(line) - start, out);
        length(lines.start(line + 1) - start, out);
        out.raw(own, 0, own.length);
        out.raw(lines.bytes(), start, lines.start(line + 1));
    }

    /** The lines in those bytes. */
    public static LineBuffer unpack(TypeName type, List<Property> properties, byte[] bytes) {
        LineBuffer lines = new LineBuffer(type, null);
        lines.declare(properties);
        for (ByteBuffer in = ByteBuffer.wrap(bytes); in.hasRemaining(); ) {
            int first = length(in);
            int ownLength = first / FLAGS;
            int keyLength = length(in);
            int length = length(in);
            int start = in.position() + ownLength;
            byte[] own = ownLength == 0 ? null : Arrays.copyOfRange(bytes, in.position(), start);
            lines.add(bytes, start, start + keyLength, start + length, own);
            lines.insertOnly.set(lines.count() - 1, (first & INSERT_ONLY) != 0);
            if ((first & STORED) != 0) {
                lines.markStored();
            }
            in.position(start + length);
        }
        return lines;
    }

    /** One of that many buckets, which is the same for lines with one key, in every JVM. */
    public static int bucket(LineBuffer lines, int line, int buckets) {
        CRC32C hash = new CRC32C();
        byte[] own = lines.ownKey(line);
        if (own == null) {
            hash.update(lines.bytes(), lines.start(line), lines.keyEnd(line) - lines.start(line));
        } else {
            hash.update(own);
        }
        return (int) ((hash.getValue() * buckets) >>> Integer.SIZE);
    }

    private static void length(int length, JsonBuffer out) {
        int rest = length;
        for (; rest >= MORE; rest >>>= BITS) {
            out.raw((char) (rest % MORE + MORE));
        }
        out.raw((char) rest);
    }

    private static int length(ByteBuffer in) {
        int length = 0;
        for (int shift = 0; ; shift += BITS) {
            byte next = in.get();
            length |= (next & (MORE - 1)) << shift;
            if (next >= 0) {
                return length;
            }
        }
    }
}
