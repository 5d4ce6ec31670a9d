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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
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

    /** The role of each line, or null while all are merged. */
    private @Nullable LineRole @Nullable [] roles;

    private long @Nullable [] positions;

    /** The hash of each line, if they are known. */
    private long @Nullable [] hashes;

    private long @Nullable [] wide;

    /** The vertex or edge of each line, if their batch keeps them. */
    final List<Object> values = new ArrayList<>();

    /** Takes over the room of lines that are no longer used, if there are any. */
    LineBuffer(TypeName type, @Nullable LineBuffer spent) {
        this.type = type;
        text = spent == null ? new JsonBuffer() : spent.text;
        offsets = spent == null ? new int[8] : spent.offsets;
        text.clear();
    }

    /** An empty one for {@link #addPacked}, with room for that many lines. */
    LineBuffer(TypeName type, List<Property> properties, int bytes, int lines) {
        this(type, properties, bytes);
        offsets = new int[2 * lines];
        hashes = new long[lines];
    }

    /** An empty one for {@link #add}, with room for that many bytes. */
    public LineBuffer(TypeName type, List<Property> properties, int bytes) {
        this.type = type;
        this.properties = properties;
        text = new JsonBuffer(bytes);
        offsets = new int[8];
    }

    /** The type. */
    public TypeName type() {
        return type;
    }

    /** All properties that the lines can have. */
    public List<Property> properties() {
        return properties;
    }

    /** Gives all these lines that role. */
    public void setRole(LineRole role) {
        roles = new LineRole[count];
        Arrays.fill(roles, role);
    }

    /** Says that an earlier run stored these lines, and where. A {@link MergeTable} gives the positions back. */
    public void markStored(long[] where) {
        setRole(LineRole.STORED);
        positions = where;
    }

    void setRole(int line, LineRole role) {
        if (role != LineRole.MERGE) {
            if (roles == null || roles.length <= line) {
                roles = Arrays.copyOf(roles == null ? new LineRole[0] : roles, 2 * line + 1);
            }
            roles[line] = role;
        }
    }

    LineRole role(int line) {
        LineRole role = roles == null || line >= roles.length ? null : roles[line];
        return role == null ? LineRole.MERGE : role;
    }

    long position(int line) {
        return positions == null ? 0 : positions[line];
    }

    /** Whether the line must change nothing if its key is stored. */
    public boolean isInsertOnly(int line) {
        return role(line) == LineRole.INSERT;
    }

    /** Whether no line has been given another role than {@link LineRole#MERGE}. */
    public boolean isAllMerged() {
        return roles == null;
    }

    /** Whether any line has a value beside those of its key, which may replace a stored one. */
    public boolean canUpdate() {
        for (int line = 0; line < count; line++) {
            if (bytes()[keyEnd(line)] != '}') {
                return true;
            }
        }
        return false;
    }

    /** The {@link KeyHash} of the line's key. */
    public long hash(int line) {
        return hashes == null ? KeyHash.narrow(wideHash(line)) : hashes[line];
    }

    /** A hash of 64 bits of the whole line. Stores keep it, so a change here costs every mirror its shortcut. */
    public long digest(int line) {
        return KeyHash.wide(bytes(), start(line), start(line + 1));
    }

    /** The wide hash of each line. No line may be added after this. */
    public long[] wideHashes() {
        if (wide != null) {
            return wide;
        }
        wide = new long[count];
        hashes = new long[count];
        for (int line = 0; line < count; line++) {
            wide[line] = wideHash(line);
            hashes[line] = KeyHash.narrow(wide[line]);
        }
        return wide;
    }

    private long wideHash(int line) {
        byte[] own = ownKey(line);
        return own == null ? KeyHash.wide(bytes(), start(line), keyEnd(line)) : KeyHash.wide(own, 0, own.length);
    }

    /** A copy of the chosen lines, with their roles. */
    public LineBuffer filter(IntPredicate chosen) {
        LineBuffer kept = new LineBuffer(type, properties, start(count));
        for (int line = 0; line < count; line++) {
            if (chosen.test(line)) {
                kept.setRole(kept.count, role(line));
                kept.add(bytes(), start(line), keyEnd(line), start(line + 1), ownKey(line));
            }
        }
        return kept;
    }

    /** The vertex or edge of each line: the one that it was made of if that is kept, or else a parsed one. */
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

    /** How long the line's key is if the line starts with it, or else 0. */
    public int keyLength(int line) {
        return ownKey(line) == null ? keyEnd(line) - start(line) : 0;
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

    /** Adds a copy of a line that stands in those bytes, and has a key of its own unless that is null. */
    public void add(byte[] source, int from, int keyEnd, int to, byte @Nullable [] ownKey) {
        text.raw(source, from, to);
        end(start(count) + keyEnd - from, ownKey);
    }

    /** Adds a copy of one of the {@link PackedLines}, with another tail unless that is null. */
    void addPacked(byte[] source, int at, byte @Nullable [] tail) {
        int from = at + PackedLines.HEADER;
        int keyEnd = PackedLines.keyEnd(source, at);
        text.raw(source, from, tail == null ? PackedLines.textEnd(source, at) : keyEnd);
        if (tail != null) {
            text.raw(tail, 0, tail.length);
        }
        Objects.requireNonNull(hashes)[count] = PackedLines.hash(source, at);
        end(start(count) + keyEnd - from, PackedLines.ownKey(source, at));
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
