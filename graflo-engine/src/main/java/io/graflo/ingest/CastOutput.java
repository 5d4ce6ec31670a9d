package io.graflo.ingest;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.FieldCoverage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Holds what the records of one chunk are cast into. A sink is inlined wherever generated code calls it, so this one does
 * next to nothing, and the encoding that follows is compiled once.
 */
final class CastOutput implements GraphSink {
    /** So many are still in the nearest cache when they are encoded. */
    private static final int ENOUGH = 256;

    /** Each record's vertices, and then null. */
    @Nullable
    Vertex[] vertices = new Vertex[8 * ENOUGH];

    /** Each record's edges, and then null. */
    @Nullable
    Edge[] edges = new Edge[vertices.length];

    int vertexCount;
    private int edgeCount;
    private final Consumer<Failure> failures;
    private final BatchCounts counts;
    private final long maxEdgesPerStep;
    private final FieldCoverage coverage;
    private final Set<String> unconverted;

    CastOutput(
            Consumer<Failure> failures,
            BatchCounts counts,
            long maxEdgesPerStep,
            FieldCoverage coverage,
            Set<String> unconverted) {
        this.coverage = coverage;
        this.unconverted = unconverted;
        this.failures = failures;
        this.counts = counts;
        this.maxEdgesPerStep = maxEdgesPerStep;
    }

    /** Ends a record, and says whether it is time to pass on what is held. */
    boolean endRecord() {
        vertices[vertexCount++] = null;
        edges[edgeCount++] = null;
        return vertexCount + edgeCount >= ENOUGH;
    }

    /** The vertices of the record that is not ended yet. */
    List<Vertex> recordVertices() {
        List<Vertex> own = new ArrayList<>();
        for (int i = recordStart(vertices, vertexCount); i < vertexCount; i++) {
            own.add(Objects.requireNonNull(vertices[i]));
        }
        return own;
    }

    /** Replaces each vertex and edge of the record that is not ended yet. */
    void replaceInRecord(UnaryOperator<Vertex> vertex, UnaryOperator<Edge> edge) {
        for (int i = recordStart(vertices, vertexCount); i < vertexCount; i++) {
            vertices[i] = vertex.apply(Objects.requireNonNull(vertices[i]));
        }
        for (int i = recordStart(edges, edgeCount); i < edgeCount; i++) {
            edges[i] = edge.apply(Objects.requireNonNull(edges[i]));
        }
    }

    private static int recordStart(@Nullable Object[] items, int count) {
        int start = count;
        while (start > 0 && items[start - 1] != null) {
            start--;
        }
        return start;
    }

    void clear() {
        vertexCount = 0;
        edgeCount = 0;
    }

    @Override
    public void vertex(Vertex vertex) {
        vertices[vertexCount++] = vertex;
        if (vertexCount == vertices.length) {
            grow();
        }
    }

    @Override
    public void edge(Edge edge) {
        edges[edgeCount++] = edge;
        if (edgeCount == edges.length) {
            grow();
        }
    }

    private void grow() {
        vertices = Arrays.copyOf(vertices, Math.max(vertices.length, 2 * vertexCount));
        edges = Arrays.copyOf(edges, Math.max(edges.length, 2 * edgeCount));
    }

    @Override
    public void failure(Failure failure) {
        failures.accept(failure);
    }

    @Override
    public void dropped(Drop drop) {
        counts.dropped(drop);
    }

    @Override
    public long maxEdgesPerStep() {
        return maxEdgesPerStep;
    }

    @Override
    public FieldCoverage coverage() {
        return coverage;
    }

    @Override
    public boolean hashesUnconverted(String vertexType) {
        return unconverted.contains(vertexType);
    }
}
