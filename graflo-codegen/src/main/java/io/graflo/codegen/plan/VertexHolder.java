package io.graflo.codegen.plan;

import io.graflo.codegen.link.VertexSlot;
import java.util.Map;

/**
 * A variable that holds some of a slot's vertices.
 *
 * @param pair the fields of the {@code dress} pair that made the one vertex, if one did
 */
public record VertexHolder(VertexSlot slot, Form form, PlannedValue variable, Map<String, PlannedValue> pair) {
    /** How the variable holds them. */
    public enum Form {
        /** One vertex of the slot's type, or null. */
        ONE,
        /** A router's one vertex, which is of the slot's type or another, or null. */
        ROUTED,
        /** Any number, merged at run time. */
        MANY
    }
}
