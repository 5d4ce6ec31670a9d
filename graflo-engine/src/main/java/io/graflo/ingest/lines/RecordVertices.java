package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The vertices that the current record gave, and the line of each, from which an edge copies its end. */
final class RecordVertices {
    /** So many comparisons for each vertex are quicker than its first hash code. */
    private static final int STEPS_PER_VERTEX = 32;

    private Vertex[] vertices = new Vertex[16];
    private @Nullable LineBuffer[] lines = new LineBuffer[vertices.length];
    private int[] numbers = new int[vertices.length];
    private @Nullable IdentityHashMap<Vertex, Integer> index;
    private int count;
    private long steps;

    void clear() {
        count = 0;
        steps = 0;
        index = null;
    }

    /** Adds the vertex that is the last of these lines; without them, its key cannot be copied. */
    void add(Vertex vertex, @Nullable LineBuffer written) {
        if (count == vertices.length) {
            vertices = Arrays.copyOf(vertices, 4 * count);
            lines = Arrays.copyOf(lines, 4 * count);
            numbers = Arrays.copyOf(numbers, 4 * count);
        }
        vertices[count] = vertex;
        lines[count] = written;
        numbers[count++] = written == null ? 0 : written.count() - 1;
        steps += STEPS_PER_VERTEX;
    }

    /**
     * The position of that very object, or -1. It is asked only after the record's last vertex.
     *
     * @param guess where to start looking: edges tend to go through the vertices in order
     */
    @SuppressWarnings("ReferenceEquality") // An equal vertex may be one that is only looked up.
    int indexOf(Vertex vertex, int guess) {
        if (steps < 0) {
            return index().getOrDefault(vertex, -1);
        }
        int first = guess >= 0 && guess < count ? guess : 0;
        int at = first;
        while (count > 0 && vertices[at] != vertex) {
            steps--;
            at = at + 1 == count ? 0 : at + 1;
            if (at == first) {
                return -1;
            }
        }
        return count > 0 ? at : -1;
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

    /** Whether there is such a position, and its line starts with its key in the one spelling that it has. */
    boolean hasKey(int position) {
        return position >= 0 && lines[position] != null;
    }

    /** Copies the start of a line that {@link #hasKey}. */
    void copyKey(int position, JsonBuffer out) {
        LineBuffer written = Objects.requireNonNull(lines[position]);
        out.raw(written.bytes(), written.start(numbers[position]), written.keyEnd(numbers[position]));
    }
}
