package io.graflo.write;

import io.graflo.json.JsonBuffer;
import io.graflo.table.Bytes;
import io.graflo.table.Column;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Knows again the appended rows that have the highest cursor. A row that was stored twice is known twice. */
final class Ties {
    private final Hasher hasher = new Hasher();
    private final long[] stored;

    /** For the first of each run of equal prints, how many rows have matched it. */
    private final int[] matched;

    private LongStream.Builder added = LongStream.builder();
    private boolean keepsStored = true;

    Ties(String text) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
        stored = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(stored);
        matched = new int[stored.length];
    }

    /** What a row is known by. Nulls, the order of columns and the widening of a type do not change it. */
    long print(List<Column> columns, IntFunction<@Nullable Object> values) {
        long print = 0;
        for (int i = 0; i < columns.size(); i++) {
            Object value = values.apply(i);
            if (value != null) {
                hasher.add(columns.get(i).name());
                hasher.add(
                        value instanceof Map<?, ?> || value instanceof List<?>
                                ? JsonBuffer.text(value)
                                : Cursor.of(value).text());
                print += Bytes.longAt(hasher.finish(), 0);
            }
        }
        return print;
    }

    /** Whether a stored row has that print, and no other row of this run has matched it. */
    boolean match(long print) {
        int first = 0;
        for (int end = stored.length; first < end; ) {
            int middle = (first + end) >>> 1;
            if (stored[middle] < print) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        if (first == stored.length
                || first + matched[first] == stored.length
                || stored[first + matched[first]] != print) {
            return false;
        }
        matched[first]++;
        return true;
    }

    /** Forgets all rows so far, as the maximum has risen. They can still be matched. */
    void restart() {
        keepsStored = false;
        added = LongStream.builder();
    }

    void add(long print) {
        added.add(print);
    }

    /** The rows at the new maximum, for the bookmark. */
    String finish() {
        long[] all = LongStream.concat(keepsStored ? Arrays.stream(stored) : LongStream.empty(), added.build())
                .sorted()
                .toArray();
        ByteBuffer bytes = ByteBuffer.allocate(all.length * Long.BYTES);
        bytes.asLongBuffer().put(all);
        return Base64.getEncoder().encodeToString(bytes.array());
    }
}
