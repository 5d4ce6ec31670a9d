package io.graflo.graph;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The vertices that the current record gave, and the line of each, from which an edge copies its end. */
final class RecordVertices {
    /** Up to here, looking at each is quicker than a first hash code. */
    private static final int FEW = 64;

    private Vertex[] vertices = new Vertex[FEW];
    private @Nullable Lines[] lines = new Lines[FEW];
    private int[] numbers = new int[FEW];
    private @Nullable IdentityHashMap<Vertex, Integer> index;
    private int count;

    void clear() {
        count = 0;
        index = null;
    }

    /** Adds the vertex that is the last of these lines; without them, its key cannot be copied. */
    void add(Vertex vertex, @Nullable Lines written) {
        if (count == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * count);
            lines = Arrays.copyOf(lines, 2 * count);
            numbers = Arrays.copyOf(numbers, 2 * count);
        }
        vertices[count] = vertex;
        lines[count] = written;
        numbers[count++] = written == null ? 0 : written.count() - 1;
    }

    /** The position of that very object, or -1. It is asked only after the record's last vertex. */
    @SuppressWarnings("ReferenceEquality") // An equal vertex may be one that is only looked up.
    int indexOf(Vertex vertex) {
        if (count > FEW) {
            return index().getOrDefault(vertex, -1);
        }
        for (int i = 0; i < count; i++) {
            if (vertices[i] == vertex) {
                return i;
            }
        }
        return -1;
    }

    private IdentityHashMap<Vertex, Integer> index() {
        if (index == null) {
            index = new IdentityHashMap<>(count);
            for (int i = 0; i < count; i++) {
                index.put(vertices[i], i);
            }
        }
        return index;
    }

    /** Copies the start of the vertex's line, and says whether it could. */
    boolean copyKey(Vertex vertex, JsonBuffer out) {
        int at = indexOf(vertex);
        Lines written = at < 0 ? null : lines[at];
        if (written != null) {
            out.raw(written.bytes(), written.start(numbers[at]), written.keyEnd(numbers[at]));
        }
        return written != null;
    }
}
