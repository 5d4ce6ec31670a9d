package io.graflo.preview;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.store.EdgeDeclarations;
import io.graflo.spi.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One record of a sample. It collects what its resource or its dataset makes of it. */
public final class SampledRecord implements GraphSink {
    private static final int MAX_TEXT = 600;
    private static final int MAX_RESULTS = 40;

    final String place;
    final String text;
    final List<Vertex> vertices = new ArrayList<>();
    final List<Edge> edges = new ArrayList<>();

    /** What it has become in a dataset's steps so far. */
    List<Map<String, ?>> rows = List.of();

    private final List<Result> losses = new ArrayList<>();

    /** A line about it, whose kind is {@code vertex}, {@code edge}, {@code row}, {@code dropped} and so on. */
    record Result(String kind, String text) {}

    SampledRecord(String place, @Nullable Object shown) {
        this.place = place;
        text = shown instanceof String plain ? clipped(plain) : json(shown);
    }

    /** Casts a record, of which it may have several if they are a dataset's rows. */
    void cast(Map<String, ?> record, Resource resource, Schema schema) {
        try {
            resource.cast(record, this);
        } catch (RecordRejectedException e) {
            failure(e.failure());
        }
        edges.removeIf(edge -> {
            boolean undeclared = EdgeDeclarations.of(
                            schema,
                            edge.sourceVertex().vertexType(),
                            edge.relationName(),
                            edge.targetVertex().vertexType())
                    .undeclared();
            if (undeclared) {
                say(
                        "dropped",
                        "edge " + EdgeDeclarations.nameOf(edge) + ": not declared; --dynamic-edges writes such edges");
            }
            return undeclared;
        });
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
        say("failed", failure + (failure.kind() == Failure.Kind.DOCUMENT ? "; the record is rejected" : ""));
    }

    @Override
    public void dropped(Drop drop) {
        say("dropped", drop.description() + (drop.value() == null ? "" : ": " + drop.value()));
    }

    void say(String kind, String what) {
        losses.add(new Result(kind, clipped(what)));
    }

    /** What it gave, and then what it did not and why. */
    List<Result> results() {
        List<Result> results = new ArrayList<>();
        add(results, "vertex", vertices, vertex -> vertex.vertexType() + " " + json(vertex.propertyMap()));
        add(results, "edge", edges, this::describe);
        add(results, "row", rows, SampledRecord::json);
        losses.stream().limit(MAX_RESULTS).forEach(results::add);
        if (losses.size() > MAX_RESULTS) {
            results.add(new Result(
                    "dropped", "and " + (losses.size() - MAX_RESULTS) + " more that were dropped or failed"));
        }
        return results.isEmpty() ? List.of(new Result("dropped", "no step makes anything of it")) : results;
    }

    private static <T> void add(List<Result> results, String kind, List<T> items, Function<T, String> text) {
        items.stream().limit(MAX_RESULTS).forEach(item -> results.add(new Result(kind, text.apply(item))));
        if (items.size() > MAX_RESULTS) {
            results.add(new Result(kind, "and " + (items.size() - MAX_RESULTS) + " more"));
        }
    }

    private String describe(Edge edge) {
        List<String> sought = Stream.of(edge.sourceVertex(), edge.targetVertex())
                .filter(end -> vertices.stream().noneMatch(made -> made.equals(end)))
                .map(Vertex::vertexType)
                .distinct()
                .toList();
        return label(edge.sourceVertex(), edge.sourceKeyMap())
                + (edge.relationName() == null ? " --> " : " -[" + edge.relationName() + "]-> ")
                + label(edge.targetVertex(), edge.targetKeyMap())
                + (edge.propertyMap().isEmpty() ? "" : " " + json(edge.propertyMap()))
                + (sought.isEmpty() ? "" : "  (looks up " + String.join(" and ", sought) + ")");
    }

    /** A vertex by its type and key, as {@code order[7]}. */
    static String label(Vertex vertex, Map<String, @Nullable Object> key) {
        return vertex.vertexType() + clipped(key.values().toString());
    }

    static String json(@Nullable Object value) {
        return clipped(Json.strictText(value));
    }

    private static String clipped(String text) {
        return text.length() <= MAX_TEXT ? text : text.substring(0, text.offsetByCodePoints(MAX_TEXT + 1, -1)) + "...";
    }
}
