package io.graflo.runtime.cast;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.FieldCoverage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The vertices and edges of a record that can still be rejected. */
final class HeldOutput implements GraphSink {
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final GraphSink sink;
    private final long limit;
    private @Nullable Step step;
    private long count;

    HeldOutput(GraphSink sink) {
        this.sink = sink;
        limit = sink.maxEdgesPerStep();
    }

    @SuppressWarnings("ReferenceEquality") // Each step is one constant.
    void count(Step next) {
        count = next == step ? count + 1 : 1;
        step = next;
        if (count > limit) {
            throw next.reject("the record gives more than " + limit + " edges; max_edges_per_step raises that limit");
        }
    }

    @Override
    public void vertex(Vertex vertex) {
        vertices.add(vertex);
    }

    @Override
    public void edge(Edge edge) {
        edges.add(edge);
    }

    @Override
    public void failure(Failure failure) {
        throw new IllegalStateException("failures go through the cast");
    }

    @Override
    public FieldCoverage coverage() {
        return sink.coverage();
    }

    @Override
    public boolean hashesUnconverted(String vertexType) {
        return sink.hashesUnconverted(vertexType);
    }

    /** Passes all on, and gives the sink. */
    GraphSink release() {
        for (Vertex vertex : vertices) {
            sink.vertex(vertex);
        }
        for (Edge edge : edges) {
            sink.edge(edge);
        }
        return sink;
    }
}
