package io.graflo.codegen.link;

import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A vertex step, or one route of a router.
 *
 * @param values for a route, the values of the router's field that lead to it
 * @param first whether it is its level's first vertex step of the type, which reads computed fields even if restricted
 * @param dresses the level's calls whose pairs each give a vertex
 */
public record VertexProducer(
        VertexSlot slot,
        StepLocation place,
        FieldMapping reading,
        boolean lookupOnly,
        @Nullable RouterStep router,
        List<String> values,
        boolean first,
        List<TransformStep.Call> dresses) {

    /** The field that a property reads, at least when that field is computed; null if it never reads one. */
    public @Nullable String fieldOf(String property) {
        return fieldOf(reading, first, property);
    }

    /** Whether the property holds a generated id, which the record's field of that name does not replace. */
    public boolean generates(String property) {
        return slot.type().identity().generates(property) && !reading.names(property);
    }

    /** Whether the property holds something other than the field of its own name. */
    public boolean replaces(String property) {
        SourceToken mapped = reading.from().get(property);
        return mapped == null ? generates(property) : !mapped.text().equals(property);
    }

    /** Whether the property reads its field only when that is computed. */
    public boolean onlyIfComputed(String property) {
        return first && reading.fieldOf(property) == null;
    }

    /** Whether it only refers to its vertex, beside a step whose vertex the record is about, and neither has a role. */
    public boolean isReference() {
        return slot.role() == null && slot.leastDistance() < distance();
    }

    /** A number that it shares with the steps of its slot that read the identity from the same fields. */
    public int origin() {
        return slot.originOf(this);
    }

    /** The field of each property that the vertex is identified by, or that a mapped secondary identity has. */
    Map<String, String> identitySource() {
        VertexType type = slot.type();
        Map<String, String> fields = new LinkedHashMap<>();
        for (Property property : type.properties()) {
            String name = property.name();
            String field = fieldOf(name);
            boolean identifies = type.identity().hasPart(name)
                    ? !generates(name)
                    : lookupOnly
                            && replaces(name)
                            && type.secondaryIdentities().stream()
                                    .anyMatch(key -> key.fields().contains(name));
            if (identifies && field != null) {
                fields.put(name, field);
            }
        }
        return fields;
    }

    /** Whether it is a route to a type that its router does not name, and so may never be taken. */
    boolean isImplied() {
        return router != null
                && router.routes().stream()
                        .anyMatch(route -> route.implied()
                                && route.type().equals(slot.type().name()));
    }

    /** How far the vertex is from being what the record is about. */
    int distance() {
        if (identitySource().keySet().stream().noneMatch(this::replaces)) {
            return 0;
        }
        return lookupOnly ? 3 : reading.kept() != null && reading.kept().isEmpty() ? 2 : 1;
    }

    static @Nullable String fieldOf(FieldMapping reading, boolean first, String property) {
        String field = reading.fieldOf(property);
        return field == null && first ? property : field;
    }
}
