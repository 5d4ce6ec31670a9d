package io.graflo.codegen.model;

import java.util.List;

/**
 * Makes vertices of the type that a field names.
 *
 * @param routes one per type that some value leads to, in schema order
 */
public record RouterStep(StepLocation place, SourceToken typeField, String role, List<Route> routes) {
    /**
     * The values of the field that lead to a type, and how that type is then read.
     *
     * @param implied whether neither {@code type_map} nor {@code vertex_types} names the type
     */
    public record Route(String type, List<String> values, FieldMapping reading, boolean lookupOnly, boolean implied) {}
}
