package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeDeclarations;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines of one type in one batch, in record order, each with its line break. */
public final class LineBuffer {
    final JsonBuffer text;
    private final TypeName type;
    private List<Property> properties = List.of();

    /** For each line, where its key members end and where it ends. */
    private int[] offsets;

    private final Map<Integer, byte[]> ownKeys = new HashMap<>();
    private int count;

    /** The lines that must change nothing if their key is stored, as in {@link io.graflo.spi.Batch#insertOnly}. */
    final BitSet insertOnly = new BitSet(0);

    /** The vertex or edge of each line, if their batch keeps them. */
    final List<Object> values = new ArrayList<>();

    /** How many of the first lines an earlier run stored. */
    int earlier;

    /** Takes over the room of lines that are no longer used, if there are any. */
    LineBuffer(TypeName type, @Nullable LineBuffer spent) {
        this.type = type;
        text = spent == null ? new JsonBuffer() : spent.text;
        offsets = spent == null ? new int[8] : spent.offsets;
        text.clear();
    }

    /** The type. */
    public TypeName type() {
        return type;
    }

    /** All properties that the lines can have. */
    public List<Property> properties() {
        return properties;
    }

    /** Says that all these lines are ones that an earlier run stored. */
    public void markStored() {
        earlier = count;
    }

    /** Whether the line must change nothing if its key is stored. */
    public boolean isInsertOnly(int line) {
        return insertOnly.get(line);
    }

    /** Whether any line {@link #isInsertOnly}. */
    public boolean hasInsertOnly() {
        return !insertOnly.isEmpty();
    }

    /** Whether the line has a value beside those of its key, which may replace a stored one. */
    public boolean canUpdate(int line) {
        return bytes()[keyEnd(line)] != '}' && !insertOnly.get(line);
    }

    /** The {@link Vertex} or {@link Edge} of each line: the one that it was made of if that is kept, or else a parsed one. */
    public List<Object> values(GraphTypes types) {
        if (!values.isEmpty()) {
            return values;
        }
        LineDecoder decoder = new LineDecoder(types);
        EdgeType descriptor = new EdgeType(null, null, null, properties);
        List<Object> parsed = new ArrayList<>(count);
        JsonValues.parseAll(
                bytes(),
                start(count),
                line -> parsed.add(
                        type instanceof EdgeName name
                                ? decoder.edge(name, descriptor, (List<?>) line)
                                : decoder.vertex(type.toString(), (Map<?, ?>) line)));
        return parsed;
    }

    /** How many lines there are. */
    public int count() {
        return count;
    }

    /** The array that holds the lines one after another. */
    public byte[] bytes() {
        return text.bytes();
    }

    /** Where a line starts; for {@link #count}, where the last one ends. */
    public int start(int line) {
        return line == 0 ? 0 : offsets[2 * line - 1];
    }

    /** A new array with the line's key. Two lines of a type are the same vertex or edge exactly if these are equal. */
    public byte[] key(int line) {
        byte[] own = ownKey(line);
        return own == null ? Arrays.copyOfRange(bytes(), start(line), keyEnd(line)) : own.clone();
    }

    /** Where the members that identify the line end. */
    int keyEnd(int line) {
        return offsets[2 * line];
    }

    /** The line's key, or null if that is its start. */
    byte @Nullable [] ownKey(int line) {
        return ownKeys.isEmpty() ? null : ownKeys.get(line);
    }

    void declare(List<Property> more) {
        properties = EdgeDeclarations.union(properties, more);
    }

    /** Adds a copy of a line that stands in those bytes. */
    void add(byte[] source, int from, int keyEnd, int to, byte @Nullable [] ownKey) {
        text.raw(source, from, to);
        end(start(count) + keyEnd - from, ownKey);
    }

    /** Counts the line that was written to {@link #text}. */
    void end(int keyEnd, byte @Nullable [] ownKey) {
        if (2 * count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        if (ownKey != null && !Arrays.equals(ownKey, 0, ownKey.length, bytes(), start(count), keyEnd)) {
            ownKeys.put(count, ownKey);
        }
        offsets[2 * count] = keyEnd;
        offsets[2 * count + 1] = text.length();
        count++;
    }
}
