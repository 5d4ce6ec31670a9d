package io.graflo.codegen.link;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a pair gets its relation, and what it then becomes. The first of {@code field}, {@code key} and {@code fixed}
 * that yields a name decides.
 *
 * @param field the field that holds the name, which the step's {@code relation_map} translates
 * @param key the {@code any_key} visit whose label is the name
 * @param required whether a pair for which none yields a name gives no edge
 * @param cases what a pair becomes for each name that is special; empty if the name is fixed
 * @param otherwise what it becomes for any other name
 */
public record RelationRule(
        @Nullable String field,
        @Nullable Label key,
        @Nullable String fixed,
        boolean required,
        Map<String, EdgeOutcome> cases,
        EdgeOutcome otherwise) {

    static final RelationRule NO_EDGE = new RelationRule(
            null, null, null, false, Map.of(), new EdgeOutcome(null, List.of(), List.of(), null, false));

    /** Whether the name is known only at run time. */
    public boolean isFromData() {
        return field != null || key != null;
    }

    /** All that a pair can become. */
    public List<EdgeOutcome> outcomes() {
        return Stream.concat(cases.values().stream(), Stream.of(otherwise)).toList();
    }

    /** The label of a visit on the way to one end. */
    public record Label(EdgeSide side, LevelNode level) {}
}
