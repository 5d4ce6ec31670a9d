package io.graflo.codegen.plan;

import io.graflo.codegen.link.Slot;
import java.util.Map;

/**
 * A variable that holds some of a slot's vertices.
 *
 * @param pair the fields of the {@code dress} pair that made the one vertex, if one did
 */
public record Holder(Slot slot, Form form, Value variable, Map<String, Value> pair) {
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
