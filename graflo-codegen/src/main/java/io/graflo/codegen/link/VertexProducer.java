package io.graflo.codegen.link;

import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import java.util.List;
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

    static @Nullable String fieldOf(FieldMapping reading, boolean first, String property) {
        String field = reading.fieldOf(property);
        return field == null && first ? property : field;
    }
}
