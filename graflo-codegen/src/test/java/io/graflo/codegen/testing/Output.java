package io.graflo.codegen.testing;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All that a sink receives from one record. */
public record Output(List<Vertex> vertices, List<Edge> edges, List<Failure> failures, List<Drop> drops)
        implements GraphSink {

    /** An output that has received nothing. */
    public Output() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Casts a record that is written as JSON or in YAML's flow style. */
    public static Output of(Resource resource, String record) {
        return of(resource, Data.record(record));
    }

    /** Casts a record. */
    public static Output of(Resource resource, Map<String, ?> record) {
        Output output = new Output();
        resource.cast(record, output);
        return output;
    }

    /** The vertices in order, each as {@code type{property=value}}. */
    public List<String> vertexLines() {
        return vertices.stream()
                .map(vertex -> vertex.vertexType() + vertex.propertyMap())
                .toList();
    }

    /** The edges in order, each as {@code type[key] -relation-> type[key]}, then its properties if it has any. */
    public List<String> edgeLines() {
        return edges.stream()
                .map(edge -> edge.sourceVertex().vertexType()
                        + edge.sourceKeyMap().values()
                        + (edge.relationName() == null ? " -> " : " -" + edge.relationName() + "-> ")
                        + edge.targetVertex().vertexType()
                        + edge.targetKeyMap().values()
                        + (edge.propertyMap().isEmpty() ? "" : " " + edge.propertyMap()))
                .toList();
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
        failures.add(failure);
    }

    @Override
    public void dropped(Drop drop) {
        drops.add(drop);
    }
}
