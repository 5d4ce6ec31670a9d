package io.graflo.codegen.flow;

import io.graflo.codegen.model.DescendStep;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.VertexType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which names the steps of a level read. */
public final class ReadNames {
    private final Map<String, VertexType> vertices = new HashMap<>();
    private final Set<String> edgeProperties = new HashSet<>();

    /** For the levels of a manifest with that schema, if it has one. */
    public ReadNames(@Nullable GraphModel graph) {
        if (graph != null) {
            graph.schema().vertices().forEach(type -> vertices.put(type.name(), type));
            graph.schema()
                    .edges()
                    .forEach(edge -> edge.properties().forEach(property -> edgeProperties.add(property.name())));
        }
    }

    /** Whether the level may read that field of its record or item: under that name, and before a step writes it. */
    public Predicate<String> ofInput(PipelineLevel level) {
        Set<String> read = new HashSet<>();
        Set<String> written = new HashSet<>();
        level.descends().stream().map(DescendStep::key).filter(Objects::nonNull).forEach(key -> read.add(key.text()));
        for (TransformStep step : level.transforms()) {
            readBy(step).filter(name -> !written.contains(name)).forEach(read::add);
            if (step instanceof TransformStep.OnKeys) {
                return read::contains;
            }
            step.written().forEach(token -> written.add(token.text()));
        }
        Predicate<String> late = afterTransforms(level);
        return name -> read.contains(name) || (late.test(name) && !written.contains(name));
    }

    /** Whether any step of the level may read a field of that name. */
    Predicate<String> anywhere(PipelineLevel level) {
        Set<String> read =
                level.transforms().stream().flatMap(ReadNames::readBy).collect(Collectors.toSet());
        return ofInput(level).or(read::contains).or(afterTransforms(level)).or(inPaths(level)::contains);
    }

    /** The names that the paths of this level and of those below lead through, whichever map they are names in. */
    public Set<String> inPaths(PipelineLevel level) {
        Set<String> read = readAfterTransforms(level);
        level.transforms().stream().flatMap(ReadNames::readBy).forEach(read::add);
        level.descends().stream().map(DescendStep::key).filter(Objects::nonNull).forEach(key -> read.add(key.text()));
        Set<String> names = new HashSet<>();
        read.forEach(name -> FieldPath.namesIn(name).skip(1).forEach(names::add));
        level.descends().forEach(descend -> names.addAll(inPaths(descend.level())));
        return names;
    }

    @Nullable
    VertexType vertex(String name) {
        return vertices.get(name);
    }

    private Predicate<String> afterTransforms(PipelineLevel level) {
        Set<String> read = readAfterTransforms(level);
        return name -> read.contains(name) || edgeProperties.contains(name);
    }

    private Set<String> readAfterTransforms(PipelineLevel level) {
        Set<String> read = new HashSet<>();
        level.vertices().forEach(step -> addReading(step.type().text(), step.reading(), read));
        for (RouterStep router : level.routers()) {
            read.add(router.typeField().text());
            router.routes().forEach(route -> addReading(route.type(), route.reading(), read));
        }
        addEdges(level, read);
        return read;
    }

    private void addReading(String type, FieldMapping reading, Set<String> read) {
        reading.from().values().forEach(field -> read.add(field.text()));
        VertexType vertex = vertices.get(type);
        if (vertex != null) {
            vertex.properties().stream()
                    .map(property -> reading.fieldOf(property.name()))
                    .filter(Objects::nonNull)
                    .forEach(read::add);
        }
    }

    /** An edge step also reads the maps around its own. */
    private static void addEdges(PipelineLevel level, Set<String> read) {
        for (EdgeStep edge : level.edges()) {
            edge.properties().forEach(property -> read.add(property.property().name()));
            if (edge.relationField() != null) {
                read.add(edge.relationField().text());
            }
        }
        level.descends().forEach(descend -> addEdges(descend.level(), read));
    }

    private static Stream<String> readBy(TransformStep transform) {
        Stream<String> guard =
                Stream.ofNullable(transform.guard()).map(when -> when.field().text());
        if (transform instanceof TransformStep.Rename step) {
            return Stream.concat(
                    guard, step.moves().stream().map(move -> move.from().text()));
        } else if (transform instanceof TransformStep.OnKeys step) {
            return Stream.concat(guard, step.names().stream().map(SourceToken::text));
        } else if (transform instanceof TransformStep.OnValues step) {
            return Stream.concat(
                    guard,
                    step.calls().stream()
                            .flatMap(call -> call.wholeView()
                                    ? namesIn(step.function())
                                    : call.inputs().stream().map(SourceToken::text)));
        }
        return guard;
    }

    /** A function that gets the whole view is told by its {@code params} which fields to read. */
    private static Stream<String> namesIn(@Nullable FunctionRef function) {
        return Stream.ofNullable(function)
                .flatMap(ref -> ref.params().stream())
                .flatMap(param ->
                        param.value() instanceof List<?> list ? list.stream() : Stream.ofNullable(param.value()))
                .map(String::valueOf);
    }
}
